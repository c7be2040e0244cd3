//! The report of `why`, and the mends that it suggests.

use minijinja::context;
use serde_json::{Value, json};

use super::position::with_digits;
use super::reply::{Answer, Reply};
use super::request::Request;
use crate::analyze::{Conflict, Finding, Mistakes, Several};
use crate::commands::Error;
use crate::commands::why::Options;
use crate::grid::{Candidate, Cell, Digit, DigitSet, Marks, Puzzle};
use crate::render::data;

/// The report lists every mend. The likeliest get a button.
const MOST_OFFERS: usize = 8;

pub(super) fn answer(request: &Request<'_>) -> Answer {
    let (puzzle, options) = (request.puzzle()?, request.options::<Options>()?);
    let diagnosis = options.diagnose(&puzzle, request)?;
    let offers = match &diagnosis.finding {
        Finding::NoSolution(conflict) => mend_conflict(request, &puzzle, conflict)?,
        Finding::SeveralSolutions(several) => add_clues(request, &puzzle, several)?,
        Finding::Mistakes(mistakes) => vec![undo_mistakes(request, &puzzle, mistakes)?],
        _ => Vec::new(),
    };
    let document = request.write::<Options>(|out| options.write(&diagnosis, out).map(drop))?;
    Ok(Reply { facts: json!({ "offers": offers }), document })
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

fn with_givens(
    puzzle: &Puzzle,
    changes: impl IntoIterator<Item = (Cell, Option<Digit>)>,
) -> Puzzle {
    let (mut givens, mut digits) = (puzzle.givens().clone(), puzzle.position().clone());
    for (cell, digit) in changes {
        givens.set(cell, digit);
        digits.set(cell, digit);
    }
    with_digits(puzzle, givens, &digits)
}

/// Rubs out the wrong digits, and writes back the marks that should have stayed.
pub(super) fn undo_mistakes(
    request: &Request<'_>,
    puzzle: &Puzzle,
    mistakes: &Mistakes,
) -> Result<Value, Error> {
    let mut digits = puzzle.position().clone();
    mistakes.wrong_digits.iter().for_each(|wrong| digits.set(wrong.cell, None));
    let mut after = with_digits(puzzle, puzzle.givens().clone(), &digits);
    if let Some(marks) = puzzle.marks() {
        let restored = |cell| -> DigitSet {
            if mistakes.wrong_digits.iter().any(|wrong| wrong.cell == cell) {
                return puzzle.size().digits();
            }
            let erased = mistakes.erased.iter().filter(|erased| erased.cell == cell);
            let peers = puzzle.size().peers(cell);
            let blocking = mistakes.wrong_digits.iter().filter(|wrong| peers.contains(wrong.cell));
            let back = erased.map(|erased| erased.digit).chain(blocking.map(|wrong| wrong.digit));
            marks.get(cell) | back.collect::<DigitSet>()
        };
        after = after.with_marks(Marks::from_fn(puzzle.size(), restored));
    }
    let count = mistakes.wrong_digits.len() + mistakes.erased.len();
    request.offer(context! { kind => "undo", count }, &after)
}
