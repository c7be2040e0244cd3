//! Runs an algorithm on a puzzle, from the `start` event to the `end`.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::logic::Method;
use super::order::{Order, Orderings};
use super::recorder::{Recorder, Stop};
use super::twin::Twin;
use super::variant::Variant;
use super::{Algorithm, CellOrder, DigitOrder, Ladder, Path, Solutions, solutions};
use crate::grid::{Board, Breach, Grid, Puzzle};
use crate::trace::{self, Event, FORMAT, FORMAT_WITH_JUMPS, Fold, Outcome, Sink, Source, Start};

/// A puzzle and a way to solve it. Every run gives the same events.
#[derive(Debug, Clone)]
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    algorithm: Algorithm,
    ladder: Option<Ladder>,
    path: Path,
    orderings: Orderings,
    max_guesses: Option<u64>,
    /// What one play measured, for the next. Any change to the search forgets it.
    twin: Twin,
}

impl<'a> Solver<'a> {
    /// Solves `puzzle` from the player's position, with the default algorithm.
    ///
    /// # Errors
    /// If its digits already break a rule, which no search could mend.
    pub fn new(puzzle: &'a Puzzle) -> Result<Self, Breach> {
        if let Some(breach) = puzzle.position().find_breach() {
            return Err(breach);
        }
        let (algorithm, path, orderings, twin) = Default::default();
        Ok(Self { puzzle, algorithm, ladder: None, path, orderings, max_guesses: None, twin })
    }

    /// Chooses the algorithm.
    #[must_use]
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, twin: Twin::default(), ..self }
    }

    /// Chooses the techniques that [`Algorithm::Logic`] may use.
    #[must_use]
    pub fn techniques(self, ladder: Ladder) -> Self {
        Self { ladder: Some(ladder), ..self }
    }

    /// Chooses how [`Algorithm::Logic`] picks among the steps that are open.
    #[must_use]
    pub(crate) fn path(self, path: Path) -> Self {
        Self { path, ..self }
    }

    /// Tries the options of each guess in a random order, drawn from `seed`.
    #[must_use]
    pub fn shuffle(self, seed: u64) -> Self {
        let orderings = Orderings { shuffle: Some(seed), ..self.orderings };
        Self { orderings, twin: Twin::default(), ..self }
    }

    /// Replaces the algorithm's own order of cells, or of digits.
    #[must_use]
    pub(crate) fn orderings(self, cells: Option<CellOrder>, digits: Option<DigitOrder>) -> Self {
        let orderings = Orderings { cells, digits, ..self.orderings };
        Self { orderings, twin: Twin::default(), ..self }
    }

    /// Ends as undecided rather than make more guesses than this. `u64::MAX` means no limit.
    #[must_use]
    pub fn max_guesses(self, most: u64) -> Self {
        Self { max_guesses: Some(most), twin: Twin::default(), ..self }
    }

    pub(crate) fn variant(&self) -> Variant {
        let Orderings { cells, digits, .. } = self.orderings;
        Variant { algorithm: self.algorithm, cells, digits }
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.orderings.shuffle
    }

    /// Solves, and tells `sink` everything. There is no outcome if the sink stops the search.
    pub fn run<S: Sink + ?Sized>(&self, sink: &mut S) -> Option<Outcome> {
        self.run_to_end(&mut Borrowed(sink), &mut Twin::default()).continue_value()
    }

    fn run_to_end(&self, sink: &mut dyn Sink, twin: &mut Twin) -> ControlFlow<(), Outcome> {
        let max_guesses = self.max_guesses.unwrap_or(self.algorithm.default_max_guesses());
        let (traits, ladder) = (self.algorithm.traits(), self.ladder.clone().unwrap_or_default());
        let start = Start::new(self.puzzle, self.algorithm.name());
        let needed = if traits.keeps_conflict_sets { FORMAT_WITH_JUMPS } else { FORMAT };
        sink.record(&Event::Start(Box::new(Start {
            format: start.format.max(needed),
            shuffle: self.orderings.shuffle,
            cells: self.orderings.cells.map(|order| order.to_string()),
            digits: self.orderings.digits.map(|order| order.to_string()),
            techniques: traits.uses_techniques.then(|| ladder.text_under(self.puzzle.rules())),
            path: (self.path != Path::Easiest).then(|| self.path.to_string()),
            max_guesses: (max_guesses != u64::MAX).then_some(max_guesses),
            ..start
        })))?;

        let order = Order::new(self.puzzle, self.orderings);
        let mut log = Recorder::new(sink, twin, order, max_guesses);
        let search =
            self.algorithm.solve(self.puzzle, &Method { ladder, path: self.path }, &mut log);
        let outcome = match search {
            Break(Stop::Solved) => Outcome::Solved,
            Break(Stop::OutOfGuesses) => Outcome::Undecided,
            Break(Stop::SinkIsDone) => return Break(()),
            Continue(_) => Outcome::Unsolvable,
        };

        let mut end = log.into_end(outcome);
        // Without a guess every digit was forced, so there can be no other solution.
        if let Some(solution) = end.solution.as_ref().filter(|_| end.totals.guesses > 0) {
            end.another_solution = another_solution(&self.puzzle.board(), solution);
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
        let mut twin = std::mem::take(&mut self.twin);
        let _ = self.run_to_end(&mut Borrowed(sink), &mut twin);
        self.twin = twin;
        Ok(())
    }
}

/// Lets a sink of any size be passed as a `dyn Sink`, so that no algorithm has to be generic.
struct Borrowed<'a, S: ?Sized>(&'a mut S);

impl<S: Sink + ?Sized> Sink for Borrowed<'_, S> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.0.record(event)
    }

    fn record_shared(&mut self, event: &Arc<Event>) -> ControlFlow<()> {
        self.0.record_shared(event)
    }

    fn wants_proofs(&self) -> bool {
        self.0.wants_proofs()
    }

    fn count_eliminations(&mut self, count: u64) -> bool {
        self.0.count_eliminations(count)
    }

    fn takes_folds(&self) -> bool {
        self.0.takes_folds()
    }

    fn wants_inside(&self, fold: &Fold) -> bool {
        self.0.wants_inside(fold)
    }
}
