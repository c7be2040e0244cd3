//! The flags that set how a document looks, shared by every command that writes one.

use std::path::{Path, PathBuf};

use super::output::{Output, OutputArgs};
use super::{Failure, Status, theme};
use crate::render::{self, Format, Notation, Renderer, Templates};

#[derive(Debug, clap::Args)]
pub(crate) struct StyleArgs {
    /// How to name cells
    #[arg(long, value_enum, default_value_t)]
    notation: Notation,

    /// Use the templates in this folder in place of the built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

impl StyleArgs {
    /// A renderer without colour.
    pub fn renderer(&self, format: Format) -> Result<Renderer, Failure> {
        let load = |folder: &Path| {
            Ok::<_, Failure>(Templates::with_overrides(
                &folder.to_string_lossy(),
                theme::read(folder)?,
            )?)
        };
        let templates = self.templates.as_deref().map(load).transpose()?.unwrap_or_default();
        Ok(Renderer::new(format).notation(self.notation).templates(templates))
    }
}

/// The output flags of a command whose answer is either a document or JSON.
#[derive(Debug, clap::Args)]
pub(crate) struct ReportArgs {
    /// The kind of output; json is JSON Lines [default: by the extension of -o, or else text]
    #[arg(long, value_enum)]
    format: Option<ReportFormat>,

    /// Write JSON as one array, instead of a value on each line
    #[arg(long)]
    array: bool,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    pub output: OutputArgs,
}

impl ReportArgs {
    pub fn format(&self) -> ReportFormat {
        self.format.unwrap_or(ReportFormat::implied_by(&self.output))
    }

    /// As [`OutputArgs::write_with`], with `--array` taken into account.
    pub fn write_with(
        &self,
        input: Option<&Path>,
        write: impl FnOnce(&mut Output) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        if self.array && self.format() != ReportFormat::Json {
            return Err(Failure::bad("--array is for JSON: add --format json"));
        }
        self.output.write_with(input, |out| {
            if self.array {
                out.make_array();
            }
            write(out)
        })
    }

    /// `None` for JSON.
    pub fn renderer(&self) -> Result<Option<Renderer>, Failure> {
        if self.format.is_none() {
            self.output.check_extension(&ReportFormat::extensions(|_| true))?;
        }
        let renderer =
            self.format().document().map(|format| self.style.renderer(format)).transpose()?;
        Ok(renderer.map(|renderer| renderer.color(self.output.wants_color())))
    }
}

/// A document's format, or data for another program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ReportFormat {
    Text,
    #[value(alias = "md")]
    Markdown,
    Html,
    Json,
}

impl ReportFormat {
    const EXTENSIONS: [(&str, Self); 7] = [
        ("txt", Self::Text),
        ("md", Self::Markdown),
        ("markdown", Self::Markdown),
        ("html", Self::Html),
        ("htm", Self::Html),
        ("json", Self::Json),
        ("jsonl", Self::Json),
    ];

    /// The format that the output's extension implies.
    pub fn implied_by(output: &OutputArgs) -> Self {
        let found = output.extension();
        let known = Self::EXTENSIONS.iter().find(|(name, _)| Some(*name) == found.as_deref());
        known.map_or(Self::Text, |&(_, format)| format)
    }

    /// The extensions of the formats that a command offers.
    pub fn extensions(is_offered: impl Fn(Self) -> bool) -> Vec<&'static str> {
        Self::EXTENSIONS.iter().filter(|&&(_, it)| is_offered(it)).map(|&(name, _)| name).collect()
    }

    /// `None` for JSON, which needs no renderer.
    pub fn document(self) -> Option<Format> {
        match self {
            Self::Text => Some(Format::Text),
            Self::Markdown => Some(Format::Markdown),
            Self::Html => Some(Format::Html),
            Self::Json => None,
        }
    }
}

impl From<render::Error> for Failure {
    fn from(error: render::Error) -> Self {
        match error {
            render::Error::Io(error) => error.into(),
            other => Self::bad(other),
        }
    }
}
