//! A puzzle as someone brought it: its givens, and how far they have got.

use std::fmt;
use std::str::FromStr;

use super::{
    Alphabet, Board, Candidate, Cell, Digit, DigitSet, Grid, ParseError, Size, serde_as_text,
};

/// Givens, with a player's digits and pencil marks kept apart from them.
///
/// A puzzle may be broken in any way, even by a repeated digit: see [`Grid::find_repeat`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    position: Grid,
    /// Boxed, since most puzzles have none and a batch moves many.
    marks: Option<Box<Marks>>,
    title: Option<String>,
    alphabet: Alphabet,
}

impl Puzzle {
    /// A fresh puzzle.
    pub fn new(givens: Grid) -> Self {
        let position = givens.clone();
        Self { givens, position, marks: None, title: None, alphabet: Alphabet::default() }
    }

    /// Adds a player's digits, in the cells that have no given.
    ///
    /// # Panics
    /// If `entries` is of another size.
    #[must_use]
    pub fn with_entries(mut self, entries: &Grid) -> Self {
        assert_eq!(entries.size(), self.size(), "the player's digits are for another size");
        for Candidate { cell, digit } in entries.iter() {
            self.position.set(cell, self.givens.get(cell).or(Some(digit)));
        }
        self
    }

    /// Adds a player's pencil marks. A digit that a blank cell's marks leave out is ruled out.
    ///
    /// # Panics
    /// If `marks` is of another size.
    #[must_use]
    pub fn with_marks(self, marks: Marks) -> Self {
        assert_eq!(marks.size, self.size(), "the pencil marks are for another size");
        Self { marks: Some(Box::new(marks)), ..self }
    }

    /// Gives it a title or an id.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the symbols that explanations use for its digits.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// The same puzzle before the player began.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self { position: self.givens.clone(), marks: None, ..self.clone() }
    }

    /// How large it is.
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The digits that it came with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the player's digits together.
    pub fn position(&self) -> &Grid {
        &self.position
    }

    /// The player's pencil marks, if there are any.
    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_deref()
    }

    /// Its title or id. This is the user's own text, and may hold anything.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The symbols that it came in.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The board that solving starts from: the position, less what the pencil marks rule out.
    pub fn board(&self) -> Board {
        let mut board = Board::new(&self.position);
        if let Some(marks) = &self.marks {
            for cell in board.empty_cells() {
                for digit in board.candidates(cell) - marks.get(cell) {
                    board.eliminate(Candidate::new(cell, digit));
                }
            }
        }
        board
    }
}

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
