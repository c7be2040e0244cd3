//! Checks that a failure is due to just the guesses that it blames, so that the others may be
//! jumped over.

use super::require::{Check, require};
use crate::grid::{Board, Candidate, CellSet, Constraint};

/// The failed guesses that still stand ruled out, and the guessed cells that each is put down to.
#[derive(Default)]
pub(super) struct Blames {
    refuted: Vec<Refuted>,
    /// If the latest step took back a guess that was not to blame: the cells that are. No solution
    /// has all their guesses, so the board is as hopeless as it was.
    pub standing: Option<CellSet>,
}

struct Refuted {
    guess: Candidate,
    /// How many guesses are open around it.
    depth: usize,
    due_to: CellSet,
}

impl Blames {
    /// Whether the guesses in the `blamed` cells leave `broken` no option without help from the
    /// other `open` guesses, each of which comes with the board from before it.
    pub fn check(&self, blamed: CellSet, broken: Constraint, open: &[(Candidate, Board)]) -> Check {
        let Some((_, before)) = open.iter().find(|(guess, _)| !blamed.contains(guess.cell)) else {
            return Ok(());
        };
        let mut grid = before.grid().clone();
        let guesses = || open.iter().map(|&(guess, _)| guess).filter(|it| blamed.contains(it.cell));
        guesses().for_each(|guess| grid.set(guess.cell, Some(guess.digit)));
        // Whatever was known before the first unblamed guess owes nothing to any of them.
        for option in before.options(broken) {
            let clashes =
                |it: Candidate| it.cell == option.cell || grid.rules().are_rivals(it, option);
            let has_failed = |r: &Refuted| r.guess == option && (r.due_to - blamed).is_empty();
            require!(
                guesses().any(clashes)
                    || !grid.digits_in_reach(option.cell).contains(option.digit)
                    || self.refuted.iter().any(has_failed),
                "the guesses that it blames do not rule out {} in {}",
                option.digit,
                option.cell
            );
        }
        Ok(())
    }

    /// Notes that `guess` has failed inside the `open` guesses, and what that was put down to.
    pub fn note(
        &mut self,
        guess: Candidate,
        blamed: Option<CellSet>,
        open: &[(Candidate, Board)],
    ) -> Check {
        let depth = open.len();
        self.refuted.retain(|refuted| refuted.depth <= depth);
        let Some(blamed) = blamed else { return Ok(()) };
        let due_to = blamed - guess.cell.into();
        let guessed: CellSet = open.iter().map(|(guess, _)| guess.cell).collect();
        if let Some(cell) = (due_to - guessed).first() {
            return Err(format!("it blames {cell}, which holds no guess"));
        }
        self.refuted.push(Refuted { guess, depth, due_to });
        self.standing = (due_to == blamed).then_some(blamed);
        Ok(())
    }
}
