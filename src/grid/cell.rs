//! Cells, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::str::FromStr;
use std::sync::LazyLock;

use super::digit::set_operators;
use super::text::index_from_one;
use super::{ParseError, serde_as_text};

/// A cell, written `r4c5`. Cells sort in reading order.
///
/// Every grid is laid out as the top left corner of a 16×16 one, so a cell knows its own row and
/// column whatever the size, and indexes a table of 256 entries without a bounds check.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in `row` and `column`, both counted from 0.
    ///
    /// # Panics
    /// If either is 16 or more.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < 16 && column < 16, "no grid is larger than 16×16");
        Self((row * 16 + column) as u8)
    }

    /// Its row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 16
    }

    /// Its column, counted from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 16
    }

    /// Its place in a table of 256 entries.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its name, from a table, since logs write millions of them.
    pub(crate) fn name(self) -> &'static str {
        static NAMES: LazyLock<[String; 256]> =
            LazyLock::new(|| std::array::from_fn(|i| format!("r{}c{}", i / 16 + 1, i % 16 + 1)));
        &NAMES[self.index()]
    }

    /// Reads what a user may type: `r4c5`, or `D5` with a letter for the row.
    pub(crate) fn from_either_notation(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let by_letter = || {
            let row = ('a'..='p').position(|letter| text.starts_with(letter))?;
            format!("r{}c{}", row + 1, &text[1..]).parse().ok()
        };
        text.parse().ok().or_else(by_letter)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Cell {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self(index_from_one(row)? * 16 + index_from_one(column)?))
        };
        parse().ok_or_else(|| ParseError::new(text, "a cell, such as r4c5"))
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
serde_as_text!(@read Cell, r"^r\d+c\d+$");

/// A set of cells, which iterates in reading order. In JSON it is a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self([0; 4]);

    /// Whether it holds `cell`.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Takes `cell` out.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// How many cells it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// Its first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Its cell, if it has exactly one.
    #[inline]
    pub fn only(self) -> Option<Cell> {
        // Most sets hold several, and this finds that out with a single branch.
        let (mut several, mut words_in_use) = (0, 0);
        for word in self.0 {
            several |= word & word.wrapping_sub(1);
            words_in_use += u64::from(word != 0);
        }
        if several | (words_in_use ^ 1) == 0 { self.first() } else { None }
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn iter(self) -> Cells {
        let [a, b, c, d] = self.0.map(|word| u8::from(word != 0));
        Cells { words: self.0, in_use: a | b << 1 | c << 2 | d << 3 }
    }

    /// The set with a flag for each cell, by index. Blanks fall at random, so this takes no branch.
    #[inline]
    pub(crate) fn where_true(flags: &[bool; 256]) -> Self {
        // The product gathers the lowest bit of each byte in the highest byte.
        let eight = |flags: &[bool; 8]| {
            u64::from_le_bytes(flags.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        let groups = flags.as_chunks().0;
        let word =
            |at: usize| (0..8).fold(0, |word, n| word | eight(&groups[8 * at + n]) << (8 * n));
        Self(std::array::from_fn(word))
    }

    /// The columns that it holds in `row`, as bits.
    #[inline]
    pub(crate) const fn columns_in_row(&self, row: usize) -> u16 {
        (self.0[row / 4 % 4] >> (row % 4 * 16)) as u16
    }

    /// The first `side` cells of the first `side` rows.
    pub(super) const fn square(side: usize) -> Self {
        let (mut cells, mut count) = (Self::EMPTY, 0);
        while count < side * side {
            cells.insert(Cell::new(count / side, count % side));
            count += 1;
        }
        cells
    }

    #[inline]
    fn combine(self, other: Self, bits: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([bits(a[0], b[0]), bits(a[1], b[1]), bits(a[2], b[2]), bits(a[3], b[3])])
    }
}
set_operators!(CellSet);

/// The cells of a [`CellSet`].
#[derive(Debug, Clone)]
pub struct Cells {
    words: [u64; 4],
    /// A bit for each word that has cells left, so that skipping the others takes no branch.
    in_use: u8,
}

impl Iterator for Cells {
    type Item = Cell;
    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let word = (self.in_use != 0).then(|| self.in_use.trailing_zeros() as usize % 4)?;
        let bit = self.words[word].trailing_zeros() as usize;
        self.words[word] &= self.words[word].wrapping_sub(1);
        self.in_use ^= u8::from(self.words[word] == 0) << word;
        Some(Cell::from_index(word * 64 + bit))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;
    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl serde::Serialize for CellSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> serde::Deserialize<'de> for CellSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Cell>::deserialize(deserializer).map(Self::from_iter)
    }
}
