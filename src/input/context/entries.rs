//! The queue of results, in which the grids of one game become one puzzle.

use std::collections::VecDeque;

use super::found::Found;
use super::heading::{Role, speaks_of_progress};
use crate::grid::Puzzle;
use crate::input::error::{Entry, Error, ErrorKind};
use crate::input::rules::Stated;
use crate::input::shape::draft::written;

#[derive(Default)]
pub(crate) struct Entries {
    pub ready: VecDeque<Entry>,
    /// The latest. It always waits for the next or for the end, since any line may add to it or
    /// refuse it, however late that arrives.
    pub held: Option<Found>,
    /// A grid that continues the held one: its state if pencil marks follow, or else a new puzzle.
    perhaps_state: Option<Found>,
    /// The rules that the user has asked for.
    pub option: Option<Stated>,
    has_state: bool,
    has_seen_a_puzzle: bool,
    /// How many were ever pushed.
    pub count: usize,
}

impl Entries {
    pub fn push(&mut self, found: Found) {
        self.count += 1;
        let part = self.held.as_ref().and_then(|held| found.as_part_of(held, self.option.as_ref()));
        let is_solved = found.is_solved() || part.as_ref().is_some_and(Found::is_solved);
        let is_solution = found.role == Role::Solution && is_solved;
        if is_solution && self.has_seen_a_puzzle {
            return;
        }
        self.has_seen_a_puzzle |= !is_solution;
        let may_join =
            found.role.is_progress() || found.first_row.is_some() || found.title().is_some();
        let alone = if may_join { self.join(found, part) } else { Some(found) };
        if let Some(found) = alone {
            self.flush();
            self.held = Some(found);
        }
    }

    pub fn latest(&self) -> Option<&Found> {
        self.perhaps_state.as_ref().or(self.held.as_ref())
    }

    /// Adds rules to the latest puzzle.
    pub fn add_rules(&mut self, stated: &Stated) {
        let latest =
            if self.perhaps_state.is_some() { &mut self.perhaps_state } else { &mut self.held };
        *latest = latest.take().map(|found| found.with_rules(stated));
    }

    /// Lets go of what is held back.
    pub fn flush(&mut self) {
        let held = self.held.take().into_iter().chain(self.perhaps_state.take());
        held.for_each(|found| self.ready.push_back(found.finish(self.option.as_ref())));
        self.has_state = false;
    }

    /// Joins `found` to the held puzzle, or gives it back if it stands alone. As a `part` of
    /// a variant, it is read under that one's rules.
    fn join(&mut self, found: Found, part: Option<Found>) -> Option<Found> {
        let Some(latest) = self.latest() else { return Some(found) };
        let part = part.as_ref().unwrap_or(&found);
        let (Some(puzzle), Some(earlier)) = (part.puzzle(), latest.puzzle()) else {
            return Some(found);
        };
        let is_labelled = found.role.is_progress() && found.role != latest.role;
        let is_open = latest.first_row.is_some() || latest.role == Role::Puzzle;
        let is_next_grid = is_open && found.first_row.is_some() && !found.role.is_progress();
        let has_same_title = found.title().is_some() && found.title() == latest.title();
        if found.role == Role::Puzzle || !(is_labelled || is_next_grid || has_same_title) {
            return Some(found);
        } else if !found.continues(latest) {
            return Some(if is_labelled && is_open { mismatch(&found).into() } else { found });
        }
        let has_marks = |puzzle: &Puzzle| puzzle.marks().or(puzzle.notes()).is_some();
        let is_second = is_next_grid && !self.has_state && self.perhaps_state.is_none();
        let is_state =
            is_second && !has_marks(puzzle) && found.title().is_some_and(speaks_of_progress);
        // A grid that only adds digits in pairs, within a box, is a grid of notes.
        let added = puzzle.position().filled() - earlier.position().filled();
        let is_noted = !added.is_empty() && added == puzzle.position().repeated_in_boxes();
        if is_next_grid && is_noted && !has_marks(puzzle) {
            self.add_marks(puzzle, Role::Notes);
        } else if found.role == Role::State || is_state {
            self.add_state(puzzle);
        } else if is_labelled || is_next_grid && has_marks(puzzle) && !has_marks(earlier) {
            self.add_marks(puzzle, found.role);
        } else if part.is_solved() && !latest.is_solved() {
            // It is the solution, after which the same grid again is a puzzle of its own.
            self.held.iter_mut().for_each(|it| (it.first_row, it.role) = (None, Role::Unstated));
        } else if is_second && !has_marks(earlier) {
            return self.perhaps_state.replace(found);
        } else {
            return Some(found);
        }
        self.add_rules(&found.rules);
        None
    }

    fn add_state(&mut self, state: &Puzzle) {
        self.held.iter_mut().for_each(|held| held.change(|it| it.with_entries(state.position())));
        self.has_state = true;
    }

    fn add_marks(&mut self, marked: &Puzzle, role: Role) {
        // Under a label, the lone digits of a grid with blanks are notes like the rest.
        let places_digits = !role.has_marks() || role == Role::Marks && marked.marks().is_some();
        match self.perhaps_state.take().as_ref().and_then(Found::puzzle) {
            Some(state) => self.add_state(state),
            None if !self.has_state && places_digits => self.add_state(marked),
            None => {}
        }
        let Some(held) = &mut self.held else { return };
        held.change(|puzzle| match role {
            Role::Notes => puzzle.with_notes(&written(marked)),
            _ if marked.marks().is_some() => puzzle.with_marks(written(marked)),
            _ => puzzle.with_written_marks(&written(marked)),
        });
    }
}

fn mismatch(found: &Found) -> Error {
    let message = "the player's grid lacks some digits of the puzzle above it";
    let error = Error::new(ErrorKind::Malformed, message)
        .suggest("it must repeat every given; if it is another puzzle, remove its heading");
    found.first_row.iter().fold(error, Error::at)
}
