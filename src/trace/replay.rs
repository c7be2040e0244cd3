//! Gathers events into steps, and keeps the board that each step saw.

use std::sync::Arc;

use super::{
    Backtrack, Deduction, EliminationCause, Event, Failure, Label, PlacementCause, Start, Totals,
};
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, House, Literal, Puzzle};

/// What a reader sees as one numbered move.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    /// Counted from 1, with folded steps included.
    pub number: u64,
    /// How many guesses enclose it. A guess and its backtrack are outside that guess.
    pub depth: usize,
    pub line: Label,
    pub action: Action,
    /// The board that it starts from. For a backtrack, that is the board before the guess.
    pub before: Board,
    /// The digits that it writes, a guess included.
    pub placed: Vec<Candidate>,
    /// The candidates that it rules out by reasoning, a failed guess included.
    pub removed: Vec<Candidate>,
    /// The candidates that its placed digits take from their peers, if the solver logs those.
    pub pruned: Vec<Candidate>,
    /// The candidates with which a cage can no longer make its sum, now that it has those digits.
    pub out_of_reach: Vec<Candidate>,
    /// The digits that were tried just before it, each with what refused it: a peer, the player's
    /// marks or a cage's sum.
    pub clashes: Vec<(Candidate, EliminationCause)>,
    /// The houses that were visited since the previous step.
    pub visits: Vec<House>,
    /// For a backtrack or a fold: the guessed cells that its failure is due to, if the log says.
    pub blames: Option<CellSet>,
    /// For a guess, a dead end, a backtrack or a fold: the guessed cells that have so far been
    /// blamed for ruling out digits of its cell, by a clash or by a failure further on.
    pub conflict_set: CellSet,
    /// The counts once it is done.
    pub totals: Totals,
}

impl Step {
    /// If it is a single, with a `deduction` event or without: its digit, and the constraint that
    /// had no other option.
    pub fn single(&self) -> Option<(Candidate, Constraint)> {
        let constraint = match &self.action {
            Action::Single(constraint) => *constraint,
            Action::Deduction(deduction) => deduction.single()?,
            _ => return None,
        };
        Some((*self.placed.first()?, constraint))
    }

    /// Its deduction, if that is more than a single.
    pub fn pattern(&self) -> Option<&Deduction> {
        let Action::Deduction(deduction) = &self.action else { return None };
        self.single().is_none().then_some(deduction)
    }

    /// Whether it takes back a guess that was not to blame for the failure after it.
    pub fn is_jumped_over(&self) -> bool {
        let own_cell = |cells: CellSet| self.removed.iter().any(|guess| cells.contains(guess.cell));
        self.blames.is_some_and(|cells| !own_cell(cells))
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Action {
    Guess {
        candidate: Candidate,
        among: Constraint,
    },
    /// A placement with no `deduction` event.
    Single(Constraint),
    Deduction(SharedDeduction),
    DeadEnd(Constraint),
    Backtrack {
        candidate: Candidate,
        among: Constraint,
        /// The guess's step number.
        guessed_at: u64,
        cause: Failure,
        /// Where on the trail the steps are that the failure relied on, besides the guess.
        premises: Vec<usize>,
        /// The digits that it wipes off the board, the guess included.
        undone: Vec<Candidate>,
    },
    Fold {
        candidate: Candidate,
        among: Constraint,
        hidden: Totals,
    },
}

/// A deduction that is still inside its event, since copying one takes dozens of allocations.
#[derive(Debug, Clone)]
pub(crate) struct SharedDeduction(Arc<Event>);

impl std::ops::Deref for SharedDeduction {
    type Target = Deduction;
    fn deref(&self) -> &Deduction {
        let Event::Deduction(deduction) = &*self.0 else { unreachable!("only made of deductions") };
        deduction
    }
}

/// Follows a log, in memory that the grid's size bounds.
///
/// The *trail* holds the steps that still stand: a backtrack takes its guess and all that followed
/// off the trail, and then joins it. Events that make no sense are passed over, not reported.
#[derive(Debug, Clone)]
pub(crate) struct Replay {
    puzzle: Puzzle,
    techniques: Option<String>,
    orderings: (Option<String>, Option<String>),
    board: Board,
    trail: Vec<Step>,
    /// Where on the trail the open guesses are.
    guesses: Vec<usize>,
    tally: super::Tally,
    /// Whether the last step of the trail may still gain events.
    is_step_open: bool,
    clashes: Vec<(Candidate, EliminationCause)>,
    visits: Vec<House>,
}

impl Replay {
    pub fn new(start: &Start) -> Self {
        let puzzle = start.to_puzzle();
        Self {
            board: puzzle.board(),
            techniques: start.techniques.clone(),
            puzzle,
            orderings: (start.cells.clone(), start.digits.clone()),
            trail: Vec::with_capacity(128),
            guesses: Vec::new(),
            tally: super::Tally::default(),
            is_step_open: false,
            clashes: Vec::new(),
            visits: Vec::new(),
        }
    }

    /// Follows `event`. If it shows that the latest step is complete, `on_step` is called first,
    /// with that step last on the trail and the board as that step left it.
    pub fn follow<E>(
        &mut self,
        event: &Event,
        on_step: impl FnOnce(&Self, &Step) -> Result<(), E>,
    ) -> Result<(), E> {
        self.follow_shared(event, None, on_step)
    }

    /// The same, where `event` may be kept through `shared`.
    pub(super) fn follow_shared<E>(
        &mut self,
        event: &Event,
        shared: Option<&Arc<Event>>,
        on_step: impl FnOnce(&Self, &Step) -> Result<(), E>,
    ) -> Result<(), E> {
        if (event.begins_step() || matches!(event, Event::End(_)))
            && std::mem::take(&mut self.is_step_open)
            && let Some(step) = self.trail.last()
        {
            on_step(self, step)?;
        }
        let number = self.tally.totals().steps + 1;
        self.tally.count(event);
        self.apply(event, shared, number);
        Ok(())
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The orders of cells and of digits that the log names.
    pub fn orderings(&self) -> (Option<&str>, Option<&str>) {
        (self.orderings.0.as_deref(), self.orderings.1.as_deref())
    }

    /// The ladder that the log names.
    pub fn techniques(&self) -> Option<&str> {
        self.techniques.as_deref()
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps that still stand, in order.
    pub fn trail(&self) -> &[Step] {
        &self.trail
    }

    /// The guesses that are open, outermost first.
    pub fn open_guesses(&self) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator {
        self.guesses.iter().map(|&index| &self.trail[index])
    }

    /// The cells whose digit is only a guess.
    pub fn guessed_cells(&self) -> CellSet {
        self.open_guesses().flat_map(|guess| &guess.placed).map(|placed| placed.cell).collect()
    }

    fn apply(&mut self, event: &Event, shared: Option<&Arc<Event>>, number: u64) {
        let candidate = event.candidate();
        match (event, candidate) {
            (Event::Eliminate(elimination), Some(candidate)) => {
                self.eliminate(candidate, elimination.cause);
            }
            (Event::Place(placement), Some(candidate)) => {
                if let PlacementCause::Single(constraint) = placement.cause {
                    self.begin(number, placement.line, Action::Single(constraint));
                }
                self.conclude(Literal::on(candidate));
            }
            (Event::Guess(guess), Some(candidate)) => {
                self.begin(number, guess.line, Action::Guess { candidate, among: guess.among });
                self.guesses.push(self.trail.len() - 1);
                self.conclude(Literal::on(candidate));
            }
            (Event::Backtrack(backtrack), _) => {
                self.take_back(number, backtrack);
            }
            (Event::Fold(fold), Some(candidate)) => {
                let action = Action::Fold { candidate, among: fold.among, hidden: fold.totals };
                self.begin(number, fold.line, action);
                self.blame(candidate.cell, fold.blames, CellSet::EMPTY);
                self.conclude(Literal::off(candidate));
            }
            (Event::Contradiction(contradiction), _) => {
                self.begin(number, contradiction.line, Action::DeadEnd(contradiction.broken));
            }
            (Event::Deduction(deduction), _) => {
                let shared = shared.cloned().unwrap_or_else(|| Arc::new(event.clone()));
                self.begin(number, deduction.line, Action::Deduction(SharedDeduction(shared)));
            }
            (Event::Visit(visit), _) if self.visits.len() < House::COUNT => {
                self.visits.push(visit.house);
            }
            _ => {}
        }
    }

    fn begin(&mut self, number: u64, line: Label, action: Action) {
        self.is_step_open = true;
        let conflict_set = match action {
            Action::Guess { among, .. } | Action::Fold { among, .. } | Action::DeadEnd(among) => {
                self.conflict_set(among)
            }
            _ => CellSet::EMPTY,
        };
        self.trail.push(Step {
            number,
            depth: self.guesses.len(),
            line,
            action,
            before: self.board.clone(),
            placed: Vec::new(),
            removed: Vec::new(),
            pruned: Vec::new(),
            out_of_reach: Vec::new(),
            clashes: std::mem::take(&mut self.clashes),
            visits: std::mem::take(&mut self.visits),
            blames: None,
            conflict_set,
            totals: self.tally.totals(),
        });
    }

    /// The guessed cells that are blamed so far for the options that `choice` has lost.
    fn conflict_set(&self, choice: Constraint) -> CellSet {
        let is_same = |step: &&Step| {
            matches!(step.action, Action::Backtrack { among, .. } | Action::Fold { among, .. }
                if among == choice)
        };
        let earlier = self.trail.last().filter(is_same).map(|step| step.conflict_set);
        let here = self.clashes.iter().filter(|(tried, _)| Constraint::Cell(tried.cell) == choice);
        let culprits = |&(tried, cause): &(Candidate, EliminationCause)| match cause {
            EliminationCause::Sum
                if self.puzzle.position().digits_in_reach(tried.cell).contains(tried.digit) =>
            {
                self.board.rules().cage_mates(tried.cell)
            }
            _ => CellSet::from_iter(cause.peer()),
        };
        let peers = here.map(culprits).fold(CellSet::EMPTY, |all, cells| all | cells);
        let guessed = if peers.is_empty() { peers } else { peers & self.guessed_cells() };
        earlier.unwrap_or_default() | guessed
    }

    /// Notes what the latest step, a failed guess in `cell`, blames. `before` is the conflict set
    /// that the guess was made with.
    fn blame(&mut self, cell: Cell, blames: Option<CellSet>, before: CellSet) {
        if let Some(step) = self.trail.last_mut() {
            let inherited = blames.filter(|cells| cells.contains(cell)).unwrap_or_default();
            step.blames = blames;
            step.conflict_set |= before | (inherited - cell.into());
        }
    }

    fn conclude(&mut self, literal: Literal) {
        if let Some(step) = self.trail.last_mut()
            && self.board.is_open(literal.candidate)
        {
            self.board.apply(literal);
            step.totals = self.tally.totals();
            if literal.holds { &mut step.placed } else { &mut step.removed }
                .push(literal.candidate);
        }
    }

    fn eliminate(&mut self, candidate: Candidate, cause: EliminationCause) {
        let has_room = self.clashes.len() < Candidate::COUNT;
        match cause {
            EliminationCause::Clash(_) | EliminationCause::Unmarked | EliminationCause::Sum
                if has_room =>
            {
                self.clashes.push((candidate, cause));
            }
            EliminationCause::Peer(_) | EliminationCause::Cage => {
                // Exact cover also logs the loss of a guess that has failed, and so is gone already.
                if let Some(step) = self.trail.last_mut()
                    && step.before.is_open(candidate)
                    && step.pruned.len() + step.out_of_reach.len() < Candidate::COUNT
                {
                    if cause == EliminationCause::Cage {
                        self.board.eliminate(candidate);
                        step.out_of_reach.push(candidate);
                    } else {
                        step.pruned.push(candidate);
                    }
                    step.totals = self.tally.totals();
                }
            }
            _ => self.conclude(Literal::off(candidate)),
        }
    }

    fn take_back(&mut self, number: u64, backtrack: &Backtrack) {
        let Backtrack { cause, blames, line, .. } = *backtrack;
        let Some(index) = self.guesses.pop() else { return };
        let broken = match (cause, self.trail.last().map(|step| &step.action)) {
            (Failure::Exhausted(broken), _) | (_, Some(&Action::DeadEnd(broken))) => Some(broken),
            _ => None,
        };
        let undone = self.trail[index..].iter().flat_map(|step| &step.placed).copied().collect();
        let premises = match (blames, broken) {
            (Some(cells), _) => {
                let is_blamed =
                    |&i: &usize| self.trail[i].placed.iter().any(|c| cells.contains(c.cell));
                self.guesses.iter().copied().filter(is_blamed).collect()
            }
            (None, Some(broken)) => self.premises_before(index, broken),
            (None, None) => Vec::new(),
        };
        self.trail.truncate(index + 1);
        let Some(guess) = self.trail.pop() else { return };
        let Action::Guess { candidate, among } = guess.action else { return };
        self.board = guess.before;
        let guessed_at = guess.number;
        self.begin(
            number,
            line,
            Action::Backtrack { candidate, among, guessed_at, cause, premises, undone },
        );
        self.blame(candidate.cell, blames, guess.conflict_set);
        self.conclude(Literal::off(candidate));
    }
}
