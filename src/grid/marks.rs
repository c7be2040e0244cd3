//! Pencil marks.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Digit, DigitSet, ParseError, Size, serde_as_text};

/// A set of digits for every cell.
///
/// Its text form lists each cell's digits in reading order, separated by spaces, with `.` for none.
#[derive(Clone, PartialEq, Eq)]
pub struct Marks {
    size: Size,
    digits: Box<[DigitSet; 256]>,
}

impl Marks {
    /// Asks `digits_of` for each cell's digits.
    pub fn from_fn(size: Size, mut digits_of: impl FnMut(Cell) -> DigitSet) -> Self {
        let mut digits = Box::new([DigitSet::EMPTY; 256]);
        for cell in size.cells() {
            digits[cell.index()] = digits_of(cell) & size.digits();
        }
        Self { size, digits }
    }

    /// How large their grid is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digits marked in `cell`.
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for cell in self.size.cells() {
            text.extend(self.get(cell).iter().map(Digit::symbol));
            text.push_str(if self.get(cell).is_empty() { ". " } else { " " });
        }
        f.write_str(text.trim_end())
    }
}

impl FromStr for Marks {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let size = Size::from_cell_count(text.split(' ').count())?;
            let digit = |symbol| Digit::from_symbol(symbol).filter(|&d| size.digits().contains(d));
            let mut marks = Self::from_fn(size, |_| DigitSet::EMPTY);
            for (cell, word) in size.cells().iter().zip(text.split(' ')) {
                if word != "." {
                    marks.digits[cell.index()] = word.chars().map(digit).collect::<Option<_>>()?;
                }
            }
            Some(marks)
        };
        parse().ok_or_else(|| ParseError::new(text, "every cell's digits, separated by spaces"))
    }
}
serde_as_text!(Marks, "^[.1-9A-G ]+$");
