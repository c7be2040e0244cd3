//! Hints, and the moves that a player may take.

use minijinja::context;
use serde_json::{Value, json};

use super::inspect::places;
use super::reply::{Answer, Reply};
use super::request::Request;
use super::why::undo_mistakes;
use crate::analyze::Hint;
use crate::commands::Error;
use crate::commands::hint::Options;
use crate::grid::{Candidate, Puzzle};
use crate::render::{Format, Reveal, data};
use crate::trace::Event;

/// The document has a `section` for each step. At level 3 there is an offer for each too, or one
/// for the whole of an argument.
pub(super) fn answer(request: &Request<'_>) -> Answer {
    let (puzzle, options) = (request.puzzle()?, request.options::<Options>()?);
    // What earlier hints removed is among the marks of `puzzle`, though the player wrote none.
    let written = request.position()?.as_written()?;
    let hint = options.find(&puzzle, written.marks().is_some());
    let (hint, reveal) = (Hint { notes: written.notes().cloned(), ..hint }, options.level());
    let document = request.write::<Options>(|out| options.write(&hint, out))?;

    let (mut offers, mut mistaken) = (Vec::new(), Vec::new());
    if let Some(mistakes) = &hint.mistakes {
        mistaken.extend(mistakes.wrong_digits.iter().map(|wrong| wrong.cell));
        mistaken.extend(mistakes.erased.iter().map(|erased| erased.cell));
    }
    if reveal == Reveal::Step {
        for steps in hint.steps.chunk_by(|_, _| hint.is_argument) {
            offers.push(offer_step(request, &puzzle, &steps.concat())?);
        }
        if let Some(mistakes) = &hint.mistakes {
            offers.push(undo_mistakes(request, mistakes)?);
        }
    }
    let facts = json!({
        "offers": offers,
        "mistaken": places(puzzle.size(), mistaken.into_iter()),
        "blames_marks": hint.mistakes.as_ref().is_some_and(|it| !it.erased.is_empty()),
        "more": reveal < Reveal::Step && (!hint.steps.is_empty() || hint.mistakes.is_some()),
    });
    Ok(Reply { facts, document })
}

fn offer_step(request: &Request<'_>, puzzle: &Puzzle, events: &[Event]) -> Result<Value, Error> {
    let engine = request.shown.engine(Format::Html, puzzle.rules(), puzzle.alphabet())?;
    let (mut names, mut placed, mut removed) = (Vec::new(), Vec::new(), Vec::new());
    for event in events {
        match event {
            Event::Deduction(it) => names.push(engine.about_technique(&it.technique, "name")?),
            Event::Place(each) => placed.push(Candidate::new(each.cell, each.digit)),
            Event::Eliminate(each) => removed.push(Candidate::new(each.cell, each.digit)),
            _ => {}
        }
    }
    let after = request.position()?.after_step(&placed, &removed);
    let facts =
        context! { kind => "step", names, placed => data(placed), removed => data(removed) };
    request.offer(facts, &after)
}
