//! Watches a run of one-line puzzles, in which a line of anything else is a fault, not prose.
//!
//! Each method takes `count`, the number of results so far. If that has grown since a stray line,
//! the line was part of a puzzle or has had its own error.

use crate::input::Error;
use crate::input::heading::PUZZLE_NAMES;
use crate::input::text::span::Span;
use crate::input::text::symbol::words;

#[derive(Default)]
pub(crate) struct Collection {
    length: usize,
    /// Prose stood above the first puzzle, so there may be more.
    has_prose: bool,
    /// A line that interrupted the run, and the count at that time.
    stray: Option<(Span, usize)>,
}

impl Collection {
    /// Returns the fault of a stray line before this puzzle.
    pub fn add_puzzle(&mut self, count: usize) -> Option<Error> {
        self.length += 1;
        self.take_stray(count)
    }

    pub fn add_prose(&mut self, line: &Span, count: usize) {
        let is_header = words(line).all(|word| word.is_any(PUZZLE_NAMES));
        self.has_prose |= count == 0 && !is_header;
        // `Difficulty: Easy`, `Hard ones:` and whole sentences say what they are.
        let is_sentence =
            words(line).count() > 3 && matches!(line.trim().last(), Some('.' | '?' | '!'));
        if self.has_prose || line.contains(&':') || is_sentence {
            self.length = 0;
        } else {
            self.add_other(line, count);
        }
    }

    pub fn add_other(&mut self, line: &Span, count: usize) {
        if self.length > 0 && self.stray.is_none() {
            self.stray = Some((line.trim(), count));
        }
    }

    pub fn add_empty_line(&mut self) {
        (self.length, self.stray) = (0, None);
    }

    /// Returns the fault of a stray last line. After a single puzzle, that is only a remark.
    pub fn end(&mut self, count: usize) -> Option<Error> {
        self.take_stray(count).filter(|_| self.length > 1)
    }

    fn take_stray(&mut self, count: usize) -> Option<Error> {
        let (line, _) = self.stray.take().filter(|&(_, then)| then == count)?;
        let error = Error::malformed("this line stands among puzzles, but is not one").at(&line);
        Some(error.suggest("if it is a title or a remark, start it with #"))
    }
}
