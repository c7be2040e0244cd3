//! Infers the test that a solver really uses, from the digits that it took and refused.
//!
//! A test is known by the cells that it reads. It explains a run if every digit that was taken is
//! absent from those cells, and every digit that was refused is in one of them, or spoils a sum.

use std::mem::discriminant;

use super::fault::Flaw;
use super::tree::Choice;
use crate::grid::{Cell, CellSet, DigitSet, House, HouseKind, Rules, Size, Tie};

/// The flaws that explain `choices`, the usual ones first. There are none if a right test does.
pub(super) fn explaining(choices: &[Choice], rules: &Rules) -> Vec<Flaw> {
    let explains = |flaw: Option<Flaw>| {
        choices.iter().all(|Choice { node, cell, taken, refused }| {
            let read = cells_read(flaw, *cell, rules).chain(further_cells_read(flaw, *cell, rules));
            let held: DigitSet = read.filter_map(|cell| node.grid.get(cell)).collect();
            (*taken & held).is_empty()
                && ((*refused - held) & node.grid.digits_in_reach(*cell)).is_empty()
        })
    };
    if explains(None) {
        return Vec::new();
    }
    // Whoever writes a solver for a variant most likely had the classic rules working before.
    let mut flaws = Vec::from_iter(known_in_variant(rules).filter(|&it| explains(Some(it))));
    flaws.dedup_by_key(|flaw| discriminant(flaw));
    if flaws.is_empty() {
        flaws.extend(known(rules.size()).filter(|&it| explains(Some(it))));
    }
    flaws
}

/// One that is about a rule which the puzzle lacks reads what a right test does.
fn known_in_variant(rules: &Rules) -> impl Iterator<Item = Flaw> {
    let (last, diagonals) = (rules.side() - 1, rules.houses_of_kind(HouseKind::Diagonal));
    let near = [last, last + 1, last - 1];
    let off_by_one = near.into_iter().flat_map(move |tested| {
        near.into_iter()
            .flat_map(move |read| [true, false].map(|it| Flaw::OffByOne(tested, read, it)))
    });
    let untied = diagonals.map(Tie::House).chain([Tie::Cage, Tie::Knight, Tie::King]);
    [Flaw::Missing(HouseKind::Diagonal), Flaw::Missing(HouseKind::Extra), Flaw::UsualBoxes]
        .into_iter()
        .chain(untied.map(Flaw::Untied))
        .chain(off_by_one)
        .chain([true, false].map(|for_every_cell| Flaw::BothDiagonals { for_every_cell }))
}

/// The cells that a test with this flaw compares `cell` with, for the rules that a variant adds.
fn further_cells_read(flaw: Option<Flaw>, cell: Cell, rules: &Rules) -> CellSet {
    let (row, column, side) = (cell.row(), cell.column(), rules.side());
    let is_on_either = row == column || row + column == side - 1;
    let of_house = |house: House| match (flaw, house.kind()) {
        (Some(Flaw::Missing(it)), kind) if it == kind => CellSet::EMPTY,
        (Some(Flaw::Untied(Tie::House(it))), _) if it == house => CellSet::EMPTY,
        (Some(Flaw::UsualBoxes), HouseKind::Box) => CellSet::EMPTY,
        (Some(Flaw::OffByOne(tested, read, wraps)), HouseKind::Diagonal) if house.number() == 1 => {
            let is_read = |sum| sum == read || wraps && sum % side == read % side;
            rules.size().cells_where(|it| row + column == tested && is_read(it.row() + it.column()))
        }
        (Some(Flaw::BothDiagonals { for_every_cell }), HouseKind::Diagonal)
            if for_every_cell || is_on_either =>
        {
            rules.cells_in(house)
        }
        _ if rules.cells_in(house).contains(cell) => rules.cells_in(house),
        _ => CellSet::EMPTY,
    };
    let is_further = |house: &House| match house.kind() {
        HouseKind::Row | HouseKind::Column => false,
        HouseKind::Box => !rules.set().regions.is_empty(),
        HouseKind::Diagonal | HouseKind::Extra => true,
    };
    let others = rules.peers_outside_houses(cell).iter();
    let others = others.filter(|&peer| flaw != rules.tie(cell, peer).map(Flaw::Untied));
    rules.houses().filter(is_further).flat_map(of_house).chain(others).collect()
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

/// The cells that a test with this flaw compares `cell` with, in its lines and its usual box.
fn cells_read(flaw: Option<Flaw>, cell: Cell, rules: &Rules) -> impl Iterator<Item = Cell> {
    let (row, column, size) = (cell.row(), cell.column(), rules.size());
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
        Some(Flaw::UsualBoxes) => (height, width),
        _ if !rules.set().regions.is_empty() => (0, 0),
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
