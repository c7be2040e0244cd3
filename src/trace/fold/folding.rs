//! How much of a search to keep.

use super::Focus;

/// How much of a search to keep.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Folding {
    pub(super) budget: Budget,
    pub(super) focus: Option<Focus>,
    pub(super) shows_dead_end: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Budget {
    Unlimited,
    /// Events in the whole log.
    Events(u64),
    /// Lines of explanation, roughly, in failed branches alone.
    FailedLines(u64),
}

impl Folding {
    /// Keeps everything.
    pub const NONE: Self = Self { budget: Budget::Unlimited, focus: None, shows_dead_end: false };

    /// Keeps at most this many events, unless the path to the solution alone needs more.
    pub fn to_events(most: u64) -> Self {
        Self { budget: Budget::Events(most), focus: None, shows_dead_end: false }
    }

    /// Keeps as much of the failed branches as takes about this many lines to explain.
    pub fn to_failed_lines(about: u64) -> Self {
        Self { budget: Budget::FailedLines(about), focus: None, shows_dead_end: false }
    }

    /// Keeps the guesses that lead to the first dead end too, whatever they cost.
    pub(crate) fn showing_a_dead_end(self) -> Self {
        Self { shows_dead_end: true, ..self }
    }

    /// Spends the budget inside one guess, and folds every other failed guess.
    #[must_use]
    pub fn focused_on(self, focus: Focus) -> Self {
        Self { focus: Some(focus), ..self }
    }
}

impl Default for Folding {
    /// Keeps a million events.
    fn default() -> Self {
        Self::to_events(1_000_000)
    }
}
