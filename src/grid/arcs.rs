//! The arcs of the constraint graph, and a queue of them.

use std::collections::VecDeque;

use serde::Serialize;

use super::{Board, Cell, CellSet};

/// The rule that two peers differ, seen from `cell`: the one whose candidates it puts to the test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct CellArc {
    pub cell: Cell,
    pub peer: Cell,
}

/// Arcs between empty cells, first in, first out, and none of them twice.
#[derive(Debug, Clone)]
pub(crate) struct ArcQueue {
    arcs: VecDeque<CellArc>,
    /// For each peer, the cells whose arc to it is waiting.
    waiting: Vec<CellSet>,
}

impl ArcQueue {
    fn new() -> Self {
        Self { arcs: VecDeque::new(), waiting: vec![CellSet::EMPTY; 256] }
    }

    /// Every arc, in reading order of its cell and then of its peer.
    pub fn of_every_arc(board: &Board) -> Self {
        let mut queue = Self::new();
        for cell in board.empty_cells() {
            board.empty_peers(cell).iter().for_each(|peer| queue.push(CellArc { cell, peer }));
        }
        queue
    }

    /// The arcs that point at a cell from which a guess has taken a candidate.
    pub fn after_guess(before: &Board, after: &Board) -> Self {
        let mut queue = Self::new();
        for peer in after.empty_cells() {
            if after.candidates(peer) != before.candidates(peer) {
                after.empty_peers(peer).iter().for_each(|cell| queue.push(CellArc { cell, peer }));
            }
        }
        queue
    }

    /// Adds the arcs that point at the cell which `revised` took a candidate from, but for the
    /// reverse of `revised`. Returns the cells whose arcs were not already waiting.
    pub fn put_back_after(&mut self, revised: CellArc, board: &Board) -> CellSet {
        let peer = revised.cell;
        let cells = board.empty_peers(peer) - revised.peer.into() - self.waiting[peer.index()];
        cells.iter().for_each(|cell| self.push(CellArc { cell, peer }));
        cells
    }

    pub fn pop(&mut self) -> Option<CellArc> {
        let arc = self.arcs.pop_front()?;
        self.waiting[arc.peer.index()].remove(arc.cell);
        Some(arc)
    }

    /// The waiting arcs, next first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = CellArc> {
        self.arcs.iter().copied()
    }

    fn push(&mut self, arc: CellArc) {
        self.waiting[arc.peer.index()].insert(arc.cell);
        self.arcs.push_back(arc);
    }
}

impl Board {
    /// The peers of `cell` that have no digit yet.
    pub(crate) fn empty_peers(&self, cell: Cell) -> CellSet {
        self.rules().peers(cell) & self.empty_cells()
    }
}
