//! What went wrong, where, and how to mend it.

use std::fmt;

use super::text::span::{Place, Span};
use crate::grid::Puzzle;

/// A puzzle, or why there is none.
pub(super) type Entry = Result<Puzzle, Error>;

/// Some input is not a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    place: Option<Place>,
    suggestion: Option<String>,
    puzzle: Option<Puzzle>,
}

/// The broad cause of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed.
    Io,
    /// The input is a picture, an archive or other binary data.
    NotText,
    /// Nothing in the input looks like a puzzle.
    NoPuzzle,
    /// A line or a document is past the limit on its size.
    TooLarge,
    /// Something looks like a puzzle, but has a fault.
    Malformed,
    /// The input can be read in more than one way.
    Ambiguous,
    /// A puzzle was read, and two of its givens clash. See [`Error::broken_puzzle`].
    RepeatedGiven,
    /// The puzzle has a rule that is not supported, or lacks its regions or cages.
    Variant,
    /// The puzzle has a solution only if its boxes are tall instead of wide.
    TallBoxes,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, place: None, suggestion: None, puzzle: None }))
    }

    pub(super) fn at(mut self, span: &Span) -> Self {
        self.0.place = Some(span.place());
        self
    }

    /// Makes it about the value of an option, and no longer about a place in the input.
    pub(super) fn in_option(mut self, option: &str) -> Self {
        (self.0.place, self.0.message) = (None, format!("{option}: {}", self.message()));
        self
    }

    pub(crate) fn suggest(mut self, suggestion: impl Into<String>) -> Self {
        self.0.suggestion = Some(suggestion.into());
        self
    }

    pub(crate) fn about(mut self, puzzle: Puzzle) -> Self {
        self.0.puzzle = Some(puzzle);
        self
    }

    pub(super) fn broken_puzzle_mut(&mut self) -> Option<&mut Puzzle> {
        self.0.puzzle.as_mut()
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the place or the suggestion.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the fault is, if it is in one place.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The likely fix, if there is one.
    pub fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }

    /// The cause and the likely fix in one sentence.
    pub(crate) fn with_help(&self) -> String {
        self.suggestion().iter().fold(self.message().into(), |all, help| format!("{all}: {help}"))
    }

    /// The puzzle, if it was read whole and its only fault is that two givens clash.
    pub fn broken_puzzle(&self) -> Option<&Puzzle> {
        self.0.puzzle.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "line {}, character {}: ", place.line, place.column)?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// The entry with a `change` made to its puzzle, even if its givens clash.
pub(super) fn changed(mut entry: Entry, change: impl FnOnce(Puzzle) -> Puzzle) -> Entry {
    if let Some(puzzle) = entry.as_mut().map_or_else(Error::broken_puzzle_mut, Some) {
        *puzzle = change(puzzle.clone());
    }
    entry
}

/// A fault in what looks like a puzzle: its place, its cause and its likely fix.
pub(super) fn fault(place: &Span, message: impl Into<String>, help: &str) -> Error {
    Error::new(ErrorKind::Malformed, message).at(place).suggest(help)
}

/// A place that can be read in two ways, and how to settle it.
pub(super) fn doubt(place: &Span, message: impl Into<String>, help: &str) -> Error {
    Error::new(ErrorKind::Ambiguous, message).at(place).suggest(help)
}

/// A number with its noun: `1 cell`, `8 cells`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
