//! Any bytes get a verdict or an error, and any log that verifies can be explained.
#![no_main]

use std::io::{self, Cursor};
use std::sync::LazyLock;

use whydoku::render::{Format, Renderer};
use whydoku::trace::SavedLog;
use whydoku::verify::{Verdict, verify};

static RENDERERS: LazyLock<[Renderer; 3]> =
    LazyLock::new(|| [Format::Text, Format::Markdown, Format::Html].map(Renderer::new));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_true = |verdict| !matches!(verdict, Err(_) | Ok(Verdict::Invalid { .. }));
    if verify(bytes).all(is_true) {
        let renderer = &RENDERERS[bytes.len() % RENDERERS.len()];
        let mut log = SavedLog::new(Cursor::new(bytes));
        // A refusal is as good as a page: only a panic or a hang is a fault.
        let _ = renderer.explain(&mut log, &renderer.default_folding(), &mut io::sink());
    }
});
