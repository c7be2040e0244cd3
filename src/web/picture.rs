//! Reads a photograph or a screenshot, for the player to check.

use serde_json::json;

use super::position::Position;
use super::reply::{Answer, Failure, Reply};
use super::request::Request;
use crate::commands::Error;
use crate::grid::Cell;
use crate::input::{self, ErrorKind};
use crate::vision::{self, Doubt, Reading};

/// The document is the straightened picture, as the pixels of a canvas.
pub(super) fn answer(request: &Request<'_>) -> Answer {
    let reading = match vision::read(request.input, request.json("corners")?) {
        Ok(reading) => reading,
        Err(cause) => {
            let error = input::Error::new(ErrorKind::NotText, cause.to_string());
            let error = Error::Input(String::new(), error.suggest(cause.suggestion()));
            let facts = json!({ "picture": { "no_grid": Failure::of(&error) } });
            return if cause.wants_corners() { Ok(Reply::of_facts(facts)) } else { Err(error) };
        }
    };
    let Reading { puzzle, doubts, doubtful, corners, straightened, .. } = reading;
    let of_whole = doubts.iter().filter_map(|doubt| match doubt {
        Doubt::Unclear | Doubt::Handwriting => None,
        Doubt::NoSolution | Doubt::SeveralSolutions => Some("solutions".to_owned()),
        Doubt::Diagonals => Some("diagonals".to_owned()),
        Doubt::Windows => Some("windows".to_owned()),
    });
    let named = Vec::from_iter(of_whole.chain(doubtful.iter().map(Cell::to_string)));
    let mut position = Position::of(&puzzle);
    position.doubts = (!doubts.is_empty()).then(|| named.join(","));
    let picture = json!({
        "position": position,
        "corners": corners,
        "has_handwriting": doubts.contains(&Doubt::Handwriting),
        "side": straightened.width,
    });
    Ok(Reply { facts: json!({ "picture": picture }), document: straightened.rgba() })
}
