//! What a cage's sum still allows.

use std::borrow::Cow;

use serde::Serialize;

use crate::analyze::Traits;
use crate::grid::{Area, Board, Candidate, Cell, Constraint, Digit, DigitSet, Grid};

/// A sentence spells out no more ways to make a sum than this.
const MOST_WAYS: usize = 4;

/// A cage with a sum, at one moment.
#[derive(Debug, Serialize)]
pub(crate) struct Reach {
    cage: Area,
    placed: Vec<Digit>,
    /// How many cells are empty, and what they have to add up to.
    pub empty: usize,
    rest: i64,
    /// The digits of all the ways to make that, and the ways themselves if they are few.
    digits: DigitSet,
    ways: Vec<DigitSet>,
}

impl Reach {
    /// Of the cage that `cell` is in.
    pub fn of(grid: &Grid, cell: Cell) -> Option<Self> {
        let cage = grid.rules().cage_of(cell)?;
        let index = grid.rules().cages().iter().position(|it| it == cage)?;
        let (placed, digits) = (Vec::from_iter(cage.digits(grid)), cage.digits_in_reach(grid));
        let total: i64 = placed.iter().map(|it| i64::from(it.get())).sum();
        let (empty, rest) = (cage.cells.len() - placed.len(), i64::from(cage.sum?) - total);
        let mut ways = Vec::new();
        digits.each_combination(empty, rest.max(0) as u32, &mut |way| ways.push(way));
        if ways.len() > MOST_WAYS {
            ways.clear();
        }
        Some(Self { cage: Area::Cage(index as u8), placed, empty, rest, digits, ways })
    }
}

/// `board`, less the options of `constraint` with which a cage could not make its sum.
pub(super) fn within_reach(board: &Board, constraint: Constraint) -> Cow<'_, Board> {
    let mut narrowed = Cow::Borrowed(board);
    let misses = |it: &Candidate| !board.grid().digits_in_reach(it.cell).contains(it.digit);
    board.options(constraint).filter(misses).for_each(|it| narrowed.to_mut().eliminate(it));
    narrowed
}

/// The options of a choice. A search that keeps no candidates skips those that spoil a sum, though
/// the board that its log is replayed on still has them.
pub(super) fn options(board: &Board, among: Constraint, traits: Traits) -> Vec<Candidate> {
    match traits.keeps_candidates {
        true => board.options(among).collect(),
        false => within_reach(board, among).options(among).collect(),
    }
}
