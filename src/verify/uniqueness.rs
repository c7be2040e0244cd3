//! Counts solutions for the Deadly rule, so that the checker need not trust the solver's counter.

use std::collections::HashMap;

use crate::grid::{Board, Constraint, Grid};

/// The most boards to look at: seconds of work, and far more than any 9×9 needs.
pub(super) const WORK_LIMIT: u32 = 3_000_000;

/// Whether `givens` have exactly one solution. `None` if `work_limit` boards do not settle it.
pub(super) fn has_one_solution(givens: &Grid, work_limit: u32) -> Option<bool> {
    let mut counter = Counter { work_left: work_limit, failures: HashMap::new() };
    Some(counter.count(Board::new(givens))? == 1)
}

struct Counter {
    work_left: u32,
    /// How often each constraint was left without an option. Branching where the search has
    /// failed before keeps it from meeting one contradiction again under every unrelated guess.
    failures: HashMap<Constraint, u32>,
}

impl Counter {
    /// Counts at least as far as two.
    fn count(&mut self, board: Board) -> Option<u32> {
        self.work_left = self.work_left.checked_sub(1)?;
        let Some((options, constraint)) = self.tightest(&board) else { return Some(1) };
        if options == 0 {
            *self.failures.entry(constraint).or_default() += 1;
        }
        let mut solutions = 0;
        for option in board.options(constraint) {
            let mut next = board.clone();
            next.place(option);
            solutions += self.count(next)?;
            if solutions > 1 {
                break;
            }
        }
        Some(solutions)
    }

    /// An unmet constraint that leaves no choice, or else the one with the fewest options, and of
    /// those the one that has failed most.
    fn tightest(&self, board: &Board) -> Option<(usize, Constraint)> {
        let failures = |constraint| self.failures.get(&constraint).copied().unwrap_or(0);
        unmet(board).find(|&(options, _)| options <= 1).or_else(|| {
            unmet(board).min_by_key(|(options, constraint)| (*options, !failures(*constraint)))
        })
    }
}

/// Each constraint that is not met yet, after the number of its options.
fn unmet(board: &Board) -> impl Iterator<Item = (usize, Constraint)> {
    let cells = board.empty_cells().iter();
    let cells = cells.map(|cell| (board.candidates(cell).len(), Constraint::Cell(cell)));
    let houses = board.rules().houses().flat_map(move |house| {
        let digits = board.missing(house).iter();
        digits
            .map(move |digit| (board.spots_in(house, digit).len(), Constraint::House(house, digit)))
    });
    cells.chain(houses)
}
