//! Hands a program's output to the finder, a line or a bracketed list at a time.

use std::collections::VecDeque;
use std::io::Read;

use super::finder::{DEEPEST, Finder};
use super::printed::Printed;
use super::spaces::{Columns, fields_as_words};
use super::tokens::{plain, tokens};
use crate::grid::{Alphabet, Grid};
use crate::input::Error;
use crate::input::text::lines::Lines;

/// The lines and the bytes that are read ahead, to close a list and to learn a layout from.
const AHEAD: (usize, usize) = (1_000, 1 << 20);

/// Reads what a program printed, in any mix of layouts.
pub(crate) struct Boards<R> {
    lines: Option<Lines<R>>,
    ahead: VecDeque<(usize, String)>,
    bytes_ahead: usize,
    /// No list is looked for before this line, because the last look found no end to one.
    open_until: usize,
    columns: Option<Columns>,
    finder: Finder,
}

impl<R: Read> Boards<R> {
    /// With a `puzzle`, nothing of another size is taken for a board.
    pub fn new(reader: R, puzzle: Option<&Grid>) -> Self {
        let (lines, ahead, finder) =
            (Some(Lines::new(reader)), VecDeque::new(), Finder::new(puzzle));
        Self { lines, ahead, bytes_ahead: 0, open_until: 0, columns: None, finder }
    }

    /// The symbols that the boards come in.
    pub fn alphabet(&self) -> Alphabet {
        self.finder.alphabet.unwrap_or_default()
    }

    pub fn next(&mut self) -> Result<Option<Printed>, Error> {
        while self.finder.found.is_empty() {
            self.read_ahead()?;
            let Some((number, line)) = self.take_line() else {
                self.finder.finish();
                break;
            };
            (self.finder.line, self.finder.is_last_line) = (number, self.ahead.is_empty());
            let is_inside_board = self.finder.is_inside_board();
            let filled = self.columns.as_ref().and_then(|it| it.fill(&line, is_inside_board));
            let filled = filled.or_else(|| fields_as_words(&line));
            if !self.read_list(number, &line) {
                self.finder.read(filled.as_ref().unwrap_or(&line));
            }
        }
        Ok(self.finder.found.pop_front())
    }

    fn take_line(&mut self) -> Option<(usize, String)> {
        self.ahead.pop_front().inspect(|(_, line)| self.bytes_ahead -= line.len())
    }

    fn read_ahead(&mut self) -> Result<(), Error> {
        if self.ahead.len() >= AHEAD.0 || self.bytes_ahead >= AHEAD.1 || self.lines.is_none() {
            return Ok(());
        }
        while let Some(lines) = &mut self.lines
            && self.ahead.len() < 2 * AHEAD.0
            && self.bytes_ahead < 2 * AHEAD.1
        {
            match lines.next()? {
                Some((number, line)) => {
                    let line = plain(line);
                    self.bytes_ahead += line.len();
                    self.ahead.push_back((number, line));
                }
                None => self.lines = None,
            }
        }
        if self.columns.is_none() {
            let lines: Vec<_> = self.ahead.iter().map(|(_, line)| line.as_str()).collect();
            self.columns = Columns::learn(&lines);
        }
        Ok(())
    }

    /// Reads a list that begins on this line and ends on a later one, if it is a board or a row.
    fn read_list(&mut self, number: usize, line: &str) -> bool {
        let opened = |line: &str| {
            let step = |byte| i64::from(b"[{(".contains(&byte)) - i64::from(b"]})".contains(&byte));
            line.bytes().map(step).sum::<i64>()
        };
        let mut depth = if number < self.open_until { 0 } else { opened(line) };
        if depth <= 0 {
            return false;
        }
        let (mut list, mut count) = (line.to_owned(), 0);
        for (number, next) in &self.ahead {
            // A bracket in a sentence may never close.
            let goes_on = list.trim_end().ends_with([',', '[', '{', ']'])
                || next.starts_with([' ', '\t', ']', '}', ',']);
            if !goes_on || depth > DEEPEST as i64 {
                break;
            }
            list.extend([" ", next]);
            (depth, count, self.open_until) = (depth + opened(next), count + 1, *number);
            if depth <= 0 {
                self.open_until = 0;
                break;
            }
        }
        let is_read = depth <= 0 && self.finder.read_cells(&list, &tokens(&list).0);
        (0..count).filter(|_| is_read).for_each(|_| drop(self.take_line()));
        is_read
    }
}
