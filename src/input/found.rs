//! What recognisers find, and the joining of grids that together describe one puzzle.

use std::collections::VecDeque;

use super::Error;
use super::heading::{Heading, Role, speaks_of_progress};
use super::text::span::Span;
use crate::grid::{Grid, Marks, Puzzle};

/// A puzzle or a fault, with what is known of its surroundings.
pub(super) struct Found {
    pub result: Result<Puzzle, Error>,
    pub role: Role,
    /// Where it starts, if it is laid out in rows. One-line puzzles never join unless labelled.
    pub first_row: Option<Span>,
}

impl From<Result<Puzzle, Error>> for Found {
    fn from(result: Result<Puzzle, Error>) -> Self {
        Self { result, role: Role::Unstated, first_row: None }
    }
}

impl From<Error> for Found {
    fn from(error: Error) -> Self {
        Err(error).into()
    }
}

impl Found {
    /// Gives it the heading's title and role, unless it has its own.
    pub fn under(mut self, heading: &Heading) -> Self {
        if self.role == Role::Unstated {
            self.role = heading.role;
        }
        if let Some(title) = &heading.title
            && self.puzzle().is_some_and(|puzzle| puzzle.title().is_none())
        {
            self.change(|puzzle| puzzle.with_title(title));
        }
        self
    }

    /// The `refusal` in its place, if there is one.
    pub fn unless(self, refusal: Option<Error>) -> Self {
        refusal.map_or(self, Self::from)
    }

    /// Whether it is a full grid that keeps the rules.
    pub fn is_solved(&self) -> bool {
        self.result.as_ref().is_ok_and(|puzzle| puzzle.givens().filled() == puzzle.size().cells())
    }

    /// Whether it is a full grid that answers `other`, rightly or not.
    pub fn completes(&self, other: &Self) -> bool {
        let is_full = |found: &Self| {
            found.puzzle().is_some_and(|it| it.givens().filled() == it.size().cells())
        };
        is_full(self) && !is_full(other) && self.continues(other)
    }

    /// The puzzle, even if its givens clash.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.result.as_ref().map_or_else(Error::broken_puzzle, Some)
    }

    fn change(&mut self, change: impl FnOnce(Puzzle) -> Puzzle) {
        if let Some(puzzle) = self.result.as_mut().map_or_else(Error::broken_puzzle_mut, Some) {
            *puzzle = change(puzzle.clone());
        }
    }

    /// Whether it keeps every digit of `earlier`, which has some.
    fn continues(&self, earlier: &Self) -> bool {
        let (Some(later), Some(earlier)) = (self.puzzle(), earlier.puzzle()) else { return false };
        let marks = marks_of(later);
        let is_labelled = matches!(self.role, Role::State | Role::Marks);
        later.size() == earlier.size()
            && (is_labelled || earlier.position().iter().count() >= earlier.size().side())
            && earlier.position().iter().all(|kept| marks.get(kept.cell) == kept.digit.into())
    }
}

/// A puzzle's marks, with each placed digit as a lone mark.
fn marks_of(puzzle: &Puzzle) -> Marks {
    Marks::from_fn(puzzle.size(), |cell| {
        match (puzzle.position().get(cell), puzzle.marks().or(puzzle.notes())) {
            (Some(digit), _) => digit.into(),
            (None, Some(marks)) => marks.get(cell),
            (None, None) => Default::default(),
        }
    })
}

/// The queue of results. It holds a grid back until it is known that no more of it follows.
#[derive(Default)]
pub(super) struct Results {
    ready: VecDeque<Result<Puzzle, Error>>,
    held: Option<Found>,
    /// A grid that continues the held one: its state if pencil marks follow, or else a new puzzle.
    perhaps_state: Option<Found>,
    has_state: bool,
    has_seen_a_puzzle: bool,
    /// How many were ever pushed.
    pub count: usize,
}

impl Results {
    /// The next result. With `keeps_latest`, only one that has another after it.
    pub fn pop(&mut self, keeps_latest: bool) -> Option<Result<Puzzle, Error>> {
        let is_latest = self.ready.len() == 1 && self.held.is_none();
        if is_latest && keeps_latest { None } else { self.ready.pop_front() }
    }

    /// Puts `refusal` in place of the latest puzzle, or after it if that has been handed out.
    pub fn refuse_latest(&mut self, refusal: Error) {
        self.flush();
        self.ready.pop_back();
        self.ready.push_back(Err(refusal));
        self.count += 1;
    }

    /// Adds what was found, or the `refusal` in its place.
    pub fn push(&mut self, found: Found, refusal: Option<Error>) {
        self.count += 1;
        if found.role == Role::Solution && self.has_seen_a_puzzle && found.is_solved() {
            return;
        }
        self.has_seen_a_puzzle |= found.role != Role::Solution || !found.is_solved();
        let Some(found) = self.join(found.unless(refusal)) else { return };
        self.flush();
        if found.first_row.is_some() || found.role == Role::Puzzle {
            self.held = Some(found);
        } else {
            self.ready.push_back(found.result);
        }
    }

    /// Lets go of what is held back.
    pub fn flush(&mut self) {
        if let Some(held) = self.held.take() {
            self.ready.push_back(held.result);
            self.ready.extend(self.perhaps_state.take().map(|found| found.result));
            self.has_state = false;
        }
    }

    /// Joins `found` to the held puzzle, or gives it back if it stands alone.
    fn join(&mut self, found: Found) -> Option<Found> {
        let Some(latest) = self.perhaps_state.as_ref().or(self.held.as_ref()) else {
            return Some(found);
        };
        let (Some(puzzle), Some(earlier)) = (found.puzzle(), latest.puzzle()) else {
            return Some(found);
        };
        let is_labelled = matches!(found.role, Role::State | Role::Marks);
        if !found.continues(latest) {
            return Some(if is_labelled { mismatch(&found).into() } else { found });
        }
        if !is_labelled && (found.role == Role::Puzzle || found.first_row.is_none()) {
            return Some(found);
        }
        let is_progress = puzzle.marks().is_none()
            && !self.has_state
            && self.perhaps_state.is_none()
            && puzzle.title().is_some_and(speaks_of_progress);
        if found.role == Role::State || is_progress {
            self.add_state(puzzle.position());
        } else if found.role == Role::Marks
            || puzzle.marks().or(puzzle.notes()).is_some() && earlier.marks().is_none()
        {
            self.add_marks(puzzle);
        } else if found.is_solved() && !latest.is_solved() {
            self.flush();
        } else if self.perhaps_state.is_none() && !self.has_state {
            self.perhaps_state = Some(found);
        } else {
            return Some(found);
        }
        None
    }

    fn add_state(&mut self, state: &Grid) {
        if let Some(held) = &mut self.held {
            held.change(|puzzle| puzzle.with_entries(state));
            self.has_state = true;
        }
    }

    fn add_marks(&mut self, marked: &Puzzle) {
        match self.perhaps_state.take().as_ref().and_then(Found::puzzle) {
            Some(state) => self.add_state(state.position()),
            None if !self.has_state => self.add_state(marked.position()),
            None => {}
        }
        if let Some(held) = &mut self.held {
            held.change(|puzzle| match marked.marks() {
                Some(_) => puzzle.with_marks(marks_of(marked)),
                None => puzzle.with_written_marks(&marks_of(marked)),
            });
        }
        self.flush();
    }
}

fn mismatch(found: &Found) -> Error {
    let error = Error::malformed("the player's grid lacks some digits of the puzzle above it")
        .suggest("it must repeat every given; if it is another puzzle, remove its heading");
    match &found.first_row {
        Some(row) => error.at(row),
        None => error,
    }
}
