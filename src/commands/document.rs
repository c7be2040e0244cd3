//! An explanation of one solve, in any layout. `explain` and `render` both write one.

use std::io::Write;

use serde::Deserialize;

use super::error::refuse_if;
use super::values::Limit;
use super::{Error, Output, Shell};
use crate::render::{Answers, Composer, Detail, Format, Renderer, Sheet};
use crate::solve::{Level, Technique};
use crate::trace::{End, Folding, Plan, Source};

pub(super) const FORMATS: &[Format] =
    &[Format::Text, Format::Markdown, Format::Html, Format::Tex, Format::Eureka];

/// How much of the failed branches a worksheet can ask about, whatever its format and length.
const WORKSHEET_LINES: u64 = 400;

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct DocumentOptions {
    /// The form that it takes [default: player]
    #[cfg_attr(feature = "cli", arg(long))]
    layout: Option<Layout>,

    /// Where the answers to a worksheet or a trace go [default: after]
    #[cfg_attr(feature = "cli", arg(long))]
    answers: Option<Answers>,

    /// How much to say [default: normal]
    #[cfg_attr(feature = "cli", arg(long))]
    detail: Option<Detail>,

    /// Fold failed guesses until at most this many events are left [default: as many as read well]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|all"))]
    max_events: Option<Limit>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
enum Layout {
    /// Every step in order; in HTML, a page that plays them
    #[default]
    Player,
    /// A walkthrough with diagrams. Markdown in a file gets them as SVG files beside it
    Article,
    /// Positions that ask what happens next, and then the answers
    Worksheet,
    /// A blank table in which to trace the search by hand, and then the answer
    Trace,
}

impl Layout {
    /// Whether it asks questions. A collection then gives a sheet for each puzzle, and one key.
    fn has_sheets(self) -> bool {
        matches!(self, Self::Worksheet | Self::Trace)
    }
}

impl DocumentOptions {
    /// Refuses an option that would silently do nothing.
    pub fn document(&self, out: &Output<'_>) -> Result<Document, Error> {
        let (layout, is_post) = (self.layout.unwrap_or_default(), out.format() == Format::Eureka);
        refuse_if(
            self.answers.is_some() && !layout.has_sheets(),
            "--answers needs --layout=worksheet or --layout=trace",
        )?;
        refuse_if(
            out.format() == Format::Tex && !layout.has_sheets(),
            "LaTeX is for --layout=worksheet or --layout=trace",
        )?;
        refuse_if(
            is_post && layout != Layout::Player,
            "--format=eureka has a form of its own, so it takes no --layout",
        )?;
        let renderer = self.detail.map(|detail| out.renderer.clone().detail(detail));
        let chosen = renderer.as_ref().unwrap_or(out.renderer);
        let folding = match (self.max_events, layout) {
            (Some(limit), _) => limit.to_folding(),
            (None, _) if is_post => Folding::to_failed_lines(0),
            (None, Layout::Player) => chosen.default_folding(),
            (None, Layout::Article) => chosen.article_folding(),
            (None, Layout::Worksheet | Layout::Trace) => Folding::to_failed_lines(WORKSHEET_LINES),
        };
        Ok(Document {
            renderer,
            layout,
            folding,
            answers: self.answers.unwrap_or_default(),
            sheets: Vec::new(),
        })
    }
}

pub(super) struct Document {
    /// If the output's own will not do. That one has its templates compiled already.
    renderer: Option<Renderer>,
    layout: Layout,
    pub folding: Folding,
    answers: Answers,
    sheets: Vec<Sheet>,
}

impl Document {
    pub fn renderer<'a>(&'a self, usual: &'a Renderer) -> &'a Renderer {
        self.renderer.as_ref().unwrap_or(usual)
    }

    /// Whether several puzzles can go into it.
    pub fn holds_several(&self, out: &Output<'_>) -> bool {
        self.layout.has_sheets() || out.holds_several()
    }

    /// Writes what had to wait for the last puzzle.
    pub fn finish(self, out: &mut Output<'_>) -> Result<(), Error> {
        Ok(self.renderer(out.renderer).pack(&self.sheets, self.answers, out)?)
    }

    /// Explains `source`, and has `shell` save the diagrams that go beside the page.
    pub fn write(
        &mut self,
        source: &mut impl Source,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<End, Error> {
        let (renderer, folding) = (self.renderer.as_ref().unwrap_or(out.renderer), &self.folding);
        out.separate()?;
        if renderer.format == Format::Eureka {
            return Ok(renderer.post(source, folding, is_basic, out)?);
        } else if self.layout == Layout::Player {
            return Ok(renderer.explain(source, folding, out)?);
        }
        let kept = if self.layout == Layout::Trace { &Folding::NONE } else { folding };
        let (mut plan, mut gallery) = (Plan::new(source, kept)?, std::mem::take(&mut out.gallery));
        let mut composer = Composer::new(renderer, &plan.start().to_puzzle(), &mut gallery)?;
        match self.layout {
            Layout::Worksheet => {
                self.sheets.push(composer.worksheet(&plan, source, self.answers)?)
            }
            Layout::Trace => self.sheets.push(composer.trace_table(&plan, source, self.answers)?),
            _ if out.is_part => write!(out, "{}", composer.whole_article(&plan, source, false)?)?,
            _ => {
                composer.article(&mut plan, source, *folding == renderer.article_folding(), out)?
            }
        }
        // The diagrams of a part belong to the page that it goes into.
        for (name, svg) in if out.is_part { Vec::new() } else { gallery.take_files() } {
            shell.save(&name, svg.as_bytes())?;
        }
        out.gallery = gallery;
        Ok(plan.end().clone())
    }
}

fn is_basic(technique: &str) -> bool {
    technique.parse::<Technique>().is_ok_and(|technique| technique.level() <= Level::Medium)
}
