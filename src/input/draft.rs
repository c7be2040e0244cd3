//! The last step of every recogniser: what each cell holds, made into a puzzle.

use super::text::span::Span;
use super::{Error, ErrorKind};
use crate::grid::{Alphabet, Cell, Digit, DigitSet, Grid, HouseKind, Marks, Puzzle, Repeat, Size};

/// What one cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Given(Digit),
    /// A player's digit.
    Entry(Digit),
    Marks(DigitSet),
}

/// Every cell's content in reading order, with the text that it was read from.
pub(super) struct Draft {
    pub size: Size,
    pub alphabet: Alphabet,
    pub cells: Vec<(Content, Span)>,
}

impl Draft {
    /// A draft for the formats that know only 9×9.
    pub fn nine(cells: Vec<(Content, Span)>) -> Self {
        Self { size: Size::Nine, alphabet: Alphabet::Standard, cells }
    }

    /// Among pencil marks, a lone digit is a placed digit unless a peer still lists it.
    pub fn place_lone_marks(mut self, placed: fn(Digit) -> Content) -> Self {
        for cell in self.size.cells() {
            let Content::Marks(marks) = self.content(cell) else { continue };
            let Some(digit) = marks.only() else { continue };
            let lists_it = |peer| matches!(self.content(peer), Content::Marks(m) if m.len() > 1 && m.contains(digit));
            if !self.size.peers(cell).iter().any(lists_it) {
                let index = self.index(cell);
                self.cells[index].0 = placed(digit);
            }
        }
        self
    }

    pub fn finish(self) -> Result<Puzzle, Error> {
        let (mut givens, mut entries) = (Grid::empty(self.size), Grid::empty(self.size));
        let mut has_marks = false;
        for cell in self.size.cells() {
            match self.content(cell) {
                Content::Blank => {}
                Content::Given(digit) => givens.set(cell, Some(digit)),
                Content::Entry(digit) => entries.set(cell, Some(digit)),
                Content::Marks(_) => has_marks = true,
            }
        }
        let repeat = givens.find_repeat();
        let mut puzzle = Puzzle::new(givens).with_entries(&entries).with_alphabet(self.alphabet);
        if has_marks && self.cells.iter().any(|(content, _)| *content == Content::Blank) {
            puzzle = puzzle.with_notes(&self.marks());
        } else if has_marks {
            puzzle = puzzle.with_marks(self.marks());
        }
        match repeat {
            Some(repeat) => Err(self.describe(repeat).about(puzzle)),
            None => Ok(puzzle),
        }
    }

    fn marks(&self) -> Marks {
        Marks::from_fn(self.size, |cell| match self.content(cell) {
            Content::Blank => DigitSet::EMPTY,
            Content::Given(digit) | Content::Entry(digit) => digit.into(),
            Content::Marks(marks) => marks,
        })
    }

    fn describe(&self, Repeat { digit, house, cells: [first, second] }: Repeat) -> Error {
        let kind = match house.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        let (digit, number) = (self.alphabet.symbol(digit), house.number() + 1);
        let message =
            format!("digit {digit} is given twice in {kind} {number}: {first} and {second}");
        Error::new(ErrorKind::RepeatedGiven, message)
            .at(&self.cells[self.index(second)].1)
            .suggest("check both cells against the original: one is mistyped or out of place")
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.size.side() + cell.column()
    }

    fn content(&self, cell: Cell) -> Content {
        self.cells[self.index(cell)].0
    }
}
