//! Cutting rows into cells: by a delimiter, by word, by character or by position. One way must fit
//! the whole grid.

use super::kind::{is_rule_among, rule_symbol};
use super::{aligned, sheet};
use crate::grid::Size;
use crate::input::error::Error;
use crate::input::shape::table::{Row, Table, commonest};
use crate::input::text::{Span, characters, is_blank, is_letter, is_one_cell, words};

/// Cuts the rows, and drops the rules, margins and captions among them.
pub(super) fn cut(rows: &[Row]) -> Result<Table, Error> {
    let mut rows = without_rules(rows.to_vec(), |row| is_rule_among(row, rows));
    if !sheet::cut(&mut rows)? {
        let cells = cut_text(&rows);
        rows.iter_mut().zip(cells).for_each(|(row, cells)| row.cells = cells);
        rows.retain(|row| !row.cells.is_empty());
    }
    // Hyphens are blanks here, so a line of them is a rule only if it is not as long as a row.
    let width =
        commonest(rows.iter().filter(|it| rule_symbol(it).is_none()).map(|it| it.cells.len()));
    let is_rule = |row: &Row| width > 0 && rule_symbol(row).is_some() && row.cells.len() != width;
    Ok(without_captions(Table::new(without_rules(rows, is_rule))))
}

fn without_rules(rows: Vec<Row>, is_rule: impl Fn(&Row) -> bool) -> Vec<Row> {
    let mut is_ruled = false;
    let keep = |row: Row| {
        let was_ruled = std::mem::replace(&mut is_ruled, is_rule(&row));
        (!is_ruled).then_some(Row { is_ruled: row.is_ruled || was_ruled, ..row })
    };
    rows.into_iter().filter_map(keep).collect()
}

fn cut_text(rows: &[Row]) -> Vec<Vec<Span>> {
    let by_word: Vec<Vec<Span>> = rows.iter().map(|row| words(&row.span).collect()).collect();
    let by_character =
        Vec::from_iter(by_word.iter().map(|row| row.iter().flat_map(characters).collect()));
    // Four groups of four cells are no row of a 4×4 grid.
    let is_group =
        |word: &&Span| !is_one_cell(word) && word.len() > 2 && word.has(|c| ".0_".contains(c));
    let are_groups = by_word.iter().flatten().filter(is_group).count() > rows.len()
        && commonest(by_word.iter().map(Vec::len)) < 9;
    let is_too_wide = by_word.iter().all(|row| row.len() > 16);
    let is_by_word = is_too_wide || !are_groups && fit(&by_word) > fit(&by_character);
    let best = if is_by_word { by_word } else { by_character };
    let writes_blanks =
        |row: &Row| words(&row.span).any(|word| word.has(is_blank) && !word.is("10"));
    let is_settled = fit(&best) == (rows.len(), true) || rows.iter().any(writes_blanks);
    if is_settled { best } else { aligned::cut(rows).unwrap_or(best) }
}

/// How many rows have the width of some size of grid, and whether the number of rows suits it.
fn fit(rows: &[Vec<Span>]) -> (usize, bool) {
    let score = |size: &Size| {
        let fitting = rows.iter().filter(|row| row.len() == size.side()).count();
        (fitting, fitting > 0 && rows.len().is_multiple_of(size.side()))
    };
    Size::ALL.iter().map(score).max().unwrap_or_default()
}

/// Drops the lines before and after whole grids that cannot be rows of them: short ones, such as a
/// count or a year, and those with letters or other spacing, such as a file's header.
fn without_captions(table: Table) -> Table {
    let (width, mut kept) = (table.width, 0_usize);
    let (has_spare_rows, has_empty_cells) = (!table.is_whole(), table.has_empty_cells());
    let word_count = |row: &Row| words(&row.span).count();
    let usual = commonest(table.rows.iter().map(word_count));
    let is_stranger = |c: char| c.is_alphabetic() && !is_blank(c) && (width <= 9 || !is_letter(c));
    let is_foreign = |row: &Row| {
        let (few, many) = (word_count(row).min(usual), word_count(row).max(usual));
        row.cells.iter().any(|cell| cell.has(is_stranger))
            || !has_empty_cells && many * 3 >= few * 5
    };
    let is_wanted = |row: &&Row| {
        let is_caption = row.cells.len() * 2 <= width || has_spare_rows && is_foreign(row);
        let is_wanted = !is_caption || !kept.is_multiple_of(width);
        kept += usize::from(is_wanted);
        is_wanted
    };
    let rows: Vec<Row> = table.rows.iter().filter(is_wanted).cloned().collect();
    let is_better = Size::from_side(width).is_some() && kept > 0 && kept.is_multiple_of(width);
    if is_better { Table { rows, width } } else { table }
}
