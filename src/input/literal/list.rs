//! One pair of brackets in a literal: a cell, a row, a grid, a record or a collection.

use super::contents::{Contents, Value};
use super::fields::Fields;
use super::siblings::Siblings;
use crate::input::found::Found;
use crate::input::heading::{Heading, Role};
use crate::input::rows::row::Row;
use crate::input::rows::triples;
use crate::input::text::span::Span;
use crate::input::text::word::{characters, is_cells};
use crate::input::{Error, flat, line, variant};

/// A record holds no more grids than this.
const MOST_IN_RECORD: usize = 8;

/// What a pair of brackets holds so far.
pub(crate) struct List {
    pub bracket: Span,
    /// The word straight before the bracket, as in `Some(` or `matrix(`.
    function: Option<Span>,
    role: Role,
    /// It stands in another list, without a key.
    is_item: bool,
    /// The key that it stands under, at any depth, if that is about the puzzle's rules.
    rules_key: Option<Span>,
    /// The last atom, until the next token shows whether it is a key.
    pending: Option<Span>,
    key: Option<Span>,
    contents: Contents,
    fields: Fields,
    records: Siblings,
    pub found: Vec<Found>,
    pub variant: Option<Error>,
    pub signs: Signs,
}

/// What shows the kind of a list.
#[derive(Default)]
pub(crate) struct Signs {
    has_tokens: bool,
    has_colon: bool,
    /// It is a block of code.
    pub has_statements: bool,
    /// Its cells came as records.
    has_cell_records: bool,
    /// Some of its puzzles were passed on before it closed.
    pub is_partial: bool,
}

/// A list that has ended.
pub(crate) struct Closed {
    pub value: Value,
    pub found: Vec<Found>,
    /// The other rules that it speaks of, if it holds no puzzle for them to be about.
    pub variant: Option<Error>,
    /// Its bracket, if it is a record that could be expected to hold a puzzle.
    pub record: Option<Span>,
    short_list: Vec<Span>,
    has_cell_records: bool,
}

impl List {
    pub fn new(bracket: Span, function: Option<Span>, role: Role) -> Self {
        Self {
            bracket,
            function,
            role,
            is_item: false,
            rules_key: None,
            pending: None,
            key: None,
            contents: Contents::default(),
            fields: Fields::default(),
            records: Siblings::default(),
            found: Vec::new(),
            variant: None,
            signs: Signs::default(),
        }
    }

    /// Starts a list inside this one.
    pub fn open(&mut self, bracket: Span) -> Self {
        let is_function = |word: &mut Span| {
            word.end_column() == bracket.column() && word.has(char::is_alphabetic)
        };
        let function = self.pending.take_if(is_function);
        self.settle();
        self.signs.has_tokens = true;
        let rules_key = self.key.clone().filter(variant::is_about_rules).or(self.rules_key.clone());
        let is_item = self.key.is_none();
        Self { is_item, rules_key, ..Self::new(bracket, function, self.role_of_value()) }
    }

    pub fn add_atom(&mut self, atom: Span) {
        self.settle();
        self.signs.has_tokens = true;
        self.pending = Some(atom);
    }

    pub fn assign(&mut self, sign: char) {
        self.signs.has_colon |= sign == ':';
        self.key = self.pending.take().or(self.key.take());
    }

    pub fn end_line(&mut self) {
        self.settle();
        self.contents.end_run();
    }

    pub fn end_statement(&mut self) {
        self.end_line();
        self.signs.has_statements |= self.bracket.is("{");
        self.key = None;
    }

    /// Takes in a list that has closed inside this one.
    pub fn add_list(&mut self, closed: Closed) {
        let Closed { value, mut found, mut variant, record, short_list, has_cell_records } = closed;
        if let Some(bracket) = record.filter(|_| self.key.is_none()) {
            found = self.records.add(&bracket, found, variant.take());
        }
        self.found.extend(found);
        self.variant = self.variant.take().or(variant);
        match (self.key.clone(), value) {
            (_, Value::Atom(atom)) if !has_cell_records => return self.add_atom(atom),
            (None, value) => {
                self.signs.has_cell_records |= has_cell_records;
                self.contents.add(value);
            }
            (Some(key), value) => {
                self.fields.add(&key, &short_list);
                if let Value::Rows(rows) = value
                    && let [row] = &rows[..]
                    && row.cells.len() == 16
                {
                    self.add_four(row.cells.clone(), &row.span);
                }
            }
        }
        self.key = None;
    }

    /// Under a key, 16 cells are a 4×4 puzzle, if they read as one or the key says so.
    fn add_four(&mut self, cells: Vec<Span>, whole: &Span) {
        let found = Found { role: self.role_of_value(), ..flat::read(cells, whole).into() };
        if found.puzzle().is_some() || found.role == Role::Puzzle {
            self.found.push(found);
        }
    }

    fn role_of_value(&self) -> Role {
        let role_of = |key: &Span| {
            if key.is("cells") && self.role == Role::Unstated {
                Role::Puzzle
            } else {
                Role::of(key)
            }
        };
        match self.key.as_ref().map(role_of) {
            Some(Role::Unstated) | None => self.role,
            Some(_) if self.role == Role::Solution => self.role,
            Some(role) => role,
        }
    }

    /// Files the last atom, now that it is known to be no key.
    fn settle(&mut self) {
        let Some(atom) = self.pending.take() else { return };
        if self.variant.is_none() {
            let mut keys = self.key.iter().chain(&self.rules_key);
            self.variant = keys.find_map(|key| variant::in_field(key, &atom));
        }
        let found = if atom.len() > 9 { line::read(&atom) } else { Vec::new() };
        match self.key.clone() {
            _ if !found.is_empty() => self.add_found(found, self.role_of_value()),
            None => self.contents.add(Value::Atom(atom)),
            Some(key) if self.fields.add_title(&key, &atom) => {}
            Some(_) if atom.len() == 16 && is_cells(&atom) => {
                self.add_four(characters(&atom).collect(), &atom)
            }
            Some(key) if key.is("puzzle") => {
                let message = format!("`puzzle` holds {}, which is not a puzzle", atom.quoted());
                self.found.push(Error::malformed(message).at(&atom).into());
            }
            Some(key) => self.fields.add(&key, &[atom]),
        }
        self.key = None;
    }

    fn add_found(&mut self, found: Vec<Found>, role: Role) {
        let heading = Heading { role, ..Heading::default() };
        self.found.extend(found.into_iter().map(|found| found.under(&heading)));
    }

    pub fn close(mut self) -> Closed {
        self.settle();
        let position = self.fields.position();
        let short_list = if position.is_empty() { self.contents.short_list() } else { position };
        let cell = self.cell();
        let is_empty = self.bracket.is("{") && !self.signs.has_tokens;
        let is_record = self.bracket.is("{")
            && self.signs.has_colon
            && cell.is_none()
            && !(self.signs.has_statements || self.signs.is_partial || self.fields.is_message);
        // Among records for cells, `{}` is a blank.
        let cell = cell.or_else(|| is_empty.then(|| Value::Atom(self.bracket.slice(..0))));
        let has_cell_records = cell.is_some() || self.signs.has_cell_records;
        let value = cell.unwrap_or_else(|| self.take_value());
        self.harvest();
        self.sort_out();
        let variant = self.variant.take().or_else(|| self.records.variant());
        let mut variant = variant.filter(|_| !self.signs.has_statements);
        // A grid of cages or regions is no puzzle, but reads as a faulty one.
        if variant.is_some() && !self.found.iter().any(|it| it.result.is_ok() && !it.is_solved()) {
            self.found.clear();
        }
        let refusal = variant.take_if(|_| !self.found.is_empty());
        self.found.retain(|found| refusal.is_none() || !is_companion(found));
        let is_one = self.found.iter().filter(|found| !is_companion(found)).count() <= 1;
        let title = self.fields.title().filter(|_| is_one);
        let heading = Heading { title, ..Heading::default() };
        let found = self.found.into_iter().map(|it| it.under(&heading).unless(refusal.clone()));
        let found = found.collect();
        let record = (is_record || is_empty).then_some(self.bracket);
        Closed { value, found, variant, record, short_list, has_cell_records }
    }

    /// The cell that it is a record of, alone or after its row and column.
    fn cell(&self) -> Option<Value> {
        let is_plain =
            self.found.is_empty() && !self.signs.has_statements && !self.fields.is_message;
        let cell = self.fields.cell(self.bracket.line_number()).filter(|_| is_plain)?;
        let mut triple = self.fields.position();
        if triple.is_empty() {
            return Some(Value::Atom(cell));
        }
        triple.push(cell);
        let text = Vec::from_iter(triple.iter().map(Span::plain)).join(" ");
        Some(Value::Rows(vec![Row {
            cells: triple,
            ..Row::new(Span::line(self.bracket.line_number(), &text))
        }]))
    }

    fn take_value(&mut self) -> Value {
        // Cells that know their places may be grouped in rows all the same.
        let rows = &mut self.contents.rows;
        let is_group =
            (1..=16).contains(&rows.len()) && rows.iter().all(|row| row.cells.len() == 3);
        if is_group && self.is_item && self.signs.has_cell_records {
            return Value::Rows(std::mem::take(rows));
        }
        self.contents.take_value(&self.bracket)
    }

    pub fn harvest_if_long(&mut self) {
        if self.contents.is_long() {
            self.harvest();
        }
    }

    /// Reads the rows or the atoms as puzzles.
    fn harvest(&mut self) {
        let contents = std::mem::take(&mut self.contents);
        let triples = triples::read(&contents.rows, None);
        let is_listed = triples.is_some() || self.signs.has_cell_records;
        // In a block of code, a few short lists are the arguments of its calls.
        let is_calls =
            self.signs.has_statements && contents.rows.iter().any(|row| row.cells.len() < 8);
        let mut found = triples.map_or_else(|| contents.read(&self.bracket), |it| vec![it.into()]);
        found.retain(|found| !is_calls || found.puzzle().is_some());
        self.add_found(
            found,
            if is_listed && self.role == Role::Unstated { Role::Listed } else { self.role },
        );
    }

    /// Leaves a record's puzzle first, then what belongs to it, and drops its other grids.
    fn sort_out(&mut self) {
        if self.is_by_column() {
            self.found = vec![by_column(&self.bracket).into()];
        }
        let (found, signs) = (&mut self.found, &self.signs);
        let is_pair = self.is_item && found.len() == 2;
        if found.len() <= MOST_IN_RECORD && (signs.has_colon || is_pair) && !signs.is_partial {
            let is_spare = |it: &Found| match it.role {
                Role::State | Role::Marks => false,
                _ if found.iter().any(|other| it.completes(other)) => true,
                Role::Listed => {
                    found.iter().any(|other| !is_companion(other) && other.role != Role::Listed)
                }
                _ => false,
            };
            let mut is_spare = Vec::from_iter(found.iter().map(is_spare)).into_iter();
            found.retain(|_| is_spare.next() == Some(false));
        }
        if found.iter().filter(|found| !is_companion(found)).count() <= 1 {
            found.sort_by_key(is_companion);
        }
    }

    /// R fills a matrix column by column, although people write it row by row.
    fn is_by_column(&self) -> bool {
        let is_matrix =
            |name: &Span| **name == ['m', 'a', 't', 'r', 'i', 'x'] || name.is("structure");
        let is_flat = |found: &Found| found.first_row.as_ref().is_some_and(|row| row.is("("));
        self.function.as_ref().is_some_and(is_matrix)
            && !self.fields.is_by_row
            && self.found.iter().any(is_flat)
    }
}

fn is_companion(found: &Found) -> bool {
    matches!(found.role, Role::State | Role::Marks | Role::Solution)
}

fn by_column(bracket: &Span) -> Error {
    Error::ambiguous("R would fill this matrix column by column, which may not be what is meant")
        .at(bracket)
        .suggest(
            "if the cells are listed row by row, add `byrow = TRUE`; if not, paste it as printed",
        )
}
