//! Remote pairs. Along a chain of cells with the same two candidates, each seeing the next, the two
//! digits alternate. The ends of an even number of cells thus hold both, as a naked pair does.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint};
use crate::solve::techniques::finder::{
    Argument, Position, Report, eliminate, open, two_candidate_cells,
};
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::Tone;

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    let cells = two_candidate_cells(board);
    let mut chains = Vec::new();
    for start in cells {
        let is_alike = |&cell: &Cell| board.candidates(cell) == board.candidates(start);
        chains.extend(chains_from(board, start, cells.iter().filter(is_alike).collect()));
    }
    // Two cells are only a naked pair, and every chain is found from both of its ends.
    chains.retain(|it| it.len() >= 4 && it.len() % 2 == 0 && it.first() < it.last());
    chains.sort_by_key(Vec::len);
    chains.iter().try_for_each(|chain| {
        let seen =
            board.rules().common_peers([chain[0], chain[chain.len() - 1]].into_iter().collect());
        let victims =
            open(board, seen - chain.iter().copied().collect(), board.candidates(chain[0]));
        eliminate(report, victims, |victims| argue(board, chain, victims))
    })
}

/// A shortest chain from `start` to each of `cells` that can be reached.
fn chains_from(board: &Board, start: Cell, mut cells: CellSet) -> Vec<Vec<Cell>> {
    let mut chains = vec![vec![start]];
    cells.remove(start);
    let mut next = 0;
    while let Some(chain) = chains.get(next).cloned() {
        for cell in cells & board.rules().peers(chain[chain.len() - 1]) {
            cells.remove(cell);
            chains.push([&chain[..], &[cell]].concat());
        }
        next += 1;
    }
    chains
}

fn argue(board: &Board, chain: &[Cell], victims: &[Candidate]) -> Argument {
    let digits = board.candidates(chain[0]);
    let proof = refute(victims, |_| chain.iter().map(|&it| single(Constraint::Cell(it))).collect());
    let mut argument = Argument::new(json!({ "digits": digits, "cells": chain }), proof);
    for (&cell, tone) in chain.iter().zip([Tone::Cause, Tone::Partner].into_iter().cycle()) {
        argument = argument.outline(tone, [cell]).colour(tone, open(board, cell, digits));
    }
    for (two, digit) in chain.windows(2).zip(digits.iter().cycle()) {
        argument = argument.path(false, &[two[0], two[1]].map(|cell| Candidate::new(cell, digit)));
    }
    argument
}
