//! Boxes that are tall instead of wide. Such a puzzle is a usual one with its columns as rows.

use crate::grid::{Board, Grid, Puzzle};
use crate::input::{Error, ErrorKind};
use crate::solve::{Solutions, solutions};

/// Whether the puzzle has several solutions as it stands, and one with tall boxes.
///
/// # Errors
/// If it has none as it stands, and one with tall boxes.
pub(super) fn suit_tall_better(puzzle: &Puzzle) -> Result<bool, Error> {
    let count = |givens: &Grid| solutions(&Board::new(givens));
    let is_tall = || matches!(count(puzzle.transposed().givens()), Solutions::One(_));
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

pub(super) fn transposed(puzzle: &Puzzle) -> Result<Puzzle, Error> {
    let turned = puzzle.transposed();
    match turned.givens().find_repeat() {
        Some(repeat) => Err(Error::new(ErrorKind::RepeatedGiven, repeat.to_string()).about(turned)),
        None => Ok(turned),
    }
}
