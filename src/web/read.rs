//! Reads a paste or a file.

use minijinja::context;
use serde::Deserialize;
use serde_json::{Value, json};

use super::position::Position;
use super::reply::{Answer, Failure, Reply};
use super::request::Request;
use crate::commands::{Error, Notice, ReadOptions, Terms};
use crate::grid::Puzzle;
use crate::input::{self, ErrorKind};
use crate::trace::Event;

/// Asks for a stretch of a collection, since it may hold more than a page can show.
#[derive(Deserialize)]
struct Options {
    skip: Option<usize>,
    take: Option<usize>,
    reading: ReadOptions,
}

pub(super) fn answer(request: &Request<'_>) -> Answer {
    if is_log(request.input) {
        return Ok(Reply::of_facts(json!({ "is_log": true })));
    }
    let Options { skip, take, reading } = request.options()?;
    let (mut count, mut entries) = (0, Vec::new());
    for entry in reading.read(request.input) {
        if count >= skip.unwrap_or(0) && entries.len() < take.unwrap_or(1) {
            let mut notices = Vec::new();
            entries.push(describe(request, reading.apply(entry, &mut notices), &notices)?);
        }
        count += 1;
    }
    Ok(Reply::of_facts(json!({ "count": count, "entries": entries })))
}

/// Whether it is what `trace` writes: events, perhaps in an array.
pub(super) fn is_log(input: &[u8]) -> bool {
    let events = input.strip_prefix(b"[").unwrap_or(input);
    let first = serde_json::Deserializer::from_slice(events).into_iter().next();
    matches!(first, Some(Ok(Event::Start(_))))
}

/// Givens that clash are still put on the board, where the clash can be seen and mended.
fn describe(
    request: &Request<'_>,
    entry: Result<Puzzle, input::Error>,
    notices: &[Notice],
) -> Result<Value, Error> {
    let puzzle = match entry.or_else(|error| error.broken_puzzle().cloned().ok_or(error)) {
        Ok(puzzle) => puzzle,
        Err(error) => {
            // The library's advice is for a shell that can also say that the boxes are wide.
            let is_tall = error.kind() == ErrorKind::TallBoxes;
            let error =
                if is_tall { error.suggest("if they are, tick --boxes=tall") } else { error };
            return Ok(json!({ "error": Failure::of(&Error::Input(String::new(), error)) }));
        }
    };
    let (mut position, mut said) = (Position::of(&puzzle), Vec::new());
    for notice in notices {
        let facts = match notice {
            // These bear on every answer, so they stay with the puzzle.
            Notice::RulesInWords(words) => {
                position.words = Some(words.clone());
                continue;
            }
            Notice::PerhapsTall => context! { kind => "perhaps-tall" },
            other => context! { kind => "other", text => Terms::Labels.spell(&other.to_string()) },
        };
        said.push(request.say(&puzzle, "words/app/notice.j2", facts)?);
    }
    Ok(json!({ "position": position, "notices": said }))
}
