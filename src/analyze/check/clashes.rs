//! Watches the digits that a peer holds too. Writing one is no fault if it is taken back at once.

use super::fault::{Fault, Kind};
use super::step::digits_in;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, Tie};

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
    let clashes = |&it: &Candidate| peer_holding(grid, it).is_some() && !peers(grid, it).is_empty();
    let clashing = digits_in(grid, cells).filter(clashes);
    // Of two new digits that clash, the one that was written second is the likelier to be later.
    let is_second = |it: &Candidate| {
        peer_holding(grid, *it).is_some_and(|peer| peer < it.cell || !cells.contains(peer))
    };
    let clash = clashing.min_by_key(|it| !is_second(it))?;
    Some(Fault::new(Kind::Clash { peers: peers(grid, clash), is_last: true }, number, clash, grid))
}

/// The fault of a board with a full cage that misses its sum.
pub(super) fn wrong_sum((number, grid): (u64, &Grid)) -> Option<Box<Fault>> {
    grid.rules().cages().iter().find_map(|cage| {
        let kind = Kind::WrongSum { cage: *cage, total: grid.wrong_sum(cage)?.total };
        Some(Fault::new(kind, number, digits_in(grid, cage.cells).last()?, grid))
    })
}

/// The digits that none of the peers of `cell` holds.
pub(super) fn unheld(grid: &Grid, cell: Cell) -> DigitSet {
    grid.size().digits() - digits_in(grid, grid.rules().peers(cell)).map(|it| it.digit).collect()
}

pub(super) fn peer_holding(grid: &Grid, Candidate { cell, digit }: Candidate) -> Option<Cell> {
    grid.rules().peers(cell).iter().find(|&peer| grid.get(peer) == Some(digit))
}

/// A solver may leave a cage until it is full, so only then does a repeat in it count.
fn peers(grid: &Grid, Candidate { cell, digit }: Candidate) -> Vec<(Tie, Cell)> {
    let rules = grid.rules();
    let holder = |house| {
        rules.cells_in(house).iter().find(|&peer| peer != cell && grid.get(peer) == Some(digit))
    };
    let in_houses = rules.houses_of(cell).filter_map(|it| Some((Tie::House(it), holder(it)?)));
    let others = digits_in(grid, rules.peers_outside_houses(cell)).filter(|it| it.digit == digit);
    let others = others.filter_map(|it| Some((rules.tie(cell, it.cell)?, it.cell)));
    let is_cage_full = || (rules.cage_mates(cell) - grid.filled()).is_empty();
    in_houses.chain(others.filter(|&(tie, _)| tie != Tie::Cage || is_cage_full())).collect()
}
