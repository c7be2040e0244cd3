//! The entry point: a set of choices, and the documents that can be made with them.

use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use super::engine::Setup;
use super::markup::Markup;
use super::outline::Outline;
use super::{Detail, Engine, Error, Format, Notation, Templates, player, transcript};
use crate::grid::{Alphabet, Size};
use crate::trace::{End, Folding, Plan, Source};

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
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Sets the templates.
    #[must_use]
    pub fn templates(self, templates: Templates) -> Self {
        Self { templates, engines: Arc::default(), ..self }
    }

    /// Colours text for a terminal.
    #[must_use]
    pub fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// As much of a search as a reader of this format, at this detail, can take in.
    pub fn default_folding(&self) -> Folding {
        Folding::to_failed_lines(match (self.detail, self.format) {
            (Detail::Brief, _) => 0,
            (_, Format::Html) => 5_000,
            (Detail::Normal, _) => 400,
            (Detail::Full, _) => 2_000,
        })
    }

    /// Explains one puzzle's log: as a transcript, or in HTML as a page that plays it.
    /// Returns how the search ended.
    ///
    /// The events are taken on trust. To be sure of a saved log, [`verify`](crate::verify) it first.
    ///
    /// # Errors
    /// If the log cannot be read, a template is broken, or `out` fails.
    pub fn explain(
        &self,
        source: &mut impl Source,
        folding: &Folding,
        out: &mut dyn Write,
    ) -> Result<End, Error> {
        let mut plan = Plan::new(source, folding)?;
        match self.format {
            Format::Html => player::write(self, &plan, source, None, out)?,
            _ => {
                let is_short = self.detail == Detail::Brief && *folding == self.default_folding();
                let outline = if is_short { Outline::of(self, &mut plan, source)? } else { None };
                transcript::write(self, &plan, outline, source, None, out)?;
            }
        }
        Ok(plan.end().clone())
    }

    /// The templates, set up to speak of puzzles of this kind in `format`. Text is coloured only
    /// where it is the document's own format, not where it is a part of another.
    pub(crate) fn engine(
        &self,
        format: Format,
        size: Size,
        alphabet: Alphabet,
    ) -> Result<Arc<Engine>, Error> {
        let markup = match format {
            Format::Text if self.color && self.format == Format::Text => Markup::Terminal,
            Format::Markdown => Markup::Markdown,
            Format::Html => Markup::Html,
            _ => Markup::Plain,
        };
        let setup = Setup { markup, detail: self.detail, notation: self.notation, size, alphabet };
        let mut engines = self.engines.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, engine)) = engines.iter().find(|(known, _)| *known == setup) {
            return Ok(Arc::clone(engine));
        }
        let engine = Arc::new(Engine::new(self.templates.clone(), setup)?);
        engines.push((setup, Arc::clone(&engine)));
        Ok(engine)
    }
}
