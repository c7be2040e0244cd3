//! Checks a log, knowing no technique and no algorithm.
//!
//! It replays the events on a board of its own, and accepts each only if it follows from the rules
//! of Sudoku. It shares no code with the solvers, so a bug in one cannot hide in the other.
//!
//! ```
//! use whydoku::solve::Solver;
//! use whydoku::trace::Writer;
//! use whydoku::verify::{Verdict, verify};
//!
//! let puzzle = whydoku::input::parse("4......3..3.32..")?;
//! let mut writer = Writer::new(Vec::new());
//! Solver::new(&puzzle)?.run(&mut writer);
//! let log = String::from_utf8(writer.finish()?)?;
//! assert_eq!(verify(log.as_bytes()).next().unwrap()?, Verdict::Verified);
//!
//! let forged = log.replace(r#""guesses":0"#, r#""guesses":1"#);
//! assert!(matches!(verify(forged.as_bytes()).next().unwrap()?, Verdict::Invalid { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checker;
mod ending;
pub(crate) mod proof;
mod uniqueness;

use std::fmt;
use std::io::BufRead;

use crate::trace::{Error, Event, Problem, Reader};
use checker::Checker;

/// What checking one log found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// Every event follows.
    Verified,
    /// Every event follows, provided that the guesses in this many folds really do fail.
    VerifiedExceptFolds(u64),
    /// An event does not follow.
    Invalid {
        /// Where, counted from 1.
        line: u64,
        /// Why not.
        reason: String,
    },
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verified => f.write_str("verified"),
            Self::VerifiedExceptFolds(1) => f.write_str("verified except for 1 fold"),
            Self::VerifiedExceptFolds(folds) => write!(f, "verified except for {folds} folds"),
            Self::Invalid { line, reason } => write!(f, "invalid: line {line}: {reason}"),
        }
    }
}

/// Checks each log in `input`. An error means that the rest cannot be read as a log at all.
pub fn verify<R: BufRead>(input: R) -> Verdicts<R> {
    Verdicts { reader: Reader::new(input) }
}

/// A verdict for each log. See [`verify`].
#[derive(Debug)]
pub struct Verdicts<R> {
    reader: Reader<R>,
}

impl<R: BufRead> Verdicts<R> {
    fn check_log(&mut self) -> Result<Option<Verdict>, Error> {
        // What is left of an invalid log is passed over.
        let start = loop {
            match self.reader.next().transpose()? {
                None => return Ok(None),
                Some(Event::Start(start)) => break start,
                Some(_) => {}
            }
        };
        let invalid = |line, reason| Error::Line { line, problem: Problem::Invalid(reason) };
        let mut checker =
            Checker::new(&start).map_err(|reason| invalid(self.reader.line(), reason))?;
        while let Some(event) = self.reader.next().transpose()? {
            checker.check(&event).map_err(|reason| invalid(self.reader.line(), reason))?;
            if let Event::End(_) = event {
                break;
            }
        }
        Ok(Some(match checker.folds() {
            0 => Verdict::Verified,
            folds => Verdict::VerifiedExceptFolds(folds),
        }))
    }
}

impl<R: BufRead> Iterator for Verdicts<R> {
    type Item = Result<Verdict, Error>;
    fn next(&mut self) -> Option<Self::Item> {
        match self.check_log() {
            Err(Error::Line {
                line,
                problem: problem @ (Problem::Invalid(_) | Problem::CutShort),
            }) => Some(Ok(Verdict::Invalid { line, reason: problem.to_string() })),
            other => other.transpose(),
        }
    }
}

/// Fails a check with a formatted reason unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err(format!($($reason)+));
        }
    };
}
use require;
