//! Houses: the groups of cells that hold every digit once.

use std::fmt;
use std::str::FromStr;

use super::text::{ShortText, index_from_one, number_from_one, short_text};
use super::{ParseError, serde_as_text};

/// The kinds of house.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box, or a jigsaw's region in its place. They are numbered in reading order.
    Box,
    /// The diagonal from the top left corner, or the one from the bottom left.
    Diagonal,
    /// An extra region, such as a windoku's window.
    Extra,
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["row", "column", "box", "diagonal", "extra region"][*self as usize])
    }
}

/// A row, a column, a box, a diagonal or an extra region: `r4`, `c5`, `b2`, `d1` or `x3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The length of a table with an entry for every house: a power of two, so that indexing one
    /// needs no bounds check.
    pub(crate) const COUNT: usize = 64;

    /// How many extra regions that leaves room for.
    pub(crate) const MOST_EXTRA: usize = 14;

    /// Where in such a table each kind begins, and where the last one ends.
    const STARTS: [u8; 6] = [0, 16, 32, 48, 50, 64];

    /// The house of this kind with this number, counted from 0.
    ///
    /// # Panics
    /// If no grid has so many of this kind.
    #[inline]
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        let (start, end) = (Self::STARTS[kind as usize], Self::STARTS[kind as usize + 1]);
        assert!(number < (end - start) as usize, "no grid has such a house");
        Self(start + number as u8)
    }

    /// Which kind it is.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..16 => HouseKind::Row,
            16..32 => HouseKind::Column,
            32..48 => HouseKind::Box,
            48..50 => HouseKind::Diagonal,
            50.. => HouseKind::Extra,
        }
    }

    /// Its number among the houses of its kind, counted from 0.
    #[inline]
    pub const fn number(self) -> usize {
        (self.0 - Self::STARTS[self.kind() as usize]) as usize % 16
    }

    /// Its place in a table of [`COUNT`](Self::COUNT) entries.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

impl House {
    fn text(self) -> ShortText {
        short_text([self.letter(), number_from_one(self.number())])
    }

    pub(super) fn letter(self) -> &'static str {
        ["r", "c", "b", "d", "x"][self.kind() as usize]
    }

    /// What an error message calls it. Pages get their words from templates.
    pub(crate) fn in_words(self, is_jigsaw: bool) -> String {
        match (self.kind(), self.number() + 1) {
            (HouseKind::Diagonal, 1) => "the diagonal from the top left".to_owned(),
            (HouseKind::Diagonal, _) => "the diagonal from the bottom left".to_owned(),
            (HouseKind::Box, number) if is_jigsaw => format!("region {number}"),
            (kind, number) => format!("{kind} {number}"),
        }
    }
}

impl FromStr for House {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (letter, number) = text.split_at_checked(1)?;
            let kind = "rcbdx".find(letter)?;
            let index = Self::STARTS[kind] + index_from_one(number)?;
            (index < Self::STARTS[kind + 1]).then_some(Self(index))
        };
        parse().ok_or_else(|| ParseError::new(text, "a house, such as r4, c5 or b2"))
    }
}
serde_as_text!(@short House, r"^[rcbdx]\d+$");
