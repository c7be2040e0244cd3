//! `whydoku trace`.

use std::ops::ControlFlow;

use super::output::OutputArgs;
use super::search::{Limit, SearchArgs, note_ending};
use super::source::PuzzleArgs;
use super::{Failure, Status};
use crate::trace::{self, End, Event, Folding, Sink, Writer};

/// Write the log of every elimination, placement, guess and backtrack, as JSON Lines
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  whydoku trace -a propagate puzzle.txt -o solve.jsonl")]
pub(super) struct Args {
    #[command(flatten)]
    puzzles: PuzzleArgs,

    #[command(flatten)]
    search: SearchArgs,

    /// Fold failed guesses until the log has at most this many events [default: 1000000]
    #[arg(long, value_name = "N|all")]
    max_events: Option<Limit>,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    args.search.check()?;
    let folding =
        args.search.focus(args.max_events.map_or_else(Folding::default, Limit::to_folding));
    args.output.check_extension(&["jsonl", "json"])?;
    args.output.write_with(args.puzzles.path(), |out| {
        args.puzzles.for_each(|puzzle| {
            let Some(mut solver) = args.search.solver(puzzle) else { return Ok(Status::No) };
            let mut log = WatchEnd { sink: Writer::new(&mut *out), end: None };
            trace::fold(&mut solver, &folding, &mut log)?;
            log.sink.finish()?;
            let end = log.end.ok_or(trace::Error::NoLog)?;
            note_ending(&end);
            Ok(end.outcome.into())
        })
    })
}

/// Passes events on, and remembers the last.
struct WatchEnd<S> {
    sink: S,
    end: Option<End>,
}

impl<S: Sink> Sink for WatchEnd<S> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        if let Event::End(end) = event {
            self.end = Some(End::clone(end));
        }
        self.sink.record(event)
    }
}
