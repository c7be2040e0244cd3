//! The options of `generate`, and its run.

use std::io::Write;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use serde::Deserialize;

use super::maker::PuzzleMaker;
use super::request::PuzzleRequest;
use super::tuning::tune;
use crate::commands::error::refuse_if;
use crate::commands::puzzles::carry_on;
use crate::commands::values::Count;
use crate::commands::{Command, Error, Output, Progress, Puzzles, Shell, Status};
use crate::render::Format;

/// Make new puzzles that have exactly one solution, or tune your own
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    #[cfg_attr(feature = "cli", command(flatten))]
    request: PuzzleRequest,

    /// How many to make [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    count: Option<Count>,

    /// The same seed gives the same puzzles [default: a new one, shown on standard error]
    #[cfg_attr(feature = "cli", arg(long))]
    seed: Option<u64>,
}

const EXAMPLES: &str = "Examples:
  whydoku generate --level medium --count 10
  whydoku generate --technique x-wing --seed 7
  whydoku generate --symmetry rotational --clues 26-30 --se 3.0-4.4
  whydoku generate --size 6 --backtracks 3-6
  whydoku generate --rules killer,diagonal --level medium
  whydoku generate --from puzzle.txt --level medium";

impl Command for Options {
    /// The puzzles to tune, if new ones are not wanted.
    type Input<'a> = Option<Puzzles<'a>>;
    const FORMATS: &[Format] = &[Format::Text, Format::Csv, Format::Tsv];
    const HAS_BATCHES: bool = true;

    fn run(
        &self,
        from: Option<Puzzles<'_>>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let Some(puzzles) = from else { return self.make(out, shell) };
        refuse_if(self.count.is_some(), "--from makes one puzzle of each, so it takes no --count")?;
        self.request.check_for_tuning().map_err(Error::bad)?;
        puzzles.each(shell, |_, puzzle| {
            let tuned = tune(puzzle, &self.request, self.seed.unwrap_or(0), shell)?;
            out.write_line(&puzzle.rules().after(puzzle.written(&tuned)))?;
            out.flush()?;
            Ok(Status::Done)
        })
    }
}

impl Options {
    /// The same, for new puzzles with the rules and the boxes that `reading` gives.
    #[cfg(feature = "cli")]
    pub(crate) fn under(&self, reading: &crate::commands::ReadOptions) -> Self {
        let mut options = self.clone();
        options.request.rules = Some(reading.all_rules());
        options
    }

    /// Stops at the first puzzle that cannot be made, and keeps those before it.
    fn make(&self, out: &mut Output<'_>, shell: &impl Shell) -> Result<Status, Error> {
        let recipe = self.request.recipe().map_err(Error::bad)?;
        let maker = PuzzleMaker::new(self.request.clone(), recipe).map_err(Error::bad)?;
        let seed = self.seed.unwrap_or_else(|| shell.new_seed());
        if self.seed.is_none() {
            shell.note(&format!("to make the same again, add --seed={seed}"));
        }
        maker.remark().iter().for_each(|remark| shell.note(remark));
        let count = self.count.map_or(1, |Count(count)| count);
        let (tries, is_over) = (AtomicU64::new(0), AtomicBool::new(false));
        let may_try = || {
            shell.progress(Progress::Tries(tries.fetch_add(1, Relaxed) + 1));
            !is_over.load(Relaxed)
        };
        let make = |index| {
            maker.make(seed, index, &may_try).map_err(|gave_up| {
                let message =
                    format!("{gave_up}, with {index} of {count} made. {}", gave_up.advice);
                Error::Refused(Status::Undecided, message)
            })
        };
        let mut made = 0;
        let ended = shell.batch(0..count, 1, make, |puzzle| {
            let written = puzzle.and_then(|puzzle| {
                out.write_line(&puzzle.givens().rules().after(puzzle.givens()))?;
                // Puzzles come too slowly to keep a pipe waiting for a full buffer.
                Ok(out.flush()?)
            });
            made += 1;
            shell.progress(Progress::Puzzles(made, Some(count)));
            is_over.store(written.is_err(), Relaxed);
            written
        });
        carry_on(shell, ended.map(|()| Status::Done))
    }
}
