//! The second pass: passes open guesses on, and sums up each of the others as a `fold`.

use std::ops::ControlFlow;

use super::Plan;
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

    #[inline(never)]
    fn show(&mut self, event: Event) -> ControlFlow<()> {
        match event {
            Event::Start(_) => {
                return self.sink.record(&Event::Start(Box::new(self.plan.start.clone())));
            }
            Event::Guess(guess) if !self.plan.kept.contains(self.steps + 1) => {
                self.folding = Some(guess);
                self.hidden = Tally::default();
                return self.hidden.record(&event);
            }
            Event::Fold(ref fold) => self.steps += fold.totals.steps,
            _ => self.steps += u64::from(event.begins_step()),
        }
        self.sink.record(&event)
    }

    #[inline(never)]
    fn finish_fold(&mut self) -> ControlFlow<()> {
        let Some(Guess { cell, digit, among, line }) = self.folding.take() else {
            return ControlFlow::Continue(());
        };
        let totals = self.hidden.totals();
        self.show(Event::Fold(Box::new(Fold { cell, digit, among, totals, line })))
    }
}

impl Sink for Filter<'_> {
    // Nearly every event of a long search is hidden, so only that path is inlined.
    #[inline(always)]
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        if self.folding.is_none() {
            return self.show(event.duplicate());
        }
        self.hidden.count(event);
        if matches!(event, Event::Backtrack(_)) && self.hidden.open_guesses() == 0 {
            return self.finish_fold();
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn count_eliminations(&mut self, count: u64) -> bool {
        self.folding.is_some() && self.hidden.count_eliminations(count)
    }

    fn wants_proofs(&self) -> bool {
        self.folding.is_none() && self.sink.wants_proofs()
    }
}
