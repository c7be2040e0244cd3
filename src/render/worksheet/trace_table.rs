//! The classic exercise: trace a search by hand, in a blank table.

use minijinja::{Value, context};

use super::pack::Sheet;
use crate::analyze::{Pick, Traits};
use crate::grid::Constraint;
use crate::render::facts::is_retry;
use crate::render::narrator::Narrator;
use crate::render::reach::options;
use crate::render::summary::opening;
use crate::render::{Answers, Composer, Detail, Error, Scene, data, pseudocode};
use crate::trace::{self, Action, Plan, Replay, Source, Step};

impl Composer<'_> {
    /// The puzzle and the algorithm, with a table for the first steps of the search, and as its
    /// key the same table filled in.
    pub fn trace_table(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        answers: Answers,
    ) -> Result<Sheet, Error> {
        // The usual number fills one sheet of paper.
        let most_rows = match self.renderer.detail {
            Detail::Brief => 12,
            Detail::Normal => 30,
            Detail::Full => 90,
        };
        let traits = Traits::of(&plan.start().algorithm);
        let (mut rows, mut last, mut has_known_order) =
            (Vec::new(), Replay::new(plan.start()), true);
        let walked = plan.walk(source, &mut |replay, step| {
            // A saved log can be traced only as far as its first fold.
            if rows.len() == most_rows || matches!(step.action, Action::Fold { .. }) {
                return Err(None::<trace::Error>);
            }
            rows.push(row(replay, step));
            has_known_order &= keeps_order(replay, step, traits);
            last = replay.clone();
            Ok(())
        });
        walked.err().flatten().map_or(Ok(()), Err)?;

        let (puzzle, start) = (last.puzzle(), last.puzzle().board());
        // The table asks which candidates each digit takes away.
        let shows_candidates = puzzle.marks().is_some() || traits.keeps_candidates;
        let first = Scene::new(puzzle, &start).with_candidates(shows_candidates);
        let last = Scene::after(&last);
        let page = context! {
            pseudocode => pseudocode(&self.engine, plan.start())?,
            figure => (answers != Answers::Only).then(|| self.figure(&first)).transpose()?,
            last_figure => (answers != Answers::None).then(|| self.figure(&last)).transpose()?,
            has_known_order,
            rows,
            ..opening(plan, &self.narrator(plan), "about")?
        };
        Ok(self.sheet("trace", page))
    }
}

fn row(replay: &Replay, step: &Step) -> Value {
    context! {
        kind => Narrator::kind(step),
        number => step.number,
        placed => data(&step.placed),
        removed => data(&step.removed),
        pruned => data(&step.pruned),
        broken => data(if let Action::DeadEnd(broken) = step.action { Some(broken) } else { None }),
        open_guesses => replay.open_guesses().len(),
    }
}

/// Whether a guess is the smallest digit left, in the first cell that the algorithm's rule allows.
/// The sheet states that rule only if every guess on it keeps to it.
fn keeps_order(replay: &Replay, step: &Step, traits: Traits) -> bool {
    let Action::Guess { candidate, among } = step.action else { return true };
    let (board, empty) = (&step.before, step.before.empty_cells());
    let wanted = match traits.picks {
        _ if is_retry(replay, among) => Some(candidate.cell),
        Some(Pick::First) => empty.first(),
        Some(Pick::Fewest) => empty.iter().min_by_key(|&cell| board.candidates(cell).len()),
        _ => None,
    };
    wanted.and_then(|cell| options(board, Constraint::Cell(cell), traits).first().copied())
        == Some(candidate)
}
