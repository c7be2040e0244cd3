//! The browser app: a thin shell over the library, as `cli` is.
//!
//! The page's scripts send an [`App`] a request as JSON, with the bytes of any pasted or dropped
//! input. It replies with facts as JSON, and the bytes of any document.
//!
//! | Here | Is |
//! |---|---|
//! | `page/` | The page, its words, styles and scripts. [`page`] renders it when the app is built |
//! | `templates/` | What the app lays over the built-in templates, for all that it shows |
//! | `course/` | The same for the course beside it, whose puzzles link to the app |
//! | `exports.rs` | The WebAssembly boundary |

mod build;
mod check;
mod documents;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod exports;
mod figure;
mod generate;
mod hint;
mod inspect;
mod position;
mod progress;
mod read;
mod why;

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::grid::Puzzle;
use crate::render::{Format, Renderer, Templates};
pub use build::page;
use position::Position;
pub use progress::Progress;

/// Answers the page's requests.
pub struct App {
    /// For what is shown. Downloads get the built-in templates alone, as on the command line.
    shown: Renderer,
}

/// The answer to a request.
#[derive(Debug, Default)]
pub struct Reply {
    /// An object. If the request failed, it has only `error`.
    pub facts: Value,
    /// A page, a part of one, or a file to save.
    pub document: Vec<u8>,
}

/// Settings as the page's address has them, under the names of the command line's flags.
type Options = BTreeMap<String, String>;

/// Gives each of `options` to `set`, and names the first that it refuses.
fn set_each(
    options: &Options,
    mut set: impl FnMut(&str, &str) -> Result<(), String>,
) -> Result<(), String> {
    options
        .iter()
        .try_for_each(|(key, value)| set(key, value).map_err(|why| format!("{key}: {why}")))
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Request {
    Read(read::Request),
    Inspect { position: Position },
    Count { position: Position },
    Hint(hint::Request),
    Why(why::Request),
    Explain(documents::Explain),
    Trace(documents::Trace),
    Compare(documents::Compare),
    Figure(figure::Request),
    Check(check::Request),
    Generate(generate::Request),
    Convert { position: Position },
}

impl App {
    /// `templates` are the files of `templates/`, each a name and its text.
    ///
    /// # Errors
    /// If one of them has a syntax error.
    pub fn new(templates: BTreeMap<String, String>) -> Result<Self, crate::render::Error> {
        let templates = Templates::with_overrides("templates/app/theme", templates)?;
        Ok(Self { shown: Renderer::new(Format::Html).templates(templates) })
    }

    /// Does what `request` asks.
    pub fn answer(&self, request: &[u8], input: &[u8], progress: Progress<'_>) -> Reply {
        self.try_to_answer(request, input, progress).unwrap_or_else(Reply::from)
    }

    fn try_to_answer(&self, request: &[u8], input: &[u8], progress: Progress<'_>) -> Answer {
        match serde_json::from_slice(request)? {
            Request::Read(request) => request.answer(self, input),
            Request::Inspect { position } => Ok(inspect::inspect(&position.to_puzzle()?)),
            Request::Count { position } => inspect::count(self, &position.to_puzzle()?),
            Request::Hint(request) => request.answer(self),
            Request::Why(request) => request.answer(self, progress),
            Request::Explain(request) => request.answer(self, progress),
            Request::Trace(request) => request.answer(progress),
            Request::Compare(request) => request.answer(self, input, progress),
            Request::Convert { position } => Ok(inspect::convert(&position.to_puzzle()?)),
            Request::Figure(request) => request.answer(),
            Request::Check(request) => request.answer(self, input, progress),
            Request::Generate(request) => request.answer(progress),
        }
    }

    /// Renders one of the app's own templates, on one line.
    fn say(
        &self,
        puzzle: &Puzzle,
        name: &str,
        context: minijinja::Value,
    ) -> Result<String, Failure> {
        let engine = self.shown.engine(Format::Html, puzzle.size(), puzzle.alphabet())?;
        let text = engine.render(name, context)?;
        Ok(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Writes a document to show, or with a `download` format one to save.
    fn write(
        &self,
        download: Option<Download>,
        write: impl FnOnce(&Renderer, &mut Vec<u8>) -> Result<(), Failure>,
    ) -> Result<Vec<u8>, Failure> {
        let mut document = Vec::new();
        let plain = download.map(|download| Renderer::new(download.into()));
        write(plain.as_ref().unwrap_or(&self.shown), &mut document)?;
        Ok(document)
    }

    /// A change to the puzzle that a click makes. `facts` are for its label.
    fn offer(&self, facts: minijinja::Value, after: &Puzzle) -> Result<Value, Failure> {
        let label = self.say(after, "words/app/offer.j2", facts)?;
        Ok(json!({ "label": label, "after": Position::of(after) }))
    }
}

/// The format of a download, by its file's extension.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Download {
    Html,
    Md,
    Txt,
}

impl From<Download> for Format {
    fn from(download: Download) -> Self {
        match download {
            Download::Html => Self::Html,
            Download::Md => Self::Markdown,
            Download::Txt => Self::Text,
        }
    }
}

type Answer = Result<Reply, Failure>;

/// Why a request got no answer. Every field is plain text.
#[derive(Debug, Serialize)]
struct Failure {
    message: String,
    suggestion: Option<String>,
    place: Option<Box<read::Place>>,
}

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { message: error.to_string(), suggestion: None, place: None }
    }
}

/// The app's controls have the names of the command line's flags, which its messages use.
fn without_dashes(message: &str) -> String {
    let words = message.split(' ').map(|word| match word.strip_prefix("--") {
        Some(flag) if flag.starts_with(char::is_alphabetic) => flag,
        _ => word,
    });
    Vec::from_iter(words).join(" ")
}

impl From<Failure> for Reply {
    fn from(failure: Failure) -> Self {
        Self::of_facts(json!({ "error": failure }))
    }
}

impl Reply {
    fn of_facts(facts: Value) -> Self {
        Self { facts, document: Vec::new() }
    }

    fn of_document(document: Vec<u8>) -> Self {
        Self { facts: json!({}), document }
    }
}
