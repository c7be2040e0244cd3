//! Runs an algorithm on a puzzle, from the `start` event to the `end`.

use std::ops::ControlFlow::{self, Break, Continue};

use super::recorder::{Recorder, Stop};
use super::{Algorithm, Ladder, Solutions, solutions};
use super::{backtrack, blocks, dlx, forward, logic, mrv, propagate};
use crate::grid::{Board, Grid, Puzzle, Repeat};
use crate::trace::{self, Event, Outcome, Sink, Source, Start};

/// A puzzle and a way to solve it. Every run gives the same events.
#[derive(Debug, Clone)]
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    algorithm: Algorithm,
    ladder: Option<Ladder>,
    shuffle: Option<u64>,
    max_guesses: Option<u64>,
}

impl<'a> Solver<'a> {
    /// Solves `puzzle` from the player's position, with the default algorithm.
    ///
    /// # Errors
    /// If a digit already stands twice in a house, which no search could mend.
    pub fn new(puzzle: &'a Puzzle) -> Result<Self, Repeat> {
        if let Some(repeat) = puzzle.position().find_repeat() {
            return Err(repeat);
        }
        let algorithm = Algorithm::default();
        Ok(Self { puzzle, algorithm, ladder: None, shuffle: None, max_guesses: None })
    }

    /// Chooses the algorithm.
    #[must_use]
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Chooses the techniques that [`Algorithm::Logic`] may use.
    #[must_use]
    pub fn techniques(self, ladder: Ladder) -> Self {
        Self { ladder: Some(ladder), ..self }
    }

    /// Tries the options of each guess in a random order, drawn from `seed`.
    #[must_use]
    pub fn shuffle(self, seed: u64) -> Self {
        Self { shuffle: Some(seed), ..self }
    }

    /// Ends as undecided rather than make more guesses than this. `u64::MAX` means no limit.
    #[must_use]
    pub fn max_guesses(self, most: u64) -> Self {
        Self { max_guesses: Some(most), ..self }
    }

    /// Solves, and tells `sink` everything. There is no outcome if the sink stops the search.
    pub fn run<S: Sink + ?Sized>(&self, sink: &mut S) -> Option<Outcome> {
        self.run_to_end(sink).continue_value()
    }

    fn run_to_end<S: Sink + ?Sized>(&self, sink: &mut S) -> ControlFlow<(), Outcome> {
        let max_guesses = self.max_guesses.unwrap_or(self.algorithm.default_max_guesses());
        let ladder = || self.ladder.clone().unwrap_or_default();
        sink.record(&Event::Start(Box::new(Start {
            shuffle: self.shuffle,
            techniques: (self.algorithm == Algorithm::Logic).then(|| ladder().to_string()),
            max_guesses: (max_guesses != u64::MAX).then_some(max_guesses),
            ..Start::new(self.puzzle, self.algorithm.name())
        })))?;

        let board = self.puzzle.board();
        let mut log = Recorder::new(sink, max_guesses, self.shuffle);
        let search = match self.algorithm {
            Algorithm::Backtrack => backtrack::solve(self.puzzle, &mut log),
            Algorithm::Blocks => blocks::search(board.clone(), &mut log),
            Algorithm::Forward => forward::search(board.clone(), &mut log),
            Algorithm::Mrv => mrv::search(board.clone(), &mut log),
            Algorithm::Propagate => propagate::search(board.clone(), &mut log),
            Algorithm::Dlx => dlx::solve(&board, &mut log),
            Algorithm::Logic => logic::solve(self.puzzle, &ladder(), &mut log),
        };
        let outcome = match search {
            Break(Stop::Solved) => Outcome::Solved,
            Break(Stop::OutOfGuesses) => Outcome::Undecided,
            Break(Stop::SinkIsDone) => return Break(()),
            Continue(_) => Outcome::Unsolvable,
        };

        let mut end = log.into_end(outcome);
        // Without a guess every digit was forced, so there can be no other solution.
        if let Some(solution) = end.solution.as_ref().filter(|_| end.totals.guesses > 0) {
            end.another_solution = another_solution(&board, solution);
        }
        let _ = sink.record(&Event::End(Box::new(end)));
        Continue(outcome)
    }
}

fn another_solution(board: &Board, known: &Grid) -> Option<Grid> {
    let Solutions::Many(pair) = solutions(board) else { return None };
    (*pair).into_iter().find(|solution| solution != known)
}

impl Source for Solver<'_> {
    fn play<S: Sink + ?Sized>(&mut self, sink: &mut S) -> Result<(), trace::Error> {
        self.run(sink);
        Ok(())
    }
}
