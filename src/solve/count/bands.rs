//! Sets of cells of the 9×9 grid, laid out so that one instruction works on four whole sets.
//!
//! A *band* is three rows. Its 27 cells are the low bits of a word, in reading order, so that each
//! octal digit of a mask is a *triad*: the three cells that a row shares with a box.
//!
//! Only code that is inlined into the search gets the instructions that are chosen at run time.

use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u32x16};

use crate::grid::{Cell, CellSet};

/// Every cell of a band.
pub(super) const BAND: u32 = 0o777_777_777;
const FIRST_ROW: u32 = 0o777;
const TRIAD_STARTS: u32 = 0o111_111_111;
const ROW_STARTS: u32 = 0o001_001_001;
const ROW_ENDS: u32 = 0o400_400_400;

/// One set: its three bands, and then the first again, so that the spare lane needs no special care.
pub(super) type Bands = [u32; 4];

/// Four sets side by side.
pub(super) type Sets<S> = u32x16<S>;

/// One set as a number, in which a cell's *place* is 32 times its band, plus its bit there.
pub(super) type Places = u128;

/// For each place, the cells that share a house with it.
pub(super) const HOUSES: [Places; 96] = {
    let (mut houses, mut place) = ([0; 96], 0);
    while place < 96 {
        let (band, bit) = (place / 32, place % 32);
        let column = (ROW_STARTS << (bit % 9)) as Places * (1 | 1 << 32 | 1 << 64);
        let row_and_box = FIRST_ROW << (bit / 9 * 9) | (7 * ROW_STARTS) << (bit % 9 / 3 * 3);
        houses[place] = column | (row_and_box as Places) << (32 * band);
        place += 1;
    }
    houses
};

/// Packs a set of cells.
#[inline(always)]
pub(super) fn pack(cells: CellSet) -> Bands {
    let row = |row| u32::from(cells.columns_in_row(row));
    let band = |top| row(top) | row(top + 1) << 9 | row(top + 2) << 18;
    [band(0), band(3), band(6), band(0)]
}

/// The cell at a place.
#[inline(always)]
pub(super) const fn cell_at(place: usize) -> Cell {
    Cell::new(place / 32 * 3 + place % 32 / 9, place % 32 % 9)
}

/// The set that begins these lanes, as a number.
#[inline(always)]
pub(super) fn places(lanes: &[u32]) -> Places {
    Places::from(lanes[0]) | Places::from(lanes[1]) << 32 | Places::from(lanes[2]) << 64
}

/// The place of each of `cells`.
#[inline(always)]
pub(super) fn each(mut cells: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(place)
    })
}

/// Four times the set of just one cell.
#[inline(always)]
pub(super) fn only<S: Simd>(simd: S, place: usize) -> Sets<S> {
    let is_its_band = u32x4::load_array(simd, [0, 1, 2, 0]).simd_eq(place as u32 / 32);
    let (bit, nothing) = (u32x4::splat(simd, 1 << (place % 32)), u32x4::splat(simd, 0));
    Sets::block_splat(is_its_band.select(bit, nothing))
}

/// Whether any of the sets holds a cell.
#[inline(always)]
pub(super) fn any<S: Simd>(sets: Sets<S>) -> bool {
    sets.simd_ne(0).any_true()
}

/// The whole of every row that holds one of `cells`.
#[inline(always)]
pub(super) fn rows_of<S: Simd>(cells: Sets<S>) -> Sets<S> {
    // Adding 255 carries into the ninth bit of a row if any of the other eight is set.
    let rest = BAND - ROW_ENDS;
    let ends = (((cells & rest) + rest) | cells) & ROW_ENDS;
    (ends << 1) - (ends >> 8)
}

/// Those of `spots` that are alone in their row. No row may be empty, unless its whole band is.
#[inline(always)]
pub(super) fn alone_in_row<S: Simd>(spots: Sets<S>) -> Sets<S> {
    let all_but_first = spots & (spots - ROW_STARTS);
    spots & !rows_of(all_but_first)
}

/// The spots of a digit that leave it room in the other rows and boxes of their band.
///
/// In a band the digit takes three triads, no two in one row or one box. So a triad is of use only
/// if one of the two diagonals through the other rows and boxes is open. This covers pointing and
/// claiming along rows, and it empties a band in which the digit cannot be placed.
#[inline(always)]
pub(super) fn fit_rows<S: Simd>(spots: Sets<S>) -> Sets<S> {
    let open = (spots | spots >> 1 | spots >> 2) & TRIAD_STARTS;
    let beside = next_box(open);
    let useful = next_box(next_row(open & next_row(beside) | beside & next_row(open)));
    spots & ((useful << 3) - useful)
}

/// As [`fit_rows`], for the columns and boxes of each stack.
#[inline(always)]
pub(super) fn fit_columns<S: Simd>(spots: Sets<S>) -> Sets<S> {
    let open = spots | spots >> 9 | spots >> 18;
    let beside = next_column(open);
    let useful = next_column(next_band(open & next_band(beside) | beside & next_band(open)));
    spots & (useful | useful << 9 | useful << 18)
}

#[inline(always)]
fn next_row<S: Simd>(triads: Sets<S>) -> Sets<S> {
    triads >> 9 | triads << 18
}

#[inline(always)]
fn next_box<S: Simd>(triads: Sets<S>) -> Sets<S> {
    triads >> 3 & 0o011_011_011 | triads << 6 & 0o100_100_100
}

#[inline(always)]
fn next_column<S: Simd>(columns: Sets<S>) -> Sets<S> {
    columns >> 1 & 0o333 | columns << 2 & 0o444
}

#[inline(always)]
fn next_band<S: Simd>(sets: Sets<S>) -> Sets<S> {
    /// For each byte of each set, the one that takes its place: bands 1, 2, 0 and 1.
    const SOURCES: [u8; 64] = {
        let (mut sources, mut byte) = ([0; 64], 0);
        while byte < 64 {
            sources[byte] = ([1, 2, 0, 1][byte / 4 % 4] * 4 + byte % 4) as u8;
            byte += 1;
        }
        sources
    };
    sets.swizzle_dyn_within_blocks(SOURCES)
}
