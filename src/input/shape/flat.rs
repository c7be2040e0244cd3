//! Cells that come in one run, so that only their number tells the size.

use super::cells::{self, Said};
use crate::grid::{Cell, Digit, Grid, Puzzle, Size};
use crate::input::error::{Entry, Error, counted, fault};
use crate::input::text::{
    Span, characters, is_blank, is_blank_sign, is_letter, is_one_cell, number,
};

/// The help for a grid of a size that is not read.
pub(crate) const SIZES: &str = "a puzzle is 4×4, 6×6, 9×9, 12×12 or 16×16, with . for each blank";

/// The fast path: a sound 9×9 puzzle of digits and either dots or zeros.
pub(crate) fn read_plain(text: &str) -> Option<Puzzle> {
    let line: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let blank = if line.contains(&b'.') { b'.' } else { b'0' };
    let mut grid = Grid::empty(Size::Nine);
    let (mut rows, mut columns, mut boxes) = ([0_u16; 9], [0_u16; 9], [0_u16; 9]);
    for (index, &byte) in line.iter().enumerate().filter(|&(_, &byte)| byte != blank) {
        let digit = Digit::new(byte.wrapping_sub(b'0')).filter(|digit| digit.get() <= 9)?;
        let (row, column, bit) = (index / 9, index % 9, 1 << digit.index());
        for seen in [&mut rows[row], &mut columns[column], &mut boxes[row / 3 * 3 + column / 3]] {
            if *seen & bit != 0 {
                return None;
            }
            *seen |= bit;
        }
        grid.set(Cell::new(row, column), Some(digit));
    }
    Some(Puzzle::new(grid))
}

/// Reads a word that has a character for each cell.
pub(crate) fn read_word(word: &Span, said: Said) -> Entry {
    read_plain(&word.plain()).map_or_else(|| read(characters(word).collect(), word, said), Ok)
}

/// Reads a whole puzzle's cells, given in reading order.
pub(crate) fn read(cells: Vec<Span>, whole: &Span, said: Said) -> Entry {
    refuse_ellipsis(&cells)?;
    match Size::from_cell_count(cells.len()).filter(|&size| could_be(size, &cells)) {
        Some(size) => cells::read(size, cells, said),
        None => Err(miscount(&cells, whole)),
    }
}

/// A line with several large digits is a 9×9 puzzle cut short, even if 16 or 36 cells are left.
fn could_be(size: Size, cells: &[Span]) -> bool {
    let too_large = size.side() as u8 + 1..10;
    cells.iter().filter_map(number).filter(|digit| too_large.contains(digit)).count() < 2
}

pub(super) fn refuse_ellipsis(cells: &[Span]) -> Result<(), Error> {
    let Some(cell) = cells.iter().find(|cell| cell.contains(&'…')) else { return Ok(()) };
    let message = "this is an ellipsis (…, U+2026), which autocorrect makes of three dots";
    Err(fault(cell, message, "replace each … with three dots, one for each blank"))
}

fn miscount(cells: &[Span], whole: &Span) -> Error {
    let (count, side) = (cells.len(), cells.len().isqrt());
    if side > 16 && side * side == count {
        let message = format!("this has {count} cells, and a {side}×{side} puzzle is too large");
        return fault(whole, message, SIZES);
    }
    let has = |test: fn(char) -> bool| cells.iter().any(|cell| cell.has(test));
    let goes_beyond_nine = has(is_letter) || cells.iter().any(|cell| number(cell) > Some(9));
    let is_likely = |&size: &Size| {
        let is_near = size.cell_count().abs_diff(count) * 5 <= size.cell_count();
        is_near && could_be(size, cells) && (size <= Size::Nine || goes_beyond_nine)
    };
    let size = Size::ALL.iter().copied().find(is_likely).unwrap_or(Size::Nine);
    let (found, needed) = (counted(count, "cell"), size.cell_count());
    let stranger = cells.iter().find(|cell| cell.len() == 1 && !is_one_cell(cell));
    let help = if stranger.is_some() {
        "this character is neither a digit nor a blank"
    } else if count > needed {
        "remove the extra cells; a comment or a rating needs a space before it"
    } else if !has(is_blank) {
        "the blanks may have been lost: write . for each"
    } else if whole.written().contains(['–', '—']) {
        "autocorrect may have joined hyphens into dashes: write . for blanks"
    } else if !has(is_blank_sign) && !whole.begins("0") {
        "look for a missing cell; if it was stored as a number, it lost its leading zeros"
    } else {
        "look for a missing cell: it is most often in a run of blanks"
    };
    let place = stranger.or(cells.get(needed)).unwrap_or(whole);
    fault(place, format!("this has {found}, but a {size} puzzle needs {needed}"), help)
}
