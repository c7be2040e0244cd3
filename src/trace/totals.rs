//! The counts of a search.

use serde::{Deserialize, Serialize};

/// How much work a search, or a part of one, took.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
