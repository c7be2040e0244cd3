//! The search for 9×9: singles and locked candidates on whole-grid masks, with next to no branches.
//!
//! Each digit's cells fill 128 bits, four digits to a vector. It guesses in a cell with the fewest
//! candidates and the most unsolved peers. `fearless_simd` compiles it for each width of vector,
//! and a test holds each width that the processor has to the portable form.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bands::{self, BAND, HOUSES, Sets, any};
use crate::grid::{Board, Digit, Grid, Size};

/// How many guesses may pass without a solution before the general search takes over. The hardest
/// proper puzzles need a few hundred, so more means that guessing only in cells has gone astray.
const PATIENCE: u32 = 4_000;

/// Lists up to `cap` solutions with the instructions of `level`, unless its patience runs out.
pub(super) fn search(level: Level, board: &Board, cap: usize) -> Option<Vec<Grid>> {
    dispatch!(level, simd => search_with(simd, board, cap))
}

/// Only code that is inlined here gets the instructions of `simd`, so this does not recurse.
#[inline(always)]
fn search_with<S: Simd>(simd: S, board: &Board, cap: usize) -> Option<Vec<Grid>> {
    let (mut grids, mut patience) = (Vec::new(), PATIENCE);
    let mut untried = Vec::with_capacity(16);
    untried.push(Spots::of(simd, board));
    while let Some(mut spots) = untried.pop() {
        while let Some(unsolved) = spots.settle(simd) {
            if !any(unsolved) {
                grids.push(spots.to_grid());
                if grids.len() == cap {
                    return Some(grids);
                }
                patience = PATIENCE;
                break;
            }
            patience -= 1;
            if patience == 0 {
                return None;
            }
            let cell = bands::only(simd, spots.choose(simd, unsolved));
            untried.push(spots.guess(simd, cell));
        }
    }
    Some(grids)
}

/// For each digit, the cells where it stands or may stand. The last three sets are empty.
#[derive(Clone, Copy)]
struct Spots<S: Simd>([Sets<S>; 3]);

impl<S: Simd> Spots<S> {
    #[inline(always)]
    fn of(simd: S, board: &Board) -> Self {
        let mut cells: [_; 9] = std::array::from_fn(|digit| board.spots(Digit::from_index(digit)));
        for placed in board.grid().iter() {
            cells[placed.digit.index()].insert(placed.cell);
        }
        let mut sets = [Sets::splat(simd, 0); 3];
        for (digit, cells) in cells.into_iter().enumerate() {
            sets[digit / 4].as_mut_slice()[digit % 4 * 4..][..4]
                .copy_from_slice(&bands::pack(cells));
        }
        Self(sets)
    }

    #[inline(always)]
    fn to_grid(self) -> Grid {
        let mut grid = Grid::empty(Size::Nine);
        for digit in Size::Nine.digits() {
            let lanes = &self.0[digit.index() / 4].as_slice()[digit.index() % 4 * 4..];
            bands::each(bands::places(lanes))
                .for_each(|place| grid.set(bands::cell_at(place), Some(digit)));
        }
        grid
    }

    /// The cells that have more than no digit, more than one, and so on up to `N - 1`. Each
    /// answer fills all four sets.
    #[inline(always)]
    fn counts<const N: usize>(&self, simd: S) -> [Sets<S>; N] {
        let mut more_than = [Sets::splat(simd, 0); N];
        for spots in self.0 {
            for n in (1..N).rev() {
                more_than[n] |= more_than[n - 1] & spots;
            }
            more_than[0] |= spots;
        }
        add_turned::<S, N, 4>(add_turned::<S, N, 8>(more_than))
    }

    /// Deduces until nothing changes. Returns the unsolved cells, or nothing at a dead end.
    #[inline(always)]
    fn settle(&mut self, simd: S) -> Option<Sets<S>> {
        let past_nine = Sets::from_fn(simd, |lane| u32::from(lane >= 4));
        loop {
            let [possible, unsolved] = self.counts(simd);
            if any(possible ^ BAND) {
                return None;
            }
            let (mut hidden, mut changed) = (*self, Sets::splat(simd, 0));
            for (spots, hidden) in self.0.iter_mut().zip(&mut hidden.0) {
                let naked = *spots & !unsolved;
                let left =
                    bands::fit_rows(bands::fit_columns(*spots & !bands::rows_of(naked) | naked));
                // Fitting turns a single in a box or a column into a single in its row.
                *hidden = bands::alone_in_row(left);
                changed |= *spots ^ left;
                *spots = left;
            }
            let [taken, taken_twice] = hidden.counts(simd);
            let [low, high, nine] = self.0;
            if any(taken_twice) | low.min(high).min(nine | past_nine).simd_eq(0).any_true() {
                return None;
            }
            if !any(changed | taken & unsolved) {
                // A cell's last candidate that is not alone in its row clashes with another such.
                return (!any((taken | unsolved) ^ BAND)).then_some(unsolved);
            }
            for (spots, hidden) in self.0.iter_mut().zip(hidden.0) {
                *spots = *spots & !taken | hidden;
            }
        }
    }

    /// The place of a cell with the fewest candidates. Among equals it takes the cell with the
    /// most unsolved peers, where a guess has the most consequences.
    #[inline(always)]
    fn choose(&self, simd: S, unsolved: Sets<S>) -> usize {
        let [_, _, over_two, over_three] = self.counts(simd);
        let unsolved = bands::places(unsolved.as_slice());
        let tiers = [over_two, over_three].map(|over| unsolved & !bands::places(over.as_slice()));
        let fewest = tiers.into_iter().find(|&cells| cells != 0).unwrap_or(unsolved);
        // One number holds both, since the largest of those is found without a branch.
        let mut best = 0;
        for place in bands::each(fewest) {
            best = best.max(((unsolved & HOUSES[place]).count_ones() as usize) << 8 | place);
        }
        best & 0xff
    }

    /// Puts the lowest candidate of `cell` there, and returns the spots without that candidate.
    #[inline(always)]
    fn guess(&mut self, simd: S, cell: Sets<S>) -> Self {
        let mut lanes = 0;
        for (index, &spots) in self.0.iter().enumerate() {
            lanes |= (spots & cell).simd_ne(0).to_bitmask() << (16 * index);
        }
        let (digit, mut otherwise) = (lanes.trailing_zeros() / 4, *self);
        for (index, spots) in self.0.iter_mut().enumerate() {
            let digits = Sets::from_fn(simd, |lane| (4 * index + lane / 4) as u32);
            let guess = digits.simd_eq(digit).select(cell, Sets::splat(simd, 0));
            otherwise.0[index] &= !guess;
            *spots = *spots & !cell | guess;
        }
        otherwise
    }
}

/// Adds to the counts of each set those of the set that lies `LANES` further round.
#[inline(always)]
fn add_turned<S: Simd, const N: usize, const LANES: usize>(
    more_than: [Sets<S>; N],
) -> [Sets<S>; N] {
    let mut sum = more_than;
    for (n, other) in more_than.into_iter().enumerate() {
        let other = other.slide::<LANES>(other);
        sum[n] |= other;
        for (sum, own) in sum[n + 1..].iter_mut().zip(more_than) {
            *sum |= own & other;
        }
    }
    sum
}
