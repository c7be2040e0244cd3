//! Marks the program in the editor, as `check --run` does. The page runs it between two requests.

use serde::Deserialize;
use serde_json::json;

use super::position::Position;
use super::reply::{Answer, Reply};
use super::request::Request;
use crate::analyze::check::{Mark, smallest_failure};
use crate::commands::check::{Attempt, Exit, Programs};
use crate::commands::{Error, Puzzles, ReadOptions, Selection};
use crate::grid::Puzzle;

#[derive(Deserialize)]
struct Options {
    /// Those of an exercise, one to a line.
    puzzles: Option<String>,
}

/// What the program did with one puzzle.
#[derive(Deserialize)]
struct Run {
    output: String,
    ending: Ending,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Fine,
    Crash,
    Time,
    Output,
}

/// The puzzles to run it on, each with the input that the program is to read.
pub(super) fn trials(request: &Request<'_>) -> Answer {
    let trial = |puzzle: &Puzzle| {
        let input = Programs::input(puzzle, false);
        json!({ "input": input, "position": Position::of(puzzle) })
    };
    Ok(Reply::of_facts(json!({ "trials": Vec::from_iter(puzzles(request)?.iter().map(trial)) })))
}

/// The report on the runs in the request's input, and which of them is best worth playing.
pub(super) fn mark(request: &Request<'_>) -> Answer {
    let runs: Vec<Run> = serde_json::from_slice(request.input).map_err(Error::bad)?;
    let run = |_, index: usize| {
        let run = runs.get(index).ok_or_else(|| Error::bad("a puzzle has not been run"))?;
        let exit = match run.ending {
            Ending::Fine => Exit::Fine,
            Ending::Crash => Exit::Crashed,
            Ending::Time => Exit::OutOfTime,
            Ending::Output => Exit::TooMuchOutput,
        };
        Ok(Attempt { output: run.output.clone().into(), errors: String::new(), exit })
    };
    let marks = Programs { puzzles: puzzles(request)?, files: Vec::new(), run: &run }.marks(0)?;
    let mut document = Vec::new();
    request.shown.marks(&marks, &mut document)?;

    let failure = smallest_failure(&marks);
    let backtracks = |mark: &Mark| mark.search().is_some_and(|it| it.backtracks > 0);
    let shown = match failure {
        Some(failure) => marks.iter().position(|mark| std::ptr::eq(mark, failure)),
        None => marks.iter().position(backtracks),
    };
    let shown = shown.unwrap_or(0);
    let facts = json!({
        "passes": failure.is_none(),
        "guesses": marks.iter().filter_map(Mark::search).map(|it| it.guesses).sum::<u64>(),
        "shown": shown,
        "has_search": marks.get(shown).and_then(Mark::search).is_some(),
    });
    Ok(Reply { facts, document })
}

/// The one on the board, those of an exercise, or else the built-in ones.
fn puzzles(request: &Request<'_>) -> Result<Vec<Puzzle>, Error> {
    if let Ok(position) = request.position() {
        return Ok(vec![position.to_puzzle()?]);
    }
    let Some(lines) = request.options::<Options>()?.puzzles else {
        return Ok(Programs::built_in_puzzles());
    };
    let selection = Selection { reading: ReadOptions::with_wide_boxes(), ..Selection::default() };
    Puzzles::read("", lines.as_bytes(), &selection, request).map(|(_, entry)| entry).collect()
}
