//! The output flags that `explain` and `render` share, and the writing of one explanation.

use super::Failure;
use super::output::{Output, OutputArgs};
use super::search::Limit;
use super::style::{ReportFormat, StyleArgs};
use crate::render::{Detail, Format, Renderer};
use crate::trace::{End, Folding, Source};

#[derive(Debug, clap::Args)]
pub(super) struct DocumentArgs {
    /// The kind of document [default: by the extension of -o, or else text]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// How much to say
    #[arg(long, value_enum, default_value_t)]
    detail: Detail,

    /// Fold failed guesses until at most this many events are left [default: as many as read well]
    #[arg(long, value_name = "N|all")]
    max_events: Option<Limit>,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    pub output: OutputArgs,
}

impl DocumentArgs {
    pub fn prepare(&self) -> Result<Document, Failure> {
        let by_extension = || ReportFormat::choose(None, &self.output).document();
        let format = self.format.or_else(by_extension).ok_or_else(|| {
            Failure::bad("an explanation is text, Markdown or HTML: for JSON, use `whydoku trace`")
        })?;
        let renderer =
            self.style.renderer(format)?.detail(self.detail).color(self.output.wants_color());
        let folding = self.max_events.map_or_else(|| renderer.default_folding(), Limit::to_folding);
        Ok(Document { renderer, folding })
    }
}

pub(super) struct Document {
    renderer: Renderer,
    pub folding: Folding,
}

impl Document {
    /// Whether the explanations of several puzzles can follow one another in it.
    pub fn holds_several(&self) -> bool {
        self.renderer.format != Format::Html
    }

    pub fn write(&self, source: &mut impl Source, out: &mut Output) -> Result<End, Failure> {
        out.separate()?;
        Ok(self.renderer.explain(source, &self.folding, out)?)
    }
}
