//! Sudoku Explainer's "direct" techniques: a lock or a hidden subset that at once leaves a hidden
//! single. People spot these without pencil marks, so only the placement is concluded.

use std::ops::ControlFlow;

use serde_json::json;

use super::locked::{self, Lock};
use super::subsets::hidden_subsets;
use crate::grid::{Board, Candidate, CellSet, Constraint, Digit, House};
use crate::solve::techniques::finder::{Argument, Position, Report, place};
use crate::solve::techniques::proofs::single;
use crate::trace::Tone;

pub(super) fn pointing(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    locked::locks(position.board, position.board.size().digits(), locked::BOXES, |lock| {
        after_lock(position.board, &lock, report)
    })
}

pub(super) fn claiming(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    locked::locks(position.board, position.board.size().digits(), locked::LINES, |lock| {
        after_lock(position.board, &lock, report)
    })
}

/// Looks for the single in the other houses of the base's kind.
fn after_lock(board: &Board, lock: &Lock, report: &mut Report<'_>) -> ControlFlow<()> {
    board.rules().houses_of_kind(lock.base.kind()).try_for_each(|house| {
        follow_up(board, (house, lock.digit), lock.victims, report, || lock.argue(board))
    })
}

/// Looks for the single in the subset's own house.
pub(super) fn hidden<const N: usize>(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let board = position.board;
    hidden_subsets(board, board.rules().houses(), N, |subset| {
        (board.missing(subset.house) - subset.digits).iter().try_for_each(|digit| {
            let argue = || subset.argue_hidden(board);
            follow_up(board, (subset.house, digit), subset.cells, report, argue)
        })
    })
}

/// Places `digit` in `house`, if taking it from the `blocked` cells leaves it a single place.
fn follow_up(
    board: &Board,
    (house, digit): (House, Digit),
    blocked: CellSet,
    report: &mut Report<'_>,
    argue_block: impl Fn() -> Argument,
) -> ControlFlow<()> {
    let spots = board.spots_in(house, digit);
    let Some(cell) = (spots - blocked).only().filter(|_| spots.only().is_none()) else {
        return ControlFlow::Continue(());
    };
    place(report, Candidate::new(cell, digit), || {
        let mut argument = argue_block();
        argument.proof.push(single(Constraint::House(house, digit)));
        argument.roles["single"] =
            json!({ "house": house, "digit": digit, "cell": cell, "blocked": spots & blocked });
        let blocked = Candidate::each(spots & blocked, digit.into());
        argument.colour(Tone::Extra, blocked)
    })
}
