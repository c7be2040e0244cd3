//! Where events come from, and where they go.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Error, Event, Fold};

/// Receives events as they happen. See `examples/custom_sink.rs`.
pub trait Sink {
    /// Takes one event. Returning `Break` stops the source at once, with no `end` event.
    fn record(&mut self, event: &Event) -> ControlFlow<()>;

    /// The same, for a large event, which a sink can then keep without a copy.
    #[doc(hidden)]
    fn record_shared(&mut self, event: &Arc<Event>) -> ControlFlow<()> {
        self.record(event)
    }

    /// Whether deductions need their roles, figures and proofs, which take time to build.
    fn wants_proofs(&self) -> bool {
        true
    }

    /// Offers `count` eliminations as a bare number. A sink that would only count them may do so
    /// and return `true`, and is then not sent them one by one.
    fn count_eliminations(&mut self, count: u64) -> bool {
        let _ = count;
        false
    }

    /// Whether a `fold` will ever do in place of a failed guess. A source that can measure a guess
    /// faster than it can play it then asks `wants_inside` before each.
    #[doc(hidden)]
    fn takes_folds(&self) -> bool {
        false
    }

    /// Whether it needs the events of the next guess, and not just `fold`, which sums them up.
    #[doc(hidden)]
    fn wants_inside(&self, fold: &Fold) -> bool {
        let _ = fold;
        false
    }
}

impl Sink for Vec<Event> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.push(event.clone());
        ControlFlow::Continue(())
    }
}

/// Plays the log of one puzzle, from `start` to `end`, and the same way every time.
pub trait Source {
    /// Sends every event to `sink`, or as many as it accepts.
    ///
    /// # Errors
    /// If the events cannot be read.
    fn play<S: Sink + ?Sized>(&mut self, sink: &mut S) -> Result<(), Error>;
}

impl Source for Vec<Event> {
    fn play<S: Sink + ?Sized>(&mut self, sink: &mut S) -> Result<(), Error> {
        let _ = self.iter().try_for_each(|event| sink.record(event));
        Ok(())
    }
}
