//! Minimum remaining values: forward checking that guesses where there is least to choose from.
//!
//! A cell with one candidate cannot be guessed wrongly, and a cell with two only once, so the
//! search tree stays narrow near its root, where a mistake costs most.

use super::recorder::{Recorder, Search};
use crate::grid::{Board, Cell, Constraint};

pub(super) fn search(board: Board, log: &mut Recorder<'_>) -> Search {
    match cell_with_fewest_candidates(&board) {
        None => log.solved(board.grid()),
        Some(cell) if board.candidates(cell).is_empty() => log.dead_end(Constraint::Cell(cell)),
        Some(cell) => log.try_each_digit(&board, cell, search),
    }
}

/// A tie goes to the first in reading order.
pub(super) fn cell_with_fewest_candidates(board: &Board) -> Option<Cell> {
    board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len())
}
