//! The rating on Sudoku Explainer's scale: that of the hardest step, when the easiest step that is
//! available is always taken.

mod nested;
mod nesting;

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

pub use nested::NestedProgress;
pub(crate) use nested::rate_board_nested;
pub(crate) use nesting::{nesting_depth, untried};

use super::standard;
use crate::grid::{Board, Literal, Puzzle};
use crate::solve::techniques::{Position, Rating};
use crate::solve::{Ladder, Solutions, solutions};

/// A rating on Sudoku Explainer's scale, written `7.2`.
///
/// Unless nested chains are asked for, every puzzle that needs them is rated `9.5+`, which sorts
/// above every other rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeRating(Rating);

impl SeRating {
    const NESTED: Self = Self(Rating::MAX);

    /// The rating in tenths, so 72 for 7.2. There is none for `9.5+`.
    pub fn tenths(self) -> Option<u8> {
        (self != Self::NESTED).then_some(self.0)
    }
}

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tenths() {
            Some(tenths) => f.pad(&format!("{}.{}", tenths / 10, tenths % 10)),
            None => f.pad("9.5+"),
        }
    }
}

impl serde::Serialize for SeRating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Rates the puzzle's givens, if they have exactly one solution. A variant has no such rating.
pub fn se_rating(puzzle: &Puzzle) -> Option<SeRating> {
    rate_board(&Board::new(puzzle.givens()))
}

/// [`rate_board`], or [`rate_board_nested`] with somewhere to report its progress.
pub(crate) type Rater<'r> = dyn FnMut(&Board) -> Option<SeRating> + 'r;

/// Rates the candidates of `board`, if they leave exactly one solution.
pub(crate) fn rate_board(board: &Board) -> Option<SeRating> {
    rate_up_to(board, Rating::MAX)
}

/// As [`rate_board`], but quicker, since a rating above `most` tenths may be given as `9.5+`.
pub(crate) fn rate_up_to(board: &Board, most: Rating) -> Option<SeRating> {
    let mut climb = Climb { most, ..Climb::of(board)? };
    while !climb.board.is_full() {
        if !climb.take_easy_steps() {
            return Some(SeRating::NESTED);
        }
    }
    Some(SeRating(climb.hardest))
}

/// A solve that keeps only the rating of its hardest step.
struct Climb {
    board: Board,
    hardest: Rating,
    /// Techniques that are rated above this are not tried.
    most: Rating,
}

impl Climb {
    fn of(board: &Board) -> Option<Self> {
        let board = board.rules().is_classic().then(|| standard::form_of(board))?;
        matches!(solutions(&board), Solutions::One(_)).then_some(Self {
            board,
            hardest: 0,
            most: Rating::MAX,
        })
    }

    /// Takes the easiest step short of nested chains, and tells whether there was one.
    ///
    /// Only the hardest step counts, so all other findings of the same technique that are no harder
    /// are taken along. That saves searching for each of them in turn.
    fn take_easy_steps(&mut self) -> bool {
        static LADDER: LazyLock<Ladder> = LazyLock::new(Ladder::for_rating);
        let position = Position::new(&self.board, self.board.grid().filled(), true).all();
        let mut conclusions: Vec<Literal> = Vec::new();
        let last = LADDER.rungs().iter().rposition(|rung| rung.least_rating() <= self.most);
        let hardest =
            LADDER.rungs()[..last.map_or(0, |last| last + 1)].iter().find_map(|technique| {
                let mut allowed = None;
                let _ = technique.find(&position, &mut |finding| {
                    let rating = technique.rating_of(&finding);
                    if rating > *allowed.get_or_insert(rating.max(self.hardest)) {
                        return Break(());
                    }
                    conclusions.extend(finding.conclusions);
                    Continue(())
                });
                allowed
            });
        conclusions.into_iter().for_each(|conclusion| self.board.apply(conclusion));
        self.hardest = hardest.unwrap_or(self.hardest);
        hardest.is_some()
    }
}
