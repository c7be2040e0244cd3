//! Unique loops, as Sudoku Explainer defines them: a ring of cells that all have both digits of a
//! pair, with two of the cells in every house that the ring enters. A rectangle is the smallest.

use std::ops::ControlFlow;

use super::Pattern;
use crate::grid::{Board, Cell, CellSet, DigitSet, House};
use crate::solve::techniques::finder::{Position, Rating, Report, rated, two_candidate_cells};

/// How many cells the search may visit in one position. Only a large, nearly empty grid gets there.
const WORK_LIMIT: usize = 50_000;

/// The rating of the longest loop with the largest subset.
const HIGHEST_RATING: Rating = 53;

/// Which hidden subsets a type 3 may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solve::techniques) enum Hidden {
    Any,
    /// Only those with at least as many digits as the roofs have extras. Sudoku Explainer overlooks
    /// the smaller ones, so a rating on its scale must too.
    AsRated,
}

pub(in crate::solve::techniques) fn find(
    subsets: Hidden,
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let board = position.board;
    let rings = if position.is_unique { rings(board) } else { Vec::new() };
    for rating in least_rating(4)..=HIGHEST_RATING {
        let report = &mut rated(rating, report);
        // Within a rating the lowest type goes first, whichever ring it is on.
        for kind in 1..=4 {
            for &(cells, pair) in &rings {
                if let Some(surcharge) = rating.checked_sub(least_rating(cells.len())) {
                    let pair_of = |_| pair;
                    let pattern = Pattern::new(board, cells, &pair_of);
                    escape(&pattern, kind, surcharge.into(), subsets, report)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn least_rating(cells: usize) -> Rating {
    match cells {
        ..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        _ => 50,
    }
}

/// Reports the findings of one type that cost exactly `surcharge` more than the ring itself.
fn escape(
    pattern: &Pattern<'_>,
    kind: u8,
    surcharge: usize,
    subsets: Hidden,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    match (kind, surcharge) {
        (1, 0) => pattern.lone_roof(report),
        (2, 0) => pattern.one_extra_digit(report),
        (3, 0..=3) if pattern.extra_digits().len() > 1 => {
            let (board, naked, hidden) = (pattern.board, surcharge + 1, surcharge + 2);
            let is_seen = subsets == Hidden::Any || hidden >= pattern.extra_digits().len();
            // Sudoku Explainer looks only for subsets that take up to half of a house's empty cells.
            pattern.shared_houses().try_for_each(|house| {
                let room = board.missing(house).len();
                if 2 * naked <= room {
                    pattern.naked_subset_in(house, naked, report)?;
                }
                if 2 * hidden < room && is_seen {
                    pattern.hidden_subset_in(house, hidden, report)?;
                }
                ControlFlow::Continue(())
            })
        }
        (4, 0) => pattern.locked_digit(report),
        _ => ControlFlow::Continue(()),
    }
}

/// Every ring with at most two roofs, or with one extra digit in all.
fn rings(board: &Board) -> Vec<(CellSet, DigitSet)> {
    let (mut found, mut work_left) = (Vec::new(), WORK_LIMIT);
    let mut earlier = CellSet::EMPTY;
    for start in two_candidate_cells(board) {
        let pair = board.candidates(start);
        let holders = pair.iter().fold(board.empty_cells(), |all, it| all & board.spots(it));
        // A ring through an earlier start has been found already.
        let mut search = LoopFinder { board, pair, allowed: holders - earlier, work_left, found };
        search.grow(Ring::default(), start, 0);
        (found, work_left) = (search.found, search.work_left);
        earlier.insert(start);
    }
    found
}

/// A ring in the making. Its cells take the two digits by turns, which puts them on two sides.
#[derive(Clone, Copy, Default)]
struct Ring {
    cells: CellSet,
    /// For each side, the houses that have a cell on it, as bits.
    houses: [u64; 2],
    roofs: usize,
    extras: DigitSet,
}

struct LoopFinder<'a> {
    board: &'a Board,
    pair: DigitSet,
    allowed: CellSet,
    work_left: usize,
    found: Vec<(CellSet, DigitSet)>,
}

impl LoopFinder<'_> {
    /// Adds `cell` on `side`, then tries each way to complete a house that has only one cell.
    fn grow(&mut self, mut ring: Ring, cell: Cell, side: usize) {
        let rules = self.board.rules();
        let houses = rules.lines_and_box(cell).iter().fold(0, |all, &house| all | bit(house));
        let extras = self.board.candidates(cell) - self.pair;
        ring.roofs += usize::from(!extras.is_empty());
        ring.extras |= extras;
        let is_useless = ring.roofs > 2 && ring.extras.len() > 1;
        if ring.houses[side] & houses != 0 || is_useless || self.work_left == 0 {
            return;
        }
        self.work_left -= 1;
        ring.houses[side] |= houses;
        ring.cells.insert(cell);
        let lonely = ring.houses[0] ^ ring.houses[1];
        let Some(house) = rules.houses().find(|&house| lonely & bit(house) != 0) else {
            return self.found.push((ring.cells, self.pair));
        };
        let side = usize::from(ring.houses[0] & bit(house) != 0);
        for next in (self.allowed & rules.cells_in(house)) - ring.cells {
            self.grow(ring, next, side);
        }
    }
}

fn bit(house: House) -> u64 {
    1 << house.index()
}
