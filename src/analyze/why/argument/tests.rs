//! An argument is rebuilt from parts of a walkthrough, so the verifier checks it afresh.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use super::*;
use crate::analyze::UniquePuzzle;
use crate::analyze::generate::sample;
use crate::grid::{Candidate, Size};
use crate::solve::techniques::Position;
use crate::solve::{Level, Technique};
use crate::trace::{End, Outcome, Replay, Sink, Tally, Writer};
use crate::verify::{Verdict, verify};

/// Closes the argument's log with `outcome`, and verifies it.
fn verdict(argument: &Argument, outcome: Outcome) -> Verdict {
    let (mut log, mut tally) = (argument.log.clone(), Tally::default());
    if let Event::Start(start) = &mut log[0] {
        start.max_guesses = Some(0);
    }
    log.iter().for_each(|event| tally.count(event));
    let (totals, guesses_by_cell) = (tally.totals(), BTreeMap::new());
    let end = End {
        outcome,
        solution: None,
        another_solution: None,
        totals,
        guesses_by_cell,
        rests_on_folds: false,
    };
    log.push(Event::End(Box::new(end)));
    let mut writer = Writer::new(Vec::new());
    assert!(log.iter().all(|event| writer.record(event).is_continue()));
    verify(&writer.finish().unwrap()[..]).next().unwrap().unwrap()
}

fn puzzles() -> impl Iterator<Item = UniquePuzzle> {
    [Level::Medium, Level::Hard, Level::Expert]
        .into_iter()
        .map(|level| sample(Size::Nine, Some(level), 1))
}

fn has_leap(argument: &Argument) -> bool {
    argument.steps.iter().any(|line| !line.technique.ends_with("-single"))
}

#[test]
fn the_steps_to_a_cell_verify_on_their_own() {
    let mut with_leaps = 0;
    for unique in puzzles() {
        let puzzle = Puzzle::new(unique.givens().clone());
        for cell in puzzle.board().empty_cells().iter().step_by(9) {
            let solver = Solver::new(&puzzle).unwrap();
            let reasoning = Reasoning::new(&puzzle, solver, Goal::Fill(cell), true).unwrap();
            let argument = reasoning.into_argument();
            assert_eq!(verdict(&argument, Outcome::Undecided), Verdict::Verified);
            let digit = unique.solution().get(cell).unwrap();
            assert_eq!(argument.steps.last().unwrap().placed, [Candidate::new(cell, digit)]);
            with_leaps += usize::from(has_leap(&argument));
        }
    }
    assert!(with_leaps > 0);
}

#[test]
fn a_contradiction_verifies_from_only_the_givens_that_it_uses() {
    let mut with_leaps = 0;
    for unique in puzzles() {
        let board = Board::new(unique.givens());
        let candidates = Candidate::each(board.empty_cells(), Size::Nine.digits());
        let wrong = candidates.filter(|&c| board.is_open(c) && !unique.solution().holds(c));
        for slip in wrong.step_by(15) {
            let mut givens = unique.givens().clone();
            givens.set(slip.cell, Some(slip.digit));
            let puzzle = Puzzle::new(givens);
            let solver = Solver::new(&puzzle).unwrap();
            let mut reasoning =
                Reasoning::new(&puzzle, solver, Goal::Contradiction, false).unwrap();
            reasoning.drop_unused_givens();
            let argument = reasoning.into_argument();
            assert_eq!(verdict(&argument, Outcome::Unsolvable), Verdict::Verified);
            assert!(argument.start.holds(slip));
            with_leaps += usize::from(has_leap(&argument));
        }
    }
    assert!(with_leaps > 0);
}

/// A sentence describes a pattern as its technique finds it, so that must be on the board shown.
#[test]
fn each_leap_is_just_what_its_technique_finds_on_the_board_beside_it() {
    let with_bug =
        "1........7..2.8..36...7.........49...173.965...6....3.9.8...2.......3.4....1....5";
    let grids = puzzles().map(|unique| unique.givens().clone()).chain(with_bug.parse());
    let mut techniques = BTreeSet::new();
    for puzzle in grids.map(Puzzle::new) {
        for cell in puzzle.board().empty_cells().iter().skip(6).step_by(8) {
            let solver = Solver::new(&puzzle).unwrap();
            let reasoning = Reasoning::new(&puzzle, solver, Goal::Fill(cell), true).unwrap();
            let replay = Replay::of(&reasoning.into_argument().log).unwrap();
            for step in replay.trail() {
                let Some(pattern) = step.pattern() else { continue };
                let technique: Technique = pattern.technique.parse().unwrap();
                let (board, givens) = (&step.before, puzzle.givens().filled());
                let position = Position::new(board, givens, true).all();
                let found = technique.find(&position, &mut |finding| {
                    let struck = finding.conclusions.iter().filter(|it| !it.holds);
                    let is_same = struck.map(|it| &it.candidate).eq(&step.removed);
                    if is_same { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                });
                assert!(found.is_break(), "{} for {cell} of {}", technique.name(), puzzle.givens());
                techniques.insert(technique.name());
            }
        }
    }
    assert!(techniques.contains("bug") && techniques.len() > 3, "{techniques:?}");
}
