//! Puzzles on one line, with whatever stands beside them.

pub(super) mod coded;
pub(super) mod collection;
pub(super) mod columns;
mod spread;

use super::error::counted;
use super::found::Found;
use super::heading::{Heading, Role};
use super::text::span::Span;
use super::text::symbol::{
    characters, is_blank, is_cell, is_digit, is_gap, is_letter, is_one_cell, number, words,
};
use super::{Error, ErrorKind, cells};
use crate::grid::{Cell, Digit, Grid, Puzzle, Size};

/// A word this long, made of cells, is a puzzle or a damaged one. It cannot be a row or prose.
const LONG: usize = 24;
/// Far longer than the longest puzzle, which is the 4,351 characters of 16×16 pencil marks.
pub(super) const LONGEST: usize = 65_536;

/// The fast path: a sound 9×9 puzzle of digits and dots, with nothing beside it.
pub(super) fn read_plain(line: &[u8]) -> Option<Puzzle> {
    let line: &[u8; 81] = line.try_into().ok()?;
    let mut grid = Grid::empty(Size::Nine);
    let (mut rows, mut columns, mut boxes) = ([0_u16; 9], [0_u16; 9], [0_u16; 9]);
    let (mut zeros, mut dots) = (false, false);
    for (index, &byte) in line.iter().enumerate() {
        (zeros, dots) = (zeros | (byte == b'0'), dots | (byte == b'.'));
        if byte == b'.' || byte == b'0' {
            continue;
        }
        let digit =
            matches!(byte, b'1'..=b'9').then(|| Digit::from_index(usize::from(byte - b'1')))?;
        let (row, column, bit) = (index / 9, index % 9, 1 << digit.index());
        for seen in [&mut rows[row], &mut columns[column], &mut boxes[row / 3 * 3 + column / 3]] {
            if *seen & bit != 0 {
                return None;
            }
            *seen |= bit;
        }
        grid.set(Cell::new(row, column), Some(digit));
    }
    (!(zeros && dots)).then(|| Puzzle::new(grid))
}

/// The puzzles and faults of a line. None means that it is something else, such as a row or prose.
pub(super) fn read(line: &Span) -> Vec<Found> {
    if line.len() > LONGEST {
        let message = format!(
            "this is longer than the limit of {LONGEST} characters for a puzzle and its notes"
        );
        return vec![
            Error::new(ErrorKind::TooLarge, message)
                .at(line)
                .suggest("put each puzzle on a line of its own")
                .into(),
        ];
    }
    if let Some(result) = coded::read_hodoku(line) {
        return vec![result.into()];
    }
    let links = coded::read_links(line);
    if !links.is_empty() {
        return links.into_iter().map(Found::from).collect();
    }
    let long: Vec<Span> =
        line.words(is_word_end).map(without_punctuation).filter(is_puzzle_word).collect();
    let has_whole_puzzle = long.iter().any(|word| word.len() >= 36 && size_of(word).is_some());
    if !has_whole_puzzle && let Some(found) = spread::read(line) {
        return vec![found];
    }
    read_words(line, &long)
}

fn is_word_end(c: char) -> bool {
    is_gap(c) || matches!(c, '=' | '#' | '<' | '>')
}

/// Whether a word is a puzzle, or was one before it was damaged.
pub(super) fn is_puzzle_word(word: &Span) -> bool {
    let mostly = |test: &dyn Fn(char) -> bool| word.count(test) * 10 >= word.len() * 9;
    let is_rule = || !word.has(|c| c.is_alphanumeric()) && word.has(|c| c != '.');
    let is_symbol = |c| is_cell(c) || matches!(c, '+' | '…' | 'O' | 'o');
    let is_capital = |c| is_letter(c) && (c.is_uppercase() || word.len() > 128);
    match word.len() {
        _ if is_rounded(word) => true,
        16 => word.has(is_digit) && !word.has(|c| !is_blank(c) && !matches!(c, '1'..='4')),
        length if length < LONG => false,
        _ if is_rule() || number(word).is_some() => false,
        _ if !word.has(char::is_alphanumeric) => size_of(word).is_some() || word.len() > 64,
        LONG..=64 => mostly(&is_symbol),
        81 if word.count(is_digit) >= 17 && word.count(char::is_alphabetic) < 17 => true,
        _ => mostly(&|c| is_symbol(c) || is_capital(c)) || word.begins("S9B"),
    }
}

/// Whether a spreadsheet has made a number of a puzzle: `5.3007E+80`.
fn is_rounded(word: &Span) -> bool {
    let exponent = || word.slice(word.find("e+")? + 2..).plain().parse::<u8>().ok();
    word.len() < 32
        && word.first().is_some_and(char::is_ascii_digit)
        && exponent().is_some_and(|power| power > 9)
}

fn size_of(word: &Span) -> Option<Size> {
    Size::from_cell_count(word.len() - word.count(|c| c == '+'))
}

/// Reads the puzzles that are each one word. Shorter words are ids, and full grids are solutions.
fn read_words(line: &Span, long: &[Span]) -> Vec<Found> {
    let longest = long.iter().map(|word| word.len()).max().unwrap_or(0);
    let is_wanted = |word: &&Span| word.len() * 2 > longest.min(128) || is_rounded(word);
    let wanted: Vec<&Span> = long.iter().filter(is_wanted).collect();
    let (Some(first), Some(last)) = (wanted.first(), wanted.last()) else { return Vec::new() };
    // Alone, 16 cells may as well be a row of a 16×16 grid. The lines around them will tell.
    if first.len() == 16 && !is_rounded(first) && words(line).count() == 1 {
        return Vec::new();
    }

    let total: usize = long.iter().map(|word| word.len()).sum();
    if long.len() == 2 && total == 81 {
        let error =
            Error::malformed("the 81 cells are split in two here").at(&long[0].between(&long[1]));
        return vec![error.suggest("if they are one puzzle, close the gap").into()];
    }

    let mut found: Vec<Found> = wanted.iter().map(|word| read_word(word).into()).collect();
    if is_rounded(first) {
        found.truncate(1);
    } else if found.iter().all(Found::is_solved) {
        found.dedup_by(|a, b| a.result == b.result);
    } else {
        // A solution has no blanks, which tells it even when it is wrong or damaged.
        let has_blanks = wanted.iter().any(|word| word.has(is_blank));
        let mut is_solution = wanted.iter().enumerate().map(|(index, word)| {
            index > 0 && (has_blanks && !word.has(is_blank) || is_rounded(word))
        });
        found.retain(|found| is_solution.next() == Some(false) && !found.is_solved());
    }
    let before = Heading::beside(&line.before(first));
    let after = Heading { role: Role::Unstated, ..Heading::beside(&line.after(last)) };
    found.into_iter().map(|found| found.under(&before).under(&after)).collect()
}

fn read_word(word: &Span) -> Result<Puzzle, Error> {
    if is_rounded(word) {
        return Err(Error::malformed(format!(
            "a spreadsheet has turned the puzzle into the number {}, and its digits are lost",
            word.written()
        ))
        .at(word)
        .suggest("go back to the original file, and import this column as text"));
    }
    if let Some(puzzle) = read_plain(word.plain().as_bytes()) {
        return Ok(puzzle);
    }
    if let Some(result) = coded::read_word(word) {
        return result;
    }
    read_cells(characters(word).collect(), word)
}

/// A word without a sentence's full stop or Markdown's stars, where its blanks are something else.
pub(super) fn without_punctuation(word: Span) -> Span {
    ['.', '*'].into_iter().fold(word, |word, sign| {
        let inner = word.trim_end_by(|c| c == sign);
        let inner = if sign == '*' { inner.trim_start_by(|c| c == sign) } else { inner };
        let is_punctuation = word.len() - inner.len() == if sign == '*' { 4 } else { 1 }
            && !inner.contains(&sign)
            && inner.count(is_blank) > inner.len() / 4;
        if is_punctuation { inner } else { word }
    })
}

/// Reads a whole puzzle's cells, given in reading order.
pub(super) fn read_cells(cells: Vec<Span>, whole: &Span) -> Result<Puzzle, Error> {
    refuse_ellipsis(&cells)?;
    match Size::from_cell_count(cells.len()).filter(|&size| could_be(size, &cells)) {
        Some(size) => cells::read(size, cells),
        None => Err(miscount(&cells, whole)),
    }
}

/// A line with several large digits is a 9×9 puzzle cut short, even if 16 or 36 cells are left.
fn could_be(size: Size, cells: &[Span]) -> bool {
    let is_too_large =
        |cell: &&Span| number(cell).is_some_and(|n| n < 10 && usize::from(n) > size.side());
    cells.iter().filter(is_too_large).count() < 2
}

pub(super) fn refuse_ellipsis(cells: &[Span]) -> Result<(), Error> {
    cells.iter().find(|cell| cell.contains(&'…')).map_or(Ok(()), |cell| {
        Err(Error::malformed(
            "this is an ellipsis (…, U+2026), which autocorrect makes of three dots",
        )
        .at(cell)
        .suggest("replace each … with three dots, one for each blank"))
    })
}

fn miscount(cells: &[Span], whole: &Span) -> Error {
    let count = cells.len();
    let has = |test: fn(char) -> bool| cells.iter().any(|cell| cell.has(test));
    let goes_beyond_nine = has(is_letter) || cells.iter().any(|cell| number(cell) > Some(9));
    let is_possible =
        |&size: &Size| could_be(size, cells) && (size <= Size::Nine || goes_beyond_nine);

    let is_near = |size: &Size| size.cell_count().abs_diff(count) * 5 <= size.cell_count();
    let size = Size::ALL.iter().copied().filter(is_possible).find(is_near).unwrap_or(Size::Nine);
    let needed = size.cell_count();
    let message =
        format!("this has {}, but a {size} puzzle needs {needed}", counted(count, "cell"));
    let stranger = cells.iter().find(|cell| cell.len() == 1 && !is_one_cell(cell));
    let (place, advice) = match stranger {
        Some(cell) => (cell, "this character is neither a digit nor a blank"),
        None if count > needed => (
            &cells[needed],
            "remove the extra cells; a comment or a rating needs a space before it",
        ),
        None if !has(is_blank) => (whole, "the blanks may have been lost: write . for each"),
        None if whole.written().contains(['–', '—']) => {
            (whole, "autocorrect may have joined hyphens into dashes: write . for blanks")
        }
        None if !has(|c| is_blank(c) && c != '0') && !whole.begins("0") => (
            whole,
            "look for a missing cell; if it was stored as a number, it lost its leading zeros",
        ),
        None => (whole, "look for a missing cell: it is most often in a run of blanks"),
    };
    Error::malformed(message).at(place).suggest(advice)
}
