//! Reads a template's value back as a cell, a digit, a house, or something made of them.

use minijinja::value::ValueKind;
use minijinja::{Error, ErrorKind, Value};

use super::invalid;
use crate::grid::{Candidate, Cell, Constraint, Digit, House, Literal};
use crate::render::printable;

/// The parts of a digit, cell, house, candidate, literal or constraint.
#[derive(Debug, Clone)]
pub(super) struct Operand {
    source: Value,
    cell: Option<Cell>,
    digit: Option<Digit>,
    house: Option<House>,
    /// False only for a literal that denies its candidate.
    pub holds: bool,
}

impl Operand {
    pub fn of(value: &Value) -> Result<Self, Error> {
        if value.is_undefined() {
            return Err(ErrorKind::UndefinedError.into());
        }
        let mut operand =
            Self { source: value.clone(), cell: None, digit: None, house: None, holds: true };
        let Some(text) = value.as_str() else {
            operand.digit = value.as_usize().and_then(|number| Digit::new(number.try_into().ok()?));
            return Ok(operand);
        };
        let has = |sign: u8| text.bytes().any(|byte| byte == sign);
        // Only a cell has a `c` in its middle. Knowing which to read spares making an error.
        let ends_in_cell = matches!(
            text.as_bytes(),
            [.., b'0'..=b'9', b'c' | b'C', _] | [.., b'0'..=b'9', b'c' | b'C', _, _]
        );
        if has(b'=') {
            if let Ok(Literal { candidate: Candidate { cell, digit }, holds }) = text.parse() {
                (operand.cell, operand.digit, operand.holds) = (Some(cell), Some(digit), holds);
            }
        } else if !has(b'@') {
            operand.cell = ends_in_cell.then(|| text.parse().ok()).flatten();
            operand.house = operand.cell.map_or_else(|| text.parse().ok(), |_| None);
        } else if ends_in_cell && let Ok(Candidate { cell, digit }) = text.parse() {
            (operand.cell, operand.digit) = (Some(cell), Some(digit));
        } else if let Ok(Constraint::House(house, digit)) = text.parse() {
            (operand.house, operand.digit) = (Some(house), Some(digit));
        }
        Ok(operand)
    }

    pub fn cell(&self) -> Result<Cell, Error> {
        self.cell.ok_or_else(|| self.lacks("cell"))
    }

    pub fn digit(&self) -> Result<Digit, Error> {
        self.digit.ok_or_else(|| self.lacks("digit"))
    }

    pub fn house(&self) -> Result<House, Error> {
        self.house.ok_or_else(|| self.lacks("house"))
    }

    fn lacks(&self, part: &str) -> Error {
        let too_large = printable::check(&self.source).err();
        too_large.unwrap_or_else(|| invalid(format!("{:?} names no {part}", self.source)))
    }
}

/// The items of a list, or the value itself if it is no list.
pub(super) fn items(value: &Value) -> Result<Vec<Value>, Error> {
    printable::check(value)?;
    match value.kind() {
        ValueKind::Seq | ValueKind::Iterable => value.try_iter()?.checked().collect(),
        ValueKind::Undefined => Err(ErrorKind::UndefinedError.into()),
        _ => Ok(vec![value.clone()]),
    }
}

pub(super) fn operands(value: &Value) -> Result<Vec<Operand>, Error> {
    let mut all = Vec::new();
    each_operand(value, |operand| {
        all.push(operand);
        Ok(())
    })?;
    Ok(all)
}

/// Visits the [`items`] as operands. Most values are one item or a short list, and need no copy.
pub(super) fn each_operand(
    value: &Value,
    mut visit: impl FnMut(Operand) -> Result<(), Error>,
) -> Result<(), Error> {
    let visit = |item: &Value| visit(Operand::of(item)?);
    match value.downcast_object_ref::<Vec<Value>>() {
        Some(list) if list.len() <= Candidate::COUNT => list.iter().try_for_each(visit),
        _ if value.as_object().is_none() => [value].into_iter().try_for_each(visit),
        _ => items(value)?.iter().try_for_each(visit),
    }
}
