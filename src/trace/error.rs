//! What can go wrong in reading or folding a log.

use std::io;

use super::{FORMAT_WITH_RULES, Focus};

/// A log cannot be read or folded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes could not be read.
    #[error("cannot read the log: {0}")]
    Io(#[from] io::Error),
    /// Something is wrong at this line, counted from 1.
    #[error("line {line}: {problem}")]
    Line {
        /// Where.
        line: u64,
        /// What.
        problem: Problem,
    },
    /// The events do not make a whole log.
    #[error("there is no log here: one runs from a `start` event to an `end` event")]
    NoLog,
    /// The search never made the guess that was asked for.
    #[error("cannot focus on {0}: {why}", why = .0.why_not())]
    NoSuchGuess(Focus),
}

impl Error {
    /// Whether nothing false was found in the log, but a work limit kept a step from being checked.
    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::Line { problem: Problem::Undecided, .. })
    }
}

/// What is wrong with a line of a log.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// It is not an event.
    #[error("{0}")]
    Unreadable(String),
    /// It comes from a later version.
    #[error(
        "this log has format {0}, and this whydoku reads only up to format {FORMAT_WITH_RULES}: \
         install a newer whydoku"
    )]
    NewerFormat(u64),
    /// The log stops here without an `end`.
    #[error("the log was cut short: it has no `end` event")]
    CutShort,
    /// It is an event, but cannot be true here.
    #[error("{0}")]
    Invalid(String),
    /// Its proof needs the puzzle to have one solution, which counting could not settle.
    #[error(
        "this step holds only if the puzzle has one solution, and counting them reached its work \
         limit; every other step follows"
    )]
    Undecided,
}
