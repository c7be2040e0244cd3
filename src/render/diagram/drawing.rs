//! A board or a tree, put through its templates.

use minijinja::{Value, context};

use crate::grid::Puzzle;
use crate::render::{Error, Format, Renderer, prose};

/// The template whose macro `alt` describes a drawing, and those that draw it, less their extension.
pub(super) type Templates = [&'static str; 2];

/// A finished diagram. It carries its own light colours, so it stands alone as a file. On a page,
/// `diagram/board.css` replaces them with the theme's.
#[derive(Debug)]
pub(crate) struct Drawing {
    /// An `svg` element, for a page or as a whole file.
    pub svg: String,
    /// What it shows, in plain text.
    pub alt: String,
}

impl Drawing {
    pub(super) fn new(
        renderer: &Renderer,
        puzzle: &Puzzle,
        [words, name]: Templates,
        facts: Value,
    ) -> Result<Self, Error> {
        let engine = |format| renderer.engine(format, puzzle.rules(), puzzle.alphabet());
        let alt = engine(Format::Text)?.words(words, facts.clone())?.part("alt")?;
        let alt = prose::inline(&alt.to_string());
        let svg = engine(Format::Html)?
            .render(&format!("{name}.svg"), context! { alt => &alt, ..facts })?;
        Ok(Self { svg, alt })
    }
}

/// A drawing as a file of its own, in the renderer's format. A PNG is made from the SVG.
pub(super) fn export(
    renderer: &Renderer,
    puzzle: &Puzzle,
    templates: Templates,
    facts: Value,
) -> Result<String, Error> {
    let extension = match renderer.format {
        Format::Tex => "tex",
        Format::Dot => "dot",
        _ => return Ok(Drawing::new(renderer, puzzle, templates, facts)?.svg),
    };
    let engine = renderer.engine(Format::Text, puzzle.rules(), puzzle.alphabet())?;
    engine.render(&format!("{}.{extension}", templates[1]), facts)
}
