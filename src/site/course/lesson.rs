//! What other pages need to know of a lesson: its title, its place and its anchors.

use std::collections::HashSet;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::Problems;
use super::front_matter::{FrontMatter, without_comments};
use super::headings::{self, Heading};
use crate::site::html;

pub(super) struct Lesson {
    /// Its path among the lessons.
    pub source: String,
    pub text: String,
    line_starts: Vec<usize>,
    pub front_matter: FrontMatter,
    pub has_maths: bool,
    pub title: Option<String>,
    pub summary: Option<String>,
    pub part: Option<String>,
    /// The first-level heading that it opens with, which the page's template sets.
    pub opening: Option<Heading>,
    /// The others, in order.
    pub headings: Vec<Heading>,
    /// Those of its headings, its footnotes and the author's own HTML.
    pub anchors: HashSet<String>,
    pub problems: Problems,
}

impl Lesson {
    pub fn new(source: &str, text: String) -> Self {
        let mut problems = Problems::default();
        let front_matter = FrontMatter::read(&text).map_err(|fault| problems.faults.push(fault));
        let front_matter = front_matter.unwrap_or_default();
        let [title, summary, part] = ["title", "summary", "part"].map(|key| front_matter.get(key));
        let (body, has_maths) = (&text[front_matter.end..], front_matter.asks_for_maths());
        let mut headings = headings::read(parse(body, has_maths));
        let anchors =
            headings.iter().map(|it| it.anchor.clone()).chain(other_anchors(body)).collect();
        let opens =
            |first: &Heading| first.level == 1 && without_comments(&body[..first.start]).is_empty();
        let opening = headings.first().is_some_and(opens).then(|| headings.remove(0));
        let title = title.or_else(|| Some(opening.as_ref()?.text.clone()));
        let mut lesson = Self {
            source: source.to_owned(),
            line_starts: text.match_indices('\n').map(|(end, _)| end + 1).collect(),
            title: title.filter(|title| !title.is_empty()),
            problems,
            has_maths,
            front_matter,
            text,
            summary,
            part,
            opening,
            headings,
            anchors,
        };
        if let Some(heading) = lesson.headings.iter().find(|heading| heading.level == 1)
            && lesson.title.is_none()
        {
            let message = "this heading is not the title, since it does not open the lesson: \
                           move it to the top, or put `title:` in the front matter";
            lesson.problems.warnings.push((lesson.line_at(heading.start), message.to_owned()));
        }
        lesson
    }

    /// The folder that it opens as a track, with its last slash. Such a page says what it `needs`.
    pub fn track_folder(&self) -> Option<&str> {
        let folder = self.source.strip_suffix("index.md").filter(|it| it.ends_with('/'));
        folder.filter(|_| self.front_matter.get("needs").is_some())
    }

    /// What follows the front matter.
    pub fn body(&self) -> &str {
        &self.text[self.front_matter.end..]
    }

    pub fn parser(&self) -> Parser<'_> {
        parse(self.body(), self.has_maths)
    }

    /// The line of the file that this byte of the body is on.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= self.front_matter.end + offset) + 1
    }
}

pub(super) fn parse(markdown: &str, has_maths: bool) -> Parser<'_> {
    let mut options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
    options.set(Options::ENABLE_MATH, has_maths);
    Parser::new_ext(markdown, options)
}

fn other_anchors(markdown: &str) -> Vec<String> {
    let (mut anchors, mut tags) = (Vec::new(), String::new());
    for event in parse(markdown, false) {
        match event {
            Event::Start(Tag::FootnoteDefinition(label)) => anchors.push(label.to_string()),
            Event::Html(text) | Event::InlineHtml(text) => tags += &text,
            _ => {}
        }
    }
    anchors.extend(html::attributes(&tags, &["id", "name"]).into_iter().map(|(value, _)| value));
    anchors
}
