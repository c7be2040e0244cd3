//! SK loop: four filled *corners* make a rectangle across four boxes. In each box, the other cells
//! of the corner's row and column belong to the loop, which so runs through eight houses: a row, a
//! box, a column, a box, and on round. Those houses have just enough digits to fill it.

use std::ops::ControlFlow;

use serde_json::json;

use super::locked_set::LockedSet;
use crate::grid::{Board, Cell, CellSet};
use crate::solve::techniques::finder::{Position, Report};

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    let Some((height, width)) = board.rules().box_shape() else { return ControlFlow::Continue(()) };
    let is_corner = |&cell: &Cell| arms(board, cell).iter().all(|arm| !arm.is_empty());
    let possible: CellSet = board.grid().filled().iter().filter(is_corner).collect();
    for first in possible {
        let band_below = (first.row() / height + 1) * height;
        let stack_beyond = (first.column() / width + 1) * width;
        for last in possible.iter().filter(|it| it.row() >= band_below) {
            let across = Cell::new(first.row(), last.column());
            let down = Cell::new(last.row(), first.column());
            if last.column() >= stack_beyond && possible.contains(across) && possible.contains(down)
            {
                try_loop(board, [first, across, last, down], report)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The empty cells that share a corner's box and its row, and those that share its box and column.
fn arms(board: &Board, corner: Cell) -> [CellSet; 2] {
    let rules = board.rules();
    let [row, column, r#box] = rules.lines_and_box(corner).map(|house| rules.cells_in(house));
    [row, column].map(|line| line & r#box & board.empty_cells())
}

/// `corners` go clockwise from the top left.
fn try_loop(board: &Board, corners: [Cell; 4], report: &mut Report<'_>) -> ControlFlow<()> {
    let cells = corners.iter().flat_map(|&corner| arms(board, corner)).flatten().collect();
    let [[top, left, a], [_, _, b], [bottom, right, c], [_, _, d]] =
        corners.map(|corner| board.rules().lines_and_box(corner));
    let ring = [top, b, right, c, bottom, d, left, a];
    let Some(set) = LockedSet::of(board, cells, &|house| ring.contains(&house)) else {
        return ControlFlow::Continue(());
    };
    let roles = json!({ "corners": corners, "rows": [top, bottom], "columns": [left, right] });
    set.report(&roles, ring.into_iter(), report)
}
