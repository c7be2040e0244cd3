//! Works through a collection on several threads, in order and in flat memory.

use std::cell::Cell;
use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// A chunk should take long enough to be worth handing to another thread, and no longer.
const CHUNK_TIME: Duration = Duration::from_millis(3);
const LARGEST_CHUNK: usize = 256;
/// How far the other threads may run ahead of one that is stuck on a hard item.
const CHUNKS_PER_THREAD: usize = 16;
const ITEMS_PER_THREAD: usize = 4 * LARGEST_CHUNK;
/// What the main thread has, so that nothing overflows only when it runs in parallel.
const USUAL_STACK_BYTES: usize = 8 << 20;

thread_local! {
    /// For the threads that this one starts.
    static STACK_BYTES: Cell<usize> = const { Cell::new(USUAL_STACK_BYTES) };
}

/// The `--jobs` flag, and the runner that it controls.
#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub(crate) struct Jobs {
    /// How many threads to use; the output is the same with any number [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Does `work` on each of `items`, and hands the results to `emit` in the same order.
    ///
    /// Only `work` runs on other threads. The first error from `emit` ends the batch.
    pub fn run<T: Send, R: Send, E>(
        self,
        items: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
        emit: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut items = items.fuse();
        let opening: Vec<T> = items.by_ref().take(2).collect();
        let pool = if opening.len() > 1 { self.pool() } else { None };
        let items = opening.into_iter().chain(items);
        match pool {
            Some(pool) => run_on(&pool, items, work, emit),
            None => items.map(work).try_for_each(emit),
        }
    }

    /// No pool if one thread is wanted, or if the system will not give more.
    fn pool(self) -> Option<rayon::ThreadPool> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = Some(self.jobs.map_or_else(cores, usize::from)).filter(|&count| count > 1)?;
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
        builder.stack_size(STACK_BYTES.get()).build().ok()
    }
}

fn run_on<T: Send, R: Send, E>(
    pool: &rayon::ThreadPool,
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    mut emit: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let (threads, is_stopped) = (pool.current_num_threads(), AtomicBool::new(false));
    let do_chunk = |chunk: Vec<T>| {
        let start = Instant::now();
        let wanted = chunk.into_iter().take_while(|_| !is_stopped.load(Ordering::Relaxed));
        (wanted.map(&work).collect::<Vec<R>>(), start.elapsed())
    };
    pool.in_place_scope_fifo(|scope| {
        let (mut pending, mut in_flight, mut chunk_size) = (VecDeque::new(), 0, 1);
        loop {
            while pending.len() < CHUNKS_PER_THREAD * threads
                && in_flight + chunk_size <= ITEMS_PER_THREAD * threads
            {
                let chunk: Vec<T> = items.by_ref().take(chunk_size).collect();
                if chunk.is_empty() {
                    break;
                }
                in_flight += chunk.len();
                let (sender, receiver) = mpsc::sync_channel(1);
                let do_chunk = &do_chunk;
                scope.spawn_fifo(move |_| drop(sender.send(do_chunk(chunk))));
                pending.push_back(receiver);
            }
            // A chunk goes missing only if its thread panicked, which the scope passes on.
            let Some(Ok((results, time))) = pending.pop_front().map(|chunk| chunk.recv()) else {
                return Ok(());
            };
            in_flight -= results.len();
            let fitting = CHUNK_TIME.as_nanos() * results.len() as u128 / time.as_nanos().max(1);
            chunk_size = fitting.clamp(1, LARGEST_CHUNK.min(2 * chunk_size) as u128) as usize;
            let emitted = results.into_iter().try_for_each(&mut emit);
            emitted.inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn jobs(count: u16) -> Jobs {
        Jobs { jobs: Some(count) }
    }

    #[test]
    fn results_keep_their_order_however_uneven_the_work() {
        let uneven = |n: u64| {
            std::thread::sleep(Duration::from_micros(if n.is_multiple_of(97) { 500 } else { 0 }));
            n * n
        };
        for (threads, count) in [(1, 50), (2, 0), (2, 1), (2, 2), (3, 3000)] {
            let mut results = Vec::new();
            let keep = |result| {
                results.push(result);
                Ok::<(), ()>(())
            };
            assert_eq!(jobs(threads).run(0..count, uneven, keep), Ok(()));
            assert_eq!(results, (0..count).map(|n| n * n).collect::<Vec<_>>());
        }
    }

    #[test]
    fn an_endless_input_is_read_only_a_little_ahead_and_an_error_ends_it() {
        let read = Cell::new(0);
        let endless = (0..).inspect(|&n| read.set(n));
        let emit = |n: usize| {
            assert!(read.get() - n <= 2 * ITEMS_PER_THREAD);
            if n < 50_000 { Ok(()) } else { Err("full") }
        };
        assert_eq!(jobs(2).run(endless, |n| n, emit), Err("full"));
    }
}
