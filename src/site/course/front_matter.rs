//! The settings at the top of a lesson.

use pulldown_cmark::{Event, Options, Parser, Tag};
use saphyr_parser as yaml;

use super::Fault;

const KEYS: [&str; 6] = ["title", "summary", "part", "needs", "math", "maths"];

#[derive(Default)]
pub(super) struct FrontMatter {
    /// With its two lines of dashes. Empty if there is none.
    pub text: String,
    /// Where the rest of the lesson starts.
    pub end: usize,
}

impl FrontMatter {
    pub fn read(lesson: &str) -> Result<Self, Fault> {
        let top = without_comments(lesson);
        let start = lesson.len() - top.len();
        let line = lesson[..start].matches('\n').count() + 1;
        let fault = |message: &str| Err((line, message.to_owned()));
        // The parser takes no block that is empty or opens with a blank line, though authors do.
        let padded = top.replacen('\n', "\n#\n", 1);
        let parser = Parser::new_ext(&padded, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
        let Some((Event::Start(Tag::MetadataBlock(_)), block)) = parser.into_offset_iter().next()
        else {
            return match top.split_once('\n').map(|(first, rest)| (first.trim_end(), rest)) {
                Some(("+++", _)) => fault("front matter is `key: value` between `---`s, not TOML"),
                Some(("---", rest)) if speaks_to_us(rest) => {
                    fault("the front matter is not closed: end it with a line of `---`")
                }
                _ => Ok(Self::default()),
            };
        };
        let lines = padded[block].trim_end().matches('\n').count();
        let text: String = top.split_inclusive('\n').take(lines).collect();
        let is_yaml =
            |it: &str| it.contains(':') || it.starts_with([' ', '\t', '#', '-', ']', '}']);
        match text.lines().find(|line| !matches!(line.trim(), "" | "...") && !is_yaml(line)) {
            // Below the very top, dashes are more likely to be rules.
            _ if start > 0 && !speaks_to_us(text.trim_start_matches('-')) => Ok(Self::default()),
            Some(prose) => {
                fault(&format!("the front matter takes in {prose:?}: close it with `---`"))
            }
            None => Ok(Self { end: start + text.len(), text }),
        }
    }

    /// A value in quotes or under `>` or `|` is YAML's to read. Any other is text as it stands, so
    /// that `Part #1: fish` needs no quotes.
    pub fn get(&self, key: &str) -> Option<String> {
        let (_, rest) = self.text.split_once(&format!("\n{key}:"))?;
        let mut ends = rest.match_indices('\n').map(|(at, _)| at);
        let value = rest[..ends.find(|at| !rest[at + 1..].starts_with([' ', '\t', '\n']))?].trim();
        let events = yaml::Parser::new_from_str(value).map(|it| it.map(|(event, _)| event));
        let text = match events.collect::<Result<Vec<_>, _>>().as_deref() {
            Ok([_, _, yaml::Event::Scalar(text, style, ..), _, _])
                if *style != yaml::ScalarStyle::Plain =>
            {
                text.to_string()
            }
            _ => value.to_owned(),
        };
        let lines: Vec<_> = text.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
        Some(lines.join(" ")).filter(|text| !text.is_empty())
    }

    pub fn asks_for_maths(&self) -> bool {
        let mut values = ["math", "maths"].into_iter().filter_map(|key| self.get(key));
        values.any(|it| matches!(it.to_lowercase().split(' ').next(), Some("true" | "yes")))
    }
}

/// What follows the blank lines and HTML comments that `text` starts with.
pub(super) fn without_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some((_, after)) = rest.strip_prefix("<!--").and_then(|rest| rest.split_once("-->")) {
        rest = after.trim_start();
    }
    rest
}

/// Whether the first paragraph of `text` has one of our keys.
fn speaks_to_us(text: &str) -> bool {
    let mut lines = text.trim_start().lines().take_while(|line| !line.is_empty());
    lines.any(|line| line.split_once(':').is_some_and(|(key, _)| KEYS.contains(&key)))
}
