//! Counts solutions quickly, and explains nothing.
//!
//! There are two searches. [`bitboard`] is the faster by far, but knows only the classic 9×9 and
//! can be led astray. [`general`] takes every other size, every variant, and whatever the first one
//! gives up on. For a killer it adds the sums that houses imply, narrows each cage to its
//! combinations, and blames the cells of a sum that fails.

mod bands;
mod bitboard;
mod further;
mod general;
mod sums;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

pub(crate) use general::Found;

use crate::grid::{Board, Grid, Size};

/// How many guesses a count may make: a few seconds' worth on a 16×16 grid.
const WORK_LIMIT: u64 = 500_000;

/// Whether a board has no, one or many solutions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has exactly this one.
    One(Box<Grid>),
    /// It has these two, and perhaps more.
    Many(Box<[Grid; 2]>),
    /// The work limit came before the answer.
    Undecided,
}

/// Finds out whether `board` has no, one or many solutions.
///
/// A solution keeps the board's digits and uses only its candidates.
///
/// ```
/// use whydoku::grid::Board;
/// use whydoku::solve::{Solutions, solutions};
///
/// let board = Board::new(&"12..3..2.1.34..1".parse()?);
/// let Solutions::One(solution) = solutions(&board) else { panic!("it has one solution") };
/// assert_eq!(solution.to_string(), "1234341221434321");
/// # Ok::<(), whydoku::grid::ParseError>(())
/// ```
pub fn solutions(board: &Board) -> Solutions {
    let Found { grids, gave_up } = first_solutions(board, 2);
    let mut grids = grids.into_iter();
    match (grids.next(), grids.next()) {
        (Some(first), Some(second)) => Solutions::Many(Box::new([first, second])),
        _ if gave_up => Solutions::Undecided,
        (Some(only), _) => Solutions::One(Box::new(only)),
        (None, _) => Solutions::None,
    }
}

/// Lists the solutions of `board`, up to `cap` of them.
pub(crate) fn first_solutions(board: &Board, cap: usize) -> Found {
    first_solutions_within(board, cap, WORK_LIMIT)
}

/// As [`first_solutions`], giving up after about `guesses` guesses.
pub(crate) fn first_solutions_within(board: &Board, cap: usize, guesses: u64) -> Found {
    let is_classic = board.rules().is_classic();
    if cap == 0 || is_classic && has_repeat(board) {
        return Found::default();
    }
    let quick = (is_classic && board.size() == Size::Nine)
        .then(|| bitboard::search(Level::new(), board, cap));
    match quick.flatten() {
        Some(grids) => Found { grids, gave_up: false },
        None => general::search(board, cap, guesses),
    }
}

/// Each filled cell takes one digit from what its three houses lack, unless it repeats one.
fn has_repeat(board: &Board) -> bool {
    let lacking: usize = board.rules().houses().map(|house| board.missing(house).len()).sum();
    lacking != 3 * board.empty_cells().len()
}
