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
    pub done: Vec<Stack>,
}

impl Rows {
    pub fn add(&mut self, row: Row) {
        let side = row.size.side();
        if self.waiting.last().is_some_and(|last| !last.is_laid_out_like(&row)) {
            self.interrupt();
        } else if self.waiting.len() == side && row.could_repeat(&self.waiting[0]) {
            self.settle();
        } else if self.waiting.len() == side {
            self.drop_first(1);
        }
        self.waiting.push(row);
        // Only the next line shows whether such a first row was a heading.
        if self.waiting.len() == side && !self.waiting[0].may_be_heading_of(&self.waiting[1]) {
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
            self.done.push(Stack::Whole(std::mem::take(&mut self.waiting)));
        } else if self.waiting.len() == side {
            self.drop_first(self.gaps[0]);
        }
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

    /// Column numbers, a rule, or a labelled list of digits.
    fn may_be_heading_of(&self, second: &Self) -> bool {
        let counts_from = |first| (first..).zip(&self.cells).all(|(n, it)| *it == Shown::Number(n));
        counts_from(0)
            || counts_from(1)
            || !self.has_digits()
            || self.label.is_some() && second.label.is_none()
    }

    /// Whether it could be the first row of the board after the one that `first` begins.
    fn could_repeat(&self, first: &Self) -> bool {
        let changes = self.cells.iter().zip(&first.cells).filter(|(now, was)| now != was).count();
        self.label.is_some() && first.label.is_some() || changes <= 1
    }
}
