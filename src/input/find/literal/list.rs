//! One pair of brackets in a literal: a cell, a row, a grid, a record or a collection.

use super::cell::{CellRecord, notes};
use super::items::Items;
use crate::input::context::found::Found;
use crate::input::context::heading::Role;
use crate::input::context::record::{Record, Siblings};
use crate::input::error::{doubt, fault};
use crate::input::find::line;
use crate::input::rules::{Stated, clues, names};
use crate::input::shape::cells::Said;
use crate::input::shape::flat;
use crate::input::shape::listed::{self, Triple, place_in};
use crate::input::shape::table::{LONGEST_RUN, Row};
use crate::input::text::{Span, is_cells};

/// What a pair of brackets holds so far.
#[derive(Default)]
pub(super) struct List {
    role: Role,
    /// It stands in another list, without a key.
    is_item: bool,
    /// The key that it stands under, at any depth, if that is about the puzzle's rules.
    rules_key: Option<Span>,
    /// The values of each of its items, if that key is `cages` or the like.
    clues: Vec<Vec<Span>>,
    /// The last atom, until the next token shows whether it is a key.
    pending: Option<Span>,
    /// The last list, if it is a pair, which may be a key too.
    pair: Option<Span>,
    key: Option<Span>,
    items: Items,
    cell: CellRecord,
    siblings: Siblings,
    pub record: Record,
    /// It is R's, which fills a matrix column by column although people write it row by row.
    is_by_column: bool,
    has_tokens: bool,
    has_colon: bool,
    has_cell_records: bool,
    /// It has statements.
    pub is_code: bool,
    /// It is a message of a chat or a log, or some of its puzzles were passed on before it closed.
    pub may_lack_puzzle: bool,
}

/// A list that has ended.
pub(super) struct Closed {
    /// From its opening bracket to its closing one, if they are on one line.
    pub span: Span,
    /// The cell or the rows that it is to the list around it.
    pub part: Items,
    pub found: Vec<Found>,
    /// The rules that it speaks of, if it holds no puzzle for them to be about.
    pub rules: Stated,
    clues: Vec<Vec<Span>>,
    /// It is a record that could be expected to hold a puzzle.
    pub is_record: bool,
    /// Its atoms, if they are few enough to be one value.
    values: Vec<Span>,
    has_cell_records: bool,
}

impl List {
    /// Starts a list after the name of a `function`, such as `Some` or `matrix`.
    pub fn new(function: Option<Span>, role: Role) -> Self {
        let is_r = |name: Span| matches!(&*name.plain(), "matrix" | "structure");
        Self { role, is_by_column: function.is_some_and(is_r), ..Self::default() }
    }

    /// Starts a list inside this one.
    pub fn open(&mut self, bracket: &Span) -> Self {
        let touches = |word: &Span| word.columns().end == bracket.columns().start;
        let function = self.pending.take_if(|word| touches(word) && word.has(char::is_alphabetic));
        self.add_atom(None);
        let own_key =
            self.key.clone().filter(|key| !self.has_clues() && names::is_about_rules(key));
        let rules_key = own_key.or(self.rules_key.clone());
        Self { is_item: self.key.is_none(), rules_key, ..Self::new(function, self.role_of_value()) }
    }

    fn has_clues(&self) -> bool {
        self.rules_key.as_ref().and_then(clues::rule_under).is_some()
    }

    pub fn add_atom(&mut self, atom: Option<Span>) {
        self.settle();
        (self.pending, self.pair, self.has_tokens) = (atom, None, true);
    }

    pub fn assign(&mut self, sign: char) {
        self.has_colon |= sign == ':';
        self.key = self.pending.take().or(self.pair.take()).or(self.key.take());
    }

    pub fn end_line(&mut self) {
        self.settle();
        if self.items.breaks.last().unwrap_or(&0) != &self.items.atoms.len() {
            self.items.breaks.push(self.items.atoms.len());
        }
    }

    pub fn end_statement(&mut self, bracket: &Span) {
        self.end_line();
        (self.is_code, self.key) = (bracket.is("{"), None);
    }

    /// Takes in a list that has closed inside this one.
    pub fn add_list(&mut self, mut inner: Closed) {
        if self.has_clues() {
            self.key = None;
            return self.clues.extend(Some(inner.clues.concat()).filter(|it| !it.is_empty()));
        } else if let Some(key) = &self.key
            && let Some(rule) = clues::rule_under(key)
        {
            inner.rules = clues::in_lists(rule, key, &inner.clues);
        } else if inner.is_record && self.key.is_none() && self.rules_key.is_none() {
            inner.found =
                self.siblings.add(&inner.span, inner.found, std::mem::take(&mut inner.rules));
        }
        self.record.found.extend(inner.found);
        self.record.rules.add(&inner.rules);
        if let Some(atom) = inner.part.atoms.pop_if(|_| !inner.has_cell_records) {
            return self.add_atom(Some(atom));
        }
        let Some(key) = self.key.take() else {
            self.pair = Some(inner.span).filter(|_| inner.values.len() == 2);
            self.has_cell_records |= inner.has_cell_records;
            self.items.atoms.extend(inner.part.atoms);
            return self.items.rows.extend(inner.part.rows);
        };
        self.cell.add(&key, &inner.values);
        let marks = || Some(Span::line(key.line_number(), &notes(&inner.values)?));
        if let Some(place) = place_in(&key)
            && let Some(cell) = inner.part.atoms.pop().or_else(marks)
        {
            self.add_listed(place, cell);
        } else if let [row] = &inner.part.rows[..]
            && row.cells.len() == 16
        {
            self.add_four(flat::read(row.cells.clone(), &row.span, Said::default()).into(), &key);
        }
    }

    fn add_listed(&mut self, [row, column]: [Span; 2], cell: Span) {
        self.items.rows.push(Row::of(&[row, column, cell]));
    }

    /// Under a key, 16 cells are a 4×4 puzzle, if they read as one or the key says so.
    fn add_four(&mut self, found: Found, key: &Span) {
        let role = self.role_under(key);
        let is_puzzle = found.puzzle().is_some() || role == Role::Puzzle;
        self.record.add_grids(is_puzzle.then_some(found), role);
    }

    fn role_of_value(&self) -> Role {
        self.key.as_ref().map_or(self.role, |key| self.role_under(key))
    }

    fn role_under(&self, key: &Span) -> Role {
        match (self.role, Role::of(key)) {
            (Role::Unstated, _) if key.is("cells") => Role::Puzzle,
            (outer @ Role::Solution, _) | (outer, Role::Unstated) => outer,
            (_, role) => role,
        }
    }

    /// Files the last atom, now that it is known to be no key.
    fn settle(&mut self) {
        let Some(atom) = self.pending.take() else { return };
        let role = self.role_of_value();
        let (key, said) = (self.key.take(), Said { has_marks: role.has_marks(), alphabet: None });
        if self.has_clues() {
            let is_wanted = !key.is_some_and(|key| key.is_any("id name label color colour"));
            return self
                .clues
                .extend((is_wanted && self.clues.len() < LONGEST_RUN).then(|| vec![atom]));
        } else if let Some(clues) = key.as_ref().and_then(|key| clues::in_field(key, &atom)) {
            return self.record.rules.add(&clues);
        } else if let Some(rules_key) = &self.rules_key {
            self.record.rules.add(&names::in_field(rules_key, &atom));
        }
        let found = if atom.len() > 9 { line::read(&atom, said) } else { Vec::new() };
        let unescape = |text| serde_json::from_str(&format!("\"{text}\"")).unwrap_or(text);
        match key {
            _ if !found.is_empty() => self.record.add_grids(found, role),
            None => self.items.atoms.push(atom),
            Some(key) if self.record.add_field(&key, &atom, unescape) => {}
            Some(key) if atom.len() == 16 && is_cells(&atom) => {
                self.add_four(flat::read_word(&atom, said).into(), &key);
            }
            Some(key) if key.is("puzzle") => {
                let message = format!("`puzzle` holds {}, which is not a puzzle", atom.quoted());
                self.record.found.push(fault(&atom, message, "write all of its cells here").into());
            }
            Some(key) => {
                self.is_by_column &= !(key.is("byrow") && atom.begins("T"));
                self.may_lack_puzzle |= key.is_any("role event");
                self.cell.add(&key, std::slice::from_ref(&atom));
                if let Some(place) = place_in(&key).filter(|_| is_cells(&atom.trim())) {
                    self.add_listed(place, atom.trim());
                }
            }
        }
    }

    pub fn close(mut self, span: Span) -> Closed {
        self.settle();
        let (bracket, place) = (span.slice(..1), self.cell.place());
        let is_plain = bracket.is("{") && !self.is_code && !self.may_lack_puzzle;
        let is_empty = is_plain && !self.has_tokens;
        let could_be_cell = self.record.found.is_empty() && !self.is_code && !self.may_lack_puzzle;
        let cell = self.cell.cell(span.line_number()).filter(|_| could_be_cell);
        let is_record = is_empty || is_plain && self.has_colon && cell.is_none();
        let few_atoms = Some(&self.items.atoms).filter(|atoms| atoms.len() <= 16).cloned();
        let values = if place.is_empty() { few_atoms.unwrap_or_default() } else { place.clone() };
        // Among records for cells, `{}` is a blank.
        let cell = cell.or(is_empty.then(|| span.slice(..0)));
        let has_cell_records = cell.is_some() || self.has_cell_records;
        // Cells that know their places may be grouped in rows all the same.
        let is_group = self.is_item
            && self.has_cell_records
            && (1..=16).contains(&triples(&self.items.rows).len());
        let part = match cell {
            Some(cell) if place.is_empty() => Items { atoms: vec![cell], ..Items::default() },
            Some(cell) => {
                Items { rows: vec![Row::of(&[place, vec![cell]].concat())], ..Items::default() }
            }
            None if is_group => std::mem::take(&mut self.items),
            None => self.items.take_part(&bracket),
        };
        self.harvest(&bracket);
        let is_flat = |found: &Found| found.first_row.as_ref().is_some_and(|row| row.is("("));
        let is_pair = self.is_item && self.record.found.len() == 2;
        if self.is_by_column && self.record.found.iter().any(is_flat) {
            let message = "R fills a matrix column by column, which may not be what is meant";
            let help = "if these are rows, add `byrow = TRUE`; if not, paste it as R prints it";
            self.record.found = vec![doubt(&bracket, message, help).into()];
        } else if (self.has_colon || is_pair) && !self.may_lack_puzzle {
            self.record.drop_spare_grids();
        }
        self.record.rules.add(&self.siblings.rules);
        if self.is_code {
            self.record.rules = Stated::default();
        }
        let ((found, rules), clues) = (self.record.finish(), self.clues);
        Closed { span, part, found, rules, clues, is_record, values, has_cell_records }
    }

    pub fn is_long(&self) -> bool {
        self.items.rows.len().max(self.items.atoms.len()) >= LONGEST_RUN
    }

    /// Reads the items as puzzles.
    pub fn harvest(&mut self, bracket: &Span) {
        let items = std::mem::take(&mut self.items);
        let mut listed = listed::read(&triples(&items.rows), None);
        if let (Some(entry), Some(atom), true) = (&mut listed, items.atoms.first(), self.has_colon)
        {
            *entry = Err(fault(atom, "this stands among cells, but has no place", "give it a key"));
        }
        let is_listed = self.role == Role::Unstated && (listed.is_some() || self.has_cell_records);
        // In a block of code, a few short lists are the arguments of its calls.
        let is_calls = self.is_code && items.rows.iter().any(|row| row.cells.len() < 8);
        let said = Said { has_marks: self.role.has_marks(), alphabet: None };
        let mut found =
            listed.map_or_else(|| items.read(bracket, said), |entry| vec![entry.into()]);
        found.retain(|found| !is_calls || found.puzzle().is_some());
        self.record.add_grids(found, if is_listed { Role::Listed } else { self.role });
    }
}

/// The rows as triples, if they all are.
fn triples(rows: &[Row]) -> Vec<Triple> {
    let triples = rows.iter().map(|row| row.cells.clone().try_into().ok());
    triples.collect::<Option<_>>().unwrap_or_default()
}
