//! How a command ends, and how a message names an option.

use std::fmt::Display;
use std::io;

use crate::input::{self, ErrorKind};
use crate::trace::Outcome;
use crate::{render, trace};

/// How a command came out. They sort by which prevails when the puzzles of a collection differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Exit status 0.
    Done,
    /// 3: a work limit left the question open.
    Undecided,
    /// 1: no solution, or an invalid log.
    No,
    /// 2: bad usage or unreadable input.
    Bad,
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved => Self::Done,
            Outcome::Unsolvable => Self::No,
            Outcome::Undecided => Self::Undecided,
        }
    }
}

/// What stops a command, or its work on one puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The options or the input rule it out. The message names an option as `--key` or
    /// `--key=value`.
    #[error("{1}")]
    Refused(Status, String),
    /// The input of this name has something that is not a puzzle.
    #[error("{0}: {1}")]
    Input(String, input::Error),
    /// A template is broken, or the output cannot be written.
    #[error(transparent)]
    Output(render::Error),
}

impl Error {
    /// Bad usage or unreadable input.
    pub(crate) fn bad(message: impl Display) -> Self {
        Self::Refused(Status::Bad, message.to_string())
    }

    /// The status that it calls for.
    pub fn status(&self) -> Status {
        let is_readable = |kind| matches!(kind, ErrorKind::RepeatedGiven | ErrorKind::TallBoxes);
        match self {
            Self::Refused(status, _) => *status,
            Self::Input(_, error) if is_readable(error.kind()) => Status::No,
            Self::Input(..) | Self::Output(_) => Status::Bad,
        }
    }
}

/// A bare I/O error is taken to be about the output. Errors about input name their file instead.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error.into())
    }
}

impl From<trace::Error> for Error {
    fn from(error: trace::Error) -> Self {
        Self::bad(error)
    }
}

impl From<render::Error> for Error {
    fn from(error: render::Error) -> Self {
        match error {
            render::Error::Log(error) => error.into(),
            other => Self::Output(other),
        }
    }
}

/// Refuses the options with `message` if they are `at_odds`.
pub(super) fn refuse_if(at_odds: bool, message: &str) -> Result<(), Error> {
    if at_odds { Err(Error::bad(message)) } else { Ok(()) }
}

/// How the users of a shell write an option.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Terms {
    /// `--boxes tall`
    Flags,
    /// `boxes: tall`, as in a lesson.
    Keys,
    /// “boxes: tall”, as the app labels its controls.
    Labels,
}

impl Terms {
    /// `message`, with each option in it written in these terms.
    pub fn spell(self, message: &str) -> String {
        let spell = |word: &str| {
            let Some((option, rest)) = split_option(word) else { return word.to_owned() };
            match self {
                Self::Flags => format!("--{}{rest}", option.replacen('=', " ", 1)),
                Self::Keys => format!("`{}`{rest}", option.replacen('=', ": ", 1)),
                Self::Labels => format!("“{}”{rest}", option.replacen('=', ": ", 1)),
            }
        };
        Vec::from_iter(message.split(' ').map(spell)).join(" ")
    }
}

/// The keys of the options that `message` names, in order.
pub(crate) fn options_in(message: &str) -> impl Iterator<Item = &str> {
    message.split(' ').filter_map(|word| split_option(word)?.0.split('=').next())
}

/// `key` or `key=value`, and the punctuation after it.
fn split_option(word: &str) -> Option<(&str, &str)> {
    let word = word.strip_prefix("--").filter(|rest| rest.starts_with(char::is_lowercase))?;
    Some(word.split_at(word.trim_end_matches([',', '.', ':', ';', ')']).len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_names_options_in_its_own_terms() {
        let message = "--se=3.0-4.4 needs --only: row --3- is short.";
        assert_eq!(Terms::Flags.spell(message), "--se 3.0-4.4 needs --only: row --3- is short.");
        assert_eq!(Terms::Keys.spell(message), "`se: 3.0-4.4` needs `only`: row --3- is short.");
        assert_eq!(Terms::Labels.spell(message), "“se: 3.0-4.4” needs “only”: row --3- is short.");
        assert_eq!(Vec::from_iter(options_in(message)), ["se", "only"]);
    }
}
