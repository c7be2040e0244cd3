//! A site from a folder of Markdown lessons.

mod address;
mod app_link;
mod block;
mod block_input;
mod block_lines;
mod block_view;
mod chapter;
mod code;
mod contents;
mod expander;
mod front_matter;
mod headings;
mod lesson;
mod lesson_page;
mod links;
mod maths;
mod pieces;
mod portable;
mod problems;
mod sections;
mod sources;
mod splice;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::{Builder, Draft, Error, Mistake};
use crate::parallel::Jobs;
use crate::render::Renderer;
pub(crate) use chapter::{expand_chapter, has_sudoku_block};
use contents::Course;
use lesson_page::Output;
use problems::{Fault, Problems};
use sources::Sources;
pub(crate) use sources::is_markdown;

/// Drafts the site.
pub(crate) fn build(
    renderer: &Renderer,
    builder: Option<Builder>,
    source: &Path,
    jobs: Jobs,
    draft: &mut Draft,
    warn: impl Fn(&Mistake),
) -> Result<(), Error> {
    let course = Course::read(renderer, builder, Sources::scan(source, draft.folder())?)?;
    let (mut mistakes, mut wanted) = (Vec::new(), BTreeSet::from_iter(course.sources.images()));
    wanted.extend(course.sources.has(app_link::OWN_COPY).then(|| app_link::OWN_COPY.to_owned()));
    let work = |index| lesson_page::render(&course, index).map(|output| (index, output));
    jobs.run(0..course.lessons.len(), 1, work, |result| {
        let (index, Output { files, linked, problems }) = result?;
        mistakes.extend(problems.report(&source.join(&course.lessons[index].source), &warn));
        wanted.extend(linked);
        draft.add_all(files)
    })?;
    if !mistakes.is_empty() {
        mistakes.sort();
        return Err(Error::Lessons(mistakes));
    }
    for path in wanted {
        let file = course.sources.locate(&path)?;
        draft.add(&course.site.asset_path(&path), &fs::read(&file).map_err(Error::at(&file))?)?;
    }
    draft.add_all(course.site.project(&course.menu())?)
}
