//! What words can mean in a puzzle.

use super::span::Span;
use super::symbol::{NO_MARKS, is_cell, is_gap, is_letter};

/// Before the digits of a cell, says that they are pencil marks, even if there is only one.
pub(crate) const NOTES: &str = "notes:";

/// The words of a row. A lone `+` joins strings or crosses a rule, and is no cell.
pub(crate) fn words(span: &Span) -> impl Iterator<Item = Span> + use<> {
    span.words(is_gap).filter(|word| !word.is("+"))
}

/// A word's characters as cells. HoDoKu's `+5`, a player's digit, is one cell.
pub(crate) fn characters(word: &Span) -> impl Iterator<Item = Span> + use<> {
    let mut rest = word.clone();
    std::iter::from_fn(move || {
        let length = match *rest {
            [] => return None,
            ['+', next, ..] if next.is_ascii_alphanumeric() => 2,
            _ => 1,
        };
        let cell = rest.slice(..length);
        rest = rest.slice(length..);
        Some(cell)
    })
}

/// Whether a word is how some programming language writes "nothing here".
pub(crate) fn is_null(word: &Span) -> bool {
    matches!(**word, ['-' | 'n' | 'N' | 'u', _, ..])
        && word.is_any("-1 null none nil na nan nothing undefined np.nan")
}

/// The value of a small whole number: `7`, `07`, `7.`, `7.0`, `7.00e+00`, `7L` or `7u8`.
pub(crate) fn number(word: &Span) -> Option<u8> {
    let length = word.iter().take_while(|c| c.is_ascii_digit()).count();
    if !(1..=2).contains(&length) || word.len() > 24 {
        return None;
    }
    let suffix = word.slice(length..);
    if suffix.is_empty() || suffix.is_any("u8 i8 i32 u32 usize") || *suffix == ['L'] {
        return word.slice(..length).plain().parse().ok();
    }
    let is_float = suffix.find("e+0").is_some() || suffix.is_any(". .0 .00");
    let value: f64 = is_float.then(|| word.plain().parse().ok())??;
    (value.fract() == 0.0 && value < 100.0).then_some(value as u8)
}

/// Whether a word can only be one cell.
pub(crate) fn is_one_cell(word: &Span) -> bool {
    match **word {
        [] => true,
        [c] => is_cell(c) || is_letter(c) || c == NO_MARKS,
        _ => is_null(word) || number(word).is_some() || word.begins(NOTES),
    }
}

/// Whether a word could be one cell or several, allowing for a slip or a forum's markers.
pub(crate) fn is_cells(word: &Span) -> bool {
    let cells = word.count(|c| is_cell(c) || c == '…');
    let digits = word.count(|c| c.is_ascii_digit());
    let all_symbols = !word.has(|c| !is_cell(c) && !is_letter(c));
    let is_lower_case = word.has(|c| c.is_ascii_lowercase());
    is_one_cell(word)
        || cells * 3 >= word.len() * 2
        || digits > 0 && word.len() <= digits + 2
        || all_symbols && (!is_lower_case || digits > 0 || cells > 1 || word.len() >= 12)
}

/// The number that a label counts: 3 for `3`, `3.`, `r3`, `C` or `c`.
pub(crate) fn label_value(word: &Span) -> Option<usize> {
    match **word {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() as usize - 96),
        _ => word.trim_start_by(char::is_alphabetic).trim_end_by(|c| c == '.').plain().parse().ok(),
    }
}

/// Whether labels count up from 0, 1 or A, or down to 1. Letters may skip I, and follow 9.
pub(crate) fn is_sequence(labels: &[Span]) -> bool {
    let follows = |a: &Span, b: &Span| {
        let step = || label_value(b)?.checked_sub(label_value(a)?);
        step() == Some(1) || a.is("h") && b.is("j") || a.is("9") && b.is("a")
    };
    let starts = |label: &Span| label_value(label).is_some_and(|value| value <= 1);
    let [first, _, _, .., last] = labels else { return false };
    starts(first) && labels.is_sorted_by(follows)
        || starts(last) && labels.is_sorted_by(|a, b| follows(b, a))
}

/// Whether words name a column for each cell of a puzzle: `0,1,2…` or `r1c1,r1c2…`.
pub(crate) fn are_names(words: &[Span]) -> bool {
    let is_name = |word: &Span| word[0].is_alphabetic() && word.has(|c| c.is_ascii_digit());
    words.len() > 20 && (words.iter().all(is_name) || is_sequence(words))
}
