//! Reads a paste or a file.

use minijinja::context;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Answer, App, Failure, Options, Position, Reply, without_dashes};
use crate::grid::Puzzle;
use crate::input;
use crate::job::{Notice, ReadOptions};
use crate::trace::Event;

/// Asks for a stretch of a collection, since it may hold more than a page can show.
#[derive(Deserialize)]
pub(super) struct Request {
    skip: usize,
    take: usize,
    #[serde(default)]
    options: Options,
}

/// The line that a fault is in, cut at the fault.
#[derive(Debug, Serialize)]
pub(super) struct Place {
    line: usize,
    column: usize,
    before: String,
    at: String,
    after: String,
}

impl Request {
    pub fn answer(&self, app: &App, input: &[u8]) -> Answer {
        if is_log(input) {
            return Ok(Reply::of_facts(json!({ "is_log": true })));
        }
        let mut options = ReadOptions::default();
        self.options.iter().try_for_each(|(key, value)| options.set(key, value))?;
        let (mut count, mut entries) = (0, Vec::new());
        for entry in input::read(input) {
            if count >= self.skip && entries.len() < self.take {
                let mut notices = Vec::new();
                entries.push(describe(app, options.apply(entry, &mut notices), &notices)?);
            }
            count += 1;
        }
        Ok(Reply::of_facts(json!({ "count": count, "entries": entries })))
    }
}

/// Whether it is what `trace` writes.
pub(super) fn is_log(input: &[u8]) -> bool {
    let first = serde_json::Deserializer::from_slice(input).into_iter().next();
    matches!(first, Some(Ok(Event::Start(_))))
}

/// Givens that clash are still put on the board, where the clash can be seen and mended.
fn describe(
    app: &App,
    entry: Result<Puzzle, input::Error>,
    notices: &[Notice],
) -> Result<Value, Failure> {
    let puzzle = match entry.or_else(|error| error.broken_puzzle().cloned().ok_or(error)) {
        Ok(puzzle) => puzzle,
        Err(error) => return Ok(json!({ "error": failure(&error) })),
    };
    let word = |notice: &Notice| {
        let facts = match notice {
            Notice::PerhapsTall => context! { kind => "perhaps-tall" },
            other => context! { kind => "other", text => other.to_string() },
        };
        app.say(&puzzle, "words/app/notice.j2", facts)
    };
    let notices: Vec<_> = notices.iter().map(word).collect::<Result<_, _>>()?;
    Ok(json!({ "position": Position::of(&puzzle), "notices": notices }))
}

pub(super) fn failure(error: &input::Error) -> Failure {
    let cut = |place: &input::Place| Place {
        line: place.line,
        column: place.column,
        before: place.text[..place.span.start].to_owned(),
        at: place.text[place.span.clone()].to_owned(),
        after: place.text[place.span.end..].to_owned(),
    };
    Failure {
        message: without_dashes(error.message()),
        suggestion: error.suggestion().map(without_dashes),
        place: error.place().map(cut).map(Box::new),
    }
}
