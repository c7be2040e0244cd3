//! The address in a link, as authors write it.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::lesson;
use super::splice::{Edit, splice};

/// The address of a file, or of a place in the same lesson.
pub(super) struct Address<'a> {
    pub path: &'a str,
    /// The `?query` and the `#anchor`.
    pub suffix: &'a str,
}

impl<'a> Address<'a> {
    /// `None` for an address on the web, for one that another tool's `{{ template }}` fills in, or
    /// for anything else that is no file.
    pub fn read(written: &'a str) -> Option<Self> {
        let (path, suffix) = written.split_at(written.find(['?', '#']).unwrap_or(written.len()));
        let address = Self { path, suffix };
        let has_scheme = path.split('/').next().is_some_and(|first| first.contains(':'));
        let is_template = written.contains("{{") || written.contains("{%");
        (!path.starts_with("//") && !is_template && (!has_scheme || address.is_absolute()))
            .then_some(address)
    }

    /// Whether it starts from the top of a site or of a disk.
    pub fn is_absolute(&self) -> bool {
        let has_drive = matches!(self.path.as_bytes(), [_, b':', b'/' | b'\\', ..]);
        self.path.starts_with('/') || self.path.starts_with("file://") || has_drive
    }

    pub fn decoded_path(&self) -> String {
        decode(self.path.strip_prefix("file://").unwrap_or(self.path))
    }

    pub fn anchor(&self) -> Option<String> {
        Some(decode(self.suffix.split_once('#')?.1)).filter(|anchor| !anchor.is_empty())
    }
}

/// Encodes only what would change a link's meaning. The HTML writer does the rest.
pub(super) fn encode(path: &str) -> String {
    let encoded =
        |c: char| if "%#?: ()".contains(c) { format!("%{:02X}", c as u8) } else { c.to_string() };
    path.chars().map(encoded).collect()
}

pub(super) fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// To CommonMark, `![a](my fish.png)` is only text. This makes a link of it.
pub(super) fn encode_spaces(markdown: &str) -> String {
    let (mut edits, mut in_code) = (Vec::new(), false);
    for (event, span) in lesson::parse(markdown, false).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Text(text) if !in_code && &*text == "]" => {
                let Some(name) = spaced_file_name(&markdown[span.end..]) else { continue };
                let start = span.end + 1;
                edits.push(Edit::inline(start..start + name.len(), &name.replace(' ', "%20")));
            }
            _ => {}
        }
    }
    splice(markdown, edits)
}

/// The name in `(my fish.png)` or `(my fish (2).png "A title")`, at the start of `text`.
fn spaced_file_name(text: &str) -> Option<&str> {
    const LONGEST_PATH: usize = 1_000;
    let text = text.strip_prefix('(')?;
    let line = text.char_indices().take(LONGEST_PATH).take_while(|&(_, c)| c != '\n');
    let ends = line.filter(|&(at, c)| c == ')' || text[at..].starts_with(" \""));
    let has_extension = |name: &&str| {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        (2..=4).contains(&extension.len())
            && extension.starts_with(char::is_alphabetic)
            && extension.chars().all(char::is_alphanumeric)
    };
    let name = ends.map(|(at, _)| &text[..at]).find(has_extension)?;
    Some(name).filter(|name| name.contains(' ') && !name.contains(']'))
}
