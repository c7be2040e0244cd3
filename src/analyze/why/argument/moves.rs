//! The two kinds of move in an argument: a single, and a harder step borrowed from a walkthrough.

use std::ops::ControlFlow;

use super::super::walkthrough::{self, Walkthrough};
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Literal};
use crate::solve::techniques::Position;
use crate::solve::{Level, Solver, Technique};
use crate::trace::{Action, Event, Label, Placement, PlacementCause, Rule, Step, Totals};

#[derive(Debug, Clone, Copy)]
pub(super) enum Move {
    /// A digit, and the constraint that has no other option.
    Single(Candidate, Constraint),
    /// An index into a list of [`Leap`]s.
    Leap(usize),
}

/// A move, as the report lists it.
#[derive(Debug, serde::Serialize)]
pub(crate) struct Line {
    pub technique: String,
    pub placed: Vec<Candidate>,
    pub removed: Vec<Candidate>,
}

/// A step that is harder than a single.
#[derive(Clone)]
pub(super) struct Leap {
    /// The event that began it.
    event: Event,
    technique: String,
    needs: Vec<Literal>,
    conclusions: Vec<Literal>,
    /// The walkthrough's board once it was taken.
    after: Board,
}

impl Leap {
    /// Those of a walkthrough, up to the first guess that cannot be trusted.
    pub fn all(solver: Solver, trusts_guesses: bool) -> Vec<Self> {
        let walkthrough = Walkthrough::of(&solver);
        let events = walkthrough.log.iter().filter(|event| event.begins_step());
        let steps = walkthrough.replay.trail().iter().zip(events);
        let is_sound = |step: &Step| trusts_guesses || !matches!(step.action, Action::Guess { .. });
        steps
            .take_while(|(step, _)| is_sound(step))
            .filter(|(step, _)| step.single().is_none())
            .filter(|(step, _)| !matches!(step.action, Action::DeadEnd(_)))
            .map(|(step, event)| Self::new(step, event))
            .collect()
    }

    fn new(step: &Step, event: &Event) -> Self {
        let (board, size) = (&step.before, step.before.size());
        let facts = match &step.action {
            Action::Deduction(deduction) if !spans_the_board(&deduction.proof, board) => {
                deduction.facts(board)
            }
            // A search may have relied on anything that was known, and a BUG speaks of all of it.
            _ => Candidate::each(size.cells(), size.digits())
                .filter(|&candidate| !board.is_open(candidate))
                .collect(),
        };
        let as_known = |candidate| Literal { candidate, holds: board.grid().holds(candidate) };
        let removed = step.removed.iter().copied().map(Literal::off);
        let mut event = event.clone();
        if let Event::Fold(fold) = &mut event {
            // In an argument it is one step, and must not push on the numbers of later ones.
            fold.totals = Totals { steps: 1, ..Totals::default() };
        }
        let conclusions: Vec<_> =
            removed.chain(step.placed.iter().copied().map(Literal::on)).collect();
        let mut after = board.clone();
        conclusions.iter().for_each(|&conclusion| after.apply(conclusion));
        Self {
            event,
            technique: walkthrough::technique_of(step).to_owned(),
            needs: facts.into_iter().map(as_known).collect(),
            conclusions,
            after,
        }
    }

    /// The same step as its technique finds it on `board`. Less is known there than in the
    /// walkthrough, so the pattern may rule out more, and its sentence says so.
    pub fn restated(&self, board: &Board, givens: CellSet) -> Option<Self> {
        let Event::Deduction(deduction) = &self.event else { return None };
        let technique: Technique = self.technique.parse().ok()?;
        // A net argues for one candidate, which no other board can add to.
        if technique.level() == Level::Extreme {
            return None;
        }
        let mut restated = None;
        // Only a technique that the walkthrough used gets here, so uniqueness holds if it matters.
        let position = Position::new(board, givens, true).all();
        let _ = technique.find(&position, &mut |finding| {
            let is_kept = |old: &Literal| board.knows(*old) || finding.conclusions.contains(old);
            let is_known = |new: &Literal| self.after.knows(*new);
            if !self.conclusions.iter().all(is_kept) || !finding.conclusions.iter().all(is_known) {
                return ControlFlow::Continue(());
            }
            let found = (finding.argue)().into_deduction(technique.name(), deduction.line);
            let (event, conclusions) =
                (Event::Deduction(Box::new(found)), finding.conclusions.to_vec());
            restated = Some(Self { event, conclusions, ..self.clone() });
            ControlFlow::Break(())
        });
        restated
    }

    pub fn applies(&self, board: &Board) -> bool {
        self.conclusions.iter().any(|conclusion| board.is_open(conclusion.candidate))
            && self.needs.iter().all(|&fact| board.knows(fact))
    }
}

/// Whether `proof` takes every empty cell for one deadly pattern.
fn spans_the_board(proof: &[Rule], board: &Board) -> bool {
    proof.iter().any(|rule| match rule {
        Rule::Deadly(pairs) => pairs.len() == board.empty_cells().len(),
        Rule::Suppose { then, .. } => spans_the_board(then, board),
        Rule::Count { .. } | Rule::Sum { .. } => false,
    })
}

impl Move {
    /// The single in `cell` that is easiest to see: in its box, in another house, or in the cell.
    pub fn single(board: &Board, cell: Cell) -> Option<Self> {
        let ([row, column, r#box], digits) =
            (board.rules().lines_and_box(cell), board.candidates(cell));
        let further = board.rules().houses_of(cell).skip(3);
        let hidden = [r#box, row, column].into_iter().chain(further).find_map(|house| {
            let digit = digits.iter().find(|&digit| board.spots_in(house, digit).len() == 1)?;
            Some((digit, Constraint::House(house, digit)))
        });
        let (digit, constraint) = hidden.or(digits.only().map(|d| (d, Constraint::Cell(cell))))?;
        Some(Self::Single(Candidate::new(cell, digit), constraint))
    }

    /// Whether both fill the same cell, or are the same leap.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Single(one, _), Self::Single(other, _)) => one.cell == other.cell,
            (Self::Leap(one), Self::Leap(other)) => one == other,
            _ => false,
        }
    }

    /// A leap asks more of the reader the more facts it rests on.
    pub fn cost(self, leaps: &[Leap]) -> usize {
        match self {
            Self::Single(..) => 1,
            Self::Leap(index) => 2 + leaps[index].needs.len() / 10,
        }
    }

    pub fn make(self, leaps: &[Leap], board: &mut Board) {
        match self {
            Self::Single(candidate, _) => board.apply(Literal::on(candidate)),
            Self::Leap(index) => leaps[index].conclusions.iter().for_each(|&c| board.apply(c)),
        }
    }

    /// Makes the move, and logs it.
    pub fn record(self, leaps: &[Leap], board: &mut Board, log: &mut Vec<Event>) -> Line {
        let line = Label::default();
        let summary = match self {
            Self::Single(candidate @ Candidate { cell, digit }, constraint) => {
                let cause = PlacementCause::Single(constraint);
                log.push(Event::Place(Placement { cell, digit, cause, line }));
                let technique = match constraint {
                    Constraint::Cell(_) => "naked-single",
                    Constraint::House(..) => "hidden-single",
                };
                Line { technique: technique.to_owned(), placed: vec![candidate], removed: vec![] }
            }
            Self::Leap(index) => {
                let Leap { event, technique, conclusions, .. } = &leaps[index];
                let open = |holds| {
                    let chosen = conclusions.iter().filter(|literal| literal.holds == holds);
                    chosen.map(|literal| literal.candidate).filter(|&c| board.is_open(c)).collect()
                };
                let (placed, removed): (Vec<_>, Vec<_>) = (open(true), open(false));
                log.push(event.clone());
                // A guess or a fold holds its conclusion itself.
                if matches!(event, Event::Deduction(_)) {
                    log.extend(removed.iter().map(|&it| Event::concluding(Literal::off(it), line)));
                    log.extend(placed.iter().map(|&it| Event::concluding(Literal::on(it), line)));
                }
                Line { technique: technique.clone(), placed, removed }
            }
        };
        self.make(leaps, board);
        summary
    }
}
