//! Solvers built from seeded parts: no right run is blamed, no wrong one passes, and the advice
//! names the true cause.

use std::collections::BTreeSet;

use super::student::{
    self, Bug, Cells, Digits, Frontier, Layout, Prints, Propagation, Random, Style,
};
use super::{UNSOLVABLE, assert_log_verifies, told};
use crate::common::whydoku;

/// Each takes some tens or hundreds of guesses.
const PUZZLES: [&str; 5] = [
    ".9..6....6....948..2..41..6..5.....9.8..9..1.7.....8..4..17..5..576....2....2..7.",
    "67.8.5.49.2.....7..5.1.4.6...87125..7...3...4.........1...5...8..4...6..5..6.8..1",
    ".268.753..1..4..2....6.2....63...17.5...7...48.......6..7...8..64.....12...5.1...",
    "..5..96..6....5..39....1.577..2..8....6..714.2.4..3..95679....14..7....6..93..5..",
    "619....5...71...4...32.7.812..5.......19.34.......45.83..8.97...4....1...9.....63",
];

/// Each bug, and the words of which the advice has to have one.
pub const BUGS: [(Bug, &[&str]); 16] = [
    (Bug::NoTest(0), &["row test"]),
    (Bug::NoTest(1), &["column test"]),
    (Bug::NoTest(2), &["box test"]),
    (Bug::BoxSides(2, 2), &["as if a box were 2 by 2", "look at your box test"]),
    (Bug::BoxSides(4, 4), &["as if a box were 4 by 4", "too strict"]),
    (Bug::WrongBox, &["wrong box", "look at your box test", "too strict"]),
    (Bug::NoErase, &["When a guess fails, erase"]),
    (Bug::WritesOnGivens, &["only in a cell that is empty", "already filled"]),
    (Bug::NeverNine, &["include 9"]),
    (Bug::Ten, &["goes too far"]),
    (Bug::Zero, &["0 as a digit"]),
    (Bug::ReturnInLoop, &["inside the loop over the digits"]),
    (Bug::NoReturnFalse, &["return False straight after"]),
    (Bug::NoReturnTrue, &["return True for a full board"]),
    (Bug::NextCell, &["finds the next cell"]),
    (Bug::SharedCandidates, &["share their candidates", "shared between branches"]),
];

fn style(random: &mut Random, bug: Option<Bug>) -> Style {
    use {Frontier::*, Layout::*, Propagation::*};
    let mut style = Style {
        cells: random.pick(&[Cells::First, Cells::First, Cells::Last, Cells::Fewest]),
        digits: random.pick(&[Digits::Up, Digits::Up, Digits::Down, Digits::Shuffled]),
        frontier: random.pick(&[Recursion, Recursion, Stack, Queue]),
        propagation: random.pick(&[
            None,
            None,
            LookAhead,
            SinglesBeforePrinting,
            SinglesAfterPrinting,
        ]),
        prints: random.pick(&[
            Prints::OnEntry,
            Prints::OnEntry,
            Prints::UnlessFull,
            Prints::AfterEachChange,
            Prints::EvenClashes,
        ]),
        layout: random.pick(&[Line, Rows, Ruled, Spaces, List, Dict]),
        // A program that prints neither its solution nor its wrong answer shows nothing to judge.
        prints_answer: bug.is_some() || random.pick(&[true, false]),
        bug,
    };
    // These are mistakes in going back, or in moving on, which a list of boards has no need of.
    if let Some(
        Bug::NoErase
        | Bug::ReturnInLoop
        | Bug::NoReturnFalse
        | Bug::NoReturnTrue
        | Bug::Zero
        | Bug::WritesOnGivens,
    ) = bug
    {
        style.frontier = Recursion;
    }
    style
}

fn is_solution(answer: &str, puzzle: &str) -> bool {
    let solution = whydoku(&["solve", puzzle], "").ok();
    solution.trim() == answer
}

/// `SOLVERS=50` tries 50 times as many.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("SOLVERS").map_or(1, |times| times.parse().unwrap())
}

#[test]
fn no_right_solver_is_blamed_and_its_log_verifies() {
    let (mut checked, mut blamed) = (0, Vec::new());
    for seed in seeds(120) {
        let mut random = Random(seed);
        let nine = random.pick(&PUZZLES);
        let (style, puzzle) = (
            style(&mut random, None),
            random.pick(&[nine, nine, nine, UNSOLVABLE, "1..............2"]),
        );
        let Ok(run) = student::run(puzzle, style, seed) else { continue };
        let (status, told) = told(&run.output);
        // Singles alone may do it all before the second print, and then no search was shown.
        let shows_search = run.output.lines().collect::<BTreeSet<_>>().len() > 1 && run.boards > 2;
        if status != 0 && (status != 3 || shows_search) {
            blamed.push(format!("{seed}: {style:?} on {puzzle}: {told}"));
        } else if status == 0 {
            assert_log_verifies(&run.output, &format!("{seed}: {style:?} on {puzzle}"));
            checked += 1;
        }
    }
    assert!(blamed.is_empty(), "{}", blamed.join("\n\n"));
    assert!(checked > 80, "{checked}");
}

#[test]
fn no_wrong_solver_passes_and_the_advice_names_its_bug() {
    let (mut caught, mut missed) = (BTreeSet::new(), Vec::new());
    for (seed, (bug, words)) in seeds(240).zip(BUGS.into_iter().cycle()) {
        let mut random = Random(seed);
        let (style, puzzle) = (style(&mut random, Some(bug)), random.pick(&PUZZLES));
        let Some(run) = student::run(puzzle, style, seed).ok().filter(|it| it.boards > 1) else {
            continue;
        };
        let (what, (status, told)) = (format!("{seed}: {style:?} on {puzzle}"), told(&run.output));
        if run.answer.is_some_and(|answer| is_solution(&answer, puzzle)) {
            // The bug did no harm on this puzzle.
            missed.extend((status == 1).then(|| format!("blamed {what}: {told}")));
        } else if status == 0 || !words.iter().any(|it| told.contains(it)) {
            missed.push(format!("{what}: {told}"));
        } else if caught.insert(format!("{bug:?}")) {
            assert_log_verifies(&run.output, &what);
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n\n"));
    assert_eq!(caught.len(), BUGS.len(), "{caught:?}");
}

#[test]
fn singles_in_the_first_board_are_no_givens() {
    for prints in [Prints::OnEntry, Prints::UnlessFull] {
        let (propagation, bug) = (Propagation::SinglesBeforePrinting, Some(Bug::NoReturnTrue));
        let style = Style { propagation, prints, bug, ..student::PLAIN };
        let run = student::run(PUZZLES[1], style, 0).unwrap();
        let (status, told) = told(&run.output);
        assert!(status == 1 && !told.contains("is a given"), "{told}");
        assert!(told.contains("return True for a full board"), "{told}");
    }
}
