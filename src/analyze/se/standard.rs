//! One standard form for a puzzle and all its turned, mirrored and renamed copies.
//!
//! The size of a net depends a little on the order in which its steps are found, and so on how the
//! puzzle lies. Rating the standard form gives every copy the same figure.

use crate::grid::{Cell, Digit, Grid};

/// The copy of `grid` that comes first in dictionary order.
pub(super) fn form_of(grid: &Grid) -> Grid {
    let size = grid.size();
    // Only a grid with square boxes is still a Sudoku of its kind after a quarter turn.
    let ways = if size.box_height() == size.box_width() { 8 } else { 4 };
    let copies = (0..ways).map(|way| copy(grid, [way & 1 != 0, way & 2 != 0, way & 4 != 0]));
    let digits = |copy: &Grid| size.cells().iter().map(|cell| copy.get(cell)).collect::<Vec<_>>();
    copies.min_by_key(digits).expect("there is at least one way")
}

/// `grid` flipped in these ways, with its digits renamed in order of appearance.
fn copy(grid: &Grid, [flip_rows, flip_columns, transpose]: [bool; 3]) -> Grid {
    let size = grid.size();
    let flipped = |index, flip| if flip { size.side() - 1 - index } else { index };
    let mut copy = Grid::empty(size);
    let mut names: [Option<Digit>; 16] = [None; 16];
    let mut unused = size.digits().iter();
    for cell in size.cells() {
        let (row, column) = (flipped(cell.row(), flip_rows), flipped(cell.column(), flip_columns));
        let source = if transpose { Cell::new(column, row) } else { Cell::new(row, column) };
        if let Some(digit) = grid.get(source) {
            let name = &mut names[digit.index()];
            *name = name.or_else(|| unused.next());
            copy.set(cell, *name);
        }
    }
    copy
}
