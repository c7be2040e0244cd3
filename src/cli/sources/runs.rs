//! The arguments of `check`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::program::Program;
use super::{Argument, PuzzleArgs, Source};
use crate::cli::shell::CommandLine;
use crate::cli::terminal;
use crate::commands::check::{Options, Programs, Runs};
use crate::commands::{Command, Error, Output, Selection, Status};
use crate::grid::Puzzle;

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct RunArgs {
    /// What a solver printed, or - for standard input; with --run, a program. Several give a row each
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The puzzle, as a file or as text; with --run, any number [default: the first board]
    #[arg(long, value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,

    /// Run this command on each of a few puzzles, and mark its answers. {} stands for a FILE
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["algorithm", "max_events", "focus"])]
    run: Option<String>,

    /// Give the command its puzzle as nine rows, and not as one line of 81 digits
    #[arg(long, requires = "run")]
    rows: bool,

    /// How long the command may take on one puzzle [default: 10]
    #[arg(long, value_name = "SECONDS", requires = "run", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl Source<Options> for RunArgs {
    fn files(&self) -> Vec<PathBuf> {
        let files = self.matching_files();
        let named = arguments(&files).into_iter().map(Argument::path);
        // The program itself is named in the command.
        let words = self.run.iter().flat_map(|run| shlex::split(run)).flatten().map(PathBuf::from);
        named.chain(self.puzzle.clone()).chain(words).collect()
    }

    fn run(
        &self,
        command: &Options,
        out: &mut Output<'_>,
        shell: &CommandLine,
    ) -> Result<Status, Error> {
        let puzzles = match self.puzzles(command, shell) {
            Ok(puzzles) => puzzles,
            // Status 1 would blame the solver.
            Err(fault) => return Ok(terminal::report(&fault).max(Status::Bad)),
        };
        let files = self.matching_files();
        if let Some(run) = &self.run {
            return self.mark(run, &files, puzzles, out);
        } else if files.is_empty() && io::stdin().is_terminal() {
            return Err(Error::bad(
                "pipe your solver's output in: python3 solver.py | whydoku check",
            ));
        }
        let arguments = arguments(&files);
        let names = arguments.iter().map(|argument| argument.name()).collect();
        let open = |index: usize, is_read_twice| arguments[index].open(is_read_twice);
        command.run(Runs { puzzle: puzzles.into_iter().next(), names, open: &open }, out, shell)
    }
}

impl RunArgs {
    /// Windows leaves wildcards to the program.
    fn matching_files(&self) -> Vec<PathBuf> {
        let matching = |file: &PathBuf| {
            let found = file.to_str().filter(|_| !file.exists()).and_then(|it| glob::glob(it).ok());
            let found: Vec<_> = found.into_iter().flatten().flatten().collect();
            if found.is_empty() { vec![file.clone()] } else { found }
        };
        self.files.iter().flat_map(matching).collect()
    }

    fn puzzles(&self, command: &Options, shell: &CommandLine) -> Result<Vec<Puzzle>, Error> {
        let mut named = PuzzleArgs { puzzle: self.puzzle.clone(), selection: Selection::default() };
        named.selection.reading.rules.clone_from(&command.rules);
        match (&self.puzzle, &self.run) {
            (Some(_), Some(_)) => named.open(shell)?.map(|(_, puzzle)| puzzle).collect(),
            (Some(_), None) => Ok(vec![named.open(shell)?.only()?]),
            (None, Some(_)) => command.built_in_puzzles(),
            (None, None) => Ok(Vec::new()),
        }
    }

    fn mark(
        &self,
        command: &str,
        files: &[PathBuf],
        puzzles: Vec<Puzzle>,
        out: &mut Output<'_>,
    ) -> Result<Status, Error> {
        let program = Program::new(command, self.time_limit.unwrap_or(TIME_LIMIT))?;
        let refusal = match (command.contains("{}"), files.iter().find(|file| !file.exists())) {
            _ if command.trim().is_empty() => {
                Some("--run needs a command, such as \"python3 solver.py\"".into())
            }
            (true, _) if files.is_empty() => Some("name the files that {} stands for".into()),
            (false, _) if !files.is_empty() => {
                Some("put the whole command in quotes, with {} wherever a file's name goes".into())
            }
            (_, missing) => missing.map(|file| format!("no such file: {}", file.display())),
        };
        refusal.map_or(Ok(()), |message| Err(Error::bad(message)))?;
        let inputs: Vec<_> =
            puzzles.iter().map(|puzzle| Programs::input(puzzle, self.rows)).collect();
        let run = |file: usize, puzzle: usize| {
            let attempt = program.run(files.get(file).map(Path::new), &inputs[puzzle]);
            attempt.map_err(|error| Error::bad(format_args!("cannot run the command: {error}")))
        };
        let files = files.iter().map(|file| file.display().to_string()).collect();
        Programs { puzzles, files, run: &run }.mark(out)
    }
}

fn arguments(files: &[PathBuf]) -> Vec<Argument<'_>> {
    let named = files.iter().map(|file| Argument::of(Some(file)));
    named.chain(files.is_empty().then_some(Argument::of(None))).collect()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.filter(|it| !it.is_zero()).ok_or("give a number of seconds above 0")
}
