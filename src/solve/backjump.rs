//! Conflict-directed backjumping: backtracking that goes straight back to a guess that is to blame.
//!
//! A cell's *conflict set* holds the guesses that have ruled its digits out. When it has no digit
//! left, only a change to one of those can help, so every guess after the latest of them is taken
//! back untried. That latest one inherits the rest of the set, in case it runs out of digits too.

use std::ops::ControlFlow::Continue;

use super::backtrack::obstacle;
use super::recorder::{Flow, Recorder, Search};
use crate::grid::{Candidate, Cell, CellSet, Constraint, Grid, Puzzle};
use crate::trace::{EliminationCause, Failure};

pub(super) fn solve(puzzle: &Puzzle, log: &mut Recorder<'_>) -> Search {
    let cells = log.order.of_empty_cells();
    search(puzzle, &mut puzzle.position().clone(), &cells, 0, log).map_continue(|(how, _)| how)
}

/// Fills `cells` from `depth` on. If it fails it says how, and which guessed cells are to blame.
fn search(
    puzzle: &Puzzle,
    grid: &mut Grid,
    cells: &[Cell],
    depth: usize,
    log: &mut Recorder<'_>,
) -> Flow<(Failure, CellSet)> {
    let Some(&cell) = cells.get(depth) else { return log.solved(grid) };
    let (here, guessed) = (Constraint::Cell(cell), &cells[..depth]);
    let (mut conflict_set, mut any_digit_fits) = (CellSet::EMPTY, false);
    for digit in log.order.of_digits(grid.size().digits()) {
        let guess = Candidate::new(cell, digit);
        // No guess is to blame for what the puzzle itself rules out.
        if let Some(given) = obstacle(puzzle, puzzle.position(), guess) {
            log.clash(guess, given)?;
            continue;
        }
        let peers = grid.rules().peers(cell);
        let clashes = |other: &&Cell| peers.contains(**other) && grid.get(**other) == Some(digit);
        if let Some(&earliest) = guessed.iter().find(clashes) {
            log.clash(guess, EliminationCause::Clash(earliest))?;
            conflict_set.insert(earliest);
            continue;
        }
        if !grid.digits_in_reach(cell).contains(digit) {
            log.clash(guess, EliminationCause::Sum)?;
            conflict_set |= grid.rules().cage_mates(cell) & guessed.iter().copied().collect();
            continue;
        }
        any_digit_fits = true;
        log.guess(guess, here)?;
        grid.set(cell, Some(digit));
        let (failure, blamed) = search(puzzle, grid, cells, depth + 1, log)?;
        grid.set(cell, None);
        log.backtrack_blaming(guess, failure, blamed)?;
        if !blamed.contains(cell) {
            return Continue((Failure::Jump, blamed));
        }
        conflict_set |= blamed - cell.into();
    }
    let failure = if any_digit_fits { Failure::Exhausted(here) } else { log.dead_end(here)? };
    Continue((failure, conflict_set))
}
