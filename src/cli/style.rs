//! The flags that set how a document looks, shared by every command that writes one.

use std::fs;
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::OutputArgs;
use crate::render::{self, Format, Notation, Renderer, Templates};
use crate::site::as_typed;

/// The kinds of file that a templates folder is made of. Others, such as images, are passed over.
const TEMPLATE_EXTENSIONS: [&str; 7] = ["j2", "txt", "md", "html", "svg", "css", "js"];

/// Deeper than any theme. It stops a symbolic link that leads in a circle.
const DEEPEST_FOLDER: usize = 8;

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
        let templates = self.templates.as_deref().map(load_templates).transpose()?;
        Ok(Renderer::new(format).notation(self.notation).templates(templates.unwrap_or_default()))
    }
}

/// The output flags of a command whose answer is either a document or JSON.
#[derive(Debug, clap::Args)]
pub(crate) struct ReportArgs {
    /// The kind of output; json is JSON Lines [default: by the extension of -o, or else text]
    #[arg(long, value_enum)]
    format: Option<ReportFormat>,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    pub output: OutputArgs,
}

impl ReportArgs {
    pub fn format(&self) -> ReportFormat {
        self.format.unwrap_or(ReportFormat::implied_by(&self.output))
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

pub(crate) fn load_templates(folder: &Path) -> Result<Templates, Failure> {
    Ok(Templates::with_overrides(&folder.to_string_lossy(), read_templates(folder)?)?)
}

/// The name and the text of each template in `folder`, in order of name.
pub(super) fn read_templates(folder: &Path) -> Result<Vec<(String, String)>, Failure> {
    let mut files = Vec::new();
    read_folder(folder, "", &mut files)?;
    files.sort();
    Ok(files)
}

fn read_folder(
    folder: &Path,
    prefix: &str,
    files: &mut Vec<(String, String)>,
) -> Result<(), Failure> {
    let unreadable = |path: &Path, error| {
        Failure::bad(format_args!("cannot read the templates in {}: {error}", path.display()))
    };
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        let (path, file_name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let is_template =
            path.extension().is_some_and(|found| TEMPLATE_EXTENSIONS.iter().any(|e| found == *e));
        if file_name.starts_with('.') {
            continue;
        } else if path.is_dir() && prefix.matches('/').count() < DEEPEST_FOLDER {
            read_folder(&path, &format!("{prefix}{file_name}/"), files)?;
        } else if path.is_file() && is_template {
            let text = fs::read_to_string(&path).map_err(|error| unreadable(&path, error))?;
            files.push((format!("{prefix}{file_name}"), as_typed(&text)));
        }
    }
    Ok(())
}

impl From<render::Error> for Failure {
    fn from(error: render::Error) -> Self {
        match error {
            render::Error::Io(error) => error.into(),
            other => Self::bad(other),
        }
    }
}
