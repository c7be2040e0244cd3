//! Gathering the rows of text that belong together.
//!
//! An empty line usually ends a grid, but some grids have one after each band or each row. So a
//! paragraph joins the ones before it only while they are unfinished, and it is a like band or
//! fits in what is left.

use super::kind::{is_rule_among, rule_symbol};
use super::labels::{is_header, table};
use crate::input::shape::table::{LONGEST_RUN, Row};
use crate::input::text::{Span, is_blank_sign, is_digit};

/// The tallest band, under a row of column labels.
const TALLEST_BAND: usize = 5;
/// The tallest grid, with column labels above and below.
const TALLEST_GRID: usize = 18;

#[derive(Default)]
pub(crate) struct Block {
    /// The rows of each grid, or run of grids, that has ended.
    pub ended: Vec<Vec<Row>>,
    earlier: Vec<Row>,
    /// The height of each earlier paragraph.
    band: usize,
    /// The rows since the last empty line.
    pub paragraph: Vec<Row>,
    /// The last line was a rule.
    pub is_ruled: bool,
    /// The latest empty line, whose spaces may be the blanks of a first row.
    spaces: Option<Span>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.earlier.is_empty() && self.paragraph.is_empty()
    }

    pub fn add_row(&mut self, span: Span) {
        let is_above = |line: &Span| line.line_number() + 1 == span.line_number();
        let spaces = self.spaces.take().filter(|line| is_above(line) && are_blanks(line, &span));
        self.paragraph.extend(spaces.map(Row::new));
        self.paragraph.push(Row { is_ruled: std::mem::take(&mut self.is_ruled), ..Row::new(span) });
        if self.paragraph.len() >= LONGEST_RUN {
            // Its whole grids are read, and the rows that are left over wait for the rest.
            let is_whole =
                |&end: &usize| table(&self.paragraph[..end]).is_ok_and(|it| it.is_whole());
            let is_grids = table(&self.paragraph).is_ok_and(|it| (4..=16).contains(&it.width));
            let ends = (LONGEST_RUN - TALLEST_GRID..=LONGEST_RUN).rev().filter(|_| is_grids);
            let end = ends.into_iter().find(is_whole).unwrap_or(LONGEST_RUN);
            let rest = self.paragraph.split_off(end);
            self.finish();
            self.paragraph = rest;
        }
    }

    pub fn add_empty_line(&mut self, line: &Span) {
        if self.paragraph.last().is_some_and(|row| are_blanks(line, &row.span))
            && self.paragraph.len() < line.len().min(9)
        {
            self.paragraph.push(Row::new(line.clone()));
        } else {
            self.spaces = Some(line.clone()).filter(|_| self.paragraph.is_empty());
            self.end_paragraph();
        }
    }

    pub fn end_paragraph(&mut self) {
        let mut next = std::mem::take(&mut self.paragraph);
        if next.is_empty() {
            return;
        }
        let has_text = next.iter().any(|row| rule_symbol(row).is_none());
        let height = next.iter().filter(|row| has_text && !is_rule_among(row, &next)).count();
        if !self.restore_empty_rows(&next) && !self.is_joined_by(&next, height) {
            self.end_earlier();
        }
        self.earlier.append(&mut next);
        self.band = if height > 0 { height } else { self.band };
        if self.earlier.len() > 2 * TALLEST_GRID
            || table(&self.earlier).is_ok_and(|it| it.is_whole())
        {
            self.end_earlier();
        }
    }

    /// Ends all that is left, because something other than a row follows.
    pub fn finish(&mut self) {
        self.end_paragraph();
        self.end_earlier();
        self.is_ruled = false;
    }

    fn end_earlier(&mut self) {
        self.ended.extend(Some(std::mem::take(&mut self.earlier)).filter(|rows| !rows.is_empty()));
        self.band = 0;
    }

    /// Where blanks are tabs or spaces, trimming an empty row leaves an empty line. Puts such rows
    /// back if the grid is not too tall with them, and says whether it did.
    fn restore_empty_rows(&mut self, next: &[Row]) -> bool {
        let Some(last) = self.earlier.last().map(|row| row.span.clone()) else { return false };
        let lines = || self.earlier.iter().chain(next).map(|row| &row.span);
        let is_trimmed = |line: &Span| line.last() != Some(&'\t') && !line.has(is_blank_sign);
        let width = if lines().any(|line| line.find("\t\t").is_some()) && lines().all(is_trimmed) {
            lines().map(|line| line.count(|c| c == '\t') + 1).max().unwrap_or(0)
        } else {
            let is_spaced =
                lines().all(has_only_digits) && lines().any(|it| it.find("  ").is_some());
            // An empty line after each band is only a gap.
            let is_banded = self.band == 3 && (next.len() == 3 || self.earlier.len() == 6);
            if is_spaced && !is_banded { 9 } else { 0 }
        };
        let skipped = next[0].span.line_number().saturating_sub(last.line_number() + 1);
        let fits = self.earlier.len() + skipped + next.len() <= width;
        if fits {
            self.earlier.resize(self.earlier.len() + skipped, Row::new(last.slice(..0)));
        }
        fits
    }

    fn is_joined_by(&self, next: &[Row], height: usize) -> bool {
        let Some(first) = self.earlier.first() else { return true };
        let is_band = |height| self.band <= TALLEST_BAND && height == self.band;
        let follows_header = is_header(first) && (is_band(height + 1) || self.earlier.len() == 1);
        let has_room = || match (table(&self.earlier), table(next)) {
            (Ok(a), Ok(b)) => a.width == b.width && a.rows.len() + b.rows.len() <= a.width,
            _ => false,
        };
        height == 0 || is_band(height) || follows_header || has_room()
    }
}

fn has_only_digits(row: &Span) -> bool {
    !row.has(|c| c != ' ' && !is_digit(c))
}

/// Whether a line of spaces is as long as a `row` beside it whose blanks are spaces.
fn are_blanks(spaces: &Span, row: &Span) -> bool {
    spaces.len() == row.len() && spaces.len() >= 4 && has_only_digits(row) && row.contains(&' ')
}
