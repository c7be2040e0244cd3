//! What the command line does for a command while it runs.

use std::hash::{BuildHasher, RandomState};

use super::output::Companions;
use super::terminal;
use crate::commands::{Error, Progress, Shell, Status, Terms};
use crate::parallel::Jobs;

#[derive(Default)]
pub(super) struct CommandLine {
    pub jobs: Jobs,
    pub companions: Companions,
}

impl Shell for CommandLine {
    fn note(&self, message: &str) {
        terminal::note(Terms::Flags.spell(message));
    }

    fn warn(&self, message: &str) {
        terminal::warning(Terms::Flags.spell(message));
    }

    fn report(&self, fault: Error) -> Result<Status, Error> {
        Ok(terminal::report(&fault))
    }

    fn progress(&self, progress: Progress) {
        terminal::show_progress(progress);
    }

    fn save(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        self.companions.draft(name, bytes)
    }

    fn new_seed(&self) -> u64 {
        // The standard library keys each hasher from the system's source of randomness.
        RandomState::new().hash_one(()) % 1_000_000_000
    }

    fn batch<T: Send, R: Send>(
        &self,
        items: impl Iterator<Item = T>,
        chunk: usize,
        work: impl Fn(T) -> R + Sync,
        emit: impl FnMut(R) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.jobs.run(items, chunk, work, emit)
    }
}
