//! The WebAssembly boundary, whose other side is `templates/app/page/worker.js`.
//!
//! The worker copies a message into the buffer that [`reserve`] gives it, and calls [`start`] or
//! [`answer`]. Each of those calls `reply` once. No pointer from outside is ever followed.

// Exporting a name counts as unsafe, and so does declaring an import.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::{App, Reply};
use crate::commands::Error;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn progress(done: f64, total: f64);
    safe fn reply(facts: *const u8, facts_size: usize, document: *const u8, document_size: usize);
}

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Makes room for the next message, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn reserve(size: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = vec![0; size];
        message.as_mut_ptr()
    })
}

/// The message is the app's templates, as a JSON object.
#[unsafe(no_mangle)]
extern "C" fn start() {
    // A panic ends in a trap, which says nothing of its cause.
    std::panic::set_hook(Box::new(|panic| send(&Reply::of_error(Error::bad(panic)))));
    let start = || -> Result<Reply, Error> {
        APP.set(Some(App::new(serde_json::from_slice(&MESSAGE.take()).map_err(Error::bad)?)?));
        Ok(Reply::of_document(Vec::new()))
    };
    send(&start().unwrap_or_else(Reply::of_error));
}

/// The message is a request of this size, and then its input.
#[unsafe(no_mangle)]
extern "C" fn answer(request_size: usize) {
    let message = MESSAGE.take();
    let (request, input) = message.split_at(request_size);
    let report = |done: u64, total: Option<u64>| progress(done as f64, total.unwrap_or(0) as f64);
    APP.with_borrow(|app| {
        send(&app.as_ref().expect("`start` comes first").answer(request, input, &report));
    });
}

fn send(Reply { facts, document }: &Reply) {
    let facts = facts.to_string();
    reply(facts.as_ptr(), facts.len(), document.as_ptr(), document.len());
}
