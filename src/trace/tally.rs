//! Counting events.

use std::ops::ControlFlow;

use super::{Event, Sink, Totals};

/// A sink that only counts. A fold counts as all that it stands for.
///
/// Each of the common events costs one addition, and the sums are worked out when asked for.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    eliminations: u64,
    placements: u64,
    guesses: u64,
    backtracks: u64,
    dead_ends: u64,
    /// Deductions, and singles that have no `deduction` event.
    other_steps: u64,
    /// Deductions and visits.
    other_events: u64,
    depth: u64,
}

impl Tally {
    /// The counts so far.
    #[inline(always)]
    pub fn totals(&self) -> Totals {
        let Self { eliminations, placements, guesses, backtracks, dead_ends, depth, .. } = *self;
        let moves = guesses + backtracks + dead_ends;
        let steps = moves + self.other_steps;
        let events = moves + eliminations + placements + self.other_events;
        Totals { eliminations, placements, guesses, backtracks, dead_ends, steps, events, depth }
    }

    /// How many guesses are open now.
    #[inline(always)]
    pub fn open_guesses(&self) -> u64 {
        self.guesses.saturating_sub(self.backtracks)
    }

    #[inline(always)]
    pub(crate) fn count(&mut self, event: &Event) {
        match event {
            Event::Start(_) | Event::End(_) => {}
            Event::Eliminate(_) => self.eliminations += 1,
            Event::Contradiction(_) => self.dead_ends += 1,
            Event::Backtrack(_) => self.backtracks += 1,
            Event::Guess(_) => {
                self.guesses += 1;
                if self.open_guesses() > self.depth {
                    self.depth += 1;
                }
            }
            Event::Place(_) => {
                self.placements += 1;
                self.other_steps += u64::from(event.begins_step());
            }
            Event::Deduction(_) | Event::Visit(_) => {
                self.other_events += 1;
                self.other_steps += u64::from(event.begins_step());
            }
            Event::Fold(fold) => self.count_fold(&fold.totals),
        }
    }

    fn count_fold(&mut self, hidden: &Totals) {
        let moves = hidden.guesses + hidden.backtracks + hidden.dead_ends;
        self.depth = self.depth.max(self.open_guesses() + hidden.depth);
        self.eliminations += hidden.eliminations;
        self.placements += hidden.placements;
        self.guesses += hidden.guesses;
        self.backtracks += hidden.backtracks;
        self.dead_ends += hidden.dead_ends;
        self.other_steps += hidden.steps.saturating_sub(moves);
        self.other_events +=
            hidden.events.saturating_sub(moves + hidden.eliminations + hidden.placements);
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
        self.eliminations += count;
        true
    }

    fn takes_folds(&self) -> bool {
        true
    }
}
