//! Bytes to lines of text, whatever the encoding and the line ends.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::input::error::{Error, ErrorKind};

/// The longest line that cannot be cut into pieces, and the longest XML document, in bytes.
pub(crate) const SIZE_LIMIT: usize = 8 << 20;
/// A longer line comes in pieces, if it has one of the [`JOINTS`].
const PIECE: usize = 64 << 10;
/// What stands between the items of minified JSON. The least likely to be inside a string is first.
const JOINTS: [&[u8]; 6] = [b"},{\"", b"}, {\"", b"\",\"", b"\", \"", b"],[", b"], ["];

/// The lines of a reader, one at a time.
pub(crate) struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// What has been read of a line, and not handed out.
    bytes: Vec<u8>,
    /// The byte that ended that line, once it has been read, or 0 for the end of the input.
    end: Option<u8>,
    text: String,
    number: usize,
    /// How many characters of the latest line came in earlier pieces.
    pub offset: usize,
    /// For lines that are not UTF-8: the code page that XML declares, or else one that fits them.
    declared: Option<&'static Encoding>,
    detector: Option<Box<EncodingDetector>>,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        let decoder =
            DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(reader);
        let (bytes, text, declared, detector) = Default::default();
        let reader = BufReader::new(decoder);
        Self { reader, bytes, end: Some(b'\n'), text, number: 0, offset: 0, declared, detector }
    }

    /// The next line, or piece of a very long one, with its number from 1. An error is the last.
    pub fn next(&mut self) -> Result<Option<(usize, &str)>, Error> {
        if let Some(end) = self.end.take_if(|_| self.bytes.is_empty()) {
            if end == b'\r' && self.arrived()?.first() == Some(&b'\n') {
                self.reader.consume(1);
            }
            if end == 0 || self.arrived()?.is_empty() {
                self.end = Some(0);
                return Ok(None);
            }
            (self.number, self.offset) = (self.number + 1, 0);
        } else {
            self.offset += self.text.chars().count();
        }
        self.read_up_to(PIECE)?;
        if self.number == 1 && self.offset == 0 {
            refuse_known_binary(&self.bytes)?;
            self.declared = declared_encoding(&self.bytes);
        }
        let joint = self.bytes.get(..PIECE).and_then(after_last_joint);
        if joint.is_none() {
            self.read_up_to(SIZE_LIMIT)?;
        }
        let length = joint.unwrap_or(self.bytes.len());
        if length > SIZE_LIMIT {
            return Err(too_large(&format!("line {}", self.number)));
        }
        self.decode(length);
        Ok(Some((self.number, &self.text)))
    }

    /// The bytes that are ready, which are none only at the end.
    fn arrived(&mut self) -> Result<&[u8], Error> {
        loop {
            match self.reader.fill_buf() {
                Ok(_) => return Ok(self.reader.buffer()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::new(ErrorKind::Io, error.to_string())),
            }
        }
    }

    /// Reads to the end of the line, or until it is longer than `limit`.
    fn read_up_to(&mut self, limit: usize) -> Result<(), Error> {
        while self.end.is_none() && self.bytes.len() <= limit {
            self.arrived()?;
            let arrived = self.reader.buffer();
            // LF, CR, and between them the breaks that word processors put in.
            let end = arrived.iter().position(|byte| (b'\n'..=b'\r').contains(byte));
            let length = end.unwrap_or(arrived.len());
            self.bytes.extend_from_slice(&arrived[..length]);
            self.end = end.map(|at| arrived[at]).or(arrived.is_empty().then_some(0));
            self.reader.consume(length + usize::from(end.is_some()));
        }
        Ok(())
    }

    fn decode(&mut self, length: usize) {
        let bytes = &self.bytes[..length];
        self.text.clear();
        if let Ok(text) = str::from_utf8(bytes) {
            self.text += text;
        } else {
            let new = || Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
            let detector = self.detector.get_or_insert_with(new);
            detector.feed(bytes, false);
            detector.feed(b"\n", false);
            let encoding =
                self.declared.unwrap_or_else(|| detector.guess(None, Utf8Detection::Deny));
            self.text += &encoding.decode_without_bom_handling(bytes).0;
        }
        self.bytes.drain(..length);
    }
}

fn after_last_joint(bytes: &[u8]) -> Option<usize> {
    let last = |joint: &&[u8]| bytes.windows(joint.len()).rposition(|window| window == *joint);
    JOINTS.iter().find_map(last).map(|at| at + "},".len())
}

/// The encoding that an XML declaration names, unless that is a kind of Unicode.
fn declared_encoding(line: &[u8]) -> Option<&'static Encoding> {
    let mut parts = line.strip_prefix(b"<?xml")?.split(|byte| b"\"'".contains(byte));
    parts.find(|name| name.trim_ascii_start().starts_with(b"encoding"))?;
    Encoding::for_label(parts.next()?).filter(|it| it.output_encoding() != encoding_rs::UTF_8)
}

pub(crate) fn too_large(what: &str) -> Error {
    let message = format!("{what} is longer than the limit of {} MiB", SIZE_LIMIT >> 20);
    Error::new(ErrorKind::TooLarge, message)
        .suggest("put each puzzle on a line of its own: any number of lines can be read")
}

/// Names the files that people mistake for text.
fn refuse_known_binary(head: &[u8]) -> Result<(), Error> {
    const TYPE: &str = "type the digits in, row by row, with . for each blank";
    const EXPORT: &str = "save it as CSV or plain text, or copy the cells and paste them";
    let (name, help) = match head {
        [0x89, b'P', b'N', b'G', ..] => ("a PNG image", TYPE),
        [0xFF, 0xD8, 0xFF, ..] => ("a JPEG image", TYPE),
        [b'G', b'I', b'F', b'8', ..] | [b'R', b'I', b'F', b'F', ..] => ("an image", TYPE),
        [0, _, _, _, b'f', b't', b'y', b'p', ..] => ("a photo or a video", TYPE),
        [b'%', b'P', b'D', b'F', b'-', ..] => ("a PDF document", TYPE),
        [b'P', b'K', 3, 4, ..] => ("a spreadsheet, a document or a ZIP archive", EXPORT),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => ("an Excel or Word file", EXPORT),
        [b'{', b'\\', b'r', b't', b'f', ..] => ("an RTF document", EXPORT),
        [0x1F, 0x8B, ..] | [0xFD, b'7', b'z', ..] | [0x28, 0xB5, 0x2F, ..] => {
            ("an archive", "unpack it")
        }
        [0, 0, 0, 0, ..] => ("binary data", TYPE),
        _ => return Ok(()),
    };
    Err(Error::new(ErrorKind::NotText, format!("this is {name}, not plain text")).suggest(help))
}
