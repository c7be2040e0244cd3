//! A puzzle or a fault, with what is known of its surroundings.

use super::heading::{Heading, Role};
use crate::grid::{Marks, Puzzle};
use crate::input::error::{Entry, Error};
use crate::input::text::Span;

pub(crate) struct Found {
    pub entry: Entry,
    pub role: Role,
    /// Where it starts, if it is laid out in rows. One-line puzzles never join unless labelled.
    pub first_row: Option<Span>,
}

impl From<Entry> for Found {
    fn from(entry: Entry) -> Self {
        Self { entry, role: Role::Unstated, first_row: None }
    }
}

impl From<Error> for Found {
    fn from(error: Error) -> Self {
        Err(error).into()
    }
}

impl Found {
    pub fn grid(entry: Entry, first_row: &Span) -> Self {
        Self { first_row: Some(first_row.clone()), ..entry.into() }
    }

    /// Gives it the heading's title and role, unless it has its own.
    pub fn under(mut self, heading: &Heading) -> Self {
        if self.role == Role::Unstated {
            self.role = heading.role;
        }
        if let Some(title) = heading.title.as_ref().filter(|_| self.title().is_none()) {
            self.change(|puzzle| puzzle.with_title(title));
        }
        self.unless(heading.refusal.clone())
    }

    /// The `refusal` in its place, if there is one and it is more than a part of another puzzle.
    pub fn unless(self, refusal: Option<Error>) -> Self {
        match refusal {
            Some(refusal) if !(self.role == Role::Solution && self.is_solved()) => refusal.into(),
            _ => self,
        }
    }

    /// The puzzle, even if its givens clash.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.entry.as_ref().map_or_else(Error::broken_puzzle, Some)
    }

    pub fn title(&self) -> Option<&str> {
        self.puzzle()?.title()
    }

    pub fn change(&mut self, change: impl FnOnce(Puzzle) -> Puzzle) {
        if let Some(puzzle) = self.entry.as_mut().map_or_else(Error::broken_puzzle_mut, Some) {
            *puzzle = change(puzzle.clone());
        }
    }

    fn is_full(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.givens().filled() == puzzle.size().cells())
    }

    /// Whether it is a full grid that keeps the rules.
    pub fn is_solved(&self) -> bool {
        self.entry.is_ok() && self.is_full()
    }

    /// Whether it is a full grid that answers `other`, rightly or not.
    pub fn completes(&self, other: &Self) -> bool {
        self.is_full() && !other.is_full() && self.continues(other)
    }

    /// Whether it keeps every digit of `earlier`. Without a label, that takes more than a few.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (Some(later), Some(earlier)) = (self.puzzle(), earlier.puzzle()) else { return false };
        let (written, mut digits) = (written(later), earlier.position().iter());
        later.size() == earlier.size()
            && (self.role.is_progress() || earlier.position().iter().count() >= later.size().side())
            && digits.all(|kept| match written.get(kept.cell) {
                // A grid of marks may leave out the digits, or keep the marks that they replaced.
                marks if self.role.has_marks() => {
                    marks.is_empty() || marks.contains(kept.digit) || !earlier.givens().holds(kept)
                }
                digits => digits == kept.digit.into(),
            })
    }
}

/// All that is written in each cell, be it a digit, marks or notes.
pub(super) fn written(puzzle: &Puzzle) -> Marks {
    let marks = puzzle.marks().or(puzzle.notes());
    Marks::from_fn(puzzle.size(), |cell| match puzzle.position().get(cell) {
        Some(digit) => digit.into(),
        None => marks.map(|marks| marks.get(cell)).unwrap_or_default(),
    })
}
