//! A puzzle or a fault, with what is known of its surroundings.

use super::heading::{Heading, Role};
use crate::grid::{CellSet, Puzzle};
use crate::input::error::{Entry, Error};
use crate::input::rules::Stated;
use crate::input::shape::draft::{self, written};
use crate::input::text::Span;

#[derive(Clone)]
pub(crate) struct Found {
    pub entry: Entry,
    pub role: Role,
    /// Where it starts, if it is laid out in rows. One-line puzzles never join unless labelled.
    pub first_row: Option<Span>,
    /// All that its surroundings have said of its rules so far.
    pub rules: Stated,
}

impl From<Entry> for Found {
    fn from(entry: Entry) -> Self {
        Self { entry, role: Role::Unstated, first_row: None, rules: Stated::default() }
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
        self.with_rules(&heading.rules)
    }

    /// Adds rules. Their fault takes its place, if it is more than a part of another puzzle.
    pub fn with_rules(mut self, stated: &Stated) -> Self {
        if stated.is_empty() {
            return self;
        } else if let Some(fault) = &stated.fault {
            let is_part = self.role == Role::Solution && self.is_full();
            return if is_part { self } else { fault.clone().into() };
        }
        self.rules.add(stated);
        // They may not make sense before the rest have been read, but they help to join grids.
        match self.puzzle().map(|puzzle| self.rules.over(puzzle.rules())) {
            Some(Ok(rules)) => Self { entry: draft::under(&rules, self.entry), ..self },
            _ => self,
        }
    }

    /// What it would be as a part of `other`, if that has other rules or the `option` gives some.
    pub fn as_part_of(&self, other: &Self, option: Option<&Stated>) -> Option<Self> {
        let (own, rules) = (self.puzzle()?.rules(), other.puzzle()?.rules());
        let rules = &option.map_or(Some(rules.clone()), |it| it.over(rules).ok())?;
        let could_be = own.is_classic() && own != rules && own.size() == rules.size();
        could_be.then(|| Self { entry: draft::under(rules, self.entry.clone()), ..self.clone() })
    }

    /// Its entry, now that nothing more can be said of it.
    pub fn finish(mut self, option: Option<&Stated>) -> Entry {
        // The option may give the cages that a heading calls for.
        option.into_iter().for_each(|option| self.rules.forget_names_placed_by(option));
        let mut entry =
            option.into_iter().fold(self.rules.apply(self.entry), |it, option| option.impose(it));
        if let Some(puzzle) = entry.as_mut().map_or_else(Error::broken_puzzle_mut, Some) {
            puzzle.lone_marks = CellSet::EMPTY;
        }
        entry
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

    pub fn is_full(&self) -> bool {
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
