//! Holds a run against one of our algorithms, guess by guess.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::ControlFlow;

use serde::Serialize;

use super::follower::Follower;
use super::output::Error;
use crate::grid::Candidate;
use crate::solve::{Algorithm, Solver};
use crate::trace::{Event, Outcome, Sink, Tally};

/// How an algorithm does on the run's puzzle.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Reference {
    pub algorithm: Algorithm,
    pub outcome: Outcome,
    pub guesses: u64,
    pub backtracks: u64,
    /// None if every guess of the run, up to its first solution, is the algorithm's too.
    pub parting: Option<Parting>,
}

/// The first guess in which the two differ.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Parting {
    pub board: u64,
    /// How many guesses they share before it.
    pub shared: u64,
    pub yours: Candidate,
    /// None if the algorithm has finished by then.
    pub ours: Option<Candidate>,
}

/// Runs `algorithm`, and follows the run only as far as the two agree.
pub(super) fn compare<R: Read>(
    follower: &mut Follower<R>,
    algorithm: Algorithm,
) -> Result<Reference, Error> {
    let puzzle = follower.puzzle.clone();
    let solver = Solver::new(&puzzle).map_err(Error::BrokenPuzzle)?.algorithm(algorithm);
    let (theirs, tally) = Default::default();
    let mut both = InStep { follower, theirs, tally, parting: None, is_over: false, error: None };
    let outcome = solver.run(&mut both).unwrap_or(Outcome::Undecided);
    if outcome != Outcome::Undecided {
        both.compare(None);
    }
    let (totals, parting) = (both.tally.totals(), both.parting);
    let (guesses, backtracks) = (totals.guesses, totals.backtracks);
    both.error.map_or(Ok(Reference { algorithm, outcome, guesses, backtracks, parting }), Err)
}

/// Hears the algorithm, and reads on in the run for each of its guesses.
struct InStep<'a, 'b, R> {
    follower: &'a mut Follower<'b, R>,
    theirs: Guesses,
    tally: Tally,
    parting: Option<Parting>,
    is_over: bool,
    error: Option<Error>,
}

impl<R: Read> InStep<'_, '_, R> {
    #[cold]
    fn compare(&mut self, ours: Option<Candidate>) {
        while self.theirs.0.is_empty() && !self.is_over {
            let advanced = self.follower.advance(&mut self.theirs);
            self.is_over = !advanced.map_err(|error| self.error = Some(error)).unwrap_or(false);
            self.is_over |= self.follower.watcher.has_left_log;
        }
        if let Some(yours) = self.theirs.0.pop_front().filter(|&yours| Some(yours) != ours) {
            let (board, shared) = (self.follower.output.boards, self.tally.totals().guesses);
            (self.parting, self.is_over) = (Some(Parting { board, shared, yours, ours }), true);
            self.theirs.0.clear();
        }
    }
}

impl<R: Read> Sink for InStep<'_, '_, R> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        if matches!(event, Event::Guess(_)) && !(self.is_over && self.theirs.0.is_empty()) {
            self.compare(event.candidate());
        }
        self.tally.record(event)
    }

    fn wants_proofs(&self) -> bool {
        false
    }

    fn count_eliminations(&mut self, count: u64) -> bool {
        self.tally.count_eliminations(count)
    }
}

#[derive(Default)]
struct Guesses(VecDeque<Candidate>);

impl Sink for Guesses {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.0.extend(event.candidate().filter(|_| matches!(event, Event::Guess(_))));
        ControlFlow::Continue(())
    }

    fn wants_proofs(&self) -> bool {
        false
    }
}
