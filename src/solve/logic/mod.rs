//! Solving as a person does: take the easiest technique that makes progress, and guess only when
//! none does.

mod lookahead;
mod method;
mod payoff;
mod reasoner;
mod shortest;

use std::ops::ControlFlow::Continue;

pub(super) use self::method::Method;
pub(crate) use self::method::Path;
pub(crate) use self::payoff::{Basics, Payoff};
use self::reasoner::Reasoner;
use super::recorder::{Flow, Recorder, Search};
use crate::grid::{Board, Literal, Puzzle};
use crate::trace::{Deduction, EliminationCause, Failure, Label, PlacementCause};

pub(super) const DEFAULT_MAX_GUESSES: u64 = 2_000;

const TAKE_BACK: Label = Label::new("take-back");

pub(super) fn solve(puzzle: &Puzzle, method: &Method, log: &mut Recorder<'_>) -> Search {
    search(puzzle.board(), &mut Reasoner::new(puzzle, method, log.wants_proofs()), log)
}

fn search(mut board: Board, reasoner: &mut Reasoner, log: &mut Recorder<'_>) -> Search {
    loop {
        if let Some(broken) = board.find_broken() {
            return log.dead_end(broken);
        }
        if let Some((deduction, conclusions)) = reasoner.next_step(&board) {
            deduce(&mut board, deduction, &conclusions, log)?;
            continue;
        }
        let Some(among) = lookahead::best_split(&board) else {
            return log.solved(board.grid());
        };
        let mut options: Vec<_> = board.options(among).collect();
        log.order.shuffle(&mut options);
        let guess = options[0];
        let mut next = board.clone();
        log.guess(guess, among)?;
        log.write_only(&mut next, guess)?;
        let failure = search(next, reasoner, log)?;
        log.backtrack(guess, failure)?;
        // A failed guess is knowledge too, and may be all that the ladder was missing.
        log.eliminate(guess, EliminationCause::Refuted, TAKE_BACK)?;
        board.eliminate(guess);
        if board.is_broken(among) {
            return Continue(Failure::Exhausted(among));
        }
    }
}

fn deduce(
    board: &mut Board,
    deduction: Deduction,
    conclusions: &[Literal],
    log: &mut Recorder<'_>,
) -> Flow {
    log.deduce(deduction)?;
    for &Literal { candidate, holds } in conclusions {
        if !board.is_open(candidate) {
            continue;
        } else if holds {
            log.place(candidate, PlacementCause::Deduction, Label::DEDUCE)?;
            log.write_only(board, candidate)?;
        } else {
            log.eliminate(candidate, EliminationCause::Deduction, Label::DEDUCE)?;
            board.eliminate(candidate);
        }
    }
    Continue(())
}
