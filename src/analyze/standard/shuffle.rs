//! Copies of a board that look different and are the same puzzle.

use crate::grid::{Board, Candidate, Cell, Digit, Grid};
use crate::solve::random::Random;

impl Board {
    /// A copy with its bands, stacks, rows, columns and digits in a random order, perhaps turned.
    pub(crate) fn shuffled(&self, random: &mut Random) -> Self {
        let size = self.size();
        let [rows, columns, digits] = [size.box_height(), size.box_width(), size.side()]
            .map(|width| order(size.side(), width, random));
        let is_turned = size.box_height() == size.box_width() && random.below(2) == 1;
        let moved = |Candidate { cell, digit }| {
            let (row, column) = (rows[cell.row()], columns[cell.column()]);
            let cell = if is_turned { Cell::new(column, row) } else { Cell::new(row, column) };
            Candidate::new(cell, Digit::from_index(digits[digit.index()]))
        };
        let mut grid = Grid::empty(size);
        self.grid().iter().map(moved).for_each(|placed| grid.set(placed.cell, Some(placed.digit)));
        let mut copy = Self::new(&grid);
        let all = Candidate::each(self.empty_cells(), size.digits());
        all.filter(|&it| !self.is_open(it)).for_each(|gone| copy.eliminate(moved(gone)));
        copy
    }
}

/// The numbers below `count` in a random order that keeps each run of `width` together.
fn order(count: usize, width: usize, random: &mut Random) -> Vec<usize> {
    let mut runs: Vec<Vec<usize>> =
        (0..count).step_by(width).map(|first| (first..first + width).collect()).collect();
    random.shuffle(&mut runs);
    runs.iter_mut().for_each(|run| random.shuffle(run));
    runs.concat()
}
