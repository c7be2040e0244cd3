//! What other pages need to know of a lesson: its title, its place and its anchors.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub(super) struct Lesson {
    /// Its path among the lessons.
    pub source: String,
    text: String,
    /// Where in `text` the front matter ends, and where what follows the opening heading starts.
    front_matter_end: usize,
    body_start: usize,
    pub title: Option<String>,
    pub summary: Option<String>,
    pub part: Option<String>,
    /// The first-level heading that it opens with, which the page's template sets.
    pub opening: Option<Heading>,
    /// The others, in order.
    pub headings: Vec<Heading>,
}

pub(super) struct Heading {
    pub level: usize,
    pub text: String,
    pub anchor: String,
}

impl Lesson {
    pub fn new(source: &str, text: String) -> Self {
        let front_matter = front_matter(&text);
        let [title, summary, part] =
            ["title", "summary", "part"].map(|key| field(front_matter, key));
        let front_matter_end = front_matter.len();
        let rest = &text[front_matter_end..];
        let mut headings = headings(rest);
        let (opening, opening_end) = match parse(rest).into_offset_iter().next() {
            Some((Event::Start(Tag::Heading { .. }), span)) if headings[0].level == 1 => {
                (Some(headings.remove(0)), span.end)
            }
            _ => (None, 0),
        };
        let title = title.or_else(|| Some(opening.as_ref()?.text.clone()));
        Self {
            source: source.to_owned(),
            title: title.filter(|title| !title.is_empty()),
            body_start: front_matter_end + opening_end,
            front_matter_end,
            text,
            summary,
            part,
            opening,
            headings,
        }
    }

    /// Its path without the extension.
    pub fn stem(&self) -> &str {
        self.source.rsplit_once('.').map_or(&self.source, |(stem, _)| stem)
    }

    pub fn front_matter(&self) -> &str {
        &self.text[..self.front_matter_end]
    }

    /// What follows the front matter and the opening heading.
    pub fn body(&self) -> &str {
        &self.text[self.body_start..]
    }

    /// The line of the file that this byte of the body is on.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..self.body_start + offset].matches('\n').count() + 1
    }

    /// Whether a heading has this anchor, or the author's own HTML does.
    pub fn has_anchor(&self, anchor: &str) -> bool {
        self.opening.iter().chain(&self.headings).any(|heading| heading.anchor == anchor)
            || ["id", "name"].iter().any(|key| self.text.contains(&format!("{key}=\"{anchor}\"")))
    }
}

pub(super) fn parse(markdown: &str) -> Parser<'_> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
    Parser::new_ext(markdown, options)
}

/// With its two lines of dashes. Empty if there is none.
fn front_matter(text: &str) -> &str {
    let is_fence = |line: &str| line.trim_end() == "---";
    let mut lines = text.split_inclusive('\n');
    let Some(first) = lines.next().filter(|line| is_fence(line)) else { return "" };
    let mut end = first.len();
    let is_closed = lines.any(|line| {
        end += line.len();
        is_fence(line)
    });
    if is_closed { &text[..end] } else { "" }
}

/// A value of the front matter: as much of YAML as a line of text needs.
fn field(front_matter: &str, key: &str) -> Option<String> {
    let mut lines = front_matter.lines();
    let first = lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))?.trim();
    let first = Some(first).filter(|first| !matches!(*first, ">" | ">-" | "|" | "|-" | ""));
    let continuation = lines.take_while(|line| line.starts_with([' ', '\t'])).map(str::trim);
    let value = first.into_iter().chain(continuation).collect::<Vec<_>>().join(" ");
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    let unquoted = match (inside('"'), inside('\'')) {
        (Some(inside), _) => serde_json::from_str(&value).unwrap_or_else(|_| inside.to_owned()),
        (_, Some(inside)) => inside.replace("''", "'"),
        _ => value.clone(),
    };
    Some(unquoted).filter(|value| !value.is_empty())
}

fn headings(markdown: &str) -> Vec<Heading> {
    let (mut headings, mut taken, mut text) = (Vec::new(), BTreeSet::new(), String::new());
    for event in parse(markdown) {
        match event {
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => text += &words,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::End(TagEnd::Heading(level)) => {
                let anchor = new_anchor(&text, &mut taken);
                headings.push(Heading { level: level as usize, text: text.clone(), anchor });
            }
            _ => {}
        }
    }
    headings
}

/// By GitHub's rule, so that a link works in the source as it does in the site.
fn new_anchor(heading: &str, taken: &mut BTreeSet<String>) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_');
    let kept: String = heading.to_lowercase().chars().filter(is_kept).collect();
    let plain = if kept.is_empty() { "section".to_owned() } else { kept.replace(' ', "-") };
    let (mut anchor, mut repeats) = (plain.clone(), 0);
    while !taken.insert(anchor.clone()) {
        repeats += 1;
        anchor = format!("{plain}-{repeats}");
    }
    anchor
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn front_matter_and_headings_are_read() {
        let text = "---\ntitle: \"A: \\\"b\\\"\"\nsummary: >\n  One\n  two.\n---\n# Top\n\n## X-Wing?\n## X-Wing\n";
        let lesson = Lesson::new("a.md", text.to_owned());
        assert_eq!(lesson.title.as_deref(), Some("A: \"b\""));
        assert_eq!(lesson.summary.as_deref(), Some("One two."));
        let anchors: Vec<_> = lesson.headings.iter().map(|heading| &heading.anchor).collect();
        assert_eq!(anchors, ["x-wing", "x-wing-1"]);
        assert_eq!(lesson.line_at(lesson.body().find("##").unwrap()), 9);
    }
}
