//! A page made from a saved log claims no more than was checked.

use serde_json::{Value, json};

use crate::common::{CLASSIC, whydoku};

const HARD: &str =
    "9......5857.9...1.....37..27..1...4.3.2.............7.1...5........2..89.9...4..7";
const X_WING: &str = "examples/puzzles/x-wing.txt";
const FROM_PROOF: &str = "its roles do not match";

fn events(arguments: &[&str]) -> Vec<Value> {
    let log = whydoku(&[&["trace"], arguments].concat(), "").out;
    log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn log_of(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\n")).collect()
}

/// On one line.
fn told(events: &[Value], arguments: &[&str]) -> String {
    let text = whydoku(&[&["render"], arguments].concat(), log_of(events)).ok();
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn with_x_wing(change: impl Fn(&mut Value)) -> Vec<Value> {
    let mut events = events(&[X_WING]);
    change(events.iter_mut().find(|event| event["technique"] == "x-wing").unwrap());
    events
}

#[test]
fn a_true_log_is_told_as_the_solver_tells_it() {
    for flags in [["--techniques", "default"], ["--techniques", "se"], ["--path", "shortest"]] {
        let arguments = [flags[0], flags[1], HARD];
        let explained = whydoku(&[&["explain"], &arguments[..]].concat(), "").ok();
        assert_eq!(whydoku(&["render"], log_of(&events(&arguments))).ok(), explained);
    }
}

#[test]
fn a_pattern_whose_roles_do_not_fit_is_told_from_its_proof() {
    let changes: [fn(&mut Value); 4] = [
        |step| step["roles"]["digit"] = json!(5),
        |step| step["roles"]["bases"] = step["roles"]["covers"].clone(),
        |step| step["roles"] = json!({}),
        |step| step["technique"] = json!("swordfish"),
    ];
    for change in changes {
        let text = told(&with_x_wing(change), &[]);
        assert!(text.contains(FROM_PROOF), "{text}");
        assert!(text.contains("There must be one 3 in row 5 and one 3 in row 8."));
        assert!(
            !text.contains("X-Wing.") && !text.contains("X-Wing (") && !text.contains("Swordfish")
        );
    }
}

#[test]
fn a_log_with_no_roles_at_all_is_told_to_its_end_in_every_layout() {
    let mut events = events(&[HARD]);
    events.iter_mut().filter_map(|event| event.get_mut("roles")).for_each(|it| *it = json!({}));
    for layout in ["player", "article", "worksheet"] {
        for format in ["text", "html"] {
            assert!(told(&events, &["--layout", layout, "--format", format]).contains(FROM_PROOF));
        }
    }
}

#[test]
fn a_false_figure_is_not_drawn() {
    let link = json!({ "from": "1@r1c5", "to": "8@r9c9", "strong": true });
    let forged = with_x_wing(|step| step["figure"] = json!({ "links": [link] }));
    assert_eq!(
        told(&forged, &["--format", "html"]),
        told(&with_x_wing(|_| {}), &["--format", "html"])
    );
}

#[test]
fn the_nets_of_a_stored_log_are_drawn_as_implications() {
    let fresh = events(&["--techniques", "singles,forcing-net", HARD]);
    let mut stored = fresh.clone();
    let mut strong = 0;
    for figure in stored.iter_mut().filter_map(|event| event.get_mut("figure")?.as_object_mut()) {
        figure.remove("lines");
        for link in figure.get_mut("links").and_then(Value::as_array_mut).into_iter().flatten() {
            assert_eq!(link["strong"], false);
            link["strong"] = link.as_object_mut().unwrap().remove("implies").unwrap();
            strong += usize::from(link["strong"] == true);
        }
    }
    assert!(strong > 10);
    assert_eq!(told(&stored, &["--format", "html"]), told(&fresh, &["--format", "html"]));
}

#[test]
fn folds_that_hide_a_solution_are_refused_with_their_line() {
    let unsolvable = format!("{}2{}", &CLASSIC[..72], &CLASSIC[73..]);
    let mut folded = events(&["-a", "backtrack", "--max-events", "1", &unsolvable]);
    assert!(whydoku(&["render"], log_of(&folded)).out.contains("There is no solution"));

    folded[0] = events(&["-a", "backtrack", "--max-events", "1", CLASSIC]).remove(0);
    assert!(whydoku(&["verify"], log_of(&folded)).ok().starts_with("verified except"));
    let run = whydoku(&["render"], log_of(&folded));
    assert_eq!(run.out, "");
    let line = 1 + folded.iter().position(|it| it["event"] == "fold" && it["digit"] == 4).unwrap();
    let errors = run.fails(1);
    assert!(
        errors.contains(&format!("line {line}: this fold says that 4 in r1c3 fails")),
        "{errors}"
    );
}

#[test]
fn a_guess_is_not_given_the_reasons_of_an_algorithm_that_did_not_make_it() {
    // Its only guess is in r1c3, which has three candidates where other cells have one.
    let mut events = events(&["-a", "forward", "--max-guesses", "1", CLASSIC]);
    for algorithm in ["mrv", "propagate", "dlx", "blocks", "logic", "my-own"] {
        events[0]["algorithm"] = json!(algorithm);
        let text = whydoku(&["render"], log_of(&events)).out;
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let (_, steps) = text.split_once("r1c3 is the cell in").unwrap();
        let (first_guess, _) = steps.split_once("Guess 1").unwrap();
        for claim in ["fewe", "two or more options", "is forced", "forces anything", "None of the"]
        {
            assert!(!first_guess.contains(claim), "{algorithm}: {first_guess}");
        }
    }
}
