//! Which guesses stay open.

use std::collections::BTreeSet;
use std::ops::Range;

use super::recording::Recording;
use crate::trace::{End, Start};

/// What the first pass learnt.
#[derive(Debug)]
pub(crate) struct Plan {
    pub(super) kept: Kept,
    /// The step numbers of the guesses that were never taken back, in order.
    pub(super) path: Vec<u64>,
    pub(super) start: Start,
    pub(super) end: End,
    /// The whole log, if it is short, so that the solver need not run twice.
    pub(super) recording: Option<Recording>,
}

/// The guesses that stay open, by step number.
#[derive(Debug)]
pub(super) struct Kept {
    pub(super) all_within: Range<u64>,
    pub(super) others: BTreeSet<u64>,
}

impl Kept {
    pub fn contains(&self, step: u64) -> bool {
        self.all_within.contains(&step) || self.others.contains(&step)
    }
}

impl Plan {
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// How the search will end.
    pub fn end(&self) -> &End {
        &self.end
    }

    /// Whether the guess at this step is never taken back.
    pub fn is_on_path(&self, step: u64) -> bool {
        self.path.binary_search(&step).is_ok()
    }
}
