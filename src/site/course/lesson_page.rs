//! The page of one lesson, with its blocks filled in and its links checked.

use minijinja::{Value, context};
use pulldown_cmark::{Event, TagEnd};

use super::contents::Course;
use super::expander::BlockExpander;
use super::links::Linker;
use super::pieces::{self, Origin, Piece, to_html};
use super::splice::{Edit, splice};
use super::{Problems, portable};
use crate::render::{Format, data};
use crate::site::Error;
use crate::site::builder::markdown;
use crate::site::page::File;

/// What comes of one lesson.
pub(super) struct Output {
    pub files: Vec<File>,
    /// The files of the folder, other than lessons, that it links to.
    pub linked: Vec<String>,
    pub problems: Problems,
}

pub(super) fn render(course: &Course<'_>, index: usize) -> Result<Output, Error> {
    let (lesson, page, site) = (&course.lessons[index], &course.pages[index], &course.site);
    let (mut problems, folder) = (lesson.problems.clone(), course.sources.folder());
    let mut expander = BlockExpander::new(site.renderer, page, folder, &lesson.source);
    let mut pieces = pieces::read(lesson, &mut expander, &mut problems)?;
    let made = expander.into_files();
    let mut linker = Linker::new(course, lesson, &made, &mut problems);
    linker.follow_all(&mut pieces);
    let Linker { linked, mut edits, .. } = linker;

    // The template sets the opening heading, and is given its markup if it has any.
    let opening = if lesson.opening.is_some() { take_heading(&mut pieces) } else { Vec::new() };
    let inside = opening.get(1..opening.len().saturating_sub(1)).unwrap_or_default();
    let has_markup = inside.iter().any(|piece| !matches!(piece.event, Event::Text(_)));
    let (markup, mut body) = if site.renderer.format == Format::Markdown {
        let typed = || &lesson.body()[inside[0].span.start..inside[inside.len() - 1].span.end];
        edits.extend(opening.first().map(|start| Edit::inline(start.span.clone(), "")));
        edits.extend(pieces.iter().filter(|it| it.origin == Origin::Block).map(Piece::edit));
        let body = splice(lesson.body(), edits).trim_matches('\n').to_owned();
        (has_markup.then(|| typed().replace('\n', " ")), body)
    } else {
        let body = match site.builder {
            Some(builder) => portable::write(builder, lesson.body(), &pieces),
            // Long lines of code scroll, which a keyboard can do only to what takes the focus.
            None => to_html(pieces.into_iter().map(|piece| piece.event))
                .replace("<pre><code", r#"<pre tabindex="0"><code"#),
        };
        (has_markup.then(|| to_html(portable::heading_text(&opening))), body)
    };

    let place = course.facts(index);
    if site.builder.is_some() && (index == 0 || lesson.track_folder().is_some()) {
        let list = site.engine.render("site/contents.html", place.clone())?;
        body += &format!("\n{}", markdown::html_block(&markdown::styled(&list)));
    }
    let markup = markup.map(Value::from_safe_string);
    let facts = context! {
        body => Value::from_safe_string(body),
        front_matter => Value::from_safe_string(lesson.front_matter.text.clone()),
        heading => lesson.opening.as_ref().map(|opening| context! { markup, ..data(opening) }),
        headings => data(&lesson.headings),
        summary => lesson.summary.as_deref(),
        order => index,
        ..place
    };
    let neighbours = course.neighbours(index);
    let assets = made.into_iter().map(|(path, text)| (site.asset_path(&path), text));
    let files = assets.chain([site.render("lesson", page, neighbours, facts)?]).collect();
    Ok(Output { files, linked, problems })
}

/// Takes out the first heading.
fn take_heading<'a>(pieces: &mut Vec<Piece<'a>>) -> Vec<Piece<'a>> {
    let end = pieces.iter().position(|it| matches!(it.event, Event::End(TagEnd::Heading(_))));
    let start = end.and_then(|end| pieces.iter().position(|it| it.span == pieces[end].span));
    start.zip(end).map(|(start, end)| pieces.drain(start..=end).collect()).unwrap_or_default()
}
