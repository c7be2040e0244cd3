//! What all kinds of input have in common.

use std::path::PathBuf;

use crate::cli::shell::CommandLine;
use crate::commands::{Command, Error, Output, Status};

/// Arguments that can give the command `C` its input.
pub(in crate::cli) trait Source<C>: clap::Args {
    /// The files that it reads, which must not be written over.
    fn files(&self) -> Vec<PathBuf>;

    /// Opens the input, and runs `command` on it.
    fn run(&self, command: &C, out: &mut Output<'_>, shell: &CommandLine) -> Result<Status, Error>;
}

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct NoArgs {}

impl<C: for<'a> Command<Input<'a> = ()>> Source<C> for NoArgs {
    fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn run(&self, command: &C, out: &mut Output<'_>, shell: &CommandLine) -> Result<Status, Error> {
        command.run((), out, shell)
    }
}
