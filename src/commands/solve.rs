//! `solve`: just the answer.

use serde::Deserialize;

use super::puzzles::UNREADABLE;
use super::search::note_missing_rule;
use super::{Command, Error, Output, Puzzles, Shell, Status};
use crate::grid::Puzzle;
use crate::render::Format;
use crate::solve::{Solutions, solutions};

/// A puzzle takes some microseconds, so many make one task for a thread.
const CHUNK: usize = 128;

/// Print each puzzle's solution, or none, many or undecided
///
/// There is one line for each puzzle, in order. A line of a collection that is not a puzzle gets
/// the word unreadable. A player's digits, and marks that rule digits out, are taken as they stand.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
pub struct Options {}

const EXAMPLES: &str = "Example:\n  whydoku solve puzzles.txt -o solutions.txt";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Text, Format::Csv, Format::Tsv];
    const HAS_BATCHES: bool = true;

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let (mut is_undecided, mut first_ambiguous) = (false, None);
        let worst = puzzles.in_batch(shell, CHUNK, answer, |answer| {
            let (line, status, ambiguous) =
                answer.unwrap_or_else(|| (UNREADABLE.into(), Status::Bad, None));
            first_ambiguous = first_ambiguous.take().or(ambiguous);
            is_undecided |= status == Status::Undecided;
            out.write_line(&line)?;
            Ok(status)
        })?;
        first_ambiguous.iter().for_each(|puzzle| note_missing_rule(puzzle, shell));
        if is_undecided {
            shell.note(
                "undecided means that the search reached its work limit; \
                 check the givens for a slip, or add any digits that you are sure of",
            );
        }
        Ok(worst)
    }
}

/// The line, its status, and the puzzle if that has several solutions.
fn answer(puzzle: &Puzzle) -> (String, Status, Option<Box<Puzzle>>) {
    match solutions(&puzzle.board()) {
        Solutions::One(solution) => (puzzle.written(&solution), Status::Done, None),
        Solutions::None => ("none".into(), Status::No, None),
        Solutions::Many(_) => ("many".into(), Status::No, Some(Box::new(puzzle.clone()))),
        Solutions::Undecided => ("undecided".into(), Status::Undecided, None),
    }
}
