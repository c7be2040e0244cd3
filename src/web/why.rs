//! The report of `why`, and the mends that it suggests.

use minijinja::context;
use serde_json::{Value, json};

use super::position::Position;
use super::reply::{Answer, Reply};
use super::request::Request;
use crate::analyze::{Conflict, Finding, Mistakes, Several};
use crate::commands::Error;
use crate::commands::why::Options;
use crate::grid::{Candidate, Cell, Digit, Puzzle};
use crate::render::data;

/// The report lists every mend. The likeliest get a button.
const MOST_OFFERS: usize = 8;

pub(super) fn answer(request: &Request<'_>) -> Answer {
    let (puzzle, options) = (request.puzzle()?, request.options::<Options>()?);
    let diagnosis = options.diagnose(&puzzle, request)?;
    let offers = match &diagnosis.finding {
        Finding::NoSolution(conflict) => mend_conflict(request, &puzzle, conflict)?,
        Finding::SeveralSolutions(several) => add_clues(request, &puzzle, several)?,
        Finding::Mistakes(mistakes) => vec![undo_mistakes(request, mistakes)?],
        _ => Vec::new(),
    };
    let document = request.write::<Options>(|out| options.write(&diagnosis, out).map(drop))?;
    let level = if let Finding::Difficulty(it) = &diagnosis.finding { it.level() } else { None };
    Ok(Reply { facts: json!({ "offers": offers, "level": level }), document })
}

fn mend_conflict(
    request: &Request<'_>,
    puzzle: &Puzzle,
    conflict: &Conflict,
) -> Result<Vec<Value>, Error> {
    let (mut changes, mut removals) = (Vec::new(), Vec::new());
    for mend in &conflict.mends {
        let (cell, old) = (mend.cell, puzzle.givens().get(mend.cell));
        let facts = |more| context! { cell => data(cell), old => data(old), ..more };
        for new in mend.replacements {
            let facts = facts(context! { kind => "replace", new => data(new) });
            changes.push((facts, vec![(cell, Some(new))]));
        }
        for to in mend.moves_to {
            let facts = facts(context! { kind => "move", to => data(to) });
            changes.push((facts, vec![(cell, None), (to, old)]));
        }
        removals.push((facts(context! { kind => "remove" }), vec![(cell, None)]));
    }
    // A removal leaves several solutions, so it is the last resort.
    let chosen = if changes.is_empty() { removals } else { changes };
    let offer = |(facts, change)| request.offer(facts, &with_givens(puzzle, change));
    chosen.into_iter().take(MOST_OFFERS).map(offer).collect()
}

fn add_clues(
    request: &Request<'_>,
    puzzle: &Puzzle,
    several: &Several,
) -> Result<Vec<Value>, Error> {
    let singles = several.single_clues.chunks(1).take(MOST_OFFERS);
    let offer = |clues: &[Candidate]| {
        let after = with_givens(puzzle, clues.iter().map(|clue| (clue.cell, Some(clue.digit))));
        request.offer(context! { kind => "add", clues => data(clues) }, &after)
    };
    singles.chain([&several.clue_set[..]]).filter(|clues| !clues.is_empty()).map(offer).collect()
}

/// The page carries the player's digits over to it.
fn with_givens(
    puzzle: &Puzzle,
    changes: impl IntoIterator<Item = (Cell, Option<Digit>)>,
) -> Position {
    let mut givens = puzzle.givens().clone();
    changes.into_iter().for_each(|(cell, digit)| givens.set(cell, digit));
    Position::of(&Puzzle::new(givens).with_alphabet(puzzle.alphabet()))
}

pub(super) fn undo_mistakes(request: &Request<'_>, mistakes: &Mistakes) -> Result<Value, Error> {
    let count = mistakes.wrong_digits.len() + mistakes.erased.len();
    let after = request.position()?.without_mistakes(mistakes);
    request.offer(context! { kind => "undo", count }, &after)
}
