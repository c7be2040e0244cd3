//! JSON and array literals, in any language. Each list is read as it closes, so a collection of any
//! length streams.

mod cell;
mod items;
mod list;
mod tokens;

use crate::input::context::found::Found;
use crate::input::context::heading::Role;
use crate::input::context::record::Siblings;
use crate::input::error::{Error, ErrorKind, fault};
use crate::input::find::line::puzzle_word::is_puzzle_word;
use crate::input::rules::Stated;
use crate::input::shape::table::Row;
use crate::input::text::{Span, is_gap};
use list::{Closed, List};
use tokens::{DEEPEST, State, Token, Tokens};

/// How many puzzles a list keeps back, in case a later key says what they are.
const MOST_HELD: usize = 1000;

#[derive(Default)]
pub(crate) struct Literals {
    pub found: Vec<Found>,
    /// The literals that were only one row, such as a program prints on each line.
    pub rows: Vec<Row>,
    /// The records of JSON Lines.
    pub records: Siblings,
    /// The lists that are open, each with its bracket.
    open: Vec<(Span, List)>,
    /// What stands before the outermost on its line.
    before: Option<Span>,
    state: State,
}

impl Literals {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads the literals that start or go on in this line, and says whether there were any.
    pub fn read(&mut self, line: &Span) -> bool {
        let (mut rest, mut has_literal) = (line.clone(), self.is_open());
        loop {
            if !self.is_open() {
                let Some(bracket) = tokens::start(&rest) else { return has_literal };
                let before = rest.before(&bracket);
                if !has_literal && before.words(is_gap).any(|word| is_puzzle_word(&word)) {
                    return false;
                }
                (rest, has_literal) = (rest.slice(before.len()..), true);
                (self.before, self.state) = (Some(before), State::default());
            }
            let Some(after) = self.read_tokens(&rest) else { return true };
            rest = after;
        }
    }

    /// Returns what follows the literal, if it ends on this line.
    fn read_tokens(&mut self, line: &Span) -> Option<Span> {
        let mut tokens = Tokens::new(line, self.state);
        while let Some(token) = tokens.next() {
            match (token, self.open.last_mut()) {
                (Token::Open(bracket), Some((_, outer))) => {
                    let list = outer.open(&bracket);
                    self.open.push((bracket, list));
                }
                (Token::Open(bracket), None) => {
                    let before = self.before.as_ref()?;
                    let role = Some(Role::of(before)).filter(|&role| role == Role::Solution);
                    self.open
                        .push((bracket, List::new(function(before), role.unwrap_or_default())));
                }
                (Token::Close(bracket), _) => self.close(&bracket),
                (Token::Atom(atom), Some((_, list))) => list.add_atom(Some(atom)),
                (Token::Assign(sign), Some((_, list))) => list.assign(sign),
                (Token::RowEnd, Some((bracket, list))) => list.end_statement(bracket),
                (_, None) => {}
            }
            let Some((bracket, list)) = self.open.last_mut() else { return Some(tokens.rest) };
            if list.is_long() {
                list.harvest(bracket);
            }
            if list.record.found.len() > MOST_HELD {
                self.release();
            } else if let Some((bracket, _)) = self.open.get(DEEPEST) {
                let message = format!("brackets are nested more than {DEEPEST} deep");
                let error = Error::new(ErrorKind::TooLarge, message).at(bracket);
                self.release();
                self.found.push(error.into());
                self.open.clear();
                return None;
            }
        }
        self.state = tokens.state;
        self.open.last_mut()?.1.end_line();
        None
    }

    fn close(&mut self, last: &Span) {
        let Some((bracket, list)) = self.open.pop() else { return };
        let closed = list.close(bracket.through(last));
        let Closed { span, mut part, found, rules, is_record, .. } = match self.open.last_mut() {
            Some((_, outer)) => return outer.add_list(closed),
            None => closed,
        };
        let Some(before) = &self.before else { return };
        let is_json = before.trim().is_empty();
        self.found.extend(match is_record && is_json {
            true => self.records.add(&span, found, rules),
            false => {
                found.into_iter().chain(rules.fault.filter(|_| is_json).map(Found::from)).collect()
            }
        });
        // A few numbers in a sentence, or as a function's arguments, are no row.
        let is_in_prose = before.words(|c| c == ' ').count() > 2 && !before.contains(&'=');
        part.rows.retain(|row| row.cells.len() >= 8 || function(before).is_none());
        let strings = part.atoms.into_iter().filter(|atom| !atom.is_empty()).map(Row::new);
        self.rows.extend(part.rows.into_iter().chain(strings).filter(|_| !is_in_prose));
    }

    /// Keeps memory bounded: passes on the puzzles of a long list, after those that came before.
    fn release(&mut self) {
        let mut rules = Stated::default();
        self.open.iter().for_each(|(_, list)| rules.add(&list.record.rules));
        for (_, list) in &mut self.open {
            list.may_lack_puzzle = true;
            self.found.extend(list.record.found.drain(..).map(|it| it.with_rules(&rules)));
        }
    }

    /// Reads what there is, because the input has ended.
    pub fn finish(&mut self) {
        let Some(bracket) = self.open.last().map(|(bracket, _)| bracket.clone()) else { return };
        // In code, it is more likely that a sign was taken for a comment and hid the bracket.
        let is_code =
            self.open.iter().any(|(_, list)| list.is_code && list.record.found.is_empty());
        (0..self.open.len()).for_each(|_| self.close(&bracket));
        self.rows.clear();
        if self.found.last().map_or(!is_code, |found| found.entry.is_ok()) {
            let help = "the text may have been cut short: copy all of it again";
            self.found.push(fault(&bracket, "this bracket is never closed", help).into());
        }
    }
}

/// The word straight before a bracket.
fn function(before: &Span) -> Option<Span> {
    before.fields(|c| !c.is_alphanumeric()).last().filter(|word| !word.is_empty())
}
