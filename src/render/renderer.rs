//! The entry point: a set of choices. Each kind of document adds its own method.

use std::sync::{Arc, Mutex, PoisonError};

use super::engine::Setup;
use super::markup::Markup;
use super::{Detail, Engine, Error, Format, Notation, Templates};
use crate::grid::{Alphabet, Puzzle, Rules};

/// Turns logs into documents. It keeps its compiled templates, so reuse one for many puzzles.
#[derive(Debug, Clone, Default)]
pub struct Renderer {
    pub(crate) format: Format,
    pub(crate) detail: Detail,
    pub(crate) notation: Notation,
    pub(crate) templates: Templates,
    color: bool,
    engines: Arc<Mutex<Engines>>,
}

type Engines = Vec<(Setup, Arc<Engine>)>;

/// Every killer of a collection has rules of its own, so the oldest engines are dropped.
const MOST_ENGINES: usize = 64;

impl Renderer {
    /// Renders in `format`, with the built-in templates and no colour.
    pub fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    /// Sets how much is said.
    #[must_use]
    pub fn detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Sets how cells are named.
    #[must_use]
    pub(crate) fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Sets the templates.
    #[must_use]
    pub(crate) fn templates(self, templates: Templates) -> Self {
        Self { templates, engines: Arc::default(), ..self }
    }

    /// Colours text for a terminal.
    #[must_use]
    pub fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// The templates, set up to speak of `puzzle` in the document's own format.
    pub(crate) fn engine_for(&self, puzzle: &Puzzle) -> Result<Arc<Engine>, Error> {
        self.engine(self.format, puzzle.rules(), puzzle.alphabet())
    }

    /// The templates, set up to speak of puzzles of this kind in `format`. Text is coloured only
    /// where it is the document's own format, not where it is a part of another.
    pub(crate) fn engine(
        &self,
        format: Format,
        rules: &Rules,
        alphabet: Alphabet,
    ) -> Result<Arc<Engine>, Error> {
        let markup = match format {
            Format::Text if self.color && self.format == Format::Text => Markup::Terminal,
            Format::Eureka => Markup::BbCode,
            Format::Tex => Markup::Latex,
            Format::Markdown => Markup::Markdown,
            Format::Html => Markup::Html,
            _ => Markup::Plain,
        };
        let setup = Setup {
            markup,
            detail: self.detail,
            notation: self.notation,
            rules: rules.clone(),
            alphabet,
        };
        let mut engines = self.engines.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, engine)) = engines.iter().find(|(known, _)| *known == setup) {
            return Ok(Arc::clone(engine));
        }
        let latest = engines.iter().rfind(|(known, _)| known.markup == markup).map(|it| &*it.1);
        let engine = Arc::new(Engine::new(self.templates.clone(), setup.clone(), latest)?);
        if engines.len() == MOST_ENGINES {
            engines.remove(0);
        }
        engines.push((setup, Arc::clone(&engine)));
        Ok(engine)
    }
}
