//! Every almost locked set of a position, indexed by the candidates that would lock it.
//!
//! An *almost locked set* is N cells of one house with N + 1 candidates between them. It can do
//! without any one of those digits, but not without two.

use std::ops::ControlFlow;

use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::solve::techniques::combinations::Slots;
use crate::solve::techniques::finder::open;

/// How many sets are kept, the smallest first. A 9×9 grid seldom has half as many.
const MOST_SETS: usize = 512;
/// The most cells in a set.
const LARGEST_SET: usize = 7;

#[derive(Debug, Clone, Copy, serde::Serialize)]
pub(super) struct Als {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Some of the sets of an [`Index`], as bits.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Picks([u64; MOST_SETS / 64]);

impl Picks {
    const ALL: Self = Self([u64::MAX; MOST_SETS / 64]);

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The numbers of the sets, from low to high.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }
}

/// How one digit of one set ties it to other sets.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ties {
    pub digit: Digit,
    /// The sets whose places for the digit all see all of ours: we cannot both hold it.
    pub rivals: Picks,
    /// The sets from which some candidate would take the digit, while taking it from us too.
    pub fellows: Picks,
}

pub(super) struct Index {
    /// The smallest first.
    pub sets: Vec<Als>,
    ties: Vec<Ties>,
    /// Where each set's ties start.
    starts: Vec<usize>,
}

impl Index {
    pub fn new(board: &Board) -> Self {
        let (size, sets) = (board.size(), all_sets(board));
        let slot = |cell: Cell, digit: Digit| {
            (cell.row() * size.side() + cell.column()) * size.side() + digit.index()
        };
        let thieves = |set: &Als, digit| {
            let seen = size.common_peers(set.cells & board.spots(digit));
            open(board, seen & board.spots(digit), digit)
        };
        // For each candidate, the sets that would lose its digit if it were true.
        let mut robbed = vec![Picks::default(); size.cell_count() * size.side()];
        for (number, set) in sets.iter().enumerate() {
            for Candidate { cell, digit } in set.digits.iter().flat_map(|it| thieves(set, it)) {
                robbed[slot(cell, digit)].0[number / 64] |= 1 << (number % 64);
            }
        }
        let (mut ties, mut starts) = (Vec::with_capacity(6 * sets.len()), vec![0]);
        for set in &sets {
            for digit in set.digits {
                let robbed_by = |it: Candidate| robbed[slot(it.cell, digit)];
                let rivals =
                    open(board, set.cells, digit).map(robbed_by).fold(Picks::ALL, Picks::and);
                let fellows = thieves(set, digit).map(robbed_by).fold(Picks::default(), Picks::or);
                if !fellows.is_empty() {
                    ties.push(Ties { digit, rivals, fellows });
                }
            }
            starts.push(ties.len());
        }
        Self { sets, ties, starts }
    }

    /// The ties of set `number`, for each digit that it could lose.
    #[inline]
    pub fn ties(&self, number: usize) -> &[Ties] {
        &self.ties[self.starts[number]..self.starts[number + 1]]
    }
}

fn all_sets(board: &Board) -> Vec<Als> {
    let size = board.size();
    let houses: Vec<_> = (size.houses().map(|house| (house, Slots::of(board, house))))
        .map(|(house, slots)| (house, slots, slots.by_cell(board)))
        .collect();
    let mut sets = Vec::with_capacity(MOST_SETS);
    let _ = (1..=LARGEST_SET).try_for_each(|count| {
        houses.iter().try_for_each(|&(house, slots, choices)| {
            choices.search(count, count + 1, &mut |cells, digits| {
                let (cells, digits) = (slots.cells(cells), DigitSet::from_bits(digits));
                // A set that lies in several houses is taken from one of them.
                if digits.len() > count && size.house_holding(cells) == Some(house) {
                    sets.push(Als { house, cells, digits });
                }
                match sets.len() {
                    MOST_SETS => ControlFlow::Break(()),
                    _ => ControlFlow::Continue(()),
                }
            })
        })
    });
    sets
}
