//! Counts solutions for the Deadly rule, so that the checker need not trust the solver's counter.

use crate::grid::{Board, Constraint, Grid};

/// The most boards to look at: seconds of work, and far more than any 9×9 needs.
const WORK_LIMIT: u32 = 3_000_000;

/// Whether `givens` were shown, within the limit, to have exactly one solution.
pub(super) fn has_one_solution(givens: &Grid) -> bool {
    let mut work_left = WORK_LIMIT;
    count(Board::new(givens), &mut work_left) == Some(1)
}

/// Counts at least as far as two.
fn count(board: Board, work_left: &mut u32) -> Option<u32> {
    *work_left = work_left.checked_sub(1)?;
    let Some(constraint) = tightest(&board) else { return Some(1) };
    let mut solutions = 0;
    for option in board.options(constraint) {
        let mut next = board.clone();
        next.place(option);
        solutions += count(next, work_left)?;
        if solutions > 1 {
            break;
        }
    }
    Some(solutions)
}

/// The unmet constraint with the fewest options, or the first that leaves no choice.
fn tightest(board: &Board) -> Option<Constraint> {
    let cells = board.empty_cells().iter();
    let cells = cells.map(|cell| (board.candidates(cell).len(), Constraint::Cell(cell)));
    let houses = board.size().houses().flat_map(|house| {
        let digits = board.missing(house).iter();
        digits
            .map(move |digit| (board.spots_in(house, digit).len(), Constraint::House(house, digit)))
    });
    let mut best = None;
    for (options, constraint) in cells.chain(houses) {
        if options <= 1 {
            return Some(constraint);
        }
        best = best.filter(|&(fewest, _)| fewest <= options).or(Some((options, constraint)));
    }
    best.map(|(_, constraint)| constraint)
}
