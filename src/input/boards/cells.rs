//! Reads a run of tokens as a given number of cells.

use super::printed::PrintedBoard;
use super::tokens::{Kind, Token, items};
use crate::grid::{Alphabet, Digit, Grid, Size};

/// What a cell shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Shown {
    Blank,
    /// Zero is a blank too, unless the digits are 0 to F.
    Number(u8),
    /// Counted from 0 for A.
    Letter(u8),
    /// Several candidates.
    Candidates,
}

/// `run` as `count` cells. `earlier` gives what each of them showed on the board before.
pub(super) fn read(
    run: &[Token],
    count: usize,
    size: Size,
    earlier: impl Fn(usize) -> Shown,
) -> Option<Vec<Shown>> {
    let words = || run.iter().filter(|token| token.kind != Kind::Group);
    let is_symbol = |token: &Token| token.kind == Kind::Symbols && token.text.len() == 1;
    if run.len() == count && run.iter().all(is_symbol) {
        return Some(run.iter().map(|token| symbol(token.text.as_bytes()[0])).collect());
    }
    let top = run.first()?.depth;
    let innermost = words().map(|word| word.depth).min().unwrap_or(top);
    if run.iter().any(|token| token.is_label(size)) {
        return None;
    }
    // Cells come in rows or boxes. A list of many short lists is something else, such as moves.
    let at_depth = |depth| run.iter().filter(|token| token.depth == depth).count();
    let holds_cells = |&depth: &usize| {
        at_depth(depth) == count && (depth == top || at_depth(depth - 1) <= size.side())
    };
    let mut depths = (top..=innermost).rev().take(3).filter(holds_cells);
    depths.find_map(|depth| items(run, depth).map(|item| cell(item, size)).collect()).or_else(
        || {
            let width = words().next()?.width();
            let is_packed = width > 1 && words().all(|word| word.width() == width);
            let symbols = words().flat_map(|word| word.text.bytes());
            let spare = (width * words().count()).checked_sub(count).filter(|_| is_packed)?;
            unpack(symbols, spare, earlier).filter(|_| spare == 0 || words().count() == 1)
        },
    )
}

/// A word, or a group of candidates, as one cell.
pub(super) fn cell(item: &[Token], size: Size) -> Option<Shown> {
    let mut words = item.iter().filter(|token| token.kind != Kind::Group);
    let (Some(first), second) = (words.next(), words.next()) else {
        return Some(Shown::Blank);
    };
    let is_large = size.side() > 9;
    match *first.text.as_bytes() {
        _ if item.iter().any(|token| token.is_label(size)) => None,
        _ if second.is_some() => candidates(item, is_large),
        _ if first.kind == Kind::Blank => Some(Shown::Blank),
        [only] | [only, b'.'] | [only, b'.', b'0'] | [b'0', only] => Some(symbol(only)),
        _ if is_in_places(first.text, size) => match first.text.trim_matches('.').as_bytes() {
            [only] => Some(symbol(*only)),
            _ => Some(Shown::Candidates),
        },
        [b'1', b'0'] => Some(Shown::Number(10)),
        [b'1', unit @ b'1'..=b'7'] if is_large => Some(Shown::Number(10 + unit - b'0')),
        _ => candidates(item, is_large),
    }
}

/// Whether a word is candidates that each keep their place, as in `1.3..6...`.
pub(super) fn is_in_places(word: &str, size: Size) -> bool {
    word.len() == size.side()
        && word.bytes().zip(b'1'..).all(|(byte, own)| byte == own || byte == b'.')
}

fn candidates(item: &[Token], is_large: bool) -> Option<Shown> {
    let words = item.iter().filter(|token| token.kind != Kind::Group);
    let mut seen = [false; 256];
    let is_new_digit = |byte: u8| {
        is_large && byte.is_ascii_alphanumeric()
            || (b'1'..=b'9').contains(&byte)
                && !std::mem::replace(&mut seen[usize::from(byte)], true)
    };
    words.flat_map(|word| word.text.bytes()).all(is_new_digit).then_some(Shown::Candidates)
}

fn symbol(byte: u8) -> Shown {
    match byte {
        b'0'..=b'9' => Shown::Number(byte - b'0'),
        b'A'..=b'P' => Shown::Letter(byte - b'A'),
        _ => Shown::Blank,
    }
}

/// Cells with nothing between them. Each `spare` symbol has to be the second half of a 10.
fn unpack(
    symbols: impl Iterator<Item = u8>,
    mut spare: usize,
    earlier: impl Fn(usize) -> Shown,
) -> Option<Vec<Shown>> {
    let mut cells = Vec::with_capacity(Size::Nine.cell_count());
    for shown in symbols.map(symbol) {
        let is_ten = spare > 0
            && shown == Shown::Number(0)
            && cells.last() == Some(&Shown::Number(1))
            && earlier(cells.len() - 1) != Shown::Number(1);
        if is_ten {
            cells.pop();
            spare -= 1;
        }
        cells.push(if is_ten { Shown::Number(10) } else { shown });
    }
    (spare == 0).then_some(cells)
}

/// The symbols of a board.
pub(super) fn alphabet(cells: &[Shown], size: Size) -> Alphabet {
    let has_letters = cells.iter().any(|it| matches!(it, Shown::Letter(_)));
    match size.side() {
        ..=9 => Alphabet::Standard,
        _ if !has_letters => Alphabet::Decimal,
        _ if !cells.iter().any(|it| matches!(it, Shown::Number(1..))) => Alphabet::Letters,
        _ if cells.contains(&Shown::Number(0)) && cells.contains(&Shown::Blank) => {
            Alphabet::Hexadecimal
        }
        _ => Alphabet::Standard,
    }
}

pub(super) fn board(cells: &[Shown], size: Size, alphabet: Alphabet, look: u64) -> PrintedBoard {
    let (mut grid, mut too_high) = (Grid::empty(size), None);
    let shift = u8::from(alphabet == Alphabet::Hexadecimal);
    for (cell, &shown) in size.cells().iter().zip(cells) {
        let value = match shown {
            Shown::Number(number) => number + shift,
            Shown::Letter(index) if alphabet == Alphabet::Letters => index + 1,
            Shown::Letter(index) => index + 10 + shift,
            Shown::Blank | Shown::Candidates => 0,
        };
        if usize::from(value) > size.side() {
            too_high.get_or_insert((cell, value));
        } else {
            grid.set(cell, Digit::new(value));
        }
    }
    PrintedBoard { grid, too_high, has_candidates: cells.contains(&Shown::Candidates), look }
}
