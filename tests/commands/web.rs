//! The browser app's requests, answered natively. `tests/browser/app` tests the page itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use serde_json::{Value, json};
use whydoku::solve::Algorithm;
use whydoku::web::{App, Reply};

use crate::common::{CLASSIC, ROOT, files_under, whydoku};

const X_WING: &str =
    ".......96.3....2....24..5......35..29..7...8..48.9......6...7..7..2.94...1...6...";
const TINY: &str = "4......3..3.32..";

fn files(folder: &str) -> BTreeMap<String, String> {
    let folder = Path::new(ROOT).join(folder);
    let read = |path: &Path| {
        let name = path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(path).unwrap())
    };
    files_under(&folder).iter().map(|path| read(path)).collect()
}

fn app() -> App {
    App::new(files("templates/app/theme")).unwrap()
}

fn ask(request: Value, input: &str) -> Reply {
    app().answer(request.to_string().as_bytes(), input.as_bytes(), &|_, _| {})
}

fn facts(request: Value) -> Value {
    let Reply { facts, .. } = ask(request, "");
    assert_eq!(facts["error"], Value::Null);
    facts
}

fn document(request: Value) -> String {
    let Reply { facts, document } = ask(request, "");
    assert_eq!(facts["error"], Value::Null);
    String::from_utf8(document).unwrap()
}

fn read(text: &str) -> Value {
    ask(json!({ "job": "read", "options": { "take": 1 } }), text).facts["entries"][0].take()
}

fn count(position: &Value) -> String {
    facts(json!({ "job": "count", "position": position }))["words"].as_str().unwrap().to_owned()
}

#[test]
fn downloads_have_the_command_lines_bytes() {
    let text = format!("A <title>\n{}", CLASSIC.replacen('.', "+4", 1));
    let position = &read(&text)["position"];
    let options = json!({ "algorithm": "forward", "shuffle": "3" });
    let flags = ["-a", "forward", "--shuffle", "3"];
    for (download, format) in [("html", "html"), ("md", "markdown"), ("txt", "text")] {
        for layout in ["player", "article", "worksheet"] {
            let request = json!({ "job": "explain", "position": position, "options": { "algorithm": "forward", "shuffle": 3, "layout": layout }, "download": download });
            let arguments = [&["explain", "--format", format, "--layout", layout], &flags[..]];
            assert_eq!(document(request), whydoku(&arguments.concat(), &text).ok());
        }
    }
    let request = json!({ "job": "trace", "position": position, "options": options });
    assert_eq!(document(request), whydoku(&[&["trace"], &flags[..]].concat(), &text).ok());
    let request = json!({ "job": "why", "position": position, "download": "html" });
    assert_eq!(document(request), whydoku(&["why", "--format", "html"], &text).ok());
    let request = json!({ "job": "compare", "position": position, "options": { "algorithms": "mrv,dlx" }, "download": "html" });
    assert_eq!(
        document(request),
        whydoku(&["compare", "-a", "mrv,dlx", "--format", "html"], &text).ok()
    );
}

#[test]
fn a_reading_error_is_cut_at_its_place_and_clashing_givens_still_open() {
    let place = &read("4...\n..O3\n..3.\n32..")["error"]["place"];
    assert_eq!(*place, json!({ "line": 2, "column": 3, "before": "..", "at": "O", "after": "3" }));

    let position = &read("44.....3..3.32..")["position"];
    assert_eq!(facts(json!({ "job": "inspect", "position": position }))["clashing"], json!([0, 1]));
    assert!(count(position).contains("Row 1 has 4 twice"));
}

#[test]
fn a_collection_is_counted_whole_and_read_in_part() {
    let text: String = (1..=30).map(|number| format!("{CLASSIC} number {number}\n")).collect();
    let facts = ask(json!({ "job": "read", "options": { "skip": 28, "take": 5 } }), &text).facts;
    assert_eq!(facts["count"], 30);
    let entries = facts["entries"].as_array().unwrap();
    let titles: Vec<_> = entries.iter().map(|entry| &entry["position"]["title"]).collect();
    assert_eq!(titles, ["number 29", "number 30"]);
}

#[test]
fn solutions_are_counted() {
    for (givens, words) in [
        (CLASSIC, "<b>One solution</b> · Easy <span>· 30 givens</span>"),
        ("1...............", "<b>72 solutions</b> <span>· 1 given</span>"),
        ("12....3.......4.", "<b>No solution</b> <span>· 4 givens</span>"),
        (&format!("1{}", ".".repeat(80)), "<b>At least 1,000 solutions</b> <span>· 1 given</span>"),
    ] {
        assert_eq!(count(&json!({ "givens": givens })), words);
    }
}

/// Takes hinted steps until there are none, and gives their labels and the last position.
fn take_hints(mut position: Value) -> (String, Value) {
    let (app, mut labels) = (app(), String::new());
    for _ in 0..100 {
        let request = json!({ "job": "hint", "position": position }).to_string();
        let mut facts = app.answer(request.as_bytes(), &[], &|_, _| {}).facts;
        assert_eq!(facts["mistaken"], json!([]), "{position}");
        let Some(offer) = facts["offers"].get_mut(0) else { break };
        labels += offer["label"].as_str().unwrap();
        position = offer["after"].take();
    }
    (labels, position)
}

fn inspect(position: &Value) -> Value {
    facts(json!({ "job": "inspect", "position": position }))
}

#[test]
fn taking_each_hint_solves_the_puzzle_with_marks_or_without() {
    let bare = json!({ "givens": X_WING });
    for position in [inspect(&bare)["filled"].take(), bare] {
        let (labels, last) = take_hints(position);
        assert!(labels.contains("X-Wing"), "{labels}");
        assert_eq!(inspect(&last)["solved"], true);
    }
}

#[test]
fn notes_are_never_a_mistake_and_stay_as_written() {
    // Each cell's lowest candidate, which is often not its digit. One cell has no note.
    let filled = inspect(&json!({ "givens": X_WING }))["filled"].take();
    let mut notes = Vec::from_iter(filled["marks"].as_str().unwrap().split(' ').map(|it| &it[..1]));
    notes[0] = ".";
    let (_, last) = take_hints(json!({ "givens": X_WING, "marks": notes.join(" ") }));
    assert_eq!(
        (&last["marks"], &inspect(&last)["solved"]),
        (&json!(notes.join(" ")), &json!(true))
    );
}

#[test]
fn a_note_that_a_digit_hides_does_not_make_the_others_marks() {
    let position = |marks| json!({ "givens": "123434122143....", "marks": format!("{}{marks}", ". ".repeat(12)) });
    assert_eq!(inspect(&position("4 3 2 1"))["rules_out"], true);
    assert_eq!(inspect(&position("4 3 2 4"))["rules_out"], false);
}

#[test]
fn each_available_move_has_its_words_and_its_offer() {
    let request = json!({ "job": "hint", "position": { "givens": X_WING }, "options": { "level": 3, "all": true, "best": true, "techniques": "basics" } });
    let offers = facts(request.clone())["offers"].as_array().unwrap().len();
    assert!(offers > 3);
    assert_eq!(document(request).matches("<section>").count(), offers);
}

#[test]
fn a_hint_gives_nothing_away_before_its_level_and_mistakes_come_first() {
    let hint = |position: &Value, level| {
        facts(json!({ "job": "hint", "position": position, "options": { "level": level } }))
    };
    let sound = json!({ "givens": TINY });
    assert_eq!((&hint(&sound, 2)["offers"], &hint(&sound, 2)["more"]), (&json!([]), &json!(true)));

    let wrong = json!({ "givens": TINY, "entries": ".1..............", "marks": ". . . . . . . . 4 . . . . . . .", "coverage": "complete" });
    assert_eq!(hint(&wrong, 1)["mistaken"], json!([1, 8]));
    let mended = &hint(&wrong, 3)["offers"][0]["after"];
    assert_eq!(mended["entries"], Value::Null);
    assert_eq!(hint(mended, 1)["mistaken"], json!([]));
}

#[test]
fn every_mend_that_changes_or_adds_a_given_leaves_one_solution() {
    for givens in [
        CLASSIC.replacen("53.", "531", 1),
        "4......3........".to_owned(),
        X_WING.replacen('9', ".", 1),
    ] {
        let facts = facts(json!({ "job": "why", "position": { "givens": givens } }));
        let offers = facts["offers"].as_array().unwrap().iter();
        let mends: Vec<_> =
            offers.filter(|it| !it["label"].as_str().unwrap().starts_with("Remove")).collect();
        assert!(!mends.is_empty(), "{givens}");
        for mend in mends {
            assert!(count(&mend["after"]).contains("One solution"), "{mend}");
        }
    }
}

#[test]
fn a_long_search_reports_its_progress_and_its_folds_open() {
    let givens = fs::read_to_string(Path::new(ROOT).join("examples/puzzles/easy.txt")).unwrap();
    let request = json!({ "job": "explain", "position": read(&givens)["position"], "options": { "algorithm": "backjump" } });
    let reports = Mutex::new(Vec::new());
    let reply = app().answer(request.to_string().as_bytes(), &[], &|done, total| {
        reports.lock().unwrap().push((done, total))
    });
    let (done, total) = *reports.lock().unwrap().last().unwrap();
    assert!(done > 0 && Some(done) <= total, "{done} of {total:?}");
    let page = String::from_utf8(reply.document).unwrap();
    assert!(page.contains("data-fold=") && !page.contains("--focus"));
}

#[test]
fn a_generated_puzzle_is_the_command_lines() {
    let options = json!({ "size": "6", "level": "medium", "symmetry": "mirror", "seed": 5 });
    let made = facts(json!({ "job": "generate", "options": options }));
    let line = whydoku(
        &["generate", "--size", "6", "--level", "medium", "--symmetry", "mirror", "--seed", "5"],
        "",
    )
    .ok();
    assert_eq!(made["position"]["givens"], line.trim());
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let position = json!({ "givens": TINY });
    for (request, cause) in [
        (
            json!({ "job": "explain", "position": position, "options": { "algorithm": "dlz" } }),
            "dlx",
        ),
        (
            json!({ "job": "explain", "position": { "givens": "44.............." }, "options": {} }),
            "row 1",
        ),
        (json!({ "job": "why", "position": position, "options": { "cell": "r9c9" } }), "no cell"),
        (json!({ "job": "inspect", "position": { "givens": TINY, "entries": CLASSIC } }), "4×4"),
        (json!({ "job": "inspect", "position": { "givens": "123" } }), "123"),
        (json!({ "job": "generate", "options": { "only": true } }), "“only” needs “technique”"),
        (json!({ "job": "why", "position": position, "options": { "cel": "r1c1" } }), "“cel”"),
    ] {
        let message = ask(request, "").facts["error"]["message"].take();
        assert!(message.as_str().unwrap().contains(cause), "{message}");
    }
}

#[test]
fn the_app_has_its_own_words_for_every_command() {
    let macros = |folder| -> BTreeSet<String> {
        let text = &files(folder)["words/commands.j2"];
        text.split("\n{% macro ")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap().to_owned())
            .collect()
    };
    let (built_in, own) = (macros("templates"), macros("templates/app/theme"));
    assert_eq!(Vec::from_iter(built_in.difference(&own)), Vec::<&String>::new());
}

#[test]
fn the_page_offers_every_algorithm_and_holds_the_library() {
    let mut parts = files("templates/app/page");
    for name in ["editor", "licences", "python", "python-loader", "python-tracer", "xz"] {
        parts.insert(format!("packages/{name}.txt"), format!("[{name}]"));
    }
    let page = whydoku::web::page(parts, &files("templates/app/theme"), "AAAA").unwrap();
    assert!(page.contains(r#"id="editor">[editor]</script>"#));
    assert!(page.contains(r#"id="library">AAAA</script>"#));
    for algorithm in Algorithm::ALL {
        assert!(page.contains(&format!(r#"<option value="{algorithm}">"#)));
    }
}

#[test]
fn a_picture_is_the_command_lines() {
    for (tree, flags) in [(false, &[][..]), (true, &["--tree"])] {
        let options = json!({ "algorithm": "backtrack", "step": "5", "tree": tree });
        let request =
            json!({ "job": "figure", "position": { "givens": TINY }, "options": options });
        let arguments = [&["figure", "-a", "backtrack", "--step", "5", TINY], flags].concat();
        assert_eq!(document(request), whydoku(&arguments, "").ok());
    }
}

#[test]
fn a_run_or_a_log_plays_as_on_the_command_line() {
    let play = |input: &str| {
        let reply = ask(json!({ "job": "check", "download": "html" }), input);
        assert_eq!(reply.facts["error"], Value::Null);
        String::from_utf8(reply.document).unwrap()
    };
    let run = format!("{TINY}\n44.....3..3.32..\n441....3..3.32..\n");
    assert_eq!(play(&run), whydoku(&["check", "--format", "html"], &run).out);

    let log = whydoku(&["trace", "-a", "backtrack", TINY], "").ok();
    assert_eq!(ask(json!({ "job": "read", "options": { "take": 1 } }), &log).facts["is_log"], true);
    assert_eq!(play(&log), whydoku(&["render", "--format", "html"], &log).ok());
    let array = format!("[\n{}\n]\n", log.trim().replace('\n', ",\n"));
    assert_eq!(play(&array), play(&log));
    let cut: String = log.split_inclusive('\n').take(20).collect();
    assert_eq!(play(&cut), whydoku(&["render", "--partial", "--format", "html"], &cut).out);
}

const KILLER: &str =
    "................ rules: cages: aabb/ccdd/effg/ehhg; sums: a=3 b=7 c=7 d=3 e=6 f=5 g=4 h=5";

#[test]
fn a_variant_keeps_its_rules_through_every_job() {
    let line = whydoku(&["generate", "--size=4", "--rules=killer,diagonal", "--seed=1"], "").ok();
    let options = json!({ "size": 4, "rules": "killer,diagonal", "seed": 1 });
    let position = &facts(json!({ "job": "generate", "options": options }))["position"];
    assert_eq!(*position, read(&line)["position"]);
    assert!(count(position).contains("One solution"));
    assert_eq!(facts(json!({ "job": "convert", "position": position }))["givens"], line);
    for (job, download, arguments) in [
        ("trace", None, &["trace"][..]),
        ("why", Some("html"), &["why", "--format=html"]),
        ("compare", Some("html"), &["compare", "--format=html"]),
    ] {
        let request = json!({ "job": job, "position": position, "download": download });
        assert_eq!(document(request), whydoku(arguments, &line).ok());
    }
    let (_, last) = take_hints(position.clone());
    assert_eq!((&last["rules"], &inspect(&last)["solved"]), (&position["rules"], &json!(true)));
}

#[test]
fn clashes_and_marks_follow_peers_and_sums() {
    let knight = json!({ "givens": "1.....1.........", "rules": "anti-knight" });
    assert_eq!(inspect(&knight)["clashing"], json!([0, 6]));
    assert!(count(&knight).contains("cannot both be"));

    let mut killer = read(KILLER)["position"].take();
    assert!(count(&killer).contains("solution"), "a killer with no givens is not empty");
    killer["entries"] = "1...............".into();
    assert_eq!(inspect(&killer)["blocked"].as_str().unwrap().split(' ').nth(1), Some("134"));
    // One cage misses its sum, and one can no longer make it.
    killer["entries"] = "13....4.........".into();
    assert_eq!(inspect(&killer)["clashing"], json!([0, 1, 6]));
}

#[test]
fn half_drawn_rules_are_kept_and_pointed_at_but_never_solved() {
    let cages = json!([{ "cells": ["r4c1", "r4c2"], "sum": 9 }, { "cells": ["r4c4"] }]);
    let set = json!({ "size": 4, "regions": [["r1c1", "r1c2", "r2c2"]], "cages": cages });
    let text = &facts(json!({ "job": "write-rules", "options": { "set": set } }))["text"];
    let described = facts(json!({ "job": "rules", "options": { "size": 4, "text": text } }));
    assert_eq!(described["set"], set);
    let cells = described["faults"].as_array().unwrap().iter().map(|fault| &fault["cells"]);
    assert_eq!(Vec::from_iter(cells), [&json!([0, 1, 5]), &json!([12, 13])]);

    for job in ["explain", "hint", "why", "count", "convert", "trials", "generate"] {
        for (extra, value, cause) in [
            ("rules", text, "not finished"),
            ("rules", &json!("jigsaw"), "do not give them"),
            ("doubts", &json!("r1c2"), "against your picture"),
        ] {
            let request = json!({ "job": job, "position": { "givens": TINY, extra: value } });
            let message = ask(request, "").facts["error"]["message"].take();
            assert!(message.as_str().unwrap().contains(cause), "{job}: {message}");
        }
    }
}
