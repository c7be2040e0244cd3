//! Puzzles and positions that do not have exactly one solution.

mod conflict;
mod mistakes;
mod several;
mod sums;

pub(crate) use conflict::Conflict;
pub(crate) use mistakes::{Mistakes, has_moved};
pub(crate) use several::Several;

use crate::grid::{Cell, Grid};

fn without(grid: &Grid, cell: Cell) -> Grid {
    let mut fewer = grid.clone();
    fewer.set(cell, None);
    fewer
}
