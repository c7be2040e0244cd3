//! The codes of other programs: HoDoKu lines, 729 characters, and links, which are never fetched.

use crate::grid::{Cell, Digit, DigitSet, Marks, Puzzle, Size};
use crate::input::draft::{Content, Draft};
use crate::input::text::span::Span;
use crate::input::text::symbol::{characters, is_blank, is_digit};
use crate::input::{Error, line};

type Read = Result<Puzzle, Error>;

/// Reads `:code:digits:grid:deleted:…`, where `deleted` lists candidates as digit, row, column.
pub(crate) fn read_hodoku(line: &Span) -> Option<Read> {
    let starts_code = |at: &usize| {
        matches!(line[*at..], [':', '0'..='9', '0'..='9', '0'..='9', '0'..='9', ':' | '-', ..])
    };
    let code =
        line.slice((0..line.len()).find(starts_code)?..).words(|c| "\t,;\"".contains(c)).next()?;
    let fields = code.fields(|c| c == ':');
    let [_, _, _, grid, rest @ ..] = &fields[..] else { return None };
    (grid.len() > 40).then(|| {
        let puzzle = line::read_cells(characters(grid).collect(), grid)?;
        let deleted = rest.first().into_iter().flat_map(|field| field.words(|c| c == ' '));
        let deleted: Vec<_> = deleted.map(|word| deletion(&word)).collect::<Result<_, _>>()?;
        let marks = Marks::from_fn(puzzle.size(), |cell| {
            let here = deleted.iter().filter(|(at, _)| *at == cell).map(|&(_, digit)| digit);
            puzzle.size().digits() - here.collect()
        });
        Ok(if deleted.is_empty() { puzzle } else { puzzle.with_marks(marks) })
    })
}

fn deletion(word: &Span) -> Result<(Cell, Digit), Error> {
    let index = |c: char| c as usize - '1' as usize;
    match **word {
        [digit, row, column] if !word.has(|c| !is_digit(c)) => {
            Ok((Cell::new(index(row), index(column)), Digit::from_index(index(digit))))
        }
        _ => Err(Error::malformed(format!("{} is not a deleted candidate", word.quoted()))
            .at(word)
            .suggest("write its digit, row and column: 436 is the 4 of r3c6")),
    }
}

/// Reads a word that is a code, and not one character for each cell.
pub(crate) fn read_word(word: &Span) -> Option<Read> {
    if word.begins("S9B") {
        Some(read_pairs(&word.slice(3..), 36, s9b_cell).and_then(Draft::finish))
    } else {
        (word.len().abs_diff(729) < 50).then(|| read_729(word))
    }
}

/// Nine characters for each cell: a digit where it is a candidate, and a blank where it is not.
fn read_729(word: &Span) -> Read {
    if word.len() != 729 {
        let message = format!("this has {} characters, but pencil marks need 729", word.len());
        return Err(Error::malformed(message).at(word).suggest("write nine for each cell"));
    }
    let is_misplaced =
        |at: usize| !is_blank(word[at]) && word[at] != Digit::from_index(at % 9).symbol();
    if let Some(at) = (0..729).find(|&at| is_misplaced(at)) {
        let (cell, digit) = (Cell::new(at / 81, at / 9 % 9), at % 9 + 1);
        let message = format!(
            "this is the place of candidate {digit} of {cell}, so it must be {digit} or a blank"
        );
        return Err(Error::malformed(message).at(&word.slice(at..=at)));
    }
    let cells = (0..81).map(|cell| word.slice(cell * 9..cell * 9 + 9)).map(|cell| {
        (Content::Marks(cell.iter().filter_map(|&c| Digit::from_symbol(c)).collect()), cell)
    });
    Draft::nine(cells.collect()).place_lone_marks(Content::Given).finish()
}

/// Reads every link of the line that holds a puzzle.
pub(crate) fn read_links(line: &Span) -> Vec<Read> {
    if !line.has(|c| c == '/' || c == '=') {
        return Vec::new();
    }
    let words = line.words(|c| c.is_whitespace() || "\"'<>()[],;|".contains(c));
    words.filter(is_link).filter_map(|link| read_link(&link)).collect()
}

pub(crate) fn is_link(word: &Span) -> bool {
    ["://", "www.", "?s=", "?bd="].iter().any(|sign| word.find(sign).is_some())
}

fn read_link(link: &Span) -> Option<Read> {
    let parameter = |name: &str| {
        let pair = link.words(|c| "?&#".contains(c)).find(|pair| pair.begins(name))?;
        Some(pair.slice(name.len()..))
    };
    // The punctuation of a sentence is not part of a code.
    let code = |value: Span| value.trim_end_by(|c| !c.is_ascii_alphanumeric());
    if let Some(value) = parameter("s=").filter(|_| link.find("sudokuexchange").is_some()) {
        return Some(read_exchange(&code(value)));
    }
    let value = match parameter("bd=") {
        Some(value) if value.begins("S9B") => return read_word(&code(value)),
        Some(value) if value.has(char::is_alphabetic) && value.len() > 100 => {
            let draft = read_pairs(&code(value), 32, packed_cell);
            return Some(draft.and_then(|draft| draft.place_lone_marks(Content::Entry).finish()));
        }
        Some(value) => value,
        None => link
            .words(|c| "/?&#=".contains(c))
            .find(|part| part.len() > 64 && line::is_puzzle_word(part))?,
    };
    let value = line::without_punctuation(value);
    Some(line::read_cells(characters(&value).collect(), &value))
}

fn damaged(part: &Span, fault: &str) -> Error {
    Error::malformed(format!("this code is damaged: {fault}"))
        .at(part)
        .suggest("copy all of it again")
}

/// Sudoku Exchange: character n of `0-9A-Za-x` is the digit n % 10, then n / 10 blanks.
fn read_exchange(code: &Span) -> Read {
    let mut cells = Vec::new();
    for symbol in characters(code) {
        let index = match *symbol {
            [c @ '0'..='9'] => c as u8 - b'0',
            [c @ 'A'..='Z'] => c as u8 - b'A' + 10,
            [c @ 'a'..='x'] => c as u8 - b'a' + 36,
            _ => return Err(damaged(&symbol, "this character has no meaning in it")),
        };
        cells.push((Digit::new(index % 10).map_or(Content::Blank, Content::Given), symbol.clone()));
        cells.extend((0..index / 10).map(|_| (Content::Blank, symbol.clone())));
    }
    match cells.len() {
        81 => Draft::nine(cells).finish(),
        count => Err(damaged(code, &format!("it holds {count} cells, but 81 are needed"))),
    }
}

/// SudokuWiki: two characters for each cell, a number in some base.
fn read_pairs(code: &Span, base: u32, content: fn(u16) -> Option<Content>) -> Result<Draft, Error> {
    if code.len() != 162 {
        return Err(damaged(
            code,
            &format!("it has {} characters, but 162 are needed", code.len()),
        ));
    }
    let cells = (0..81).map(|cell| {
        let pair = code.slice(cell * 2..cell * 2 + 2);
        match u16::from_str_radix(&pair.plain(), base).ok().and_then(content) {
            Some(content) => Ok((content, pair)),
            None => Err(damaged(&pair, "these two characters are not a cell")),
        }
    });
    Ok(Draft::nine(cells.collect::<Result<_, _>>()?))
}

/// A mask of candidates, in which none means that the cell is not marked.
pub(crate) fn marks(mask: u16) -> Option<Content> {
    match mask {
        0 => Some(Content::Blank),
        _ => (mask <= Size::Nine.digits().bits())
            .then_some(Content::Marks(DigitSet::from_bits(mask))),
    }
}

/// The mask times 2, plus 1 for a given.
fn packed_cell(value: u16) -> Option<Content> {
    match marks(value / 2)? {
        Content::Marks(digits) if value % 2 == 1 => digits.only().map(Content::Given),
        content => Some(content),
    }
}

/// 1 to 9 for a given, 10 to 18 for a player's digit, and above that the mask plus 18.
fn s9b_cell(value: u16) -> Option<Content> {
    match value {
        0 => Some(Content::Blank),
        1..=9 => Digit::new(value as u8).map(Content::Given),
        10..=18 => Digit::new(value as u8 - 9).map(Content::Entry),
        _ => marks(value - 18),
    }
}
