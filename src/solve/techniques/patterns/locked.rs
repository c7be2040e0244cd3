//! Locked candidates: all the places for a digit in one house lie in a second house.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, CellSet, Digit, DigitSet, House, HouseKind};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::proofs::{count, housed};
use crate::trace::Tone;

/// `base` must have its `digit` in `cells`, so the rest of `cover` cannot.
pub(super) struct Lock {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
    pub cells: CellSet,
    pub victims: CellSet,
}

/// Where a box points along a line.
pub(super) const BOXES: &[HouseKind] = &[HouseKind::Box];
/// Where a line, or any other house, claims a second house's digit.
pub(super) const LINES: &[HouseKind] =
    &[HouseKind::Row, HouseKind::Column, HouseKind::Diagonal, HouseKind::Extra];

pub(super) fn pointing(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    locks(position.board, position.digits_to_search(), BOXES, |lock| {
        lock.report(position.board, report)
    })
}

pub(super) fn claiming(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    locks(position.board, position.digits_to_search(), LINES, |lock| {
        lock.report(position.board, report)
    })
}

/// Visits every lock of `digits` that removes something and whose base is of one of these kinds.
pub(super) fn locks(
    board: &Board,
    digits: DigitSet,
    kinds: &[HouseKind],
    mut visit: impl FnMut(Lock) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let rules = board.rules();
    for base in rules.houses().filter(|house| kinds.contains(&house.kind())) {
        for digit in board.missing(base) & digits {
            let cells = board.spots_in(base, digit);
            let Some(first) = cells.first().filter(|_| cells.only().is_none()) else { continue };
            for cover in rules.houses_of(first) {
                if cover != base && (cells - rules.cells_in(cover)).is_empty() {
                    let victims = board.spots_in(cover, digit) - cells;
                    if !victims.is_empty() {
                        visit(Lock { digit, base, cover, cells, victims })?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Lock {
    fn report(&self, board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
        eliminate(report, open(board, self.victims, self.digit), |_| self.argue(board))
    }

    pub fn argue(&self, board: &Board) -> Argument {
        let &Self { digit, base, cover, cells, .. } = self;
        let roles = json!({ "digit": digit, "base": base, "cover": cover, "cells": cells });
        Argument::new(roles, vec![count(housed(base, [digit]), housed(cover, [digit]))])
            .tint(Tone::Cause, [base])
            .tint(Tone::Partner, [cover])
            .colour(Tone::Cause, open(board, cells, digit))
    }
}
