//! Rows with a delimiter between all their cells, as a spreadsheet or a table has them.

use std::ops::Range;

use crate::grid::Size;
use crate::input::error::{Error, doubt};
use crate::input::shape::table::Row;
use crate::input::text::{Span, is_bar, is_blank, is_gap, is_null, is_one_cell};

/// Fills in the cells of every row and drops the margins, if it is a sheet. Says whether it is.
pub(super) fn cut(rows: &mut Vec<Row>) -> Result<bool, Error> {
    let mut tables = "\t;,|&".chars().map(|delimiter| fields(rows, delimiter));
    let Some(table) = tables.find(|table| are_cells(table)) else { return Ok(false) };
    let used = |row: &[Span]| used_range(&Vec::from_iter(row.iter().map(|cell| !cell.is_empty())));
    let has_inner_gaps = table.iter().any(|row| row[used(row)].iter().any(|cell| cell.is_empty()));
    // Where blanks are written out, an empty field at the edge is a margin and not a blank.
    let is_written_blank = |cell: &Span| matches!(**cell, [c] if is_blank(c)) || is_null(cell);
    let writes_blanks = !has_inner_gaps && table.iter().flatten().any(is_written_blank);
    // Editors trim the empty fields at the ends of lines. Then no line at all may end in one.
    let widest = table.iter().map(Vec::len).max().unwrap_or(0);
    let is_trimmed = has_inner_gaps
        && widest == table.len()
        && table.iter().all(|row| row.len() == 1 || used(row).end == row.len());
    for (row, mut cells) in rows.iter_mut().zip(table) {
        if is_trimmed {
            cells.resize(widest, row.span.slice(row.span.len()..));
        }
        row.cells = if writes_blanks { cells[used(&cells)].to_vec() } else { cells };
    }
    if rows.iter().all(|row| row.cells.len() == rows[0].cells.len()) {
        crop(rows)?;
    }
    Ok(true)
}

/// The fields of each row, without a frame of bars.
fn fields(rows: &[Row], delimiter: char) -> Vec<Vec<Span>> {
    let is_delimiter = |c| if delimiter == '|' { is_bar(c) } else { c == delimiter };
    let count =
        |test: fn(&[char]) -> bool| rows.iter().filter(|row| test(&row.span.trim())).count();
    let starts =
        delimiter == '|' && count(|row| matches!(row, [c, ..] if is_bar(*c))) == rows.len();
    // LaTeX's sudoku package puts a full stop after the last bar.
    let has_stop = |row: &[char]| {
        matches!(row, [.., '|', '.'])
            && Size::from_side(row.split(|&c| c == '|').count() - 2).is_some()
    };
    let ends = count(|row| matches!(row, [.., c] if is_bar(*c))) == rows.len()
        || count(has_stop) * 2 > rows.len();
    // With as many fields as rows, a bar at the start only follows a blank cell.
    let is_square = rows.iter().all(|row| row.span.count(is_bar) + 1 == rows.len());
    let (left, right) = (starts && (ends || !is_square), starts && ends);
    let cut = |row: &Row| {
        let has_line_break = delimiter == '&' && row.span.contains(&'\\');
        let span = row.span.trim_end_by(|c| has_line_break && (c == '\\' || c == ' '));
        let fields = span.fields(is_delimiter).take(span.count(is_delimiter) + usize::from(!right));
        fields.skip(left.into()).map(|it| it.unwrapped()).filter(|it| !it.is("|")).collect()
    };
    rows.iter().map(cut).collect()
}

/// Whether the fields are single cells, and not boxes or whole rows.
fn are_cells(table: &[Vec<Span>]) -> bool {
    let is_short = |field: &Span| field.len() <= 2 || is_one_cell(field);
    let is_cell = |field: &Span| is_short(field) || !field.has(|c| is_blank(c) || is_gap(c));
    let filled = || table.iter().flatten().filter(|field| !field.is_empty());
    let is_one_column =
        || table.iter().all(|row| row.iter().filter(|it| !it.is_empty()).count() == 1);
    table.iter().any(|row| row.len() >= 4)
        && filled().filter(|field| !is_cell(field)).count() * 8 <= filled().count()
        && (!is_one_column() || filled().any(is_short))
}

/// Drops the empty rows and columns around a table and between its boxes.
fn crop(rows: &mut Vec<Row>) -> Result<(), Error> {
    let width = rows[0].cells.len();
    // The grid is as large as fits, unless its digits show a smaller one.
    let digits =
        || rows.iter().flat_map(|row| &row.cells).filter(|it| !it.is_empty() && !it.is("0"));
    let stops_at_nine =
        digits().count() >= 17 && digits().all(|it| matches!(**it, [c] if !c.is_alphabetic()));
    let room = if stops_at_nine { width.min(9) } else { width };
    let Some(size) = Size::ALL.iter().rfind(|size| size.side() <= room) else { return Ok(()) };
    let side = size.side();
    // Seven or eight columns are more likely a 9×9 grid that has lost some.
    if rows.len() < side || side < 9 && width > side && rows.len() > 8 {
        return Ok(());
    }
    let kept = |what: &str, used: Vec<bool>, periods: &[usize]| {
        let message = format!(
            "the table has empty {what} at its edges, so it is unclear where the grid starts"
        );
        let help = format!("keep exactly {side} {what}, or write 0 in the blank cells");
        kept(&used, side, periods).ok_or_else(|| doubt(&rows[0].span, message, &help))
    };
    let used = (0..width).map(|at| rows.iter().any(|row| !row.cells[at].is_empty())).collect();
    let columns = kept("columns", used, &[size.box_width()])?;
    let used = rows.iter().map(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect();
    let keep = |at: usize| {
        let cells = columns.iter().map(|&column| rows[at].cells[column].clone()).collect();
        Row { cells, ..rows[at].clone() }
    };
    *rows = kept("rows", used, &[size.box_height(), side])?.into_iter().map(keep).collect();
    Ok(())
}

fn used_range(used: &[bool]) -> Range<usize> {
    let end = used.iter().rposition(|&used| used).map_or(0, |last| last + 1);
    used.iter().position(|&used| used).unwrap_or(0)..end
}

/// Which rows or columns belong to the grid, given which are in use. `None` if that is ambiguous.
fn kept(used: &[bool], side: usize, periods: &[usize]) -> Option<Vec<usize>> {
    let all = 0..used.len();
    let inner = Some(used_range(used)).filter(|range| !range.is_empty()).unwrap_or(all.clone());
    if inner.len() <= side {
        let (earliest, latest) = (inner.end.saturating_sub(side), inner.start.min(all.end - side));
        return (earliest == latest).then(|| (earliest..earliest + side).collect());
    }
    let without_spacers = |range: &Range<usize>, period: usize| {
        let (spacers, kept): (Vec<usize>, Vec<usize>) =
            range.clone().partition(|at| (at - range.start) % (period + 1) == period);
        (kept.len().is_multiple_of(side) && spacers.iter().all(|&at| !used[at])).then_some(kept)
    };
    let spaced =
        periods.iter().find_map(|&it| without_spacers(&all, it).or(without_spacers(&inner, it)));
    Some(spaced.unwrap_or_else(|| if all.end.is_multiple_of(side) { all } else { inner }.collect()))
}
