//! Events to JSON Lines.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::{Event, Sink};

/// A sink that writes each event as one line of JSON.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    line: Vec<u8>,
    error: Option<io::Error>,
}

impl<W: Write> Writer<W> {
    /// Writes to `out`, a line at a time.
    pub fn new(out: W) -> Self {
        Self { out, line: Vec::new(), error: None }
    }

    /// Gives `out` back.
    ///
    /// # Errors
    /// If a write failed, which will have stopped the source.
    pub fn finish(self) -> io::Result<W> {
        self.error.map_or(Ok(self.out), Err)
    }

    fn write(&mut self, event: &Event) -> io::Result<()> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, event)?;
        self.line.push(b'\n');
        self.out.write_all(&self.line)
    }
}

impl<W: Write> Sink for Writer<W> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        if self.error.is_none() {
            self.error = self.write(event).err();
        }
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
