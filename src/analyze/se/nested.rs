//! The rating carried on past 9.5, with nested chains.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Climb, SeRating};
use crate::grid::Board;
use crate::solve::techniques::Rating;

/// The lowest rating of any step, and of a nested chain.
const LEAST: Rating = 10;
const LEAST_NESTED: Rating = 95;

/// The work that one rating may take. The hardest known puzzles need about a fiftieth of it.
const MOST_WORK: u64 = 2_000_000_000;

/// The work between two reports of progress: some hundredths of a second.
const WORK_PER_REPORT: u64 = 1_000_000;

/// How far a rating with nested chains has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NestedProgress {
    /// The rating of the hardest step so far. The puzzle's own is at least this.
    pub at_least: SeRating,
    /// How many wrong candidates are still open. Hard steps come first, so this falls slowly at first.
    pub candidates_left: usize,
}

/// Rates the candidates of `board` if they leave exactly one solution, and goes on past `9.5+`. That
/// takes about a second, in which `progress` is called many times.
///
/// The rating stays `9.5+` at the limit on work, or if nested chains are needed among over 384
/// candidates.
pub(crate) fn rate_board_nested(
    board: &Board,
    progress: &dyn Fn(NestedProgress),
) -> Option<SeRating> {
    let climb = Climb::of(board)?;
    Some(finish(climb, MOST_WORK, progress).continue_value().unwrap_or(SeRating::NESTED))
}

fn finish(
    mut climb: Climb,
    most_work: u64,
    progress: &dyn Fn(NestedProgress),
) -> ControlFlow<(), SeRating> {
    let (mut work, mut next_report) = (0, 0);
    while !climb.board.is_full() {
        let empty = climb.board.empty_cells().iter();
        let candidates_left = empty.map(|cell| climb.board.candidates(cell).len() - 1).sum();
        let mut meter = |more: u64, at_least| {
            work += more;
            if work >= next_report {
                next_report = work + WORK_PER_REPORT;
                progress(NestedProgress { at_least: SeRating(at_least), candidates_left });
            }
            if work > most_work { Break(()) } else { Continue(()) }
        };
        // A climb of the ordinary ladder costs about the square of the number of candidates.
        meter(candidates_left.pow(2) as u64, climb.hardest.max(LEAST))?;
        if climb.take_easy_steps() {
            continue;
        }
        let at_least = climb.hardest.max(LEAST_NESTED);
        let found = climb.board.nested_eliminations(&mut |more| meter(more, at_least))?;
        climb.hardest = climb.hardest.max(found[0].1);
        for (victim, _) in found.into_iter().take_while(|&(_, rating)| rating <= climb.hardest) {
            climb.board.eliminate(victim);
        }
    }
    Continue(SeRating(climb.hardest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rating_is_given_up_at_the_limit_on_work() {
        let board = Board::new(&"...1...24...2...".parse().unwrap());
        let within = |work| finish(Climb::of(&board).unwrap(), work, &|_| {});
        assert_eq!(within(10), Break(()));
        assert_eq!(within(10_000).continue_value(), super::super::rate_board(&board));
    }
}
