//! The bivalue universal grave: every empty cell has two candidates, and every digit has two
//! places in each house that lacks it. The whole board is then one deadly pattern.

use std::ops::ControlFlow;

use super::Pattern;
use crate::grid::{Board, Candidate, Cell};
use crate::solve::techniques::finder::{Position, Rating, Report, rated, two_candidate_cells};

/// A type 3 is rated 5.8 with a pair, 5.9 with a triple, and so on.
const SUBSET_RATINGS: [(usize, Rating); 5] = [(2, 58), (3, 59), (4, 60), (5, 61), (6, 62)];

/// One cell alone stands between the board and a grave.
pub(in crate::solve::techniques) fn one_roof(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    with_grave(position, 1, |pattern| pattern.lone_roof(report))
}

/// Several cells do.
pub(in crate::solve::techniques) fn several_roofs(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    // The roofs have to share a peer or a house, which more than this many cannot usefully do.
    with_grave(position, position.board.size().side(), |pattern| {
        pattern.one_extra_digit(report)?;
        pattern.locked_digit(report)?;
        let mut sizes = SUBSET_RATINGS.into_iter();
        sizes.try_for_each(|(size, rating)| pattern.naked_subset(size, &mut rated(rating, report)))
    })
}

fn with_grave(
    position: &Position<'_>,
    most_roofs: usize,
    visit: impl FnOnce(&Pattern<'_>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let board = position.board;
    let roofs = board.empty_cells() - two_candidate_cells(board);
    if !position.is_unique || !(1..=most_roofs).contains(&roofs.len()) {
        return ControlFlow::Continue(());
    }
    // A digit is an extra where its roof is all that stops a house from having two places for it.
    let mut grave = board.clone();
    for house in board.rules().houses() {
        for digit in board.missing(house) {
            let spots = board.spots_in(house, digit);
            if let Some(roof) = (spots & roofs).only().filter(|_| spots.len() != 2) {
                grave.eliminate(Candidate::new(roof, digit));
            }
        }
    }
    if !is_grave(&grave) {
        return ControlFlow::Continue(());
    }
    visit(&Pattern::new(board, board.empty_cells(), &|cell: Cell| grave.candidates(cell)))
}

fn is_grave(board: &Board) -> bool {
    let has_two_places =
        |house| board.missing(house).iter().all(|digit| board.spots_in(house, digit).len() == 2);
    two_candidate_cells(board) == board.empty_cells() && board.rules().houses().all(has_two_places)
}
