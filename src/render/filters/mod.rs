//! The filters through which cells, digits and houses pass on their way into a sentence.
//!
//! Templates are given these things in their log form (`"r4c5"`, `7`, `"b2"`, `"7@r4c5"`), and a
//! filter names them in the reader's notation, alphabet and colours.
//! See `docs/reference/templates.md`.

mod namer;
mod operand;

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::value::{Rest, Serde, ValueOrKwargs, from_args};
use minijinja::{Environment, Error, State, Value, context, filters};
use textwrap::core::display_width;

use super::prose;
use crate::analyze::Traits;
use crate::grid::{Area, CellSet, DigitSet, Rules, Tie};
use namer::Named;
pub(super) use namer::{Namer, Terms};
pub(super) use operand::invalid;
use operand::{area, cage, cell, defined, digit, each, house};

/// Anything serialisable, as a value for a template.
pub(crate) fn data(value: impl serde::Serialize) -> Value {
    Value::from(Serde(&value))
}

pub(super) fn add_to(environment: &mut Environment<'static>, namer: Namer) {
    let namer = Arc::new(namer);
    type Naming = fn(&Namer, &Value, &[Value]) -> Named;
    let namings: [(&str, Naming); 14] = [
        ("cell", Namer::cells),
        ("digit", Namer::digits),
        ("digit_runs", Namer::digit_runs),
        ("house", |namer, value, options| namer.houses(value, options, false)),
        ("House", |namer, value, options| namer.houses(value, options, true)),
        ("noun", Namer::noun),
        ("claim", Namer::claims),
        ("label", Namer::label),
        ("list", Namer::list),
        ("tone", Namer::tone),
        ("count", Namer::count),
        ("inline", |namer, value, _| Ok(prose::inline(&namer.safe_text(value)?))),
        ("prose", lay_out),
        ("pad", pad),
    ];
    for (name, naming) in namings {
        let namer = Arc::clone(&namer);
        environment.add_filter(name, move |value: &Value, options: &[Value]| {
            naming(&namer, value, options).map(Value::from_safe_string)
        });
    }

    environment.add_filter("cell_of", |value: &Value| cell(value).map(data));
    environment.add_filter("digit_of", |value: &Value| digit(value).map(data));
    environment.add_filter("house_of", |value: &Value| house(value).map(data));
    environment.add_filter("kind", |value: &Value| house(value).map(|it| data(it.kind())));
    add_geometry(environment, &namer.rules);
    environment.add_filter("width", |text: &str| display_width(text));
    environment.add_filter("grouped", grouped);
    environment.add_filter("traits", |algorithm: &str| data(Traits::of(algorithm)));
    environment.add_test("on", operand::holds);
    environment.add_test("cell", |value: &Value| defined(value).map(|it| cell(it).is_ok()));
    refuse_mistyped_names(environment);
}

/// The filters that look something up in the rules.
fn add_geometry(environment: &mut Environment<'static>, rules: &Rules) {
    type Lookup = fn(&Rules, &Value) -> Result<Value, Error>;
    let lookups: [(&str, Lookup); 9] = [
        ("row_of", |rules, it| Ok(data(rules.lines_and_box(cell(it)?)[0]))),
        ("column_of", |rules, it| Ok(data(rules.lines_and_box(cell(it)?)[1]))),
        ("box_of", |rules, it| Ok(data(rules.lines_and_box(cell(it)?)[2]))),
        ("houses_of", |rules, it| Ok(rules.houses_of(cell(it)?).map(data).collect())),
        ("cage_of", |rules, it| {
            let cell = cell(it)?;
            let index = rules.cages().iter().position(|cage| cage.cells.contains(cell));
            Ok(data(index.map(|index| Area::Cage(index as u8))))
        }),
        ("cells_of", |rules, it| match area(it)? {
            Area::House(house) => Ok(data(rules.cells_in(house))),
            Area::Cage(index) => Ok(data(cage(rules, index)?.cells)),
        }),
        ("sum_of", |rules, it| match area(it)? {
            Area::House(_) => Ok(data(rules.digits().sum())),
            Area::Cage(index) => Ok(data(cage(rules, index)?.sum)),
        }),
        ("shared_house", |rules, it| {
            Ok(data(rules.house_holding(CellSet::from_iter(each(it, cell)?))))
        }),
        ("tie", |rules, it| match each(it, cell)?[..] {
            [a, b] => Ok(match rules.tie(a, b) {
                Some(Tie::House(house)) => data(house),
                other => data(other),
            }),
            _ => Err(invalid(format!("{it:?} is not two cells"))),
        }),
    ];
    for (name, lookup) in lookups {
        let rules = rules.clone();
        environment.add_filter(name, move |value: &Value| lookup(&rules, value));
    }
}

/// These of minijinja's own filters would let an undefined value through, as the others do not.
fn refuse_mistyped_names(environment: &mut Environment<'static>) {
    for (name, filter) in [
        ("bool", Value::from_function(filters::bool)),
        ("chain", Value::from_function(filters::chain)),
        ("e", Value::from_function(filters::escape)),
        ("escape", Value::from_function(filters::escape)),
        ("indent", Value::from_function(filters::indent)),
        ("join", Value::from_function(filters::join)),
        ("pprint", Value::from_function(filters::pprint)),
        ("tojson", Value::from_function(filters::tojson)),
        ("urlencode", Value::from_function(filters::urlencode)),
        ("zip", Value::from_function(filters::zip)),
    ] {
        environment.add_filter(name, move |state: &mut State, values: Rest<ValueOrKwargs>| {
            let values = values.into_values();
            values.iter().try_for_each(|it| each(it, |item| defined(item).map(drop)).map(drop))?;
            filter.call(state, &values)
        });
    }
}

/// The first of the `margins` goes before the first line, and the last before the others.
fn lay_out(namer: &Namer, value: &Value, margins: &[Value]) -> Named {
    let (first, rest): (Option<&str>, Option<&str>) = from_args(margins)?;
    margins.iter().try_for_each(|margin| defined(margin).map(drop))?;
    let (first, rest) = (first.unwrap_or(""), rest.or(first).unwrap_or(""));
    Ok(prose::lay_out(&namer.safe_text(value)?, namer.markup, first, rest))
}

/// A positive width pads on the left.
fn pad(namer: &Namer, value: &Value, options: &[Value]) -> Named {
    let (text, (width,)): (_, (i16,)) = (namer.safe_text(value)?, from_args(options)?);
    let spaces = " ".repeat(usize::from(width.unsigned_abs()).saturating_sub(display_width(&text)));
    Ok(if width < 0 { text + &spaces } else { spaces + &text })
}

/// Gathers candidates into as few groups of "these digits in these cells" as reads well.
fn grouped(value: &Value) -> Result<Value, Error> {
    let mut cells_by_digit = BTreeMap::<_, CellSet>::new();
    let mut digits_by_cell = BTreeMap::<_, DigitSet>::new();
    for (cell, digit) in each(value, |it| Ok((cell(it)?, digit(it)?)))? {
        cells_by_digit.entry(digit).or_default().insert(cell);
        digits_by_cell.entry(cell).or_default().insert(digit);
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
