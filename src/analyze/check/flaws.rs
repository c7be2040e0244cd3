//! Infers the test that a solver really uses, from the digits that it took and refused.
//!
//! A test is known by the cells that it reads. It explains a run if every digit that was taken is
//! absent from those cells, and every digit that was refused is in one of them.

use super::fault::Flaw;
use super::tree::Choice;
use crate::grid::{Cell, DigitSet, HouseKind, Size};

/// The flaws that explain `choices`, the usual ones first. There are none if a right test does.
pub(super) fn explaining(choices: &[Choice], size: Size) -> Vec<Flaw> {
    let explains = |flaw: Option<Flaw>| {
        choices.iter().all(|Choice { node, cell, taken, refused }| {
            let held = cells_read(flaw, *cell, size).filter_map(|cell| node.grid.get(cell));
            let held: DigitSet = held.collect();
            (*taken & held).is_empty() && (*refused - held).is_empty()
        })
    };
    if explains(None) { Vec::new() } else { known(size).filter(|&it| explains(Some(it))).collect() }
}

fn known(size: Size) -> impl Iterator<Item = Flaw> {
    use HouseKind::{Box, Column, Row};
    let (height, width) = (size.box_height(), size.box_width());
    let on_lines = |flaw: fn(HouseKind) -> Flaw| [flaw(Row), flaw(Column)];
    let shapes = [(height + 1, width + 1), (height - 1, width - 1), (width, height)].into_iter();
    let uneven =
        [(height + 1, width), (height, width + 1), (height - 1, width), (height, width - 1)];
    [Flaw::Missing(Box), Flaw::Mirrored(Box)]
        .into_iter()
        .chain(on_lines(Flaw::Missing))
        .chain(shapes.map(|(rows, columns)| Flaw::BoxShape(rows, columns)))
        .chain([Flaw::CornerNotMultiplied, Flaw::LinesSwapped])
        .chain(
            [Flaw::Turned, Flaw::Mirrored, Flaw::WrongCellLeftOut].into_iter().flat_map(on_lines),
        )
        .chain([Flaw::LastCellLeftOut, Flaw::FirstCellLeftOut].into_iter().flat_map(on_lines))
        .chain([
            Flaw::CornerFromRemainder,
            Flaw::CornerAtCell,
            Flaw::FirstBoxOnly,
            Flaw::BoxDiagonalOnly,
        ])
        .chain(uneven.map(|(rows, columns)| Flaw::BoxShape(rows, columns)))
}

/// The cells that a test with this flaw compares `cell` with.
fn cells_read(flaw: Option<Flaw>, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell.row(), cell.column());
    let (side, height, width) = (size.side(), size.box_height(), size.box_width());
    let line = move |kind, own, other| {
        let at = move |number, along| {
            if kind == HouseKind::Row { (number, along) } else { (along, number) }
        };
        (0..side).filter_map(move |along| match flaw {
            Some(Flaw::Missing(it)) if it == kind => None,
            Some(Flaw::WrongCellLeftOut(it)) if it == kind && along == own => None,
            Some(Flaw::LastCellLeftOut(it)) if it == kind && along == side - 1 => None,
            Some(Flaw::FirstCellLeftOut(it)) if it == kind && along == 0 => None,
            Some(Flaw::Turned(it)) if it == kind => Some(at(along, own)),
            Some(Flaw::Mirrored(it)) if it == kind => Some(at(other, along)),
            Some(Flaw::LinesSwapped) => Some(at(other, along)),
            _ => Some(at(own, along)),
        })
    };
    let (top, left) = match flaw {
        Some(Flaw::Mirrored(HouseKind::Box)) => (column / width * width, row / height * height),
        Some(Flaw::CornerNotMultiplied) => (row / height, column / width),
        Some(Flaw::CornerFromRemainder) => (row % height * height, column % width * width),
        Some(Flaw::CornerAtCell) => (row, column),
        Some(Flaw::FirstBoxOnly) => (0, 0),
        _ => (row / height * height, column / width * width),
    };
    let (rows, columns) = match flaw {
        Some(Flaw::Missing(HouseKind::Box)) => (0, 0),
        Some(Flaw::BoxShape(rows, columns)) => (rows, columns),
        _ => (height, width),
    };
    let r#box = (0..rows).flat_map(move |down| (0..columns).map(move |across| (down, across)));
    let r#box =
        r#box.filter(move |(down, across)| flaw != Some(Flaw::BoxDiagonalOnly) || down == across);
    line(HouseKind::Row, row, column)
        .chain(line(HouseKind::Column, column, row))
        .chain(r#box.map(move |(down, across)| (top + down, left + across)))
        .filter(move |&(row, column)| row < side && column < side)
        .map(|(row, column)| Cell::new(row, column))
}
