//! Fireworks. Take the row and the column of a *pivot* cell, and on each a *wing* outside the
//! pivot's box. A digit with no other place on those lines outside the box must be in one of the
//! three cells: were it in neither wing, both lines would need it in the box, so where they cross.
//!
//! Three such digits fill the three cells. Two pivots with the same wings and two digits each fill
//! four cells.

use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, House};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::proofs::{count, filled, housed};
use crate::trace::Tone;

#[derive(Clone, Copy, Serialize)]
struct Firework {
    pivot: Cell,
    /// The pivot's row, column and box.
    houses: [House; 3],
    /// The one in the row, and the one in the column.
    wings: [Cell; 2],
    digits: DigitSet,
}

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    let all: Vec<_> = board.empty_cells().iter().flat_map(|pivot| around(board, pivot)).collect();
    for &firework in all.iter().filter(|it| it.digits.len() == 3) {
        report_on(board, &[firework], report)?;
    }
    let doubles: Vec<_> = all.iter().filter(|it| it.digits.len() == 2).collect();
    for (n, &&first) in doubles.iter().enumerate() {
        for &&second in &doubles[n + 1..] {
            let is_opposite = first.wings == [second.wings[1], second.wings[0]];
            if is_opposite && (first.digits & second.digits).is_empty() {
                report_on(board, &[first, second], report)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The fireworks of two or three digits with this pivot.
fn around(board: &Board, pivot: Cell) -> Vec<Firework> {
    let houses @ [row, column, home] = board.rules().lines_and_box(pivot);
    let beyond =
        |line| (board.rules().cells_in(line) - board.rules().cells_in(home)) & board.empty_cells();
    let places = |line, digit| beyond(line) & board.spots(digit);
    // A digit with no place outside the box on either line is a plainer matter.
    let is_scarce = |&digit: &_| {
        matches!([row, column].map(|line| places(line, digit).len()), [1, 1] | [0, 1] | [1, 0])
    };
    let lacking = board.missing(row) & board.missing(column) & board.missing(home);
    let scarce: DigitSet = lacking.iter().filter(is_scarce).collect();
    let wings_in = |line| CellSet::from_iter(scarce.iter().flat_map(|digit| places(line, digit)));
    let mut found = Vec::new();
    for across in wings_in(row) {
        for down in wings_in(column) {
            let fits = |&digit: &_| {
                ((places(row, digit) - across.into()) | (places(column, digit) - down.into()))
                    .is_empty()
            };
            let (wings, digits): (_, DigitSet) =
                ([across, down], scarce.iter().filter(fits).collect());
            found.push(Firework { pivot, houses, wings, digits });
            if digits.len() == 3 {
                let pairs = digits.iter().map(|spare| digits - spare.into());
                found.extend(pairs.map(|digits| Firework { pivot, houses, wings, digits }));
            }
        }
    }
    found
}

impl Firework {
    /// Each digit takes just one of the cells, so at least one line needs it inside the box.
    fn in_rest_of_box(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        let [row, column, home] = self.houses.map(|house| board.rules().cells_in(house));
        open(board, home - row - column, self.digits)
    }
}

fn report_on(board: &Board, fireworks: &[Firework], report: &mut Report<'_>) -> ControlFlow<()> {
    let (all, wings) = (board.size().digits(), CellSet::from_iter(fireworks[0].wings));
    let digits: DigitSet = fireworks.iter().flat_map(|it| it.digits).collect();
    let in_pivots = fireworks.iter().flat_map(|it| open(board, it.pivot, all - it.digits));
    let in_cells: Vec<_> = in_pivots.chain(open(board, wings, all - digits)).collect();
    let in_boxes: Vec<_> = fireworks.iter().flat_map(|it| it.in_rest_of_box(board)).collect();
    eliminate(report, in_cells.iter().chain(&in_boxes).copied(), |_| {
        let cells = wings | fireworks.iter().map(|it| it.pivot).collect();
        let needs = |n: usize| fireworks.iter().flat_map(move |it| housed(it.houses[n], it.digits));
        let proof = vec![count(needs(0).chain(needs(1)), needs(2).chain(filled(cells)))];
        let roles = json!({
            "variant": if fireworks.len() == 1 { "triple" } else { "quad" },
            "fireworks": fireworks, "cells": cells, "digits": digits,
            "in_cells": in_cells, "in_boxes": in_boxes,
        });
        let argument = Argument::new(roles, proof).outline(Tone::Partner, wings);
        fireworks.iter().fold(argument, |argument, it| {
            let lines = [it.houses[0], it.houses[1]];
            argument
                .tint(Tone::Cause, lines)
                .outline(Tone::Cause, [it.pivot])
                .colour(Tone::Cause, open(board, it.pivot, it.digits))
                .colour(Tone::Partner, open(board, wings, it.digits))
        })
    })
}
