//! Which digits leave a cage's sum within reach.

use super::{Board, Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid};

impl Cage {
    /// The digits that `grid` has in it so far.
    pub fn digits(&self, grid: &Grid) -> impl Iterator<Item = Digit> {
        self.cells.iter().filter_map(|cell| grid.get(cell))
    }

    /// The digits that one of its empty cells may take and leave the sum within reach. This is
    /// arithmetic alone: it looks at no cell outside the cage.
    pub fn digits_in_reach(&self, grid: &Grid) -> DigitSet {
        let Some(sum) = self.sum else { return grid.size().digits() };
        let (mut unused, mut empty, mut total) = (grid.size().digits(), self.cells.len(), 0);
        for digit in self.digits(grid) {
            unused.remove(digit);
            (empty, total) = (empty - 1, total + u32::from(digit.get()));
        }
        let mut in_reach = DigitSet::EMPTY;
        if let Some(rest) = sum.checked_sub(total) {
            unused.each_combination(empty, rest, &mut |digits| in_reach |= digits);
        }
        in_reach
    }
}

impl Grid {
    /// The digits that the empty `cell` may take and leave the sum of its cage, if any, within reach.
    #[inline]
    pub(crate) fn digits_in_reach(&self, cell: Cell) -> DigitSet {
        self.rules().cage_of(cell).map_or(self.size().digits(), |cage| cage.digits_in_reach(self))
    }
}

impl Board {
    /// The candidates of one cage's `cells` with which its sum cannot be made.
    #[inline]
    pub(crate) fn out_of_reach(&self, cells: CellSet) -> Vec<Candidate> {
        let Some(cell) = cells.first() else { return Vec::new() };
        let misses = self.size().digits() - self.grid().digits_in_reach(cell);
        Candidate::each(cells, misses).filter(|&it| self.is_open(it)).collect()
    }
}
