//! The command line: arguments, files and the terminal, with a file for each command.

mod batch;
mod booklet;
mod check;
mod compare;
mod completions;
mod convert;
mod document;
mod explain;
mod figure;
mod generate;
mod help;
mod hint;
mod interrupt;
#[cfg(test)]
mod manual_tests;
mod mdbook;
mod output;
mod rate;
mod render;
mod search;
mod site;
mod solve;
mod source;
mod status;
mod style;
mod templates;
mod theme;
mod trace;
mod verify;
mod why;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::job::Status;
use status::Failure;

/// A Sudoku solver that shows its work
#[derive(Debug, Parser)]
#[command(name = "whydoku", version, max_term_width = 100, after_help = AFTER_HELP)]
#[command(help_template = help::template())]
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

/// Each command's help is on its `Args`.
#[derive(Debug, Subcommand)]
enum Command {
    Explain(explain::Args),
    Check(check::Args),
    Hint(hint::Args),
    Why(why::Args),
    Compare(compare::Args),
    Figure(figure::Args),
    Solve(solve::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Trace(trace::Args),
    Render(render::Args),
    Verify(verify::Args),
    Site(site::Args),
    Booklet(booklet::Args),
    Mdbook(mdbook::Args),
    Templates(templates::Args),
    Completions(completions::Args),
    Man(completions::ManArgs),
}

impl Cli {
    fn run(&self) -> Result<Status, Failure> {
        match &self.command {
            Command::Explain(args) => explain::run(args),
            Command::Check(args) => check::run(args),
            Command::Hint(args) => hint::run(args),
            Command::Why(args) => why::run(args),
            Command::Compare(args) => compare::run(args),
            Command::Figure(args) => figure::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Rate(args) => rate::run(args),
            Command::Generate(args) => generate::run(args),
            Command::Convert(args) => convert::run(args),
            Command::Trace(args) => trace::run(args),
            Command::Render(args) => render::run(args),
            Command::Verify(args) => verify::run(args),
            Command::Site(args) => site::run(args),
            Command::Mdbook(args) => mdbook::run(args),
            Command::Booklet(args) => booklet::run(args),
            Command::Templates(args) => templates::run(args),
            Command::Completions(args) => completions::run(args),
            Command::Man(args) => completions::run_man(args),
        }
    }
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    run(std::env::args_os())
}

/// Runs a command. The first of its words is the program's name.
pub fn run(words: impl IntoIterator<Item = std::ffi::OsString>) -> ExitCode {
    let matches = Cli::command().get_matches_from(words.into_iter().map(source::shield));
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = cli.run();
    interrupt::wait_if_interrupted();
    result.unwrap_or_else(Failure::report).into()
}
