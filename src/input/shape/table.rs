//! Cells that come in rows. Every row must be as long as the grid is high.

use super::cells::{self, Said};
use super::{draft, flat};
use crate::grid::{RuleSet, Size};
use crate::input::context::found::Found;
use crate::input::error::{Entry, Error, counted, doubt, fault};
use crate::input::text::{Span, is_bar, is_blank, is_digit, is_letter, is_null};

/// A run of rows is read once it is this long, which is a whole number of grids of every size.
pub(crate) const LONGEST_RUN: usize = 1440;

/// A line of a grid.
#[derive(Clone)]
pub(crate) struct Row {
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

    /// A row of one or more cells.
    pub fn of(cells: &[Span]) -> Self {
        Self { cells: cells.to_vec(), ..Self::new(cells[0].through(&cells[cells.len() - 1])) }
    }

    fn goes_beyond_four(&self) -> bool {
        let is_large = |c| matches!(c, '5'..='9') || is_letter(c);
        self.cells.iter().any(|cell| cell.has(is_large) && !is_null(cell))
    }
}

/// Rows that have been cut into cells, with nothing else left among them.
pub(crate) struct Table {
    pub rows: Vec<Row>,
    /// How many cells most rows have.
    pub width: usize,
}

impl Table {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { width: commonest(rows.iter().map(|row| row.cells.len())), rows }
    }

    /// The size of its grids, if it has the rows of a whole number of them.
    fn size(&self) -> Option<Size> {
        Size::from_side(self.width).filter(|_| self.rows.len().is_multiple_of(self.width))
    }

    /// Whether no rows are missing or spare, even if some are faulty.
    pub fn is_whole(&self) -> bool {
        self.size().is_some() || self.width == 16 && self.votes_for_four() > 0
    }

    fn is_ragged(&self) -> bool {
        self.rows.iter().any(|row| row.cells.len() != self.width)
    }

    pub fn is_square(&self) -> bool {
        self.is_whole() && !self.is_ragged()
    }

    pub fn has_empty_cells(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.is_empty())
    }

    fn has(&self, test: fn(char) -> bool) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.has(test))
    }

    /// Its puzzles and faults. There are none if it is only a few numbers, or only rules.
    pub fn read(&self, said: Said) -> Vec<Found> {
        let (rows, height) = (&self.rows, self.rows.len());
        let read_flat = |row: &Row| flat::read(row.cells.clone(), &row.span, said).into();
        if height == 81 && self.width == 1 && !self.is_ragged() {
            return vec![cells::read(Size::Nine, cells_of(rows), said).into()];
        } else if self.is_slight() {
            return Vec::new();
        } else if height == 1 && self.width != 9 || self.width == 16 && self.is_lines_of_four() {
            return rows.iter().map(read_flat).collect();
        }
        let is_odd = Size::from_side(self.width).is_none() || self.is_ragged();
        let size = self.size().or(Size::from_side(height).filter(|_| is_odd));
        let Some(size) = size.filter(|_| !self.has_lost_blanks()) else {
            return vec![self.misshapen().into()];
        };
        let is_plain =
            |row: &Row| !(row.is_ruled || row.span.has(is_bar) || row.goes_beyond_four());
        if size == Size::Sixteen && self.has(is_digit) && rows.iter().all(is_plain) {
            let message = "these lines could be one 16×16 grid, or a 4×4 puzzle each";
            let help = "for a grid, put | between its boxes; for puzzles, write a name after each";
            return vec![doubt(&rows[0].span, message, help).into()];
        }
        let read = |rows: &[Row]| Found::grid(read_grid(size, rows, said), &rows[0].span);
        rows.chunks(size.side()).map(read).collect()
    }

    fn is_slight(&self) -> bool {
        let (height, width) = (self.rows.len(), self.width);
        let is_long =
            |row: &Row| height > 2 && (row.cells.len() >= 4 || row.span.count(is_bar) >= 3);
        let has_dots = |row: &Row| row.cells.len() > 4 && row.span.find("..").is_some();
        let is_large = width >= 9 || self.rows.iter().any(|row| has_dots(row) || is_long(row));
        let has_digits = self.has(is_digit) || height > 2 && self.has(is_letter);
        let is_list_of_digits = height <= 2 && width < 12 && !self.has(is_blank);
        let is_empty_puzzle = self.is_square() || width == 16 && self.has(|c| c == '.' || c == '0');
        (!is_large || !has_digits || is_list_of_digits) && !is_empty_puzzle
    }

    /// Lines of 16 cells are 4×4 puzzles if more of them repeat a digit than go beyond 4.
    fn votes_for_four(&self) -> isize {
        let vote = |row: &Row| {
            let repeats = |digit| row.cells.iter().filter(|cell| ***cell == [digit]).count() > 1;
            isize::from(('1'..='4').any(repeats) && !row.span.has(is_bar))
                - isize::from(row.goes_beyond_four())
        };
        self.rows.iter().map(vote).sum()
    }

    fn is_lines_of_four(&self) -> bool {
        let could_be_grid = self.size().is_some() || self.rows.len() >= 4 && !self.has(is_digit);
        self.votes_for_four() >= isize::from(could_be_grid)
    }

    fn has_lost_blanks(&self) -> bool {
        let is_digit = |cell: &Span| matches!(**cell, ['1'..='9']);
        self.is_ragged()
            && self.rows.len() > self.width + 1
            && cells_of(&self.rows).iter().all(is_digit)
    }

    fn misshapen(&self) -> Error {
        let (height, width, first) = (self.rows.len(), self.width, &self.rows[0].span);
        let rows = counted(height, "row");
        if self.has_lost_blanks() {
            let digits = counted(cells_of(&self.rows).len(), "digit");
            let message = format!(
                "there are only {digits} and no blanks: their positions were lost in copying"
            );
            return fault(first, message, "type the puzzle again, with . or 0 for each blank");
        }
        let Some(size) = Size::from_side(width) else {
            let message = format!("this grid has {rows} of {}", counted(width, "cell"));
            return fault(first, message, flat::SIZES);
        };
        let help = match height < width {
            true => "add what is missing; a row without digits still needs its blanks, such as .",
            false => "remove the extra rows, or put an empty line between puzzles",
        };
        let message = format!("this grid has {rows}, but a {size} puzzle needs {width}");
        fault(&self.rows[width.min(height - 1)].span, message, help)
    }
}

fn read_grid(size: Size, rows: &[Row], said: Said) -> Entry {
    let side = size.side();
    let mut faulty = (1..).zip(rows).filter(|(_, row)| row.cells.len() != side);
    if let Some((number, row)) = faulty.next() {
        flat::refuse_ellipsis(&row.cells)?;
        let cells = counted(row.cells.len(), "cell");
        let mut message =
            format!("row {number} has {cells}, but a {size} puzzle needs {side} in each");
        message.extend(
            faulty.next().map(|(at, row)| format!(" (and row {at} has {})", row.cells.len())),
        );
        let help = "compare it with the original: each blank needs a mark of its own, such as .";
        return Err(fault(&row.span.trim(), message, help));
    }
    let entry = cells::read(size, cells_of(rows), said);
    let (short, long) = (size.box_height(), size.box_width());
    match check_boxes(size, (short, long), rows) {
        Err(_) if check_boxes(size, (long, short), rows).is_ok() => {
            let tall = RuleSet { regions: RuleSet::tall_boxes(size), ..RuleSet::new(size) };
            draft::under(&tall.try_into().expect("tall boxes are regions"), entry)
        }
        wide => wide.and(entry),
    }
}

/// Lines that are drawn must be where the boxes end. If not, a cell has slipped, or the boxes are
/// of another shape, which makes it another puzzle.
fn check_boxes(size: Size, (height, width): (usize, usize), rows: &[Row]) -> Result<(), Error> {
    // A line after the first cell or row shows that all of them are ruled, or that it is a header.
    let stray = |is_drawn: &dyn Fn(usize) -> bool, period: usize| {
        (1..size.side()).find(|&at| !is_drawn(1) && at % period != 0 && is_drawn(at))
    };
    let stray_bar = |row: &Row| {
        let between = |at: usize| row.cells[at - 1].between(&row.cells[at]);
        stray(&|at| between(at).has(is_bar), width).map(between)
    };
    let stray_rule = || stray(&|at| rows[at].is_ruled, height).map(|at| rows[at].span.clone());
    let Some(place) = rows.iter().find_map(stray_bar).or_else(stray_rule) else { return Ok(()) };
    let boxes = format!("those of a {size} puzzle are {height} rows by {width} columns");
    let help = "look for a cell or a row on the wrong side of it";
    Err(fault(&place, format!("the line drawn here is not at the edge of a box: {boxes}"), help))
}

fn cells_of(rows: &[Row]) -> Vec<Span> {
    rows.iter().flat_map(|row| row.cells.iter().cloned()).collect()
}

/// The value that comes most often, and of those the largest. The default if there is none.
pub(crate) fn commonest<T: Ord + Clone + Default>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    let longest = values.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
    longest.map(|run| run[0].clone()).unwrap_or_default()
}
