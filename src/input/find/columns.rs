//! A collection in a table whose header names the column of puzzles.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::line;
use crate::input::context::found::Found;
use crate::input::context::heading::{PUZZLE_NAMES, Role};
use crate::input::context::record::Record;
use crate::input::error::fault;
use crate::input::rules::names;
use crate::input::shape::cells::Said;
use crate::input::text::Span;

/// What a header says.
pub(crate) struct Columns {
    csv: Box<csv_core::Reader>,
    /// Each column's name, with what that says of a grid in it.
    names: Vec<(Span, Role)>,
    /// `None` if only a column about rules shows that this is a header.
    puzzle: Option<usize>,
    /// A line of prose may look like a header, until a puzzle is found under it.
    is_confirmed: bool,
}

impl Columns {
    pub fn from_header(line: &Span) -> Option<Self> {
        "\t;,|".chars().filter(|delimiter| line.contains(delimiter)).find_map(|delimiter| {
            let mut csv = Box::new(ReaderBuilder::new().delimiter(delimiter as u8).build());
            let names = fields(&mut csv, line);
            let column = |wanted| names.iter().position(|name| name.is(wanted));
            let puzzle = PUZZLE_NAMES.split(' ').find_map(column);
            let is_table = names.iter().filter(|name| !name.is_empty()).count() > 1
                && (puzzle.is_some() || names.iter().any(names::is_about_rules));
            let names = names.iter().map(|name| (name.clone(), Role::of(name))).collect();
            is_table.then_some(Self { csv, names, puzzle, is_confirmed: false })
        })
    }

    /// Reads a line of the table. `None` means that the table has ended, or never was one.
    pub fn read(&mut self, line: &Span) -> Option<Vec<Found>> {
        if !line.has(|c| c.is_alphanumeric() || c == '.') {
            return (self.is_confirmed || line.contains(&'-')).then(Vec::new);
        }
        let values = fields(&mut self.csv, line);
        let field = match self.puzzle {
            Some(column) => values.get(column).filter(|_| values.len() > 1)?,
            None => Some(line).filter(|_| values.len() == self.names.len())?,
        };
        let mut record = Record::default();
        record.found = line::read_value(field, Said::default());
        if record.found.is_empty() {
            // The columns may have shifted, or the header may have misled.
            let elsewhere = line::read(line, Said::default());
            if elsewhere.iter().any(|it| !it.is_solved()) || Self::from_header(line).is_some() {
                return Some(elsewhere);
            }
            let content = if field.is_empty() { "nothing".into() } else { field.quoted() };
            let message = format!("the column of puzzles holds {content} here");
            let error =
                fault(field, message, "write the puzzle on one line, or skip this one with #");
            return (self.is_confirmed || !elsewhere.is_empty()).then(|| vec![error.into()]);
        }
        self.is_confirmed = true;
        let is_read = record.found.iter().all(|found| found.puzzle().is_some());
        for (&(ref name, role), value) in self.names.iter().zip(&values) {
            record.add_field(name, value, |text| text.replace("\"\"", "\""));
            if role.is_progress() && is_read {
                record.add_grids(read_progress(value, role), role);
            }
        }
        let (found, rules) = record.finish();
        let fault = rules.fault.clone().or(rules.unplaced());
        Some(found.into_iter().chain(fault.map(Found::from)).collect())
    }
}

/// The fields of a line, without the quotes around them.
fn fields(csv: &mut csv_core::Reader, line: &Span) -> Vec<Span> {
    // With a byte for each character, what the reader has taken tells where a field ends.
    let bytes = Vec::from_iter(line.iter().map(|&c| if c.is_ascii() { c as u8 } else { b'?' }));
    let (mut fields, mut start, mut unused) = (Vec::new(), 0, vec![0; bytes.len() + 1]);
    csv.reset();
    loop {
        let (result, length, _) = csv.read_field(&bytes[start..], &mut unused);
        let has_more = result == ReadFieldResult::Field { record_end: false };
        let field = line.slice(start..start + length - usize::from(has_more)).trim();
        fields.push(match *field {
            ['"', .., '"'] => field.slice(1..field.len() - 1).trim(),
            _ => field.unwrapped(),
        });
        start += length;
        if !has_more {
            return fields;
        }
    }
}

/// A player's grid, or the fault of a value with too many digits to be a word such as `done`.
fn read_progress(value: &Span, role: Role) -> Option<Found> {
    let said = Said { has_marks: role.has_marks(), alphabet: None };
    line::read_value(value, said).pop().or_else(|| {
        let message = format!("the player's digits are not a grid: {}", value.quoted());
        let error =
            fault(value, message, "if a spreadsheet changed them, import this column as text");
        (value.count(|c| c.is_ascii_digit()) >= 12).then(|| error.into())
    })
}
