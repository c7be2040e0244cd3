//! Fills in the templates of a page with diagrams, in whichever format is wanted.

use std::sync::Arc;

use minijinja::{Value, context};

use super::facts::Table;
use super::narrator::Narrator;
use super::report::illustrated;
use super::scene::tone_name;
use super::{Drawing, Engine, Error, Format, Gallery, Mark, Renderer, Scene, data};
use crate::grid::Puzzle;
use crate::trace::{Link, Plan};

/// Writes about puzzles of one size and alphabet.
pub(crate) struct Composer<'a> {
    pub renderer: &'a Renderer,
    pub engine: Arc<Engine>,
    /// For boards and commands, which outside HTML are shown as they are, with nothing escaped.
    pub(super) verbatim: Arc<Engine>,
    gallery: &'a mut Gallery,
    /// The steps that the page links to. Only these have an anchor in Markdown, where it is clutter.
    pub linked_steps: Vec<u64>,
    /// The kinds of sign that its diagrams have drawn, and how many of those a key has explained.
    signs: Vec<&'static str>,
    explained_signs: usize,
}

impl<'a> Composer<'a> {
    pub fn new(
        renderer: &'a Renderer,
        puzzle: &Puzzle,
        gallery: &'a mut Gallery,
    ) -> Result<Self, Error> {
        let engine = renderer.engine_for(puzzle)?;
        let verbatim = match renderer.format {
            Format::Markdown => renderer.engine(Format::Text, puzzle.size(), puzzle.alphabet())?,
            _ => Arc::clone(&engine),
        };
        let (linked_steps, signs) = (Vec::new(), Vec::new());
        Ok(Self { renderer, engine, verbatim, gallery, linked_steps, signs, explained_signs: 0 })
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
        let format = self.renderer.format;
        format == Format::Html || format == Format::Markdown && self.gallery.holds_files()
    }

    /// A diagram, in the form that the page can hold.
    pub fn figure(&mut self, scene: &Scene<'_>) -> Result<Value, Error> {
        if !self.has_drawings() {
            return self.in_characters(scene.draw_in_characters(&self.verbatim)?);
        }
        for sign in signs_in(scene) {
            self.signs.extend((!self.signs.contains(&sign)).then_some(sign));
        }
        self.drawing(scene.draw(self.renderer)?)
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

    /// The signs that have been drawn since the last call, and never before, for a key to explain.
    pub(super) fn new_signs(&mut self) -> Value {
        data(&self.signs[std::mem::replace(&mut self.explained_signs, self.signs.len())..])
    }

    pub(super) fn narrator(&self, plan: &Plan) -> Narrator {
        Narrator::new(Arc::clone(&self.engine), &plan.start().algorithm)
    }

    fn in_characters(&self, characters: Value) -> Result<Value, Error> {
        match self.renderer.format {
            Format::Markdown => self.part("article/figure", context! { characters }),
            _ => Ok(characters),
        }
    }
}

/// By the names that `diagram_key` in `words/article.j2` knows them by.
fn signs_in(scene: &Scene<'_>) -> Vec<&'static str> {
    let links = scene.links();
    let of_mark = |mark| match mark {
        Mark::Candidate(_, tone) => Some(tone_name(tone)),
        Mark::Culprit(_) => Some("cause"),
        Mark::Removed(_) | Mark::Lost(_) | Mark::Crossed(..) => Some("removed"),
        Mark::Pruned(_) => scene.shows_candidates.then_some("removed"),
        Mark::Cell(..) => links.iter().any(|link| link.strong).then_some("group"),
        _ => None,
    };
    let of_link = |link: &Link| match link.implies {
        Some(_) => "arrow",
        None if link.strong => "strong",
        None => "weak",
    };
    let mut signs = vec!["given"];
    signs.extend(scene.shows_candidates.then_some("candidate"));
    signs.extend((!scene.guessed.is_empty()).then_some("guess"));
    signs.extend(scene.marks().filter_map(of_mark).chain(links.iter().map(of_link)));
    signs
}
