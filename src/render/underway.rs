//! The renders that have begun and not ended, for a shell that watches over them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// One run of one template.
#[derive(Debug, Clone)]
pub(crate) struct Render {
    /// No other render has it.
    pub serial: u64,
    pub file: String,
}

/// Without a watcher, a render need not take the lock.
static IS_WATCHED: AtomicBool = AtomicBool::new(false);

fn renders() -> MutexGuard<'static, Vec<Render>> {
    static RENDERS: Mutex<Vec<Render>> = Mutex::new(Vec::new());
    RENDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Oldest first, on all threads. Renders are listed from the first call on.
pub(crate) fn renders_underway() -> Vec<Render> {
    IS_WATCHED.store(true, Ordering::Relaxed);
    renders().clone()
}

/// Lists `render` for as long as it runs.
pub(super) fn listed<T>(file: impl FnOnce() -> String, render: impl FnOnce() -> T) -> T {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    if !IS_WATCHED.load(Ordering::Relaxed) {
        return render();
    }
    let (serial, file) = (COUNT.fetch_add(1, Ordering::Relaxed), file());
    renders().push(Render { serial, file });
    let result = render();
    renders().retain(|other| other.serial != serial);
    result
}
