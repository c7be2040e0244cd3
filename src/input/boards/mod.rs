//! The boards that a program printed, among whatever else it printed.
//!
//! A program prints every board the same way. So the first board decides how the rest are read:
//! by the [`Scanner`], which is quick and knows the usual forms, or else by the whole reader, on a
//! [`Window`] of as many lines as the first board took.

mod scanner;
#[cfg(test)]
mod tests;
mod window;

use std::io::Read;

use super::text::lines::Lines;
use super::text::span::Span;
use super::{Error, ErrorKind};
use crate::grid::{Alphabet, Grid, Size};
use scanner::Scanner;
use window::Window;

/// Output with no board in this many lines is taken to have none.
const MOST_LINES_BEFORE_FIRST: usize = 2_000;

/// Each board as it was printed, even one that breaks the rules.
pub(crate) struct Boards<R> {
    lines: Lines<R>,
    size: Option<Size>,
    form: Option<Form>,
}

enum Form {
    Usual(Box<Scanner>),
    Other(Window),
}

impl<R: Read> Boards<R> {
    /// With a `size`, nothing of another size is taken for a board.
    pub fn new(reader: R, size: Option<Size>) -> Self {
        Self { lines: Lines::new(reader), size, form: None }
    }

    /// The symbols that the first board came in.
    pub fn alphabet(&self) -> Alphabet {
        match &self.form {
            Some(Form::Other(window)) => window.alphabet(),
            _ => Alphabet::default(),
        }
    }

    /// The next board. There is none at the end, or after `patience` lines without one.
    pub fn next(&mut self, patience: usize) -> Result<Option<Grid>, Error> {
        let Some(form) = &mut self.form else { return self.first().map(Some) };
        for _ in 0..patience {
            let Some((number, line)) = self.lines.next()? else { break };
            let line = line.as_bytes();
            let read = match form {
                Form::Usual(scanner) => scanner.read(line),
                Form::Other(window) => window.read(line),
            };
            match read {
                Ok(None) => {}
                Ok(board) => return Ok(board),
                Err(message) => {
                    let error = damaged(message, number, line);
                    // A program that is stopped may be in the middle of its last board.
                    return if self.lines.next()?.is_some() { Err(error) } else { Ok(None) };
                }
            }
        }
        Ok(None)
    }

    /// Tries every way of reading at once, and keeps the one that finds a board first.
    pub fn first(&mut self) -> Result<Grid, Error> {
        let is_wanted = |size: &Size| self.size.is_none_or(|wanted| wanted == *size);
        let sizes = [Size::Nine, Size::Six, Size::Four].into_iter().filter(is_wanted);
        let mut scanners: Vec<_> = sizes.map(Scanner::new).collect();
        let (mut window, mut first_error) = (Window::new(self.size), None);
        for _ in 0..MOST_LINES_BEFORE_FIRST {
            let Some((number, line)) = self.lines.next()? else { break };
            let line = line.as_bytes();
            let mut index = 0;
            while index < scanners.len() {
                match scanners[index].read(line) {
                    Ok(None) => index += 1,
                    Ok(Some(board)) => {
                        self.form = Some(Form::Usual(Box::new(scanners.swap_remove(index))));
                        return Ok(board);
                    }
                    // It has missed a board, so a later one would not be the puzzle.
                    Err(message) => {
                        first_error.get_or_insert((number, damaged(message, number, line)));
                        scanners.remove(index);
                    }
                }
            }
            if let Some(board) = window.find_first(line) {
                // The first board is the puzzle, so one that was passed over must be reported.
                if let Some((_, error)) =
                    first_error.filter(|(at, _)| *at < window.first_line(number))
                {
                    return Err(error);
                }
                self.form = Some(Form::Other(window));
                return Ok(board);
            }
        }
        Err(first_error.map_or_else(|| no_board(self.size), |(_, error)| error))
    }
}

fn damaged(message: String, number: usize, line: &[u8]) -> Error {
    Error::new(ErrorKind::Malformed, message)
        .at(&Span::line(number, &String::from_utf8_lossy(line)))
        .suggest("print each board whole, with a digit for each cell and 0 or . for a blank")
}

fn no_board(size: Option<Size>) -> Error {
    let board = size.map_or("board".to_owned(), |size| format!("{size} board"));
    Error::new(ErrorKind::NoPuzzle, format!("no {board} was found in the output"))
        .suggest("print the board as the first line of the recursive function")
}
