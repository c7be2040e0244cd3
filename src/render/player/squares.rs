//! The grids that the page draws without a script, cell by cell in reading order.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, Puzzle, Size};

#[derive(Debug, Serialize)]
pub(super) struct Square {
    digit: Option<Digit>,
    /// `given`, `guessed` or `deduced`, which a player's own digits count as.
    tone: &'static str,
    candidates: DigitSet,
}

pub(super) fn squares(puzzle: &Puzzle, board: &Board, guessed: CellSet) -> Vec<Square> {
    let square = |cell| Square {
        digit: board.grid().get(cell),
        tone: match puzzle.givens().get(cell) {
            Some(_) => "given",
            None if guessed.contains(cell) => "guessed",
            None => "deduced",
        },
        candidates: board.candidates(cell),
    };
    board.size().cells().iter().map(square).collect()
}

#[derive(Debug, Serialize)]
pub(super) struct Heat {
    cell: Cell,
    guesses: u64,
    /// From 0 to 100. It is a square root, so that the busiest cell does not outshine all others.
    level: u128,
}

pub(super) fn heat(size: Size, guesses_by_cell: &BTreeMap<Cell, u64>) -> Vec<Heat> {
    let most = guesses_by_cell.values().copied().max().unwrap_or(0).max(1);
    let heat = |cell| {
        let guesses = guesses_by_cell.get(&cell).copied().unwrap_or(0);
        Heat { cell, guesses, level: (u128::from(guesses) * 10_000 / u128::from(most)).isqrt() }
    };
    size.cells().iter().map(heat).collect()
}
