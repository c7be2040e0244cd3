//! Singles: a constraint with one way left to meet it.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, Constraint, DigitSet, House, HouseKind};
use crate::solve::techniques::finder::{Argument, Position, Rating, Report, place, rated};
use crate::solve::techniques::proofs::single;
use crate::trace::Tone;

/// A hidden single is harder to see in a row or a column than in a box.
const HIDDEN_IN_A_LINE: Rating = 15;

/// The last empty cell of a house.
pub(super) fn full_house(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    for house in board.rules().houses() {
        if let Some(digit) = board.missing(house).only() {
            report_single(board, Constraint::House(house, digit), report)?;
        }
    }
    ControlFlow::Continue(())
}

/// A digit with one place left in a house.
pub(super) fn hidden(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    for house in position.houses_to_search() {
        for digit in with_one_place(board, house) {
            let constraint = Constraint::House(house, digit);
            match house.kind() {
                HouseKind::Box => report_single(board, constraint, report)?,
                _ => report_single(board, constraint, &mut rated(HIDDEN_IN_A_LINE, report))?,
            }
        }
    }
    ControlFlow::Continue(())
}

/// A cell with one candidate left.
pub(super) fn naked(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    for cell in board.empty_cells() {
        if board.candidates(cell).only().is_some() {
            report_single(board, Constraint::Cell(cell), report)?;
        }
    }
    ControlFlow::Continue(())
}

/// The digits that are a candidate in exactly one cell of `house`.
fn with_one_place(board: &Board, house: House) -> DigitSet {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for cell in board.empty_cells() & board.rules().cells_in(house) {
        twice |= once & board.candidates(cell);
        once |= board.candidates(cell);
    }
    once - twice
}

fn report_single(
    board: &Board,
    constraint: Constraint,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    match board.options(constraint).next() {
        Some(candidate) => place(report, candidate, || argue(constraint, candidate)),
        None => ControlFlow::Continue(()),
    }
}

fn argue(constraint: Constraint, candidate: Candidate) -> Argument {
    let argument = Argument::new(json!({ "constraint": constraint }), vec![single(constraint)]);
    match constraint {
        Constraint::House(house, _) => argument.tint(Tone::Cause, [house]),
        Constraint::Cell(_) => argument.outline(Tone::Cause, [candidate.cell]),
    }
}
