//! The lines of the input, with those joined that only make sense together: a puzzle that a mail
//! program wrapped, a CSV record with a line break in its quotes, an HTML table and an XML document.

use std::collections::VecDeque;
use std::io::Read;

use super::line::puzzle_word::is_puzzle_word;
use super::markup;
use crate::grid::Puzzle;
use crate::input::error::Error;
use crate::input::shape::flat;
use crate::input::text::lines::{Lines, SIZE_LIMIT, too_large};
use crate::input::text::{Span, is_blank, is_cell, is_gap};

/// How far to look for the end of a quoted field, and of a table.
const MOST_QUOTED_LINES: usize = 50;
const MOST_TABLE_LINES: usize = 3_000;

pub(crate) struct Source<R> {
    lines: Lines<R>,
    ahead: VecDeque<Span>,
    /// The number of the last line that has been searched for a table.
    searched: usize,
    /// What cut the input short.
    pub fault: Option<Error>,
}

impl<R: Read> Source<R> {
    pub fn new(reader: R) -> Self {
        Self { lines: Lines::new(reader), ahead: VecDeque::new(), searched: 0, fault: None }
    }

    /// Reads a line. If it `may_be_plain`, and is a puzzle and nothing else, that is returned.
    fn fetch(&mut self, may_be_plain: bool) -> Option<Puzzle> {
        let line = self.fault.is_none().then(|| self.lines.next())?;
        let (number, text) = line.map_err(|error| self.fault = Some(error)).ok()??;
        let puzzle = may_be_plain.then(|| flat::read_plain(text)).flatten();
        if puzzle.is_none() {
            let text = text.to_owned();
            self.ahead.push_back(Span::piece(number, self.lines.offset, &text));
        }
        puzzle
    }

    /// The fast path for a collection: takes the next line if it is a puzzle and nothing else.
    pub fn next_plain(&mut self) -> Option<Puzzle> {
        self.ahead.is_empty().then(|| self.fetch(true))?
    }

    fn peek(&mut self, index: usize) -> Option<Span> {
        if index == self.ahead.len() {
            self.fetch(false);
        }
        self.ahead.get(index).cloned()
    }

    /// The next line as it stands.
    pub fn next(&mut self) -> Option<Span> {
        self.peek(0).and(self.ahead.pop_front())
    }

    /// The next line, joined to others if need be. `is_in_table` says that a CSV header came first.
    pub fn next_joined(&mut self, is_in_table: bool) -> Option<Span> {
        let first = self.peek(0)?;
        let joined = self.html_table(&first).or_else(|| {
            let (count, text) =
                self.quoted_break(&first, is_in_table).or_else(|| self.wrapped(&first))?;
            Some((count, vec![Span::line(first.line_number(), &text)]))
        });
        if let Some((count, lines)) = joined {
            self.ahead.drain(..count);
            lines.into_iter().rev().for_each(|line| self.ahead.push_front(line));
        }
        self.ahead.pop_front()
    }

    /// All the text from `first` to the end.
    pub fn document(&mut self, first: &Span) -> Option<String> {
        let mut text = first.written();
        while let Some(line) = self.next() {
            append(&mut text, &line);
            if text.len() > SIZE_LIMIT {
                self.fault = Some(too_large("the XML document"));
            }
        }
        self.fault.is_none().then_some(text)
    }

    fn html_table(&mut self, first: &Span) -> Option<(usize, Vec<Span>)> {
        first.find("<table").filter(|_| first.line_number() > self.searched)?;
        let mut html = String::new();
        let is_last = |index: &usize| {
            self.peek(*index).is_some_and(|line| {
                append(&mut html, &line);
                self.searched = line.line_number();
                let text = line.plain().to_lowercase();
                text.rfind("</table") > text.rfind("<table") || html.len() > SIZE_LIMIT
            })
        };
        let last = (0..MOST_TABLE_LINES).find(is_last)?;
        let rows = markup::table_lines(html.trim_start(), first.line_number());
        // A narrow table only lays out a page, and its text is better read as it stands.
        rows.iter().any(|row| row.count(|c| c == '\t') >= 3).then_some((last + 1, rows))
    }

    fn quoted_break(&mut self, first: &Span, is_in_table: bool) -> Option<(usize, String)> {
        let is_open = |line: &Span| line.count(|c| c == '"') % 2 == 1;
        let is_delimiter = |c| matches!(c, ',' | ';' | '\t');
        if !is_open(first) || !first.fields(is_delimiter).any(|field| field.begins("\"")) {
            return None;
        }
        let last = (1..MOST_QUOTED_LINES)
            .find(|&index| self.peek(index).is_some_and(|it| is_open(&it)))?;
        // The quote that closes a field ends it too.
        let is_closed =
            self.ahead[last].fields(is_delimiter).any(|it| is_open(&it) && it.last() == Some(&'"'));
        let has_puzzle = |line: &Span| line.words(is_gap).any(|word| is_puzzle_word(&word));
        let parts = self.ahead.range(..=last);
        let is_record =
            is_closed && (is_in_table || parts.clone().filter(|it| has_puzzle(it)).count() == 1);
        is_record.then(|| (last + 1, Vec::from_iter(parts.map(Span::written)).join(" ")))
    }

    /// Joins lines of one length, of which the last may be shorter, if they are exactly one puzzle.
    fn wrapped(&mut self, first: &Span) -> Option<(usize, String)> {
        /// Shorter lines are the rows of a grid.
        const NARROWEST: usize = 20;
        let count = |cells: &str| cells.len() - cells.matches('+').count();
        let (mut cells, is_spaced) = cells_in(first)?;
        let width = count(&cells);
        let is_six = width == 36 && !cells.contains(['7', '8', '9']);
        if width < NARROWEST || is_six || matches!(width, 81 | 144 | 256..) {
            return None;
        }
        for index in 1.. {
            let (part, _) = cells_in(&self.peek(index)?)?;
            cells += &part;
            let needed = match cells.chars().filter(|&c| !is_cell(c) && c != '+').max() {
                None => 81,
                Some(..='C') => 144,
                Some(_) if width == 25 => 625,
                Some(_) => 256,
            };
            // Where cells are spaced, a full last line shows grids side by side.
            if count(&cells) == needed && count(&part) + usize::from(is_spaced) <= width {
                return cells.contains(|c| !is_blank(c)).then_some((index + 1, cells));
            } else if count(&cells) > needed || count(&part).abs_diff(width) > 1 {
                break;
            }
        }
        None
    }
}

fn append(text: &mut String, line: &Span) {
    text.extend([if line.columns().start == 0 { "\n" } else { "" }, &line.written()]);
}

/// The cells of a line that holds nothing else, and whether there were gaps between them.
fn cells_in(line: &Span) -> Option<(String, bool)> {
    let text = line.trim_start_by(|c| "> ".contains(c)).trim_end_by(|c| "=\\, ".contains(c));
    let is_separator = |c| c == ',' || c == ' ';
    let is_symbol = |c: char| is_cell(c) || c == '+' || c.is_ascii_uppercase();
    if text.is_empty() || text.has(|c| !is_symbol(c) && !is_separator(c)) {
        return None;
    }
    let (text, is_spaced) = (text.plain().replace(", ", " "), text.has(is_separator));
    let is_sound = !is_spaced || text.split(is_separator).all(|word| word.len() == 1);
    is_sound.then(|| (text.replace(is_separator, ""), is_spaced))
}
