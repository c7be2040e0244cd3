//! Maintaining arc consistency with AC-3, at the start and after every guess.
//!
//! The *arc* from a cell to a peer is consistent if each of the cell's candidates leaves the peer
//! some different digit. *Revising* the arc removes any that does not. A cell that loses a
//! candidate may spoil the arcs that point at it, so those join the queue again.

use std::ops::ControlFlow::Continue;

use super::forward::cell_without_candidates;
use super::recorder::{Flow, Recorder, Search};
use crate::grid::{ArcQueue, Board, Candidate, CellArc, Constraint};
use crate::trace::Label;

const ONLY_CANDIDATE: Label = Label::new("naked-single");

pub(super) fn solve(board: Board, log: &mut Recorder<'_>) -> Search {
    search(ArcQueue::of_every_arc(&board), board, log)
}

fn search(mut queue: ArcQueue, mut board: Board, log: &mut Recorder<'_>) -> Search {
    if let Some(cell) = cell_without_candidates(&board) {
        return log.dead_end(Constraint::Cell(cell));
    }
    while let Some(arc) = queue.pop() {
        if revise(&mut board, arc, log)? {
            if board.candidates(arc.cell).is_empty() {
                return log.dead_end(Constraint::Cell(arc.cell));
            }
            queue.put_back_after(arc, &board);
        }
    }
    // Every arc is consistent, so writing these in takes no digit from a peer.
    for cell in board.empty_cells() {
        if let Some(digit) = board.candidates(cell).only() {
            let (single, here) = (Candidate::new(cell, digit), Constraint::Cell(cell));
            log.place_single(&mut board, single, here, ONLY_CANDIDATE)?;
        }
    }
    // A sum is no arc, so it may still have left a cell with nothing.
    if let Some(cell) = cell_without_candidates(&board) {
        return log.dead_end(Constraint::Cell(cell));
    }
    let Some(cell) = board.empty_cells().first() else { return log.solved(board.grid()) };
    log.try_each_digit(&board, cell, |next, log| {
        search(ArcQueue::after_guess(&board, &next), next, log)
    })
}

/// Says whether the arc's cell lost a candidate. A peer with two candidates has a different digit
/// whatever the cell takes, so only a peer with one can cost the cell anything.
fn revise(board: &mut Board, arc: CellArc, log: &mut Recorder<'_>) -> Flow<bool> {
    match board.candidates(arc.peer).only() {
        Some(digit) if board.candidates(arc.cell).contains(digit) => {
            log.remove_unsupported(board, arc, digit)?;
            Continue(true)
        }
        _ => Continue(false),
    }
}
