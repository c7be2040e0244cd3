//! A digit whose places in a house all see one cell, which therefore cannot have it. Locked
//! candidates are the case in which they all see it through one other house.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::Constraint;
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::Tone;

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    for house in position.houses_to_search() {
        for digit in board.missing(house) {
            let cells = board.spots_in(house, digit);
            if cells.len() < 2 {
                continue;
            }
            eliminate(report, open(board, board.rules().common_peers(cells), digit), |victims| {
                let proof = refute(victims, |_| vec![single(Constraint::House(house, digit))]);
                Argument::new(json!({ "digit": digit, "house": house, "cells": cells }), proof)
                    .tint(Tone::Cause, [house])
                    .colour(Tone::Cause, open(board, cells, digit))
            })?;
        }
    }
    ControlFlow::Continue(())
}
