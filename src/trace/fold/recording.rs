//! A short log in memory, so that its solver need not run twice.

use std::sync::Arc;

use crate::trace::{Event, Rule, Sink};

/// The most that it may weigh, where a plain event weighs 1: a few megabytes.
const HEAVIEST: u64 = 100_000;

#[derive(Debug)]
pub(super) struct Recording {
    entries: Vec<Entry>,
    weight: u64,
}

#[derive(Debug)]
enum Entry {
    Own(Event),
    Shared(Arc<Event>),
}

impl Recording {
    pub fn new() -> Self {
        Self { entries: Vec::with_capacity(4096), weight: 0 }
    }

    /// Keeps `event`, through `shared` if it came so. Says whether the log is still short enough.
    #[inline]
    pub fn keep(&mut self, event: &Event, shared: Option<&Arc<Event>>) -> bool {
        self.weight += match event {
            Event::Deduction(deduction) => 20 * (1 + rule_count(&deduction.proof)),
            _ => 1,
        };
        self.entries.push(match (shared, event) {
            (Some(shared), _) => Entry::Shared(Arc::clone(shared)),
            // Most events are these, and a general `clone` is not inlined.
            (None, &Event::Eliminate(elimination)) => Entry::Own(Event::Eliminate(elimination)),
            (None, _) => Entry::Own(event.clone()),
        });
        self.weight <= HEAVIEST
    }

    pub fn play(&self, sink: &mut impl Sink) {
        let _ = self.entries.iter().try_for_each(|entry| match entry {
            Entry::Own(event) => sink.record(event),
            Entry::Shared(event) => sink.record_shared(event),
        });
    }
}

pub(super) fn rule_count(rules: &[Rule]) -> u64 {
    let count = |rule: &Rule| match rule {
        Rule::Suppose { then, .. } => 1 + rule_count(then),
        _ => 1,
    };
    rules.iter().map(count).sum()
}
