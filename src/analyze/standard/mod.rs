//! One standard form for a board and all its shuffled copies.
//!
//! Swapping rows within a band, whole bands, columns, stacks or the names of digits leaves a puzzle
//! the same puzzle, and so does turning it. But which step is found first, and the size of a net,
//! depend on how the puzzle lies. Rating the standard form gives every copy the same figures.
//!
//! Each row, column and digit gets a *signature*: a hash of what it holds, and of the signatures of
//! all that it meets. Signatures do not depend on how the board lies, so sorting by them gives the
//! same order in every copy.

mod shuffle;

use std::array::from_fn;

use crate::grid::{Board, Candidate, Cell, Digit, Grid, Size};

/// How many ways of breaking ties are tried. Only a very regular, nearly full grid has more.
const MOST_TIE_BREAKS: usize = 2000;

/// A row, a column and a digit, then whether the digit is placed there or has been ruled out.
type Fact = ([usize; 3], bool);

/// Those of the rows, the columns and the digits.
type Signatures = [[u64; 16]; 3];

/// The same board for all copies of `board`.
pub(super) fn form_of(board: &Board) -> Board {
    let (size, facts) = (board.size(), facts_of(board));
    let mut least = Sorter::least_copy(size, &facts);
    // Only a grid with square boxes is still a Sudoku of its kind after a quarter turn.
    if size.box_height() == size.box_width() {
        let turned = facts.iter().map(|&([row, column, digit], is)| ([column, row, digit], is));
        least = least.min(Sorter::least_copy(size, &Vec::from_iter(turned)));
    }
    board_of(size, &least)
}

fn facts_of(board: &Board) -> Vec<Fact> {
    let fresh = Board::new(board.grid());
    let ruled_out = board.empty_cells().iter().flat_map(|cell| {
        Candidate::each(cell.into(), fresh.candidates(cell) - board.candidates(cell))
    });
    let place = |it: Candidate| [it.cell.row(), it.cell.column(), it.digit.index()];
    let placed = board.grid().iter().map(|it| (place(it), true));
    placed.chain(ruled_out.map(|it| (place(it), false))).collect()
}

fn board_of(size: Size, facts: &[Fact]) -> Board {
    let those = |are_placed| {
        facts.iter().filter(move |fact| fact.1 == are_placed).map(|&([row, column, digit], _)| {
            Candidate::new(Cell::new(row, column), Digit::from_index(digit))
        })
    };
    let mut grid = Grid::empty(size);
    those(true).for_each(|placed| grid.set(placed.cell, Some(placed.digit)));
    let mut board = Board::new(&grid);
    those(false).for_each(|ruled_out| board.eliminate(ruled_out));
    board
}

struct Sorter<'a> {
    size: Size,
    facts: &'a [Fact],
    tie_breaks_left: usize,
}

impl Sorter<'_> {
    fn least_copy(size: Size, facts: &[Fact]) -> Vec<Fact> {
        Sorter { size, facts, tie_breaks_left: MOST_TIE_BREAKS }.least([[0; 16]; 3])
    }

    /// The sorted copy. Where signatures tie, each of the equals is singled out in turn, and the
    /// copy that comes first in dictionary order wins.
    fn least(&mut self, signatures: Signatures) -> Vec<Fact> {
        let signatures = self.refined(signatures);
        let Some((axis, tied)) = self.ties(&signatures).min() else {
            return self.sorted(&signatures);
        };
        let mut copies = Vec::new();
        for index in (0..self.size.side()).filter(|&index| signatures[axis][index] == tied) {
            if copies.is_empty() || self.tie_breaks_left > 0 {
                self.tie_breaks_left = self.tie_breaks_left.saturating_sub(1);
                let mut singled_out = signatures;
                singled_out[axis][index] = mix(tied, 1);
                copies.push(self.least(singled_out));
            }
        }
        copies.into_iter().min().expect("a tie has members")
    }

    /// Mixes into each signature those that it meets, until that settles no more ties.
    fn refined(&self, mut old: Signatures) -> Signatures {
        loop {
            let mut new: Signatures = from_fn(|axis| {
                from_fn(|index| mix(old[axis][index], self.band_signature(&old, axis, index)))
            });
            for &(place, is_placed) in self.facts {
                let fact = (0..3).map(|axis| old[axis][place[axis]]).fold(is_placed.into(), mix);
                for (signatures, index) in new.iter_mut().zip(place) {
                    signatures[index] = signatures[index].wrapping_add(fact);
                }
            }
            if self.ties(&new).count() >= self.ties(&old).count() {
                return new;
            }
            old = new;
        }
    }

    /// The axis and value of each signature that repeats an earlier one.
    fn ties(&self, signatures: &Signatures) -> impl Iterator<Item = (usize, u64)> {
        signatures.iter().enumerate().flat_map(|(axis, all)| {
            let repeats = (0..self.size.side()).filter(|&index| all[..index].contains(&all[index]));
            repeats.map(move |index| (axis, all[index]))
        })
    }

    /// That of a row's band or a column's stack. The digits are all in one group.
    fn band_signature(&self, signatures: &Signatures, axis: usize, index: usize) -> u64 {
        let width = [self.size.box_height(), self.size.box_width(), self.size.side()][axis];
        let band = signatures[axis].iter().skip(index / width * width).take(width);
        band.fold(0, |sum, &member| sum.wrapping_add(mix(member, 2)))
    }

    fn sorted(&self, signatures: &Signatures) -> Vec<Fact> {
        let side = self.size.side();
        let keys: [[(u64, u64); 16]; 3] = from_fn(|axis| {
            from_fn(|index| (self.band_signature(signatures, axis, index), signatures[axis][index]))
        });
        let rank = |axis: usize, index: usize| {
            keys[axis][..side].iter().filter(|&&key| key < keys[axis][index]).count()
        };
        let moved = |&(place, is): &Fact| (from_fn(|axis| rank(axis, place[axis])), is);
        let mut facts: Vec<Fact> = self.facts.iter().map(moved).collect();
        facts.sort_unstable();
        facts
    }
}

/// A hash of two numbers that is the same on every machine and with every compiler.
fn mix(a: u64, b: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |x: u64| (x ^ x >> 29).wrapping_add(ODD).wrapping_mul(ODD);
    stir(stir(stir(a) ^ b))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::random::Random;

    fn assert_one_form(board: &Board) {
        let (form, mut random) = (form_of(board), Random::new(1));
        assert_eq!(facts_of(&form).len(), facts_of(board).len());
        assert!(form.grid().find_repeat().is_none());
        for _ in 0..10 {
            assert_eq!(form_of(&board.shuffled(&mut random)), form, "{}", board.grid());
        }
    }

    #[test]
    fn shuffled_copies_have_one_form_at_every_size() {
        let mut random = Random::new(2);
        for &size in Size::ALL {
            let mut board = Board::new(&Grid::empty(size));
            for (turn, cell) in size.cells().iter().enumerate() {
                let options = Vec::from_iter(Candidate::each(cell.into(), board.candidates(cell)));
                match options.get(random.below(3 * size.side())) {
                    Some(&option) if turn % 4 == 0 => board.eliminate(option),
                    Some(&option) => _ = board.place(option),
                    None => {}
                }
            }
            assert_one_form(&board);
        }
    }

    #[test]
    fn so_have_those_of_grids_whose_signatures_tie() {
        for text in ["1234341221434321", "12............34", "1....2....3....4"] {
            assert_one_form(&Board::new(&text.parse().unwrap()));
        }
    }
}
