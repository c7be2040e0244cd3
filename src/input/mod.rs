//! Files and pastes to puzzles.

mod error;

use std::io::{BufRead, BufReader, Lines, Read};

pub use error::{Error, ErrorKind, Place};

use crate::grid::{Grid, Puzzle};

/// Reads every puzzle in `reader`.
pub fn read<R: Read>(reader: R) -> Puzzles<R> {
    Puzzles(BufReader::new(reader).lines())
}

/// Reads text that holds exactly one puzzle.
pub fn parse(text: &str) -> Result<Puzzle, Error> {
    let cells: String = text.replace('0', ".").split_whitespace().collect();
    let givens: Grid = cells.parse().map_err(|error| {
        let place = Place { line: 1, text: text.to_owned(), span: 0..text.len() };
        Error::malformed(format!("{error}")).at(place).suggest("write one character for each cell")
    })?;
    match givens.find_repeat() {
        Some(_) => {
            Err(Error::new(ErrorKind::RepeatedGiven, "a given is repeated")
                .about(Puzzle::new(givens)))
        }
        None => Ok(Puzzle::new(givens)),
    }
}

/// The puzzles of some input. See [`read`].
pub struct Puzzles<R>(Lines<BufReader<R>>);

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, Error>;
    fn next(&mut self) -> Option<Self::Item> {
        let line = self.0.next()?.map_err(|error| Error::new(ErrorKind::Io, error.to_string()));
        Some(line.and_then(|line| parse(&line)))
    }
}
