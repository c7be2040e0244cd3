//! Reads a dictionary of rows, or one from cells to digits or candidates with its keys in any order.

use super::cells::{self, Shown};
use super::tokens::{Kind, Token, items};
use crate::grid::Size;

/// No puzzle has fewer givens.
const FEWEST_ENTRIES: usize = 17;

/// The cells of the dictionary whose tokens are `inside`. If it `may_lack_cells`, as the
/// assignment of a constraint search does, those are blank.
pub(super) fn read(inside: &[Token], size: Size, may_lack_cells: bool) -> Option<Vec<Shown>> {
    let (side, depth) = (size.side(), inside.first()?.depth);
    let entries = inside.iter().filter(|it| it.kind == Kind::Colon && it.depth == depth).count();
    if entries == side {
        let values = inside.split(|it| it.kind == Kind::Colon && it.depth == depth).skip(1);
        let row = |value| cells::read(items(value, depth).next()?, side, size, |_| Shown::Blank);
        return values.map(row).collect::<Option<Vec<_>>>().map(|rows| rows.concat());
    }
    let is_whole = entries == size.cell_count();
    let is_assignment = may_lack_cells && size == Size::Nine && entries >= FEWEST_ENTRIES;
    if !is_whole && !is_assignment {
        return None;
    }
    let (mut found, mut key, mut items) = (Vec::new(), Vec::new(), items(inside, depth));
    while let Some(item) = items.next() {
        if item[0].kind == Kind::Colon {
            found.push((coordinates(&key, side)?, cells::cell(items.next()?, size)?));
            key.clear();
        } else {
            item.iter().for_each(|token| add_parts(token.text, &mut key));
        }
    }
    let first = usize::from(found.iter().any(|&((row, column), _)| row == side || column == side));
    let mut cells = vec![Shown::Blank; size.cell_count()];
    for ((row, column), shown) in found {
        *cells.get_mut(row.checked_sub(first)? * side + column.checked_sub(first)?)? = shown;
    }
    (is_whole || !cells.contains(&Shown::Candidates)).then_some(cells)
}

enum Part {
    Number(usize),
    /// A row's letter, counted from 0.
    Letter(usize),
}

fn add_parts(word: &str, key: &mut Vec<Part>) {
    let numbers = word.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let letter = word.bytes().next().filter(u8::is_ascii_alphabetic);
    let letter = letter.filter(|_| numbers.clone().count() < 2);
    key.extend(letter.map(|it| Part::Letter(usize::from(it.to_ascii_uppercase() - b'A'))));
    key.extend(numbers.map(Part::Number));
}

/// The row and column of `A1`, `(0, 0)`, `r1c1` or `0`. Pairs may count from 0 or from 1.
fn coordinates(key: &[Part], side: usize) -> Option<(usize, usize)> {
    let (row, column) = match *key {
        [Part::Letter(row), Part::Number(column)] => (row, column.checked_sub(1)?),
        [Part::Number(row), Part::Number(column)] => (row, column),
        [Part::Number(index)] => (index / side, index % side),
        _ => return None,
    };
    (row <= side && column <= side).then_some((row, column))
}
