//! Turns the writes and erasures of a sound run into the events of an ordinary log.

use std::ops::ControlFlow;

use serde::Serialize;

use super::clashes::{peer_holding, unheld};
use super::moves::{Move, Moves};
use super::stack::Change;
use super::unprinted;
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, DigitSet, Grid};
use crate::trace::{
    Backtrack, Contradiction, Elimination, EliminationCause, End, Event, Failure, Guess, Label,
    Outcome, Placement, PlacementCause, Sink, Tally,
};

type Flow = ControlFlow<()>;

pub(super) struct Transcriber {
    board: Board,
    /// Each open guess, with the board from before it.
    guesses: Vec<(Candidate, Board)>,
    writes: Vec<Logged>,
    /// The cell in which a digit has just failed.
    retried: Option<Cell>,
    tally: Tally,
    guesses_by_cell: [u64; 256],
    /// The guesses and the backtracks that a log cannot hold.
    unlogged: [u64; 2],
    habits: Habits,
}

/// How one write went into the log.
struct Logged {
    guesses: usize,
    /// Whether it has a digit that the log had ruled out. Nothing on top of it is logged.
    is_astray: bool,
    is_unlogged_guess: bool,
}

/// What the run has shown of how its solver works.
#[derive(Default)]
struct Habits {
    fills_singles: Option<bool>,
    fills_hidden_singles: bool,
    /// It has added more between two prints than one guess and its singles.
    reasons_further: bool,
    drops_unprinted: bool,
}

/// The digits that a cell had yet to try.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Untried {
    pub cell: Cell,
    pub digits: DigitSet,
}

impl Transcriber {
    pub fn new(puzzle: &Grid) -> Self {
        Self {
            board: Board::new(puzzle),
            guesses: Vec::new(),
            writes: Vec::new(),
            retried: None,
            tally: Tally::default(),
            guesses_by_cell: [0; 256],
            unlogged: [0; 2],
            habits: Habits::default(),
        }
    }

    /// The whole run's guesses and backtracks.
    pub fn counts(&self) -> [u64; 2] {
        let totals = self.tally.totals();
        [totals.guesses + self.unlogged[0], totals.backtracks + self.unlogged[1]]
    }

    pub fn fills_hidden_singles(&self) -> bool {
        self.habits.fills_hidden_singles
    }

    /// The open guesses, outermost first.
    pub fn open_guesses(&self) -> impl Iterator<Item = Candidate> {
        self.guesses.iter().map(|&(guess, _)| guess)
    }

    /// Whether `cells` of `grid` could be one guess and its singles, on top of `kept` writes. Where
    /// the log has not kept up with the run, they get the benefit of the doubt.
    pub fn could_follow(&self, kept: usize, grid: &Grid, cells: CellSet) -> bool {
        if self.habits.fills_singles == Some(false) {
            return false;
        } else if self.habits.reasons_further
            || self.is_solved()
            || self.writes[..kept].iter().any(|it| it.is_astray)
        {
            return true;
        }
        let open: usize = self.writes[..kept].iter().map(|write| write.guesses).sum();
        let mut board = self.guesses.get(open).map_or(&self.board, |(_, before)| before).clone();
        self.guesses.get(open).iter().for_each(|&&(failed, _)| board.eliminate(failed));
        Moves::new(&board, grid, cells, None, false).guesses() <= 1
    }

    /// Logs a change that leads to `grid`. The log ends at the first solution. A first mistake
    /// leaves the last position that had a solution for one that has none.
    pub fn record(
        &mut self,
        change: &Change,
        is_first_mistake: bool,
        grid: &Grid,
        sink: &mut (impl Sink + ?Sized),
    ) -> Flow {
        while self.writes.len() > change.kept {
            self.pop(sink)?;
        }
        if change.cells.is_empty() {
            return Flow::Continue(());
        }
        let (guesses_before, is_open) = (self.guesses.len(), self.is_open());
        let only = change.cells.only().and_then(|cell| Some(Candidate::new(cell, grid.get(cell)?)));
        let clash = only.and_then(|digit| Some((digit, peer_holding(grid, digit)?)));
        match (only, clash) {
            _ if !is_open => {}
            (_, Some((digit, peer))) => self.clash(digit, peer, sink)?,
            (Some(digit), _) => self.write_one(digit, sink)?,
            (None, _) => self.write_several(change, is_first_mistake, grid, sink)?,
        }
        let is_held = |cell| self.board.grid().get(cell) == grid.get(cell);
        let is_astray = !is_open || !change.cells.iter().all(is_held);
        let guesses = self.guesses.len() - guesses_before;
        let is_unlogged_guess = is_astray && guesses == 0 && clash.is_none();
        self.unlogged[0] += u64::from(is_unlogged_guess);
        self.writes.push(Logged { guesses, is_astray, is_unlogged_guess });
        Flow::Continue(())
    }

    pub fn is_solved(&self) -> bool {
        self.board.is_full()
    }

    /// Whether nothing is left to try. A run need not print its last steps back.
    pub fn is_exhausted(&self) -> bool {
        let looks_ahead = self.habits.drops_unprinted
            || !self.board.rules().cages().is_empty()
            || self.habits.fills_singles == Some(true)
            || self.tally.totals().backtracks == 0;
        self.positions().all(|(board, retried)| {
            let fails = |cell| looks_ahead && unprinted::fails_at_once(&board, cell);
            board.find_broken().is_some() || next_cell(&board, retried).is_some_and(fails)
        })
    }

    /// What is left to try, innermost first.
    pub fn untried(&self) -> Vec<Untried> {
        let untried = |(board, cell): (Board, Option<Cell>)| {
            Some(Untried { cell: cell?, digits: board.candidates(cell?) })
        };
        self.positions().filter_map(untried).filter(|it| !it.digits.is_empty()).collect()
    }

    /// Takes back every guess of an exhausted search.
    pub fn unwind(&mut self, sink: &mut (impl Sink + ?Sized)) -> Flow {
        while !self.writes.is_empty() {
            self.pop(sink)?;
        }
        self.fail(sink).map_continue(drop)
    }

    pub fn end(&self, outcome: Outcome) -> End {
        let cells = self.board.size().cells().iter();
        let counts = cells.map(|cell| (cell, self.guesses_by_cell[cell.index()]));
        End {
            outcome,
            solution: self.is_solved().then(|| self.board.grid().clone()),
            another_solution: None,
            rests_on_folds: false,
            totals: self.tally.totals(),
            guesses_by_cell: counts.filter(|&(_, count)| count > 0).collect(),
        }
    }

    fn is_open(&self) -> bool {
        !self.is_solved() && self.writes.last().is_none_or(|write| !write.is_astray)
    }

    /// The board now, and as it would be after each backtrack, with the cell last tried there.
    fn positions(&self) -> impl Iterator<Item = (Board, Option<Cell>)> {
        let earlier = self.guesses.iter().rev().map(|(guess, before)| {
            let mut board = before.clone();
            board.eliminate(*guess);
            (board, Some(guess.cell))
        });
        std::iter::once((self.board.clone(), self.retried)).chain(earlier)
    }

    fn clash(&mut self, digit: Candidate, peer: Cell, sink: &mut (impl Sink + ?Sized)) -> Flow {
        if !self.board.empty_cells().contains(digit.cell) {
            return Flow::Continue(());
        }
        self.retried = Some(digit.cell);
        self.eliminate(digit, EliminationCause::Clash(peer), "clash", sink)
    }

    fn write_one(&mut self, digit: Candidate, sink: &mut (impl Sink + ?Sized)) -> Flow {
        let is_single = |cell| self.board.candidates(cell).len() == 1;
        if self.habits.fills_singles.is_none()
            && self.retried.is_none()
            && !self.writes.is_empty()
            && self.board.empty_cells().iter().any(is_single)
        {
            self.habits.fills_singles = Some(false);
        }
        if self.board.is_open(digit) {
            self.make(Move::Guess(digit), sink)
        } else {
            Flow::Continue(())
        }
    }

    fn write_several(
        &mut self,
        change: &Change,
        is_first_mistake: bool,
        grid: &Grid,
        sink: &mut (impl Sink + ?Sized),
    ) -> Flow {
        let moves = Moves::new(&self.board, grid, change.cells, self.retried, is_first_mistake);
        self.habits.fills_singles = Some(true);
        self.habits.fills_hidden_singles |=
            moves.list.iter().any(|it| matches!(it, Move::Single(_, Constraint::House(..))));
        self.habits.reasons_further |= moves.guesses() > 1;
        moves.list.into_iter().try_for_each(|each| self.make(each, sink))
    }

    fn make(&mut self, each: Move, sink: &mut (impl Sink + ?Sized)) -> Flow {
        let (Move::Guess(written) | Move::Single(written, _)) = each;
        let Candidate { cell, digit } = written;
        let event = match each {
            Move::Guess(_) => {
                self.guesses.push((written, self.board.clone()));
                self.guesses_by_cell[cell.index()] += 1;
                let among = Constraint::Cell(cell);
                Event::Guess(Guess { cell, digit, among, line: Label::new("guess") })
            }
            Move::Single(_, constraint) => {
                let cause = PlacementCause::Single(constraint);
                Event::Place(Placement { cell, digit, cause, line: Label::new("guess") })
            }
        };
        self.board.place(written);
        self.retried = None;
        self.emit(&event, sink)
    }

    fn pop(&mut self, sink: &mut (impl Sink + ?Sized)) -> Flow {
        let Some(write) = self.writes.pop() else { return Flow::Continue(()) };
        self.unlogged[1] += u64::from(write.is_unlogged_guess);
        if self.is_solved() {
            self.unlogged[1] += write.guesses as u64;
            return Flow::Continue(());
        }
        for _ in 0..write.guesses {
            let cause = self.fail(sink)?;
            let Some((guess @ Candidate { cell, digit }, before)) = self.guesses.pop() else {
                break;
            };
            (self.board, self.retried) = (before, Some(cell));
            self.board.eliminate(guess);
            let line = Label::new("take-back");
            self.emit(
                &Event::Backtrack(Backtrack { cell, digit, cause, line, blames: None }),
                sink,
            )?;
        }
        Flow::Continue(())
    }

    /// Logs why the board is given up.
    fn fail(&mut self, sink: &mut (impl Sink + ?Sized)) -> ControlFlow<(), Failure> {
        if !self.board.rules().cages().is_empty() {
            self.rule_out_by_sum(sink)?;
        }
        let retried = self.retried.map(Constraint::Cell).filter(|&it| self.board.is_broken(it));
        // A cell is exhausted only if a guess failed there, not if all its digits clashed.
        let has_guessed = |cell| {
            let grid = self.board.grid();
            !(unheld(grid, cell) & grid.digits_in_reach(cell)).is_empty()
        };
        if let Some(exhausted) = retried.filter(|_| self.retried.is_some_and(has_guessed)) {
            return ControlFlow::Continue(Failure::Exhausted(exhausted));
        }
        let broken = match retried.or_else(|| self.board.find_broken()) {
            Some(broken) => broken,
            None => self.rule_out_unprinted(sink)?,
        };
        let line = Label::new("dead-end");
        self.emit(&Event::Contradiction(Contradiction { broken, line }), sink)?;
        ControlFlow::Continue(Failure::Contradiction)
    }

    /// A solver that watches its sums drops a digit that spoils one, though no peer holds it.
    fn rule_out_by_sum(&mut self, sink: &mut (impl Sink + ?Sized)) -> Flow {
        let grid = self.board.grid();
        let misses = |cell| self.board.candidates(cell) - grid.digits_in_reach(cell);
        let is_stuck = |&cell: &Cell| misses(cell) == self.board.candidates(cell);
        let mut caged =
            self.board.empty_cells().iter().filter(|&it| grid.rules().cage_of(it).is_some());
        let Some(cell) = self.retried.or_else(|| caged.find(is_stuck)) else {
            return Flow::Continue(());
        };
        Candidate::each(cell.into(), misses(cell))
            .try_for_each(|miss| self.eliminate(miss, EliminationCause::Sum, "clash", sink))
    }

    fn rule_out_unprinted(
        &mut self,
        sink: &mut (impl Sink + ?Sized),
    ) -> ControlFlow<(), Constraint> {
        let cell = next_cell(&self.board, self.retried).expect("a board that fails is not full");
        self.habits.drops_unprinted = true;
        let deduction = unprinted::deduction(&self.board, cell, sink.wants_proofs());
        self.emit(&Event::Deduction(Box::new(deduction)), sink)?;
        for option in self.board.options(Constraint::Cell(cell)) {
            self.eliminate(option, EliminationCause::Deduction, "", sink)?;
        }
        ControlFlow::Continue(Constraint::Cell(cell))
    }

    fn eliminate(
        &mut self,
        candidate: Candidate,
        cause: EliminationCause,
        line: &str,
        sink: &mut (impl Sink + ?Sized),
    ) -> Flow {
        let (Candidate { cell, digit }, line) = (candidate, Label::new(line));
        self.board.eliminate(candidate);
        self.emit(&Event::Eliminate(Elimination { cell, digit, cause, line }), sink)
    }

    fn emit(&mut self, event: &Event, sink: &mut (impl Sink + ?Sized)) -> Flow {
        self.tally.count(event);
        sink.record(event)
    }
}

/// The cell that the solver was trying, or else the likeliest.
fn next_cell(board: &Board, retried: Option<Cell>) -> Option<Cell> {
    retried.or_else(|| board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len()))
}
