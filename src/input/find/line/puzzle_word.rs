//! Tells the words that are puzzles from the ids, ratings and prose beside them.

use crate::grid::Size;
use crate::input::text::{Span, is_blank, is_cell, is_digit, is_letter, number};

/// A word this long, made of cells, is a puzzle or a damaged one. It cannot be a row or prose.
const LONG: usize = 24;

/// Whether a word is a puzzle, or was one before it was damaged.
pub(crate) fn is_puzzle_word(word: &Span) -> bool {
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
        // A 25×25 puzzle is not read, but it is worth saying why.
        625 => mostly(&|c| is_symbol(c) || c.is_ascii_alphabetic()),
        _ => mostly(&|c| is_symbol(c) || is_capital(c)) || word.begins("S9B"),
    }
}

/// Whether a spreadsheet has made a number of a puzzle: `5.3007E+80`.
pub(crate) fn is_rounded(word: &Span) -> bool {
    let exponent = || word.slice(word.find("e+")? + 2..).plain().parse::<u8>().ok();
    word.len() < 32
        && word.first().is_some_and(char::is_ascii_digit)
        && exponent().is_some_and(|power| power > 9)
}

pub(crate) fn size_of(word: &Span) -> Option<Size> {
    Size::from_cell_count(word.len() - word.count(|c| c == '+'))
}

/// A word without a sentence's full stop or Markdown's stars, where its blanks are something else.
pub(crate) fn without_punctuation(word: Span) -> Span {
    ['.', '*'].into_iter().fold(word, |word, sign| {
        let inner = word.trim_end_by(|c| c == sign);
        let inner = if sign == '*' { inner.trim_start_by(|c| c == sign) } else { inner };
        let is_punctuation = word.len() - inner.len() == if sign == '*' { 4 } else { 1 }
            && !inner.contains(&sign)
            && inner.count(is_blank) > inner.len() / 4;
        if is_punctuation { inner } else { word }
    })
}
