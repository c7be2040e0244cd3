//! Constraint propagation: place every single, and guess only when there is none.
//!
//! A *naked single* is a cell with one candidate. A *hidden single* is a digit with one place in
//! a house. Placing either takes candidates from its peers, which makes more singles.

use super::mrv::cell_with_fewest_candidates;
use super::recorder::{Recorder, Search};
use crate::grid::{Board, Candidate, Constraint};
use crate::trace::Label;

const NAKED_SINGLE: Label = Label::new("naked-single");
const HIDDEN_SINGLE: Label = Label::new("hidden-single");

pub(super) fn search(mut board: Board, log: &mut Recorder<'_>) -> Search {
    loop {
        let empty_before = board.empty_cells();
        for cell in empty_before {
            let (here, candidates) = (Constraint::Cell(cell), board.candidates(cell));
            if candidates.is_empty() {
                return log.dead_end(here);
            } else if let Some(digit) = candidates.only() {
                log.place_single(&mut board, Candidate::new(cell, digit), here, NAKED_SINGLE)?;
            }
        }
        for house in board.rules().houses() {
            for digit in board.missing(house) {
                let (here, spots) = (Constraint::House(house, digit), board.spots_in(house, digit));
                if spots.is_empty() {
                    return log.dead_end(here);
                } else if let Some(cell) = spots.only() {
                    log.place_single(&mut board, Candidate::new(cell, digit), here, HIDDEN_SINGLE)?;
                }
            }
        }
        if board.empty_cells() == empty_before {
            break;
        }
    }
    match cell_with_fewest_candidates(&board) {
        None => log.solved(board.grid()),
        Some(cell) => log.try_each_digit(&board, cell, search),
    }
}
