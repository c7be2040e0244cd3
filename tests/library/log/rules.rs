//! A variant's log carries its rules, and `verify` holds each step to them.

use serde_json::json;
use whydoku::grid::{Grid, Rules, Size};

use super::*;

/// Row 1 has a cage of 3, and a cage of 9 that sticks out of it at r2c4.
fn killer() -> Puzzle {
    let cages = json!([
        {"cells": ["r1c1", "r1c2"], "sum": 3},
        {"cells": ["r1c3", "r1c4", "r2c4"], "sum": 9},
        {"cells": ["r3c1", "r4c1"]},
    ]);
    let rules: Rules = serde_json::from_value(json!({"size": 4, "cages": cages})).unwrap();
    Puzzle::new(Grid::empty(Size::Four)).with_rules(&rules)
}

fn log_of(algorithm: Algorithm) -> Vec<Value> {
    json_of(&mut solver(&killer(), algorithm))
}

/// The start of a log, and a deduction that takes `digit` from `cell` by this rule.
fn deduced(rule: Value, cell: &str, digit: u8) -> Vec<Value> {
    vec![
        log_of(Algorithm::Backtrack).remove(0),
        json!({"event": "deduction", "technique": "forged", "proof": [rule]}),
        json!({"event": "eliminate", "cell": cell, "digit": digit, "cause": "deduction"}),
    ]
}

#[test]
fn a_log_reads_back_with_its_rules() {
    for algorithm in every_algorithm() {
        let puzzle = killer();
        let written = folded(&mut solver(&puzzle, algorithm), &Folding::NONE);
        let text = text_of(&mut written.clone());
        assert!(text.starts_with(r#"{"event":"start","format":3,"#));
        assert_eq!(verdict_on(&text), Verdict::Verified, "{algorithm}");
        let mut saved = trace::SavedLog::new(std::io::Cursor::new(text));
        assert_eq!(folded(&mut saved, &Folding::NONE), written);
    }
}

#[test]
fn a_sum_proves_what_its_cells_cannot_be_and_no_more() {
    let outie = json!({"sum": {"plus": ["k1", "k2"], "minus": ["r1"]}});
    assert_refused(&deduced(outie.clone(), "r2c4", 1), 2, "cut short");
    assert_refused(&deduced(outie, "r2c4", 2), 2, "does not show that");
    let cage = json!({"sum": {"plus": ["k1"]}});
    assert_refused(&deduced(cage.clone(), "r1c1", 3), 2, "cut short");
    assert_refused(&deduced(cage, "r1c3", 1), 2, "does not show that");
    for area in ["k3", "k4", "d1"] {
        let unknown = json!({"sum": {"plus": [area]}});
        assert_refused(&deduced(unknown, "r1c1", 3), 1, "whose sum the rules do not give");
    }
}

#[test]
fn a_cage_cannot_be_part_of_a_deadly_pattern() {
    let pattern = ["r1c1", "r1c2", "r3c1", "r3c2"].map(|cell| json!([cell, 1, 2]));
    assert_refused(&deduced(json!({"deadly": pattern}), "r1c1", 1), 1, "more than its houses");
}

#[test]
fn a_step_needs_the_rule_that_it_names() {
    let start = log_of(Algorithm::Backtrack).remove(0);
    for cause in ["sum", "cage"] {
        let tried =
            |digit| json!({"event": "eliminate", "cell": "r1c1", "digit": digit, "cause": cause});
        assert_refused(&[start.clone(), tried(3)], 1, "cut short");
        assert_refused(&[start.clone(), tried(2)], 1, "puts no cage's sum out of reach");
    }

    let mut old = [start];
    old[0]["format"] = json!(1);
    assert_refused(&old, 0, "`rules` needs format 3");
}

#[test]
fn a_rule_that_is_not_known_is_never_passed_over() {
    let mut start = log_of(Algorithm::Backtrack).remove(0);
    start["rules"]["thermometers"] = json!([]);
    let error = verify(start.to_string().as_bytes()).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("thermometers"), "{error}");
}
