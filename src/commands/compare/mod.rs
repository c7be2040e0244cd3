//! `compare`: the algorithms side by side.

mod rows;
mod trials;

use std::io::Write;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::search::note_missing_rule;
use super::table::Table;
use super::{Command, Error, Output, Progress, Puzzles, Shell, Status};
use crate::analyze::{Comparison, Experiment, Run};
use crate::grid::Puzzle;
use crate::render::Format;
use crate::trace::Outcome;
use trials::TrialOptions;

/// Run the algorithms side by side, on one puzzle or as an experiment on many
///
/// One puzzle gets a report on why their work differs. A collection, or --seeds, is also summed up:
/// the median, quartiles and worst case of each algorithm's guesses, and the runs that hit the limit.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    #[cfg_attr(feature = "cli", command(flatten))]
    pub(crate) runs: TrialOptions,

    /// Write only the summary, and nothing for each puzzle or run
    #[cfg_attr(feature = "cli", arg(long))]
    summary: bool,
}

const EXAMPLES: &str = "Examples:
  whydoku compare puzzle.txt
  whydoku compare -a backtrack,mrv,dlx puzzle.txt -o trees.html
  whydoku compare -a forward --cells first,fewest,degree --summary puzzles.txt
  whydoku compare --seeds 100 puzzle.txt -o experiment.html
  whydoku compare -a mrv,mrv:least-constraining puzzles.txt -o runs.csv";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] =
        &[Format::Text, Format::Markdown, Format::Html, Format::Json, Format::Csv];
    const HAS_BATCHES: bool = true;

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let (trials, seeds) = (self.runs.trials()?, self.runs.seeds());
        let (count, total) = (trials.count(), puzzles.count.map(|it| it * trials.count()));
        let mut report = Report {
            is_summary: self.summary || (seeds.is_some() && out.format() != Format::Csv),
            experiment: Experiment::new(seeds),
            runs: Vec::new(),
            page: None,
            table: Table::default(),
        };
        // Single runs are shared out, not puzzles, so that one puzzle keeps every core busy too.
        let tasks = puzzles.flat_map(|(number, entry)| {
            let sound = entry.and_then(|it| trials.search(0).solver(&it).map(drop).map(|()| it));
            let (puzzle, fault) = sound.map_or_else(|it| (None, Some(it)), |it| (Some(it), None));
            let runs_on =
                move |it: Arc<Puzzle>| (0..count).map(move |run| (number, it.clone(), run));
            puzzle.map(Arc::new).into_iter().flat_map(runs_on).map(Ok).chain(fault.map(Err))
        });
        let work = |task: Result<(u64, Arc<Puzzle>, u64), Error>| {
            let (number, puzzle, index) = task?;
            let run = Run::of(&trials.search(index).solver(&puzzle)?);
            Ok((number, puzzle, index, run))
        };
        let (mut worst, mut outcome, mut done) = (Status::Done, Outcome::Undecided, 0);
        shell.batch(tasks, 1, work, |result| {
            let (number, puzzle, index, run) = match result {
                Ok(finished) => finished,
                Err(fault) => return shell.report(fault).map(|status| worst = worst.max(status)),
            };
            if index == 0 {
                if report.experiment.puzzles == 0 && run.has_other_solutions {
                    note_missing_rule(&puzzle, shell);
                }
                report.experiment.begin_puzzle(&puzzle);
            }
            // A puzzle is undecided only if every run on it is.
            if index == 0 || outcome == Outcome::Undecided {
                outcome = run.outcome;
            }
            report.add(number, &puzzle, run, out)?;
            if index + 1 == count {
                worst = worst.max(outcome.into());
                report.end_puzzle(&puzzle, out)?;
            }
            done += 1;
            shell.progress(Progress::Runs(done, total));
            Ok(())
        })?;
        report.finish(out)?;
        Ok(worst)
    }
}

/// Writes what can be written as the runs come in, and the summary after them.
struct Report {
    /// Whether the summary is all that is written.
    is_summary: bool,
    experiment: Experiment,
    /// The runs so far on the current puzzle, if they are to be compared.
    runs: Vec<Run>,
    /// Where only one fits, the comparison to write if its puzzle turns out to be the only one.
    page: Option<Comparison>,
    table: Table,
}

impl Report {
    fn add(
        &mut self,
        number: u64,
        puzzle: &Puzzle,
        run: Run,
        out: &mut Output<'_>,
    ) -> Result<(), Error> {
        self.experiment.add(number, &run);
        match out.format() {
            _ if self.is_summary => {}
            Format::Csv => self.table.add(out, &rows::run_row(number, puzzle, &run))?,
            _ => self.runs.push(run),
        }
        Ok(())
    }

    fn end_puzzle(&mut self, puzzle: &Puzzle, out: &mut Output<'_>) -> Result<(), Error> {
        if self.runs.is_empty() {
            return Ok(());
        }
        let comparison = Comparison::of_runs(puzzle, std::mem::take(&mut self.runs));
        if out.format() == Format::Json {
            out.write_json(&comparison)?;
        } else if out.holds_several() {
            out.separate()?;
            out.renderer.compare(&comparison, false, out)?;
        } else {
            self.page = Some(comparison);
        }
        // A puzzle may take seconds, so whoever is watching sees each as it is done.
        Ok(out.flush()?)
    }

    fn finish(mut self, out: &mut Output<'_>) -> Result<(), Error> {
        let (renderer, experiment) = (out.renderer, &self.experiment);
        let (puzzles, seeds) = (experiment.puzzles, experiment.seeds);
        let sums_up = self.is_summary || puzzles > 1;
        match (out.format(), &self.page) {
            _ if puzzles == 0 => {}
            (Format::Json | Format::Csv, _) if !self.is_summary => {}
            (Format::Json, _) => {
                let variants = experiment.distributions();
                out.write_json(&json!({"puzzles": puzzles, "seeds": seeds, "variants": variants}))?;
            }
            (Format::Csv, _) => {
                for found in experiment.distributions() {
                    self.table.add(out, &rows::summary_row(&found))?;
                }
            }
            _ if sums_up => {
                out.separate()?;
                renderer.experiment(experiment, out.is_part, out)?;
            }
            (_, Some(only)) => renderer.compare(only, out.is_part, out)?,
            (_, None) => {}
        }
        Ok(())
    }
}
