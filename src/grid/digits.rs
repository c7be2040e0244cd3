//! A grid of digits and blanks, with no notion of candidates.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, House, ParseError, Size, serde_as_text};

/// A digit or a blank in every cell.
///
/// Its text form is one line in reading order, with `.` for a blank and `A` to `G` for 10 to 16.
/// For the many other ways in which people write puzzles, see [`input`](crate::input).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    digits: [Option<Digit>; 256],
}

/// A digit that stands twice in one house.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{digit} stands twice in {} {}: at {} and {}", house.kind(), house.number() + 1, cells[0], cells[1])]
pub struct Repeat {
    /// The digit.
    pub digit: Digit,
    /// The house.
    pub house: House,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
}

impl Grid {
    /// A grid with every cell blank.
    pub fn empty(size: Size) -> Self {
        Self { size, digits: [None; 256] }
    }

    /// How large it is.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digit in `cell`.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// Writes a digit in `cell`, or blanks it.
    ///
    /// # Panics
    /// If the cell or the digit is too large for this grid.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(digit.is_none_or(|digit| self.size.has(cell, digit)), "outside the grid");
        self.digits[cell.index()] = digit;
    }

    /// Whether the candidate's digit stands in its cell.
    #[inline]
    pub fn holds(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell) == Some(candidate.digit)
    }

    /// Its digits with their cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        self.filled().iter().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        CellSet::where_true(&self.digits.map(|digit| digit.is_some()))
    }

    /// The cells whose digit stands again in their box, as notes of a digit's places there do.
    pub(crate) fn repeated_in_boxes(&self) -> CellSet {
        let is_repeated = |it: &Candidate| {
            self.size.box_peers(it.cell).iter().any(|peer| self.get(peer) == Some(it.digit))
        };
        self.iter().filter(is_repeated).map(|it| it.cell).collect()
    }

    /// The first digit that breaks the rules, if any does.
    pub fn find_repeat(&self) -> Option<Repeat> {
        let mut seen = [[None; 16]; House::COUNT];
        self.iter().find_map(|Candidate { cell, digit }| {
            self.size.houses_of(cell).into_iter().find_map(|house| {
                let earlier = seen[house.index()][digit.index()].replace(cell)?;
                Some(Repeat { digit, house, cells: [earlier, cell] })
            })
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = arrayvec::ArrayString::<256>::new();
        self.size.cells().iter().for_each(|it| line.push(self.get(it).map_or('.', Digit::symbol)));
        f.write_str(&line)
    }
}

impl FromStr for Grid {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let size = Size::from_cell_count(text.chars().count())?;
            let mut grid = Self::empty(size);
            for (cell, symbol) in size.cells().iter().zip(text.chars()) {
                if symbol != '.' {
                    let digit =
                        Digit::from_symbol(symbol).filter(|&digit| size.has(cell, digit))?;
                    grid.set(cell, Some(digit));
                }
            }
            Some(grid)
        };
        parse().ok_or_else(|| ParseError::new(text, "a grid on one line, with . for a blank"))
    }
}
serde_as_text!(Grid, "^[.1-9A-G]+$");
