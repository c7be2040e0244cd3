//! One pair of brackets in a literal: a cell, a row, a grid, a record or a collection.

use crate::grid::Size;
use crate::input::found::Found;
use crate::input::heading::{Heading, Role, TITLE_NAMES};
use crate::input::rows::row::{self, Kind, Row, commonest};
use crate::input::rows::table::{LONGEST_RUN, Table};
use crate::input::text::span::Span;
use crate::input::text::symbol::{characters, is_cells, is_digit, is_one_cell};
use crate::input::{Error, line};

/// A list with more cells than this is a whole puzzle, not a row.
const LONGEST_ROW: usize = 24;

/// What a pair of brackets holds so far.
pub(crate) struct List {
    pub bracket: Span,
    /// The word straight before the bracket, as in `Some(` or `matrix(`.
    function: Option<Span>,
    role: Role,
    /// The atoms without a key, in runs that end at a `;` or at the end of a line.
    atoms: Vec<Vec<Span>>,
    atom_count: usize,
    rows: Vec<Row>,
    pub found: Vec<Found>,
    /// The last atom, until the next token shows whether it is a key.
    pending: Option<Span>,
    key: Option<Span>,
    /// The best title so far, with the rank of its key.
    title: Option<(usize, String)>,
    is_by_row: bool,
}

/// What a list is to the list around it, apart from the puzzles in it.
pub(crate) enum Value {
    Nothing,
    Atom(Span),
    Row(Row),
}

impl List {
    pub fn new(bracket: Span, function: Option<Span>, role: Role) -> Self {
        Self {
            bracket,
            function,
            role,
            atoms: vec![Vec::new()],
            atom_count: 0,
            rows: Vec::new(),
            found: Vec::new(),
            pending: None,
            key: None,
            title: None,
            is_by_row: false,
        }
    }

    /// Starts a list inside this one.
    pub fn open(&mut self, bracket: Span) -> Self {
        let is_function = |word: &mut Span| {
            word.end_column() == bracket.column() && word.has(char::is_alphabetic)
        };
        let function = self.pending.take_if(is_function);
        self.settle();
        Self::new(bracket, function, self.role_of_value())
    }

    pub fn add_atom(&mut self, atom: Span) {
        self.settle();
        self.pending = Some(atom);
    }

    pub fn assign(&mut self) {
        self.key = self.pending.take().or(self.key.take());
    }

    pub fn end_line(&mut self) {
        self.settle();
        if self.atoms.last().is_some_and(|run| !run.is_empty()) {
            self.atoms.push(Vec::new());
        }
    }

    pub fn end_run(&mut self) {
        self.end_line();
        self.key = None;
    }

    /// Takes in a list that has closed inside this one.
    pub fn add_list(&mut self, value: Value, found: Vec<Found>) {
        self.found.extend(found);
        match value {
            Value::Atom(atom) => return self.add_atom(atom),
            Value::Row(row) if self.key.is_none() => self.rows.push(row),
            Value::Row(row) if row.cells.len() == 16 => self.add_four(row.cells, &row.span),
            Value::Row(_) | Value::Nothing => {}
        }
        self.key = None;
    }

    /// Under a key, 16 cells are a 4×4 puzzle, if they read as one or the key says so.
    fn add_four(&mut self, cells: Vec<Span>, whole: &Span) {
        let found = Found { role: self.role_of_value(), ..line::read_cells(cells, whole).into() };
        if found.puzzle().is_some() || found.role == Role::Puzzle {
            self.found.push(found);
        }
    }

    fn role_of_value(&self) -> Role {
        match self.key.as_ref().map(Role::of) {
            Some(Role::Unstated) | None => self.role,
            Some(_) if self.role == Role::Solution => self.role,
            Some(role) => role,
        }
    }

    /// Files the last atom, now that it is known to be no key.
    fn settle(&mut self) {
        let Some(atom) = self.pending.take() else { return };
        let heading = Heading { title: None, role: self.role_of_value() };
        let found = if atom.len() > 9 { line::read(&atom) } else { Vec::new() };
        let rank = |key: &Span| TITLE_NAMES.iter().position(|name| key.is(name));
        match self.key.clone() {
            _ if !found.is_empty() => {
                self.found.extend(found.into_iter().map(|found| found.under(&heading)))
            }
            None => {
                self.atom_count += 1;
                self.atoms.last_mut().expect("there is always a run").push(atom);
            }
            Some(key) if key.is("byrow") => self.is_by_row = atom.begins("T"),
            Some(key) => match rank(&key) {
                Some(rank) if self.title.as_ref().is_none_or(|(best, _)| rank < *best) => {
                    self.title = Some((rank, unescaped(&atom)));
                }
                None if atom.len() == 16 && is_cells(&atom) => {
                    self.add_four(characters(&atom).collect(), &atom)
                }
                None if key.is("puzzle") => {
                    let message =
                        format!("`puzzle` holds {}, which is not a puzzle", atom.quoted());
                    self.found.push(Error::malformed(message).at(&atom).into());
                }
                _ => {}
            },
        }
        self.key = None;
    }

    pub fn close(mut self) -> (Value, Vec<Found>) {
        self.settle();
        let value = self.take_value();
        self.harvest();
        if self.is_by_column() {
            return (Value::Nothing, vec![by_column(&self.bracket).into()]);
        }
        // A record may give its solution or its state before its puzzle.
        let is_companion =
            |found: &Found| matches!(found.role, Role::State | Role::Marks | Role::Solution);
        if self.found.iter().filter(|found| !is_companion(found)).count() > 1 {
            return (value, self.found);
        }
        self.found.sort_by_key(is_companion);
        let heading = Heading { title: self.title.map(|(_, title)| title), role: Role::Unstated };
        (value, self.found.into_iter().map(|found| found.under(&heading)).collect())
    }

    /// R fills a matrix column by column, although people write it row by row.
    fn is_by_column(&self) -> bool {
        let is_matrix = self
            .function
            .as_ref()
            .is_some_and(|name| **name == ['m', 'a', 't', 'r', 'i', 'x'] || name.is("structure"));
        is_matrix
            && !self.is_by_row
            && self
                .found
                .iter()
                .any(|found| found.first_row.as_ref().is_some_and(|row| row.is("(")))
    }

    /// Takes out the contents, if they are less than a grid.
    fn take_value(&mut self) -> Value {
        if self.rows.len() == 1 {
            return self.rows.pop().map_or(Value::Nothing, Value::Row);
        }
        let atoms = self.atoms.concat();
        let is_row = self.rows.is_empty() && atoms.len() <= LONGEST_ROW && !are_rows(&atoms);
        let value = match &atoms[..] {
            // In `Some(5)` the brackets wrap a cell. In `[9]int` they give a length.
            [atom] if self.rows.is_empty() && (self.bracket.is("(") || atom.len() > 3) => {
                Value::Atom(atom.clone())
            }
            [first, _, .., last] if is_row && are_cells(&atoms) && !self.is_four_rows() => {
                Value::Row(Row { cells: atoms.clone(), ..Row::new(first.through(last)) })
            }
            _ => return Value::Nothing,
        };
        self.atoms.clear();
        value
    }

    fn is_four_rows(&self) -> bool {
        self.atoms.iter().filter(|run| run.len() > 2).count() == 4 && self.atom_count > 12
    }

    pub fn harvest_if_long(&mut self) {
        if self.rows.len() >= LONGEST_RUN || self.atom_count >= LONGEST_RUN {
            self.harvest();
        }
    }

    /// Reads the rows or the atoms as puzzles.
    fn harvest(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let runs = std::mem::replace(&mut self.atoms, vec![Vec::new()]);
        self.atom_count = 0;
        let atoms = runs.concat();
        let found = if rows.len() > 1 {
            read_table(Ok(Table::new(rows)))
        } else if are_rows(&atoms) {
            read_table(Table::from_text(&atoms.into_iter().map(Row::new).collect::<Vec<_>>()))
        } else if atoms.len() > 12 && are_cells(&atoms) {
            self.read_flat(runs, atoms)
        } else {
            Vec::new()
        };
        let heading = Heading { title: None, role: self.role };
        self.found.extend(found.into_iter().map(|found| found.under(&heading)));
    }

    /// Reads a list of all the cells. If it is laid out in rows, each must be of the right length.
    fn read_flat(&self, runs: Vec<Vec<Span>>, atoms: Vec<Span>) -> Vec<Found> {
        let row = |cells: Vec<Span>| {
            Some(Row { cells: cells.clone(), ..Row::new(cells.first()?.through(cells.last()?)) })
        };
        let rows: Vec<Row> = runs.into_iter().filter_map(row).collect();
        let width = commonest(rows.iter().map(|row| row.cells.len()));
        let is_in_rows = Size::from_side(width).is_some() && rows.len().abs_diff(width) <= 1;
        let found = if is_in_rows {
            Table::new(rows).read()
        } else {
            vec![line::read_cells(atoms, &self.bracket).into()]
        };
        found
            .into_iter()
            .map(|found| Found { first_row: Some(self.bracket.clone()), ..found })
            .collect()
    }
}

fn read_table(table: Result<Table, Error>) -> Vec<Found> {
    match table {
        Ok(table) if table.is_slight() => Vec::new(),
        Ok(table) => table.read(),
        Err(error) => vec![error.into()],
    }
}

fn are_cells(atoms: &[Span]) -> bool {
    atoms.iter().filter(|atom| is_cells(atom) || atom.trim().is_empty()).count() * 3
        >= atoms.len() * 2
}

/// Whether the atoms are strings that each hold a row.
fn are_rows(atoms: &[Span]) -> bool {
    let is_row = |atom: &&Span| {
        atom.len() >= 4 && !is_one_cell(atom) && matches!(row::classify(atom, &[]), Kind::Row(_))
    };
    let is_marks = |atom: &Span| !atom.has(|c| !is_digit(c)) && atom.is_sorted_by(|a, b| a < b);
    atoms.len() > 1
        && atoms.iter().filter(is_row).count() * 4 >= atoms.len() * 3
        && !atoms.iter().all(is_marks)
}

/// A string's text, with JSON's escapes undone.
fn unescaped(atom: &Span) -> String {
    let text = atom.written();
    serde_json::from_str(&format!("\"{text}\"")).unwrap_or(text)
}

fn by_column(bracket: &Span) -> Error {
    Error::ambiguous("R would fill this matrix column by column, which may not be what is meant")
        .at(bracket)
        .suggest(
            "if the cells are listed row by row, add `byrow = TRUE`; if not, paste it as printed",
        )
}
