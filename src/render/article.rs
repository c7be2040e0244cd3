//! A log as a walkthrough with diagrams: a whole page, or a part of a lesson.

use std::io::Write;
use std::ops::RangeInclusive;

use minijinja::{Value, context};

use super::editor::Layout;
use super::outline::Outline;
use super::walk::Walk;
use super::{Composer, Detail, Diagrams, Error, Renderer};
use crate::trace::{Folding, Plan, Source};

/// Stands for the body while the page around it is rendered, so that the body can be streamed.
/// No user's text can hold it, since control characters are escaped.
const BODY: &str = "\u{1}";

impl Renderer {
    /// As much of a search as an article has room for.
    pub(crate) fn article_folding(&self) -> Folding {
        match self.detail {
            Detail::Brief => Folding::to_failed_lines(0),
            Detail::Normal => Folding::to_failed_lines(60).showing_a_dead_end(),
            Detail::Full => Folding::to_failed_lines(400).showing_a_dead_end(),
        }
    }
}

impl Composer<'_> {
    /// Explains a log in prose, with a diagram at each step that matters and routine singles
    /// gathered up. If it `is_short`, it tells an extreme puzzle in outline.
    pub fn article(
        &mut self,
        plan: &mut Plan,
        source: &mut impl Source,
        is_short: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let outline = Outline::of(self.renderer, plan, source, is_short)?;
        let heading = self.engine.heading(&plan.start().to_puzzle())?;
        let body = Value::from_safe_string(BODY.to_owned());
        let page = self.fill("article/page", context! { heading, body })?;
        let (head, foot) = page.split_once(BODY).unwrap_or((&page, ""));
        out.write_all(head.as_bytes())?;
        Walk::new(self, plan, Layout::Article, out).document(source, outline, None)?;
        Ok(out.write_all(foot.as_bytes())?)
    }

    /// The body of an article. It has headings and anchors only if it `owns_page`.
    pub fn whole_article(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        owns_page: bool,
    ) -> Result<Value, Error> {
        let mut body = Vec::new();
        let layout = if owns_page { Layout::Article } else { Layout::ArticleInLesson };
        Walk::new(self, plan, layout, &mut body).document(source, None, None)?;
        Ok(Value::from_safe_string(String::from_utf8_lossy(&body).into_owned()))
    }

    /// Some `steps` as `body`, and as `strays` whether any lies inside a guess that will fail.
    pub fn excerpt(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        steps: RangeInclusive<u64>,
        diagrams: Diagrams,
    ) -> Result<Value, Error> {
        let (mut body, mut strays) = (Vec::new(), false);
        let mut walk = Walk::new(self, plan, Layout::Excerpt(diagrams), &mut body);
        plan.walk(source, &mut |replay, step| {
            let is_wanted = steps.contains(&step.number);
            strays |= is_wanted && !plan.is_on_track(replay);
            if is_wanted { walk.step(replay, step) } else { Ok(()) }
        })?;
        let body = Value::from_safe_string(String::from_utf8_lossy(&body).into_owned());
        Ok(context! { strays, body })
    }
}
