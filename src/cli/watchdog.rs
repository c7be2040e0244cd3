//! Stops a user's template that the engine's own limit lets through.
//!
//! The engine counts instructions, but one instruction can join, compare or print a list of any
//! size or depth, and nothing can interrupt it. So a second thread watches each render, and ends the
//! process with an error before the memory or the stack runs out.

use std::thread;
use std::time::Duration;

use super::{Status, interrupt, status};
use crate::parallel;
use crate::render::{Render, renders_underway};

/// What one render may add to the process's memory, its stack included.
const MOST_BYTES: usize = 1 << 29;

/// Far more than [`MOST_BYTES`], so that a runaway is seen before it gets to the end. Only the part
/// that is used takes memory.
const STACK_BYTES: usize = 4 * MOST_BYTES;

/// Time is counted in looks, so that none passes while the process is suspended. The engine's own
/// limit is reached in about a second.
const LOOKS_A_SECOND: u32 = 50;
const MOST_SECONDS: u32 = 20;

/// Does `work` under watch. If a template runs away, the process exits with `verdict`.
pub(super) fn guard<T: Send>(verdict: Status, work: impl Fn() -> T + Sync) -> T {
    let mut watch = Watch::default();
    let mut look = move || watch.look(renders_underway(), memory_in_use());
    look();
    // If the system will give no thread, the work goes ahead with the engine's limit alone.
    let _ = thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(Duration::from_secs(1) / LOOKS_A_SECOND);
            if let Some(complaint) = look() {
                interrupt::abandon(verdict.exit_code(), || status::error(complaint));
            }
        }
    });
    parallel::with_stacks_of(STACK_BYTES, work)
}

fn memory_in_use() -> usize {
    memory_stats::memory_stats().map_or(0, |usage| usage.physical_mem)
}

#[derive(Default)]
struct Watch {
    seen: Vec<Sighting>,
}

#[derive(Clone, Copy)]
struct Sighting {
    serial: u64,
    memory_at_first: usize,
    looks: u32,
}

impl Watch {
    /// What is wrong with the oldest of `renders`, if it has gone too far.
    fn look(&mut self, renders: Vec<Render>, memory: usize) -> Option<String> {
        let see = |&Render { serial, .. }: &Render| {
            let new = Sighting { serial, memory_at_first: memory, looks: 0 };
            let earlier = self.seen.iter().find(|sighting| sighting.serial == serial);
            earlier.map_or(new, |&it| Sighting { looks: it.looks + 1, ..it })
        };
        self.seen = renders.iter().map(see).collect();
        let (oldest, file) = (self.seen.first()?, &renders.first()?.file);
        let excess = if memory.saturating_sub(oldest.memory_at_first) > MOST_BYTES {
            format!("far too much memory (over {} MB)", MOST_BYTES >> 20)
        } else if oldest.looks > MOST_SECONDS * LOOKS_A_SECOND {
            format!("far too long (over {MOST_SECONDS} seconds)")
        } else {
            return None;
        };
        Some(format!(
            "template {file}: it takes {excess}: does it, or a template that it uses, \
             build a huge value?"
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(serial: u64) -> Vec<Render> {
        vec![Render { serial, file: format!("theme/{serial}.j2") }]
    }

    #[test]
    fn only_the_memory_that_one_render_adds_counts() {
        let mut watch = Watch::default();
        for serial in 0..5 {
            assert_eq!(watch.look(render(serial), serial as usize * MOST_BYTES), None);
        }
        assert_eq!(watch.look(render(4), 5 * MOST_BYTES), None);
        let complaint = watch.look(render(4), 5 * MOST_BYTES + 1).unwrap();
        assert!(complaint.contains("theme/4.j2: it takes far too much memory (over 512 MB)"));
    }

    #[test]
    fn only_the_time_of_one_render_counts() {
        let (mut watch, most) = (Watch::default(), MOST_SECONDS * LOOKS_A_SECOND);
        for serial in [1, 2] {
            assert!((0..=most).all(|_| watch.look(render(serial), 0).is_none()));
        }
        assert!(watch.look(render(2), 0).unwrap().contains("2.j2: it takes far too long"));
    }
}
