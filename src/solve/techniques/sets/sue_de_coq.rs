//! Sue de Coq: a *core* of cells where a line crosses a box, helped by an *arm* of more cells in
//! the line and another in the box, has just enough digits to go round.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, CellSet, DigitSet, House, HouseKind};
use crate::solve::techniques::combinations::{Slots, tally};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::pigeonhole::Pigeonhole;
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
    #[serde(skip)]
    length: usize,
}

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, rules) = (position.board, position.board.rules());
    let arms = [const { OnceCell::new() }; House::COUNT];
    let arms_of = |house: House| &arms[house.index()].get_or_init(|| arms_in(board, house))[..];
    let mut found = Vec::new();
    for home in rules.houses_of_kind(HouseKind::Box) {
        for line in rules.houses().filter(|line| line.kind() != HouseKind::Box) {
            let crossing = rules.cells_in(home) & rules.cells_in(line) & board.empty_cells();
            if crossing.is_empty() || !(position.has_changed(home) || position.has_changed(line)) {
                continue;
            }
            let slots = Slots::new(crossing);
            slots.by_cell(board).search_nearly_tight(
                rules.size().box_width(),
                rules.side(),
                &mut |cells, digits| {
                    if tally(cells) >= 2 && tally(digits) >= tally(cells) + 2 {
                        let arms = [line, home].map(arms_of);
                        complete(slots.cells(cells), DigitSet::from_bits(digits), arms, &mut found);
                    }
                },
            );
        }
    }
    found.sort_by_key(|pattern| pattern.cells().len());
    found.iter().try_for_each(|pattern| pattern.report(board, report))
}

fn arms_in(board: &Board, house: House) -> Vec<Arm> {
    let (slots, mut arms) = (Slots::of(board, house), Vec::new());
    // The core takes two cells of the house, and brings two digits that the arm must not have.
    let room = board.missing(house).len().saturating_sub(2);
    slots.by_cell(board).search_nearly_tight(LONGEST_ARM, 2, &mut |cells, digits| {
        if tally(digits) <= room {
            let (length, digits) = (tally(cells), DigitSet::from_bits(digits));
            arms.push(Arm { house, cells: slots.cells(cells), digits, length });
        }
    });
    if arms.len() > MOST_ARMS {
        arms.sort_by_key(|arm| arm.length);
        arms.truncate(MOST_ARMS);
    }
    arms
}

/// Finds the pairs of arms, one from the line and one from the box, that take up the core's slack.
fn complete(core: CellSet, digits: DigitSet, arms: [&[Arm]; 2], found: &mut Vec<SueDeCoq>) {
    let slack = digits.len() - core.len();
    // An arm adds cells to fill, but also any digits that the core does not have.
    let gain = |arm: &Arm| match (arm.cells & core).is_empty() {
        true => arm.length.saturating_sub(tally((arm.digits - digits).bits())),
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
        let pigeonhole = Pigeonhole::new(board, [self.cells()])
            .supply(in_line.digits, core | in_line.cells)
            .supply(in_box.digits, core | in_box.cells)
            .supply(own, core);
        // A supply may happen to lie in a third house too, but that is no part of this pattern.
        let is_along = |arm: Arm, cell, digit| {
            (board.rules().cells_in(arm.house) - core - arm.cells).contains(cell)
                && (arm.digits | own).contains(digit)
        };
        let mut victims = pigeonhole.victims();
        victims.retain(|it| self.arms.iter().any(|&arm| is_along(arm, it.cell, it.digit)));
        eliminate(report, victims, |victims| {
            let roles = json!({
                "core": { "cells": core, "digits": digits }, "own": own,
                "line": in_line, "box": in_box,
            });
            Argument::new(roles, pigeonhole.prove(victims))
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
