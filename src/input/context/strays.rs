//! Watches a run of one-line puzzles, in which a line of anything else is a fault, not prose.

use super::heading::PUZZLE_NAMES;
use crate::input::error::{Error, fault};
use crate::input::text::{Span, words};

/// Of one stretch of stray lines, this many are reported.
const MOST_STRAYS: usize = 100;

#[derive(Default)]
pub(crate) struct Strays {
    /// How many puzzles the run has.
    pub run: usize,
    /// The lines since its last puzzle that have not been a part of anything.
    pub lines: Vec<Span>,
    /// Prose stood above the first puzzle, so there may be more.
    has_prose: bool,
}

impl Strays {
    pub fn add(&mut self, line: &Span) {
        if self.run > 0 && self.lines.len() < MOST_STRAYS {
            self.lines.push(line.trim());
        }
    }

    pub fn add_prose(&mut self, line: &Span, is_above_all: bool) {
        self.has_prose |= is_above_all && !words(line).all(|word| word.is_any(PUZZLE_NAMES));
        // `Difficulty: Easy`, `Hard ones:` and whole sentences say what they are.
        let is_sentence =
            words(line).count() > 3 && matches!(line.trim().last(), Some('.' | '?' | '!'));
        if self.has_prose || line.contains(&':') || is_sentence {
            self.run = 0;
        }
        self.add(line);
    }

    pub fn take_faults(&mut self) -> Vec<Error> {
        let message = "this line stands among puzzles, but is not one";
        let fault = |line| fault(&line, message, "if it is a title or a remark, start it with #");
        self.lines.drain(..).map(fault).collect()
    }
}
