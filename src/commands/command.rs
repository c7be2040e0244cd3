//! What every command has.

use std::io::{Read, Seek};

use serde::de::DeserializeOwned;

use super::{Error, Output, Shell, Status};
use crate::render::Format;

/// The options of a command, which can run it.
///
/// Each field is an option: its name is the flag and the key, and its comment is the help. It is an
/// `Option`, a `bool`, a `Vec` or a group of such fields, so that it can be left out.
pub trait Command: DeserializeOwned {
    /// What it reads.
    type Input<'a>;

    /// What it can write. The first is the default.
    const FORMATS: &[Format];

    /// Whether it has work that several threads can share.
    const HAS_BATCHES: bool = false;

    /// Writes the result to `out`, and says how it came out.
    ///
    /// # Errors
    /// If the options do not fit together or `out` fails. A fault in one of several puzzles goes to
    /// [`Shell::report`] instead.
    fn run(
        &self,
        input: Self::Input<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error>;
}

/// Input that can be read again from its start, such as a file.
pub trait Rewindable: Read + Seek {}

impl<T: Read + Seek> Rewindable for T {}
