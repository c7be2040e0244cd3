//! Hands each line to whatever finds the cells in it, and queues up the puzzles.

use std::io::Read;

use super::context::entries::Entries;
use super::context::found::Found;
use super::context::heading::{Heading, Role};
use super::context::scope::{self, Scope};
use super::context::strays::Strays;
use super::error::{Error, ErrorKind};
use super::find::columns::Columns;
use super::find::facts::{self, Facts};
use super::find::line::{self, fpuzzles, link, moves};
use super::find::literal::Literals;
use super::find::markup;
use super::find::rows::block::Block;
use super::find::rows::kind::{self, Kind};
use super::find::rows::labels;
use super::find::source::Source;
use super::rules::Stated;
use super::rules::clues::Statements;
use super::shape::cells::Said;
use super::shape::listed;
use super::shape::table::{LONGEST_RUN, Row};
use super::text::{Span, words};
use crate::grid::{Alphabet, Puzzle, Size};

/// Reads every puzzle in `reader`, which needs no buffering.
///
/// Memory does not grow with the number of puzzles. A faulty entry gives an error, and reading goes
/// on after it where it can. There is always at least one item: input without a puzzle is an error.
/// A puzzle is handed out once the next one or the end has been read, since a later line may be
/// about it.
pub fn read<R: Read>(reader: R) -> Puzzles<R> {
    Puzzles { source: Some(Source::new(reader)), reader: Reader::default() }
}

/// Reads text that holds exactly one puzzle.
///
/// # Errors
/// The first fault in the text, or that it holds several puzzles.
pub fn parse(text: &str) -> Result<Puzzle, Error> {
    let mut puzzles = read(text.as_bytes());
    let first = puzzles.next().expect("there is always an item")?;
    let several = Error::new(ErrorKind::Ambiguous, "there are several puzzles, but one is wanted");
    puzzles.next().map_or(Ok(first), |second| second.and(Err(several)))
}

/// The puzzles of some input. See [`read`].
pub struct Puzzles<R> {
    /// `None` once there is no more to read.
    source: Option<Source<R>>,
    reader: Reader,
}

impl<R> Puzzles<R> {
    /// Reads every puzzle under the rules of `--rules` too.
    pub(crate) fn under(mut self, rules: Option<Stated>) -> Self {
        self.reader.entries.option = rules;
        self
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.reader.entries.ready.is_empty() {
            if self.reader.read_from(self.source.as_mut()?).is_none() {
                self.reader.finish(self.source.take()?.fault);
            }
        }
        self.reader.entries.ready.pop_front()
    }
}

#[derive(Default)]
struct Reader {
    entries: Entries,
    // What takes more than one line.
    block: Block,
    columns: Option<Columns>,
    literals: Literals,
    facts: Facts,
    /// With their first line.
    statements: (Statements, Option<Span>),
    // What the lines above say about the next puzzle.
    heading: Heading,
    alphabet: Option<Alphabet>,
    scope: Scope,
    strays: Strays,
    /// Where to point if no puzzle is found.
    first_text: Option<Span>,
}

impl Reader {
    /// Reads a line. `None` means that nothing more can be read.
    fn read_from<R: Read>(&mut self, source: &mut Source<R>) -> Option<()> {
        if self.literals.is_open() {
            self.read_literals(&source.next()?);
            return Some(());
        } else if self.block.is_empty()
            && !self.statements.0.is_open()
            && let Some(puzzle) = source.next_plain()
        {
            self.add_line([Ok(puzzle).into()]);
            return Some(());
        }
        let line = source.next_joined(self.columns.is_some())?;
        let text = line.trim();
        if self.first_text.is_none() && !text.is_empty() {
            self.first_text = Some(text.clone());
        }
        if line.contains(&'\0') {
            let message = format!("line {} holds binary data, not text", line.line_number());
            let error = Error::new(ErrorKind::NotText, message).suggest("save it as UTF-8 text");
            let is_first = self.entries.count == 0;
            self.add_line([error.into()]);
            return (!is_first).then_some(());
        } else if markup::starts_xml(&text) {
            self.end_rows();
            self.add(markup::read_xml(&source.document(&text)?, &text));
        } else {
            self.read_text(&line, &text);
        }
        Some(())
    }

    fn read_text(&mut self, line: &Span, text: &Span) {
        if self.read_statement(text) {
            return;
        } else if scope::starts_item(text) {
            self.end_rows();
            self.end_record();
        }
        let is_read = self.read_setting(text)
            || self.read_comment(text)
            || self.read_move(text)
            || self.facts.read(text)
            || self.read_columns(line)
            || self.read_literals(line)
            || self.read_puzzles(line);
        if !is_read {
            self.read_other(line);
        }
        if self.facts.triples.len() >= LONGEST_RUN {
            self.end_rows();
        }
    }

    fn said(&self) -> Said {
        Said { alphabet: self.alphabet, has_marks: self.heading.role.has_marks() }
    }

    // Each `read_…` says whether the line was of its kind.

    /// Reads a line of regions or cages.
    fn read_statement(&mut self, text: &Span) -> bool {
        let is_statement = self.columns.is_none() && self.statements.0.read(text);
        if is_statement {
            self.end_rows();
            self.statements.1.get_or_insert_with(|| text.clone());
        } else {
            self.end_statements();
        }
        is_statement
    }

    fn end_statements(&mut self) {
        let Some(line) = self.statements.1.take() else { return };
        let stated = self.statements.0.finish();
        if self.scope.waiting().0.overlaps(&stated) {
            self.add_blank_killer();
        }
        let above = self.scope.add_clues(stated, &line);
        self.entries.add_rules(&above);
    }

    /// Makes a puzzle of the cages that have found no grid, if there are any.
    fn add_blank_killer(&mut self) {
        if let Some(puzzle) = self.scope.waiting().0.blank_killer() {
            self.add([Ok(puzzle).into()]);
            self.scope.end_record();
        }
    }

    /// Regions or cages in a paragraph of their own belong to the puzzle above, if it could use
    /// them and they have no title.
    fn end_record(&mut self) {
        let (waiting, is_older) = self.scope.waiting();
        let could_use = |above: &Found| above.puzzle().is_some() && !above.rules.overlaps(&waiting);
        if waiting.has_clues()
            && !is_older
            && self.heading.title.is_none()
            && self.entries.latest().is_some_and(could_use)
        {
            self.entries.add_rules(&waiting);
            self.scope.drop_waiting();
        }
        self.scope.end_record();
    }

    /// Reads `Symbols: 0-F`, or a title in JSON's quotes, which may then hold anything.
    fn read_setting(&mut self, text: &Span) -> bool {
        let value = |name: &str| text.begins(name).then(|| text.slice(name.len()..).written());
        let title = value("Title: ").and_then(|it| serde_json::from_str(&it).ok());
        let alphabet = value("Symbols: ").and_then(|it| Alphabet::named(&it));
        let is_setting = title.is_some() && text[0] == 'T' || alphabet.is_some();
        if is_setting {
            self.end_rows();
            self.end_killer_at_title();
            self.alphabet = alphabet.or(self.alphabet);
            self.heading.title = title.or(self.heading.title.take());
            self.heading.is_named = true;
        }
        is_setting
    }

    fn read_comment(&mut self, text: &Span) -> bool {
        let is_comment = match **text {
            // `#12 53..7…` numbers a puzzle, `#568` points at a cell, and `#2A((` is Lisp.
            ['#', '0'..='9', ..] => {
                words(text).count() == 1 || words(text).take(1).any(|it| it.len() > 12)
            }
            ['#', '(', ..] | ['#', 'p', '=', ..] => false,
            _ => matches!(**text, ['#' | '%', ..] | ['/', '/', ..]),
        };
        if is_comment {
            self.block.end_paragraph();
            self.read_ended_rows();
            self.add_words(text, self.heading.in_comment(text));
        }
        is_comment
    }

    fn read_puzzles(&mut self, line: &Span) -> bool {
        let found = line::read(line, self.said());
        // A labelled row of a 16×16 grid can look like a 4×4 puzzle with an id.
        let is_four = |found: &Found| found.puzzle().is_some_and(|it| it.size() == Size::Four);
        let is_row = found.iter().all(is_four) && kind::is_like(line, &self.block.paragraph);
        (!found.is_empty() && !is_row).then(|| self.add_line(found)).is_some()
    }

    fn read_move(&mut self, text: &Span) -> bool {
        let Some(play) = moves::in_saved_game(text) else { return false };
        self.end_rows();
        let is_nine = |it: &&mut Found| it.puzzle().is_some_and(|it| it.size() == Size::Nine);
        let game = self.entries.held.as_mut().filter(|it| is_nine(it) && it.first_row.is_some());
        game.map(|game| game.change(play)).is_some()
    }

    fn read_columns(&mut self, line: &Span) -> bool {
        let could_be_record = (1..=line::LONGEST).contains(&line.trim().len());
        let Some(columns) = self.columns.as_mut().filter(|_| could_be_record) else { return false };
        match columns.read(line) {
            Some(found) if found.is_empty() => {}
            Some(found) => self.add_line(found),
            None => self.columns = None,
        }
        self.columns.is_some()
    }

    fn read_literals(&mut self, line: &Span) -> bool {
        let has_literal = self.literals.read(line);
        self.add_literals();
        has_literal
    }

    fn add_literals(&mut self) {
        let found = std::mem::take(&mut self.literals.found);
        if !found.is_empty() {
            self.end_rows();
            // The lines above a literal are code, which makes no title.
            self.heading = Heading::default();
            self.scope.add_literal();
            self.add(found);
        }
        for Row { span, cells, .. } in std::mem::take(&mut self.literals.rows) {
            match cells.try_into() {
                Ok(triple) => self.facts.triples.push(triple),
                Err(_) => self.block.add_row(span),
            }
        }
        self.read_ended_rows();
    }

    /// Reads a line that holds no whole puzzle.
    fn read_other(&mut self, line: &Span) {
        match kind::classify(line, &self.block.paragraph) {
            Kind::Empty => {
                self.block.add_empty_line(line);
                self.read_ended_rows();
                (self.strays.run, self.strays.lines) = (0, Vec::new());
                if self.block.is_empty() {
                    self.alphabet.take_if(|_| self.scope.record_has_puzzle);
                    self.end_record();
                }
            }
            Kind::Rule => self.block.is_ruled = true,
            Kind::Row(row) => {
                if row.has(|c| c.is_alphanumeric() || c == '.') {
                    self.strays.add(line);
                }
                self.block.add_row(row);
                self.read_ended_rows();
            }
            Kind::Prose => {
                self.end_rows();
                self.columns = Columns::from_header(line).filter(|_| !scope::lists_rules(line));
                if self.columns.is_some() {
                    self.heading = Heading::default();
                } else if let Some(error) = fpuzzles::unreadable(line)
                    .filter(|_| self.strays.run > 0 && !line.trim().contains(&' '))
                {
                    self.add_line([error.into()]);
                } else {
                    self.add_words(line, Heading::above(line));
                    self.strays.add_prose(line, self.entries.count == 0);
                }
            }
        }
    }

    fn add_words(&mut self, line: &Span, heading: Heading) {
        if heading.title.is_some() {
            self.end_killer_at_title();
        }
        let above = self.scope.add_line(line, &heading);
        self.entries.add_rules(&above);
        if !scope::lists_rules(line) {
            self.heading.add(heading);
        }
    }

    /// A title after the paragraph of some cages is that of another puzzle.
    fn end_killer_at_title(&mut self) {
        if self.scope.waiting().1 {
            self.add_blank_killer();
        }
    }

    /// Adds what a line of a collection held.
    fn add_line(&mut self, found: impl IntoIterator<Item = Found>) {
        // Each of a few damaged lines gets its own fault, so that output lines match input lines.
        let is_four = |line: &Span| line.len() == 16 && !line.has(|c| matches!(c, '5'..='9'));
        if (2..4).contains(&self.strays.lines.len()) && !self.strays.lines.iter().any(is_four) {
            self.block = Block::default();
        }
        self.facts.suspect = None;
        self.end_rows();
        for stray in self.strays.take_faults() {
            self.entries.push(stray.into());
            self.heading = Heading::default();
        }
        self.strays.run += 1;
        self.add(found);
    }

    /// Reads the rows and the facts that have gathered, since something else follows.
    fn end_rows(&mut self) {
        if !self.block.is_empty() {
            self.block.finish();
            self.read_ended_rows();
        }
        if !self.facts.triples.is_empty() && self.facts.suspect.is_none() {
            let entry = self.facts.finish(self.heading.title.as_deref());
            self.add(entry.map(Found::from));
        }
    }

    fn read_ended_rows(&mut self) {
        for rows in std::mem::take(&mut self.block.ended) {
            let header = self.heading.title.as_deref();
            if let Some(entry) = facts::in_rows(&rows).and_then(|it| listed::read(&it, header)) {
                self.add([entry.into()]);
                continue;
            }
            let has_digits = rows.iter().any(|row| row.span.has(char::is_alphanumeric));
            match labels::table(&rows) {
                Ok(table) => self.add(table.read(self.said())),
                Err(error) => self.add(has_digits.then(|| error.into())),
            }
        }
    }

    /// Adds puzzles. The first takes the heading.
    fn add(&mut self, found: impl IntoIterator<Item = Found>) {
        for found in found {
            let mut found = found.under(&std::mem::take(&mut self.heading));
            let is_part =
                found.role.is_progress() || found.role == Role::Solution || found.is_full();
            if let Some(doubt) = self.scope.doubt().filter(|_| !is_part) {
                let doubt = Stated::default().or_fault(doubt);
                self.entries.add_rules(&doubt);
                found = found.with_rules(&doubt);
            }
            self.entries.push(found.with_rules(&self.scope.add_puzzle()));
            self.strays.lines.clear();
        }
    }

    /// Reads what is left, because the input has ended or a `fault` has cut it short.
    fn finish(&mut self, fault: Option<Error>) {
        self.end_statements();
        self.literals.finish();
        self.add_literals();
        self.facts.suspect = None;
        self.end_rows();
        // After a single puzzle, a last line is only a remark.
        let strays = self.strays.take_faults().into_iter().filter(|_| self.strays.run > 1);
        strays.for_each(|stray| self.entries.push(stray.into()));
        self.end_record();
        self.add_blank_killer();
        // What has found no puzzle below it is about the last one.
        let (mut waiting, _) = self.scope.waiting();
        self.entries.add_rules(&waiting);
        waiting.add(&self.literals.records.rules);
        let unusable = waiting.fault.clone().or(waiting.unplaced());
        let none = unusable.unwrap_or(no_puzzle(self.first_text.as_ref()));
        let fault = fault.or((self.entries.count == 0).then_some(none));
        fault.into_iter().for_each(|fault| self.entries.push(fault.into()));
        self.entries.flush();
    }
}

fn no_puzzle(first_text: Option<&Span>) -> Error {
    const HOW: &str = "write 81 cells on one line, or 9 rows of 9, with . or 0 for each blank";
    if let Some(error) = first_text.and_then(fpuzzles::unreadable) {
        return error;
    }
    let (message, help) = match first_text {
        None => ("the input is empty", HOW),
        Some(text) if link::is_link(text) => (
            "no puzzle is written in this link, and links are never fetched",
            "copy the puzzle itself from the page",
        ),
        Some(_) => ("no puzzle was found", HOW),
    };
    first_text.into_iter().fold(Error::new(ErrorKind::NoPuzzle, message).suggest(help), Error::at)
}
