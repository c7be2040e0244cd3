//! Sue de Coq: a *core* of cells where a line crosses a box, helped by an *arm* of more cells in
//! the line and another in the box, has just enough digits to go round.

use std::ops::ControlFlow;

use serde_json::json;

use super::crowd::Crowd;
use crate::grid::{Board, CellSet, DigitSet, House, HouseKind};
use crate::solve::techniques::combinations::Slots;
use crate::solve::techniques::finder::{Argument, Position, Report, digits_in, eliminate, open};
use crate::trace::Tone;

/// The most cells in one arm.
const LONGEST_ARM: usize = 4;
/// How many arms are kept for one house, the shortest first. Only large grids have more.
const MOST_ARMS: usize = 100;

/// Cells of one house with more candidates than cells, but at most two more.
#[derive(Clone, Copy, serde::Serialize)]
struct Arm {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, size) = (position.board, position.board.size());
    let mut arms = vec![Vec::new(); House::COUNT];
    size.houses().for_each(|house| arms[house.index()] = arms_in(board, house));
    let mut found = Vec::new();
    for home in size.houses_of_kind(HouseKind::Box) {
        for line in size.houses().filter(|line| line.kind() != HouseKind::Box) {
            let crossing = size.cells_in(home) & size.cells_in(line) & board.empty_cells();
            let slots = Slots::new(crossing);
            for core in (1..1 << crossing.len()).map(|numbers| slots.cells(numbers)) {
                complete(board, core, [line, home].map(|it| &arms[it.index()][..]), &mut found);
            }
        }
    }
    found.sort_by_key(|pattern| pattern.cells().len());
    found.iter().try_for_each(|pattern| pattern.report(board, report))
}

fn arms_in(board: &Board, house: House) -> Vec<Arm> {
    let (slots, mut arms) = (Slots::of(board, house), Vec::new());
    let choices = slots.by_cell(board);
    let _ = (1..=LONGEST_ARM).try_for_each(|length| {
        choices.search(length, length + 2, &mut |cells, digits| {
            let (cells, digits) = (slots.cells(cells), DigitSet::from_bits(digits));
            // An arm that would leave the core no room in its house is of no use.
            if digits.len() > length && length + 2 <= board.missing(house).len() {
                arms.push(Arm { house, cells, digits });
            }
            if arms.len() < MOST_ARMS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    arms
}

/// Finds the pairs of arms, one from the line and one from the box, that take up the core's slack.
fn complete(board: &Board, core: CellSet, arms: [&[Arm]; 2], found: &mut Vec<SueDeCoq>) {
    let digits = digits_in(board, core);
    let slack = digits.len().saturating_sub(core.len());
    if core.len() < 2 || slack < 2 {
        return;
    }
    // An arm adds cells to fill, but also any digits that the core does not have.
    let gain = |arm: &Arm| match (arm.cells & core).is_empty() {
        true => arm.cells.len().saturating_sub((arm.digits - digits).len()),
        false => 0,
    };
    for &in_line in arms[0].iter().filter(|arm| (1..slack).contains(&gain(arm))) {
        let (taken, needed) = (in_line.digits & digits, slack - gain(&in_line));
        for &in_box in arms[1].iter().filter(|arm| (arm.digits & taken).is_empty()) {
            if gain(&in_box) == needed && (in_line.cells & in_box.cells).is_empty() {
                found.push(SueDeCoq { core, digits, arms: [in_line, in_box] });
            }
        }
    }
}

struct SueDeCoq {
    core: CellSet,
    digits: DigitSet,
    /// In the line, then in the box.
    arms: [Arm; 2],
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.core | self.arms[0].cells | self.arms[1].cells
    }

    fn report(&self, board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
        let &Self { core, digits, arms: [in_line, in_box] } = self;
        let own = digits - in_line.digits - in_box.digits;
        let crowd = Crowd::new(board, [self.cells()])
            .supply(in_line.digits, core | in_line.cells)
            .supply(in_box.digits, core | in_box.cells)
            .supply(own, core);
        // A supply may happen to lie in a third house too, but that is no part of this pattern.
        let is_along = |arm: Arm, cell, digit| {
            (board.size().cells_in(arm.house) - core - arm.cells).contains(cell)
                && (arm.digits | own).contains(digit)
        };
        let mut victims = crowd.victims();
        victims.retain(|it| self.arms.iter().any(|&arm| is_along(arm, it.cell, it.digit)));
        eliminate(report, victims, |victims| {
            let roles = json!({
                "core": { "cells": core, "digits": digits }, "own": own,
                "line": in_line, "box": in_box,
            });
            Argument::new(roles, crowd.prove(victims))
                .tint(Tone::Partner, [in_line.house])
                .tint(Tone::Extra, [in_box.house])
                .outline(Tone::Cause, core)
                .outline(Tone::Partner, in_line.cells)
                .outline(Tone::Extra, in_box.cells)
                .colour(Tone::Cause, open(board, core, own))
                .colour(Tone::Partner, open(board, core | in_line.cells, in_line.digits))
                .colour(Tone::Extra, open(board, core | in_box.cells, in_box.digits))
        })
    }
}
