//! Limits on the work of a report.

use crate::grid::{Board, Grid, Size};
use crate::solve::count::first_solutions_within;

/// The guesses that a count gets at each attempt. Most counts need the first only.
const ATTEMPTS: [u64; 3] = [100, 1_500, 20_000];

/// The guesses for all the counts together: about a second's worth on a 16×16 grid.
const GUESSES: u64 = 200_000;

/// A limit on a whole series of solution counts, any one of which might be hopeless.
pub(super) struct Budget {
    guesses: u64,
    /// Whether every count so far came to an answer.
    pub has_sufficed: bool,
}

impl Budget {
    pub fn new() -> Self {
        Self { guesses: GUESSES, has_sufficed: true }
    }

    /// Up to `cap` solutions, and all of them if there are fewer. `None` means undecided.
    pub fn solutions(&mut self, board: &Board, cap: usize) -> Option<Vec<Grid>> {
        for guesses in ATTEMPTS {
            if self.guesses < guesses {
                break;
            }
            self.guesses -= guesses;
            let found = first_solutions_within(board, cap, guesses);
            if !found.gave_up {
                return Some(found.grids);
            }
        }
        self.has_sufficed = false;
        None
    }

    /// The solution of `board`, if it can be shown to have just one.
    pub fn only_solution(&mut self, board: &Board) -> Option<Grid> {
        self.solutions(board, 2).filter(|grids| grids.len() == 1)?.pop()
    }
}

/// The ratings have no work limit of their own, and nets on a larger grid can take hours.
pub(super) fn is_small(grid: &Grid) -> bool {
    grid.size() <= Size::Nine
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_budget_answers_nothing_and_says_so() {
        let board = Board::new(&Grid::empty(Size::Four));
        let mut budget = Budget { guesses: ATTEMPTS[0], has_sufficed: true };
        assert_eq!(budget.solutions(&board, 2).map(|grids| grids.len()), Some(2));
        assert!(budget.has_sufficed);
        assert_eq!(budget.solutions(&board, 2), None);
        assert!(!budget.has_sufficed);
    }
}
