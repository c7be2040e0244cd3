//! The LOG argument.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::{Argument, Source};
use crate::cli::shell::CommandLine;
use crate::commands::{Command, Error, Output, Rewindable, Status, render, verify};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct LogArgs {
    /// A log that `whydoku trace` wrote, or - for standard input
    #[arg(value_name = "LOG")]
    log: Option<PathBuf>,
}

impl LogArgs {
    fn open(&self, is_read_twice: bool) -> Result<(String, Box<dyn Rewindable>), Error> {
        if self.log.is_none() && io::stdin().is_terminal() {
            return Err(Error::bad("name a log, or pipe one in from `whydoku trace`"));
        }
        let argument = Argument::of(self.log.as_deref());
        let name = argument.name();
        let refusal = |error| Error::bad(format_args!("{name}: cannot read the log: {error}"));
        Ok((name.clone(), argument.open(is_read_twice).map_err(refusal)?))
    }
}

impl Source<render::Options> for LogArgs {
    fn files(&self) -> Vec<PathBuf> {
        vec![Argument::of(self.log.as_deref()).path()]
    }

    fn run(
        &self,
        command: &render::Options,
        out: &mut Output<'_>,
        shell: &CommandLine,
    ) -> Result<Status, Error> {
        let (name, mut log) = self.open(true)?;
        command.run((&name, &mut log), out, shell)
    }
}

impl Source<verify::Options> for LogArgs {
    fn files(&self) -> Vec<PathBuf> {
        vec![Argument::of(self.log.as_deref()).path()]
    }

    fn run(
        &self,
        command: &verify::Options,
        out: &mut Output<'_>,
        shell: &CommandLine,
    ) -> Result<Status, Error> {
        let (name, mut log) = self.open(false)?;
        command.run((&name, &mut log), out, shell)
    }
}
