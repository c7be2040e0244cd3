//! Climbing a ladder through a puzzle, with no log and no proofs.

use crate::grid::{Board, CellSet};
use crate::solve::techniques::{Memory, Position};
use crate::solve::{Ladder, Technique};

/// Takes the easiest step each time, until the grid is full or the ladder has none.
pub(crate) struct Walk<'a> {
    pub board: Board,
    givens: CellSet,
    ladder: &'a Ladder,
    memory: Memory,
}

impl<'a> Walk<'a> {
    /// The digits of `board` are givens with exactly one solution, which uniqueness techniques rely on.
    pub fn new(board: Board, ladder: &'a Ladder) -> Self {
        Self { givens: board.grid().filled(), board, ladder, memory: Memory::default() }
    }

    /// Walks to the end, and says how many cells are still empty.
    pub fn cells_left(mut self) -> usize {
        self.by_ref().for_each(drop);
        self.board.empty_cells().len()
    }
}

impl Iterator for Walk<'_> {
    type Item = Technique;
    fn next(&mut self) -> Option<Technique> {
        if self.board.is_full() {
            return None;
        }
        let position = Position::new(&self.board, self.givens, true);
        let (technique, conclusions) =
            self.memory
                .easiest(self.ladder, &position, |it, found| (it, found.conclusions.to_vec()))?;
        conclusions.into_iter().for_each(|conclusion| self.board.apply(conclusion));
        Some(technique)
    }
}
