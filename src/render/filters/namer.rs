//! Names cells, digits and houses, one or many, in the reader's notation, alphabet and colours.

use std::borrow::Cow;

use minijinja::{Error, ErrorKind, Value};

use super::invalid;
use super::operand::{Operand, each_operand, items, operands};
use crate::grid::{
    Alphabet, Cell, DigitSet, House, HouseKind, ShortText, Size, number_from_one, short_text,
};
use crate::render::markup::{Markup, TONES};
use crate::render::printable;
use crate::render::{Notation, prose};

/// The few words that filters need, which come from `words/terms.j2` like all others.
#[derive(Debug)]
pub(in crate::render) struct Terms {
    and: String,
    or: String,
    to: String,
    thousands: String,
    /// By kind of house: one, and several.
    houses: [[String; 2]; 3],
}

impl Terms {
    pub fn read(lookup: impl Fn(&str) -> Option<Value>) -> Self {
        let term = |name: &str| lookup(name).map(|value| value.to_string()).unwrap_or_default();
        let houses = [["row", "rows"], ["column", "columns"], ["box", "boxes"]];
        Self {
            and: term("and_word"),
            or: term("or_word"),
            to: term("to_word"),
            thousands: term("thousands"),
            houses: houses.map(|forms| forms.map(term)),
        }
    }
}

#[derive(Debug)]
pub(in crate::render) struct Namer {
    pub markup: Markup,
    pub size: Size,
    pub alphabet: Alphabet,
    pub notation: Notation,
    pub terms: Terms,
    pub is_strict: bool,
}

type Named = Result<String, Error>;

/// A filter's argument as text.
fn word(option: &Value) -> Result<Cow<'_, str>, Error> {
    match option.as_str() {
        Some(text) => Ok(text.into()),
        None if option.is_undefined() => Err(ErrorKind::UndefinedError.into()),
        None => printable::text(option).map(Cow::from),
    }
}

impl Namer {
    /// `r1c2, r1c3 and r4c5`.
    pub(super) fn cells(&self, value: &Value, options: &[Value]) -> Named {
        self.each(value, options, |operand| Ok(self.cell(operand.cell()?)))
    }

    /// `1, 2 and 7`.
    pub(super) fn digits(&self, value: &Value, options: &[Value]) -> Named {
        self.each(value, options, |operand| {
            Ok(short_text([self.alphabet.symbol(operand.digit()?)]))
        })
    }

    /// `1 to 5 and 7`: digits in order, with each run of four or more cut short.
    pub(super) fn digit_runs(&self, value: &Value, options: &[Value]) -> Named {
        let digits: DigitSet =
            operands(value)?.iter().map(Operand::digit).collect::<Result<_, _>>()?;
        let (digits, mut names): (Vec<_>, Vec<_>) = (digits.iter().collect(), Vec::new());
        let symbol = |&digit| self.alphabet.symbol(digit).to_owned();
        for run in digits.chunk_by(|a, b| a.get() + 1 == b.get()) {
            match run {
                [low, _, _, .., high] => {
                    names.push([symbol(low), self.terms.to.clone(), symbol(high)].join(" "))
                }
                _ => names.extend(run.iter().map(symbol)),
            }
        }
        self.join(&names, options)
    }

    /// `r1c2=5 and r4c5≠7`.
    pub(super) fn claims(&self, value: &Value, options: &[Value]) -> Named {
        self.each(value, options, |operand| {
            let sign = if operand.holds { "=" } else { "≠" };
            Ok(short_text([
                &self.cell(operand.cell()?),
                sign,
                self.alphabet.symbol(operand.digit()?),
            ]))
        })
    }

    /// `rows 2 and 6`, or `row 2 and box 3`.
    pub(super) fn houses(&self, value: &Value, options: &[Value]) -> Named {
        self.name_houses(value, options, false)
    }

    /// The same, to begin a sentence.
    pub(super) fn houses_capitalised(&self, value: &Value, options: &[Value]) -> Named {
        self.name_houses(value, options, true)
    }

    /// A house's number or letter alone, for the edge of a board.
    pub(super) fn label(&self, value: &Value, options: &[Value]) -> Named {
        self.each(value, options, |operand| Ok(short_text([self.house_label(operand.house()?)])))
    }

    /// Joins pieces of text, as `a, b and c`.
    pub(super) fn list(&self, value: &Value, options: &[Value]) -> Named {
        let text = |item| Ok(prose::inline(&self.safe_text(item)?));
        self.join(&items(value)?.iter().map(text).collect::<Result<Vec<_>, Error>>()?, options)
    }

    /// A value as text that is safe to show.
    pub(super) fn safe_text(&self, value: &Value) -> Named {
        match value.as_str() {
            Some(text) if value.is_safe() => Ok(text.to_owned()),
            None if self.is_strict && value.is_undefined() => Err(ErrorKind::UndefinedError.into()),
            _ => Ok(self.markup.escape(&printable::text(value)?).into_owned()),
        }
    }

    /// Colours a piece of text.
    pub(super) fn tone(&self, value: &Value, options: &[Value]) -> Named {
        self.join(&[self.safe_text(value)?], options)
    }

    /// `1,024`, or with a noun's two forms `1 guess` and `1,024 guesses`. A list counts its items.
    pub(super) fn count(&self, value: &Value, forms: &[Value]) -> Named {
        let length = value.len().filter(|_| value.as_str().is_none()).map(|length| length as u64);
        let number = length.map_or_else(|| u64::try_from(value.clone()), Ok)?;
        let (digits, mut text) = (number.to_string(), String::new());
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index) % 3 == 0 {
                text += &self.terms.thousands;
            }
            text.push(digit);
        }
        let noun = if number == 1 { forms.first() } else { forms.last() };
        if let Some(noun) = noun {
            text.extend([" ", &self.markup.escape(&word(noun)?)]);
        }
        Ok(text)
    }

    fn name_houses(&self, value: &Value, options: &[Value], capital: bool) -> Named {
        let houses = distinct(value, Operand::house)?;
        let is_plural = houses.len() > 1
            && houses.iter().all(|house| house.kind() == houses[0].kind())
            && !options.iter().any(|option| option.as_str() == Some("or"));
        let name = |(index, &house): (usize, &House)| {
            let noun = &self.terms.houses[house.kind() as usize][usize::from(is_plural)];
            let label = self.house_label(house);
            let mut letters = noun.chars();
            match letters.next().filter(|_| capital && index == 0) {
                Some(initial) => {
                    initial.to_uppercase().chain(letters).chain([' ']).collect::<String>() + label
                }
                None if is_plural && index > 0 => label.to_owned(),
                None => [noun, " ", label].concat(),
            }
        };
        self.join(&houses.iter().enumerate().map(name).collect::<Vec<_>>(), options)
    }

    fn cell(&self, cell: Cell) -> ShortText {
        match self.notation {
            Notation::Rc => short_text([cell.name()]),
            Notation::A1 => {
                let row = self.house_label(House::new(HouseKind::Row, cell.row()));
                short_text([row, number_from_one(cell.column())])
            }
        }
    }

    pub fn house_label(&self, house: House) -> &'static str {
        match (self.notation, house.kind()) {
            (Notation::A1, HouseKind::Row) => &"ABCDEFGHIJKLMNOP"[house.number()..=house.number()],
            _ => number_from_one(house.number()),
        }
    }

    /// Names each item once, however often the list has it.
    fn each(
        &self,
        value: &Value,
        options: &[Value],
        name: impl Fn(&Operand) -> Result<ShortText, Error>,
    ) -> Named {
        // Most values are one item, which needs no list.
        match value.as_object() {
            None => self.join(&[name(&Operand::of(value)?)?], options),
            Some(_) => self.join(&distinct(value, name)?, options),
        }
    }

    /// The options are a tone, and `or` or `commas` in place of the usual `and`.
    fn join(&self, names: &[impl AsRef<str>], options: &[Value]) -> Named {
        let (mut tone, mut conjunction) = (None, Some(&self.terms.and));
        for option in options {
            match &*word(option)? {
                "and" | "" => {}
                "or" => conjunction = Some(&self.terms.or),
                "commas" => conjunction = None,
                other => match TONES.iter().find(|(name, _)| *name == other) {
                    Some(&(name, _)) => tone = Some(name),
                    None => {
                        return Err(invalid(format!("{other:?} is not a tone, `or` or `commas`")));
                    }
                },
            }
        }
        let mut text =
            String::with_capacity(names.iter().map(|name| name.as_ref().len() + 4).sum());
        for (index, name) in names.iter().enumerate() {
            match conjunction {
                _ if index == 0 => {}
                Some(word) if index + 1 == names.len() => text.extend([" ", word, " "]),
                _ => text.push_str(", "),
            }
            self.markup.paint(&mut text, name.as_ref(), tone);
        }
        Ok(text)
    }
}

/// One part of each item of `value`, without repeats.
fn distinct<T: PartialEq>(
    value: &Value,
    part: impl Fn(&Operand) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut parts = Vec::with_capacity(8);
    each_operand(value, |operand| {
        let part = part(&operand)?;
        if !parts.contains(&part) {
            parts.push(part);
        }
        Ok(())
    })?;
    Ok(parts)
}
