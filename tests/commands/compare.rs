//! `whydoku compare`.

mod experiments;

use crate::common::{CLASSIC, whydoku};
use serde_json::Value;

const HARD: &str =
    "2..1...5...1..8...........4.1.62..3.567.8..1.......4.8.........75623......24....6";

/// The output on one line, so that a sentence can be looked for.
fn sentences(arguments: &[&str], status: i32) -> String {
    let run = whydoku(&[&["compare"], arguments].concat(), "");
    assert_eq!(run.status, status, "{}", run.errors);
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn text_and_markdown_read_well() {
    insta::assert_snapshot!("text", whydoku(&["compare", HARD], "").ok());
    let arguments = ["compare", "-a", "backtrack,blocks", "--format", "markdown", CLASSIC];
    insta::assert_snapshot!("markdown", whydoku(&arguments, "").ok());
}

#[test]
fn the_figures_are_those_of_each_algorithms_log() {
    let report = whydoku(&["compare", "--format", "json", HARD], "").ok();
    let report: Value = serde_json::from_str(&report).unwrap();
    let runs = report["runs"].as_array().unwrap();
    assert_eq!((runs.len(), &report["puzzle"]), (9, &Value::from(HARD)));
    for run in runs {
        let algorithm = run["algorithm"].as_str().unwrap();
        let log = whydoku(&["trace", "-a", algorithm, "--max-events", "0", HARD], "").ok();
        let events: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
        for (name, count) in events.last().unwrap()["totals"].as_object().unwrap() {
            assert_eq!(&run[name], count, "{algorithm}: {name}");
        }
        let folds = events.iter().filter(|event| event["event"] == "fold");
        let largest = folds.filter_map(|fold| fold["guesses"].as_u64()).max();
        assert_eq!(run["costliest_mistake"]["guesses"].as_u64(), largest, "{algorithm}");
        let opening = events.iter().take_while(|event| event.get("among").is_none());
        let placed = opening.filter(|event| event["event"] == "place").count();
        assert_eq!(run["placed_before_guessing"], placed, "{algorithm}");
    }
}

#[test]
fn an_algorithm_at_its_limit_is_shown_as_such() {
    let text = sentences(&["-a", "backtrack,blocks", "--max-guesses", "100", HARD], 0);
    assert!(text.contains("backtrack hit its limit 100"), "{text}");
    assert!(text.contains("to the end sooner than backtrack, which was stopped."), "{text}");
    let text = sentences(&["-a", "backtrack,blocks", "--max-guesses", "5", HARD], 3);
    assert!(text.contains("stopped backtrack and blocks") && !text.contains("needed"), "{text}");
}

#[test]
fn a_tie_and_a_puzzle_without_a_solution_are_told_as_they_are() {
    let text = sentences(&["-a", "propagate,dlx,propagate", CLASSIC], 0);
    assert!(text.contains("To solve it, propagate and dlx needed no guess."), "{text}");
    assert!(text.contains("makes no difference"), "{text}");
    assert!(sentences(&["12....3....4...."], 1).contains("To show that there is no solution"));
    assert!(sentences(&["1..............."], 0).contains("several solutions"));
}

#[test]
fn a_collection_has_a_report_for_each_puzzle() {
    let collection = format!("{CLASSIC}\n{HARD}\n");
    let json = whydoku(&["compare", "-a", "dlx", "--format", "json"], &collection).ok();
    assert_eq!(json.lines().count(), 2);
}

#[test]
fn a_misspelt_algorithm_is_refused() {
    let errors = whydoku(&["compare", "-a", "mrv,backtrak", CLASSIC], "").fails(2);
    assert!(errors.contains("the nearest name is backtrack"), "{errors}");
}

#[test]
fn a_hostile_title_is_text_in_every_format() {
    let title = "</script><img src=x onerror=alert(1)>";
    let report = |format| {
        whydoku(&["compare", "-a", "dlx", "--format", format], format!("{CLASSIC} # {title}\n"))
            .ok()
    };
    assert!(report("text").starts_with(title));
    assert_eq!(report("json").parse::<Value>().unwrap()["title"], title);
    for markup in [report("markdown"), report("html")] {
        assert!(markup.contains("&lt;/script&gt;&lt;img src=x") && !markup.contains("<img"));
    }
}

#[test]
fn the_page_shows_the_puzzle_and_does_not_call_a_stopped_search_right() {
    let page = |limit| {
        sentences(&["-a", "backtrack,dlx", "--max-guesses", limit, "--format", "html", CLASSIC], 0)
    };
    let (stopped, whole) = (page("100"), page("all"));
    assert!(stopped.contains("class=\"diagram side-9\""));
    for words in ["still open when the limit stopped", "class=\"lasting stopped\""] {
        assert_eq!((stopped.matches(words).count(), whole.contains(words)), (1, false), "{words}");
    }
}

#[test]
fn a_variant_keeps_its_rules_wherever_its_puzzle_is_repeated() {
    let compare = |format| {
        let options = ["-a", "mrv", "--rules", "diagonal", "--format", format];
        whydoku(&[&["compare", crate::common::DIAGONAL], &options[..]].concat(), "").ok()
    };
    assert!(compare("csv").contains(&format!("{} rules: diagonal,", crate::common::DIAGONAL)));
    let json: serde_json::Value = compare("json").parse().unwrap();
    assert_eq!(json["rules"]["diagonal_up"], true);
}
