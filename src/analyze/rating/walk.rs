//! Climbing a ladder through a puzzle, with no log and no proofs.

use crate::grid::{Board, CellSet, Grid, Literal};
use crate::solve::techniques::Position;
use crate::solve::{Ladder, Technique};

/// A puzzle with one solution, part of the way through being solved.
#[derive(Debug, Clone)]
pub(crate) struct Walk {
    pub board: Board,
    givens: CellSet,
    conclusions: Vec<Literal>,
}

impl Walk {
    /// `givens` must have exactly one solution, since uniqueness techniques rely on that.
    pub fn new(givens: &Grid) -> Self {
        Self::on(Board::new(givens))
    }

    /// Starts from a board whose digits are all givens.
    pub fn on(board: Board) -> Self {
        Self { givens: board.grid().filled(), board, conclusions: Vec::new() }
    }

    /// Takes the easiest step, unless the grid is full or the ladder has none.
    pub fn step(&mut self, ladder: &Ladder) -> Option<Technique> {
        let technique = self.look(ladder)?;
        self.advance();
        Some(technique)
    }

    /// Finds the easiest step, and keeps it for [`advance`](Self::advance).
    pub fn look(&mut self, ladder: &Ladder) -> Option<Technique> {
        self.conclusions.clear();
        if self.board.is_full() {
            return None;
        }
        let position = Position::new(&self.board, self.givens, true);
        ladder.easiest(&position, |technique, finding| {
            self.conclusions.extend_from_slice(finding.conclusions);
            technique
        })
    }

    /// Takes the step that was last found.
    pub fn advance(&mut self) {
        self.conclusions.drain(..).for_each(|literal| self.board.apply(literal));
    }
}
