//! Cells that each come with their row and their column.

use std::collections::HashSet;

use super::cells::{self, Said};
use crate::grid::{Cell, Size};
use crate::input::error::{Entry, doubt, fault};
use crate::input::text::{Span, is_blank, is_cells, is_null, label_value, number};
use crate::solve::{Solutions, solutions};

/// The names of a row, a column and a digit, in a header or as keys.
pub(crate) const NAMES: [&str; 3] =
    ["row r y rowindex", "column col c x colindex columnindex", "value digit number val num v"];

/// A cell's row, its column and what it holds, unless a header gives another order.
pub(crate) type Triple = [Span; 3];

/// Reads the triples, if they are a puzzle's. A `header` may name their parts.
pub(crate) fn read(triples: &[Triple], header: Option<&str>) -> Option<Entry> {
    if let Some(order) = header.and_then(order_in) {
        return read_in_order(triples, order);
    }
    // In another order they may still make a grid, so only solving shows the mistake.
    let is_sound = |entry: &Option<Entry>| matches!(entry, Some(Ok(it)) if matches!(solutions(&it.board()), Solutions::One(_)));
    let entry = read_in_order(triples, [0, 1, 2]);
    if is_sound(&entry) || !is_sound(&read_in_order(triples, [1, 2, 0])) {
        return entry;
    }
    let message = "these make a puzzle with one solution only if the digit comes first";
    let help = "write each as row, column, digit, or put `digit, row, column` above plain lines";
    Some(Err(doubt(&triples[0][0].through(&triples[0][2]), message, help)))
}

fn read_in_order(triples: &[Triple], [row, column, digit]: [usize; 3]) -> Option<Entry> {
    let index = |span: &Span| label_value(span).filter(|&index| index <= 16);
    let mut listed = Vec::new();
    for triple in triples {
        let cell = Some(&triple[digit]).filter(|cell| is_cells(cell))?;
        listed.push(((index(&triple[row])?, index(&triple[column])?), cell));
    }
    // `0 0 0` may end the list.
    let has_every_cell = Size::from_cell_count(listed.len()).is_some();
    listed.pop_if(|(place, cell)| *place == (0, 0) && cell.is("0") && !has_every_cell);
    let places: HashSet<_> = listed.iter().map(|&(place, _)| place).collect();
    let first = usize::from(places.iter().all(|&(row, column)| row > 0 && column > 0));
    let last = places.iter().map(|&(row, column)| row.max(column)).max()?;
    let highest = listed.iter().filter_map(|(_, cell)| number(cell)).filter(|&it| it <= 16).max();
    let is_full = places.len() == (last + 1 - first).pow(2);
    let side = (last + 1 - first).max(highest.filter(|_| !is_full).unwrap_or(0).into());
    let size = Size::ALL.iter().copied().find(|size| size.side() >= side)?;
    // Fewer are no puzzle, and many in one place are some other table.
    if places.len() * 5 < size.cell_count() || places.len() * 8 < listed.len() * 7 {
        return None;
    }
    let start = &triples[0][0];
    if first == 1 && last < size.side() && number(start).is_some() {
        let message = "these rows and columns could be counted from 0 or from 1";
        return Some(Err(doubt(start, message, "list a blank corner too, with the digit 0")));
    }
    // A list that takes the trouble to name its blanks is meant to have every cell.
    let is_empty = |cell: &Span| is_null(cell) || !cell.has(|c| !is_blank(c));
    let blanks = listed.iter().filter(|(_, cell)| is_empty(cell)).count();
    let is_listed = |cell: &Cell| places.contains(&(cell.row() + first, cell.column() + first));
    if blanks * 4 > size.cell_count()
        && let Some(cell) = size.cells().iter().find(|it| !is_listed(it))
    {
        let message = format!("{cell} is missing from this list, which has blank cells too");
        return Some(Err(fault(start, message, "list every cell, or only the givens")));
    }
    let mut spans = vec![start.slice(..0); size.cell_count()];
    for ((row, column), cell) in listed.into_iter().filter(|(_, cell)| !cell.is("0")) {
        let (row, column) = (row - first, column - first);
        let other = std::mem::replace(&mut spans[row * size.side() + column], cell.clone());
        if !other.is_empty() && *other != **cell {
            let message = format!("{} is listed twice", Cell::new(row, column));
            return Some(Err(fault(cell, message, "list each cell once")));
        }
    }
    Some(cells::read(size, spans, Said::default()))
}

/// Where the row, the column and the digit stand, if a header names all three.
fn order_in(header: &str) -> Option<[usize; 3]> {
    let words: Vec<Span> = Span::line(0, header).words(|c| !c.is_alphabetic()).collect();
    let [row, column, digit] = NAMES.map(|names| words.iter().position(|word| word.is_any(names)));
    (words.len() == 3).then_some([row?, column?, digit?])
}

/// The row and the column that a name such as `A1`, `r1c2` or `(0, 7)` gives.
pub(crate) fn place_in(name: &Span) -> Option<[Span; 2]> {
    match Vec::from_iter(name.words(|c| !c.is_ascii_digit()).take(3))[..] {
        [ref row, ref column] => Some([row.clone(), column.clone()]),
        [ref column] if column.len() + 1 == name.len() && name[0].is_ascii_alphabetic() => {
            Some([name.slice(..1), column.clone()])
        }
        _ => None,
    }
}
