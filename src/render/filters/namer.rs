//! Names cells, digits and houses, one or many, in the reader's notation, alphabet and colours.

use minijinja::{Error, State, Value};

use super::operand::{self, defined, each, invalid};
use crate::grid::{Alphabet, Area, Cell, DigitSet, House, HouseKind, Rules, number_from_one};
use crate::render::markup::{Markup, TONES};
use crate::render::{Notation, prose};

/// The few words that filters need, which come from `words/houses.j2` like all others.
#[derive(Debug)]
pub(in crate::render) struct Terms {
    and: String,
    or: String,
    to: String,
    thousands: String,
    /// By kind of house: one, and several.
    houses: [[String; 2]; 5],
    diagonals: [String; 2],
    /// A cage without a sum and with one, with `{cell}` and `{sum}` to fill in.
    cages: [String; 2],
}

impl Terms {
    pub fn read(state: &State) -> Self {
        let term = |name| state.lookup(name).map(|value| value.to_string()).unwrap_or_default();
        let [and, or, to, thousands] = ["and_word", "or_word", "to_word", "thousands"].map(term);
        let houses = [
            ["row", "rows"],
            ["column", "columns"],
            ["box", "boxes"],
            ["diagonal", "diagonals"],
            ["extra", "extras"],
        ];
        let (diagonals, cages) = (["down", "up"].map(term), ["cage", "cage_with_sum"].map(term));
        Self { and, or, to, thousands, houses: houses.map(|it| it.map(term)), diagonals, cages }
    }
}

#[derive(Debug)]
pub(in crate::render) struct Namer {
    pub markup: Markup,
    pub alphabet: Alphabet,
    pub notation: Notation,
    pub terms: Terms,
    pub rules: Rules,
}

pub(super) type Named = Result<String, Error>;

impl Namer {
    /// `r1c2, r1c3 and r4c5`.
    pub(super) fn cells(&self, value: &Value, options: &[Value]) -> Named {
        self.join(&distinct(value, |it| Ok(self.cell(operand::cell(it)?)))?, options)
    }

    /// `1, 2 and 7`.
    pub(super) fn digits(&self, value: &Value, options: &[Value]) -> Named {
        self.join(&distinct(value, |it| Ok(self.alphabet.symbol(operand::digit(it)?)))?, options)
    }

    /// `1 to 5 and 7`: digits in order, with each run of four or more cut short.
    pub(super) fn digit_runs(&self, value: &Value, options: &[Value]) -> Named {
        let digits = Vec::from_iter(DigitSet::from_iter(each(value, operand::digit)?));
        let symbol = |&digit| self.alphabet.symbol(digit).to_owned();
        let names = digits.chunk_by(|a, b| a.get() + 1 == b.get()).flat_map(|run| match run {
            [low, _, _, .., high] => vec![[&*symbol(low), &self.terms.to, &symbol(high)].join(" ")],
            _ => run.iter().map(symbol).collect(),
        });
        self.join(&Vec::from_iter(names), options)
    }

    /// `r1c2=5 and r4c5≠7`.
    pub(super) fn claims(&self, value: &Value, options: &[Value]) -> Named {
        let claim = |it: &Value| {
            let sign = if operand::holds(it)? { "=" } else { "≠" };
            Ok(self.cell(operand::cell(it)?) + sign + self.alphabet.symbol(operand::digit(it)?))
        };
        self.join(&distinct(value, claim)?, options)
    }

    /// `rows 2 and 6`, or `row 2 and the 15 cage at r1c1`. It has a `capital` to begin a sentence.
    pub(super) fn houses(&self, value: &Value, options: &[Value], capital: bool) -> Named {
        let areas = distinct(value, operand::area)?;
        let kind = |area| if let Area::House(house) = area { Some(house.kind()) } else { None };
        let is_plural = areas.len() > 1
            && areas.iter().all(|&area| kind(area) == kind(areas[0]))
            && !options.iter().any(|option| option.as_str() == Some("or"));
        let name = |(index, &area): (usize, &Area)| match area {
            Area::Cage(index) => {
                let cage = operand::cage(&self.rules, index)?;
                let cell = cage.cells.first().map(|it| self.cell(it)).unwrap_or_default();
                let name = &self.terms.cages[usize::from(cage.sum.is_some())];
                Ok(name
                    .replace("{cell}", &cell)
                    .replace("{sum}", &cage.sum.unwrap_or(0).to_string()))
            }
            Area::House(it) if it.kind() == HouseKind::Diagonal => {
                Ok(self.terms.diagonals[it.number()].clone())
            }
            Area::House(it) if is_plural && index > 0 => Ok(self.house_label(it).to_owned()),
            Area::House(it) => {
                let noun = &self.terms.houses[it.kind() as usize][usize::from(is_plural)];
                Ok([noun, " ", self.house_label(it)].concat())
            }
        };
        let mut names = areas.iter().enumerate().map(name).collect::<Result<Vec<_>, Error>>()?;
        if let Some(first) = names.first_mut().filter(|_| capital) {
            let mut letters = first.chars();
            *first =
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        }
        self.join(&names, options)
    }

    /// What kind of house it is, as a word: `box`, `region` or `window`.
    pub(super) fn noun(&self, value: &Value, options: &[Value]) -> Named {
        let noun = |it: &Value| Ok(&self.terms.houses[operand::house(it)?.kind() as usize][0]);
        self.join(&distinct(value, noun)?, options)
    }

    /// A house's number or letter alone, for the edge of a board.
    pub(super) fn label(&self, value: &Value, options: &[Value]) -> Named {
        self.join(&distinct(value, |it| Ok(self.house_label(operand::house(it)?)))?, options)
    }

    /// Joins pieces of text, as `a, b and c`.
    pub(super) fn list(&self, value: &Value, options: &[Value]) -> Named {
        self.join(&each(value, |item| Ok(prose::inline(&self.safe_text(item)?)))?, options)
    }

    /// Colours a piece of text.
    pub(super) fn tone(&self, value: &Value, options: &[Value]) -> Named {
        self.join(&[self.safe_text(value)?], options)
    }

    /// `1,024`, or with a noun's two forms `1 guess` and `1,024 guesses`. A list counts its items.
    pub(super) fn count(&self, value: &Value, forms: &[Value]) -> Named {
        let length = defined(value)?.len().filter(|_| value.as_str().is_none());
        let number = length.map_or_else(|| u64::try_from(value.clone()), |it| Ok(it as u64))?;
        let mut text = number.to_string();
        for place in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert_str(place, &self.terms.thousands);
        }
        let noun = if number == 1 { forms.first() } else { forms.last() };
        noun.map_or(Ok(text.clone()), |noun| Ok(text + " " + &self.safe_text(noun)?))
    }

    /// A value as text that is safe to show.
    pub(super) fn safe_text(&self, value: &Value) -> Named {
        match defined(value)?.as_str() {
            Some(text) if value.is_safe() => Ok(text.to_owned()),
            _ => Ok(self.markup.escape(&value.to_string()).into_owned()),
        }
    }

    fn cell(&self, cell: Cell) -> String {
        let row = self.house_label(House::new(HouseKind::Row, cell.row()));
        match self.notation {
            Notation::Rc => cell.name().to_owned(),
            Notation::A1 => [row, number_from_one(cell.column())].concat(),
        }
    }

    fn house_label(&self, house: House) -> &'static str {
        match (self.notation, house.kind()) {
            (Notation::A1, HouseKind::Row) => &"ABCDEFGHIJKLMNOP"[house.number()..=house.number()],
            _ => number_from_one(house.number()),
        }
    }

    /// The options are a tone, and `or` or `commas` in place of the usual `and`.
    fn join(&self, names: &[impl AsRef<str>], options: &[Value]) -> Named {
        let (mut tone, mut conjunction) = (None, Some(&self.terms.and));
        for option in options {
            match defined(option)?.as_str() {
                Some("and" | "") => {}
                Some("or") => conjunction = Some(&self.terms.or),
                Some("commas") => conjunction = None,
                Some(name) if TONES.iter().any(|(known, _)| *known == name) => tone = Some(name),
                _ => return Err(invalid(format!("{option:?} is not a tone, `or` or `commas`"))),
            }
        }
        let mut text = String::new();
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
    part: impl Fn(&Value) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut parts = Vec::new();
    for part in each(value, part)? {
        parts.extend((!parts.contains(&part)).then_some(part));
    }
    Ok(parts)
}
