//! How a command ends, and how it says so.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::job::Status;
use crate::trace;

impl Status {
    pub(super) fn exit_code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::Bad => 2,
            Self::Undecided => 3,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.exit_code().into()
    }
}

/// What stops a whole command.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Say this, and exit so.
    Message(Status, String),
    /// Whoever was reading the output has gone, which is no error.
    ClosedPipe,
}

impl Failure {
    /// Bad usage or unreadable input.
    pub fn bad(message: impl Display) -> Self {
        Self::Message(Status::Bad, message.to_string())
    }

    pub fn report(self) -> Status {
        let Self::Message(status, message) = self else { return Status::Done };
        error(message);
        status
    }
}

/// A bare I/O error is taken to be about the output. Errors about input name their file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::bad(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<trace::Error> for Failure {
    fn from(error: trace::Error) -> Self {
        Self::bad(error)
    }
}

/// Says on standard error what went wrong.
pub(crate) fn error(message: impl Display) {
    say("\x1b[1;31merror\x1b[0m", message);
}

/// Says on standard error what looks like a mistake, but does not stop the command.
pub(crate) fn warning(message: impl Display) {
    if !ARE_NOTES_HELD.get() {
        say("\x1b[1;33mwarning\x1b[0m", message);
    }
}

/// Says on standard error what the user would want to know.
pub(crate) fn note(message: impl Display) {
    if !ARE_NOTES_HELD.get() {
        say("\x1b[1;36mnote\x1b[0m", message);
    }
}

/// For output that scripts read, which has the same symbols for every puzzle.
pub(crate) fn note_respelling() {
    note("digits are written as 1 to 9 and then A to G, in the order of the puzzle's own symbols");
}

thread_local! {
    static ARE_NOTES_HELD: Cell<bool> = const { Cell::new(false) };
}

/// Does `work` without its notes, for one command that runs others.
pub(crate) fn without_notes<T>(work: impl FnOnce() -> T) -> T {
    let before = ARE_NOTES_HELD.replace(true);
    let result = work();
    ARE_NOTES_HELD.set(before);
    result
}

fn say(heading: &str, message: impl Display) {
    // Messages quote users' text, which must not be able to drive the terminal.
    let is_unsafe = |c: char| c.is_control() && c != '\n';
    let message = message.to_string().replace(is_unsafe, "\u{fffd}");
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(anstream::stderr(), "{heading}: {message}");
}
