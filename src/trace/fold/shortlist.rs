//! Picks the best of millions of failed guesses, in bounded memory.

use std::collections::BinaryHeap;

use super::plan::Kept;

/// The most entries that are held, however large the budget.
const LONGEST: usize = 60_000;

/// A failed guess that could stay open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    /// Lower is better. A guess must rank better than all the guesses inside it.
    pub rank: u64,
    pub step: u64,
    /// What it adds to the log when it is open and the guesses inside it are folded.
    pub cost: u64,
}

/// Holds the longest run of entries, from the best one down, that the budget pays for.
#[derive(Debug)]
pub(super) struct Shortlist {
    worst_first: BinaryHeap<Entry>,
    cost: u64,
    budget: u64,
    /// The best entry that was turned away. Nothing worse can be part of the run.
    cutoff: (u64, u64),
}

impl Shortlist {
    pub fn new(budget: u64) -> Self {
        Self { worst_first: BinaryHeap::new(), cost: 0, budget, cutoff: (u64::MAX, u64::MAX) }
    }

    pub fn would_admit(&self, rank: u64, step: u64) -> bool {
        (rank, step) < self.cutoff
    }

    pub fn offer(&mut self, entry: Entry) {
        if !self.would_admit(entry.rank, entry.step) {
            return;
        }
        self.worst_first.push(entry);
        self.cost += entry.cost;
        while (self.cost > self.budget || self.worst_first.len() > LONGEST)
            && let Some(worst) = self.worst_first.pop()
        {
            self.cost -= worst.cost;
            self.cutoff = (worst.rank, worst.step);
        }
    }

    /// Adds the best entries to `kept` until `budget` runs out. Returns what it could not spend
    /// because it holds no more entries.
    pub fn spend(self, mut budget: u64, kept: &mut Kept) -> u64 {
        let is_full = self.worst_first.len() == LONGEST;
        let mut wanted = self.worst_first.into_sorted_vec();
        wanted.retain(|entry| !kept.contains(entry.step));
        for entry in wanted {
            let Some(left) = budget.checked_sub(entry.cost) else { return 0 };
            budget = left;
            kept.others.insert(entry.step);
        }
        if is_full { budget } else { 0 }
    }
}
