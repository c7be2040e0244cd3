//! What goes back to the page.

use serde::Serialize;
use serde_json::{Value, json};

use crate::commands::{Error, Terms};

/// The answer to a request.
#[derive(Debug, Default)]
pub struct Reply {
    /// An object. If the request failed, it has only `error`.
    pub facts: Value,
    /// A page, a part of one, or a file to save.
    pub document: Vec<u8>,
}

pub(super) type Answer = Result<Reply, Error>;

impl Reply {
    pub(super) fn of_facts(facts: Value) -> Self {
        Self { facts, document: Vec::new() }
    }

    pub(super) fn of_document(document: Vec<u8>) -> Self {
        Self { facts: json!({}), document }
    }

    pub(super) fn of_error(error: Error) -> Self {
        Self::of_facts(json!({ "error": Failure::of(&error) }))
    }
}

/// Why a request got no answer. Every field is plain text, in the app's terms.
#[derive(Serialize)]
pub(super) struct Failure {
    message: String,
    suggestion: Option<String>,
    place: Option<Place>,
}

/// The line that a fault is in, cut at the fault.
#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    at: String,
    after: String,
}

impl Failure {
    pub fn of(error: &Error) -> Self {
        let spell = |message: &str| Terms::Labels.spell(message);
        let Error::Input(_, error) = error else {
            return Self { message: spell(&error.to_string()), suggestion: None, place: None };
        };
        let place = error.place().map(|place| Place {
            line: place.line,
            column: place.column,
            before: place.text[..place.span.start].to_owned(),
            at: place.text[place.span.clone()].to_owned(),
            after: place.text[place.span.end..].to_owned(),
        });
        Self { message: spell(error.message()), suggestion: error.suggestion().map(spell), place }
    }
}
