//! Candidates, claims about them, and the constraints that bind them.

use std::ops::Not;
use std::str::FromStr;

use super::text::{ShortText, index_from_one, number_from_one, short_text};
use super::{Cell, CellSet, Digit, DigitSet, House, ParseError, serde_as_text};

/// A digit in a cell, written `7@r4c5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl Candidate {
    /// The length of a table with an entry for every candidate.
    pub(crate) const COUNT: usize = 256 * 16;

    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub(crate) fn each(cells: CellSet, digits: DigitSet) -> impl Iterator<Item = Self> + Clone {
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Self::new(cell, digit)))
    }

    /// Its place in a table of [`COUNT`](Self::COUNT) entries.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.cell.index() * 16 + self.digit.index()
    }
}

/// A claim that a candidate is true, written `r4c5=7`, or false, written `r4c5!=7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    /// What the claim is about.
    pub candidate: Candidate,
    /// Whether the digit goes in the cell.
    pub holds: bool,
}

impl Literal {
    /// The claim that `candidate` is true.
    #[inline]
    pub const fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    /// The claim that `candidate` is false.
    #[inline]
    pub const fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }
}

impl Not for Literal {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// A set of candidates of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Constraint {
    /// This cell holds exactly one digit. Written `r4c5`.
    Cell(Cell),
    /// This house holds this digit exactly once. Written `7@r4`, `7@c5` or `7@b2`.
    House(House, Digit),
}

pub(crate) fn parse_digit(text: &str) -> Option<Digit> {
    index_from_one(text).map(|index| Digit::from_index(index.into()))
}

impl Candidate {
    fn text(self) -> ShortText {
        short_text([number_from_one(self.digit.index()), "@", self.cell.name()])
    }
}

impl FromStr for Candidate {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_once('@')
            .and_then(|(digit, cell)| Some(Self::new(cell.parse().ok()?, parse_digit(digit)?)))
            .ok_or_else(|| ParseError::new(text, "a candidate, such as 7@r4c5"))
    }
}
serde_as_text!(@short Candidate, r"^\d+@r\d+c\d+$");

impl Literal {
    fn text(self) -> ShortText {
        let (Candidate { cell, digit }, sign) =
            (self.candidate, if self.holds { "=" } else { "!=" });
        short_text([cell.name(), sign, number_from_one(digit.index())])
    }
}

impl FromStr for Literal {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (left, digit) = text.split_once('=')?;
            let (cell, holds) = left.strip_suffix('!').map_or((left, true), |cell| (cell, false));
            Some(Self { candidate: Candidate::new(cell.parse().ok()?, parse_digit(digit)?), holds })
        };
        parse().ok_or_else(|| ParseError::new(text, "a claim, such as r4c5=7 or r4c5!=7"))
    }
}
serde_as_text!(@short Literal, r"^r\d+c\d+!?=\d+$");

impl Constraint {
    fn text(self) -> ShortText {
        match self {
            Self::Cell(cell) => short_text([cell.name()]),
            Self::House(house, digit) => {
                let [digit, number] = [digit.index(), house.number()].map(number_from_one);
                short_text([digit, "@", house.letter(), number])
            }
        }
    }
}

impl FromStr for Constraint {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || match text.split_once('@') {
            Some((digit, house)) => Some(Self::House(house.parse().ok()?, parse_digit(digit)?)),
            None => text.parse().ok().map(Self::Cell),
        };
        parse().ok_or_else(|| ParseError::new(text, "a constraint, such as r4c5 or 7@b2"))
    }
}
serde_as_text!(@short Constraint, r"^(r\d+c\d+|\d+@[rcbdx]\d+)$");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_forms_read_back() {
        assert_eq!("16@r10c16".parse::<Candidate>().unwrap().to_string(), "16@r10c16");
        for text in ["r4c5=7", "r4c5!=12", "r16c16!=16"] {
            assert_eq!(text.parse::<Literal>().unwrap().to_string(), text);
        }
        for text in ["r4c5", "7@r4", "7@c5", "11@b12"] {
            assert_eq!(text.parse::<Constraint>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn nothing_outside_the_largest_grid_reads() {
        for text in
            ["r0c1", "r17c1", "r1c", "r01c1", "r+1c1", "0@r1", "17@b1", "1@d3", "1@x15", "1@é1", ""]
        {
            assert!(text.parse::<Constraint>().is_err(), "{text}");
        }
    }
}
