//! JSON and array literals. Each list is read as it closes, so a collection of any length streams.

pub(super) mod code;
mod list;

use super::found::Found;
use super::heading::Role;
use super::text::span::Span;
use super::{Error, ErrorKind};
use code::{DEEPEST, Token, Tokens};
use list::{List, Value};

/// How many puzzles a list keeps back, in case a title or a role for them follows.
const MOST_HELD: usize = 8;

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
    in_comment: bool,
}

impl Literal {
    /// Starts a literal that follows `before`, which may name it: `solution = np.array`.
    pub fn after(before: &Span) -> Self {
        let function = before.slice(before.trim_end_by(char::is_alphanumeric).len()..);
        let role = if Role::of(before) == Role::Solution { Role::Solution } else { Role::Unstated };
        Self { open: Vec::new(), function: Some(function), role, in_comment: false }
    }

    /// Reads a line, or at first the part of it from the opening bracket on.
    pub fn read(&mut self, line: &Span) -> Output {
        let mut output = Output::default();
        let mut tokens = Tokens { rest: line.clone(), in_comment: self.in_comment };
        while let Some(token) = tokens.next() {
            match (token, self.open.last_mut()) {
                (Token::Open(bracket), _) => self.open(bracket),
                (Token::Close, _) => self.close(&mut output),
                (Token::Atom(atom), Some(list)) => list.add_atom(atom),
                (Token::Assign, Some(list)) => list.assign(),
                (Token::RowEnd, Some(list)) => list.end_run(),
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
        self.in_comment = tokens.in_comment;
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
        let mut output = Output::default();
        while !self.open.is_empty() {
            self.close(&mut output);
        }
        if output.found.last().is_none_or(|found| found.result.is_ok()) {
            output.found.push(error.into());
        }
        output.found
    }

    fn open(&mut self, bracket: Span) {
        let list = match self.open.last_mut() {
            Some(outer) => outer.open(bracket),
            None => List::new(bracket, self.function.take(), self.role),
        };
        self.open.push(list);
    }

    fn close(&mut self, output: &mut Output) {
        let Some(list) = self.open.pop() else { return };
        let (value, found) = list.close();
        match self.open.last_mut() {
            Some(outer) => outer.add_list(value, found),
            None => {
                output.found.extend(found);
                output.row = match value {
                    Value::Row(row) => Some(row.span),
                    Value::Atom(atom) => Some(atom),
                    Value::Nothing => None,
                };
            }
        }
    }

    /// Keeps memory bounded: passes on the puzzles of a long list, after those that came before.
    fn release(&mut self, output: &mut Output) {
        let Some(list) = self.open.last_mut() else { return };
        list.harvest_if_long();
        if list.found.len() > MOST_HELD {
            output.found.extend(self.open.iter_mut().flat_map(|list| list.found.drain(..)));
        }
    }
}
