//! JSON and array literals. Each list is read as it closes, so a collection of any length streams.

pub(super) mod code;
mod contents;
mod fields;
mod list;
pub(super) mod siblings;

use super::found::Found;
use super::heading::Role;
use super::text::span::Span;
use super::{Error, ErrorKind};
use code::{DEEPEST, State, Token, Tokens};
use contents::Value;
use list::{Closed, List};
use siblings::Siblings;

/// How many puzzles a list keeps back, in case a later key says what they are.
const MOST_HELD: usize = 1000;

/// What one line of a literal gave.
#[derive(Default)]
pub(super) struct Output {
    pub found: Vec<Found>,
    /// The literal was only one row, such as a program prints on each line.
    pub row: Option<Span>,
    /// What follows the literal on the line, once it has ended.
    pub rest: Option<Span>,
}

/// A literal that is being read.
pub(super) struct Literal {
    open: Vec<List>,
    function: Option<Span>,
    role: Role,
    /// Nothing stands before it, as in JSON.
    is_bare: bool,
    /// It holds a function's arguments or an array's index.
    is_call: bool,
    state: State,
}

impl Literal {
    /// Starts a literal that follows `before`, which may name it: `solution = np.array`.
    pub fn after(before: &Span) -> Self {
        let function = before.slice(before.trim_end_by(char::is_alphanumeric).len()..);
        let role = if Role::of(before) == Role::Solution { Role::Solution } else { Role::Unstated };
        Self {
            is_call: !function.is_empty(),
            open: Vec::new(),
            function: Some(function),
            role,
            is_bare: before.trim().is_empty(),
            state: State::default(),
        }
    }

    /// Reads a line, or at first the part of it from the opening bracket on. `records` are the
    /// literals before this one.
    pub fn read(&mut self, line: &Span, records: &mut Siblings) -> Output {
        let mut output = Output::default();
        let mut tokens = Tokens::new(line, self.state);
        while let Some(token) = tokens.next() {
            match (token, self.open.last_mut()) {
                (Token::Open(bracket), _) => self.open(bracket),
                (Token::Close, _) => {
                    if let Some(closed) = self.close() {
                        self.finish(closed, records, &mut output);
                    }
                }
                (Token::Atom(atom), Some(list)) => list.add_atom(atom),
                (Token::Assign(sign), Some(list)) => list.assign(sign),
                (Token::RowEnd, Some(list)) => list.end_statement(),
                (_, None) => {}
            }
            if self.open.len() > DEEPEST {
                let message = format!("brackets are nested more than {DEEPEST} deep");
                let error =
                    Error::new(ErrorKind::TooLarge, message).at(&self.open[DEEPEST].bracket);
                output
                    .found
                    .extend(self.open.drain(..).flat_map(|list| list.found).chain([error.into()]));
                tokens.rest = line.slice(line.len()..);
            }
            self.release(&mut output);
            if self.open.is_empty() {
                output.rest = Some(tokens.rest);
                return output;
            }
        }
        self.state = tokens.state;
        if let Some(list) = self.open.last_mut() {
            list.end_line();
        }
        output
    }

    /// Reads what there is, because the input has ended too soon.
    pub fn abandon(mut self) -> Vec<Found> {
        let Some(innermost) = self.open.last() else { return Vec::new() };
        let error = Error::malformed("this bracket is never closed")
            .at(&innermost.bracket)
            .suggest("the text may have been cut short: copy all of it again");
        // In code, it is more likely that a sign was taken for a comment and hid the bracket.
        let is_code =
            self.open.iter().any(|list| list.signs.has_statements && list.found.is_empty());
        let mut found =
            (0..self.open.len()).find_map(|_| self.close()).map_or(Vec::new(), |it| it.found);
        if found.last().map_or(!is_code, |found| found.result.is_ok()) {
            found.push(error.into());
        }
        found
    }

    fn open(&mut self, bracket: Span) {
        let list = match self.open.last_mut() {
            Some(outer) => outer.open(bracket),
            None => List::new(bracket, self.function.take(), self.role),
        };
        self.open.push(list);
    }

    /// Closes the innermost list, and returns it if it was the outermost.
    fn close(&mut self) -> Option<Closed> {
        let closed = self.open.pop()?.close();
        let Some(outer) = self.open.last_mut() else { return Some(closed) };
        outer.add_list(closed);
        None
    }

    fn finish(&self, closed: Closed, records: &mut Siblings, output: &mut Output) {
        let Closed { value, found, variant, record, .. } = closed;
        match record {
            Some(bracket) if self.is_bare => {
                output.found.extend(records.add(&bracket, found, variant))
            }
            _ => output
                .found
                .extend(found.into_iter().chain(variant.filter(|_| self.is_bare).map(Found::from))),
        }
        output.row = match value {
            Value::Rows(mut rows) => {
                rows.pop().filter(|row| !self.is_call || row.cells.len() >= 8).map(|row| row.span)
            }
            Value::Atom(atom) => Some(atom).filter(|atom| !atom.is_empty()),
            Value::Nothing => None,
        };
    }

    /// Keeps memory bounded: passes on the puzzles of a long list, after those that came before.
    fn release(&mut self, output: &mut Output) {
        let Some(list) = self.open.last_mut() else { return };
        list.harvest_if_long();
        if list.found.len() <= MOST_HELD {
            return;
        }
        let variant = self.open.iter().find_map(|list| list.variant.clone());
        for list in &mut self.open {
            list.signs.is_partial = true;
            output.found.extend(list.found.drain(..).map(|found| found.unless(variant.clone())));
        }
    }
}
