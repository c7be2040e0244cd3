//! The puzzles that a command works on, and the ways to go through them.

use std::collections::HashSet;
use std::io::Read;
use std::mem::discriminant;

use serde::Deserialize;

use super::picture::{self, Refusal};
use super::values::Count;
use super::{Error, Notice, Output, Progress, ReadOptions, Shell, Status};
use crate::grid::Puzzle;

/// What stands in the output for a line that is not a puzzle, so that later lines keep their place.
pub(super) const UNREADABLE: &str = "unreadable";

/// Which puzzles of the input to take, and how to read them.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub struct Selection {
    /// Take only the Nth puzzle of a collection
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub(crate) pick: Option<Count>,

    #[cfg_attr(feature = "cli", command(flatten))]
    pub(crate) reading: ReadOptions,
}

/// A puzzle's number, as `pick` counts, and the puzzle or why there is none.
type Entry = (u64, Result<Puzzle, Error>);

/// Puzzles that are read as they are needed, with an error in place of each that cannot be.
pub struct Puzzles<'a> {
    entries: Box<dyn Iterator<Item = Entry> + 'a>,
    /// How many there are, if the shell knows.
    pub(crate) count: Option<u64>,
    /// The grid as read from a picture that left doubt, for the user to put right.
    pub(crate) draft: Option<String>,
}

impl From<Vec<Puzzle>> for Puzzles<'_> {
    fn from(puzzles: Vec<Puzzle>) -> Self {
        let count = Some(puzzles.len() as u64);
        Self { entries: Box::new((1..).zip(puzzles.into_iter().map(Ok))), count, draft: None }
    }
}

impl<'a> Puzzles<'a> {
    /// Those of a text or a picture, which messages call `name`. `shell` gets a note of anything
    /// doubtful.
    pub fn read(
        name: &str,
        source: impl Read + 'a,
        selection: &Selection,
        shell: &'a impl Shell,
    ) -> Self {
        let text = match picture::as_text(source, &selection.reading) {
            Ok(text) => text,
            Err(Refusal { error, draft }) => {
                let entry = (1, Err(Error::Input(name.to_owned(), error)));
                return Self { entries: Box::new(std::iter::once(entry)), count: Some(1), draft };
            }
        };
        let (name, reading, mut said) =
            (name.to_owned(), selection.reading.clone(), HashSet::new());
        let mut settle = move |(number, entry)| {
            let mut notices = Vec::new();
            let entry = reading.apply(entry, &mut notices);
            // Once is enough for a collection.
            let is_own = |notice: &Notice| matches!(notice, Notice::RulesInWords(_));
            for notice in notices.iter().filter(|&it| is_own(it) || said.insert(discriminant(it))) {
                let which = if number > 1 { format!("puzzle {number}: ") } else { String::new() };
                shell.note(&format!("{which}{notice}"));
            }
            (number, entry.map_err(|error| Error::Input(name.clone(), error)))
        };
        let all = (1..).zip(selection.reading.read(text));
        let Some(Count(wanted)) = selection.pick else {
            return Self { entries: Box::new(all.map(settle)), count: None, draft: None };
        };
        // Faulty entries count too, so that a number means the same before and after they are mended.
        let pick = move || match all.take(wanted.try_into().unwrap_or(usize::MAX)).last() {
            Some(last) if last.0 == wanted || last.0 == 1 && last.1.is_err() => settle(last),
            last => {
                let count = last.map_or(0, |(number, _)| number);
                let message =
                    format!("--pick={wanted}: there is no such puzzle: the input has only {count}");
                (wanted, Err(Error::bad(message)))
            }
        };
        Self { entries: Box::new(std::iter::once_with(pick)), count: Some(1), draft: None }
    }

    /// Lets in a puzzle whose givens clash, for a command that explains or draws that.
    pub(crate) fn admitting_repeats(self) -> Self {
        let admit = |fault| broken_puzzle(&fault).cloned().ok_or(fault);
        let entries = self.entries.map(move |(number, entry)| (number, entry.or_else(admit)));
        Self { entries: Box::new(entries), ..self }
    }

    /// The only puzzle, for output that holds no more.
    pub(crate) fn only(mut self) -> Result<Puzzle, Error> {
        let first = self.next().ok_or_else(|| Error::bad("there is no puzzle"))?.1?;
        match self.next().map(|(_, second)| second).transpose()? {
            None => Ok(first),
            Some(_) => Err(Error::bad(
                "this takes one puzzle, and the input has several: choose one with --pick=N",
            )),
        }
    }

    /// Refuses several puzzles if `out` holds only one.
    pub(super) fn fitting(self, out: &Output<'_>) -> Result<Self, Error> {
        if out.holds_several() { Ok(self) } else { Ok(vec![self.only()?].into()) }
    }

    /// Does `work` for each puzzle in turn, and returns the worst status.
    pub(super) fn each(
        mut self,
        shell: &impl Shell,
        mut work: impl FnMut(u64, &Puzzle) -> Result<Status, Error>,
    ) -> Result<Status, Error> {
        self.try_fold(Status::Done, |worst, (number, entry)| {
            Ok(worst.max(carry_on(shell, entry.and_then(|puzzle| work(number, &puzzle)))?))
        })
    }

    /// Does `work` on each puzzle, even one with a repeated given, as a [batch](Shell::batch), and
    /// lets `write` write the results in order. Returns the worst status.
    ///
    /// `write` gets `None` for an unreadable entry, unless the input has no puzzle at all.
    pub(super) fn in_batch<R: Send>(
        self,
        shell: &impl Shell,
        chunk: usize,
        work: impl Fn(&Puzzle) -> R + Sync,
        mut write: impl FnMut(Option<R>) -> Result<Status, Error>,
    ) -> Result<Status, Error> {
        let attempt = |(_, entry): Entry| match entry {
            Ok(puzzle) => (Some(work(&puzzle)), None),
            Err(fault) => (broken_puzzle(&fault).map(&work), Some(fault)),
        };
        let (mut worst, mut done, mut unreadable, mut has_puzzle) = (Status::Done, 0, 0, false);
        shell.batch(self.entries, chunk, attempt, |(result, fault)| {
            if let Some(fault) = fault {
                worst = worst.max(shell.report(fault)?);
            }
            has_puzzle |= result.is_some();
            unreadable += usize::from(result.is_none());
            if has_puzzle {
                let gaps = (0..std::mem::take(&mut unreadable)).map(|_| None);
                for entry in gaps.chain(result.map(Some)) {
                    worst = worst.max(carry_on(shell, write(entry))?);
                }
            }
            done += 1;
            shell.progress(Progress::Puzzles(done, self.count));
            Ok(())
        })?;
        Ok(worst)
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Entry;
    fn next(&mut self) -> Option<Entry> {
        self.entries.next()
    }
}

/// Reports a fault that spoils only one puzzle. One in the output ends the command.
pub(super) fn carry_on(shell: &impl Shell, result: Result<Status, Error>) -> Result<Status, Error> {
    match result {
        Err(fault @ (Error::Refused(..) | Error::Input(..))) => shell.report(fault),
        other => other,
    }
}

fn broken_puzzle(fault: &Error) -> Option<&Puzzle> {
    if let Error::Input(_, error) = fault { error.broken_puzzle() } else { None }
}
