//! Multi-sector locked sets: the empty cells where some rows cross some columns, when rows, columns
//! and boxes together have just enough digits to fill them.

use std::array::from_fn;
use std::cmp::Reverse;
use std::ops::ControlFlow;

use serde_json::json;

use super::locked_set::LockedSet;
use crate::grid::{Board, CellSet, Digit, House, HouseKind, Size};
use crate::solve::techniques::finder::{Position, Report};

/// A crossing of fewer rows, or of fewer columns, is one of the simpler patterns.
const FEWEST_LINES: u32 = 3;

/// The most rows and columns together. A larger set has a smaller twin where the other lines cross,
/// as a naked subset has a hidden one.
const MOST_LINES: u32 = 9;

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, rules) = (position.board, position.board.rules());
    // A larger grid has millions of crossings.
    if rules.size() > Size::Nine {
        return ControlFlow::Continue(());
    }
    let mut search = CrossingFinder::new(board);
    for columns in (0..1 << rules.side()).filter(|it: &u16| it.count_ones() >= FEWEST_LINES) {
        search.add_rows(Crossing { columns, ..Crossing::default() }, 0);
    }
    search.found.sort_by_key(|set| (set.cells.len(), Reverse(set.victims.len())));
    let mut reported = Vec::new();
    for set in search.found {
        if set.victims.iter().any(|victim| !reported.contains(victim)) {
            let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(|kind| {
                let is_crossed = |&line: &House| !(rules.cells_in(line) & set.cells).is_empty();
                Vec::from_iter(rules.houses_of_kind(kind).filter(is_crossed))
            });
            set.report(&json!({ "rows": rows, "columns": columns }), rules.houses(), report)?;
            reported.extend(set.victims);
        }
    }
    ControlFlow::Continue(())
}

/// Some rows and columns, as bits.
///
/// There are a hundred thousand of these, so each carries a quick floor under its number of links.
/// For each digit, every row adds one place that shares no column or box with the places so far, if
/// it has one. No two of those places can be covered by the same link.
#[derive(Clone, Copy, Default)]
struct Crossing {
    rows: u16,
    columns: u16,
    cell_count: u32,
    fewest_links: u32,
    /// For each digit, the columns of its places so far.
    taken: [u16; 9],
    /// For each digit, the columns of their boxes, in the current band.
    shaded: [u16; 9],
}

struct CrossingFinder<'a> {
    board: &'a Board,
    band_height: usize,
    /// For each row and digit, the columns where it can go.
    spots: [[u16; 9]; 9],
    /// For each column, the columns of its stack. One past the last stands for no column.
    stacks: [u16; 17],
    found: Vec<LockedSet<'a>>,
}

impl<'a> CrossingFinder<'a> {
    fn new(board: &'a Board) -> Self {
        let (band_height, width) = board.rules().box_shape().expect("the ladder asks for boxes");
        let spots = |row, digit| board.spots(Digit::from_index(digit)).columns_in_row(row);
        let stack = |column: usize| ((1 << width) - 1) << (column / width * width);
        Self {
            board,
            band_height,
            spots: from_fn(|row| from_fn(|digit| spots(row, digit))),
            stacks: from_fn(|column| if column < 9 { stack(column) } else { 0 }),
            found: Vec::new(),
        }
    }

    /// Tries `crossing` with every choice of further rows, from `first` on.
    fn add_rows(&mut self, mut crossing: Crossing, first: usize) {
        let (size, height) = (self.board.size(), crossing.rows.count_ones());
        if height >= FEWEST_LINES && crossing.fewest_links <= crossing.cell_count {
            self.try_lock(crossing);
        }
        if height + crossing.columns.count_ones() >= MOST_LINES {
            return;
        }
        for row in first..size.side() {
            if row % self.band_height == 0 {
                crossing.shaded = [0; 9];
            }
            let empty = self.board.empty_cells().columns_in_row(row) & crossing.columns;
            if empty.count_ones() >= 2 {
                self.add_rows(self.with_row(crossing, row, empty), row + 1);
            }
        }
    }

    #[inline]
    fn with_row(&self, mut crossing: Crossing, row: usize, empty: u16) -> Crossing {
        crossing.rows |= 1 << row;
        crossing.cell_count += empty.count_ones();
        for (digit, spots) in self.spots[row].into_iter().enumerate() {
            let free = spots & empty & !crossing.taken[digit] & !crossing.shaded[digit];
            crossing.taken[digit] |= free & free.wrapping_neg();
            crossing.shaded[digit] |= self.stacks[free.trailing_zeros() as usize];
            crossing.fewest_links += u32::from(free != 0);
        }
        crossing
    }

    fn try_lock(&mut self, Crossing { rows, columns, .. }: Crossing) {
        let board = self.board;
        let lines = |kind, chosen: u16| {
            let all = board.rules().houses_of_kind(kind);
            let lines = all.filter(move |line| chosen >> line.number() & 1 == 1);
            lines.map(|line| board.rules().cells_in(line) & board.empty_cells())
        };
        let in_rows = lines(HouseKind::Row, rows).fold(CellSet::EMPTY, |all, row| all | row);
        let in_columns = lines(HouseKind::Column, columns).map(|column| column & in_rows);
        if in_columns.clone().all(|cells| cells.len() >= 2) {
            let cells = in_columns.fold(CellSet::EMPTY, |all, cells| all | cells);
            self.found.extend(LockedSet::of(board, cells, &|_| true));
        }
    }
}
