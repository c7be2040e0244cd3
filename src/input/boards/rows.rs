//! Stacks rows up into boards, and keeps in step when something else looks like a row.

use super::cells::Shown;
use crate::grid::Size;

pub(super) struct Row {
    pub size: Size,
    pub cells: Vec<Shown>,
    /// How many bars stand between its cells, and whether it is in brackets.
    pub punctuation: (usize, bool),
    /// A digest of the words before it, if anything is before it.
    pub label: Option<u64>,
}

/// What some rows came to.
pub(super) enum Stack {
    Whole(Vec<Row>),
    Short(Vec<Row>),
}

#[derive(Default)]
pub(super) struct Rows {
    pub waiting: Vec<Row>,
    /// How many rows stand above each empty line among them.
    gaps: Vec<usize>,
    /// Whether a heading stood above the waiting rows.
    has_heading: bool,
    /// The punctuation of the latest board that had none.
    bare_layout: Option<(usize, bool)>,
    pub done: Vec<Stack>,
}

impl Rows {
    pub fn add(&mut self, row: Row) {
        let side = row.size.side();
        if self.waiting.last().is_some_and(|last| !last.is_laid_out_like(&row)) {
            self.interrupt();
        } else if self.waiting.len() == side && row.could_follow(&self.waiting) {
            self.settle();
        } else if self.waiting.len() == side {
            self.drop_first(1);
            self.has_heading = true;
        }
        self.waiting.push(row);
        // Only the next line shows whether such a first row was a heading.
        if self.waiting.len() == side && !self.may_have_heading() {
            self.settle();
        }
    }

    pub fn add_empty_line(&mut self) {
        self.settle();
        if !self.waiting.is_empty() && self.gaps.last() != Some(&self.waiting.len()) {
            self.gaps.push(self.waiting.len());
        }
    }

    pub fn interrupt(&mut self) {
        self.settle();
        self.drop_first(self.waiting.len());
    }

    /// If there are rows enough, they are a board, unless an empty line is out of place. One may
    /// stand inside a board only if every band has one.
    pub fn settle(&mut self) {
        let Some(size) = self.waiting.first().map(|row| row.size) else { return };
        let (side, band) = (size.side(), size.box_height());
        let is_regular = |gap: &usize| {
            (1..side).filter(|at| at % band == gap % band).all(|at| self.gaps.contains(&at))
        };
        if self.waiting.len() == side && self.gaps.iter().all(is_regular) {
            self.gaps.clear();
            self.bare_layout = Some(self.waiting[0].punctuation)
                .filter(|_| !std::mem::take(&mut self.has_heading));
            self.done
                .push(Stack::Whole(std::mem::replace(&mut self.waiting, Vec::with_capacity(side))));
        } else if self.waiting.len() == side {
            self.drop_first(if self.may_have_heading() { 1 } else { self.gaps[0] });
        }
    }

    /// Column numbers, a rule, or a labelled list of digits.
    fn may_have_heading(&self) -> bool {
        let [first, second, ..] = &self.waiting[..] else { return false };
        let counts_from =
            |start| (start..).zip(&first.cells).all(|(n, it)| *it == Shown::Number(n));
        let is_unusual = counts_from(0) || counts_from(1) || !first.has_digits();
        is_unusual && self.bare_layout != Some(first.punctuation)
            || first.label.is_some() && first.label != second.label
    }

    fn drop_first(&mut self, count: usize) {
        self.gaps.retain(|&gap| gap > count);
        self.gaps.iter_mut().for_each(|gap| *gap -= count);
        self.done.extend((count > 0).then(|| Stack::Short(self.waiting.drain(..count).collect())));
    }
}

impl Row {
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        (self.size, self.punctuation) == (other.size, other.punctuation)
    }

    pub fn has_digits(&self) -> bool {
        self.cells.iter().any(|&cell| cell != Shown::Blank)
    }

    /// Whether it could be the first row of the board after the one that `rows` make.
    fn could_follow(&self, rows: &[Self]) -> bool {
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        let changes = self.cells.iter().zip(&first.cells).filter(|(now, was)| now != was).count();
        self.label.is_some() && (self.label == first.label || last.label.is_none()) || changes <= 1
    }
}
