//! What each cell holds, made into a puzzle.

use crate::grid::{Alphabet, Cell, Digit, DigitSet, Grid, Marks, Puzzle, Repeat, Rules, Size};
use crate::input::error::{Entry, Error, ErrorKind};
use crate::input::text::Span;

/// What one cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Blank,
    Given(Digit),
    /// A player's digit.
    Played(Digit),
    Marks(DigitSet),
}

/// Every cell's content in reading order, with the text that it was read from.
pub(crate) struct Draft {
    pub size: Size,
    pub alphabet: Alphabet,
    pub cells: Vec<(Content, Span)>,
}

impl Draft {
    /// A draft for the formats that know only 9×9.
    pub fn nine(cells: Vec<(Content, Span)>) -> Self {
        Self { size: Size::Nine, alphabet: Alphabet::Standard, cells }
    }

    /// Where a cell lists every digit and none lists just some, that is how blanks are written.
    pub fn clear_full_marks(mut self) -> Self {
        let full = self.size.digits();
        let lists = || {
            self.cells.iter().filter(|it| matches!(it.0, Content::Marks(marks) if marks.len() != 1))
        };
        if lists().next().is_some() && lists().all(|it| it.0 == Content::Marks(full)) {
            for (content, _) in &mut self.cells {
                if let Content::Marks(marks) = *content {
                    *content = marks.only().map_or(Content::Blank, Content::Given);
                }
            }
        }
        self
    }

    /// Among pencil marks, a lone digit is `placed` unless a peer still lists it. Among notes, it
    /// may also be one of the digit's places in its box.
    pub fn place_lone_marks(mut self, placed: fn(Digit) -> Content) -> Self {
        let (rules, marks) = (Rules::classic(self.size), self.marks());
        let are_notes = self.has_blanks();
        for (cell, (content, _)) in rules.cells().iter().zip(&mut self.cells) {
            let Content::Marks(lone) = *content else { continue };
            let Some(digit) = lone.only() else { continue };
            let lists_it = |peer| match marks.get(peer) {
                listed if listed == lone => are_notes && rules.box_peers(cell).contains(peer),
                listed => listed.contains(digit),
            };
            if !rules.peers(cell).iter().any(lists_it) {
                *content = placed(digit);
            }
        }
        self
    }

    pub fn finish(self) -> Entry {
        let (mut givens, mut played) = (Grid::empty(self.size), Grid::empty(self.size));
        let mut has_marks = false;
        for (cell, &(content, _)) in self.size.cells().iter().zip(&self.cells) {
            match content {
                Content::Blank => {}
                Content::Given(digit) => givens.set(cell, Some(digit)),
                Content::Played(digit) => played.set(cell, Some(digit)),
                Content::Marks(_) => has_marks = true,
            }
        }
        let puzzle = Puzzle::new(givens).with_entries(&played).with_alphabet(self.alphabet);
        let puzzle = match has_marks {
            true if self.has_blanks() => puzzle.with_notes(&self.marks()),
            true => puzzle.with_marks(self.marks()),
            false => puzzle,
        };
        match puzzle.givens().find_repeat() {
            Some(repeat) => Err(self.describe(repeat).about(puzzle)),
            None => Ok(puzzle),
        }
    }

    fn has_blanks(&self) -> bool {
        self.cells.iter().any(|(content, _)| *content == Content::Blank)
    }

    fn marks(&self) -> Marks {
        Marks::from_fn(self.size, |cell| match self.get(cell).0 {
            Content::Blank => DigitSet::EMPTY,
            Content::Given(digit) | Content::Played(digit) => digit.into(),
            Content::Marks(marks) => marks,
        })
    }

    fn describe(&self, repeat: Repeat) -> Error {
        let (digit, [first, second]) = (self.alphabet.symbol(repeat.digit), repeat.cells);
        let message =
            format!("digit {digit} is given twice {}: {first} and {second}", repeat.place());
        let help = match Rules::classic(self.size).box_peers(first).contains(second) {
            true => {
                "check both against the original; if they are notes, put [Marks] above the grid"
            }
            false => "check both cells against the original: one is mistyped or out of place",
        };
        Error::new(ErrorKind::RepeatedGiven, message).at(&self.get(second).1).suggest(help)
    }

    fn get(&self, cell: Cell) -> &(Content, Span) {
        &self.cells[cell.row() * self.size.side() + cell.column()]
    }
}
