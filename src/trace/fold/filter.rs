//! The second pass: passes open guesses on, and sums up each of the others as a `fold`.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Plan;
use crate::grid::CellSet;
use crate::trace::{Event, Fold, Guess, Sink, Tally};

pub(super) struct Filter<'a> {
    plan: &'a Plan,
    sink: &'a mut dyn Sink,
    steps: u64,
    /// The guess that is being folded.
    folding: Option<Guess>,
    hidden: Tally,
}

impl<'a> Filter<'a> {
    pub fn new(plan: &'a Plan, sink: &'a mut dyn Sink) -> Self {
        Self { plan, sink, steps: 0, folding: None, hidden: Tally::default() }
    }

    fn show(&mut self, event: &Event) -> ControlFlow<()> {
        match *event {
            Event::Start(_) => {
                return self.sink.record(&Event::Start(Box::new(self.plan.start.clone())));
            }
            Event::Guess(guess) if !self.plan.kept.contains(self.steps + 1) => {
                self.folding = Some(guess);
                self.hidden = Tally::default();
                return self.hidden.record(event);
            }
            Event::Fold(ref fold) => self.steps += fold.totals.steps,
            _ => self.steps += u64::from(event.begins_step()),
        }
        self.sink.record(event)
    }

    fn finish_fold(&mut self, blames: Option<CellSet>) -> ControlFlow<()> {
        let Some(Guess { cell, digit, among, line }) = self.folding.take() else {
            return ControlFlow::Continue(());
        };
        let totals = self.hidden.totals();
        self.show(&Event::Fold(Box::new(Fold { cell, digit, among, totals, blames, line })))
    }
}

impl Sink for Filter<'_> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        if self.folding.is_none() {
            return self.show(event);
        }
        self.hidden.count(event);
        match event {
            Event::Backtrack(last) if self.hidden.open_guesses() == 0 => {
                self.finish_fold(last.blames)
            }
            _ => ControlFlow::Continue(()),
        }
    }

    fn record_shared(&mut self, event: &Arc<Event>) -> ControlFlow<()> {
        if self.folding.is_some() || !matches!(**event, Event::Deduction(_)) {
            return self.record(event);
        }
        self.steps += 1;
        self.sink.record_shared(event)
    }

    fn takes_folds(&self) -> bool {
        true
    }

    fn wants_inside(&self, _: &Fold) -> bool {
        self.folding.is_none() && self.plan.kept.contains(self.steps + 1)
    }

    fn wants_proofs(&self) -> bool {
        self.folding.is_none() && self.sink.wants_proofs()
    }
}
