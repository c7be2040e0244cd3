//! The figures that the lessons on searches quote are those of real runs.

use std::fs;
use std::path::Path;

use serde_json::Value;
use whydoku::grid::{Cell, Size};

use crate::common::{ROOT, whydoku, whydoku_in};

const TEST_PUZZLE: &str =
    ".75826...49..3....6..4....83......4..4....6.....9....7....7135.5........9.6.5..2.";
const SPARSE: &str =
    "......................1.2......5.7.....4...1...9.......5......73..2.1............";

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Asserts that the lesson says `words`. Commas count for nothing, so that numbers need none.
#[track_caller]
fn assert_says(lesson: &str, words: &str) {
    let text = fs::read_to_string(Path::new(ROOT).join(format!("examples/course/{lesson}.md")));
    let text = one_line(&text.unwrap()).replace(',', "");
    assert!(text.contains(&words.replace(',', "")), "{lesson} does not say: {words}");
}

/// The summary of each variant, in order.
fn summaries(arguments: &str) -> Vec<Value> {
    let arguments = format!("compare --summary --format json {arguments}");
    let arguments: Vec<_> = arguments.split(' ').collect();
    let json = whydoku_in(&Path::new(ROOT).join("examples/course/2-search"), &arguments, "").ok();
    json.parse::<Value>().unwrap()["variants"].as_array().unwrap().clone()
}

fn medians<const N: usize>(arguments: &str) -> [f64; N] {
    let found = summaries(arguments);
    std::array::from_fn(|index| found[index]["median"].as_f64().unwrap())
}

#[test]
fn the_constraint_graph_has_the_size_that_is_quoted() {
    for size in [Size::Four, Size::Nine] {
        let peers = whydoku::grid::Rules::classic(size).peers(Cell::new(0, 0)).len();
        let lines = size.cell_count() * peers / 2;
        let words = format!(
            "{size} grid each cell has {peers} neighbours, and the graph has {lines} lines"
        );
        assert_says("2-search/08-constraint-problems", &words);
    }
}

#[test]
fn the_guesses_on_the_test_puzzle_are_those_that_are_quoted() {
    let variants = "backtrack,backjump,forward,ac3,mrv,mrv:degree,mrv:least-constraining";
    let [plain, jumps, forward, ac3, mrv, degree, least] =
        medians(&format!("-a {variants} {TEST_PUZZLE}"));
    for (lesson, words) in [
        ("2-search/09-arc-consistency", format!("Forward checking makes {forward} guesses")),
        ("2-search/09-arc-consistency", format!("It makes {ac3} guesses.")),
        (
            "2-search/10-ordering",
            format!(
                "first makes {mrv} guesses, and breaking its ties by degree brings that down to {degree}."
            ),
        ),
        (
            "2-search/10-ordering",
            format!("it makes {least} guesses, where low to high makes {mrv}."),
        ),
        (
            "2-search/11-backjumping",
            format!("It makes {jumps} guesses, where plain backtracking makes {plain}."),
        ),
        ("2-search/12-measuring-a-search", format!("My algorithm needs {mrv} guesses")),
    ] {
        assert_says(lesson, &words);
        assert_says(lesson, if lesson.contains("measuring") { SPARSE } else { TEST_PUZZLE });
    }
}

#[test]
fn the_diagonal_puzzle_has_the_figures_that_are_quoted() {
    let givens =
        "9...2541.........34.1...95.394.....6..2...5..8.....329.68...7.57.........4975...2";
    let [guesses] = medians(&format!("-a mrv --rules diagonal {givens}"));
    let report: Value = whydoku(&["why", "--format", "json", givens], "").ok().parse().unwrap();
    let solutions = format!("Without it there are {},", report["count"]);
    for words in [givens, &solutions, &format!("You should have {guesses} guesses")] {
        assert_says("1-solver/13-diagonals", words);
    }
}

#[test]
fn the_steps_that_are_spoken_of_are_those_of_the_search() {
    let text = one_line(&whydoku(&["explain", "-a", "ac3", "4......3..3.32.."], "").ok());
    let arcs = text.split("starts with all ").nth(1).unwrap().split(' ').next().unwrap();
    assert_says("2-search/09-arc-consistency", &format!("This grid has {arcs} arcs"));

    let arguments =
        ["explain", "-a", "backjump", "--detail", "full", "--format", "md", TEST_PUZZLE];
    let text = whydoku(&arguments, "").ok();
    let step =
        |number: u64| text.split(&format!("**{number}.**")).nth(1).unwrap().lines().next().unwrap();
    for (number, words) in [
        (65, "at r4c9"),
        (66, "in r4c7"),
        (67, "in r4c6"),
        (68, "in r4c5"),
        (69, "r4c4 inherits"),
        (107, "at r6c3"),
    ] {
        assert!(step(number).contains(words), "{}", step(number));
    }
    // The lesson has the reader press "Dead end" this many times.
    assert_eq!((1..=65).filter(|&number| step(number).contains("Dead end at")).count(), 7);
}

#[test]
fn the_experiments_give_the_figures_that_are_quoted() {
    let [low, degree, least, high] =
        medians("-a mrv,mrv:degree,mrv:least-constraining,mrv:high twenty.txt");
    let words =
        format!("from {low} to {least} with the least constraining digit, and to {degree} with");
    assert_says("2-search/10-ordering", &words);
    assert_says("2-search/10-ordering", &format!("high to low gives a median of {high},"));

    let lesson = "2-search/12-measuring-a-search";
    let free = &summaries(&format!("-a mrv --seeds 100 {SPARSE}"))[0];
    let (median, worst, mean) =
        (&free["median"], &free["worst"]["guesses"], free["mean"].as_f64().unwrap());
    assert_says(
        lesson,
        &format!("The median is {median} guesses, and the worst run takes {worst}."),
    );
    assert_says(lesson, &format!("The mean is {mean:.0}, though nine runs in ten take less."));
    assert!(free["guesses"][89].as_f64().unwrap() < mean);
    let limited = &summaries(&format!("-a mrv --seeds 100 --max-guesses 200 {SPARSE}"))[0];
    assert_says(lesson, &format!("200 guesses stops {} of the 100 runs", limited["hit_limit"]));
    assert_eq!(&limited["median"], median);
}
