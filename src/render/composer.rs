//! Fills in the templates of a page with diagrams, in whichever format is wanted.

use std::collections::BTreeSet;
use std::sync::Arc;

use minijinja::{Value, context};

use super::diagram::picture::Picture;
use super::facts::Table;
use super::narrator::Narrator;
use super::report::illustrated;
use super::{Drawing, Engine, Error, Format, Gallery, Renderer, Scene, data};
use crate::grid::Puzzle;
use crate::trace::Plan;

/// Writes about puzzles of one size and alphabet.
pub(crate) struct Composer<'a> {
    pub renderer: &'a Renderer,
    pub engine: Arc<Engine>,
    /// For boards and commands, which outside HTML are shown as they are, with nothing escaped.
    pub(super) verbatim: Arc<Engine>,
    gallery: &'a mut Gallery,
    /// The steps that the page links to. Only these have an anchor in Markdown, where it is clutter.
    pub linked_steps: Vec<u64>,
    /// The pens of `diagram/pens.j2` that its diagrams have used, and those that a key has explained.
    pens: BTreeSet<String>,
    explained: BTreeSet<String>,
}

impl<'a> Composer<'a> {
    pub fn new(
        renderer: &'a Renderer,
        puzzle: &Puzzle,
        gallery: &'a mut Gallery,
    ) -> Result<Self, Error> {
        let engine = renderer.engine_for(puzzle)?;
        let verbatim = match renderer.format {
            Format::Markdown | Format::Tex => {
                renderer.engine(Format::Text, puzzle.rules(), puzzle.alphabet())?
            }
            _ => Arc::clone(&engine),
        };
        let (linked_steps, pens, explained) = Default::default();
        Ok(Self { renderer, engine, verbatim, gallery, linked_steps, pens, explained })
    }

    /// Renders the template called `name` for the page's format.
    pub fn fill(&self, name: &str, context: Value) -> Result<String, Error> {
        self.engine.render(&for_format(name, self.renderer.format), context)
    }

    /// The same, as a value for another template.
    fn part(&self, name: &str, context: Value) -> Result<Value, Error> {
        self.fill(name, context).map(Value::from_safe_string)
    }

    /// Whether diagrams are SVG, not characters.
    fn has_drawings(&self) -> bool {
        let format = self.renderer.format;
        matches!(format, Format::Html | Format::Tex)
            || format == Format::Markdown && self.gallery.holds_files()
    }

    /// A diagram, in the form that the page can hold.
    pub fn figure(&mut self, scene: &Scene<'_>) -> Result<Value, Error> {
        if !self.has_drawings() {
            return self.in_characters(scene.draw_in_characters(&self.verbatim)?);
        }
        self.pens
            .extend(Picture::of(scene).over_board(scene).names(scene.board.rules()).into_keys());
        match self.renderer.format {
            Format::Tex => self.part(
                "article/figure",
                context! { tikz => Value::from_safe_string(scene.export(self.renderer)?) },
            ),
            _ => self.drawing(scene.draw(self.renderer)?),
        }
    }

    /// A diagram in HTML, which a script can lay cells over.
    pub(super) fn live_figure(&self, scene: &Scene<'_>) -> Result<Value, Error> {
        self.part("article/figure", context! { svg => scene.draw_live(self.renderer)? })
    }

    /// An SVG drawing, in the page or in a file beside it.
    pub fn drawing(&mut self, Drawing { svg, alt }: Drawing) -> Result<Value, Error> {
        let facts = match self.renderer.format {
            Format::Html => context! { svg => Value::from_safe_string(svg) },
            _ => context! { alt, file => self.gallery.add(svg) },
        };
        self.part("article/figure", facts)
    }

    /// A step's words with its diagrams.
    pub(super) fn illustrated(&mut self, scene: &Scene<'_>) -> Result<Value, Error> {
        illustrated(scene, self.has_drawings(), |part| self.figure(part))
    }

    pub(super) fn table(&self, table: Table) -> Result<Value, Error> {
        match self.renderer.format {
            Format::Html => self.part("article/table", data(table)),
            _ => self.in_characters(self.verbatim.say("text/table.txt", data(table))?),
        }
    }

    /// The `pens` used so far and those `explained` already, for a key to explain the difference.
    pub(super) fn key(&mut self) -> Option<Value> {
        let explained = std::mem::replace(&mut self.explained, self.pens.clone());
        (explained != self.pens)
            .then(|| context! { pens => data(&self.pens), explained => data(explained) })
    }

    pub(super) fn narrator(&self, plan: &Plan) -> Narrator {
        Narrator::new(Arc::clone(&self.engine), &plan.start().algorithm)
    }

    fn in_characters(&self, characters: Value) -> Result<Value, Error> {
        match self.renderer.format {
            Format::Markdown | Format::Tex => self.part("article/figure", context! { characters }),
            _ => Ok(characters),
        }
    }
}

/// `NAME.html`, `NAME.tex`, or `NAME.md`, which serves for text too.
pub(super) fn for_format(name: &str, format: Format) -> String {
    let extension =
        if matches!(format, Format::Html | Format::Tex) { format.extensions()[0] } else { "md" };
    format!("{name}.{extension}")
}
