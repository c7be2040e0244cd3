//! How far a long command has got.

use std::ops::ControlFlow;

use crate::analyze::NestedProgress;
use crate::trace::{Error, Event, Fold, Sink, Source};

/// How much is done and, where it is known, how much there is in all.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Progress {
    /// Puzzles of a collection.
    Puzzles(u64, Option<u64>),
    /// Runs of a comparison.
    Runs(u64, Option<u64>),
    /// Guesses of one search.
    Guesses(u64, Option<u64>),
    /// Tries at new puzzles.
    Tries(u64),
    /// A rating with nested chains.
    Rating(NestedProgress),
}

type Listener<'a> = &'a dyn Fn(Progress);

/// A fast search reports once in this many guesses. A slow one never makes more, and reports each.
const GUESSES_PER_REPORT: u64 = 4096;

/// A source whose guesses are reported.
pub(super) struct Reported<'a, S> {
    source: S,
    progress: Listener<'a>,
    /// A long search is played twice, and the second time its length is known.
    total: Option<u64>,
}

impl<'a, S> Reported<'a, S> {
    pub fn new(source: S, progress: Listener<'a>) -> Self {
        Self { source, progress, total: None }
    }
}

impl<S: Source> Source for Reported<'_, S> {
    fn play<K: Sink + ?Sized>(&mut self, sink: &mut K) -> Result<(), Error> {
        let mut counter = Counter { sink, guesses: 0, total: self.total, progress: self.progress };
        self.source.play(&mut counter)?;
        // A pass that only looks for the first guess says nothing of the length.
        self.total = (counter.guesses > 1).then_some(counter.guesses);
        Ok(())
    }
}

struct Counter<'a, K: ?Sized> {
    sink: &'a mut K,
    guesses: u64,
    total: Option<u64>,
    progress: Listener<'a>,
}

impl<K: Sink + ?Sized> Sink for Counter<'_, K> {
    #[inline(always)]
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        let guesses = match event {
            Event::Guess(_) => 1,
            Event::Fold(fold) => fold.totals.guesses,
            _ => return self.sink.record(event),
        };
        self.guesses += guesses;
        if self.guesses < GUESSES_PER_REPORT || self.guesses % GUESSES_PER_REPORT < guesses {
            (self.progress)(Progress::Guesses(self.guesses, self.total));
        }
        self.sink.record(event)
    }

    fn wants_proofs(&self) -> bool {
        self.sink.wants_proofs()
    }

    #[inline(always)]
    fn count_eliminations(&mut self, count: u64) -> bool {
        self.sink.count_eliminations(count)
    }

    fn takes_folds(&self) -> bool {
        self.sink.takes_folds()
    }

    fn wants_inside(&self, fold: &Fold) -> bool {
        self.sink.wants_inside(fold)
    }
}
