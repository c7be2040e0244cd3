//! `whydoku explain`.

use super::document::DocumentArgs;
use super::search::{SearchArgs, note_ending};
use super::source::PuzzleArgs;
use super::{Failure, Status};
use crate::grid::Puzzle;

/// Solve a puzzle and explain every step, as text, Markdown or a page that plays it
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  whydoku explain puzzle.txt
  whydoku explain -a backtrack puzzle.txt -o page.html")]
pub(super) struct Args {
    #[command(flatten)]
    puzzles: PuzzleArgs,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    document: DocumentArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    args.search.check()?;
    let mut document = args.document.prepare()?;
    document.folding = args.search.focus(document.folding);
    let output = &args.document.output;
    output.write_with(args.puzzles.path(), |out| {
        let explain = |puzzle: &Puzzle| {
            let Some(mut solver) = args.search.solver(puzzle) else { return Ok(Status::No) };
            let end = document.write(&mut solver, out)?;
            if output.path().is_some() {
                note_ending(&end);
            }
            Ok(end.outcome.into())
        };
        if document.holds_several() {
            args.puzzles.for_each(explain)
        } else {
            args.puzzles.for_only(explain)
        }
    })
}
