//! Where puzzles come from: the PUZZLE argument and `--pick`.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::Path;

use super::output::STANDARD_INPUT;
use super::{Failure, Status, status};
use crate::grid::Puzzle;
use crate::input;

#[derive(Debug, clap::Args)]
pub(crate) struct PuzzleArgs {
    /// A file, the puzzle itself, or - for standard input
    #[arg(value_name = "PUZZLE")]
    puzzle: Option<String>,

    /// Take only the Nth puzzle of a collection
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,
}

impl PuzzleArgs {
    /// The file that is read, if there is one.
    pub fn path(&self) -> Option<&Path> {
        Some(Path::new(
            self.puzzle.as_deref().filter(|&name| name != "-").unwrap_or(STANDARD_INPUT),
        ))
    }

    /// The chosen puzzles, with an error in place of each that cannot be read.
    pub fn open(
        &self,
    ) -> Result<impl Iterator<Item = Result<Puzzle, input::Error>> + use<>, Failure> {
        let reader: Box<dyn Read> = match self.puzzle.as_deref() {
            None | Some("-") => Box::new(std::io::stdin()),
            Some(text) => match std::fs::File::open(text) {
                Ok(file) => Box::new(file),
                Err(_) => Box::new(std::io::Cursor::new(text.to_owned())),
            },
        };
        let (skip, take) = self.pick.map_or((0, usize::MAX), |n| (n.get() - 1, 1));
        Ok(input::read(reader).skip(skip).take(take))
    }

    /// Shows `error` on standard error, and returns the status that it calls for.
    pub fn report(&self, error: &input::Error) -> Status {
        status::error(error);
        Status::Bad
    }

    /// Does `work` for each chosen puzzle, reports the others, and returns the worst status.
    pub fn for_each(
        &self,
        mut work: impl FnMut(&Puzzle) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        self.open()?.try_fold(Status::Done, |worst, entry| {
            Ok(worst.max(match entry {
                Ok(puzzle) => work(&puzzle)?,
                Err(error) => self.report(&error),
            }))
        })
    }

    /// Like [`for_each`](Self::for_each), for output that holds one puzzle, such as an HTML page.
    pub fn for_only(
        &self,
        work: impl FnOnce(&Puzzle) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        let mut entries = self.open()?;
        match (entries.next(), entries.next()) {
            (Some(Ok(puzzle)), None) => work(&puzzle),
            (Some(Err(error)), _) => Ok(self.report(&error)),
            _ => Err(Failure::bad(
                "a page holds one puzzle, and the input has several: choose one with --pick N, \
                 or make a page for each with `whydoku site`",
            )),
        }
    }
}
