//! `ac3`, `backjump` and the orderings, as they are explained.

use serde_json::Value;

use crate::common::whydoku;

const PUZZLE: &str =
    ".75826...49..3....6..4....83......4..4....6.....9....7....7135.5........9.6.5..2.";
const SMALL: &str = ".51...63....4..12......5..6.4.5.....";

fn run(command: &str, puzzle: &str) -> crate::common::Run {
    whydoku(&command.split(' ').chain([puzzle]).collect::<Vec<_>>(), "")
}

/// The output on one line, so that a sentence can be looked for.
fn sentences(text: &str) -> String {
    text.split_whitespace().filter(|word| !word.ends_with('│')).collect::<Vec<_>>().join(" ")
}

fn guesses(options: &str) -> Vec<Value> {
    let log = run(&format!("trace {options}"), PUZZLE).ok();
    assert_eq!(whydoku(&["verify"], &log).ok().trim(), "verified");
    let events = log.lines().map(|line| line.parse::<Value>().unwrap());
    events.filter(|event| event["event"] == "guess").collect()
}

#[test]
fn the_wording_is_as_reviewed() {
    insta::assert_snapshot!("ac3", run("explain -a ac3", "4......3..3.32..").ok());
    insta::assert_snapshot!("backjump", run("explain -a backjump --digits high", SMALL).ok());
}

#[test]
fn a_saved_log_is_explained_as_a_fresh_one_in_every_layout() {
    for options in ["-a ac3", "-a backjump", "-a propagate --cells random --digits high"] {
        let log = run(&format!("trace {options} --max-events 600"), PUZZLE).ok();
        for layout in ["player", "article", "worksheet"] {
            let document = format!("--max-events 600 --format html --layout {layout}");
            let saved = whydoku(&format!("render {document}").split(' ').collect::<Vec<_>>(), &log);
            assert!(saved.ok() == run(&format!("explain {options} {document}"), PUZZLE).ok());
        }
    }
}

#[test]
fn an_order_of_cells_turns_one_algorithm_into_the_other() {
    assert_eq!(guesses("-a forward --cells fewest"), guesses("-a mrv"));
    assert_eq!(guesses("-a mrv --cells first --digits low"), guesses("-a forward"));
    assert_ne!(guesses("-a mrv --digits high"), guesses("-a mrv"));
}

#[test]
fn every_fresh_guess_has_its_reason_and_its_numbers() {
    let text =
        run("explain -a mrv --cells degree --digits least-constraining --max-events all", PUZZLE);
    let text = sentences(&text.ok());
    let reason = "r5c5 can be 1 or 8. Of the 16 cells with 2 candidates, which is the fewest, it has \
        the most empty peers: 13, to the next one’s 12. Guessing 1 would take a candidate from 8 peers; \
        guessing 8, from 9 peers. So 1 is the least constraining. Guess 1.";
    assert!(text.contains(reason), "{text}");
    let reasons = ["which is the fewest", "has more candidates"].map(|it| text.matches(it).count());
    assert_eq!(reasons[0] + reasons[1], text.matches(" Guess ").count());
}

#[test]
fn a_log_gets_no_reason_that_its_board_belies() {
    let log = run("trace -a forward --max-events 300", PUZZLE).ok();
    let told =
        |name: &str| sentences(&whydoku(&["render"], log.replacen(r#""forward""#, name, 1)).ok());
    // Its third guess is in a cell with two candidates, while another has one.
    let third = |text: &str| {
        text.split(" 3 r1c8").nth(1).unwrap().split(" Guess").next().unwrap().to_owned()
    };
    assert_eq!(third(&told(r#""mrv","cells":"degree""#)), " can be 3 or 9.");
    assert!(!told(r#""mine""#).contains("fewer"));
    // At its fourth, r1c9 can only be 9, and its peers still have that candidate.
    let as_ac3 = told(r#""ac3""#);
    assert!(as_ac3.contains(" 4 The first empty cell, r1c9, can be only 9."), "{as_ac3}");
    assert!(!told(r#""backjump""#).contains("The conflict set of"));
}

#[test]
fn an_ordering_that_makes_no_sense_is_refused_with_the_reason() {
    for (command, words) in [
        ("explain --cells first", "not logic"),
        ("trace -a dlx --digits high", "--digits is for backtrack, backjump, blocks,"),
        ("trace -a backtrack --cells degree", "keeps no candidates"),
        ("trace -a backjump --digits least-constraining", "keeps no candidates"),
        ("trace -a mrv --digits low --shuffle 1", "nothing to shuffle"),
        ("trace -a mrv --cells last", "first, fewest, degree, random"),
        ("compare -a dlx:degree", "not dlx"),
        ("compare -a mrv:high:low", "two orders"),
        ("compare -a mrv:best", "least-constraining"),
        ("compare --seeds 0", "from 1"),
    ] {
        let errors = run(command, SMALL).fails(2);
        assert!(errors.contains(words), "{command}: {errors}");
    }
}

#[test]
fn the_command_that_opens_a_fold_keeps_the_orderings() {
    let text = run("explain -a forward --cells fewest --digits high --detail brief", PUZZLE).ok();
    assert!(
        sentences(&text).contains("-a forward --cells fewest --digits high --detail"),
        "{text}"
    );
}
