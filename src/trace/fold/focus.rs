//! Names one guess of a search.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Candidate, Cell, Literal, ParseError, parse_digit};

/// The guess to open: its step number (`120`), or the guesses that lead to it, itself last
/// (`r1c3=1,r1c4=2`).
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Focus {
    /// The guess at this step.
    Step(u64),
    /// The last of these guesses, made while all the others are open.
    Path(Vec<Candidate>),
}

impl Focus {
    /// Why it was not found.
    pub(crate) fn why_not(&self) -> &'static str {
        match self {
            Self::Step(_) => "that is not the number of a guess or of a fold",
            Self::Path(_) => "this search makes no such guess",
        }
    }
}

impl FromStr for Focus {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Ok(step) = text.replace(',', "").parse() {
            return Ok(Self::Step(step));
        }
        let guess = |text: &str| {
            let (cell, digit) = text.split_once('=')?;
            Some(Candidate::new(Cell::from_either_notation(cell)?, parse_digit(digit.trim())?))
        };
        let path = text.split([',', '/']).map(guess);
        path.collect::<Option<_>>().map(Self::Path).ok_or_else(|| {
            ParseError::new(text, "a step number, or a list of guesses such as r1c3=1,r1c4=2")
        })
    }
}

impl fmt::Display for Focus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::Path(path) => {
                let guesses: Vec<_> = path.iter().map(|&c| Literal::on(c).to_string()).collect();
                f.write_str(&guesses.join(","))
            }
        }
    }
}
