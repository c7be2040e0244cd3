//! Fills in the templates of a page with diagrams, in whichever format is wanted.

use std::sync::Arc;

use minijinja::{Value, context};

use super::Gallery;
use crate::grid::Puzzle;
use crate::render::facts::{Choice, Table};
use crate::render::narrator::Narrator;
use crate::render::{Drawing, Engine, Error, Format, Renderer, Scene, data};
use crate::trace::{Action, Replay, Step};

/// Writes about puzzles of one size and alphabet.
pub(crate) struct Composer<'a> {
    pub renderer: &'a Renderer,
    pub engine: Arc<Engine>,
    /// For what is drawn in characters.
    text_engine: Arc<Engine>,
    gallery: &'a mut Gallery,
    /// The steps that the page links to. Only these have an anchor in Markdown, where it is clutter.
    pub linked_steps: Vec<u64>,
}

impl<'a> Composer<'a> {
    pub fn new(
        renderer: &'a Renderer,
        puzzle: &Puzzle,
        gallery: &'a mut Gallery,
    ) -> Result<Self, Error> {
        let engine = |format| renderer.engine(format, puzzle.size(), puzzle.alphabet());
        let (engine, text_engine) = (engine(renderer.format)?, engine(Format::Text)?);
        Ok(Self { renderer, engine, text_engine, gallery, linked_steps: Vec::new() })
    }

    /// Renders `NAME.html`, or `NAME.md`, which serves for text too.
    pub fn fill(&self, name: &str, context: Value) -> Result<String, Error> {
        let extension = if self.renderer.format == Format::Html { "html" } else { "md" };
        self.engine.render(&format!("{name}.{extension}"), context)
    }

    /// The same, as a value for another template.
    pub fn part(&self, name: &str, context: Value) -> Result<Value, Error> {
        self.fill(name, context).map(Value::from_safe_string)
    }

    /// Whether diagrams are SVG, not characters.
    pub fn has_drawings(&self) -> bool {
        match self.renderer.format {
            Format::Html => true,
            Format::Markdown => self.gallery.holds_files(),
            _ => false,
        }
    }

    /// Text for a block of code, in which Markdown would show escapes as they are.
    pub fn verbatim(&self, text: String) -> Value {
        match self.renderer.format {
            Format::Html => text.into(),
            _ => Value::from_safe_string(text),
        }
    }

    /// A diagram, in the form that the page can hold.
    pub fn figure(&mut self, scene: &Scene<'_>) -> Result<Value, Error> {
        if self.has_drawings() {
            return self.drawing(scene.draw(self.renderer)?);
        }
        let characters = scene.draw_in_characters(&self.text_engine)?;
        self.part("article/figure", context! { characters })
    }

    /// An SVG drawing, in the page or in a file beside it.
    pub fn drawing(&mut self, Drawing { svg, alt }: Drawing) -> Result<Value, Error> {
        let facts = match self.renderer.format {
            Format::Html => context! { svg => Value::from_safe_string(svg) },
            _ => context! { alt, file => self.gallery.add(svg) },
        };
        self.part("article/figure", facts)
    }

    /// The `words`, the `figure` and the `parts` of a step. See [`Scene::illustrated`].
    pub fn illustrated(&mut self, scene: &Scene<'_>) -> Result<Value, Error> {
        scene.illustrated("figure", self.has_drawings(), |part| self.figure(part))
    }

    /// The table of the box on whose visit a step was found, if it was.
    pub fn table(&self, replay: &Replay, step: &Step) -> Result<Option<Value>, Error> {
        let draw = |table| match self.renderer.format {
            Format::Html => self.part("article/table", data(table)),
            _ => {
                let characters = self.text_engine.say("text/table.txt", data(table))?;
                self.part("article/figure", context! { characters })
            }
        };
        Table::of(replay, step).map(draw).transpose()
    }
}

/// Whether `step`, the latest, is a guess in place of one that has just failed. The words that
/// introduce guessing are about a fresh choice, and do not fit it.
pub(super) fn is_retry(replay: &Replay, step: &Step) -> bool {
    let Action::Guess { candidate, among } = step.action else { return false };
    Choice::new(replay, step, candidate, among).is_retry
}

impl Narrator {
    /// Has `step` told as to a reader who knows the idea behind it.
    pub(super) fn skip_introduction(&mut self, replay: &Replay, step: &Step) -> Result<(), Error> {
        self.tell(replay, step, false).map(drop)
    }
}
