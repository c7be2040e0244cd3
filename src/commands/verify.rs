//! `verify`: the verdict on each log of a file.

use std::io::{BufReader, Read, Write};

use serde::Deserialize;

use super::{Command, Error, Output, Shell, Status};
use crate::render::Format;
use crate::trace;
use crate::verify::{Verdict, verify};

/// Check every step of a log, without the solver
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
pub struct Options {}

const EXAMPLES: &str = "Example:\n  whydoku trace puzzle.txt | whydoku verify";

impl Command for Options {
    /// What messages call the file, and its bytes.
    type Input<'a> = (&'a str, &'a mut dyn Read);
    const FORMATS: &[Format] = &[Format::Text];

    fn run(
        &self,
        (name, log): Self::Input<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let unreadable = |error| Error::bad(format_args!("{name}: {error}"));
        let mut worst = None;
        for verdict in verify(BufReader::with_capacity(1 << 16, log)) {
            let status = match verdict {
                Ok(verdict) => {
                    writeln!(out, "{verdict}")?;
                    if let Verdict::Invalid { .. } = verdict { Status::No } else { Status::Done }
                }
                Err(error) if error.is_undecided() => {
                    writeln!(out, "undecided: {error}")?;
                    Status::Undecided
                }
                Err(error) => shell.report(unreadable(error))?,
            };
            worst = worst.max(Some(status));
        }
        worst.ok_or_else(|| unreadable(trace::Error::NoLog))
    }
}
