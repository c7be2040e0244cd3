//! `trace`: the log of a solve.

use std::io::Write;
use std::ops::ControlFlow;

use serde::Deserialize;

use super::progress::Reported;
use super::search::{note_ending, note_missing_rule};
use super::values::Limit;
use super::{Command, Error, Output, Puzzles, SearchOptions, Shell, Status};
use crate::render::Format;
use crate::trace::{self, End, Event, Folding, Sink, Source, Writer};

/// Write the log of every elimination, placement, guess and backtrack, as JSON Lines
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default, rename_all = "kebab-case")]
pub struct Options {
    #[cfg_attr(feature = "cli", command(flatten))]
    search: SearchOptions,

    /// Fold failed guesses until the log has at most this many events [default: 1000000]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|all"))]
    max_events: Option<Limit>,
}

const EXAMPLES: &str = "Example:\n  whydoku trace -a propagate puzzle.txt -o solve.jsonl";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Log];

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        self.search.check()?;
        let folding = self.max_events.map_or_else(Folding::default, Limit::to_folding);
        let (folding, listener) = (self.search.focus(folding), |it| shell.progress(it));
        puzzles.each(shell, |_, puzzle| {
            let mut solver = Reported::new(self.search.solver(puzzle)?, &listener);
            let end = write_log(&mut solver, &folding, out)?;
            note_ending(&end, shell);
            end.another_solution.iter().for_each(|_| note_missing_rule(puzzle, shell));
            Ok(end.outcome.into())
        })
    }
}

/// Writes `source` as JSON Lines, and returns how it ended.
pub(crate) fn write_log(
    source: &mut impl Source,
    folding: &Folding,
    out: &mut dyn Write,
) -> Result<End, Error> {
    let mut log = WatchEnd { sink: Writer::new(out), end: None };
    trace::fold(source, folding, &mut log)?;
    log.sink.finish()?;
    Ok(log.end.ok_or(trace::Error::NoLog)?)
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
