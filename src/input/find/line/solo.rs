//! The game ids of Simon Tatham's Solo: `3x3:f1_2_8c5…`.
//!
//! Before the colon are the size, and `x`, `j` or `k` for diagonals, a jigsaw or a killer. After
//! it, with commas between them, are the givens, a jigsaw's walls, and a killer's walls and sums.

use super::codes::{damaged, expect};
use crate::grid::{Cell, CellSet, Size};
use crate::input::error::{Entry, Error, fault};
use crate::input::rules::{Clue, Rule, Stated, read_sum};
use crate::input::shape::cells::{self, Said};
use crate::input::shape::flat::SIZES;
use crate::input::text::Span;

/// Finds an id, and reads it.
pub(super) fn read(line: &Span) -> Option<(Span, Entry)> {
    line.has(|c| c == ':' || c == '#').then_some(())?;
    // In the address of the web version, the id follows a `#`, and may be escaped.
    line.words(|c| !c.is_ascii_alphanumeric() && !":_.,#".contains(c)).find_map(|word| {
        let colon = word.find(":").or_else(|| word.iter().rposition(|&c| c == '#'))?;
        let parameters = word.slice(..colon).fields(|c| ",#".contains(c)).last()?;
        let (shape, rules) = shape(&parameters)?;
        let is_jigsaw = rules.contains(&'j');
        let count = 1 + usize::from(is_jigsaw) + 2 * usize::from(rules.contains(&'k'));
        let code = word.slice(colon + 1..).trim_end_by(|c| c == '.');
        let parts = Vec::from_iter(code.fields(|c| c == ',' || c == '#').take(count));
        let (id, side) = (parameters.through(parts.last()?), shape.0 * shape.1);
        if word[colon] == '#' {
            let message = "this is a random seed, which only Solo itself can make a puzzle of";
            let error = fault(&id, message, "in Solo, choose Game, Specific, and copy that id");
            let is_seed = code.len() >= 4 && !code.has(|c| !c.is_ascii_digit());
            return is_seed.then_some((id, Err(error)));
        }
        let givens = &parts[0];
        let is_run = |c: char| c.is_ascii_lowercase() && (c != 'x' || givens.len() != side * side);
        let is_code = (givens.len() >= 4 || count > 1)
            && (givens.has(is_run) || givens.count(|c| c == '_') + 1 == side * side)
            && !givens.has(|c| c == '.' || c.is_uppercase());
        let read = || {
            expect(&id, parts.len(), count, "parts")
                .and_then(|()| read_parts(shape, &rules, &parts))
        };
        is_code.then(|| (id.clone(), read()))
    })
}

/// How many rows and columns a box has, and the letters that follow. A jigsaw is written `9j`.
fn shape(parameters: &Span) -> Option<((usize, usize), Span)> {
    let rest = parameters.trim_start_by(|c| c.is_ascii_digit());
    let first = parameters.before(&rest).plain().parse().ok()?;
    match (first, &*rest) {
        (2..=6, ['x', second @ '2'..='6', ..]) => {
            Some(((first, *second as usize - '0' as usize), rest.slice(2..)))
        }
        (2..=31, ['j', ..]) => Some(((1, first), rest)),
        _ => None,
    }
}

fn read_parts((height, width): (usize, usize), rules: &Span, parts: &[Span]) -> Entry {
    let (side, mut stated) = (height * width, Stated::default());
    let unknown = || fault(&parts[0], format!("this puzzle is {side}×{side}"), SIZES);
    let size = Size::from_side(side).ok_or_else(unknown)?;
    if rules.contains(&'x') {
        stated.name(Rule::Diagonal, rules);
    }
    if rules.contains(&'j') {
        for cells in enclosed(size, &parts[1])? {
            stated.add_clue(Clue::listed(Rule::Jigsaw, cells, None, &parts[1]));
        }
    } else if (height, width) == (size.box_width(), size.box_height()) && height != width {
        stated.name(Rule::Tall, rules);
    } else if height != size.box_height() {
        let message = format!("this puzzle's boxes are {height} rows by {width} columns");
        return Err(fault(&parts[0], message, "type it in, with its boxes as `regions:`"));
    }
    if let [.., _, walls, sums] = parts {
        let sums = Vec::from_iter(size.cells().iter().zip(runs(size, sums)?));
        for cells in enclosed(size, walls)? {
            let sum = sums.iter().find(|(cell, sum)| cells.contains(*cell) && !sum.is_empty());
            let sum = sum.map_or(Ok(None), |(_, sum)| read_sum(sum))?;
            stated.add_clue(Clue::listed(Rule::Killer, cells, sum, walls));
        }
    }
    stated.apply(cells::read(size, runs(size, &parts[0])?, Said::default()))
}

/// Each cell's number. A letter is a run of blanks, from `a` for one. `_` only parts two numbers.
fn runs(size: Size, code: &Span) -> Result<Vec<Span>, Error> {
    let (mut spans, mut at) = (Vec::new(), 0);
    for run in code.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            '0'..='9' => spans.push(code.slice(at..at + run.len())),
            last => spans.extend(('a'..=last).map(|_| code.slice(at..at))),
        }
        at += run.len();
    }
    expect(code, spans.len(), size.cell_count(), "cells").map(|()| spans)
}

/// The groups that walls enclose. The code goes along the rows and then down the columns, and each
/// character is so many open sides, from `_` for none, and then a wall. `z` is 25, and no wall.
fn enclosed(size: Size, code: &Span) -> Result<Vec<CellSet>, Error> {
    let mut is_open = Vec::new();
    for &symbol in code.iter() {
        let count = std::iter::once('_').chain('a'..='z').position(|it| it == symbol);
        let count = count.ok_or_else(|| damaged(code, "its walls must be letters"))?;
        is_open.extend(
            std::iter::repeat_n(true, count.min(25)).chain((symbol != 'z').then_some(false)),
        );
    }
    let side = size.side();
    let steps = || (0..side).flat_map(|line| (1..side).map(move |at| (line, at)));
    let across = steps().map(|(row, at)| [at - 1, at].map(|column| Cell::new(row, column)));
    let down = steps().map(|(column, at)| [at - 1, at].map(|row| Cell::new(row, column)));
    expect(code, is_open.len().saturating_sub(1), 2 * side * (side - 1), "sides of cells")?;
    Ok(joined(size, across.chain(down).zip(is_open).filter(|it| it.1).map(|it| it.0)))
}

/// The groups into which `pairs` join the cells of a grid.
pub(super) fn joined(size: Size, pairs: impl Iterator<Item = [Cell; 2]>) -> Vec<CellSet> {
    let mut groups = Vec::from_iter(size.cells().iter().map(CellSet::from));
    for pair in pairs.map(CellSet::from_iter) {
        let met = groups.extract_if(.., |group| !(*group & pair).is_empty());
        let both = met.fold(CellSet::EMPTY, |both, group| both | group);
        groups.push(both);
    }
    groups
}
