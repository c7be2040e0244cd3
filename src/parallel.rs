//! Works through a collection on several threads, in order and in flat memory.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

use pariter::IteratorExt;

/// How far the other threads may run ahead of one that is stuck on a hard item.
const CHUNKS_PER_THREAD: usize = 16;

/// The `--jobs` flag, and the runner that it controls.
#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub(crate) struct Jobs {
    /// How many threads to use; the output is the same with any number [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Does `work` on each of `items`, and hands the results to `emit` in the same order. Up to
    /// `chunk` items go to a thread together.
    ///
    /// Only `work` runs on other threads. The first error from `emit` ends the batch.
    pub fn run<T: Send, R: Send, E>(
        self,
        items: impl Iterator<Item = T>,
        chunk: usize,
        work: impl Fn(T) -> R + Sync,
        emit: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let (threads, mut items) = (self.jobs.map_or_else(cores, usize::from), items.fuse());
        if threads == 1 {
            return items.map(work).try_for_each(emit);
        }
        // Chunks start small, so that a short collection is shared out too.
        let chunks = (1..).map(|size: usize| Vec::from_iter(items.by_ref().take(size.min(chunk))));
        let is_over = AtomicBool::new(false);
        let work = |chunk: Vec<T>| {
            let wanted = chunk.into_iter().take_while(|_| !is_over.load(Ordering::Relaxed));
            Vec::from_iter(wanted.map(&work))
        };
        std::thread::scope(|scope| {
            let results = chunks.take_while(|chunk| !chunk.is_empty()).parallel_map_scoped_custom(
                scope,
                |options| options.threads(threads).buffer_size(CHUNKS_PER_THREAD * threads),
                work,
            );
            let ended = results.flatten().try_for_each(emit);
            is_over.store(true, Ordering::Relaxed);
            ended
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn an_endless_input_is_read_only_a_little_ahead_and_in_order_until_an_error() {
        let (read, mut next) = (Cell::new(0), 0);
        let endless = (0..).inspect(|&n| read.set(n));
        let emit = |n: usize| {
            assert!(n == next && read.get() - n <= 3 * CHUNKS_PER_THREAD * 10);
            next += 1;
            if n < 50_000 { Ok(()) } else { Err("full") }
        };
        assert_eq!(Jobs { jobs: Some(2) }.run(endless, 10, |n| n, emit), Err("full"));
    }
}
