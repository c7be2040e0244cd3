//! Whether a log's ladder really has nothing to offer where the log guesses.

use crate::grid::{Board, Size};
use crate::solve::techniques::Position;
use crate::solve::{Ladder, Level};

/// Whether no technique of `ladder`, as a log's start gives it, makes progress on `board`. Chains
/// and nets are slow to rule out, so they are tried only if it `is_thorough` and the grid is small.
pub(crate) fn is_ladder_stuck(ladder: Option<&str>, board: &Board, is_thorough: bool) -> bool {
    // A ladder from a later version cannot be tried.
    let Ok(ladder) = ladder.map_or_else(|| Ok(Ladder::default()), str::parse) else { return false };
    let tries_all = is_thorough && board.size() <= Size::Nine;
    let tried = ladder.only(|it| tries_all || it.level() <= Level::Hard);
    let position = Position::new(board, board.grid().filled(), false);
    tried.easiest(&position, |_, _| ()).is_none()
}
