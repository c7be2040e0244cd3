//! The reader as an iterator over some bytes.

use std::io::Read;

use super::Error;
use super::reader::Reader;
use super::text::decode::Lines;
use crate::grid::Puzzle;

/// Reads every puzzle in `reader`, which needs no buffering.
///
/// Memory does not grow with the number of puzzles. A faulty entry gives an error, and reading goes
/// on after it where it can. There is always at least one item: input without a puzzle is an error.
pub fn read<R: Read>(reader: R) -> Puzzles<R> {
    Puzzles { lines: Some(Lines::new(reader)), reader: Reader::default() }
}

/// Reads text that holds exactly one puzzle.
///
/// # Errors
/// The first fault in the text, or [`ErrorKind::Ambiguous`](super::ErrorKind::Ambiguous) if it holds several puzzles.
pub fn parse(text: &str) -> Result<Puzzle, Error> {
    let mut puzzles = read(text.as_bytes());
    let first = puzzles.next().expect("there is always an item")?;
    match puzzles.next().transpose()? {
        Some(_) => Err(Error::ambiguous("there are several puzzles here, but only one is wanted")),
        None => Ok(first),
    }
}

/// The puzzles of some input. See [`read`].
pub struct Puzzles<R> {
    /// `None` once there is no more to read.
    lines: Option<Lines<R>>,
    reader: Reader,
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let has_more = self.lines.as_ref().is_some_and(Lines::has_more_at_hand);
            if let Some(result) = self.reader.pop(has_more) {
                return Some(result);
            }
            let outcome = match self.lines.as_mut()?.next() {
                Ok(Some((position, line))) => self.reader.read(position, line).map_err(Some),
                Ok(None) => Err(None),
                Err(error) => Err(Some(error)),
            };
            if let Err(fault) = outcome {
                self.lines = None;
                self.reader.finish(fault);
            }
        }
    }
}
