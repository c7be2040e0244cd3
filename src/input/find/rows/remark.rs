//! Takes the words beside a row off it.

use crate::grid::Size;
use crate::input::text::{
    Span, is_blank, is_blank_sign, is_cell, is_cells, is_gap, is_opening, words,
};

/// A line without what follows a comment sign or an arrow.
pub(crate) fn without_comment(line: &Span) -> Span {
    let starts_comment = |&at: &usize| match line[at..] {
        // On forums, `#568` points at a cell.
        [' ' | '\t', '#', next, ..] => !next.is_ascii_digit(),
        ['/', '/', ..] | ['<', '-' | '=', ..] | ['←', ..] | [' ', '%', ..] => true,
        _ => false,
    };
    let start = (0..line.len()).find(starts_comment);
    start.map_or(line.clone(), |at| line.slice(..at).trim_end_by(|c| c == ' '))
}

/// A line without the remark that follows a whole row. That is one with the cells of the row
/// `above`, if there is one, and `height` is how many rows there are so far.
pub(super) fn without_remark(line: &Span, above: Option<&Span>, height: usize) -> Option<Span> {
    let is_word = |word: &Span| word.count(char::is_alphabetic) > 1 && !is_cells(word);
    let first_word = words(line).skip(1).find(is_word)?;
    let remark = line.slice(line.before(&first_word).len()..);
    // It may begin earlier, as in `(5 goes here)`, but a digit must be set apart to belong to it.
    let head_before = |word: Span| {
        let head = line.before(&word);
        let cells = head.trim_end_by(|c| c == ' ' || is_opening(c));
        let is_no_cell = !word.is("-") && word.has(|c| c == '-' || !is_cell(c));
        (is_no_cell || head.len() > cells.len() + 1).then_some(cells)
    };
    let heads = words(&line.before(&first_word)).chain([first_word]).filter_map(head_before);
    let shape = |row: &Span| (words(row).count(), row.count(|c| !is_gap(c)));
    let fields = |row: &Span| row.count(|c| ",;\t".contains(c)) + 1;
    let is_whole = |head: &Span| match (shape(head), above) {
        (_, Some(above)) if fields(above) > 3 => {
            (fields(above)..=fields(above) + 1).contains(&fields(head)) && head.has(is_cell)
        }
        ((count, symbols), Some(above)) => {
            let is_alike = symbols == shape(above).1 || count >= 4 && count == shape(above).0;
            is_alike && symbols >= 4 && (head.has(is_blank) || height < symbols)
        }
        // It must not pass for a number, as in `2024 edition`.
        ((count, symbols), None) => {
            (Size::from_side(count).is_some() || Size::from_side(symbols).is_some())
                && head.has(is_blank)
                && head.has(|c| c.is_ascii_digit() || c == '.' && symbols == 9)
                && (count >= 4 || symbols == 9 || head.has(is_blank_sign))
        }
    };
    let head = heads.filter(is_whole).max_by_key(|head| matches!(shape(head), (9, _) | (_, 9)))?;
    // In a sheet the remark is one field more, which the other rows may lack.
    let is_extra_field = above.is_some_and(|above| fields(&head) > fields(above))
        && matches!(head.last(), Some(',' | ';' | '\t'));
    let is_remark = remark.count(char::is_alphabetic) > remark.count(is_cell);
    is_remark.then(|| head.slice(..head.len() - usize::from(is_extra_field)))
}
