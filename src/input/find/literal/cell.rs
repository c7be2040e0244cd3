//! What the keys of a record say about the one cell that it describes.

use crate::grid::Digit;
use crate::input::shape::listed::{NAMES, place_in};
use crate::input::text::{NOTES, Span, characters, is_cells, is_letter, is_one_cell, number};

const GIVEN_NAMES: &str = "given fixed locked readonly clue initial original prefilled";
const PLAYED_NAMES: &str = "editable mutable user userinput userentered";
const NOTE_NAMES: &str = "notes candidates marks pencilmarks";
const PLACE_NAMES: &str = "position pos coordinates coords cell";

#[derive(Default)]
pub(super) struct CellRecord {
    /// Its row, its column and its digit.
    triple: [Option<Span>; 3],
    is_played: Option<bool>,
    notes: Option<String>,
}

impl CellRecord {
    /// Takes in a key with its value, or with the atoms of the short list under it.
    pub fn add(&mut self, key: &Span, values: &[Span]) {
        let name = key.plain().to_ascii_lowercase().replace('_', "");
        let is = |names: &str| names.split(' ').any(|it| it == name.trim_start_matches("is"));
        match values {
            _ if is(NOTE_NAMES) => self.notes = notes(values),
            [first, .., last] | [first @ last] if is(PLACE_NAMES) => {
                let place = if values.len() == 2 {
                    Some([first.clone(), last.clone()])
                } else {
                    place_in(first)
                };
                place
                    .into_iter()
                    .flatten()
                    .zip(&mut self.triple)
                    .for_each(|(it, part)| *part = Some(it));
            }
            [value] if is(GIVEN_NAMES) || is(PLAYED_NAMES) => {
                self.is_played = truth(value).map(|it| it == is(PLAYED_NAMES)).or(self.is_played);
            }
            [value] if is_one_cell(value) => {
                NAMES
                    .into_iter()
                    .position(is)
                    .into_iter()
                    .for_each(|at| self.triple[at] = Some(value.clone()));
            }
            _ => {}
        }
    }

    /// The row and the column, if it has both.
    pub fn place(&self) -> Vec<Span> {
        self.triple[..2].iter().cloned().collect::<Option<_>>().unwrap_or_default()
    }

    /// The cell, written as a grid would have it: `5`, `+5`, `.` or its notes.
    pub fn cell(&self, line: usize) -> Option<Span> {
        let value = self.triple[2].as_ref();
        let sign = if self.is_played == Some(true) { "+" } else { "" };
        let text = match (value, value.and_then(number), self.notes.as_deref()) {
            (None, _, None) if self.is_played.is_none() => return None,
            (_, Some(number @ 1..=16), _) => format!("{sign}{}", Digit::new(number)?.symbol()),
            (Some(value), Some(17..), _) => value.written(),
            (Some(it), None, _) if matches!(**it, [c] if is_letter(c)) => {
                sign.to_owned() + &it.plain()
            }
            (_, _, None | Some("")) => ".".into(),
            (_, _, Some(notes)) => format!("{NOTES}{notes}"),
        };
        Some(Span::line(line, &text))
    }
}

fn truth(value: &Span) -> Option<bool> {
    number(value).map(|number| number > 0).or(value.plain().to_lowercase().parse().ok())
}

/// The symbols of notes that are a string, a list of digits, or a flag for each digit.
pub(super) fn notes(values: &[Span]) -> Option<String> {
    let numbers: Vec<u8> = match values {
        [text] if is_cells(text) && text.is_sorted() => {
            characters(text).filter_map(|it| number(&it)).collect()
        }
        [_, _, _, _, ..] if values.iter().all(|value| value.is_any("true false 0 1")) => {
            (1..).zip(values).filter_map(|(digit, flag)| truth(flag)?.then_some(digit)).collect()
        }
        _ => values.iter().map(number).collect::<Option<_>>()?,
    };
    Some(numbers.into_iter().filter_map(Digit::new).map(Digit::symbol).collect())
}
