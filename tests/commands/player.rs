//! The player's page, as far as it can be judged without a browser. See also `tests/browser`.

use crate::common::{CLASSIC, whydoku};
use serde_json::{Value, json};
use whydoku::solve::Algorithm;

/// Every algorithm meets a dead end here, if logic keeps to singles.
const HARD: &str =
    "9......5857.9...1.....37..27..1...4.3.2.............7.1...5........2..89.9...4..7";

fn page(arguments: &[&str], input: &str) -> String {
    whydoku(&[arguments, &["--format", "html"]].concat(), input).ok()
}

/// What stands between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

#[test]
fn every_line_that_a_log_names_is_in_the_pseudocode() {
    for algorithm in Algorithm::ALL {
        let mut arguments = vec!["trace", "-a", algorithm.name(), "--max-events", "3000", HARD];
        if *algorithm == Algorithm::Logic {
            arguments.extend(["--techniques", "singles"]);
        }
        let log = whydoku(&arguments, "").ok();
        let page = page(&["render", "--max-events", "0"], &log);
        let labels: Vec<_> =
            between(&page, "data-labels=\"", '"').flat_map(str::split_whitespace).collect();
        // Where pruning has no line of its own, it is a part of placing a digit.
        for line in between(&log, "\"line\":\"", '"').filter(|&line| line != "prune") {
            assert!(labels.contains(&line), "{algorithm} has no line for {line}");
        }
        assert!(page.contains("Its place on the ladder"), "{algorithm}");
    }
}

#[test]
fn the_entries_account_for_every_step() {
    let page = page(&["explain", "-a", "backtrack", "--max-events", "1000", CLASSIC], "");
    let mut next = 1;
    for (id, cue) in
        between(&page, "<li id=\"step=", '"').skip(1).zip(between(&page, "data-cue='", '\''))
    {
        assert_eq!(id, next.to_string());
        let cue: Value = serde_json::from_str(cue).unwrap();
        next += cue["hidden"][0].as_u64().unwrap_or(1);
    }
    assert_eq!(next - 1, 9_611);
}

#[test]
fn explain_gives_the_page_that_trace_and_render_give() {
    let log = whydoku(&["trace", "-a", "dlx", "--max-events", "500", HARD], "").ok();
    let explained = page(&["explain", "-a", "dlx", "--max-events", "500", HARD], "");
    assert!(explained == page(&["render", "--max-events", "500"], &log));
}

#[test]
fn a_hostile_title_or_algorithm_stays_text() {
    let hostile = "</script><img src=x onerror=alert(1)>";
    let log = whydoku(&["trace", "-a", "backtrack"], format!("{CLASSIC} # {hostile}\n")).ok();
    let log = log.replace("\"backtrack\",\"candidates\"", &format!("\"{hostile}\",\"candidates\""));
    assert_eq!(log.matches(hostile).count(), 2);
    let page = page(&["render", "--max-events", "0"], &log);
    assert!(page.contains("<h1>&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;</h1>"));
    assert!(!page.contains("<img"));
}

#[test]
fn a_page_template_without_the_steps_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("player")).unwrap();
    std::fs::write(folder.path().join("player/page.html"), "{{ heading }}").unwrap();
    let templates = folder.path().to_str().unwrap();
    let run = whydoku(&["explain", "--format", "html", "--templates", templates, CLASSIC], "");
    assert!(run.fails(2).contains("player/page.html: it needs `{{ steps }}`"));
}

/// What Predict asks first.
fn first_question(flags: &str) -> Value {
    let arguments = Vec::from_iter(
        ["explain", "--max-events", "50", CLASSIC].into_iter().chain(flags.split(' ')),
    );
    serde_json::from_str(between(&page(&arguments, ""), "data-question='", '\'').next().unwrap())
        .unwrap()
}

#[test]
fn predict_judges_a_guess_by_the_order_of_the_search() {
    // The first empty cell can be 1, 2 or 4.
    for (order, exact, verdict, others) in [
        ("low", "w1@r1c3", "not-smallest", "w2@r1c3 w4@r1c3"),
        ("high", "w4@r1c3", "not-largest", "w1@r1c3 w2@r1c3"),
    ] {
        let question = first_question(&format!("-a backtrack --digits {order}"));
        assert_eq!(question["right"], json!({ "exact": exact }));
        assert_eq!(question["wrong"][verdict], others);
    }
    for seed in 1..=6 {
        let question = first_question(&format!("-a backtrack --shuffle {seed}"));
        assert_eq!(question["right"]["also-fits"].as_str().unwrap().split(' ').count(), 2);
    }
}
