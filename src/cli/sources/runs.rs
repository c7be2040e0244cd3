//! The arguments of `check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::{Argument, PuzzleArgs, Source};
use crate::cli::shell::CommandLine;
use crate::cli::terminal;
use crate::commands::check::{Options, Runs};
use crate::commands::{Command, Error, Output, Selection, Status};
use crate::render::Format;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct RunArgs {
    /// What a solver printed, or - for standard input. Several files give a row each
    #[arg(value_name = "RUN")]
    runs: Vec<PathBuf>,

    /// The puzzle, as a file or as text [default: the first board]
    #[arg(long, value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,
}

impl RunArgs {
    fn arguments(&self) -> Vec<Argument<'_>> {
        let named = self.runs.iter().map(|run| Argument::of(Some(run)));
        named.chain(self.runs.is_empty().then_some(Argument::of(None))).collect()
    }
}

impl Source<Options> for RunArgs {
    fn files(&self) -> Vec<PathBuf> {
        self.arguments().into_iter().map(Argument::path).chain(self.puzzle.clone()).collect()
    }

    fn run(
        &self,
        command: &Options,
        out: &mut Output<'_>,
        shell: &CommandLine,
    ) -> Result<Status, Error> {
        if self.runs.is_empty() && io::stdin().is_terminal() {
            return Err(Error::bad(
                "pipe your solver's output in: python3 solver.py | whydoku check",
            ));
        }
        let named = PuzzleArgs { puzzle: self.puzzle.clone(), selection: Selection::default() };
        let puzzle = match self.puzzle.as_ref().map(|_| named.open(shell)?.only()).transpose() {
            Ok(puzzle) => puzzle,
            // Status 1 would blame the solver.
            Err(fault) => return Ok(terminal::report(&fault).max(Status::Bad)),
        };
        let arguments = self.arguments();
        let names = arguments.iter().map(|argument| argument.name()).collect();
        let open = |index: usize, is_read_twice| arguments[index].open(is_read_twice);
        let status = command.run(Runs { puzzle, names, open: &open }, out, shell)?;
        let is_piped = matches!(arguments[..], [Argument { file: None }]);
        if is_piped && status == Status::No && out.format() == Format::Text {
            out.flush()?;
            terminal::note(
                "reading stopped at the fault, so your program may report a broken pipe",
            );
        }
        Ok(status)
    }
}
