//! Telling the rows of a grid from its rules, from lists of givens and from the prose around it.

use super::remark::{without_comment, without_remark};
use crate::grid::Size;
use crate::input::shape::listed::Triple;
use crate::input::shape::table::Row;
use crate::input::text::span::Span;
use crate::input::text::symbol::{is_cell, is_gap, is_quote};
use crate::input::text::word::{are_names, is_cells, is_sequence, words};

/// Wider than any row, even one of 16×16 pencil marks.
const WIDEST: usize = 600;
/// The ways to state a given, where `0` stands for a number and `a` for a name.
const FACTS: [&str; 8] =
    ["a(0,0,0)", "(0,0,0)", "a0a0=0", "a0a0 0", "a0a0:0", "a[0][0]=0", "a[0,0]=0", "(0,0)=0"];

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
    let is_code = || body.find(" = ").is_some() && body.has(char::is_alphabetic);
    if all.is_empty() {
        let is_framed = matches!(*body.trim(), ['|', _, _, _, _, .., '|']);
        let has_fields = is_framed || body.count(|c| ",;\t|&".contains(c)) >= 3;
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

/// The givens of a line that states one or more, and holds nothing else.
pub(crate) fn facts(line: &Span) -> Option<Vec<Triple>> {
    let is_plain = |c: char| !c.is_ascii_lowercase() && !"(=RC".contains(c);
    let line = line.has(|c| !is_plain(c)).then(|| without_comment(line))?;
    let class = |&c: &char| match c {
        '0'..='9' => '0',
        'a'..='z' | 'A'..='Z' | '_' => 'a',
        _ => c,
    };
    let mut shape: Vec<char> = line.iter().map(class).collect();
    shape.dedup();
    let shape = String::from_iter(shape).replace("0 0", "0_0").replace(' ', "").replace('_', " ");
    let is_only = |form: &&str| shape.split(form).all(|gap| gap.chars().all(|c| ".,;".contains(c)));
    let numbers = Vec::from_iter(
        FACTS.iter().find(|it| is_only(it)).and(Some(line))?.words(|c| !c.is_ascii_digit()),
    );
    Some(numbers.as_chunks().0.to_vec())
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
    let labels = before.words(|c| c == ':').last().filter(|_| before.last() == Some(&':'));
    let labels =
        labels.filter(|it| is_sequence(&Vec::from_iter(words(it))) && value.trim().is_empty());
    let string = Some(value.trim_start_by(|c| c == ' '))
        .filter(|it| it.first().is_some_and(|&c| is_quote(c)));
    labels.or(string).unwrap_or(body)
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
