//! The count behind Sue de Coq and almost locked sets.

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet};
use crate::solve::techniques::finder::open;
use crate::solve::techniques::proofs::{count, filled, refute};
use crate::trace::Rule;

/// Cells to fill, and their candidates split into *supplies*. A supply is one digit within one
/// house, so it can fill one cell at most. Whatever leaves fewer supplies than cells is false.
pub(super) struct Pigeonhole<'a> {
    board: &'a Board,
    /// A cell is listed once for each set that it is in.
    cells: Vec<Cell>,
    supplies: Vec<(Digit, CellSet)>,
}

impl<'a> Pigeonhole<'a> {
    pub fn new(board: &'a Board, sets: impl IntoIterator<Item = CellSet>) -> Self {
        Self { board, cells: sets.into_iter().flatten().collect(), supplies: Vec::new() }
    }

    /// Adds a supply for each of `digits`: its places among `cells`.
    pub fn supply(mut self, digits: DigitSet, cells: CellSet) -> Self {
        self.supplies.extend(digits.iter().map(|digit| (digit, self.board.spots(digit) & cells)));
        self
    }

    /// The candidates that would take away more supplies than there are to spare.
    pub fn victims(&self) -> Vec<Candidate> {
        let threats = self.supplies.iter().flat_map(|&(digit, cells)| {
            open(self.board, self.board.rules().common_peers(cells), digit)
        });
        threats.filter(|&victim| self.spared_by(victim).count() < self.cells.len()).collect()
    }

    pub fn prove(&self, victims: &[Candidate]) -> Vec<Rule> {
        let rules = self.board.rules();
        let link = |(digit, cells)| Some(Constraint::House(rules.house_holding(cells)?, digit));
        refute(victims, |victim| {
            vec![count(filled(self.cells.iter().copied()), self.spared_by(victim).filter_map(link))]
        })
    }

    /// The supplies that would remain if `victim` were true.
    fn spared_by(&self, victim: Candidate) -> impl Iterator<Item = (Digit, CellSet)> {
        let seen = self.board.rules().peers(victim.cell);
        let supplies = self.supplies.iter().copied();
        supplies.filter(move |&(digit, cells)| digit != victim.digit || !(cells - seen).is_empty())
    }
}
