//! `drill`: its positions, its sheets, and what its page knows about wrong answers.

use std::collections::BTreeSet;

use serde_json::Value;
use whydoku::commands::hint;
use whydoku::render::{Format, Renderer};

use crate::common::{ROOT, files_under, whydoku, written};

fn drill(arguments: &str) -> String {
    whydoku(&Vec::from_iter(["drill"].into_iter().chain(arguments.split(' '))), "").ok()
}

/// Each position, with its technique.
fn dealt(arguments: &str) -> Vec<(String, String)> {
    let read = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        let [position, technique] = ["position", "technique"].map(|it| row[it].as_str().unwrap());
        (position.to_owned(), technique.to_owned())
    };
    drill(&format!("{arguments} --format json")).lines().map(read).collect()
}

fn easiest(position: &str, ladder: &str) -> String {
    let puzzle = whydoku::input::parse(position).unwrap();
    let json = Renderer::new(Format::Json);
    // A line that removes nothing has no marks, and without those a hint would go on to a digit.
    let puzzle = puzzle.clone().with_marks(puzzle.board().marks());
    let events = written::<hint::Options>(&[("techniques", ladder)], &json, &puzzle, &());
    let first: Value = events.lines().next().unwrap().parse().unwrap();
    first["technique"].as_str().unwrap().to_owned()
}

#[test]
fn every_technique_has_drills_in_which_it_is_the_easiest_step_of_its_ladder() {
    let mut seen = BTreeSet::new();
    for ladder in ["default", "extended", "se"] {
        let known = seen.clone();
        // As many as there are techniques, several times over. Each round deals them all.
        let drills = (1..=3)
            .flat_map(|seed| dealt(&format!("--technique {ladder} --count 100 --seed {seed}")));
        for (position, technique) in drills.filter(|(_, technique)| !known.contains(technique)) {
            assert_eq!(easiest(&position, ladder), technique, "{position}");
            seen.insert(technique);
        }
    }
    let fixtures = files_under(&std::path::Path::new(ROOT).join("tests/fixtures/techniques"));
    let is_classic =
        |file: &&std::path::PathBuf| !std::fs::read_to_string(file).unwrap().contains(" rules: ");
    let all = fixtures
        .iter()
        .filter(is_classic)
        .map(|file| file.file_stem().unwrap().to_string_lossy().into_owned());
    assert_eq!(seen, all.filter(|it| it != "direct-claiming").collect());
}

#[test]
fn a_seed_gives_the_same_positions_and_no_two_look_alike() {
    let drills = dealt("--technique x-wing --count 30 --seed 1");
    assert_eq!(drills[..10], dealt("--technique x-wing --seed 1"));
    assert_ne!(drills[..10], dealt("--technique x-wing --seed 2"));
    assert_eq!(BTreeSet::from_iter(&drills).len(), 30);
}

#[test]
fn a_sheet_names_its_technique_unless_it_is_mixed() {
    let sheet = |more: &str| drill(&format!("--count 2 --seed 1 --technique {more}"));
    assert!(sheet("x-wing --answers none").contains("Use X-Wing in this position"));
    assert!(!sheet("x-wing,xy-wing --answers none").contains("Wing"));
    assert!(!sheet("x-wing --mixed --answers none").contains("Wing"));
    let key = sheet("x-wing,xy-wing --answers only");
    assert!(key.contains("X-Wing") && key.contains("XY-Wing"), "{key}");
    assert!(sheet("x-wing --format tex").contains("\\begin{tikzpicture}"));
    let paper = sheet("x-wing --format html --sheet");
    assert!(paper.contains("Answer 2") && !paper.contains("<script"));
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    for (arguments, cause) in [
        (&["--format", "html", "--answers", "none"][..], "needs --sheet"),
        (&["--format", "json", "--sheet"], "takes no --sheet"),
        (&["--technique", "direct-claiming"], "no position is known"),
        (&["--technique", "x-wong"], "the nearest name is x-wing"),
    ] {
        let errors = whydoku(&[&["drill"], arguments].concat(), "").fails(2);
        assert!(errors.contains(cause), "{errors}");
    }
}

/// What the script of each drill on a page is given.
fn pads(arguments: &str) -> Vec<Value> {
    let page = drill(&format!("{arguments} --format html"));
    let data = page.split("data-exercise='").skip(1).map(|rest| rest.split_once('\'').unwrap().0);
    data.map(|json| serde_json::from_str(json).unwrap()).collect()
}

#[test]
fn a_third_place_that_spoils_an_x_wing_is_really_there() {
    let mut checked = 0;
    for pad in pads("--technique x-wing --count 4 --seed 1") {
        for flaw in pad["exercise"]["flaws"].as_object().unwrap().values() {
            let (_, flaw) = flaw.as_str().unwrap().split_once(", but ").unwrap();
            let words =
                Vec::from_iter(flaw.split([' ', '\u{a0}', ',', '.']).filter(|it| !it.is_empty()));
            let [kind, line, "has", "a", "third", "place", "for", digit, "in", cell] = words[..]
            else {
                panic!("{flaw}")
            };
            let (line, digit) = (line.parse::<usize>().unwrap() - 1, digit.parse::<u64>().unwrap());
            let cells = (0..9).map(|at| if kind == "row" { line * 9 + at } else { at * 9 + line });
            let has_digit =
                |&at: &usize| pad["candidates"][at].as_array().unwrap().contains(&digit.into());
            let places = Vec::from_iter(cells.filter(has_digit).map(|at| &pad["cells"][at]));
            assert!(places.len() == 3 && places.contains(&&cell.into()), "{flaw}: {places:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_mixed_page_does_not_name_the_technique_to_a_wrong_answer() {
    for pad in pads("--technique x-wing,xy-wing --count 2 --seed 1") {
        let exercise = &pad["exercise"];
        assert_eq!(exercise["reason"], "easiest");
        assert!(exercise["notes"].as_object().unwrap().len() > 10);
        assert!(!format!("{} {}", exercise["notes"], exercise["flaws"]).contains("Wing"));
    }
}

#[test]
fn a_hint_and_a_report_lead_to_the_drill_of_the_technique_that_they_name() {
    let (position, _) = dealt("--technique x-wing --count 1 --seed 1").remove(0);
    let leads_there = |arguments: &[&str]| {
        let words =
            Vec::from_iter(whydoku(arguments, "").ok().split_whitespace().map(String::from));
        words.join(" ").contains("run whydoku drill --technique x-wing.")
    };
    assert!(leads_there(&["hint", &position]) && leads_there(&["hint", "--level=2", &position]));
    assert!(!leads_there(&["hint", "--level=1", &position]));
    assert!(leads_there(&["why", "examples/puzzles/x-wing.txt"]));
}
