//! `check`: the verdict on someone's own solver.

mod programs;
mod report;

use std::io::{self, Write};

use serde::Deserialize;

use super::progress::Reported;
use super::table::Table;
use super::trace::write_log;
use super::values::Limit;
use super::{Command, Error, Output, Rewindable, Shell, Status};
use crate::analyze::check::{self, Checkup, Verdict};
use crate::grid::{Grid, Puzzle, Size};
use crate::input::Stated;
use crate::render::{Composer, Format};
use crate::solve::Algorithm;
use crate::trace::{Focus, Folding};

pub use crate::analyze::check::{Attempt, Exit};
pub use programs::Programs;

/// Find the bug in your own solver, from the boards that it prints
///
/// Add one line that prints the board, at the top of your recursive function or loop. Any language
/// and any usual layout will do, and other output is skipped. Or have --run try your program on
/// several puzzles, with your own rights.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default, rename_all = "kebab-case")]
pub struct Options {
    /// The variant that your solver is for, such as diagonal, unless the puzzle says so itself
    #[cfg_attr(feature = "cli", arg(long, value_name = "RULES"))]
    pub(crate) rules: Option<Stated>,

    /// Also say where the run first parts from this algorithm, and compare the counts
    #[cfg_attr(feature = "cli", arg(short, long, value_name = "NAME"))]
    algorithm: Option<Algorithm>,

    /// Fold failed guesses until the page or the log has at most this many events
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|all"))]
    max_events: Option<Limit>,

    /// Open one guess and fold the others: its step number, or a path such as r1c3=1,r1c4=2
    #[cfg_attr(feature = "cli", arg(long, value_name = "PATH"))]
    focus: Option<Focus>,
}

const EXAMPLES: &str = "Examples:
  python3 solver.py | whydoku check
  whydoku check run.txt -o run.html
  whydoku check --run \"python3 solver.py\"
  whydoku check --rules diagonal --run \"python3 solver.py\"
  whydoku check --run \"python3 {}\" class/*.py -o marks.csv

Exit status: 0 correct; 1 faulty; 2 unreadable; 3 unfinished.";

/// What one or more solvers printed.
pub struct Runs<'a> {
    /// Without it, the first board of each run is its puzzle.
    pub puzzle: Option<Puzzle>,
    /// What messages and rows call each run.
    pub names: Vec<String>,
    /// Opens the run at an index of `names`. The flag says whether it will be read twice.
    pub open: &'a (dyn Fn(usize, bool) -> io::Result<Box<dyn Rewindable + 'a>> + Sync),
}

impl Command for Options {
    type Input<'a> = Runs<'a>;
    const FORMATS: &[Format] = &[
        Format::Text,
        Format::Markdown,
        Format::Html,
        Format::Json,
        Format::Table,
        Format::Csv,
        Format::Log,
    ];
    const HAS_BATCHES: bool = true;

    fn run(
        &self,
        runs: Runs<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        match (out.format(), runs.names.len()) {
            (Format::Csv | Format::Table, _) | (Format::Text | Format::Json, 2..) => {
                self.tabulate(&runs, out, shell)
            }
            (_, 1) => self.report(&runs, out, shell),
            _ => Err(Error::bad("several runs make a table: use text, csv or json")),
        }
    }
}

impl Options {
    /// A small set of puzzles under the rules, on which the usual bugs show.
    ///
    /// # Errors
    /// If the rules have sums, or no 9×9 grid obeys them.
    pub fn built_in_puzzles(&self) -> Result<Vec<Puzzle>, Error> {
        let puzzles = check::built_in_puzzles(self.blank(Size::Nine)?.rules());
        puzzles.ok_or_else(|| {
            Error::bad("there are no puzzles built in for these rules: give --puzzle")
        })
    }

    fn under_rules(&self, puzzle: Puzzle) -> Result<Puzzle, Error> {
        let ruled = self.rules.iter().try_fold(puzzle, |puzzle, rules| rules.impose(Ok(puzzle)));
        ruled.map_err(|error| Error::Input("the puzzle".into(), error))
    }

    fn blank(&self, size: Size) -> Result<Puzzle, Error> {
        self.under_rules(Puzzle::new(Grid::empty(size)))
    }

    fn report(
        &self,
        runs: &Runs<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let (renderer, listener) = (out.renderer, |progress| shell.progress(progress));
        let is_replayed = matches!(out.format(), Format::Html | Format::Log) && !out.is_part;
        let (checkup, run) = self.check(runs, 0, is_replayed)?;
        let mut log = Reported::new(checkup.log(run), &listener);
        let folding = |default| {
            let folding = self.max_events.map_or(default, Limit::to_folding);
            self.focus.iter().cloned().fold(folding, Folding::focused_on)
        };
        match out.format() {
            _ if out.is_part => {
                let mut composer = Composer::new(renderer, &checkup.puzzle, &mut out.gallery)?;
                let part = composer.checkup(&checkup)?;
                write!(out, "{part}")?;
            }
            Format::Json => out.write_json(&report::Report::of(&checkup))?,
            Format::Log => drop(write_log(&mut log, &folding(Folding::default()), out)?),
            Format::Html => renderer.play_checkup(
                &checkup,
                &mut log,
                &folding(renderer.default_folding()),
                out,
            )?,
            _ => renderer.checkup(&checkup, out)?,
        }
        if let Some(page) = out.file.filter(|_| is_replayed) {
            let found = checkup.fault().map(|it| format!(": it goes wrong at board {}", it.board));
            shell.note(&format!("the run is in {page}{}", found.unwrap_or_default()));
        }
        Ok(status(&checkup))
    }

    fn tabulate(
        &self,
        runs: &Runs<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let (mut table, mut worst) = (Table::default(), Status::Done);
        let check = |index| (index, self.check(runs, index, false).map(|(checkup, _)| checkup));
        shell.batch(0..runs.names.len(), 1, check, |(index, checkup)| {
            let row =
                report::row(&runs.names[index], checkup.as_ref().ok(), self.algorithm.is_some());
            worst = worst.max(checkup.map_or_else(|it| shell.report(it), |it| Ok(status(&it)))?);
            Ok(table.add(out, &row)?)
        })?;
        table.finish(out)?;
        Ok(worst)
    }

    fn check<'a>(
        &self,
        runs: &Runs<'a>,
        index: usize,
        is_replayed: bool,
    ) -> Result<(Checkup, Box<dyn Rewindable + 'a>), Error> {
        let name = &runs.names[index];
        let mut run = (runs.open)(index, is_replayed)
            .map_err(|error| Error::bad(format_args!("cannot read {name}: {error}")))?;
        let puzzle = runs.puzzle.clone().map(|it| self.under_rules(it)).transpose()?;
        let rules =
            Size::ALL.iter().filter_map(|&size| Some(self.blank(size).ok()?.rules().clone()));
        match Checkup::of(&mut run, puzzle.as_ref(), &Vec::from_iter(rules), self.algorithm) {
            // The rules may not fit the size that the boards turn out to have.
            Ok(checkup) => self.under_rules(checkup.puzzle.clone()).map(|_| (checkup, run)),
            Err(check::Error::Input(error)) => Err(Error::Input(name.clone(), error)),
            Err(error @ check::Error::BrokenPuzzle(_)) => {
                Err(Error::bad(format_args!("{name}: {error}")))
            }
        }
    }
}

fn status(checkup: &Checkup) -> Status {
    match checkup.verdict {
        Verdict::Correct => Status::Done,
        Verdict::Faulty => Status::No,
        Verdict::Unfinished => Status::Undecided,
    }
}
