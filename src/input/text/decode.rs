//! Bytes to lines, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::long_line::{Cutter, PIECE};
use crate::input::{Error, ErrorKind};

/// The longest line that cannot be cut into pieces, and the longest XML document, in bytes.
pub(crate) const SIZE_LIMIT: usize = 8 << 20;
const CHUNK: usize = 64 << 10;
/// How many bytes settle the encoding.
const HEAD: usize = 16;

/// Where a line, or a piece of a very long one, begins.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// Counted from 1.
    pub line: usize,
    /// How many characters of the line came in earlier pieces.
    pub column: usize,
}

/// The lines of a reader. Holds one line and one chunk at a time.
pub(crate) struct Lines<R> {
    reader: R,
    chunk: Vec<u8>,
    utf16: Option<Decoder>,
    /// What has been read. The lines before `start` have been handed out.
    text: Vec<u8>,
    start: usize,
    next: Position,
    cutter: Cutter,
    /// The last line ended in CR, so an LF here belongs to it.
    after_return: bool,
    at_end: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            chunk: Vec::new(),
            utf16: None,
            text: Vec::new(),
            start: 0,
            next: Position { line: 1, column: 0 },
            cutter: Cutter::default(),
            after_return: false,
            at_end: false,
        }
    }

    /// The next line, or the next piece of a very long one. Nothing can be read after an error.
    pub fn next(&mut self) -> Result<Option<(Position, &[u8])>, Error> {
        if self.chunk.is_empty() {
            self.open()?;
        }
        let mut length = 0;
        loop {
            if self.after_return && self.start < self.text.len() {
                self.start += usize::from(self.text[self.start] == b'\n');
                self.after_return = false;
            }
            let rest = &self.text[self.start + length..];
            // LF, CR, and between them the breaks that word processors put in.
            let end = rest.iter().position(|byte| (b'\n'..=b'\r').contains(byte));
            length += end.unwrap_or(rest.len());
            let (position, start) = (self.next, self.start);
            if length > PIECE
                && let Some(length) = self.cutter.find(&self.text[start..start + length])
            {
                let piece = &self.text[start..start + length];
                self.next.column += String::from_utf8_lossy(piece).chars().count();
                self.start += length;
                return Ok(Some((position, piece)));
            }
            if length > SIZE_LIMIT {
                return Err(too_large(&format!("line {}", position.line)));
            }
            if end.is_some() || self.at_end && length > 0 {
                let line = start..start + length;
                self.after_return = self.text.get(line.end) == Some(&b'\r');
                self.start = self.text.len().min(line.end + 1);
                self.next = Position { line: position.line + 1, column: 0 };
                self.cutter = Cutter::default();
                return Ok(Some((position, &self.text[line])));
            }
            if self.at_end {
                return Ok(None);
            }
            self.fill()?;
        }
    }

    /// Whether more text has arrived, so that asking for a line will not wait on the writer.
    pub fn has_more_at_hand(&self) -> bool {
        self.text.len() - self.start > usize::from(self.after_return)
    }

    /// Reads the first bytes, and settles what kind of file this is.
    fn open(&mut self) -> Result<(), Error> {
        self.chunk = vec![0; CHUNK];
        while self.text.len() < HEAD && !self.at_end {
            self.fill()?;
        }
        let head = &self.text[..self.text.len().min(HEAD)];
        refuse_known_binary(head)?;
        if let Some(encoding) = utf16_flavour(head) {
            let mut decoder = encoding.new_decoder_with_bom_removal();
            self.text = transcode(&mut decoder, &self.text, self.at_end).into_bytes();
            self.utf16 = Some(decoder);
        }
        Ok(())
    }

    fn fill(&mut self) -> Result<(), Error> {
        self.text.drain(..self.start);
        self.start = 0;
        let count = loop {
            match self.reader.read(&mut self.chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => {
                    break other.map_err(|error| Error::new(ErrorKind::Io, error.to_string()))?;
                }
            }
        };
        self.at_end = count == 0;
        let bytes = &self.chunk[..count];
        match &mut self.utf16 {
            Some(decoder) => self.text.extend(transcode(decoder, bytes, self.at_end).bytes()),
            None => self.text.extend_from_slice(bytes),
        }
        Ok(())
    }
}

/// A line as text. What is not UTF-8 is in the `declared` encoding, or else in Windows-1252, in
/// which any bytes are valid.
pub(crate) fn to_text<'a>(
    number: usize,
    line: &'a [u8],
    declared: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, Error> {
    if line.contains(&0) {
        let message = format!("line {number} holds binary data, not text");
        return Err(Error::new(ErrorKind::NotText, message).suggest("save it as UTF-8 text"));
    }
    let decode = |_| declared.unwrap_or(WINDOWS_1252).decode_without_bom_handling(line).0;
    Ok(str::from_utf8(line).map_or_else(decode, Cow::Borrowed))
}

/// The encoding that an XML declaration names, unless that is a kind of Unicode.
pub(crate) fn declared_encoding(line: &[u8]) -> Option<&'static Encoding> {
    let declaration =
        line.trim_ascii_start().strip_prefix(b"<?xml")?.split(|&b| b == b'>').next()?;
    let mut parts = declaration.split(|byte| b"\"'".contains(byte));
    parts.find(|name| name.trim_ascii_start().starts_with(b"encoding"))?;
    Encoding::for_label(parts.next()?).filter(|encoding| encoding.output_encoding() != UTF_8)
}

pub(crate) fn too_large(what: &str) -> Error {
    let message = format!("{what} is longer than the limit of {} MiB", SIZE_LIMIT >> 20);
    Error::new(ErrorKind::TooLarge, message)
        .suggest("put each puzzle on a line of its own: any number of lines can be read")
}

fn transcode(decoder: &mut Decoder, bytes: &[u8], last: bool) -> String {
    let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk is small");
    let mut text = String::with_capacity(room);
    // With that much room the decoder takes every byte.
    let _ = decoder.decode_to_string(bytes, &mut text, last);
    text
}

/// Without a byte-order mark, UTF-16 shows in the zero half of each Latin character.
fn utf16_flavour(head: &[u8]) -> Option<&'static Encoding> {
    let mostly = |test: fn(&[u8]) -> bool| {
        head.chunks_exact(2).filter(|pair| test(pair)).count() * 4 > head.len()
    };
    if head.starts_with(b"\xFF\xFE") || mostly(|pair| pair[0] != 0 && pair[1] == 0) {
        Some(UTF_16LE)
    } else if head.starts_with(b"\xFE\xFF") || mostly(|pair| pair[0] == 0 && pair[1] != 0) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Names the files that people mistake for text.
fn refuse_known_binary(head: &[u8]) -> Result<(), Error> {
    const TYPE: &str = "type the digits in, row by row, with . for each blank";
    const EXPORT: &str = "save it as CSV or plain text, or copy the cells and paste them";
    const UNPACK: &str = "unpack it first";
    const SIGNATURES: [(usize, &[u8], &str, &str); 14] = [
        (0, b"\x89PNG", "a PNG image", TYPE),
        (0, b"\xFF\xD8\xFF", "a JPEG image", TYPE),
        (0, b"GIF8", "a GIF image", TYPE),
        (8, b"WEBP", "a WebP image", TYPE),
        (4, b"ftyp", "a photo or a video", TYPE),
        (0, b"%PDF-", "a PDF document", TYPE),
        (0, b"PK\x03\x04", "a spreadsheet, a document or a ZIP archive", EXPORT),
        (0, b"\xD0\xCF\x11\xE0", "an Excel or Word file", EXPORT),
        (0, b"{\\rtf", "an RTF document", EXPORT),
        (0, b"\x1F\x8B", "a gzip archive", UNPACK),
        (0, b"\xFD7zXZ", "an xz archive", UNPACK),
        (0, b"\x28\xB5\x2F\xFD", "a zstd archive", UNPACK),
        (0, b"\xFF\xFE\0\0", "UTF-32", "save it as UTF-8"),
        (0, b"\0\0\0\0", "binary data", TYPE),
    ];
    let found = SIGNATURES.iter().find(|(offset, signature, ..)| {
        head.get(*offset..).is_some_and(|rest| rest.starts_with(signature))
    });
    found.map_or(Ok(()), |(_, _, name, advice)| {
        Err(Error::new(ErrorKind::NotText, format!("this is {name}, not plain text"))
            .suggest(*advice))
    })
}
