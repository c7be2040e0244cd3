//! The items of one list that have no key, and the puzzles that they make.

use crate::grid::Size;
use crate::input::context::found::Found;
use crate::input::find::rows::kind::{Kind, classify};
use crate::input::find::rows::labels;
use crate::input::shape::cells::Said;
use crate::input::shape::flat;
use crate::input::shape::table::{Row, Table};
use crate::input::text::{NOTES, Span, is_cells, is_digit, is_null, is_one_cell};

/// A list with more cells than this is a whole puzzle, not a row.
const LONGEST_ROW: usize = 25;

#[derive(Default)]
pub(crate) struct Items {
    pub atoms: Vec<Span>,
    /// Where in `atoms` a line or a `;` ended.
    pub breaks: Vec<usize>,
    pub rows: Vec<Row>,
}

impl Items {
    /// Takes out what they are to the list around them, if that is less than a grid.
    pub fn take_part(&mut self, bracket: &Span) -> Self {
        let atoms = &self.atoms;
        let is_four_rows = atoms.len() > 12 && self.runs().filter(|run| run.len() > 2).count() == 4;
        let is_row = || are_cells(atoms) && !are_rows(atoms) && !is_four_rows;
        let (atoms, rows) = match (&atoms[..], &self.rows[..]) {
            (_, [row]) => (Vec::new(), vec![row.clone()]),
            // In `Some(5)` the brackets wrap a cell. In `[9]int` they give a length.
            ([atom], []) if bracket.is("(") || atom.len() > 3 => (vec![atom.clone()], Vec::new()),
            ([_, _, _, ..], []) if atoms.len() <= LONGEST_ROW && is_row() => {
                (Vec::new(), vec![Row::of(atoms)])
            }
            _ => return Self::default(),
        };
        *self = Self::default();
        Self { atoms, rows, breaks: Vec::new() }
    }

    /// Reads the rows or the atoms as puzzles.
    pub fn read(self, bracket: &Span, said: Said) -> Vec<Found> {
        if self.rows.len() > 1 {
            return Table::new(self.rows).read(said);
        } else if are_rows(&self.atoms) {
            let table = labels::table(&Vec::from_iter(self.atoms.into_iter().map(Row::new)));
            return table.map_or_else(|error| vec![error.into()], |table| table.read(said));
        } else if self.atoms.len() <= 12 || !are_cells(&self.atoms) {
            return Vec::new();
        }
        // If all the cells are laid out in rows, each must be of the right length.
        let table = Table::new(self.runs().map(Row::of).collect());
        let is_in_rows =
            Size::from_side(table.width).is_some() && table.rows.len().abs_diff(table.width) <= 1;
        let found = if is_in_rows {
            table.read(said)
        } else {
            vec![flat::read(self.atoms, bracket, said).into()]
        };
        found.into_iter().map(|found| Found::grid(found.entry, bracket)).collect()
    }

    fn runs(&self) -> impl Iterator<Item = &[Span]> {
        let starts = std::iter::once(0).chain(self.breaks.iter().copied());
        let ends = self.breaks.iter().copied().chain([self.atoms.len()]);
        starts.zip(ends).map(|(start, end)| &self.atoms[start..end]).filter(|run| !run.is_empty())
    }
}

/// Whether most are cells, and they are neither arithmetic nor a function's arguments.
fn are_cells(atoms: &[Span]) -> bool {
    let is_name = |atom: &&Span| {
        atom.first().is_some_and(char::is_ascii_lowercase)
            && !(is_null(atom) || atom.is("x") || atom.begins(NOTES))
    };
    // Large puzzles have letters for digits, and a row may have one slip.
    let has_names = atoms.len() < 12 && atoms.iter().filter(is_name).count() * 9 > atoms.len();
    let cells = atoms.iter().filter(|atom| is_cells(&atom.trim())).count();
    cells * 3 >= atoms.len() * 2 && !has_names && !atoms.iter().any(|atom| atom.is("+"))
}

/// Whether the atoms are strings that each hold a row.
fn are_rows(atoms: &[Span]) -> bool {
    let is_row =
        |it: &&Span| it.len() >= 4 && !is_one_cell(it) && matches!(classify(it, &[]), Kind::Row(_));
    let is_marks = |atom: &Span| !atom.has(|c| !is_digit(c)) && atom.is_sorted_by(|a, b| a < b);
    atoms.len() > 1
        && atoms.iter().filter(is_row).count() * 4 >= atoms.len() * 3
        && !atoms.iter().all(is_marks)
}
