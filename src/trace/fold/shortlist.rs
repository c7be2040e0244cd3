//! Picks the best of millions of failed guesses, in memory that the budget bounds.

use std::collections::BinaryHeap;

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

    #[inline(always)]
    pub fn offer(&mut self, entry: Entry) {
        if (entry.rank, entry.step) < self.cutoff {
            self.admit(entry);
        }
    }

    #[cold]
    fn admit(&mut self, entry: Entry) {
        self.worst_first.push(entry);
        self.cost += entry.cost;
        while self.cost > self.budget
            && let Some(worst) = self.worst_first.pop()
        {
            self.cost -= worst.cost;
            self.cutoff = (worst.rank, worst.step);
        }
    }

    /// Adds the steps of the best entries to `open`, which stays sorted, until `budget` runs out.
    /// Returns what it spent.
    pub fn spend(self, budget: u64, open: &mut Vec<u64>) -> u64 {
        let already_open = open.len();
        let mut spent = 0;
        for entry in self.worst_first.into_sorted_vec() {
            if open[..already_open].binary_search(&entry.step).is_ok() {
                continue;
            }
            if spent + entry.cost > budget {
                break;
            }
            spent += entry.cost;
            open.push(entry.step);
        }
        open.sort_unstable();
        spent
    }
}
