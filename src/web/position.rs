//! A puzzle as the page holds it.

use serde::{Deserialize, Serialize};

use crate::commands::Error;
use crate::grid::{Alphabet, Grid, Marks, Puzzle};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Position {
    givens: Grid,
    /// The player's digits alone.
    entries: Option<Grid>,
    /// As on paper, a cell without marks is one that the player has not got to yet.
    marks: Option<Marks>,
    title: Option<String>,
    #[serde(default)]
    alphabet: Alphabet,
}

impl Position {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, givens) = (puzzle.size(), puzzle.givens().clone());
        let mut entries = puzzle.position().clone();
        givens.filled().iter().for_each(|cell| entries.set(cell, None));
        let written = |marks: &Marks| {
            Marks::from_fn(size, |cell| match marks.get(cell) {
                digits if digits == size.digits() => Default::default(),
                _ if puzzle.position().get(cell).is_some() => Default::default(),
                digits => digits,
            })
        };
        Self {
            entries: (puzzle.position() != &givens).then_some(entries),
            givens,
            marks: puzzle.marks().map(written),
            title: puzzle.title().map(str::to_owned),
            alphabet: puzzle.alphabet(),
        }
    }

    pub fn to_puzzle(&self) -> Result<Puzzle, Error> {
        let size = self.givens.size();
        let sizes = [self.entries.as_ref().map(Grid::size), self.marks.as_ref().map(Marks::size)];
        if sizes.into_iter().flatten().any(|other| other != size) {
            return Err(Error::bad(format!(
                "the digits or pencil marks are not for a {size} puzzle"
            )));
        }
        let mut puzzle = Puzzle::new(self.givens.clone()).with_alphabet(self.alphabet);
        if let Some(entries) = &self.entries {
            puzzle = puzzle.with_entries(entries);
        }
        if let Some(marks) = &self.marks {
            puzzle = puzzle.with_marks(Marks::from_fn(size, |cell| match marks.get(cell) {
                digits if digits.is_empty() => size.digits(),
                digits => digits,
            }));
        }
        Ok(self.title.iter().fold(puzzle, Puzzle::with_title))
    }
}

/// `puzzle` with these givens and these digits of the player's, in place of its own.
pub(super) fn with_digits(puzzle: &Puzzle, givens: Grid, entries: &Grid) -> Puzzle {
    let changed = Puzzle::new(givens).with_alphabet(puzzle.alphabet()).with_entries(entries);
    let changed = puzzle.marks().cloned().into_iter().fold(changed, Puzzle::with_marks);
    puzzle.title().into_iter().fold(changed, Puzzle::with_title)
}
