//! An explanation that ends at a fault, rather than with the outcome of its search.

use std::io::Write;

use minijinja::{Value, context};

use super::{Error, Format, Renderer, Scene, player, transcript};
use crate::grid::{Alphabet, Size};
use crate::trace::{Folding, Plan, Source};

/// What stands in place of the summary. A page opens there.
pub(crate) struct Interruption<'a> {
    /// A few words, for the top of a page.
    pub headline: Value,
    pub words: Value,
    /// Without one, the board stays as the last step left it.
    pub scene: Option<Scene<'a>>,
}

impl Renderer {
    pub(super) fn explain_until(
        &self,
        source: &mut impl Source,
        folding: &Folding,
        interruption: &Interruption<'_>,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let plan = Plan::new(source, folding)?;
        match self.format {
            Format::Html => player::write(self, &plan, source, Some(interruption), out),
            _ => transcript::write(self, &plan, None, source, Some(interruption), out),
        }
    }

    /// Explains the good part of a saved log, and then says what is wrong with its next `line`.
    pub(crate) fn explain_faulty_log(
        &self,
        good_part: &mut impl Source,
        folding: &Folding,
        (line, reason): (u64, &str),
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let engine = self.engine(self.format, Size::Nine, Alphabet::default())?;
        let mut words = engine.words("words/faulty-log.j2", context! { line, reason })?;
        let (headline, words) = (words.part("headline")?, words.part("ending")?);
        self.explain_until(good_part, folding, &Interruption { headline, words, scene: None }, out)
    }
}
