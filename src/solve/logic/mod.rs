//! Solving as a person does: take the easiest technique that makes progress, and guess only when
//! none does.

mod lookahead;

use std::ops::ControlFlow::Continue;

use super::recorder::{Flow, Recorder, Search};
use super::techniques::Position;
use super::{Ladder, Solutions, solutions};
use crate::grid::{Board, CellSet, Literal, Puzzle};
use crate::trace::{Deduction, EliminationCause, Event, Failure, Label, PlacementCause, Sink};

pub(super) const DEFAULT_MAX_GUESSES: u64 = 2_000;

const DEDUCE: Label = Label::new("deduce");
const TAKE_BACK: Label = Label::new("take-back");

/// What stays the same throughout a search.
struct Knowledge<'a> {
    ladder: &'a Ladder,
    givens: CellSet,
    is_unique: bool,
}

pub(super) fn solve<S: Sink + ?Sized>(
    puzzle: &Puzzle,
    ladder: &Ladder,
    log: &mut Recorder<'_, S>,
) -> Search {
    let is_unique = matches!(solutions(&Board::new(puzzle.givens())), Solutions::One(_));
    search(puzzle.board(), &Knowledge { ladder, givens: puzzle.givens().filled(), is_unique }, log)
}

fn search<S: Sink + ?Sized>(
    mut board: Board,
    known: &Knowledge<'_>,
    log: &mut Recorder<'_, S>,
) -> Search {
    loop {
        if let Some(broken) = board.find_broken() {
            return log.dead_end(broken);
        }
        if let Some((deduction, conclusions)) = easiest_step(&board, known, log.wants_proofs()) {
            deduce(&mut board, deduction, &conclusions, log)?;
            continue;
        }
        let Some(among) = lookahead::best_split(&board) else {
            return log.solved(board.grid());
        };
        let mut options: Vec<_> = board.options(among).collect();
        log.shuffle(&mut options);
        let guess = options[0];
        let mut next = board.clone();
        log.guess(guess, among)?;
        log.write_in(&mut next, guess)?;
        let failure = search(next, known, log)?;
        log.backtrack(guess, failure)?;
        // A failed guess is knowledge too, and may be all that the ladder was missing.
        log.eliminate(guess, EliminationCause::Refuted, TAKE_BACK)?;
        board.eliminate(guess);
        if board.is_broken(among) {
            return Continue(Failure::Exhausted(among));
        }
    }
}

fn easiest_step(
    board: &Board,
    known: &Knowledge<'_>,
    wants_proof: bool,
) -> Option<(Deduction, Vec<Literal>)> {
    let Knowledge { ladder, givens, is_unique } = *known;
    ladder.easiest(
        &Position { board, givens, is_unique, wants_all: false },
        |technique, finding| {
            let argument = if wants_proof { (finding.argue)() } else { Default::default() };
            let serde_json::Value::Object(roles) = argument.roles else {
                return (Deduction::bare(technique.name(), DEDUCE), finding.conclusions.to_vec());
            };
            let (figure, proof) = (argument.figure, argument.proof);
            let deduction =
                Deduction { roles, figure, proof, ..Deduction::bare(technique.name(), DEDUCE) };
            (deduction, finding.conclusions.to_vec())
        },
    )
}

fn deduce<S: Sink + ?Sized>(
    board: &mut Board,
    deduction: Deduction,
    conclusions: &[Literal],
    log: &mut Recorder<'_, S>,
) -> Flow {
    log.emit(&Event::Deduction(Box::new(deduction)))?;
    for &Literal { candidate, holds } in conclusions {
        if !board.is_open(candidate) {
            continue;
        } else if holds {
            log.place(candidate, PlacementCause::Deduction, DEDUCE)?;
            log.write_in(board, candidate)?;
        } else {
            log.eliminate(candidate, EliminationCause::Deduction, DEDUCE)?;
            board.eliminate(candidate);
        }
    }
    Continue(())
}
