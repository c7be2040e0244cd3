//! Forward checking: backtracking that keeps every cell's candidates.
//!
//! Each guess takes its digit from its peers at once, so a cell that runs out of candidates is
//! noticed now, not when the search gets there.

use super::recorder::{Recorder, Search};
use crate::grid::{Board, Cell, Constraint};

pub(super) fn search(board: Board, log: &mut Recorder<'_>) -> Search {
    if let Some(cell) = cell_without_candidates(&board) {
        return log.dead_end(Constraint::Cell(cell));
    }
    match board.empty_cells().first() {
        None => log.solved(board.grid()),
        Some(cell) => log.try_each_digit(&board, cell, search),
    }
}

pub(super) fn cell_without_candidates(board: &Board) -> Option<Cell> {
    board.empty_cells().iter().find(|&cell| board.candidates(cell).is_empty())
}
