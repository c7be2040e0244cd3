//! The count behind Sue de Coq, almost locked sets, and naked subsets that no house holds.

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet};
use crate::solve::techniques::finder::open;
use crate::solve::techniques::proofs::{count, filled, refute};
use crate::trace::Rule;

/// Cells to fill, and their candidates split into *supplies*. A supply is one digit in cells that
/// all see each other, so it can fill one cell at most. Whatever leaves fewer supplies than cells is false.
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
        refute(victims, |victim| {
            let (mut links, mut unhoused) = (Vec::new(), Vec::new());
            for (digit, cells) in self.spared_by(victim) {
                match self.board.rules().house_holding(cells) {
                    Some(house) => links.push(Constraint::House(house, digit)),
                    None => unhoused.push(Vec::from_iter(open(self.board, cells, digit))),
                }
            }
            // Only a house can be a link. Any other supply fails in whichever cell it is used.
            let overfull = vec![count(filled(self.cells.iter().copied()), links)];
            unhoused
                .iter()
                .fold(overfull, |rest, supply| [refute(supply, |_| rest.clone()), rest].concat())
        })
    }

    /// The supplies that would remain if `victim` were true.
    fn spared_by(&self, victim: Candidate) -> impl Iterator<Item = (Digit, CellSet)> {
        let seen = self.board.rules().peers(victim.cell);
        let supplies = self.supplies.iter().copied();
        supplies.filter(move |&(digit, cells)| digit != victim.digit || !(cells - seen).is_empty())
    }
}
