//! Expands the `sudoku` blocks in a chapter of someone's own mdBook.

use std::path::Path;

use super::Problems;
use super::expander::BlockExpander;
use super::lesson::Lesson;
use super::pieces::{self, Origin, Piece};
use super::splice::splice;
use crate::render::Renderer;
use crate::site::builder::{self, markdown};
use crate::site::page::Site;
use crate::site::{Error, Mistake, as_typed};

/// The chapter at `source` in `folder`, with all that it needs inside it, since a preprocessor can
/// add no file. `None` if there is nothing to expand.
pub(crate) fn expand_chapter(
    renderer: &Renderer,
    folder: &Path,
    source: &str,
    text: &str,
    warn: impl Fn(&Mistake),
) -> Result<Option<String>, Error> {
    let (site, lesson) = (Site::new(renderer, None, "")?, Lesson::new(source, as_typed(text)));
    if !lesson.has_maths && !has_sudoku_block(lesson.body()) {
        return Ok(None);
    }
    let mut expander = BlockExpander::new(renderer, &site.home, folder, source).without_files();
    let mut problems = Problems::default();
    let pieces = pieces::read(&lesson, &mut expander, &mut problems)?;
    let mistakes = problems.report(&folder.join(source), warn);
    if !mistakes.is_empty() {
        return Err(Error::Lessons(mistakes));
    }
    let replaced = pieces.iter().filter(|piece| piece.origin != Origin::Author);
    let mut edits: Vec<_> = replaced.map(Piece::edit).collect();
    for edit in edits.iter_mut().filter(|edit| edit.is_block) {
        edit.text = markdown::html_block(&markdown::styled(&edit.text));
    }
    // mdBook would show front matter. Unless it speaks to us, it may be for another preprocessor.
    let before_body = if lesson.has_maths { "" } else { &lesson.text[..lesson.front_matter.end] };
    let (body, styles) = (splice(lesson.body(), edits), builder::style_sheet(renderer)?);
    Ok(Some(format!("{before_body}{body}\n\n<style>\n{styles}</style>\n")))
}

/// Whether this Markdown has a `sudoku` block.
pub(crate) fn has_sudoku_block(markdown: &str) -> bool {
    use pulldown_cmark::{CodeBlockKind::Fenced, Event, Tag};
    super::lesson::parse(markdown, false).any(|event| {
        matches!(event, Event::Start(Tag::CodeBlock(Fenced(info))) if pieces::is_sudoku(&info))
    })
}
