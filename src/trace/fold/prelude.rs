//! Splits a log at its first guess.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::trace::{Event, Sink};

/// Passes on the events before the first guess, and stops the source there.
pub(super) struct Prelude<'a> {
    pub sink: &'a mut dyn Sink,
    pub passed: u64,
    pub met_guess: bool,
}

impl Sink for Prelude<'_> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        if let Event::Guess(_) = event {
            self.met_guess = true;
            return Break(());
        }
        self.passed += 1;
        self.sink.record(event)
    }

    fn wants_proofs(&self) -> bool {
        self.sink.wants_proofs()
    }
}

/// Passes on the events that a [`Prelude`] did not.
pub(super) struct Rest<'a> {
    pub sink: &'a mut dyn Sink,
    pub to_skip: u64,
}

impl Sink for Rest<'_> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        if self.to_skip == 0 {
            return self.sink.record(event);
        }
        self.to_skip -= 1;
        Continue(())
    }

    fn wants_proofs(&self) -> bool {
        self.sink.wants_proofs()
    }
}
