//! The rating on Sudoku Explainer's scale: that of the hardest step, when the easiest step that is
//! available is always taken.

mod nesting;
mod standard;

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

pub use nesting::nesting_depth;

use crate::grid::{Board, Literal, Puzzle};
use crate::solve::techniques::{Position, Rating};
use crate::solve::{Ladder, Solutions, solutions};

/// A rating on Sudoku Explainer's scale, written `7.2`.
///
/// Puzzles that need nested chains are all rated `9.5+`, which sorts above every other rating.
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

/// Rates the puzzle's givens, if they have exactly one solution.
///
/// ```
/// let puzzle = whydoku::input::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?;
/// assert_eq!(whydoku::analyze::se_rating(&puzzle).unwrap().to_string(), "1.2");
/// # Ok::<(), whydoku::input::Error>(())
/// ```
pub fn se_rating(puzzle: &Puzzle) -> Option<SeRating> {
    let givens = standard::form_of(puzzle.givens());
    let mut board = Board::new(&givens);
    let Solutions::One(_) = solutions(&board) else { return None };
    let mut hardest = 0;
    let mut conclusions = Vec::new();
    while !board.is_full() {
        let position = Position { board: &board, is_unique: true, wants_all: true };
        match easy_steps(&position, hardest, &mut conclusions) {
            Some(rating) => hardest = rating,
            None => return Some(SeRating::NESTED),
        }
        conclusions.drain(..).for_each(|conclusion| board.apply(conclusion));
    }
    Some(SeRating(hardest))
}

/// Gathers the conclusions of the easiest step, and returns the hardest rating with it included.
///
/// Only the hardest step counts, so all other findings of the same technique that are no harder
/// are taken along. That saves searching for each of them in turn.
fn easy_steps(
    position: &Position<'_>,
    hardest: Rating,
    conclusions: &mut Vec<Literal>,
) -> Option<Rating> {
    static LADDER: LazyLock<Ladder> = LazyLock::new(Ladder::sudoku_explainer);
    LADDER.rungs().iter().find_map(|technique| {
        let mut allowed = None;
        let _ = technique.find(position, &mut |finding| {
            let rating = technique.rating_of(&finding);
            if rating > *allowed.get_or_insert(rating.max(hardest)) {
                return Break(());
            }
            conclusions.extend(finding.conclusions);
            Continue(())
        });
        allowed
    })
}
