//! Telling the rows of a grid from its rules and from the prose around it.

use super::remark::{without_comment, without_remark};
use crate::grid::Size;
use crate::input::shape::table::Row;
use crate::input::text::{
    Span, are_names, is_cell, is_cells, is_gap, is_quote, is_sequence, words,
};

/// Wider than any row, even one of 16×16 pencil marks.
const WIDEST: usize = 600;

/// What a line that holds no whole puzzle is.
pub(crate) enum Kind {
    Empty,
    Rule,
    Row(Span),
    Prose,
}

/// Sorts a line. Under the rows `above`, one of the same shape is a row despite a few slips.
pub(crate) fn classify(line: &Span, above: &[Row]) -> Kind {
    let (body, last) = (body(line), above.last().map(|row| &row.span));
    let is_narrow = body.len() <= WIDEST;
    let body =
        is_narrow.then(|| without_remark(&body, last, above.len())).flatten().unwrap_or(body);
    let all: Vec<Span> = words(&body).take(WIDEST).collect();
    let cells = &all[usize::from(all.first().is_some_and(|word| word.is("row")))..];
    let is_row =
        || cells.iter().filter(|word| is_cells(word)).count() * 4 >= cells.len().max(1) * 3;
    let is_call = || all[0][0].is_lowercase() && body.after(&all[0]).begins("(");
    let is_code = || body.find(" = ").is_some() && body.has(char::is_alphabetic) || is_call();
    if all.is_empty() {
        let has_fields = body.count(|c| c == '|') >= 2 || body.count(|c| ",;\t&".contains(c)) >= 3;
        if has_fields { Kind::Row(body) } else { Kind::Empty }
    } else if is_rule(&body) {
        Kind::Rule
    } else if !is_narrow || is_code() || is_date(&all[0]) || are_names(&all) {
        Kind::Prose
    } else if is_row() || is_like(&body, above) {
        Kind::Row(body)
    } else {
        Kind::Prose
    }
}

/// Whether a line has the length of the last row, or the fields that an unfinished table needs.
pub(crate) fn is_like(line: &Span, above: &[Row]) -> bool {
    let Some(Row { span: last, .. }) = above.last() else { return false };
    let fields = |span: &Span| span.count(|c| ",;\t|".contains(c)) + 1;
    last.len().abs_diff(line.len()) <= 1 && line.count(is_cell) * 2 > line.count(|c| !is_gap(c))
        || fields(line) == fields(last) && fields(line) > above.len().max(5)
}

/// A line without an email's quoting, a list's bullet, the start of a string or of a table in a
/// modelling language (`param p : 1 2 3 :=`), or a comment.
fn body(line: &Span) -> Span {
    let mut body = without_comment(line);
    if body.begins(">") {
        body = body.trim_start_by(|c| c == '>' || c == ' ');
    }
    let item = body.trim_start_by(|c| c == ' ');
    let is_bullet = match *item {
        ['-', ' ', quote, ..] if is_quote(quote) => true,
        ['-' | '*' | '.', ' ', ref row @ ..] => {
            Size::from_side(row.len()).is_some() && !row.iter().any(|&c| is_gap(c))
        }
        _ => false,
    };
    let Some((before, value)) = body.split_once("=") else {
        return if is_bullet { item.slice(2..) } else { body };
    };
    let value = value.trim_start_by(|c| c == ' ');
    match (before.words(|c| c == ':').last(), value.first()) {
        (Some(labels), None) if is_sequence(&Vec::from_iter(words(&labels))) => labels,
        (_, Some(&quote)) if is_quote(quote) => value,
        _ => body,
    }
}

/// Whether a line can only be a rule. One of hyphens alone may be a row: see [`rule_symbol`].
fn is_rule(line: &Span) -> bool {
    let is_drawn = line.has(|c| matches!(c, '=' | '~' | '+' | '#'))
        || line.find("---").is_some() && line.has(|c| c != '-' && !is_gap(c));
    let has_dots = line.count(|c| c == '.') >= 6 && line.count(|c| c == '-' || c == '=') <= 6;
    is_drawn && !has_dots && !line.has(char::is_alphanumeric)
}

/// The symbol that a row is made of, if it could be either a rule or a row of blanks.
pub(super) fn rule_symbol(row: &Row) -> Option<char> {
    let mut symbols = row.span.iter().filter(|&&c| !is_gap(c));
    let first = *symbols.next().filter(|c| matches!(c, '-' | '_' | '*'))?;
    symbols.all(|&c| c == first).then_some(first)
}

/// Whether a row is a rule after all, since the `others` do not write blanks with its symbol.
pub(super) fn is_rule_among(row: &Row, others: &[Row]) -> bool {
    let mut others = others.iter().filter(|other| rule_symbol(other).is_none()).take(32).peekable();
    rule_symbol(row)
        .is_some_and(|it| others.peek().is_some() && others.all(|row| !row.span.contains(&it)))
}

/// Dates are digits and blanks too. No row has ten cells.
fn is_date(word: &Span) -> bool {
    let parts = word.fields(|c| !c.is_ascii_digit()).take(4);
    matches!(Vec::from_iter(parts.map(|part| part.len()))[..], [4, 2, 2] | [2, 2, 4])
}
