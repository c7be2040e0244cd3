//! Telling the rows of a grid from its rules, its labels and the prose around it.

use super::span::Span;
use super::symbol::{characters, is_cell, is_cells, is_closing, is_gap, is_quote, words};

/// Wider than any row, even one of 16×16 pencil marks.
const WIDEST: usize = 600;

/// A line of a grid.
#[derive(Clone)]
pub(super) struct Row {
    pub span: Span,
    /// Its cells, once the whole grid has shown how to cut it.
    pub cells: Vec<Span>,
    /// Whether a rule runs above it.
    pub is_ruled: bool,
}

impl Row {
    pub fn new(span: Span) -> Self {
        Self { span, cells: Vec::new(), is_ruled: false }
    }

    /// The symbol that it is made of, if it could be either a rule or a row of blanks.
    pub fn rule_symbol(&self) -> Option<char> {
        let mut symbols = self.span.iter().filter(|&&c| !is_gap(c));
        let first = *symbols.next().filter(|c| matches!(c, '-' | '_' | '*'))?;
        symbols.all(|&c| c == first).then_some(first)
    }
}

/// What a line that holds no whole puzzle is.
pub(super) enum Kind {
    Empty,
    Rule,
    Row(Span),
    Prose,
}

/// Sorts a line. One that is as long as the row `above` may have more slips and still be a row.
pub(super) fn classify(line: &Span, above: Option<&Span>) -> Kind {
    let body = body(line);
    let all: Vec<Span> = words(&body).take(WIDEST).collect();
    if all.is_empty() {
        let has_fields = body.count(|c| ",;\t|".contains(c)) >= 3;
        return if has_fields { Kind::Row(body) } else { Kind::Empty };
    }
    if is_rule(&body) {
        return Kind::Rule;
    }
    let cells = &all[usize::from(all[0].is("row"))..];
    let is_row = !cells.is_empty()
        && cells.iter().filter(|word| is_cells(word)).count() * 4 >= cells.len() * 3;
    let is_like_above = above.is_some_and(|above| above.len() == body.len())
        && body.count(is_cell) * 2 > body.count(|c| !is_gap(c));
    if body.len() <= WIDEST && (is_row || is_like_above) && !is_date(&all[0]) {
        Kind::Row(body)
    } else {
        Kind::Prose
    }
}

/// A line without the quoting of an email, the start of a string literal, or a comment.
fn body(line: &Span) -> Span {
    let mut body = without_comment(line);
    if body.begins(">") {
        body = body.trim_start_by(|c| c == '>' || c == ' ');
    }
    match body.find("=").map(|at| body.slice(at + 1..).trim_start_by(|c| c == ' ')) {
        Some(value) if value.first().is_some_and(|&c| is_quote(c)) => value,
        _ => body,
    }
}

pub(super) fn without_comment(line: &Span) -> Span {
    let starts_comment = |at: usize| match line[at..] {
        // On forums, `#568` points at a cell.
        [' ' | '\t', '#', next, ..] => !next.is_ascii_digit(),
        ['/', '/', ..] | ['<', '-' | '=', ..] | ['←', ..] | [' ', '%', ..] => true,
        _ => false,
    };
    match (0..line.len()).find(|&at| starts_comment(at)) {
        Some(at) => line.slice(..at).trim_end_by(|c| c == ' '),
        None => line.clone(),
    }
}

/// Whether a line can only be a rule. One of hyphens alone may be a row: see [`Row::rule_symbol`].
fn is_rule(line: &Span) -> bool {
    let is_drawn = line.has(|c| matches!(c, '=' | '~' | '+' | '#'))
        || line.windows(3).any(|run| run == ['-'; 3]) && line.has(|c| c != '-' && !is_gap(c));
    is_drawn && !line.has(char::is_alphanumeric) && line.count(|c| c == '.') < 6
        || is_drawn && line.count(|c| c == '-' || c == '=') > 6 && !line.has(char::is_alphanumeric)
}

/// Dates are digits and blanks too. No row has ten cells.
fn is_date(word: &Span) -> bool {
    let shape: String =
        word.iter().map(|&c| if c.is_ascii_digit() { 'd' } else { '-' }).take(11).collect();
    shape == "dddd-dd-dd" || shape == "dd-dd-dddd"
}

/// The number that a label counts: 3 for `3`, `3.`, `r3`, `C` or `c`.
fn label_value(word: &Span) -> Option<usize> {
    match **word {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() as usize - 96),
        _ => word.trim_start_by(char::is_alphabetic).trim_end_by(|c| c == '.').plain().parse().ok(),
    }
}

/// Whether labels count up from 0, 1 or A, or down to 1. Letters may skip I, and follow 9.
fn is_sequence(labels: &[Span]) -> bool {
    let follows = |a: &Span, b: &Span| {
        label_value(a)
            .and_then(|a| a.checked_add(1))
            .is_some_and(|next| Some(next) == label_value(b))
            || a.is("h") && b.is("j")
            || a.is("9") && b.is("a")
    };
    let starts = |label: &Span| label_value(label).is_some_and(|value| value <= 1);
    labels.len() >= 4
        && (starts(&labels[0]) && labels.windows(2).all(|pair| follows(&pair[0], &pair[1]))
            || starts(&labels[labels.len() - 1])
                && labels.windows(2).all(|pair| follows(&pair[1], &pair[0])))
}

/// Whether a row numbers the columns, perhaps after a word in the corner.
pub(super) fn is_header(row: &Row) -> bool {
    let labels: Vec<Span> = words(&row.span).collect();
    is_sequence(&labels)
        || labels.get(1..).is_some_and(is_sequence)
        || is_sequence(&labels.iter().flat_map(characters).collect::<Vec<_>>())
}

/// The rows without their labels, if each begins with the next of a sequence.
pub(super) fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.rule_symbol().is_none()).collect();
    let label = |row: &&Row| words(&row.span).find(|word| !word.is("row"));
    let labels: Vec<Span> = rows.iter().map(label).collect::<Option<_>>()?;
    let repeats_label = |(row, label): (&&Row, &Span)| {
        words(&row.span.after(label)).last().filter(|last| **last == **label)
    };
    let on_the_right: Option<Vec<Span>> = rows.iter().zip(&labels).map(repeats_label).collect();
    let strip = |(index, row): (usize, &&Row)| {
        let span =
            on_the_right.as_ref().map_or(row.span.clone(), |last| row.span.before(&last[index]));
        let rest = span.after(&labels[index]);
        let rest = rest.slice(usize::from(rest.begins(",]"))..);
        let rest = rest.trim_start_by(|c| is_quote(c) || is_closing(c) || c == ':');
        let span = rest.slice(usize::from(matches!(rest.first(), Some(',' | ';' | '\t')))..);
        Row { span, ..(*row).clone() }
    };
    is_sequence(&labels).then(|| rows.iter().enumerate().map(strip).collect())
}

/// The value that comes most often, and of those the largest. 0 if there is none.
pub(super) fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}
