//! What the command prints, and how it ends.

use whydoku::analyze::UniquePuzzle;
use whydoku::render::{Format, Renderer};

use super::*;
use crate::common::{CLASSIC, Run, rows, shared, whydoku, written};

/// The text of a report, with its lines joined.
#[track_caller]
fn told(arguments: &[&str], status: i32) -> String {
    let Run { status: actual, out, errors } = whydoku(&[&["why"], arguments].concat(), "");
    assert_eq!((actual, errors.as_str()), (status, ""));
    out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no {phrase:?} in: {text}"));
}

#[test]
fn each_broken_sample_gets_its_cause() {
    let about = |name, status| told(&[&format!("tests/formats/bad/{name}.txt")], status);
    says(&about("wrong-given", 1), &["no solution", "No digit is repeated", "Contradiction."]);
    says(&about("missed-given", 0), &["has 6 solutions", "a given may be missing", "in r1c3"]);
    says(&about("pm-true-candidate-erased", 1), &["allow no solution", "r2c1 lacks its 3"]);
    says(&about("duplicate-in-row", 1), &["Row 1 has the digit 4 twice, in r1c4 and r1c7"]);
}

#[test]
fn the_verdict_keeps_the_step_the_person_and_the_computer_apart() {
    let phrases = ["routine but for one step", "X-Wing, at step", "A person", "11,965 guesses"];
    says(&told(&[X_WING], 0), &phrases);
    says(&told(&[CLASSIC], 0), &["singles all the way", "4,208 guesses", "r1c3 is not 2"]);
    says(&told(&["1234341221434321"], 0), &["Every cell is filled"]);
}

#[test]
fn the_answer_comes_first_and_the_rest_on_request() {
    let text = |detail| whydoku(&["why", X_WING, "--detail", detail], "").ok();
    let (brief, normal, full) = (text("brief"), text("normal"), text("full"));
    says(
        &brief,
        &["What to learn: X-Wing.", "The puzzle at step 30", "Remove 3 from r3c9 and r9c9"],
    );
    assert!(brief.lines().count() <= 40 && normal.starts_with(&brief), "{brief}");
    let page = whydoku(&["why", X_WING, "--format", "html"], "").ok();
    let (open, folded) = page.split_once(r#"<details class="folded">"#).unwrap();
    for extra in
        ["Mirrored left to right", "A backdoor is", "The extra clue", "Pointing, at step 25"]
    {
        assert!(full.contains(extra) && !normal.contains(extra), "{extra}");
        assert!(folded.contains(extra) && !open.contains(extra), "{extra}");
    }
}

#[test]
fn a_cell_may_be_named_either_way() {
    let text = told(&[CLASSIC, "--cell", "r5c5"], 0);
    says(&text, &["Why r5c5 is 5", "in one step"]);
    assert_eq!(told(&[CLASSIC, "--cell", "E5"], 0), text);
    says(&told(&[CLASSIC, "--cell", "a1", "--notation", "a1"], 0), &["Why A1 is 5", "givens"]);
    says(&whydoku(&["why", CLASSIC, "--cell", "J1"], "").fails(2), &["no cell r10c1"]);
    for bad in ["", "5", "é5", "r0c1", "Z1", "A"] {
        says(&whydoku(&["why", CLASSIC, "--cell", bad], "").fails(2), &["such as r4c5 or D5"]);
    }
}

#[test]
fn a_cell_of_a_broken_puzzle_gets_what_can_be_said() {
    let missed = "tests/formats/bad/missed-given.txt";
    says(&told(&[missed, "--cell", "r5c2"], 0), &["the same in all of them"]);
    says(&told(&[missed, "--cell", "r1c4"], 0), &["has 6 solutions", "r1c4"]);
    says(&told(&["tests/formats/bad/wrong-given.txt", "--cell", "r1c3"], 1), &["no solution"]);
    let erased = "tests/formats/bad/pm-true-candidate-erased.txt";
    says(&told(&[erased, "--cell", "r2c1"], 0), &["Why r2c1 is 3", "has a mistake"]);
}

#[test]
fn a_collection_gets_a_line_of_json_for_each_puzzle_and_the_worst_status() {
    let input = format!("{CLASSIC}\n11{}\n{}\n", ".".repeat(79), ".".repeat(81));
    let run = whydoku(&["why", "--format", "json"], &input);
    let kind = |line| serde_json::from_str::<Value>(line).unwrap()["kind"].clone();
    let kinds: Vec<_> = run.out.lines().map(kind).collect();
    assert_eq!(kinds, ["difficulty", "no-solution", "several-solutions"]);
    assert_eq!(run.status, 1);

    let run = whydoku(&["why"], format!("{CLASSIC}\n{}\n{CLASSIC}\n", &CLASSIC[..60]));
    assert_eq!((run.status, run.out.matches("4,208 guesses").count()), (2, 2));
    says(&whydoku(&["why", "--format", "html"], &input).fails(2), &["--pick"]);
}

#[test]
fn every_kind_of_report_is_written_in_every_format_and_size() {
    let renderers = [Format::Text, Format::Markdown, Format::Html].map(Renderer::new);
    for givens in grids(PROPER).take(2).chain([X_WING.parse().unwrap()]).chain(grids(LARGE)) {
        let puzzle = Puzzle::new(givens.clone()).with_title("<b>*title*</b>");
        let solution = UniquePuzzle::new(givens.clone()).unwrap().solution().clone();
        let (right, wrong): (Vec<_>, Vec<_>) =
            plain::open(&givens).into_iter().partition(|&digit| solution.holds(digit));
        // From the start, backtracking on a large grid would only run into its limit, slowly.
        let played = &right[..right.len().saturating_sub(55)];
        let cell = right[0].cell.to_string();
        let questions: [(Puzzle, &[_]); 5] = [
            (puzzle.clone().with_entries(&with(&givens, &wrong[..1])), &[]),
            (Puzzle::new(with(&givens, &wrong[..1])).with_title("<b>"), &[]),
            (Puzzle::new(Grid::empty(givens.size())).with_title("<b>"), &[]),
            (puzzle.clone(), &[("cell", &*cell)]),
            (puzzle.clone().with_entries(&with(&givens, played)), &[]),
        ];
        for ((puzzle, options), (index, renderer)) in
            questions.iter().flat_map(|it| renderers.iter().enumerate().map(move |r| (it, r)))
        {
            let document = written::<why::Options>(options, renderer, puzzle, &());
            assert!(document.contains(["<b>", "&lt;b&gt;", "&lt;b&gt;"][index]), "{document}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn each_awkward_puzzle_gets_the_right_kind_of_report() {
    for row in rows(&shared("awkward.tsv")) {
        let run = whydoku(&["why", "--format", "json"], row[0]);
        let expected = match row[1] {
            "0" => "no-solution",
            "1" => "difficulty",
            _ => "several-solutions",
        };
        assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap()["kind"], expected, "{row:?}");
    }
}
