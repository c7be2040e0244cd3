//! How the searches keep a cage's sum within reach, by arithmetic alone.
//!
//! Plain backtracking asks this of each digit as it tries it. A search that keeps candidates asks
//! it of them all: once at the start, and again whenever a cell of the cage is filled.

use std::ops::ControlFlow::Continue;

use super::recorder::{Flow, Recorder};
use crate::grid::{Board, Puzzle};
use crate::trace::{Deduction, EliminationCause};

impl Recorder<'_> {
    /// The puzzle's board, less what each cage's sum rules out before any guess.
    pub fn first_board(&mut self, puzzle: &Puzzle) -> Flow<Board> {
        let mut board = puzzle.board();
        for (index, cage) in puzzle.rules().cages().iter().enumerate() {
            let misses = board.out_of_reach(cage.cells);
            if !misses.is_empty() {
                let deduction = Deduction::reach(board.grid(), index);
                let line = deduction.line;
                self.deduce(deduction)?;
                for miss in misses {
                    board.eliminate(miss);
                    self.eliminate(miss, EliminationCause::Deduction, line)?;
                }
            }
        }
        Continue(board)
    }
}
