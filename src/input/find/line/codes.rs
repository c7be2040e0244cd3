//! The codes of other programs, which do not have one character for each cell.

use crate::grid::{Cell, Digit, DigitSet, Size};
use crate::input::error::{Entry, Error, fault};
use crate::input::shape::cells::Said;
use crate::input::shape::draft::{Content, Draft};
use crate::input::shape::flat;
use crate::input::text::{Span, characters, is_blank};

/// Reads a word, if it is SudokuWiki's newer code or has nine characters for each cell.
pub(super) fn read_word(word: &Span) -> Option<Entry> {
    if word.begins("S9B") {
        Some(pairs(&word.slice(3..), 36, s9b_cell).and_then(Draft::finish))
    } else {
        (word.len().abs_diff(729) < 50).then(|| read_729(word))
    }
}

pub(super) fn damaged(part: &Span, cause: &str) -> Error {
    fault(part, format!("this code is damaged: {cause}"), "copy all of it again")
}

pub(super) fn expect(code: &Span, count: usize, needed: usize, things: &str) -> Result<(), Error> {
    let error = || damaged(code, &format!("it has {count} {things}, but {needed} are needed"));
    if count == needed { Ok(()) } else { Err(error()) }
}

/// Each cell has a digit where it is a candidate, and a blank where it is not.
fn read_729(word: &Span) -> Entry {
    expect(word, word.len(), 729, "characters")?;
    let is_sound = |at: usize| is_blank(word[at]) || word[at] == Digit::from_index(at % 9).symbol();
    if let Some(at) = (0..729).find(|&at| !is_sound(at)) {
        let (cell, digit) = (Cell::new(at / 81, at / 9 % 9), at % 9 + 1);
        let cause = format!("this is the place of {cell}'s {digit}, so it must be that or a blank");
        return Err(damaged(&word.slice(at..=at), &cause));
    }
    let cells = (0..81).map(|cell| word.slice(cell * 9..cell * 9 + 9)).map(|cell| {
        (Content::Marks(cell.iter().filter_map(|&c| Digit::from_symbol(c)).collect()), cell)
    });
    Draft::nine(cells.collect()).clear_full_marks().place_lone_marks(Content::Given).finish()
}

/// Sudoku Exchange: character n of `0-9A-Za-x` is the digit n % 10, then n / 10 blanks.
pub(super) fn read_exchange(code: &Span) -> Entry {
    let mut cells = Vec::new();
    for symbol in characters(code) {
        let index = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|c| *symbol == [c]);
        let index = index.ok_or_else(|| damaged(&symbol, "this character has no meaning in it"))?;
        let digit = Digit::new(index as u8 % 10);
        cells.push((digit.map_or(Content::Blank, Content::Given), symbol.clone()));
        cells.resize(cells.len() + index / 10, (Content::Blank, symbol));
    }
    expect(code, cells.len(), 81, "cells")?;
    Draft::nine(cells).finish()
}

/// SudokuWiki: two characters for each cell, a number in some base.
fn pairs(code: &Span, base: u32, content: fn(u16) -> Option<Content>) -> Result<Draft, Error> {
    expect(code, code.len(), 162, "characters")?;
    let cells = (0..81).map(|cell| code.slice(cell * 2..cell * 2 + 2)).map(|pair| {
        let content = u16::from_str_radix(&pair.plain(), base).ok().and_then(content);
        Ok((content.ok_or_else(|| damaged(&pair, "these two characters are not a cell"))?, pair))
    });
    cells.collect::<Result<_, _>>().map(Draft::nine)
}

/// A mask of candidates, in which none means that the cell is not marked.
fn marks(mask: u16) -> Option<Content> {
    let marks = (mask < 1 << 9).then_some(DigitSet::from_bits(mask))?;
    Some(if marks.is_empty() { Content::Blank } else { Content::Marks(marks) })
}

/// SudokuWiki's older code: the mask times 2, plus 1 for a given.
pub(super) fn read_packed(code: &Span) -> Entry {
    let content = |value: u16| match marks(value / 2)? {
        Content::Marks(digits) if value % 2 == 1 => digits.only().map(Content::Given),
        content => Some(content),
    };
    pairs(code, 32, content)?.place_lone_marks(Content::Played).finish()
}

/// 1 to 9 for a given, 10 to 18 for a player's digit, and above that the mask plus 18.
fn s9b_cell(value: u16) -> Option<Content> {
    match value {
        1..=9 => Digit::new(value as u8).map(Content::Given),
        10..=18 => Digit::new(value as u8 - 9).map(Content::Played),
        _ => marks(value.saturating_sub(18)),
    }
}

/// KSudoku: `_` is a blank, and the letters from `b` are the digits. The `moves` are the player's.
pub(crate) fn read_letters(code: &Span, moves: &[(usize, Content)]) -> Entry {
    let size = Size::from_cell_count(code.len()).unwrap_or(Size::Nine);
    expect(code, code.len(), size.cell_count(), "cells")?;
    let cells = characters(code).enumerate().map(|(index, symbol)| {
        let played = moves.iter().rfind(|it| it.0 == index).map_or(Content::Blank, |it| it.1);
        match (('b'..).zip(size.digits()).find(|it| *symbol == [it.0]), played) {
            (Some((_, digit)), _) => Ok((Content::Given(digit), symbol)),
            (_, Content::Played(digit)) if !size.digits().contains(digit) => {
                Err(damaged(&symbol, "a move puts too large a digit here"))
            }
            _ if symbol.is("_") => Ok((played, symbol)),
            _ => Err(damaged(&symbol, "this character has no meaning in it")),
        }
    });
    Draft { size, ..Draft::nine(cells.collect::<Result<_, _>>()?) }.finish()
}

/// OpenSudoku: 81 digits, or a version and then `value|notes|editable|` for each cell. Version 1
/// lists the notes, and later ones write masks. Version 4 adds a second mask, and 5 a colour.
pub(crate) fn read_game(data: &Span) -> Entry {
    let Some((_, code)) = &data.split_once("version:") else {
        return flat::read_word(data, Said::default());
    };
    let fields = Vec::from_iter(code.words(|c| c == '|' || c == ' '));
    let (width, masks) = match fields.first().map_or(&[][..], |version| version) {
        ['1'..='3'] => (3, 1),
        ['4'] => (4, 2),
        ['5'] => (5, 2),
        _ => {
            return Err(fault(code, "only versions 1 to 5 are known", "export the puzzle as text"));
        }
    };
    expect(code, fields.len() - 1, 81 * width, "fields")?;
    let number = |span: &Span| span.plain().parse::<u16>().ok();
    let digit = |span: &Span| Digit::new(number(span).filter(|&value| value <= 9)? as u8);
    let content = |cell: &[Span]| match (&*cell[0], &*cell[width - 1]) {
        (['0'], _) if cell[1].is("-") => Some(Content::Blank),
        (['0'], _) if fields[0].is("1") => cell[1]
            .words(|c| c == ',')
            .map(|it| digit(&it))
            .collect::<Option<_>>()
            .map(Content::Marks),
        (['0'], _) => marks(cell[1..=masks].iter().try_fold(0, |all, it| Some(all | number(it)?))?),
        (_, ['0']) => digit(&cell[0]).map(Content::Given),
        (_, ['1']) => digit(&cell[0]).map(Content::Played),
        _ => None,
    };
    let cells = fields[1..].chunks(width).map(|cell| {
        let span = cell[0].through(&cell[width - 1]);
        Ok((content(cell).ok_or_else(|| damaged(&span, "these fields are not a cell"))?, span))
    });
    Draft::nine(cells.collect::<Result<_, Error>>()?).finish()
}
