//! Hands each request to its command.

use std::collections::BTreeMap;
use std::io::Cursor;

use serde_json::json;

use super::position::Position;
use super::read::is_log;
use super::reply::{Answer, Reply};
use super::request::{Listener, Request};
use super::{hint, inspect, picture, programs, read, rules, why};
use crate::commands::{
    Error, Puzzles, Rewindable, Selection, check, compare, drill, explain, figure, generate,
    render, trace,
};
use crate::input;
use crate::render::{Format, Renderer, Templates};
use crate::solve::Algorithm;
use crate::vision::is_picture;

/// Answers the page's requests.
pub struct App {
    shown: Renderer,
}

impl App {
    /// `templates` are the files of `templates/app/theme`, each a name and its text.
    ///
    /// # Errors
    /// If one of them has a syntax error.
    pub fn new(templates: BTreeMap<String, String>) -> Result<Self, Error> {
        let templates = Templates::with_overrides("templates/app/theme", templates)?;
        Ok(Self { shown: Renderer::new(Format::Html).templates(templates) })
    }

    /// Does what `message` asks.
    pub fn answer(&self, message: &[u8], input: &[u8], listener: Listener<'_>) -> Reply {
        let request = serde_json::from_slice(message).map_err(Error::bad).map(|message| Request {
            message,
            input,
            shown: &self.shown,
            listener,
            most_left: 0.into(),
        });
        request.and_then(answer).unwrap_or_else(Reply::of_error)
    }
}

fn answer(mut request: Request<'_>) -> Answer {
    if let Some(position) = &mut request.message.position {
        position.apply_rules()?;
        // Clashes help to find a misread digit. All else would pass the reading off as certain.
        if position.doubts.is_some() && request.message.job != "inspect" {
            return Err(Error::bad("first check the board against your picture"));
        }
    }
    let on_board = || request.puzzle().map(|puzzle| Puzzles::from(vec![puzzle]));
    match request.message.job.as_str() {
        "explain" => request.run::<explain::Options>(on_board()?),
        "trace" => request.run::<trace::Options>(on_board()?),
        "figure" => request.run::<figure::Options>(on_board()?),
        "compare" => compare(&request),
        "check" => play(request),
        "trials" => programs::trials(&request),
        "mark" => programs::mark(&request),
        "generate" => {
            let from = request.position().is_ok().then(on_board).transpose()?;
            let line = request.run::<generate::Options>(from)?.document;
            let made = input::parse(&String::from_utf8_lossy(&line)).map_err(Error::bad)?;
            Ok(Reply::of_facts(json!({ "position": Position::of(&made) })))
        }
        "drill" => request.run::<drill::Options>(()),
        "hint" => hint::answer(&request),
        "why" => why::answer(&request),
        "rules" => rules::describe(&request),
        "write-rules" => rules::write(&request),
        "read" if is_picture(request.input) => picture::answer(&request),
        "read" => read::answer(&request),
        "inspect" => inspect::inspect(request.position()?),
        "count" => inspect::count(&request, &request.puzzle()?),
        "convert" => Ok(inspect::convert(&request.position()?.as_written()?)),
        other => Err(Error::bad(format_args!("there is no job {other:?}"))),
    }
}

/// Runs on the board's puzzle or, without one, on a collection. The facts say which algorithms ran.
fn compare(request: &Request<'_>) -> Answer {
    let puzzles = match request.position() {
        Ok(position) => Puzzles::from(vec![position.to_puzzle()?]),
        Err(_) => collection(request)?,
    };
    let trials = request.options::<compare::Options>()?.runs.trials()?;
    let ran = (0..trials.variant_count()).filter_map(|index| trials.search(index).algorithm);
    let facts = json!({ "algorithms": Vec::from_iter(ran.map(Algorithm::name)) });
    Ok(Reply { facts, ..request.run::<compare::Options>(puzzles)? })
}

/// Read whole first, so that a fault in it shows at once and the length of the work is known.
fn collection(request: &Request<'_>) -> Result<Puzzles<'static>, Error> {
    let entries = Puzzles::read("", request.input, &Selection::default(), request);
    entries.map(|(_, entry)| entry).collect::<Result<Vec<_>, _>>().map(Puzzles::from)
}

/// Plays what a student's solver printed, or the first of some saved logs, as far as a fault.
fn play(mut request: Request<'_>) -> Answer {
    let (input, is_log) = (request.input, is_log(request.input));
    let reply = if is_log {
        let options = &mut request.message.options;
        options.remove("algorithm");
        options.extend([("pick".into(), 1.into()), ("partial".into(), true.into())]);
        request.run::<render::Options>(("the log", &mut Cursor::new(input)))?
    } else {
        let open = |_, _| Ok(Box::new(Cursor::new(input)) as Box<dyn Rewindable>);
        let puzzle = request.position().ok().map(Position::to_puzzle).transpose()?;
        let runs = check::Runs { puzzle, names: vec!["the run".into()], open: &open };
        request.run::<check::Options>(runs)?
    };
    Ok(Reply { facts: json!({ "is_log": is_log }), ..reply })
}
