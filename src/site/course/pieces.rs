//! Parses a lesson, and replaces its `sudoku` blocks and its formulas with what they show.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::expander::BlockExpander;
use super::lesson::Lesson;
use super::splice::Edit;
use super::{Problems, maths};
use crate::site::Error;

/// One event of the parser's.
pub(super) struct Piece<'a> {
    pub event: Event<'a>,
    /// The part of the lesson's body that it stands for.
    pub span: Range<usize>,
    pub origin: Origin,
}

impl Piece<'_> {
    /// Puts what a block or a formula shows in its place.
    pub fn edit(&self) -> Edit {
        let text = to_html([self.event.clone()]);
        Edit { span: self.span.clone(), text, is_block: self.origin == Origin::Block }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Author,
    /// The author's, with an address that the source does not spell so.
    Relinked,
    Block,
    Formula,
}

pub(super) fn read<'a>(
    lesson: &'a Lesson,
    expander: &mut BlockExpander<'_>,
    problems: &mut Problems,
) -> Result<Vec<Piece<'a>>, Error> {
    let mut pieces = parse(lesson).into_iter().peekable();
    let mut headings = lesson.opening.iter().chain(&lesson.headings);
    let mut expanded = Vec::new();
    while let Some(mut piece) = pieces.next() {
        let line = lesson.line_at(piece.span.start);
        let is_display = matches!(piece.event, Event::DisplayMath(_));
        match &mut piece.event {
            Event::Start(Tag::Heading { id, .. }) => {
                *id = headings.next().map(|heading| heading.anchor.as_str().into());
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let text = match pieces.peek().map(|next| &next.event) {
                    Some(Event::Text(text)) => text.to_string(),
                    _ => String::new(),
                };
                let missing = missing_fence(&lesson.body()[piece.span.clone()], &text);
                let faults_before = problems.faults.len();
                // Code with no blank line in it can hardly have swallowed the text below.
                let mut is_sound = !text.trim_end().contains("\n\n") && !text.contains("```");
                if is_sudoku(info) {
                    let shown = expander.expand(info, &text, line, problems)?;
                    is_sound = problems.faults.len() == faults_before;
                    pieces.find(|rest| matches!(rest.event, Event::End(_)));
                    (piece.event, piece.origin) = (Event::Html(shown.into()), Origin::Block);
                }
                if let Some(fence) = missing.filter(|_| !is_sound) {
                    // That text is the cause of any mistake in the block.
                    problems.faults.truncate(faults_before);
                    let cause = "this fence is not closed, so it takes in the text below";
                    problems.faults.push((line, format!("{cause}: end the block with {fence}")));
                }
            }
            Event::InlineMath(tex) | Event::DisplayMath(tex) => {
                let shown = maths::to_mathml(tex, is_display).unwrap_or_else(|reason| {
                    problems.faults.push((line, format!("this formula cannot be read: {reason}")));
                    String::new()
                });
                (piece.event, piece.origin) = (Event::InlineHtml(shown.into()), Origin::Formula);
            }
            Event::Text(text)
                if lesson.has_maths
                    && &**text == "$"
                    && maths::is_unbalanced_at(lesson.body(), piece.span.start) =>
            {
                problems.faults.push((line, "this formula's braces do not match".to_owned()));
            }
            _ => {}
        }
        expanded.push(piece);
    }
    Ok(expanded)
}

/// The parser gives code and HTML a line at a time. Here each comes whole.
fn parse(lesson: &Lesson) -> Vec<Piece<'_>> {
    let mut events = lesson.parser().into_offset_iter().peekable();
    let mut pieces = Vec::new();
    while let Some((event, span)) = events.next() {
        let is_html = event == Event::Start(Tag::HtmlBlock);
        let has_lines = is_html || matches!(event, Event::Start(Tag::CodeBlock(_)));
        pieces.push(Piece { event, span: span.clone(), origin: Origin::Author });
        if has_lines {
            let mut text = String::new();
            while let Some((Event::Text(line) | Event::Html(line), _)) =
                events.next_if(|(next, _)| !matches!(next, Event::End(_)))
            {
                text += &line;
            }
            let event = if is_html { Event::Html(text.into()) } else { Event::Text(text.into()) };
            pieces.push(Piece { event, span, origin: Origin::Author });
        }
    }
    pieces
}

pub(super) fn is_sudoku(info: &str) -> bool {
    info.split_whitespace().next().is_some_and(|language| language.eq_ignore_ascii_case("sudoku"))
}

/// The fence that a block of code lacks, if it runs to the end of the text or into the next block.
fn missing_fence<'a>(source: &'a str, code: &str) -> Option<&'a str> {
    let source = source.trim_start();
    let mark = source.chars().next()?;
    let fence = &source[..source.len() - source.trim_start_matches(mark).len()];
    let last_line = source.trim_end().rsplit_once('\n').map_or("", |(_, last)| last);
    let last_line = last_line.trim_start_matches(['>', ' ', '\t']);
    let is_closed = last_line.starts_with(fence) && last_line.chars().all(|c| c == mark);
    let holds_a_fence = code.lines().any(|line| line.starts_with(fence));
    (!is_closed || holds_a_fence).then_some(fence)
}

/// Each paragraph, list, table or the like that is inside no other.
pub(super) fn top_level_blocks<'p, 'a>(
    pieces: &'p [Piece<'a>],
) -> impl Iterator<Item = &'p [Piece<'a>]> {
    let mut depth = 0;
    pieces.split_inclusive(move |piece| {
        match piece.event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

pub(super) fn to_html<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}
