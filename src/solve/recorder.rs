//! The moves that every algorithm makes, each of which tells the sink about itself.
//!
//! Each move returns a `ControlFlow`, so a `?` after it unwinds the whole search when the puzzle
//! is solved, the guesses run out, or the sink has had enough.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::order::Order;
use super::twin::{Progress, Twin};
use crate::grid::{
    Board, Candidate, Cell, CellArc, CellSet, Constraint, Digit, Grid, House, Puzzle,
};
use crate::trace::{
    Backtrack, Contradiction, Deduction, Elimination, EliminationCause, End, Event, Failure, Fold,
    Guess, Label, Outcome, Placement, PlacementCause, Sink, Tally, Visit,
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
const CLASH: Label = Label::new("clash");
const JUMP: Label = Label::new("jump");

pub(super) struct Recorder<'a> {
    pub order: Order,
    sink: &'a mut dyn Sink,
    twin: &'a mut Twin,
    tally: Tally,
    guesses_by_cell: [u64; 256],
    max_guesses: u64,
    solution: Option<Grid>,
}

impl<'a> Recorder<'a> {
    pub fn new(sink: &'a mut dyn Sink, twin: &'a mut Twin, order: Order, max_guesses: u64) -> Self {
        let (tally, guesses_by_cell) = (Tally::default(), [0; 256]);
        Self { order, sink, twin, tally, guesses_by_cell, max_guesses, solution: None }
    }

    /// Guesses each candidate of `cell` in turn, and searches on from there. An order of cells that
    /// was asked for overrules the algorithm's own choice of `cell`.
    pub fn try_each_digit(
        &mut self,
        board: &Board,
        cell: Cell,
        search: impl Fn(Board, &mut Self) -> Search,
    ) -> Search {
        let cell = self.order.next_cell(board).unwrap_or(cell);
        for digit in self.order.of_candidates(board, cell) {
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

    /// Writes `candidate` on the board, and takes out all that no longer fits.
    pub fn write_in(&mut self, board: &mut Board, candidate: Candidate) -> Flow {
        self.write_only(board, candidate)?;
        for miss in board.out_of_reach(board.rules().cage_mates(candidate.cell)) {
            board.eliminate(miss);
            self.prune(miss, candidate)?;
        }
        Continue(())
    }

    /// Writes `candidate` on the board, and logs only what [`Board::place`] itself takes out. A
    /// person does no more without a step of its own.
    pub fn write_only(&mut self, board: &mut Board, candidate: Candidate) -> Flow {
        let last = (board.rules().cage_mates(candidate.cell) & board.empty_cells()).only();
        let before = last.map(|cell| (cell, board.candidates(cell) - candidate.digit.into()));
        for peer in board.place(candidate) {
            self.prune(Candidate::new(peer, candidate.digit), candidate)?;
        }
        let Some((last, before)) = before else { return Continue(()) };
        let mut lost = (before - board.candidates(last)).iter();
        lost.try_for_each(|digit| self.prune(Candidate::new(last, digit), candidate))
    }

    /// Logs that `lost` is gone because of `placed`: a peer with its digit, or a part of its sum.
    pub fn prune(&mut self, lost: Candidate, placed: Candidate) -> Flow {
        let is_peer = lost.digit == placed.digit;
        let cause =
            if is_peer { EliminationCause::Peer(placed.cell) } else { EliminationCause::Cage };
        self.eliminate(lost, cause, PRUNE)
    }

    pub fn eliminate(
        &mut self,
        candidate: Candidate,
        cause: EliminationCause,
        line: Label,
    ) -> Flow {
        let Candidate { cell, digit } = candidate;
        self.emit(&Event::Eliminate(Elimination { cell, digit, cause, line }))
    }

    /// Logs that `candidate` was tried, and does not fit.
    pub fn clash(&mut self, candidate: Candidate, obstacle: EliminationCause) -> Flow {
        if self.sink.count_eliminations(1) {
            self.tally.count_eliminations(1);
            return Continue(());
        }
        self.eliminate(candidate, obstacle, CLASH)
    }

    /// Takes `digit` from the arc's cell, because the arc's peer has no other.
    pub fn remove_unsupported(&mut self, board: &mut Board, arc: CellArc, digit: Digit) -> Flow {
        let revision = Deduction::revision(board.rules(), arc, digit, self.wants_proofs());
        let (candidate, line) = (Candidate::new(arc.cell, digit), revision.line);
        self.deduce(revision)?;
        board.eliminate(candidate);
        self.eliminate(candidate, EliminationCause::Deduction, line)
    }

    /// Logs an argument. Its conclusions are to follow.
    pub fn deduce(&mut self, deduction: Deduction) -> Flow {
        let event = Arc::new(Event::Deduction(Box::new(deduction)));
        self.tally.count(&event);
        self.sink.record_shared(&event).map_break(|()| Stop::SinkIsDone)
    }

    pub fn place(&mut self, candidate: Candidate, cause: PlacementCause, line: Label) -> Flow {
        let Candidate { cell, digit } = candidate;
        self.emit(&Event::Place(Placement { cell, digit, cause, line }))
    }

    pub fn guess(&mut self, Candidate { cell, digit }: Candidate, among: Constraint) -> Flow {
        if self.tally.totals().guesses >= self.max_guesses {
            return Break(Stop::OutOfGuesses);
        }
        self.guesses_by_cell[cell.index()] += 1;
        self.emit(&Event::Guess(Guess { cell, digit, among, line: GUESS }))
    }

    pub fn backtrack(&mut self, Candidate { cell, digit }: Candidate, cause: Failure) -> Flow {
        self.emit(&Event::Backtrack(Backtrack {
            cell,
            digit,
            cause,
            blames: None,
            line: TAKE_BACK,
        }))
    }

    /// Takes back a guess, and names the guessed cells that its failure is due to.
    pub fn backtrack_blaming(&mut self, guess: Candidate, cause: Failure, blamed: CellSet) -> Flow {
        let Candidate { cell, digit } = guess;
        let line = if blamed.contains(cell) { TAKE_BACK } else { JUMP };
        self.emit(&Event::Backtrack(Backtrack { cell, digit, cause, blames: Some(blamed), line }))
    }

    /// Logs plain backtracking's next guess as one `fold`, if it fails and the sink does not want
    /// what is inside it. Says whether it did.
    pub fn count_if_unread(
        &mut self,
        puzzle: &Puzzle,
        grid: &Grid,
        guess: Candidate,
    ) -> Flow<bool> {
        if !self.sink.takes_folds() {
            return Continue(false);
        }
        let (guesses, max_guesses) = (self.tally.totals().guesses, self.max_guesses);
        let progress = Progress { puzzle, grid, order: &self.order, guesses, max_guesses };
        let Some(totals) = self.twin.measure(&progress, guess) else { return Continue(false) };
        let (Candidate { cell, digit }, among) = (guess, Constraint::Cell(guess.cell));
        let fold = Fold { cell, digit, among, totals, blames: None, line: GUESS };
        if self.sink.wants_inside(&fold) {
            return Continue(false);
        }
        if let Some(random) = &mut self.order.random {
            random.skip_shuffles(totals.guesses, grid.size().side());
        }
        self.emit(&Event::Fold(Box::new(fold)))?;
        Continue(true)
    }

    pub fn dead_end(&mut self, broken: Constraint) -> Search {
        self.emit(&Event::Contradiction(Contradiction { broken, line: DEAD_END }))?;
        Continue(Failure::Contradiction)
    }

    pub fn visit(&mut self, house: House, line: Label) -> Flow {
        self.emit(&Event::Visit(Visit { house, line }))
    }

    pub fn solved<T>(&mut self, solution: &Grid) -> Flow<T> {
        self.solution = Some(solution.clone());
        Break(Stop::Solved)
    }

    pub fn wants_proofs(&self) -> bool {
        self.sink.wants_proofs()
    }

    pub fn emit(&mut self, event: &Event) -> Flow {
        self.tally.count(event);
        self.sink.record(event).map_break(|()| Stop::SinkIsDone)
    }

    pub fn into_end(mut self, outcome: Outcome) -> End {
        for &(cell, guesses) in self.twin.guesses_by_cell() {
            self.guesses_by_cell[cell.index()] = guesses;
        }
        let counts = self.guesses_by_cell.into_iter().enumerate().filter(|&(_, count)| count > 0);
        End {
            rests_on_folds: false,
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
