//! Checks the links in a lesson, and points those between lessons at their pages.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag};

use super::address::{self, Address};
use super::contents::Course;
use super::lesson::Lesson;
use super::pieces::{Origin, Piece};
use super::splice::{Edit, splice};
use super::{Problems, sources};
use crate::site::page::File;
use crate::site::{Builder, html, path};

/// The same letters may be in a link's text, or be the end of a longer address.
const BEFORE_AN_ADDRESS: [char; 6] = ['(', '<', '"', '\'', '=', ','];

pub(super) struct Linker<'a> {
    course: &'a Course<'a>,
    lesson: &'a Lesson,
    /// The files that its blocks have made.
    made: &'a [File],
    problems: &'a mut Problems,
    /// The files of the folder, other than lessons, that it links to.
    pub linked: Vec<String>,
    /// What has to change in the source, where every file keeps its name.
    pub edits: Vec<Edit>,
}

impl<'a> Linker<'a> {
    pub fn new(
        course: &'a Course<'a>,
        lesson: &'a Lesson,
        made: &'a [File],
        problems: &'a mut Problems,
    ) -> Self {
        Self { course, lesson, made, problems, linked: Vec::new(), edits: Vec::new() }
    }

    pub fn follow_all(&mut self, pieces: &mut [Piece<'_>]) {
        for piece in pieces.iter_mut().filter(|piece| piece.origin == Origin::Author) {
            let line = self.lesson.line_at(piece.span.start);
            match &mut piece.event {
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    let url = self.follow(dest_url, &piece.span, line);
                    if !self.builder_finds(dest_url, &url) {
                        piece.origin = Origin::Relinked;
                    }
                    *dest_url = url.into();
                }
                Event::Html(text) | Event::InlineHtml(text) => {
                    let mut edits = Vec::new();
                    for (written, at) in html::addresses(text) {
                        let line = line + text[..at.start].matches('\n').count();
                        let url = self.follow(&written, &piece.span, line);
                        if url != written {
                            edits.push(Edit::inline(at, &html::escape_only(&url, "&\"'<> ")));
                            piece.origin = Origin::Relinked;
                        }
                    }
                    *text = splice(text, edits).into();
                }
                _ => {}
            }
        }
    }

    /// Whether the site's builder, given the link as it is `written`, is sure to make `url` of it.
    fn builder_finds(&self, written: &str, url: &str) -> bool {
        let renames = self.course.site.builder != Some(Builder::Hugo);
        let is_plain = !written.contains([' ', '%']);
        is_plain && (url == written || renames && url == written.replacen(".md", ".html", 1))
    }

    /// Where a link leads on the site. It is `written` somewhere in `span`.
    fn follow(&mut self, written: &str, span: &Range<usize>, line: usize) -> String {
        let Some(address) = Address::read(written) else { return written.to_owned() };
        let reason = match self.resolve(&address) {
            Ok(None) => return written.to_owned(),
            Ok(Some(target)) => {
                let relative = path::relative(&self.lesson.source, &target);
                let url = address::encode(&relative) + address.suffix;
                let body = self.lesson.body();
                let starts = body[span.clone()].match_indices(written).map(|it| span.start + it.0);
                let starts =
                    starts.filter(|&at| body[..at].trim_end().ends_with(BEFORE_AN_ADDRESS));
                self.edits.extend(starts.map(|at| Edit::inline(at..at + written.len(), &url)));
                return url;
            }
            Err(reason) => reason,
        };
        let fault = (line, format!("the link to {} {reason}", address::decode(written)));
        // From `/`, it may lead into a larger site that this one is a part of. A page likely does.
        if !address.path.starts_with('/') {
            self.problems.faults.push(fault);
        } else if path::split(address.path).1.contains('.') {
            self.problems.warnings.push(fault);
        }
        written.to_owned()
    }

    /// The path in the site that it leads to, unless it is right as it stands.
    fn resolve(&mut self, address: &Address<'_>) -> Result<Option<String>, String> {
        let (course, from) = (self.course, &self.lesson.source);
        let target =
            course.sources.target(from, address).ok_or("leads out of the folder of lessons")?;
        let mut path = target.clone();
        if let Some(found) = course.find(&target).filter(|_| address.path != "/") {
            // Every page has a `#top`.
            let anchor = address.anchor().filter(|anchor| anchor != "top");
            if anchor.is_some_and(|anchor| !course.lessons[found].anchors.contains(&anchor)) {
                return Err(format!("is broken: {target} has no such heading"));
            }
            path.clone_from(&course.pages[found].path);
        } else if !sources::is_markdown(&target) && course.sources.has(&target) {
            course.sources.locate(&target).map_err(|error| format!("is refused: {error}"))?;
            self.linked.push(target.clone());
        } else if !self.made.iter().any(|(made, _)| *made == target) {
            return Err(format!("is broken: the lessons have no {target}"));
        }
        let stands = address.path.is_empty() || path == target && !address.is_absolute();
        Ok((!stands).then_some(path))
    }
}
