//! How deeply assumptions must be nested before singles can refute them.
//!
//! To refute a candidate at depth 1 is to suppose it, fill in singles and meet a contradiction. At
//! depth 2, candidates may be refuted at depth 1 along the way.

use crate::grid::{Board, Candidate, Grid, Puzzle};
use crate::solve::{Solutions, solutions};

/// How many assumptions may be tried: ten times what the hardest known 9×9 puzzles take.
const MOST_TRIALS: u32 = 2_000_000;

/// How deeply assumptions must be nested for singles to solve the puzzle's givens: 0 if singles
/// need no help, then 1, 2, or 3 for anything deeper. No known 9×9 puzzle needs more than 3.
///
/// There is no answer unless the givens have exactly one solution, nor where a large grid would
/// take too much work.
pub(crate) fn nesting_depth(puzzle: &Puzzle) -> Option<u8> {
    let mut board = Board::new(puzzle.givens());
    let Solutions::One(solution) = solutions(&board) else { return None };
    let mut trials = Trials { left: MOST_TRIALS };
    for depth in 0..3 {
        trials.narrow(&mut board, depth, Some(&solution))?;
        if board.is_full() {
            return Some(depth);
        }
    }
    Some(3)
}

struct Trials {
    left: u32,
}

impl Trials {
    /// Rules out all that can be refuted at `depth`, and tells whether the board survives.
    /// The digits of a `solution` cannot be refuted, so they are not tried.
    fn narrow(&mut self, board: &mut Board, depth: u8, solution: Option<&Grid>) -> Option<bool> {
        let Some(inner) = depth.checked_sub(1) else { return Some(board.fill_singles()) };
        let mut survives = self.narrow(board, inner, solution)?;
        let mut untried = untried(board, solution);
        let mut has_changed = false;
        while survives && let Some(candidate) = untried.pop() {
            if board.is_open(candidate) {
                self.left = self.left.checked_sub(1)?;
                let mut trial = board.clone();
                trial.place(candidate);
                if self.narrow(&mut trial, inner, None)? {
                    // Whatever a harmless assumption forces is harmless too.
                    untried.retain(|&other| !trial.grid().holds(other));
                } else {
                    board.eliminate(candidate);
                    survives = self.narrow(board, inner, solution)?;
                    has_changed = true;
                }
            }
            if untried.is_empty() && std::mem::take(&mut has_changed) {
                untried = self::untried(board, solution);
            }
        }
        Some(survives)
    }
}

/// The open candidates outside `solution`, with those of the tightest cells last.
pub(crate) fn untried(board: &Board, solution: Option<&Grid>) -> Vec<Candidate> {
    let of_cell =
        |cell| board.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
    let mut open: Vec<_> = board.empty_cells().iter().flat_map(of_cell).collect();
    open.retain(|&candidate| !solution.is_some_and(|solution| solution.holds(candidate)));
    open.sort_by_key(|candidate| std::cmp::Reverse(board.candidates(candidate.cell).len()));
    open
}

#[cfg(test)]
mod tests {
    #[test]
    fn depth_grows_from_singles_to_nets_to_inkalas_puzzle() {
        let depths = [
            "1...............",
            "4......3..3.32..",
            "...29...8.7..86...9..3..6.2..6..3....3.8..2....4952......7..5...5...8..376......4",
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        ]
        .map(|text| super::nesting_depth(&crate::input::parse(text).unwrap()));
        assert_eq!(depths, [None, Some(0), Some(1), Some(2)]);
    }
}
