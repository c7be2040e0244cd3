//! Leaves out of a log the deductions that nothing later relies on.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Continue};

use crate::grid::{Board, Candidate, Constraint, Grid, Rules};
use crate::trace::{
    Deduction, EliminationCause, End, Error, Event, Fold, PlacementCause, Rule, Sink, Source,
};

/// A log without its idle deductions. It verifies if the original does.
///
/// Taking the easiest step each time finds many eliminations that turn out not to matter. Those
/// before a guess all stay, because the guess rests on nothing else being left to find.
pub(crate) struct Pruned<'a, S>(pub &'a mut S);

impl<S: Source> Source for Pruned<'_, S> {
    fn play<K: Sink + ?Sized>(&mut self, sink: &mut K) -> Result<(), Error> {
        self.0.play(&mut Pruner { sink, held: Vec::new() })
    }
}

/// Holds back a stretch of reasoning until it is known whether it reaches the solution.
struct Pruner<'a, K: ?Sized> {
    sink: &'a mut K,
    held: Vec<Event>,
}

impl<K: Sink + ?Sized> Sink for Pruner<'_, K> {
    #[inline]
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        // A queue's revisions follow from one another, needed or not.
        let is_technique = matches!(event, Event::Deduction(it) if !it.is_named_revision());
        if self.held.is_empty() && !is_technique {
            return self.sink.record(event);
        }
        self.held.push(event.clone());
        match event {
            Event::Deduction(_) | Event::Place(_) | Event::Eliminate(_) | Event::Visit(_) => {
                return Continue(());
            }
            Event::End(end) => prune(&mut self.held, end),
            _ => {}
        }
        self.held.drain(..).try_for_each(|event| self.sink.record(&event))
    }

    fn takes_folds(&self) -> bool {
        self.held.is_empty() && self.sink.takes_folds()
    }

    fn wants_inside(&self, fold: &Fold) -> bool {
        self.sink.wants_inside(fold)
    }
}

/// Walks back from the solution, keeping each step that places a digit or that a kept step needs.
fn prune(events: &mut Vec<Event>, end: &End) {
    let Some(mut grid) = end.solution.clone() else { return };
    let (mut end, mut needed) = (end.clone(), BTreeSet::new());
    events.pop();
    let mut kept = Vec::new();
    for step in events.chunk_by(|_, next| !next.begins_step()).rev() {
        let is_idle = |event: &Event| match event {
            Event::Eliminate(e) if e.cause == EliminationCause::Deduction => {
                !needed.contains(&Candidate::new(e.cell, e.digit))
            }
            other => matches!(other, Event::Deduction(_)),
        };
        if step.iter().all(is_idle) {
            let (totals, length) = (&mut end.totals, step.len() as u64);
            totals.steps = totals.steps.saturating_sub(1);
            totals.events = totals.events.saturating_sub(length);
            totals.eliminations = totals.eliminations.saturating_sub(length - 1);
            continue;
        }
        for event in step {
            if let Event::Place(placement) = event {
                grid.set(placement.cell, None);
            }
        }
        needed.extend(premises(&step[0], &grid));
        kept.push(step);
    }
    *events = kept.into_iter().rev().flatten().cloned().collect();
    events.push(Event::End(Box::new(end)));
}

/// The candidates that a step looks at, less those that the digits of `grid` rule out anyway.
pub(super) fn premises(opening: &Event, grid: &Grid) -> Vec<Candidate> {
    let mut constraints = Vec::new();
    match opening {
        Event::Deduction(deduction) if !is_subtraction(&deduction.proof) => {
            constraints = counted_by(&deduction.proof, grid.rules());
            collect_figure(deduction, grid, &mut constraints);
        }
        Event::Place(placement) => {
            if let PlacementCause::Single(constraint) = placement.cause {
                constraints.push(constraint);
            }
        }
        _ => {}
    }
    let board = Board::new(grid);
    let members = constraints.into_iter().flat_map(|constraint| grid.rules().members(constraint));
    members.filter(|&candidate| board.is_open(candidate)).collect()
}

/// The constraints whose options `proof` counts.
pub(crate) fn counted_by(proof: &[Rule], rules: &Rules) -> Vec<Constraint> {
    let of_rule = |rule: &Rule| match rule {
        Rule::Count { truths, .. } => truths.clone(),
        Rule::Suppose { then, .. } => counted_by(then, rules),
        Rule::Sum { plus, minus } => {
            rules.cells_left(plus, minus).iter().map(Constraint::Cell).collect()
        }
        Rule::Deadly(pairs) => pairs.iter().map(|&(cell, ..)| Constraint::Cell(cell)).collect(),
    };
    proof.iter().filter(|_| !is_subtraction(proof)).flat_map(of_rule).collect()
}

/// Whether `proof` gets a cell's digit from a sum, and so looks at no candidate.
fn is_subtraction(proof: &[Rule]) -> bool {
    matches!(proof, [Rule::Sum { .. }, Rule::Count { truths, .. }] if matches!(truths[..], [Constraint::Cell(_)]))
}

/// The words and the diagram may show more of a pattern than its proof needs, and must stay true.
fn collect_figure(deduction: &Deduction, grid: &Grid, constraints: &mut Vec<Constraint>) {
    if deduction.single().is_some() {
        return;
    }
    let (figure, rules) = (&deduction.figure, grid.rules());
    constraints.extend(figure.cells.iter().map(|&(cell, _)| Constraint::Cell(cell)));
    for link in figure.links.iter().filter(|link| link.strong || link.implies == Some(true)) {
        constraints.extend(rules.constraints_of_both(link.from, link.to));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analyze::generate::sample;
    use crate::grid::{Puzzle, Size};
    use crate::solve::Solver;
    use crate::trace::Writer;
    use crate::verify::{Verdict, verify};

    fn events(source: &mut impl Source) -> Vec<Event> {
        let mut events = Vec::new();
        source.play(&mut events).unwrap();
        events
    }

    /// Checks the pruned log, and returns how many events it lacks.
    fn check_pruning(mut solver: Solver<'_>) -> usize {
        let mut whole = events(&mut solver);
        let mut pruned = events(&mut Pruned(&mut whole));
        let mut writer = Writer::new(Vec::new());
        pruned.play(&mut writer).unwrap();
        let verdict = verify(writer.finish().unwrap().as_slice()).next().unwrap().unwrap();
        assert_eq!(verdict, Verdict::Verified, "{:?}", whole[0]);

        let (mut rest, kept) = (whole.iter(), &pruned[..pruned.len() - 1]);
        assert!(kept.iter().all(|event| rest.any(|other| other == event)), "an event was made up");
        let up_to_last_guess = whole.iter().rposition(|event| matches!(event, Event::Guess(_)));
        assert!(pruned.starts_with(&whole[..up_to_last_guess.unwrap_or(0)]));
        assert_eq!(events(&mut Pruned(&mut pruned.clone())), pruned, "something idle is left");
        whole.len() - pruned.len()
    }

    #[test]
    fn a_pruned_log_still_verifies() {
        let mut dropped = 0;
        for (size, seeds) in [(Size::Four, 3), (Size::Six, 10), (Size::Nine, 30)] {
            for seed in 0..seeds {
                let puzzle = Puzzle::new(sample(size, None, seed).givens().clone());
                for ladder in ["default", "basics", "naked-single,pointing,x-wing,aic"] {
                    let solver = Solver::new(&puzzle).unwrap().techniques(ladder.parse().unwrap());
                    dropped += check_pruning(solver);
                }
            }
        }
        assert!(dropped > 40, "only {dropped} events were pruned");
    }
}
