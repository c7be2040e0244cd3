//! Puzzles on one line, with whatever stands beside them.

use super::error::counted;
use super::found::Found;
use super::heading::{Heading, Role};
use super::span::Span;
use super::symbol::{
    characters, is_blank, is_cell, is_cells, is_digit, is_gap, is_letter, is_one_cell, number,
    words,
};
use super::{Error, cells, coded, row};
use crate::grid::{Cell, Digit, Grid, Puzzle, Size};

/// A word this long, made of cells, is a puzzle or a damaged one. It cannot be a row or prose.
const LONG: usize = 24;
/// More separate cells than any row has, even with labels and margins.
const MANY: usize = 30;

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
    if let Some(result) = coded::read_hodoku(line) {
        return vec![result.into()];
    }
    let links = coded::read_links(line);
    if !links.is_empty() {
        return links.into_iter().map(Found::from).collect();
    }
    let long: Vec<Span> = line.words(is_word_end).filter(is_puzzle_word).collect();
    let has_whole_puzzle = long.iter().any(|word| word.len() >= 36 && size_of(word).is_some());
    if !has_whole_puzzle && let Some(found) = read_spread(line) {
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
        ..LONG => false,
        _ if is_rule() || number(word).is_some() => false,
        _ if !word.has(char::is_alphanumeric) => size_of(word).is_some() || word.len() > 64,
        ..=64 => mostly(&is_symbol),
        81 if word.count(is_digit) >= 17 && word.count(char::is_alphabetic) < 17 => true,
        _ => mostly(&|c| is_symbol(c) || is_capital(c)) || word.begins("S9B"),
    }
}

/// Whether a spreadsheet has made a number of a puzzle: `5.3007E+80`.
fn is_rounded(word: &Span) -> bool {
    let exponent = || word.slice(word.find("e+")? + 2..).plain().parse::<u8>().ok();
    word.len() < 32 && word[0].is_ascii_digit() && exponent().is_some_and(|power| power > 9)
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
    if let Some(result) = coded::read_word(word) {
        return result;
    }
    // Where the blanks are not dots, a final dot ends the sentence.
    let ends_sentence = word.last() == Some(&'.')
        && word.count(|c| c == '.') == 1
        && word.count(is_blank) > word.len() / 4;
    let word = word.slice(..word.len() - usize::from(ends_sentence));
    read_cells(characters(&word).collect(), &word)
}

/// Reads a whole puzzle's cells, given in reading order.
pub(super) fn read_cells(cells: Vec<Span>, whole: &Span) -> Result<Puzzle, Error> {
    refuse_ellipsis(&cells)?;
    match Size::from_cell_count(cells.len()) {
        Some(size) => cells::read(size, cells),
        None => Err(miscount(&cells, whole)),
    }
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
    let is_possible = |size: &Size| match size {
        Size::Four => !has(|c| matches!(c, '5'..='9')),
        Size::Six => !has(|c| matches!(c, '7'..='9')),
        _ => true,
    };
    let sizes = Size::ALL.iter().copied().filter(is_possible);
    let size = sizes.min_by_key(|size| size.cell_count().abs_diff(count)).unwrap_or(Size::Nine);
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

/// Reads a puzzle whose cells or rows are separated: `5,3,0,…` or `53..7..../6..195.../…`.
fn read_spread(line: &Span) -> Option<Found> {
    let line = row::without_comment(line);
    let label_end = line.iter().position(|c| matches!(c, ':' | '='));
    let label_end = label_end.filter(|&end| line.slice(..end).has(char::is_alphabetic));
    let body = line.slice(label_end.map_or(0, |end| end + 1)..).trim_by(|c| c == ' ');
    let groups: Vec<Span> = words(&body).collect();
    let is_rule = !body.has(|c| c.is_alphanumeric()) && body.has(|c| "-=+_*".contains(c));
    if is_rule || groups.iter().filter(|group| !is_cells(group)).count() * 10 > groups.len() {
        return None;
    }
    let result = match separate_cells(&body, &groups) {
        Some(cells) => read_cells(cells, &body),
        None => read_groups(&body, &groups)?,
    };
    Some(Found::from(result).under(&Heading::beside(&line.before(&body))))
}

/// The cells of a line that has far more fields, or words, than a row would.
fn separate_cells(body: &Span, groups: &[Span]) -> Option<Vec<Span>> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&d| body.count(|c| c == d) >= MANY);
    if let Some(delimiter) = delimiter {
        let fields = body.fields(|c| c == delimiter);
        let is_whole = |count| Size::from_cell_count(count).is_some();
        // Without empty fields, a delimiter at the end is only punctuation.
        let has_empty_fields = fields.len() > groups.len() + 1 || is_whole(fields.len());
        if has_empty_fields && (is_whole(fields.len()) || groups.len() > 17) {
            return Some(fields.iter().map(Span::unwrapped).collect());
        }
    }
    (groups.len() >= MANY && groups.iter().any(|group| group.len() == 1 || !group.has(is_blank)))
        .then(|| groups.to_vec())
}

/// Reads groups of cells. They must be of one length, so that a short row cannot hide a long one.
fn read_groups(body: &Span, groups: &[Span]) -> Option<Result<Puzzle, Error>> {
    let cells: Vec<Span> = groups.iter().flat_map(characters).collect();
    let blanks = body.count(is_blank);
    // A row of pencil marks has as many characters, but no blanks, and its digits ascend.
    let is_solution =
        groups.len() == 9 && groups.iter().all(|g| g.len() == 9) && !groups[1].is_sorted();
    let is_whole = cells.len() >= 60 || cells.len() == 36 && groups.len() % 6 == 0;
    if groups.len() < 3 || !is_whole || groups.iter().all(is_one_cell) {
        return None;
    }
    if blanks * 8 < cells.len() && !is_solution
        || groups.iter().all(|group| group.len() == 16) && groups.len() != 16
    {
        return None;
    }
    let length = |group: &Span| characters(group).count();
    let usual = row::commonest(groups.iter().map(length));
    Some(match groups.iter().position(|group| length(group) != usual) {
        Some(odd) => Err(Error::malformed(format!(
            "group {} has {}, but the others have {usual}",
            odd + 1,
            counted(length(&groups[odd]), "cell")
        ))
        .at(&groups[odd])
        .suggest("give every group the same number of cells, with . for each blank")),
        None => read_cells(cells, body),
    })
}
