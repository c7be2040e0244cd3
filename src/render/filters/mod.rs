//! The filters through which cells, digits and houses pass on their way into a sentence.
//!
//! Templates are given these things in their log form (`"r4c5"`, `7`, `"b2"`, `"7@r4c5"`), and a
//! filter names them in the reader's notation, alphabet and colours.
//! See `docs/reference/templates.md`.

mod chain_ends;
mod namer;
mod operand;

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Environment, Error, ErrorKind, State, Value, context};
use textwrap::core::display_width;

use super::{data, prose};
use crate::analyze::Traits;
use crate::grid::{CellSet, DigitSet, House, HouseKind};
pub(super) use namer::{Namer, Terms};
use operand::{Operand, operands};

/// The rate at which the engine charges for text.
const BYTES_PER_FUEL: usize = 64;

pub(super) fn invalid(reason: String) -> Error {
    Error::new(ErrorKind::InvalidOperation, reason)
}

pub(super) fn add_to(environment: &mut Environment<'static>, namer: Arc<Namer>) {
    let (markup, size) = (namer.markup, namer.size);
    type Naming = fn(&Namer, &Value, &[Value]) -> Result<String, Error>;
    let namings: [(&str, Naming); 10] = [
        ("cell", Namer::cells),
        ("digit", Namer::digits),
        ("digit_runs", Namer::digit_runs),
        ("house", Namer::houses),
        ("House", Namer::houses_capitalised),
        ("claim", Namer::claims),
        ("label", Namer::label),
        ("list", Namer::list),
        ("tone", Namer::tone),
        ("count", Namer::count),
    ];
    for (name, naming) in namings {
        let namer = Arc::clone(&namer);
        environment.add_filter(name, move |value: &Value, options: &[Value]| {
            naming(&namer, value, options).map(Value::from_safe_string)
        });
    }

    environment.add_filter("cell_of", |value: &Value| Operand::of(value)?.cell().map(data));
    environment.add_filter("digit_of", |value: &Value| Operand::of(value)?.digit().map(data));
    environment.add_filter("house_of", |value: &Value| Operand::of(value)?.house().map(data));
    environment.add_filter("kind", |value: &Value| {
        Ok::<_, Error>(data(Operand::of(value)?.house()?.kind()))
    });
    for (name, kind) in
        [("row_of", HouseKind::Row), ("column_of", HouseKind::Column), ("box_of", HouseKind::Box)]
    {
        environment.add_filter(name, move |value: &Value| {
            let houses: [House; 3] = size.houses_of(Operand::of(value)?.cell()?);
            Ok::<_, Error>(data(houses[kind as usize]))
        });
    }
    environment.add_filter("shared_house", move |value: &Value| {
        let cells: Result<CellSet, _> = operands(value)?.iter().map(Operand::cell).collect();
        Ok::<_, Error>(data(size.house_holding(cells?)))
    });
    environment.add_filter("grouped", grouped);
    environment.add_filter("chain_ends", move |first: &Value, last: &Value, victims: &Value| {
        chain_ends::chain_ends(size, first, last, victims)
    });
    environment.add_filter("traits", |algorithm: &str| data(Traits::of(algorithm)));
    environment.add_test("on", |value: &Value| Operand::of(value).map(|operand| operand.holds));
    environment
        .add_test("cell", |value: &Value| Operand::of(value).map(|operand| operand.cell().is_ok()));

    let safe = move |value: &Value| namer.safe_text(value);
    let (for_inline, for_prose) = (safe.clone(), safe.clone());
    environment.add_filter("inline", move |value: &Value| {
        Ok::<_, Error>(Value::from_safe_string(prose::inline(&for_inline(value)?)))
    });
    environment.add_filter(
        "prose",
        move |state: &State, value: &Value, first: Option<&str>, rest: Option<&str>| {
            let (first, rest) = (first.unwrap_or(""), rest.or(first).unwrap_or(""));
            let text = for_prose(value)?;
            // The margin is repeated on every line, and a line can be one letter.
            state.consume_fuel((text.len().saturating_mul(rest.len()) / BYTES_PER_FUEL) as u64)?;
            Ok::<_, Error>(Value::from_safe_string(prose::lay_out(&text, markup, first, rest)))
        },
    );
    environment.add_filter("pad", move |value: &Value, width: i16| {
        let text = safe(value)?;
        let spaces =
            " ".repeat(usize::from(width.unsigned_abs()).saturating_sub(display_width(&text)));
        let padded = if width < 0 { text + &spaces } else { spaces + &text };
        Ok::<_, Error>(Value::from_safe_string(padded))
    });
}

/// Gathers candidates into as few groups of "these digits in these cells" as reads well.
fn grouped(value: &Value) -> Result<Value, Error> {
    let mut cells_by_digit = BTreeMap::<_, CellSet>::new();
    let mut digits_by_cell = BTreeMap::<_, DigitSet>::new();
    for operand in operands(value)? {
        cells_by_digit.entry(operand.digit()?).or_default().insert(operand.cell()?);
        digits_by_cell.entry(operand.cell()?).or_default().insert(operand.digit()?);
    }
    let by_digit =
        merge_alike(cells_by_digit.into_iter().map(|(digit, cells)| (digit.into(), cells)));
    let by_cell =
        merge_alike(digits_by_cell.into_iter().map(|(cell, digits)| (digits, cell.into())));
    let groups = if by_cell.len() < by_digit.len() { by_cell } else { by_digit };
    let view = |(digits, cells)| context! { digits => data(digits), cells => data(cells) };
    Ok(groups.into_iter().map(view).collect())
}

fn merge_alike(groups: impl Iterator<Item = (DigitSet, CellSet)>) -> Vec<(DigitSet, CellSet)> {
    let mut merged: Vec<(DigitSet, CellSet)> = Vec::new();
    for (digits, cells) in groups {
        match merged.iter_mut().find(|group| group.0 == digits || group.1 == cells) {
            Some(group) => *group = (group.0 | digits, group.1 | cells),
            None => merged.push((digits, cells)),
        }
    }
    merged
}
