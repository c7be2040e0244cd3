//! Where a command writes, and in what format.

use std::io::{self, Write};

use serde::Serialize;

use super::spreadsheet;
use crate::render::{Format, Gallery, Renderer};

/// The document that a command is writing.
pub struct Output<'a> {
    writer: &'a mut dyn Write,
    /// It has the format.
    pub(crate) renderer: &'a Renderer,
    /// The name of the file that it becomes, if it does.
    pub(crate) file: Option<&'a str>,
    /// The diagrams that do not go into the document itself.
    pub(crate) gallery: Gallery,
    /// Whether it goes inside a page of the caller's, and so needs no heading or styles.
    pub(crate) is_part: bool,
    json: Json,
    is_used: bool,
}

/// Commands write JSON as a value on each line. This is what becomes of those lines.
enum Json {
    /// They stay as they are.
    Lines,
    /// The first is held back. If another follows, they make an array.
    OneValue(Vec<u8>),
    /// They are the items of an array, each on a line.
    Array { is_between_items: bool },
}

impl<'a> Output<'a> {
    /// Writes to `writer`, in the format of `renderer`.
    pub fn new(writer: &'a mut dyn Write, renderer: &'a Renderer) -> Self {
        let (gallery, json) = (Gallery::default(), Json::Lines);
        Self { writer, renderer, file: None, gallery, is_part: false, json, is_used: false }
    }

    /// Makes it what a file of this name promises: `.json` is one value, and a spreadsheet can tell
    /// that `.csv` is in UTF-8.
    #[must_use]
    pub fn for_file(mut self, name: &'a str) -> Self {
        self.file = Some(name);
        if self.format().is_json() && self.has_extension(".json") {
            self.json = Json::OneValue(Vec::new());
        }
        self
    }

    /// Makes the JSON values that follow the items of one array, unless the file is `.jsonl`.
    pub(crate) fn make_array(&mut self) {
        if !self.has_extension(".jsonl") {
            self.json = Json::Array { is_between_items: true };
        }
    }

    /// Ends the document, and says whether there is anything in it but the brackets of an array.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn finish(self) -> io::Result<bool> {
        self.writer.write_all(match &self.json {
            Json::Lines => b"",
            _ if !self.is_used => b"[]\n",
            Json::OneValue(only) => only,
            Json::Array { .. } => b"\n]\n",
        })?;
        Ok(self.is_used)
    }

    pub(crate) fn format(&self) -> Format {
        self.renderer.format
    }

    /// Whether the results for several puzzles can follow one another in it.
    pub(super) fn holds_several(&self) -> bool {
        self.format() != Format::Html && !self.is_part
    }

    /// Sets what comes next apart from what was written before, if anything was.
    pub(super) fn separate(&mut self) -> io::Result<()> {
        if self.is_used { self.write_all(b"\n\n") } else { Ok(()) }
    }

    pub(super) fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        self.write_all(b"\n")
    }

    /// Writes a line of text, which for a spreadsheet is a row of one cell.
    pub(super) fn write_line(&mut self, line: &str) -> io::Result<()> {
        match self.format() {
            Format::Csv | Format::Tsv => self.write_row([line]),
            _ => self.write_all(line.as_bytes()).and_then(|()| self.write_all(b"\n")),
        }
    }

    /// Writes a row of a spreadsheet.
    pub(super) fn write_row(
        &mut self,
        cells: impl IntoIterator<Item: AsRef<str>>,
    ) -> io::Result<()> {
        // Without the mark, Excel reads a file in the system's old code page.
        if self.file.is_some() && !self.is_used {
            self.write_all("\u{feff}".as_bytes())?;
        }
        let delimiter = if self.format() == Format::Tsv { b'\t' } else { b',' };
        // Built apart, because the CSV writer flushes whatever it writes to.
        let mut row = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        row.write_record(cells.into_iter().map(|cell| spreadsheet::as_text(cell.as_ref())))?;
        self.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    fn has_extension(&self, extension: &str) -> bool {
        self.file.is_some_and(|name| name.to_lowercase().ends_with(extension))
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_first = !std::mem::replace(&mut self.is_used, true);
        let line = || bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        match &mut self.json {
            Json::Lines => self.writer.write(bytes),
            Json::OneValue(first) if !first.ends_with(b"\n") => first.write(line()),
            Json::OneValue(first) => {
                self.writer.write_all(&[b"[\n", first.trim_ascii_end()].concat())?;
                self.json = Json::Array { is_between_items: true };
                self.write(bytes)
            }
            Json::Array { is_between_items } => {
                let (line, item) = (line(), line().strip_suffix(b"\n"));
                if std::mem::replace(is_between_items, item.is_some()) {
                    self.writer.write_all(if is_first { b"[\n" } else { b",\n" })?;
                }
                self.writer.write_all(item.unwrap_or(line))?;
                Ok(line.len())
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
