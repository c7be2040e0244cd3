//! Clears away unfinished work when the process has to end early, as at Ctrl-C.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What shells report for a command that Ctrl-C ended.
const EXIT_STATUS: u8 = 130;

type Cleanup = Box<dyn FnOnce() + Send>;

fn cleanups() -> MutexGuard<'static, Vec<Cleanup>> {
    static CLEANUPS: Mutex<Vec<Cleanup>> = Mutex::new(Vec::new());
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `cleanup` on another thread before the process ends early, even if the work is over.
pub(crate) fn on_interrupt(cleanup: impl FnOnce() + Send + 'static) {
    static HANDLER: Once = Once::new();
    cleanups().push(Box::new(cleanup));
    HANDLER.call_once(|| {
        // Without a handler Ctrl-C still works, and only leaves things behind.
        let _ = ctrlc::set_handler(|| {
            let mut cleanups = cleanups();
            cleanups.drain(..).for_each(|cleanup| cleanup());
            std::process::exit(EXIT_STATUS.into())
        });
    });
}

/// Never returns once the work is abandoned, so that a failure which the cleaning up has caused is
/// not reported.
pub(super) fn wait_if_interrupted() {
    drop(cleanups());
}
