//! The numbers and letters that name a grid's rows and columns.

use super::cut::cut;
use super::kind::rule_symbol;
use crate::input::error::{Error, doubt};
use crate::input::shape::cells::Said;
use crate::input::shape::table::{Row, Table};
use crate::input::text::{Span, characters, is_bar, is_closing, is_quote, is_sequence, words};

/// Cuts lines of text into cells. Labels are taken off only if the grid does not fit with them.
pub(crate) fn table(rows: &[Row]) -> Result<Table, Error> {
    let as_it_is = cut(rows);
    let is_text = |row: &Row| rule_symbol(row).is_none();
    // A Markdown table must have a header, so people leave it empty.
    if let ([first, rule, body @ ..], Err(_)) = (rows, &as_it_is)
        && !first.span.has(char::is_alphanumeric)
        && !is_text(rule)
    {
        return cut(body);
    }
    let Some(header) = rows.iter().position(is_text).filter(|&at| is_header(&rows[at])) else {
        let is_square = as_it_is.as_ref().is_ok_and(Table::is_square);
        return if is_square { as_it_is } else { unlabelled(rows).map_or(as_it_is, |it| cut(&it)) };
    };
    let body = &rows[header + 1..];
    let footer = body.iter().rposition(is_text).filter(|&at| is_header(&body[at]));
    let body = &body[..footer.unwrap_or(body.len())];
    let headless = cut(unlabelled(body).as_deref().unwrap_or(body));
    // A rule below it, which the other rows lack, settles that it is a header.
    let has_rule = |row: &Row| row.is_ruled || !is_text(row) && row.span.has(is_bar);
    let is_underlined = body.iter().take(3).rposition(has_rule) == Some(0);
    let Some(table) = as_it_is.ok().filter(|table| table.is_whole() && !is_underlined) else {
        return headless;
    };
    // A first row of 1 to 9 may belong to the puzzle, if nothing below clashes with it.
    let is_sound = table.read(Said::default()).iter().all(|found| found.entry.is_ok());
    // But a spreadsheet drops an empty last row when it saves.
    let is_sheet = table.has_empty_cells() && !table.rows.iter().any(|row| row.is_ruled);
    match headless {
        Ok(headless) if headless.is_whole() && (!is_sound || is_sheet) => Ok(headless),
        _ if is_sound && is_sheet => Err(doubt(
            &rows[header].span,
            "this could be the first row, or column numbers above a grid that lacks a row",
            "write 0 in the blank cells, and leave out any column numbers",
        )),
        _ => Ok(table),
    }
}

/// Whether a row numbers the columns, perhaps after a word in the corner.
pub(super) fn is_header(row: &Row) -> bool {
    let labels: Vec<Span> = words(&row.span).collect();
    is_sequence(&labels)
        || labels.get(1..).is_some_and(is_sequence)
        || is_sequence(&Vec::from_iter(labels.iter().flat_map(characters)))
}

/// The rows without their labels, if each begins with the next of a sequence.
fn unlabelled(rows: &[Row]) -> Option<Vec<Row>> {
    let rows: Vec<&Row> = rows.iter().filter(|row| rule_symbol(row).is_none()).collect();
    let label = |row: &&Row| words(&row.span).find(|word| !word.is("row"));
    let labels: Vec<Span> = rows.iter().map(label).collect::<Option<_>>()?;
    let rests = Vec::from_iter(rows.iter().zip(&labels).map(|(row, label)| row.span.after(label)));
    let without_last = |(rest, label): (&Span, &Span)| {
        words(rest).last().filter(|last| **last == **label).map(|last| rest.before(&last))
    };
    let rests = rests.iter().zip(&labels).map(without_last).collect::<Option<_>>().unwrap_or(rests);
    let strip = |(row, rest): (&&Row, Span)| {
        let rest = rest.slice(usize::from(rest.begins(",]"))..);
        let rest = rest.trim_start_by(|c| is_quote(c) || is_closing(c) || c == ':');
        let padded = rest.trim_start_by(|c| c == ' ');
        let span = if matches!(*padded, [',' | ';' | '\t', ..]) { padded.slice(1..) } else { rest };
        Row { span, ..(*row).clone() }
    };
    is_sequence(&labels).then(|| rows.iter().zip(rests).map(strip).collect())
}
