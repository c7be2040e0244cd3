//! A log told step by step: as a transcript, or in HTML as a page that plays it.

use std::io::Write;

use minijinja::context;

use super::editor::Layout;
use super::outline::Outline;
use super::walk::Walk;
use super::{Composer, Detail, Error, Format, Gallery, Interruption, Renderer, player};
use crate::grid::{Alphabet, Rules, Size};
use crate::trace::{End, Folding, Plan, Source};

impl Renderer {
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
        self.explain_until(source, folding, None, out)
    }

    /// The same, but with an `interruption` it ends at that fault, and not with the outcome.
    pub(super) fn explain_until(
        &self,
        source: &mut impl Source,
        folding: &Folding,
        interruption: Option<&Interruption<'_>>,
        out: &mut dyn Write,
    ) -> Result<End, Error> {
        let (mut plan, mut no_files) = (Plan::new(source, folding)?, Gallery::default());
        if self.format == Format::Html {
            player::write(self, &plan, source, interruption, out)?;
        } else {
            let is_short = self.detail == Detail::Brief && *folding == self.default_folding();
            let outline = Outline::of(self, &mut plan, source, is_short && interruption.is_none())?;
            let mut composer = Composer::new(self, &plan.start().to_puzzle(), &mut no_files)?;
            let walk = Walk::new(&mut composer, &plan, Layout::Transcript, out);
            walk.document(source, outline, interruption)?;
        }
        Ok(plan.end().clone())
    }

    /// Explains the good part of a saved log, and then says what is wrong with its next `line`.
    pub(crate) fn explain_faulty_log(
        &self,
        good_part: &mut impl Source,
        folding: &Folding,
        (line, reason): (u64, &str),
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let engine = self.engine(self.format, &Rules::classic(Size::Nine), Alphabet::default())?;
        let mut words = engine.words("words/faulty-log.j2", context! { line, reason })?;
        let (headline, words) = (words.part("headline")?, words.part("ending")?);
        let fault = Interruption { headline, words, scene: None };
        self.explain_until(good_part, folding, Some(&fault), out).map(drop)
    }
}
