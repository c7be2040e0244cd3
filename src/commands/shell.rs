//! What a command asks of whoever runs it.

use super::{Error, Progress, Status};

/// Whoever runs a command. The defaults, which `()` has, use one thread, say nothing and stop at
/// the first fault.
pub trait Shell: Sync {
    /// Passes on something that the user would want to know.
    fn note(&self, _message: &str) {}

    /// Passes on what looks like a mistake, but does not stop the command.
    fn warn(&self, _message: &str) {}

    /// Takes a fault in one of several puzzles, and gives its status.
    ///
    /// # Errors
    /// To stop the command.
    fn report(&self, fault: Error) -> Result<Status, Error> {
        Err(fault)
    }

    /// Shows how far the command has got.
    fn progress(&self, _progress: Progress) {}

    /// Keeps a further file beside the output, such as a diagram.
    ///
    /// # Errors
    /// If it cannot.
    fn save(&self, name: &str, _bytes: &[u8]) -> Result<(), Error> {
        Err(Error::bad(format_args!("there is nowhere to put {name}")))
    }

    /// A seed for a user who gave none.
    fn new_seed(&self) -> u64 {
        0
    }

    /// Does `work` on each of `items`, on any threads, and hands the results to `emit` in order. Up
    /// to `chunk` items may go to a thread together, which pays if each takes only microseconds.
    ///
    /// # Errors
    /// The first from `emit`, which ends the batch.
    fn batch<T: Send, R: Send>(
        &self,
        items: impl Iterator<Item = T>,
        _chunk: usize,
        work: impl Fn(T) -> R + Sync,
        emit: impl FnMut(R) -> Result<(), Error>,
    ) -> Result<(), Error> {
        items.map(work).try_for_each(emit)
    }
}

impl Shell for () {}
