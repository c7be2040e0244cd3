//! Counts solutions quickly, and explains nothing.

use crate::grid::{Board, Candidate, Grid};

/// Whether a board has no, one or many solutions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has exactly this one.
    One(Box<Grid>),
    /// It has these two, and perhaps more.
    Many(Box<[Grid; 2]>),
    /// The work limit came before the answer.
    Undecided,
}

/// Finds out whether `board` has no, one or many solutions.
pub fn solutions(board: &Board) -> Solutions {
    let mut found = Vec::new();
    search(board, &mut found);
    match (found.pop(), found.pop()) {
        (None, _) => Solutions::None,
        (Some(only), None) => Solutions::One(Box::new(only)),
        (Some(second), Some(first)) => Solutions::Many(Box::new([first, second])),
    }
}

fn search(board: &Board, found: &mut Vec<Grid>) {
    let fewest = board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len());
    let Some(cell) = fewest else { return found.push(board.grid().clone()) };
    for digit in board.candidates(cell) {
        if found.len() < 2 {
            let mut next = board.clone();
            next.place(Candidate::new(cell, digit));
            search(&next, found);
        }
    }
}
