//! Boxes that are tall instead of wide.

use crate::grid::{Board, Grid, Puzzle};
use crate::input::{Error, ErrorKind, Stated};
use crate::solve::{Solutions, solutions};

/// Whether the puzzle has several solutions as it stands, and one with tall boxes.
///
/// # Errors
/// If it has none as it stands, and one with tall boxes.
pub(super) fn suit_tall_better(puzzle: &Puzzle) -> Result<bool, Error> {
    let count = |givens: &Grid| solutions(&Board::new(givens));
    let is_tall = || {
        let tall = tall().apply(Ok(puzzle.clone()));
        tall.is_ok_and(|tall| matches!(count(tall.givens()), Solutions::One(_)))
    };
    match count(puzzle.givens()) {
        Solutions::None if is_tall() => {
            let (short, long) = (puzzle.size().box_height(), puzzle.size().box_width());
            let message = format!(
                "this puzzle has a solution only if its boxes are tall, {long} rows by {short} columns"
            );
            Err(Error::new(ErrorKind::TallBoxes, message).suggest(format!(
                "if they are, add --boxes tall; if they are {short} rows by {long} columns, a given is \
                 wrong, and `whydoku why --boxes wide` finds it"
            )))
        }
        Solutions::Many(_) => Ok(is_tall()),
        _ => Ok(false),
    }
}

pub(super) fn tall() -> Stated {
    "tall".parse().expect("that is a rule's name")
}
