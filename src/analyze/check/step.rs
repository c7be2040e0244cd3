//! How two boards differ.

use crate::grid::{Candidate, CellSet, Grid};

/// From one printed board to the next. A cell whose digit changes is in both sets.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub written: CellSet,
    pub erased: CellSet,
}

impl Step {
    pub fn between(before: &Grid, after: &Grid) -> Self {
        let (mut written, mut erased) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in before.size().cells() {
            let (was, is) = (before.get(cell), after.get(cell));
            if was != is && is.is_some() {
                written.insert(cell);
            }
            if was != is && was.is_some() {
                erased.insert(cell);
            }
        }
        Self { written, erased }
    }

    pub fn is_nothing(&self) -> bool {
        (self.written | self.erased).is_empty()
    }
}

/// The digits that `grid` has in `cells`.
pub(super) fn digits_in(grid: &Grid, cells: CellSet) -> impl Iterator<Item = Candidate> {
    cells.iter().filter_map(|cell| Some(Candidate::new(cell, grid.get(cell)?)))
}

/// Whether `grid` has every digit of `part`.
pub(super) fn includes(grid: &Grid, part: &Grid) -> bool {
    part.iter().all(|digit| grid.holds(digit))
}

pub(super) fn blanks(grid: &Grid) -> CellSet {
    grid.size().cells() - grid.filled()
}

/// `grid` without its digits in `cells`.
pub(super) fn without(grid: &Grid, cells: CellSet) -> Grid {
    let mut rest = grid.clone();
    cells.iter().for_each(|cell| rest.set(cell, None));
    rest
}

/// Tells sets of digits apart. It is a sum, so a digit can be taken out of it again.
pub(super) fn digest(digits: impl IntoIterator<Item = Candidate>) -> u64 {
    let scramble = |Candidate { cell, digit }| {
        let seed =
            ((cell.index() * 16 + digit.index() + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (seed ^ seed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ mixed >> 29
    };
    digits.into_iter().map(scramble).fold(0, u64::wrapping_add)
}
