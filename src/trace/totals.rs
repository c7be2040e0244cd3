//! Counting events.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{Event, Sink};

/// How much work a search, or a part of one, took.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Totals {
    /// `eliminate` events.
    pub eliminations: u64,
    /// `place` events.
    pub placements: u64,
    /// `guess` events.
    pub guesses: u64,
    /// `backtrack` events.
    pub backtracks: u64,
    /// `contradiction` events.
    pub dead_ends: u64,
    /// Numbered moves: guesses, deductions, dead ends and backtracks.
    pub steps: u64,
    /// Events of every kind but `start` and `end`.
    pub events: u64,
    /// The most guesses that were open at once.
    pub depth: u64,
}

impl Totals {
    /// Each count with its name in JSON.
    pub(crate) fn named(&self) -> [(&'static str, u64); 8] {
        [
            ("eliminations", self.eliminations),
            ("placements", self.placements),
            ("guesses", self.guesses),
            ("backtracks", self.backtracks),
            ("dead_ends", self.dead_ends),
            ("steps", self.steps),
            ("events", self.events),
            ("depth", self.depth),
        ]
    }
}

/// A sink that only counts. A fold counts as all that it stands for.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    totals: Totals,
    open_guesses: u64,
}

impl Tally {
    /// The counts so far.
    #[inline(always)]
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// How many guesses are open now.
    #[inline(always)]
    pub fn open_guesses(&self) -> u64 {
        self.open_guesses
    }

    // Always inlined: where the kind of event is known, this shrinks to two additions.
    #[inline(always)]
    pub(crate) fn count(&mut self, event: &Event) {
        let totals = &mut self.totals;
        match event {
            Event::Start(_) | Event::End(_) => return,
            Event::Fold(fold) => return self.count_fold(&fold.totals),
            Event::Eliminate(_) => totals.eliminations += 1,
            Event::Place(_) => totals.placements += 1,
            Event::Contradiction(_) => totals.dead_ends += 1,
            Event::Guess(_) => {
                totals.guesses += 1;
                self.open_guesses += 1;
                totals.depth = totals.depth.max(self.open_guesses);
            }
            Event::Backtrack(_) => {
                totals.backtracks += 1;
                self.open_guesses = self.open_guesses.saturating_sub(1);
            }
            Event::Deduction(_) | Event::Visit(_) => {}
        }
        totals.events += 1;
        totals.steps += u64::from(event.begins_step());
    }

    fn count_fold(&mut self, hidden: &Totals) {
        let totals = &mut self.totals;
        totals.eliminations += hidden.eliminations;
        totals.placements += hidden.placements;
        totals.guesses += hidden.guesses;
        totals.backtracks += hidden.backtracks;
        totals.dead_ends += hidden.dead_ends;
        totals.steps += hidden.steps;
        totals.events += hidden.events;
        totals.depth = totals.depth.max(self.open_guesses + hidden.depth);
    }
}

impl Sink for Tally {
    #[inline(always)]
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.count(event);
        ControlFlow::Continue(())
    }

    fn wants_proofs(&self) -> bool {
        false
    }

    #[inline(always)]
    fn count_eliminations(&mut self, count: u64) -> bool {
        self.totals.eliminations += count;
        self.totals.events += count;
        true
    }
}
