//! Reads boards in any form that the whole reader knows, a few lines at a time.

use std::collections::VecDeque;

use crate::grid::{Alphabet, Grid, Puzzle, Size};
use crate::input::reader;

/// A 16×16 grid with a rule between all its rows, and labels.
const TALLEST_BOARD: usize = 36;

pub(super) struct Window {
    size: Option<Size>,
    alphabet: Alphabet,
    lines: VecDeque<Vec<u8>>,
    /// The punctuation of each line of the first board.
    shape: Vec<Vec<u8>>,
}

impl Window {
    pub fn new(size: Option<Size>) -> Self {
        Self { size, alphabet: Alphabet::default(), lines: VecDeque::new(), shape: Vec::new() }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Where a board began that ends at this line.
    pub fn first_line(&self, last_line: usize) -> usize {
        last_line + 1 - self.shape.len()
    }

    /// The board in the fewest lines that end with this one. Later boards take as many.
    pub fn find_first(&mut self, line: &[u8]) -> Option<Grid> {
        self.push(line, TALLEST_BOARD);
        let count = self.lines.len();
        let could_end = !line.trim_ascii().is_empty();
        let (start, puzzle) = (0..count).rev().filter(|_| could_end).find_map(|start| {
            // A long rule reads as an empty puzzle.
            let puzzle = self.parse(start).ok().filter(|it| !it.position().filled().is_empty())?;
            Some((start, puzzle))
        })?;
        self.shape = self.lines.drain(..).skip(start).map(|line| punctuation(&line)).collect();
        (self.size, self.alphabet) = (Some(puzzle.size()), puzzle.alphabet());
        Some(puzzle.position().clone())
    }

    /// The board that this line completes, or what is wrong with lines that are shaped like one.
    pub fn read(&mut self, line: &[u8]) -> Result<Option<Grid>, String> {
        self.push(line, self.shape.len());
        let is_alike = |(line, shape): (&Vec<u8>, &Vec<u8>)| punctuation(line) == *shape;
        if self.lines.len() < self.shape.len() || !self.lines.iter().zip(&self.shape).all(is_alike)
        {
            return Ok(None);
        }
        match self.parse(0) {
            Ok(puzzle) if !puzzle.position().filled().is_empty() => {
                self.lines.clear();
                Ok(Some(puzzle.position().clone()))
            }
            Err(reason) if self.shape.iter().any(|shape| !shape.is_empty()) => Err(reason),
            _ => Ok(None),
        }
    }

    fn push(&mut self, line: &[u8], most: usize) {
        if self.lines.len() == most {
            self.lines.pop_front();
        }
        self.lines.push_back(line.to_vec());
    }

    /// The one board in the lines from `start` on.
    fn parse(&self, start: usize) -> Result<Puzzle, String> {
        let text: Vec<u8> =
            self.lines.range(start..).flat_map(|line| line.iter().chain(b"\n")).copied().collect();
        let mut found = reader::read(text.as_slice());
        let puzzle = match (found.next(), found.next()) {
            (Some(Ok(puzzle)), None) => puzzle,
            (Some(Err(error)), _) => error.broken_puzzle().ok_or(error.message())?.clone(),
            _ => return Err("these lines hold more than one board".to_owned()),
        };
        match self.size {
            Some(size) if size != puzzle.size() => Err(format!("this board is not {size}")),
            _ => Ok(puzzle),
        }
    }
}

/// What frames the cells of a line, which is the same on every board.
fn punctuation(line: &[u8]) -> Vec<u8> {
    let is_frame = |byte: &&u8| b"[]{}|+,;\t".contains(byte) || **byte == BOX_DRAWING_LEAD;
    line.iter().filter(is_frame).copied().collect()
}

/// The first byte, in UTF-8, of every box-drawing character.
const BOX_DRAWING_LEAD: u8 = 0xe2;
