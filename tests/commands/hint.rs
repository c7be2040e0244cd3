//! `hint`, run as a user runs it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use whydoku::analyze::UniquePuzzle;
use whydoku::grid::{Cell, Grid, Puzzle};
use whydoku::render::{Format, Renderer};

use crate::common::{whydoku, written};

/// A 4×4 with one solution, `1234341221434321`.
const PROPER: &str = "12..3..2.1.34..1";

/// Runs `whydoku hint POSITION FLAGS`, and returns its output, its messages and its status.
fn hint(position: &str, flags: &str) -> (String, String, i32) {
    let arguments: Vec<_> =
        ["hint", position].into_iter().chain(flags.split_whitespace()).collect();
    let run = whydoku(&arguments, "");
    (run.out, run.errors, run.status)
}

/// The first example in a technique's fixture file.
fn example(technique: &str) -> String {
    let text = std::fs::read_to_string(format!("tests/fixtures/techniques/{technique}.txt"));
    text.unwrap().lines().find_map(|line| Some(line.split_once(" => ")?.0.to_owned())).unwrap()
}

fn events(json: &str) -> Vec<Value> {
    json.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What the events conclude, written `r1c2=3` and `r1c2<>3`.
fn conclusions(json: &str) -> BTreeSet<String> {
    let write = |event: &Value| {
        let sign = if event["event"] == "place" { "=" } else { "<>" };
        Some(format!("{}{sign}{}", event["cell"].as_str()?, event["digit"]))
    };
    events(json).iter().filter_map(write).collect()
}

#[test]
fn each_level_gives_away_a_little_more() {
    let position = example("x-wing");
    let [look, name, step] = [1, 2, 3].map(|level| hint(&position, &format!("--level {level}")).0);
    assert!(look.starts_with("Look at") && !look.contains("X-Wing"), "{look}");
    assert!(name.contains("X-Wing") && !name.contains("Remove"), "{name}");
    assert_eq!(step, hint(&position, "").0);
    insta::assert_snapshot!([look, name, step].join("\n────\n"));
}

/// The X-Wing example, played until its second hard place.
const STUCK: &str =
    ".74....96.319.8274.924.75..1678359429..7..68..4869..57..6...7.97..2.946.419.76.2.";

/// The position with each digit noted wherever a box has just two places for it, as Snyder does.
fn with_snyder_notes(puzzle: &Puzzle) -> Puzzle {
    let (board, size) = (puzzle.board(), puzzle.size());
    let noted = |cell| {
        let digits = board.candidates(cell).iter();
        let has_two_places = |&digit: &_| {
            board.spots_in(board.rules().houses_of(cell).last().unwrap(), digit).len() == 2
        };
        let text: String = digits.filter(has_two_places).map(|digit| digit.to_string()).collect();
        if text.is_empty() { ".".into() } else { text }
    };
    let notes = Vec::from_iter(size.cells().iter().map(noted));
    puzzle.clone().with_notes(&notes.join(" ").parse().unwrap())
}

fn hinted(puzzle: &Puzzle, format: Format, options: &[(&str, &str)]) -> String {
    written::<whydoku::commands::hint::Options>(options, &Renderer::new(format), puzzle, &())
}

#[test]
fn hints_alone_reach_the_end_with_no_marks_or_with_notes() {
    let mut longest = 0;
    for level in ["medium", "hard", "expert"] {
        let made = whydoku(&["generate", "--level", level, "--count", "3", "--seed", "1"], "").ok();
        for (line, takes_notes) in made.lines().flat_map(|line| [(line, false), (line, true)]) {
            let givens = Puzzle::new(line.parse().unwrap());
            let solution = UniquePuzzle::new(givens.givens().clone()).unwrap().solution().clone();
            let mut digits = givens.givens().clone();
            while digits != solution {
                let bare = givens.clone().with_entries(&digits);
                let position = if takes_notes { with_snyder_notes(&bare) } else { bare };
                let events = events(&hinted(&position, Format::Json, &[]));
                let (last, earlier) = events.split_last().unwrap();
                assert!(earlier.iter().all(|it| it["event"] != "place"), "{digits}");
                assert_eq!(last["event"], "place", "{digits}");
                let cell: Cell = last["cell"].as_str().unwrap().parse().unwrap();
                assert_eq!(last["digit"], serde_json::json!(solution.get(cell)), "{digits}");
                assert_eq!(digits.get(cell), None);
                digits.set(cell, solution.get(cell));
                longest = longest.max(earlier.iter().filter(|it| it["proof"].is_array()).count());
            }
        }
    }
    assert!(longest > 2, "no argument had several eliminations");
}

#[test]
fn an_argument_leaves_out_the_steps_that_its_digit_does_not_need() {
    let count = |json: &str| json.matches(r#""event":"deduction""#).count();
    let log = whydoku(&["trace", STUCK], "").ok();
    let (whole, _) = log.split_once(r#""event":"place""#).unwrap();
    let argument = hint(STUCK, "--format json").0;
    assert!((2..count(whole)).contains(&count(&argument)), "{argument}");
    let levels = [1, 2, 3].map(|level| hint(STUCK, &format!("--level {level}")).0);
    assert!(!levels[0].contains("X-Wing") && !levels[1].contains("r3c8"), "{levels:?}");
    insta::assert_snapshot!(levels.join("\n────\n"));
}

#[test]
fn complete_marks_get_one_step_and_true_notes_are_built_on() {
    // Pointing comes next: the 5 of box 1 is in r1c1 or r2c1.
    let mut digits: Grid = STUCK.parse().unwrap();
    digits.set("r6c8".parse().unwrap(), None);
    let puzzle = Puzzle::new(digits);
    let marked = hinted(&puzzle.clone().with_marks(puzzle.board().marks()), Format::Json, &[]);
    assert_eq!(Vec::from_iter(conclusions(&marked)), ["r6c1<>5", "r7c1<>5"]);

    let noted = hinted(&with_snyder_notes(&puzzle), Format::Text, &[]);
    assert!(noted.contains("Your two 5s in box 1 lie in one column."), "{noted}");
    let too_many = puzzle.clone().with_notes(&["123456789"; 81].join(" ").parse().unwrap());
    for other in [too_many, puzzle] {
        let words = hinted(&other, Format::Text, &[]);
        assert!(words.contains("Pencil in where 5 can go in box 1.") && !words.contains("Your"));
    }
}

#[test]
fn the_best_step_is_of_the_easiest_level() {
    let steps = events(&hint(STUCK, "--all --best --format json").0);
    let techniques = Vec::from_iter(steps.iter().filter_map(|it| it["technique"].as_str()));
    let first = ["pointing", "x-wing", "forcing-net"]
        .map(|name| techniques.iter().position(|&it| it == name));
    assert!(first[0].is_some() && first.is_sorted(), "{techniques:?}");
    assert_eq!(events(&hint(STUCK, "--best --format json").0)[0], steps[0]);
}

#[test]
fn a_wrong_digit_comes_before_any_step() {
    // The player's 4 in r1c3 clashes with nothing, but the solution has a 3 there.
    let position = "12+4.3..2.1.34..1";
    let (out, _, status) = hint(position, "");
    assert!(out.contains("r1c3") && !out.contains("Single"), "{out}");
    assert_eq!(status, 1);
    let (out, err, status) = hint(position, "--all --format json");
    assert_eq!((out.as_str(), status), ("", 1));
    assert!(err.contains("mistake"), "{err}");
}

#[test]
fn so_does_a_pencil_mark_that_was_wrongly_erased() {
    // The solution has a 4 in r1c3.
    let (out, _, status) = hint(&format!(":0000:x:{}:413::", crate::common::CLASSIC), "");
    assert!(out.contains("r1c3"), "{out}");
    assert_eq!(status, 1);
}

#[test]
fn a_position_with_no_step_says_why() {
    let cases = [
        ("1234341221434321", "", "is solved", 0),
        ("12....3...4.....", "", "has no solution", 1),
        ("1...............", "", "more than one way", 0),
        (PROPER, "--techniques jellyfish", "The easiest one that does is Full House", 0),
    ];
    for (position, flags, words, expected) in cases {
        let (out, _, status) = hint(position, flags);
        assert!(out.replace('\n', " ").contains(words), "{out}");
        assert_eq!(status, expected, "{out}");
        assert_eq!(hint(position, &format!("{flags} --format json")).0, "");
    }
}

#[test]
fn where_the_default_ladder_runs_out_a_hint_goes_on_to_rarer_techniques() {
    let easter_monster =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    for flags in ["", "--all --best", "--techniques all"] {
        let json = hint(easter_monster, &format!("{flags} --format json")).0;
        assert!(json.contains(r#""technique":"sk-loop""#), "{flags}: {json}");
    }
    let words = hint(easter_monster, "").0;
    assert!(words.starts_with("None of the usual") && !words.contains("explain"), "{words}");
    // A ladder of the player's own is kept to.
    let words = hint(easter_monster, "--techniques basics").0;
    assert!(words.contains("None of the chosen") && words.contains("SK Loop"), "{words}");
}

#[test]
fn all_has_a_deduction_for_each_distinct_conclusion_and_no_more() {
    let json = hint(PROPER, "--all --techniques hidden-single --format json").0;
    let expected = ["r1c3=3", "r1c4=4", "r2c2=4", "r2c3=1", "r3c1=2", "r3c3=4", "r4c2=3", "r4c3=2"];
    assert_eq!(Vec::from_iter(conclusions(&json)), expected);
    let kinds: Vec<_> = events(&json).iter().map(|event| event["event"].to_string()).collect();
    assert_eq!(kinds, ["\"deduction\"", "\"place\""].repeat(expected.len()));
}

#[test]
fn uniqueness_is_not_assumed_of_givens_with_several_solutions() {
    let flags = "--all --techniques unique-rectangle --format json";
    let position = example("unique-rectangle");
    assert_ne!(hint(&position, flags).0, "");
    // The same board, with all its digits the player's own.
    let mut fields: Vec<String> = position.split(':').map(str::to_owned).collect();
    let entry = |symbol| if symbol == '.' { ".".to_owned() } else { format!("+{symbol}") };
    let (first, rest) = fields[3].split_at(fields[3].find('+').unwrap());
    fields[3] = first.to_owned() + &rest.replace('+', "").chars().map(entry).collect::<String>();
    assert_eq!(hint(&fields.join(":"), flags), (String::new(), String::new(), 0));
}

#[test]
fn every_format_tells_the_same_step() {
    let position = example("xy-wing");
    for (format, start) in [("markdown", "# "), ("html", "<!doctype html>")] {
        for flags in ["", "--all --techniques xy-wing", "--level 2"] {
            let (out, err, status) = hint(&position, &format!("--format {format} {flags}"));
            assert!(out.starts_with(start) && out.contains("XY-Wing"), "{out}{err}");
            assert_eq!(status, 0);
        }
    }
}

#[test]
fn a_mistyped_technique_gets_the_nearest_name() {
    let (_, err, status) = hint(PROPER, "--techniques singles,swordfsh");
    assert!(err.contains("the nearest name is swordfish"), "{err}");
    assert_eq!(status, 2);
}

#[test]
#[ignore = "needs ../shared/data"]
fn all_reaches_the_conclusions_of_a_regression_library() {
    reaches_every_conclusion_of("techniques.tsv");
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_further_techniques_reach_theirs() {
    reaches_every_conclusion_of("more-techniques.tsv");
}

fn reaches_every_conclusion_of(file: &str) {
    let table = crate::common::shared(file);
    let mut tallies: BTreeMap<&str, [usize; 2]> = BTreeMap::new();
    for row in crate::common::rows(&table) {
        let (technique, position, listed) = (row[0], row[1], row[2]);
        let (json, err, _) =
            hint(position, &format!("--all --techniques {technique} --format json"));
        let found = conclusions(&json);
        let is_reached = listed.split(' ').all(|conclusion| found.contains(conclusion));
        if !is_reached {
            println!("missed: {row:?} {err}");
        }
        let [reached, rows] = tallies.entry(technique).or_default();
        (*reached, *rows) = (*reached + usize::from(is_reached), *rows + 1);
    }
    let [reached, rows] = [0, 1].map(|n| tallies.values().map(|tally| tally[n]).sum::<usize>());
    println!("{reached} of {rows} rows reached: {tallies:?}");
    assert_eq!(reached, rows);
}

#[test]
fn the_digits_that_the_pencil_marks_leave_out_are_told_together() {
    let position = format!(":0000:x:{}:211 311 411 511 611 711 811 911::", ".".repeat(81));
    let hint = hint(&position, "").0.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(hint.contains("But the pencil marks leave out 2, 3, 4, 5, 6, 7, 8 and 9."), "{hint}");
}
