//! Hands each line to the recogniser that it belongs to.

use std::collections::VecDeque;

use encoding_rs::Encoding;

use super::found::{Found, Results};
use super::heading::Heading;
use super::line::collection::Collection;
use super::line::columns::Columns;
use super::line::puzzle_word::is_puzzle_word;
use super::literal::siblings::Siblings;
use super::literal::{Literal, code};
use super::markup::xml;
use super::rejoin::{Line, Rejoined, rejoin};
use super::rows::block::Block;
use super::rows::row::{self, Kind};
use super::rule_lines::{RuleLines, starts_item};
use super::text::decode::{Position, SIZE_LIMIT, declared_encoding, to_text, too_large};
use super::text::span::Span;
use super::text::symbol::is_gap;
use super::text::word::words;
use super::{Error, ErrorKind, line};
use crate::grid::{Puzzle, Size};

/// Takes lines, and queues up puzzles.
#[derive(Default)]
pub(super) struct Reader {
    results: Results,
    encoding: Option<&'static Encoding>,
    /// Lines that may turn out to be parts of one.
    waiting: VecDeque<Line>,
    block: Block,
    columns: Option<Columns>,
    literal: Option<Literal>,
    /// The records of JSON Lines.
    records: Siblings,
    /// The number of its first line, and its text so far.
    xml: Option<(usize, String)>,
    /// What the lines above say about the next puzzle.
    heading: Heading,
    rules: RuleLines,
    collection: Collection,
    /// Where to point if no puzzle is found.
    first_text: Option<Span>,
}

impl Reader {
    /// Reads a line. An error means that nothing more can be read.
    pub fn read(&mut self, position: Position, bytes: &[u8]) -> Result<(), Error> {
        let is_idle = !self.is_in_document() && self.block.is_empty() && self.waiting.is_empty();
        if is_idle && let Some(puzzle) = line::read_plain(bytes) {
            self.add_line([Ok(puzzle).into()]);
            return Ok(());
        }
        self.encoding = declared_encoding(bytes).or(self.encoding);
        match to_text(position.line, bytes, self.encoding) {
            Ok(text) => self.waiting.push_back(Line::new(position, text.into_owned())),
            Err(error) if self.results.count == 0 => return Err(error),
            Err(error) => {
                self.read_waiting(true)?;
                self.add_line([error.into()]);
            }
        }
        self.read_waiting(false)
    }

    /// The next result. A line of rules may yet refuse the latest, so that stays while the input
    /// `has_more` at hand. It stays no longer, since the writer may be waiting for an answer.
    pub fn pop(&mut self, has_more: bool) -> Option<Result<Puzzle, Error>> {
        self.results.pop(has_more || self.rules.awaits_puzzle())
    }

    fn is_in_document(&self) -> bool {
        self.literal.is_some() || self.xml.is_some()
    }

    /// Reads the lines that wait, except those that need the next one, unless there `is_no_more`.
    fn read_waiting(&mut self, is_no_more: bool) -> Result<(), Error> {
        while !self.waiting.is_empty() {
            let (is_in_document, is_in_table) = (self.is_in_document(), self.columns.is_some());
            let lines = self.waiting.make_contiguous();
            let lines = match if is_in_document { None } else { rejoin(lines, is_in_table) } {
                Some(Rejoined::Unfinished) if !is_no_more => break,
                Some(Rejoined::Lines(count, lines)) => {
                    self.waiting.drain(..count);
                    lines
                }
                _ => Vec::from_iter(self.waiting.pop_front()),
            };
            lines.iter().try_for_each(|line| self.read_line(line))?;
        }
        Ok(())
    }

    fn read_line(&mut self, Line { position, text, .. }: &Line) -> Result<(), Error> {
        let Some((_, document)) = &mut self.xml else {
            self.read_text(&Span::piece(position.line, position.column, text));
            return Ok(());
        };
        document.extend(["\n", text]);
        if document.len() > SIZE_LIMIT {
            self.xml = None;
            return Err(too_large("the XML document"));
        }
        Ok(())
    }

    /// Reads what is left, because the input has ended or a `fault` has cut it short.
    pub fn finish(&mut self, fault: Option<Error>) {
        let fault = self.read_waiting(true).err().or(fault);
        self.end_block();
        if let Some((first_line, document)) = self.xml.take() {
            self.add(xml::read(&document, first_line));
        }
        if let Some(literal) = self.literal.take() {
            self.add(literal.abandon());
        }
        let strays = self.collection.end(self.results.count);
        self.add(strays.into_iter().map(Found::from));
        self.rules.finish().into_iter().for_each(|it| self.results.refuse_latest(it));
        self.add(fault.map(Found::from));
        if self.results.count == 0 {
            let error =
                self.records.variant().unwrap_or_else(|| no_puzzle(self.first_text.as_ref()));
            self.results.push(error.into(), None);
        }
        self.results.flush();
    }

    fn read_text(&mut self, line: &Span) {
        let text = line.trim();
        if self.first_text.is_none() && !text.is_empty() {
            self.first_text = Some(text.clone());
        }
        if self.literal.is_none() && starts_item(&text) {
            self.end_block();
            self.rules.end_record();
        }
        if self.literal.is_some() {
            self.read_literals(line.clone());
        } else if is_comment(&text) {
            self.end_paragraph();
            self.read_rules(&text);
            self.heading.add_comment(&text);
        } else if xml::starts(&text) {
            self.end_block();
            self.xml = Some((line.line_number(), text.written()));
        } else if !self.read_columns(line) && !self.read_literals(line.clone()) {
            let found = line::read(line);
            // A labelled row of a 16×16 grid can look like a 4×4 puzzle with an id.
            let is_four = |found: &Found| found.puzzle().is_some_and(|p| p.size() == Size::Four);
            let is_row = found.iter().all(is_four) && row::is_like(line, self.block.paragraph());
            if found.is_empty() || is_row { self.read_other(line) } else { self.add_line(found) }
        }
    }

    fn read_columns(&mut self, line: &Span) -> bool {
        let Some(columns) =
            self.columns.as_mut().filter(|_| (1..=line::LONGEST).contains(&line.trim().len()))
        else {
            return false;
        };
        match columns.read(line) {
            Some(found) if found.is_empty() => {}
            Some(found) => self.add_line(found),
            None => self.columns = None,
        }
        self.columns.is_some()
    }

    /// Reads the literals that start or go on in this line, and says whether there were any.
    fn read_literals(&mut self, mut rest: Span) -> bool {
        let mut has_literal = false;
        loop {
            let mut is_in_prose = false;
            if self.literal.is_none() {
                let Some(bracket) = code::start(&rest) else { return has_literal };
                let before = rest.before(&bracket);
                if !has_literal && before.words(is_gap).any(|word| is_puzzle_word(&word)) {
                    return false;
                }
                is_in_prose = before.words(|c| c == ' ').count() > 2 && !before.contains(&'=');
                self.literal = Some(Literal::after(&before));
                rest = rest.slice(before.len()..);
            }
            let Some(output) =
                self.literal.as_mut().map(|literal| literal.read(&rest, &mut self.records))
            else {
                return has_literal;
            };
            has_literal = true;
            if !output.found.is_empty() {
                self.end_block();
                // The lines above a literal are code, which makes no title.
                self.heading = Heading::default();
                self.rules.add_literal();
                self.add(output.found);
            }
            if let Some(row) = output.row.filter(|_| !is_in_prose) {
                self.add_row(row);
            }
            let Some(after) = output.rest else { return true };
            (self.literal, rest) = (None, after);
        }
    }

    /// Reads a line that holds no whole puzzle.
    fn read_other(&mut self, line: &Span) {
        match row::classify(line, self.block.paragraph()) {
            Kind::Empty => {
                self.end_paragraph();
                self.collection.add_empty_line();
                if self.block.is_empty() {
                    self.rules.end_record();
                }
            }
            Kind::Rule => self.block.add_rule(),
            Kind::Row(row) => {
                if row.has(|c| c.is_alphanumeric() || c == '.') {
                    self.collection.add_other(line, self.results.count);
                }
                self.add_row(row);
            }
            Kind::Prose => self.read_prose(line),
        }
    }

    fn read_prose(&mut self, line: &Span) {
        self.end_block();
        self.columns = Columns::from_header(line);
        if self.columns.is_some() {
            self.heading = Heading::default();
            return;
        }
        self.read_rules(line);
        self.heading.add_prose(line);
        self.collection.add_prose(line, self.results.count);
    }

    fn read_rules(&mut self, line: &Span) {
        if let Some(refusal) = self.rules.add_line(line) {
            self.results.refuse_latest(refusal);
        }
    }

    /// Adds what a line of a collection held.
    fn add_line(&mut self, found: impl IntoIterator<Item = Found>) {
        let rows = if self.block.is_empty() { Vec::new() } else { self.block.finish() };
        // Each of a few damaged lines gets its own fault, so that output lines match input lines.
        let are_loose = self.collection.has_loose_lines(self.results.count)
            && matches!(rows[..], [Found { result: Err(_), .. }]);
        self.add(rows.into_iter().filter(|_| !are_loose));
        for stray in self.collection.add_puzzle(self.results.count) {
            self.results.push(stray.into(), None);
            self.heading = Heading::default();
        }
        let heading = std::mem::take(&mut self.heading);
        self.add(found.into_iter().map(|found| found.under(&heading)));
    }

    fn add_row(&mut self, row: Span) {
        let found = self.block.add_row(row, &mut self.heading);
        self.add(found);
    }

    fn end_paragraph(&mut self) {
        let found = self.block.end_paragraph();
        self.add(found);
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            let found = self.block.finish();
            self.add(found);
        }
    }

    fn add(&mut self, found: impl IntoIterator<Item = Found>) {
        found.into_iter().for_each(|found| self.results.push(found, self.rules.add_puzzle()));
    }
}

fn is_comment(line: &Span) -> bool {
    match **line {
        // `#12 53..7…` numbers a puzzle, `#568` points at a cell, and `#2A((` is Lisp.
        ['#', '0'..='9', ..] => {
            words(line).next().is_some_and(|word| word.len() > 12) || words(line).count() == 1
        }
        ['#', '(', ..] => false,
        ['#' | '%', ..] | ['/', '/', ..] => true,
        _ => false,
    }
}

fn no_puzzle(first_text: Option<&Span>) -> Error {
    const HOW: &str = "write 81 cells on one line, or 9 rows of 9, with . or 0 for each blank";
    let error = |message| Error::new(ErrorKind::NoPuzzle, message);
    match first_text {
        None => error("the input is empty").suggest(HOW),
        Some(text) if line::is_link(text) => {
            error("no puzzle is written in this link, and links are never fetched")
                .at(text)
                .suggest("copy the puzzle itself from the page")
        }
        Some(text) => error("no puzzle was found").at(text).suggest(HOW),
    }
}
