//! The sizes of grid, and the geometry of each: which cells make a house, and which are peers.

use super::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind};

/// How large a grid is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        self.tables().side
    }

    /// How many cells the grid has.
    #[inline]
    pub fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// How many rows a box spans.
    #[inline]
    pub fn box_height(self) -> usize {
        self.tables().box_height
    }

    /// How many columns a box spans.
    #[inline]
    pub fn box_width(self) -> usize {
        self.side() / self.box_height()
    }

    /// Every digit.
    #[inline]
    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.side()))
    }

    /// Every cell.
    #[inline]
    pub fn cells(self) -> CellSet {
        self.tables().cells
    }

    /// The rows, the columns or the boxes, in order.
    #[inline]
    pub fn houses_of_kind(self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        (0..self.side()).map(move |number| House::new(kind, number))
    }

    /// Every house. Boxes come first, because people spot things in a box most easily.
    #[inline]
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        self.tables().house_order[..3 * self.side()].iter().copied()
    }

    /// The cells of `house`.
    #[inline]
    pub fn cells_in(self, house: House) -> CellSet {
        self.tables().houses[house.index()]
    }

    /// The row, the column and the box of `cell`, in that order.
    #[inline]
    pub fn houses_of(self, cell: Cell) -> [House; 3] {
        [
            House::new(HouseKind::Row, cell.row()),
            House::new(HouseKind::Column, cell.column()),
            House::new(HouseKind::Box, usize::from(self.tables().box_of[cell.index()] % 16)),
        ]
    }

    /// The other cells in the houses of `cell`.
    #[inline]
    pub fn peers(self, cell: Cell) -> CellSet {
        self.tables().peers[cell.index()]
    }

    /// The other cells of the box that `cell` is in.
    pub(crate) fn box_peers(self, cell: Cell) -> CellSet {
        let [_, _, its_box] = self.houses_of(cell);
        self.cells_in(its_box) - cell.into()
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// A house that holds all of `cells`: the row or column if there is one, otherwise the box.
    pub(crate) fn house_holding(self, cells: CellSet) -> Option<House> {
        let houses = self.houses_of(cells.first()?);
        houses.into_iter().find(|&house| (cells - self.cells_in(house)).is_empty())
    }

    /// The four constraints that hold `candidate`: its cell, then its digit in each of its houses.
    #[inline]
    pub(crate) fn constraints_of(self, candidate: Candidate) -> [Constraint; 4] {
        let [row, column, r#box] =
            self.houses_of(candidate.cell).map(|house| Constraint::House(house, candidate.digit));
        [Constraint::Cell(candidate.cell), row, column, r#box]
    }

    /// Every candidate that `constraint` is about, whether or not it is still possible.
    pub(crate) fn members(self, constraint: Constraint) -> impl Iterator<Item = Candidate> {
        let (cells, digits) = match constraint {
            Constraint::Cell(cell) => (cell.into(), self.digits()),
            Constraint::House(house, digit) => (self.cells_in(house), digit.into()),
        };
        Candidate::each(cells, digits)
    }

    /// Whether a grid of this size has this cell and this digit.
    #[inline]
    pub(crate) fn has(self, cell: Cell, digit: Digit) -> bool {
        self.tables().cells.contains(cell) && self.digits().contains(digit)
    }

    /// Whether a grid of this size has `constraint`.
    pub(crate) fn has_constraint(self, constraint: Constraint) -> bool {
        match constraint {
            Constraint::Cell(cell) => self.cells().contains(cell),
            Constraint::House(house, digit) => {
                house.number() < self.side() && self.digits().contains(digit)
            }
        }
    }

    #[inline]
    fn tables(self) -> &'static Tables {
        static TABLES: [Tables; 5] = [
            Tables::new(2, 2),
            Tables::new(2, 3),
            Tables::new(3, 3),
            Tables::new(3, 4),
            Tables::new(4, 4),
        ];
        &TABLES[self as usize]
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

/// The geometry of one size, worked out at compile time.
struct Tables {
    side: usize,
    box_height: usize,
    cells: CellSet,
    box_of: [u8; 256],
    house_order: [House; House::COUNT],
    houses: [CellSet; House::COUNT],
    peers: [CellSet; 256],
}

impl Tables {
    // A `const fn` cannot use `for`, hence the `while` loops.
    const fn new(box_height: usize, box_width: usize) -> Self {
        let side = box_height * box_width;
        let mut tables = Self {
            side,
            box_height,
            cells: CellSet::EMPTY,
            box_of: [0; 256],
            house_order: [House::new(HouseKind::Row, 0); House::COUNT],
            houses: [CellSet::EMPTY; House::COUNT],
            peers: [CellSet::EMPTY; 256],
        };
        let mut n = 0;
        while n < side * side {
            let (row, column) = (n / side, n % side);
            let cell = Cell::new(row, column);
            let r#box = row / box_height * box_height + column / box_width;
            tables.cells.insert(cell);
            tables.box_of[cell.index()] = r#box as u8;
            tables.houses[row].insert(cell);
            tables.houses[16 + column].insert(cell);
            tables.houses[32 + r#box].insert(cell);
            n += 1;
        }
        n = 0;
        while n < side * side {
            let cell = Cell::new(n / side, n % side);
            let r#box = tables.houses[32 + tables.box_of[cell.index()] as usize];
            let lines = tables.houses[cell.row()].union(tables.houses[16 + cell.column()]);
            tables.peers[cell.index()] = lines.union(r#box);
            tables.peers[cell.index()].remove(cell);
            n += 1;
        }
        n = 0;
        while n < 3 * side {
            let kind = [HouseKind::Box, HouseKind::Row, HouseKind::Column][n / side];
            tables.house_order[n] = House::new(kind, n % side);
            n += 1;
        }
        tables
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn houses_and_peers_have_the_right_number_of_cells() {
        for (&size, peers) in Size::ALL.iter().zip([7, 12, 20, 28, 39]) {
            assert_eq!(size.cells().len(), size.cell_count());
            assert!(size.houses().all(|house| size.cells_in(house).len() == size.side()));
            assert!(size.cells().iter().all(|cell| size.peers(cell).len() == peers));
        }
    }

    #[test]
    fn a_box_of_the_6x6_is_two_rows_by_three_columns() {
        let cells = Size::Six.cells_in("b4".parse().unwrap());
        assert_eq!(format!("{cells:?}"), "{r3c4, r3c5, r3c6, r4c4, r4c5, r4c6}");
    }
}
