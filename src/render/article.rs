//! A log as a walkthrough with diagrams: a whole page, or a part of a lesson.

use std::io::Write;
use std::ops::RangeInclusive;

use minijinja::{Value, context};

use super::editor::{Editor, Layout};
use super::outline::Outline;
use super::walk::Walk;
use super::{Composer, Detail, Diagrams, Error, Gallery, Renderer};
use crate::trace::{End, Folding, Plan, Source};

/// Stands for the body while the page around it is rendered, so that the body can be streamed.
/// No user's text can hold it, since control characters are escaped.
const BODY: &str = "\u{1}";

impl Renderer {
    /// As much of a search as an article has room for.
    pub fn article_folding(&self) -> Folding {
        match self.detail {
            Detail::Brief => Folding::to_failed_lines(0),
            Detail::Normal => Folding::to_failed_lines(60).showing_a_dead_end(),
            Detail::Full => Folding::to_failed_lines(400).showing_a_dead_end(),
        }
    }

    /// Explains one puzzle's log in prose, with a diagram at each step that matters and routine
    /// singles gathered up. Returns how the search ended.
    ///
    /// With its [own folding](Self::article_folding), it tells an extreme puzzle in outline.
    ///
    /// # Errors
    /// If the log cannot be read, a template is broken, or `out` fails.
    pub fn article(
        &self,
        source: &mut impl Source,
        folding: &Folding,
        gallery: &mut Gallery,
        out: &mut dyn Write,
    ) -> Result<End, Error> {
        let mut plan = Plan::new(source, folding)?;
        let is_short = *folding == self.article_folding();
        let outline = if is_short { Outline::of(self, &mut plan, source)? } else { None };
        let puzzle = plan.start().to_puzzle();
        let mut composer = Composer::new(self, &puzzle, gallery)?;
        let (heading, body) =
            (composer.engine.heading(&puzzle)?, Value::from_safe_string(BODY.into()));
        let page = composer.fill("article/page", context! { heading, body })?;
        let (head, foot) = page.split_once(BODY).unwrap_or((&page, ""));
        out.write_all(head.as_bytes())?;
        let mut editor =
            Editor::new(&plan, Layout::Article { owns_page: true }, self.detail, outline);
        editor.find_idle_steps(source)?;
        Walk::new(&mut composer, editor, out).document(source, None)?;
        out.write_all(foot.as_bytes())?;
        Ok(plan.end().clone())
    }
}

/// A stretch of a search, to be told step by step.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub steps: RangeInclusive<u64>,
    pub diagrams: Diagrams,
}

impl Composer<'_> {
    /// The body of an article. It has headings and anchors only if it `owns_page`.
    pub fn whole_article(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        owns_page: bool,
    ) -> Result<Value, Error> {
        let mut editor =
            Editor::new(plan, Layout::Article { owns_page }, self.renderer.detail, None);
        editor.find_idle_steps(source)?;
        let mut body = Vec::new();
        Walk::new(self, editor, &mut body).document(source, None)?;
        Ok(Value::from_safe_string(String::from_utf8_lossy(&body).into_owned()))
    }

    /// The steps as `body`, and as `strays` whether any lies inside a guess that will fail.
    pub fn excerpt(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        excerpt: &Excerpt,
    ) -> Result<Value, Error> {
        let editor =
            Editor::new(plan, Layout::Excerpt(excerpt.diagrams), self.renderer.detail, None);
        let (mut body, mut strays) = (Vec::new(), false);
        let mut walk = Walk::new(self, editor, &mut body);
        plan.walk(source, &mut |replay, step| {
            let is_wanted = excerpt.steps.contains(&step.number);
            strays |= is_wanted && !plan.is_on_track(replay);
            if is_wanted { walk.step(replay, step) } else { Ok(()) }
        })?;
        let body = Value::from_safe_string(String::from_utf8_lossy(&body).into_owned());
        Ok(context! { strays, body })
    }
}
