//! The answers to a solver's questions about the rules, worked out once.

use arrayvec::ArrayVec;

use super::RuleSet;
use crate::grid::{Cell, CellSet, House, HouseKind};

/// A cell's own three houses, and every diagonal and extra region that there can be.
const MOST_HOUSES_OF_A_CELL: usize = 3 + 2 + House::MOST_EXTRA;

pub(super) struct Tables {
    pub set: RuleSet,
    pub box_shape: Option<(usize, usize)>,
    pub houses: [House; House::COUNT],
    pub house_count: usize,
    pub cells_in: [CellSet; House::COUNT],
    pub houses_of: [ArrayVec<House, MOST_HOUSES_OF_A_CELL>; 256],
    pub box_of: [House; 256],
    pub peers: [CellSet; 256],
    pub peers_outside_houses: [CellSet; 256],
    pub cage_of: [Option<u8>; 256],
}

impl Tables {
    /// `set` must have been [checked](RuleSet::checked).
    pub fn new(set: RuleSet) -> Self {
        let mut tables = Self {
            box_shape: set.box_shape(),
            houses: [House::new(HouseKind::Row, 0); House::COUNT],
            house_count: 0,
            cells_in: [CellSet::EMPTY; House::COUNT],
            houses_of: [const { ArrayVec::new_const() }; 256],
            box_of: [House::new(HouseKind::Box, 0); 256],
            peers: [CellSet::EMPTY; 256],
            peers_outside_houses: [CellSet::EMPTY; 256],
            cage_of: [None; 256],
            set: set.clone(),
        };
        for (house, cells) in houses(&set) {
            tables.add_house(house, cells);
        }
        tables.houses[..tables.house_count].sort_by_key(|house| house.kind() != HouseKind::Box);
        let in_houses = tables.peers;
        for (index, cage) in set.cages.iter().enumerate() {
            tables.make_peers(cage.cells);
            cage.cells.iter().for_each(|cell| tables.cage_of[cell.index()] = Some(index as u8));
        }
        for (is_rule, leap) in [(set.anti_knight, [1, 2]), (set.anti_king, [1, 1])] {
            for cell in set.size.cells().iter().filter(|_| is_rule) {
                tables.peers[cell.index()] |= set.size.cells_where(|to| is_leap(cell, to, leap));
            }
        }
        tables.peers_outside_houses = std::array::from_fn(|at| tables.peers[at] - in_houses[at]);
        tables
    }

    fn add_house(&mut self, house: House, cells: CellSet) {
        self.houses[self.house_count] = house;
        self.house_count += 1;
        self.cells_in[house.index()] = cells;
        self.make_peers(cells);
        for cell in cells {
            self.houses_of[cell.index()].push(house);
            if house.kind() == HouseKind::Box {
                self.box_of[cell.index()] = house;
            }
        }
    }

    fn make_peers(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.peers[cell.index()] |= cells - cell.into());
    }
}

/// The rows, the columns, the boxes, and then the houses that a variant adds.
fn houses(set: &RuleSet) -> impl Iterator<Item = (House, CellSet)> {
    let (size, last) = (set.size, set.size.side() - 1);
    let rows = (0..=last).map(|row| Some(size.cells_where(|cell| cell.row() == row)));
    let columns = (0..=last).map(|column| Some(size.cells_where(|cell| cell.column() == column)));
    let diagonals = [
        set.diagonal_down.then(|| size.cells_where(|cell| cell.row() == cell.column())),
        set.diagonal_up.then(|| size.cells_where(|cell| cell.row() + cell.column() == last)),
    ];
    let kinds: [(HouseKind, Vec<Option<CellSet>>); 5] = [
        (HouseKind::Row, rows.collect()),
        (HouseKind::Column, columns.collect()),
        (HouseKind::Box, set.boxes().into_iter().map(Some).collect()),
        (HouseKind::Diagonal, diagonals.into()),
        (HouseKind::Extra, set.extra_regions.iter().copied().map(Some).collect()),
    ];
    kinds.into_iter().flat_map(|(kind, houses)| {
        let numbered = houses.into_iter().enumerate();
        numbered.filter_map(move |(number, cells)| Some((House::new(kind, number), cells?)))
    })
}

/// Whether the cells are `short` apart one way, and `long` apart the other.
fn is_leap(from: Cell, to: Cell, [short, long]: [usize; 2]) -> bool {
    let (down, across) = (from.row().abs_diff(to.row()), from.column().abs_diff(to.column()));
    (down.min(across), down.max(across)) == (short, long)
}
