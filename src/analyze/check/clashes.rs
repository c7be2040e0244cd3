//! Watches the digits that a peer holds too. Writing one is no fault if it is taken back at once.

use super::fault::{Fault, Kind};
use super::step::digits_in;
use crate::grid::{Candidate, Cell, CellSet, Grid, House};

#[derive(Default)]
pub(super) struct Clashes {
    /// The clash on the latest board.
    pub standing: Option<Box<Fault>>,
    /// Whether the run has taken one back, and so may test a digit after it writes it.
    pub were_taken_back: bool,
}

impl Clashes {
    /// Takes the next board, and returns the standing clash if that board builds on it.
    pub fn follow(&mut self, number: u64, grid: &Grid, written: CellSet) -> Option<Box<Fault>> {
        if let Some(mut fault) = self.standing.take() {
            let clash = Candidate::new(fault.cell, fault.digit);
            if !grid.holds(clash) || peer_holding(grid, clash).is_none() {
                self.were_taken_back = true;
            } else if let (Kind::Clash { is_last, .. }, false) =
                (&mut fault.kind, written.is_empty())
            {
                *is_last = false;
                return Some(fault);
            } else {
                self.standing = Some(fault);
                return None;
            }
        }
        self.standing = among(number, grid, written);
        None
    }
}

/// The fault of a run that ends on `grid`, if a digit in `cells` clashes.
pub(super) fn among(number: u64, grid: &Grid, cells: CellSet) -> Option<Box<Fault>> {
    let clashing = digits_in(grid, cells).filter(|&digit| peer_holding(grid, digit).is_some());
    // Of two new digits that clash, the one that was written second is the likelier to be later.
    let is_second = |it: &Candidate| {
        peer_holding(grid, *it).is_some_and(|peer| peer < it.cell || !cells.contains(peer))
    };
    let clash = clashing.min_by_key(|it| !is_second(it))?;
    Some(Fault::new(Kind::Clash { peers: peers(grid, clash), is_last: true }, number, clash, grid))
}

pub(super) fn peer_holding(grid: &Grid, Candidate { cell, digit }: Candidate) -> Option<Cell> {
    grid.rules().peers(cell).iter().find(|&peer| grid.get(peer) == Some(digit))
}

fn peers(grid: &Grid, Candidate { cell, digit }: Candidate) -> Vec<(House, Cell)> {
    let rules = grid.rules();
    let holder = |house| {
        rules.cells_in(house).iter().find(|&peer| peer != cell && grid.get(peer) == Some(digit))
    };
    rules.houses_of(cell).filter_map(|house| Some((house, holder(house)?))).collect()
}
