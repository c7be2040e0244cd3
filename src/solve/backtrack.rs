//! Plain backtracking: try each digit in the first empty cell, and recurse.
//!
//! It keeps no candidates and looks no further than the cell in hand, so it notices a mistake
//! only on reaching a cell where nothing fits.

use std::ops::ControlFlow::Continue;

use super::recorder::{Recorder, Search};
use crate::grid::{Candidate, Cell, Constraint, Grid, Puzzle};
use crate::trace::{EliminationCause, Failure};

pub(super) fn solve(puzzle: &Puzzle, log: &mut Recorder<'_>) -> Search {
    let empty_cells = log.order.of_empty_cells();
    search(puzzle, &mut puzzle.position().clone(), &empty_cells, log)
}

fn search(puzzle: &Puzzle, grid: &mut Grid, empty: &[Cell], log: &mut Recorder<'_>) -> Search {
    let Some((&cell, rest)) = empty.split_first() else { return log.solved(grid) };
    let here = Constraint::Cell(cell);
    let mut any_digit_fits = false;
    for digit in log.order.of_digits(grid.size().digits()) {
        let guess = Candidate::new(cell, digit);
        if let Some(obstacle) = obstacle(puzzle, grid, guess) {
            log.clash(guess, obstacle)?;
            continue;
        }
        any_digit_fits = true;
        // Only for speed: a failed guess that nobody will read about is counted, not logged.
        if log.count_if_unread(puzzle, grid, guess)? {
            continue;
        }
        log.guess(guess, here)?;
        grid.set(cell, Some(digit));
        let failure = search(puzzle, grid, rest, log)?;
        grid.set(cell, None);
        log.backtrack(guess, failure)?;
    }
    if any_digit_fits { Continue(Failure::Exhausted(here)) } else { log.dead_end(here) }
}

/// Why `guess` does not fit: a peer holds the digit, it spoils a sum, or pencil marks leave it out.
pub(super) fn obstacle(puzzle: &Puzzle, grid: &Grid, guess: Candidate) -> Option<EliminationCause> {
    let Candidate { cell, digit } = guess;
    if let Some(peer) = grid.peer_holding(guess) {
        Some(EliminationCause::Clash(peer))
    } else if !grid.digits_in_reach(cell).contains(digit) {
        Some(EliminationCause::Sum)
    } else {
        let is_unmarked = puzzle.marks().is_some_and(|marks| !marks.get(cell).contains(digit));
        is_unmarked.then_some(EliminationCause::Unmarked)
    }
}
