//! Rows, columns and boxes.

use std::fmt;
use std::str::FromStr;

use super::text::{ShortText, index_from_one, number_from_one, short_text};
use super::{ParseError, serde_as_text};

/// The three kinds of house.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box. Boxes are numbered in reading order.
    Box,
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["row", "column", "box"][*self as usize])
    }
}

/// A row, a column or a box, written `r4`, `c5` or `b2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The length of a table with an entry for every house: a power of two, so that indexing one
    /// needs no bounds check.
    pub(crate) const COUNT: usize = 64;

    /// The house of this kind with this number, counted from 0.
    ///
    /// # Panics
    /// If `number` is 16 or more.
    #[inline]
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        assert!(number < 16, "no grid is larger than 16×16");
        Self(kind as u8 * 16 + number as u8)
    }

    /// Whether it is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 16 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Its number among the houses of its kind, counted from 0.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 16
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
        ["r", "c", "b"][self.kind() as usize]
    }
}

impl FromStr for House {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (letter, number) = text.split_at_checked(1)?;
            let kind = match letter {
                "r" => HouseKind::Row,
                "c" => HouseKind::Column,
                "b" => HouseKind::Box,
                _ => return None,
            };
            Some(Self::new(kind, index_from_one(number)?.into()))
        };
        parse().ok_or_else(|| ParseError::new(text, "a house, such as r4, c5 or b2"))
    }
}
serde_as_text!(@short House, r"^[rcb]\d+$");
