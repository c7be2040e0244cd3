//! The moves that every algorithm makes, each of which tells the sink about itself.
//!
//! Each move returns a `ControlFlow`, so a `?` after it unwinds the whole search when the puzzle
//! is solved, the guesses run out, or the sink has had enough.

use std::mem::ManuallyDrop;
use std::ops::ControlFlow::{self, Break, Continue};

use super::random::Random;
use crate::grid::{Board, Candidate, Cell, Constraint, Digit, Grid, House};
use crate::trace::{
    Backtrack, Contradiction, Elimination, EliminationCause, End, Event, Failure, Guess, Label,
    Outcome, Placement, PlacementCause, Sink, Tally, Visit,
};

/// Why a whole search stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Solved,
    OutOfGuesses,
    SinkIsDone,
}

/// The result of a move.
pub(super) type Flow<T = ()> = ControlFlow<Stop, T>;

/// The result of a search. It returns to its caller only to say how it failed.
pub(super) type Search = Flow<Failure>;

// The lines of pseudocode that all algorithms share.
const GUESS: Label = Label::new("guess");
const PRUNE: Label = Label::new("prune");
const DEAD_END: Label = Label::new("dead-end");
const TAKE_BACK: Label = Label::new("take-back");

pub(super) struct Recorder<'a, S: ?Sized> {
    sink: &'a mut S,
    tally: Tally,
    guesses_by_cell: [u64; 256],
    max_guesses: u64,
    random: Option<Random>,
    solution: Option<Grid>,
}

impl<'a, S: Sink + ?Sized> Recorder<'a, S> {
    pub fn new(sink: &'a mut S, max_guesses: u64, shuffle: Option<u64>) -> Self {
        let (tally, random) = (Tally::default(), shuffle.map(Random::new));
        Self { sink, tally, guesses_by_cell: [0; 256], max_guesses, random, solution: None }
    }

    /// Guesses each candidate of `cell` in turn, and searches on from there.
    pub fn try_each_digit(
        &mut self,
        board: &Board,
        cell: Cell,
        search: impl Fn(Board, &mut Self) -> Search,
    ) -> Search {
        let mut digits: Vec<_> = board.candidates(cell).iter().collect();
        self.shuffle(&mut digits);
        for digit in digits {
            let candidate = Candidate::new(cell, digit);
            let mut next = board.clone();
            self.guess(candidate, Constraint::Cell(cell))?;
            self.write_in(&mut next, candidate)?;
            let failure = search(next, self)?;
            self.backtrack(candidate, failure)?;
        }
        Continue(Failure::Exhausted(Constraint::Cell(cell)))
    }

    /// Places `candidate`, the only way left to meet `constraint`.
    pub fn place_single(
        &mut self,
        board: &mut Board,
        candidate: Candidate,
        constraint: Constraint,
        line: Label,
    ) -> Flow {
        self.place(candidate, PlacementCause::Single(constraint), line)?;
        self.write_in(board, candidate)
    }

    /// Writes `candidate` on the board, and logs what that takes from its peers.
    pub fn write_in(&mut self, board: &mut Board, candidate: Candidate) -> Flow {
        for peer in board.place(candidate) {
            self.prune(Candidate::new(peer, candidate.digit), candidate.cell)?;
        }
        Continue(())
    }

    /// Logs that `candidate` is gone, because `peer` has just been given its digit.
    #[inline(always)]
    pub fn prune(&mut self, candidate: Candidate, peer: Cell) -> Flow {
        self.eliminate(candidate, EliminationCause::Peer(peer), PRUNE)
    }

    #[inline(always)]
    pub fn eliminate(
        &mut self,
        candidate: Candidate,
        cause: EliminationCause,
        line: Label,
    ) -> Flow {
        let Candidate { cell, digit } = candidate;
        self.emit_plain(Event::Eliminate(Elimination { cell, digit, cause, line }))
    }

    /// Logs that none of `digits` can go in `cell`. `cause` is asked only if the sink cares why.
    #[inline(always)]
    pub fn eliminate_all(
        &mut self,
        cell: Cell,
        digits: &[Digit],
        cause: impl Fn(Digit) -> EliminationCause,
        line: Label,
    ) -> Flow {
        let count = digits.len() as u64;
        if self.sink.count_eliminations(count) {
            self.tally.count_eliminations(count);
            return Continue(());
        }
        digits
            .iter()
            .try_for_each(|&digit| self.eliminate(Candidate::new(cell, digit), cause(digit), line))
    }

    #[inline(always)]
    pub fn place(&mut self, candidate: Candidate, cause: PlacementCause, line: Label) -> Flow {
        let Candidate { cell, digit } = candidate;
        self.emit_plain(Event::Place(Placement { cell, digit, cause, line }))
    }

    #[inline(always)]
    pub fn guess(&mut self, Candidate { cell, digit }: Candidate, among: Constraint) -> Flow {
        if self.tally.totals().guesses >= self.max_guesses {
            return Break(Stop::OutOfGuesses);
        }
        self.guesses_by_cell[cell.index()] += 1;
        self.emit_plain(Event::Guess(Guess { cell, digit, among, line: GUESS }))
    }

    #[inline(always)]
    pub fn backtrack(&mut self, Candidate { cell, digit }: Candidate, cause: Failure) -> Flow {
        self.emit_plain(Event::Backtrack(Backtrack { cell, digit, cause, line: TAKE_BACK }))
    }

    #[inline(always)]
    pub fn dead_end(&mut self, broken: Constraint) -> Search {
        self.emit_plain(Event::Contradiction(Contradiction { broken, line: DEAD_END }))?;
        Continue(Failure::Contradiction)
    }

    pub fn visit(&mut self, house: House, line: Label) -> Flow {
        self.emit_plain(Event::Visit(Visit { house, line }))
    }

    pub fn solved(&mut self, solution: &Grid) -> Search {
        self.solution = Some(solution.clone());
        Break(Stop::Solved)
    }

    /// Puts options in the order in which to try them: as they are, unless there is a seed.
    pub fn shuffle<T>(&mut self, options: &mut [T]) {
        if let Some(random) = &mut self.random {
            random.shuffle(options);
        }
    }

    #[inline(always)]
    pub fn is_shuffling(&self) -> bool {
        self.random.is_some()
    }

    pub fn wants_proofs(&self) -> bool {
        self.sink.wants_proofs()
    }

    #[inline(always)]
    pub fn emit(&mut self, event: &Event) -> Flow {
        self.tally.count(event);
        self.sink.record(event).map_break(|()| Stop::SinkIsDone)
    }

    /// For an event that owns no memory: with nothing to drop, it can live in registers.
    #[inline(always)]
    fn emit_plain(&mut self, event: Event) -> Flow {
        self.emit(&ManuallyDrop::new(event))
    }

    pub fn into_end(self, outcome: Outcome) -> End {
        let counts = self.guesses_by_cell.into_iter().enumerate().filter(|&(_, count)| count > 0);
        End {
            outcome,
            solution: self.solution,
            another_solution: None,
            totals: self.tally.totals(),
            guesses_by_cell: counts
                .map(|(index, count)| (Cell::from_index(index), count))
                .collect(),
        }
    }
}
