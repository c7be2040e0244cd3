//! Aligned exclusion, as Sudoku Explainer defines it: list every way to fill two or three cells,
//! cross out those that would empty a cell that sees them all, and see which candidates are in none
//! of the rest.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, DigitSet, Literal};
use crate::solve::techniques::finder::{Argument, Position, Report, digits_in, eliminate, open};
use crate::solve::techniques::proofs::single;
use crate::trace::{Rule, Tone};

pub(super) fn pair(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    each_pair(board, small_cells(board, 2), |cells, excluders| {
        Alignment { board, cells: &cells, excluders }.report(report)
    })
}

/// The third cell is small itself, and sees one of the other two.
pub(super) fn triple(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, rules) = (position.board, position.board.rules());
    let small = small_cells(board, 3);
    each_pair(board, small, |[first, second], seen| {
        let thirds = (rules.peers(first) | rules.peers(second)) & small;
        for third in thirds - first.into() - second.into() {
            let excluders = seen & rules.peers(third);
            if excluders.len() >= 2 {
                Alignment { board, cells: &[first, second, third], excluders }.report(report)?;
            }
        }
        ControlFlow::Continue(())
    })
}

/// The cells that this many digits could empty.
fn small_cells(board: &Board, most: usize) -> CellSet {
    let is_small = |&cell: &Cell| (2..=most).contains(&board.candidates(cell).len());
    board.empty_cells().iter().filter(is_small).collect()
}

/// Visits each two cells that both see two or more `small` cells, with those cells.
fn each_pair(
    board: &Board,
    small: CellSet,
    mut visit: impl FnMut([Cell; 2], CellSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut rest = small_cells(board, board.size().side());
    for first in rest {
        rest.remove(first);
        let seen = small & board.rules().peers(first);
        for second in rest {
            let seen = seen & board.rules().peers(second);
            if !seen.is_empty() && seen.only().is_none() {
                visit([first, second], seen)?;
            }
        }
    }
    ControlFlow::Continue(())
}

struct Alignment<'a> {
    board: &'a Board,
    cells: &'a [Cell],
    excluders: CellSet,
}

/// Why some cells cannot take some digits together.
#[derive(Clone, Copy)]
enum Fault {
    /// Two of them are peers and would hold the same digit.
    Clash,
    /// This cell would have no candidate left.
    Empties(Cell),
}

impl Alignment<'_> {
    fn report(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let all = digits_in(self.board, self.cells.iter().copied().collect());
        let can_empty = |&cell: &Cell| (self.board.candidates(cell) - all).is_empty();
        let live = Self { excluders: self.excluders.iter().filter(can_empty).collect(), ..*self };
        if live.excluders.is_empty() {
            return ControlFlow::Continue(());
        }
        let candidates = self.cells.iter().flat_map(|&cell| open(self.board, cell, all));
        let victims = candidates.filter(|&it| !live.can_complete([it; 3], 1));
        eliminate(report, victims, |victims| live.argue(victims))
    }

    /// Whether the first `count` of `chosen` can be extended to all the cells with no fault.
    fn can_complete(&self, mut chosen: [Candidate; 3], count: usize) -> bool {
        if self.fault(&chosen[..count]).is_some() {
            return false;
        }
        let Some(cell) = self.next_cell(&chosen[..count]) else { return true };
        self.board.candidates(cell).iter().any(|digit| {
            chosen[count] = Candidate::new(cell, digit);
            self.can_complete(chosen, count + 1)
        })
    }

    fn next_cell(&self, chosen: &[Candidate]) -> Option<Cell> {
        self.cells.iter().copied().find(|&cell| chosen.iter().all(|it| it.cell != cell))
    }

    /// What the last of `chosen` breaks.
    fn fault(&self, chosen: &[Candidate]) -> Option<Fault> {
        let (last, earlier) = chosen.split_last().filter(|(_, earlier)| !earlier.is_empty())?;
        let peers = self.board.rules().peers(last.cell);
        if earlier.iter().any(|it| it.digit == last.digit && peers.contains(it.cell)) {
            return Some(Fault::Clash);
        }
        let digits: DigitSet = chosen.iter().map(|it| it.digit).collect();
        let is_emptied = |&cell: &Cell| (self.board.candidates(cell) - digits).is_empty();
        self.excluders.iter().find(is_emptied).map(Fault::Empties)
    }

    /// Proves the last of `chosen` false, given the others, and lists the faults on the way.
    fn refute(&self, chosen: &[Candidate], faults: &mut Vec<(Vec<Candidate>, Fault)>) -> Rule {
        let mut then = Vec::new();
        if let Some(fault) = self.fault(chosen) {
            faults.push((chosen.to_vec(), fault));
            if let Fault::Empties(cell) = fault {
                then.push(single(Constraint::Cell(cell)));
            }
        } else if let Some(cell) = self.next_cell(chosen) {
            for next in self.board.options(Constraint::Cell(cell)) {
                then.push(self.refute(&[chosen, &[next]].concat(), faults));
            }
            then.push(single(Constraint::Cell(cell)));
        }
        Rule::Suppose { that: Literal::on(chosen[chosen.len() - 1]), then }
    }

    fn argue(&self, victims: &[Candidate]) -> Argument {
        let (mut proof, mut cases, mut used) = (Vec::new(), Vec::new(), CellSet::EMPTY);
        for &victim in victims {
            let mut faults = Vec::new();
            proof.push(self.refute(&[victim], &mut faults));
            let ways = faults.iter().map(|(chosen, fault)| {
                let empties = if let Fault::Empties(cell) = *fault { Some(cell) } else { None };
                used |= empties.into_iter().collect();
                let with =
                    chosen[1..].iter().map(|it| json!({ "cell": it.cell, "digit": it.digit }));
                json!({ "with": with.collect::<Vec<_>>(), "empties": empties })
            });
            let ways: Vec<_> = ways.collect();
            cases.push(json!({ "cell": victim.cell, "digit": victim.digit, "ways": ways }));
        }
        let describe = |cell| json!({ "cell": cell, "digits": self.board.candidates(cell) });
        let excluders: Vec<_> = used.iter().map(describe).collect();
        Argument::new(json!({ "cells": self.cells, "excluders": excluders, "cases": cases }), proof)
            .outline(Tone::Cause, self.cells.iter().copied())
            .outline(Tone::Partner, used)
            .colour(Tone::Partner, open(self.board, used, self.board.size().digits()))
    }
}
