//! The command line: it turns flags into the options of a [command](crate::commands), and deals
//! with files, threads and the terminal.

mod completions;
mod help;
mod interrupt;
mod invocation;
#[cfg(test)]
mod manual_tests;
mod mdbook;
mod output;
mod shell;
mod site;
mod sources;
mod style;
mod templates;
mod terminal;
mod theme;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{self, Error, Status};
use invocation::Invocation;
use sources::{FromArgs, LogArgs, NoArgs, PuzzleArgs, RunArgs};

/// A Sudoku solver that shows its work
#[derive(Parser)]
#[command(name = "whydoku", version, max_term_width = 100, after_help = AFTER_HELP)]
#[command(help_template = help::template(Command::augment_subcommands))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  whydoku explain puzzle.txt
  whydoku explain -a backtrack puzzle.txt -o page.html
  whydoku help explain
  whydoku why 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79

Exit status: 0 done; 1 the answer is no; 2 bad usage or unreadable input; 3 undecided at a limit.";

// Each command's help is on its options.
#[derive(Subcommand)]
enum Command {
    Explain(Invocation<commands::explain::Options, PuzzleArgs>),
    Check(Invocation<commands::check::Options, RunArgs>),
    Hint(Invocation<commands::hint::Options, PuzzleArgs>),
    Drill(Invocation<commands::drill::Options, NoArgs>),
    Why(Invocation<commands::why::Options, PuzzleArgs>),
    Compare(Invocation<commands::compare::Options, PuzzleArgs>),
    Figure(Invocation<commands::figure::Options, PuzzleArgs>),
    Solve(Invocation<commands::solve::Options, PuzzleArgs>),
    Rate(Invocation<commands::rate::Options, PuzzleArgs>),
    Generate(Invocation<commands::generate::Options, FromArgs>),
    Convert(Invocation<commands::convert::Options, PuzzleArgs>),
    Trace(Invocation<commands::trace::Options, PuzzleArgs>),
    Render(Invocation<commands::render::Options, LogArgs>),
    Verify(Invocation<commands::verify::Options, LogArgs>),
    Booklet(Invocation<commands::booklet::Options, PuzzleArgs>),
    Site(site::Args),
    Mdbook(mdbook::Args),
    Templates(templates::Args),
    Completions(completions::Args),
    Man(completions::ManArgs),
}

impl Cli {
    fn run(&self) -> Result<Status, Error> {
        match &self.command {
            Command::Explain(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Hint(command) => command.run(),
            Command::Drill(command) => command.run(),
            Command::Why(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Figure(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Rate(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Trace(command) => command.run(),
            Command::Render(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Booklet(command) => command.run(),
            Command::Site(args) => site::run(args),
            Command::Mdbook(args) => mdbook::run(args),
            Command::Templates(args) => templates::run(args, &|words| {
                Self::try_parse_from(words).map_err(Error::bad)?.run()
            }),
            Command::Completions(args) => completions::run(args, Self::command()),
            Command::Man(args) => completions::run_man(args, Self::command()),
        }
    }
}

/// Runs a command. The first of its words is the program's name.
pub fn run(words: impl IntoIterator<Item = OsString>) -> ExitCode {
    let result = Cli::parse_from(words.into_iter().map(sources::shield)).run();
    interrupt::wait_if_interrupted();
    terminal::end_progress();
    ExitCode::from(match result.unwrap_or_else(|fault| terminal::report(&fault)) {
        Status::Done => 0,
        Status::No => 1,
        Status::Bad => 2,
        Status::Undecided => 3,
    })
}
