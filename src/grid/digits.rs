//! A grid of digits and blanks, with no notion of candidates.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, ParseError, Rules, Size, serde_as_text};

/// A digit or a blank in every cell, and the rules that they must obey.
///
/// Its text form is one line in reading order, with `.` for a blank and `A` to `G` for 10 to 16.
/// That form leaves the rules out, and reads back as a classic grid.
/// For the many other ways in which people write puzzles, see [`input`](crate::input).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: Rules,
    digits: [Option<Digit>; 256],
}

impl Grid {
    /// A classic grid with every cell blank.
    pub fn empty(size: Size) -> Self {
        Self { rules: Rules::classic(size), digits: [None; 256] }
    }

    /// A grid under `rules`, with every cell blank.
    pub fn blank(rules: &Rules) -> Self {
        Self { rules: rules.clone(), digits: [None; 256] }
    }

    /// The same digits under other rules.
    ///
    /// # Panics
    /// If `rules` are for another size.
    #[must_use]
    pub fn with_rules(self, rules: &Rules) -> Self {
        assert_eq!(rules.size(), self.size(), "the rules are for another size");
        Self { rules: rules.clone(), ..self }
    }

    /// What its digits must obey.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How large it is.
    #[inline]
    pub fn size(&self) -> Size {
        self.rules.size()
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
        assert!(digit.is_none_or(|digit| self.rules.has(cell, digit)), "outside the grid");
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
            self.rules.box_peers(it.cell).iter().any(|peer| self.get(peer) == Some(it.digit))
        };
        self.iter().filter(is_repeated).map(|it| it.cell).collect()
    }

    /// A peer of the candidate's cell that holds its digit. Houses are searched first, in order.
    #[inline]
    pub(crate) fn peer_holding(&self, Candidate { cell, digit }: Candidate) -> Option<Cell> {
        let (rules, peers) = (&self.rules, self.rules.peers(cell));
        let holder =
            |cells: CellSet| (cells & peers).iter().find(|&it| self.get(it) == Some(digit));
        let in_house = rules.houses_of(cell).find_map(|house| holder(rules.cells_in(house)));
        in_house.or_else(|| holder(rules.peers_outside_houses(cell)))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = arrayvec::ArrayString::<256>::new();
        self.rules.cells().iter().for_each(|it| line.push(self.get(it).map_or('.', Digit::symbol)));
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
