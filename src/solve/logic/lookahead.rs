//! Chooses where to guess, so that the explanation stays short.

use crate::grid::{Board, Candidate, Constraint, DigitSet, House};

/// The constraint to guess in, or none if the board is full. Of those with the fewest options, it
/// is the one that leaves the least to do if its options are tried one after another.
pub(super) fn best_split(board: &Board) -> Option<Constraint> {
    let unmet = || board.unmet(board.rules().houses());
    let fewest = unmet().map(|constraint| board.option_count(constraint)).min()?;
    let mut tightest = unmet().filter(|&constraint| board.option_count(constraint) == fewest);
    if fewest != 2 {
        // With more options than two, singles seldom tell one guess from another.
        return tightest.next();
    }
    let open = candidate_count(board);
    let gain = |option| open - board.after_singles(option).map_or(0, |it| candidate_count(&it));
    // A product favours a split that gains on both sides over one that gains much on one.
    let promise = |constraint: &Constraint| board.options(*constraint).map(gain).product::<usize>();
    tightest.min_by_key(|constraint| std::cmp::Reverse(promise(constraint)))
}

pub(super) fn candidate_count(board: &Board) -> usize {
    board.size().digits().iter().map(|digit| board.spots(digit).len()).sum()
}

impl Board {
    /// The board with `candidate` and all the singles that follow, unless they are a contradiction.
    pub(crate) fn after_singles(&self, candidate: Candidate) -> Option<Self> {
        let mut board = self.clone();
        board.place(candidate);
        board.fill_singles().then_some(board)
    }

    /// Places naked and hidden singles until there are none. Returns false at a contradiction.
    pub(crate) fn fill_singles(&mut self) -> bool {
        loop {
            let empty = self.empty_cells();
            // The digits that each house has a place for, and those that it has several for.
            let mut once = [DigitSet::EMPTY; House::COUNT];
            let mut twice = once;
            for cell in empty {
                let digits = self.candidates(cell);
                if digits.is_empty() {
                    return false;
                } else if let Some(digit) = digits.only() {
                    self.place(Candidate::new(cell, digit));
                }
                for house in self.rules().houses_of(cell) {
                    twice[house.index()] |= once[house.index()] & digits;
                    once[house.index()] |= digits;
                }
            }
            for house in self.rules().houses() {
                for digit in self.missing(house) - twice[house.index()] {
                    let Some(cell) = self.spots_in(house, digit).first() else { return false };
                    self.place(Candidate::new(cell, digit));
                }
            }
            if self.empty_cells() == empty {
                return true;
            }
        }
    }
}
