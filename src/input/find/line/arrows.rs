//! A killer as the Players' Forum writes it, with a character for each cell: an arrow to another
//! cell of its cage, or else the cage's sum.

use super::codes::{damaged, expect};
use super::solo::joined;
use crate::grid::{Cell, Grid, Puzzle, Size};
use crate::input::error::Entry;
use crate::input::rules::{Clue, Rule, Stated};
use crate::input::text::Span;

/// The arrows as they lie around their cell.
const ARROWS: &str = "`^'< >,v.";
/// Each sum from 0, which stands for none, to 45.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Finds such a word, and reads it.
pub(super) fn read(line: &Span) -> Option<(Span, Entry)> {
    let is_code = |word: &Span| {
        let symbols = word.count(|c| ARROWS.contains(c) || SUMS.contains(c));
        // A dot or a comma is an arrow too, but is no sign of one.
        (60..100).contains(&word.len())
            && symbols + 3 > word.len()
            && word.has(|c| c.is_ascii_alphabetic() && SUMS.contains(c))
            && word.has(|c| "<>^".contains(c))
            && word.count(|c| "<>^v`'".contains(c)) > 12
    };
    let code = line.words(|c| c.is_whitespace() || "\";|".contains(c)).find(is_code)?;
    // It may be in quotes, or have a comma and further fields after it.
    let code = match *code {
        ['`' | '\'', ..] => code.slice(1..code.len() - 1),
        _ if code.get(81) == Some(&',') => code.slice(..81),
        _ => code,
    };
    Some((code.clone(), read_cages(&code)))
}

fn read_cages(code: &Span) -> Entry {
    expect(code, code.len(), 81, "characters")?;
    let symbol = |cell: Cell| code.slice(cell.row() * 9 + cell.column()..).slice(..1);
    let sum = |cell| SUMS.find(symbol(cell)[0]);
    let mut pairs = Vec::new();
    for cell in Size::Nine.cells().iter().filter(|&cell| sum(cell).is_none()) {
        let step = |from: usize, by: usize| (from + by).checked_sub(1).filter(|&to| to < 9);
        let target =
            |way| Some(Cell::new(step(cell.row(), way / 3)?, step(cell.column(), way % 3)?));
        let astray = || damaged(&symbol(cell), "this is no sum, and no arrow to a cell");
        pairs.push([cell, ARROWS.find(symbol(cell)[0]).and_then(target).ok_or_else(astray)?]);
    }
    let mut stated = Stated::default();
    for cells in joined(Size::Nine, pairs.into_iter()) {
        let circle = || {
            damaged(
                &symbol(cells.first().expect("a group has cells")),
                "these arrows lead to no sum",
            )
        };
        let (head, sum) =
            cells.iter().find_map(|it| Some((it, sum(it)? as u32))).ok_or_else(circle)?;
        if sum > 0 || cells.len() > 1 {
            let sum = Some(sum).filter(|&sum| sum > 0);
            stated.add_clue(Clue::listed(Rule::Killer, cells, sum, &symbol(head)));
        }
    }
    stated.apply(Ok(Puzzle::new(Grid::empty(Size::Nine))))
}
