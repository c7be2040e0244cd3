//! The sizes of grid.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet};

/// How large a grid is. In JSON it is the number of cells in a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
#[non_exhaustive]
pub enum Size {
    /// 4×4, with boxes of 2×2.
    Four,
    /// 6×6, with boxes of 2 rows by 3 columns.
    Six,
    /// 9×9, with boxes of 3×3.
    Nine,
    /// 12×12, with boxes of 3 rows by 4 columns.
    Twelve,
    /// 16×16, with boxes of 4×4.
    Sixteen,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: &[Self] = &[Self::Four, Self::Six, Self::Nine, Self::Twelve, Self::Sixteen];

    /// The size with `side` cells in a row.
    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.side() == side)
    }

    /// The size with `count` cells in all.
    pub fn from_cell_count(count: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.cell_count() == count)
    }

    /// How many cells a house has, which is also how many digits there are.
    #[inline]
    pub fn side(self) -> usize {
        [4, 6, 9, 12, 16][self as usize]
    }

    /// How many cells the grid has.
    #[inline]
    pub fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// How many rows its usual box spans.
    #[inline]
    pub fn box_height(self) -> usize {
        [2, 2, 3, 3, 4][self as usize]
    }

    /// How many columns its usual box spans.
    #[inline]
    pub fn box_width(self) -> usize {
        [2, 3, 3, 4, 4][self as usize]
    }

    /// Every digit.
    #[inline]
    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.side()))
    }

    /// Every cell.
    #[inline]
    pub fn cells(self) -> CellSet {
        use CellSet as Set;
        static CELLS: [Set; 5] =
            [Set::square(4), Set::square(6), Set::square(9), Set::square(12), Set::square(16)];
        CELLS[self as usize]
    }

    /// The cells that pass `test`.
    pub(crate) fn cells_where(self, test: impl Fn(Cell) -> bool) -> CellSet {
        self.cells().iter().filter(|&cell| test(cell)).collect()
    }

    /// The other cells that share a side with one of `cells`.
    pub(crate) fn around(self, cells: CellSet) -> CellSet {
        let steps = cells.iter().flat_map(|it| [(it, -1, 0), (it, 0, -1), (it, 0, 1), (it, 1, 0)]);
        let beside = steps.filter_map(|(cell, down, across)| {
            let row = cell.row().checked_add_signed(down)?;
            let column = cell.column().checked_add_signed(across)?;
            (row.max(column) < self.side()).then(|| Cell::new(row, column))
        });
        CellSet::from_iter(beside) - cells
    }

    /// Whether a grid of this size has this cell and this digit.
    #[inline]
    pub(crate) fn has(self, cell: Cell, digit: Digit) -> bool {
        cell.row().max(cell.column()).max(digit.index()) < self.side()
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<usize> for Size {
    type Error = &'static str;
    fn try_from(side: usize) -> Result<Self, Self::Error> {
        Self::from_side(side).ok_or("the sizes are 4, 6, 9, 12 and 16")
    }
}
