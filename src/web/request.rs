//! One request from the page, and what it takes to answer any.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::position::Position;
use super::reply::{Answer, Reply};
use crate::commands::{Command, Error, Output, Progress, Settings, Shell};
use crate::grid::Puzzle;
use crate::render::{Format, Renderer};

/// Takes how much is done and, if it is known, how much there is in all.
pub type Listener<'a> = &'a (dyn Fn(u64, Option<u64>) + Sync);

/// A request as the page writes it.
#[derive(Deserialize)]
pub(super) struct Message {
    /// A command's name, or one of the questions that only the app asks.
    pub job: String,
    pub position: Option<Position>,
    /// Under the names of the command line's flags, as the page's address has them.
    #[serde(default)]
    pub options: BTreeMap<String, Value>,
    /// For a file to save: its extension, or `eureka`.
    download: Option<String>,
}

pub(super) struct Request<'a> {
    pub message: Message,
    /// What was pasted or dropped.
    pub input: &'a [u8],
    /// For what is shown. Downloads get the built-in templates alone, as on the command line.
    pub shown: &'a Renderer,
    pub listener: Listener<'a>,
    /// The most candidates that a nested rating has had left, which is the measure of its work.
    pub most_left: AtomicU64,
}

impl Shell for Request<'_> {
    fn progress(&self, progress: Progress) {
        match progress {
            Progress::Runs(done, total) | Progress::Guesses(done, total) => {
                (self.listener)(done, total)
            }
            Progress::Tries(tries) => (self.listener)(tries, None),
            Progress::Rating(rating) => {
                let left = rating.candidates_left as u64;
                let total = self.most_left.fetch_max(left, Relaxed).max(left);
                (self.listener)(total - left, Some(total));
            }
            Progress::Puzzles(..) => {}
        }
    }
}

impl Request<'_> {
    pub fn position(&self) -> Result<&Position, Error> {
        self.message.position.as_ref().ok_or_else(|| Error::bad("there is no puzzle"))
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        self.position()?.to_puzzle()
    }

    pub fn options<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let set = self.message.options.iter().filter(|(_, value)| !value.is_null());
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Settings::from_iter(set.map(|(key, value)| (key, text(value)))).read()
    }

    /// An option that no flag has, and that comes as JSON.
    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T, Error> {
        T::deserialize(self.message.options.get(name).unwrap_or(&Value::Null)).map_err(Error::bad)
    }

    /// Runs the command `C`.
    pub fn run<C: Command>(&self, input: C::Input<'_>) -> Answer {
        let command: C = self.options()?;
        self.write::<C>(|out| command.run(input, out, self).map(drop)).map(Reply::of_document)
    }

    /// A document of the command `C`: a page to show, if it makes pages, or else a file to save.
    pub fn write<C: Command>(
        &self,
        write: impl FnOnce(&mut Output<'_>) -> Result<(), Error>,
    ) -> Result<Vec<u8>, Error> {
        let format = match self.message.download.as_deref() {
            None if C::FORMATS.contains(&Format::Html) => None,
            Some("eureka") => Some(Format::Eureka),
            asked => {
                asked.and_then(|it| Format::for_extension(it, C::FORMATS)).or(Some(C::FORMATS[0]))
            }
        };
        let (plain, mut document) = (format.map(Renderer::new), Vec::new());
        let name = self.message.download.as_ref().map(|extension| format!("download.{extension}"));
        let out = Output::new(&mut document, plain.as_ref().unwrap_or(self.shown));
        let mut out = name.as_deref().into_iter().fold(out, Output::for_file);
        write(&mut out)?;
        out.finish()?;
        Ok(document)
    }

    /// Renders one of the app's own templates, on one line.
    pub fn say(
        &self,
        puzzle: &Puzzle,
        name: &str,
        context: minijinja::Value,
    ) -> Result<String, Error> {
        let engine = self.shown.engine(Format::Html, puzzle.rules(), puzzle.alphabet())?;
        let text = engine.render(name, context)?;
        Ok(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// A change to the puzzle that a click makes. `facts` are for its label.
    pub fn offer(&self, facts: minijinja::Value, after: &Position) -> Result<Value, Error> {
        let label = self.say(&after.to_puzzle()?, "words/app/offer.j2", facts)?;
        Ok(json!({ "label": label, "after": after }))
    }
}
