//! Reads a template's value back as a cell, a digit or a house. It may also be something made of
//! them: a candidate (`7@r4c5`), a claim (`r4c5=7` or `r4c5!=7`) or a constraint (`7@b2`).

use minijinja::value::ValueKind;
use minijinja::{Error, ErrorKind, Value};

use crate::grid::{Area, Cage, Cell, Digit, House, Rules};

pub(super) fn cell(value: &Value) -> Result<Cell, Error> {
    parts(value)?.0.parse().map_err(|_| lacks(value, "cell"))
}

pub(super) fn house(value: &Value) -> Result<House, Error> {
    parts(value)?.0.parse().map_err(|_| lacks(value, "house"))
}

/// A house, or a cage such as `k3`.
pub(super) fn area(value: &Value) -> Result<Area, Error> {
    parts(value)?.0.parse().map_err(|_| lacks(value, "house"))
}

pub(super) fn cage(rules: &Rules, index: u8) -> Result<&Cage, Error> {
    let cage = rules.cages().get(usize::from(index));
    cage.ok_or_else(|| invalid(format!("there is no cage {}", Area::Cage(index))))
}

pub(super) fn digit(value: &Value) -> Result<Digit, Error> {
    let number = parts(value)?.1.parse().ok().or_else(|| value.as_usize()?.try_into().ok());
    number.and_then(Digit::new).ok_or_else(|| lacks(value, "digit"))
}

/// False only for a claim that denies its candidate.
pub(super) fn holds(value: &Value) -> Result<bool, Error> {
    Ok(!defined(value)?.as_str().is_some_and(|text| text.contains("!=")))
}

/// One `part` of each item of a list, or of the value itself if it is no list.
pub(super) fn each<T>(
    value: &Value,
    part: impl Fn(&Value) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    match value.kind() {
        ValueKind::Seq | ValueKind::Iterable => value.try_iter()?.map(|it| part(&it)).collect(),
        _ => Ok(vec![part(value)?]),
    }
}

/// Every filter reads its values through here, so that a mistyped name is an error.
pub(super) fn defined(value: &Value) -> Result<&Value, Error> {
    if value.is_undefined() { Err(ErrorKind::UndefinedError.into()) } else { Ok(value) }
}

pub(in crate::render) fn invalid(reason: String) -> Error {
    Error::new(ErrorKind::InvalidOperation, reason)
}

/// The text of its cell or house, and that of its digit.
fn parts(value: &Value) -> Result<(&str, &str), Error> {
    let text = defined(value)?.as_str().unwrap_or_default();
    Ok(match (text.split_once('@'), text.split_once('=')) {
        (Some((digit, place)), _) => (place, digit),
        (_, Some((place, digit))) => (place.trim_end_matches('!'), digit),
        _ => (text, ""),
    })
}

fn lacks(value: &Value, part: &str) -> Error {
    invalid(format!("{value:?} names no {part}"))
}
