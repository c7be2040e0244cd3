//! Variants on the page: their boards, and the words of the searches.

use crate::common::whydoku;

const PROPER: [&str; 4] = ["killer", "jigsaw", "knight", "windoku"];

fn file(name: &str) -> String {
    format!("tests/fixtures/drawn/{name}.txt")
}

/// `command` is words with spaces between.
fn run(command: &str, name: &str) -> String {
    whydoku(&[&Vec::from_iter(command.split(' '))[..], &[&file(name)]].concat(), "").ok()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_wording_of_searches_on_variants_is_as_reviewed() {
    for (name, algorithm) in [
        ("killer", "backtrack"),
        ("killer", "ac3"),
        ("killer", "dlx"),
        ("jigsaw", "blocks"),
        ("knight", "forward"),
        ("windoku", "propagate"),
        ("pieces", "backjump"),
    ] {
        let text = run(&format!("explain -a {algorithm}"), name);
        let opening = Vec::from_iter(text.lines().take(110)).join("\n");
        insta::assert_snapshot!(format!("{name}-{algorithm}"), opening);
    }
}

#[test]
fn a_drawing_shows_every_rule_and_says_so() {
    insta::assert_snapshot!("pieces-svg", run("figure --mark r2", "pieces"));
    let tikz = run("figure --format tex", "pieces");
    assert!([" 9a}", " a}", "No repeats in cells that touch"].iter().all(|it| tikz.contains(it)));
}

#[test]
fn a_mark_needs_a_house_that_the_rules_have() {
    assert!(run("figure --mark x2", "windoku").contains("Tinted: window 2."));
    let refusal = whydoku(&["figure", "--mark", "d1", &file("pieces")], "").fails(2);
    assert!(refusal.contains("no diagonal d1"), "{refusal}");
}

#[test]
fn the_command_that_opens_a_fold_keeps_the_rules() {
    for name in PROPER {
        let page = run("explain -a forward --max-events 1", name);
        let words = shlex::split(page.lines().last().unwrap()).unwrap();
        let opened = whydoku(&Vec::from_iter(words[1..].iter().map(String::as_str)), "").ok();
        assert!(opened.contains("guess at step"), "{opened}");
        assert!(opened.lines().take(22).eq(page.lines().take(22)), "{opened}");
    }
}

/// The ground of one killer must not be remembered for the next.
#[test]
fn each_puzzle_of_a_collection_is_drawn_with_its_own_rules() {
    let killer =
        |sum| format!("{} rules: cages: aa../..../..../....; sums: a={sum}\n", ".".repeat(16));
    let sums = [3, 4, 5, 6, 7, 3];
    let text =
        whydoku(&["explain", "-a", "mrv", "--detail", "brief"], sums.map(killer).concat()).ok();
    let corners =
        text.lines().filter_map(|line| line.trim().strip_prefix('╔')?.chars().next()?.to_digit(10));
    assert_eq!(Vec::from_iter(corners), sums.map(|sum| [sum; 2]).concat());
}

#[test]
fn a_booklet_prints_the_rules_of_each_puzzle_over_it() {
    let puzzles = PROPER.map(|name| std::fs::read_to_string(file(name)).unwrap()).concat();
    for format in ["html", "latex"] {
        let booklet = whydoku(&["booklet", "--no-ratings", "--format", format], &puzzles).ok();
        let rules =
            ["dashed cage", "outlined region and lined diagonal", "knight’s move", "shaded window"];
        let places = rules.map(|rule| booklet.find(rule).unwrap_or_else(|| panic!("no {rule}")));
        assert!(places.is_sorted() && rules.iter().all(|it| booklet.matches(it).count() == 1));
    }
}

#[test]
fn a_worksheet_mirrors_a_puzzle_along_with_its_rules() {
    let sheet = run("explain -a propagate --layout worksheet --answers none", "jigsaw");
    assert!(one_line(&sheet).contains("The whole puzzle is mirrored"), "{sheet}");
    let boards = Vec::from_iter(sheet.split("Question ").skip(1));
    assert!(boards.len() > 1, "{sheet}");
    // Region 1 begins with four cells, and a mirror puts one of the other three corners there.
    let joints = |board: &&str| {
        let top = board.lines().find(|line| line.contains('╔')).unwrap();
        let row = board.lines().find(|line| line.trim().starts_with("1 ║")).unwrap();
        (top.matches('╦').count(), row.split('║').nth(1).unwrap().split_whitespace().count())
    };
    assert!(boards.iter().map(joints).any(|it| it != (2, 4)), "{sheet}");
    for name in PROPER {
        let key = run("explain --layout worksheet --detail full", name);
        assert!(key.contains("Answer 2") && !key.contains("pencil marks"), "{key}");
    }
}
