//! Knuth's Algorithm X: Sudoku as an exact cover problem.
//!
//! The matrix has a row for each candidate and a column for each constraint, with a 1 where the
//! candidate meets the constraint. A solution is a set of rows with exactly one 1 in every column.
//!
//! A rule that is no "exactly one", such as a knight's move or a sum, has no column. The rows that
//! break it are taken out by hand.

mod links;

use std::ops::ControlFlow::Continue;

use super::recorder::{Recorder, Search};
use crate::grid::{Board, Candidate, Grid};
use crate::trace::{Failure, Label, PlacementCause};
use links::{Id, Matrix};

const ONLY_ROW: Label = Label::new("only-row");

pub(super) fn solve(board: &Board, log: &mut Recorder<'_>) -> Search {
    search(&mut Matrix::new(board), &mut board.grid().clone(), log)
}

fn search(matrix: &mut Matrix, grid: &mut Grid, log: &mut Recorder<'_>) -> Search {
    let Some(column) = matrix.shortest_column() else { return log.solved(grid) };
    let constraint = matrix.constraint(column);
    let mut rows = matrix.rows_in(column);
    if rows.is_empty() {
        return log.dead_end(constraint);
    }
    // A column with one row leaves nothing to guess, and so nothing to take back.
    let is_forced = rows.len() == 1;
    log.order.shuffle(&mut rows);
    for row in rows {
        let candidate = matrix.candidate(row);
        if is_forced {
            log.place(candidate, PlacementCause::Single(constraint), ONLY_ROW)?;
        } else {
            log.guess(candidate, constraint)?;
        }
        grid.set(candidate.cell, Some(candidate.digit));
        for rival in matrix.select(row).iter().filter(|rival| rival.cell != candidate.cell) {
            log.prune(*rival, candidate)?;
        }
        let misfits = misfits(matrix, grid, candidate);
        for &misfit in &misfits {
            matrix.hide(misfit);
            log.prune(matrix.candidate(misfit), candidate)?;
        }
        let failure = search(matrix, grid, log)?;
        misfits.into_iter().rev().for_each(|misfit| matrix.show(misfit));
        matrix.deselect(row);
        grid.set(candidate.cell, None);
        if is_forced {
            return Continue(failure);
        }
        log.backtrack(candidate, failure)?;
    }
    Continue(Failure::Exhausted(constraint))
}

/// The rows that are still in the matrix, though `placed` rules them out.
fn misfits(matrix: &Matrix, grid: &Grid, placed: Candidate) -> Vec<Id> {
    let rules = grid.rules();
    let cells = rules.peers_outside_houses(placed.cell) | rules.cage_mates(placed.cell);
    let empty = cells.iter().filter(|&cell| grid.get(cell).is_none());
    let rows = empty.flat_map(|cell| matrix.rows_of(cell));
    let is_misfit = |Candidate { cell, digit }| {
        digit == placed.digit || !grid.digits_in_reach(cell).contains(digit)
    };
    rows.filter(|&row| is_misfit(matrix.candidate(row))).collect()
}
