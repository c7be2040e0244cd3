//! A picture where a puzzle's text is expected. What it shows is written out as a grid, which is
//! then read like any other, with the same options.

use std::io::{self, Cursor, Read};

use super::ReadOptions;
use super::convert::Form;
use crate::grid::Cell;
use crate::input::{self, ErrorKind};
use crate::solve::{Solutions, solutions};
use crate::vision::{self, Doubt, Reading};

/// Why a picture gives no puzzle to work on.
pub(super) struct Refusal {
    pub error: input::Error,
    /// The grid as read, if it only needs checking.
    pub draft: Option<String>,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        let error = input::Error::new(ErrorKind::Io, format!("cannot read the input: {error}"));
        Self { error, draft: None }
    }
}

impl From<vision::Error> for Refusal {
    fn from(cause: vision::Error) -> Self {
        let error = input::Error::new(ErrorKind::NotText, cause.to_string());
        Self { error: error.suggest(cause.suggestion()), draft: None }
    }
}

/// `source` itself, or if it is a picture, the grid that it shows.
pub(super) fn as_text<'a>(
    mut source: impl Read + 'a,
    options: &ReadOptions,
) -> Result<Box<dyn Read + 'a>, Refusal> {
    let mut bytes = Vec::new();
    source.by_ref().take(vision::HEAD as u64).read_to_end(&mut bytes)?;
    if bytes.len() < vision::HEAD {
        // A terminal that has been told the input is over must not be asked again.
        return Ok(Box::new(Cursor::new(bytes)));
    }
    if !vision::is_picture(&bytes) {
        return Ok(Box::new(Cursor::new(bytes).chain(source)));
    }
    source.take(vision::MOST_BYTES as u64).read_to_end(&mut bytes)?;
    let Reading { puzzle, mut doubts, doubtful, .. } = vision::read(&bytes, None)?;
    let grid = Form::Grid.write(&puzzle, true).expect("a grid holds any puzzle");

    // The picture was judged by the classic rules, and the options may give others.
    let ruled = options.apply(Ok(puzzle.restarted()), &mut Vec::new());
    let ruled = ruled.ok().filter(|it| !it.rules().is_classic());
    if ruled.is_some_and(|it| matches!(solutions(&it.board()), Solutions::One(_))) {
        doubts.retain(|doubt| matches!(doubt, Doubt::Unclear | Doubt::Handwriting));
    }
    if doubts.is_empty() {
        return Ok(Box::new(Cursor::new(grid)));
    }
    Err(Refusal { error: describe(&doubts, &doubtful), draft: Some(grid) })
}

fn describe(doubts: &[Doubt], cells: &[Cell]) -> input::Error {
    let mut message = Vec::from_iter(doubts.iter().map(Doubt::to_string)).join("; ");
    if !cells.is_empty() {
        message +=
            &format!(". Check {}", Vec::from_iter(cells.iter().map(Cell::to_string)).join(", "));
    }
    let rules = doubts.iter().find_map(|doubt| match doubt {
        Doubt::Diagonals => Some("if it is, add --rules=diagonal. If not, "),
        Doubt::Windows => Some("if it is, add --rules=windoku. If not, "),
        _ => None,
    });
    input::Error::new(ErrorKind::Ambiguous, message).suggest(format!(
        "{}save the grid as read (`whydoku convert PICTURE > grid.txt`), put it right, and use \
         that file in place of the picture",
        rules.unwrap_or_default()
    ))
}
