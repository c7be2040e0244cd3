//! One step taken out of its log: as a worked example, or as a question and its answer.

use minijinja::{Value, context};

use super::facts::Table;
use super::narrator::Narrator;
use super::{Composer, Error, Scene, data};
use crate::grid::Board;
use crate::trace::{Plan, Replay, Source, Step};

/// Which halves of an exercise a document holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Answers {
    /// The questions, and then the answers on a new page
    #[default]
    After,
    /// The questions alone, to hand out
    None,
    /// The answers alone, to keep
    Only,
}

impl Composer<'_> {
    /// The question about step `number`, with its `answer`, which opens with the technique's idea
    /// if it `gives_idea`. The half that `answers` leaves out is not drawn, so no template can show it.
    pub fn question(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        number: u64,
        gives_idea: bool,
        answers: Answers,
    ) -> Result<Value, Error> {
        let (mut before, mut found) = (Replay::new(plan.start()), Value::UNDEFINED);
        let mut narrator = self.narrator(plan);
        narrator.stands_alone = true;
        plan.walk(source, &mut |replay, step| {
            if step.totals.steps + 1 == number {
                before = replay.clone();
            } else if step.number == number {
                let position = position(&before, step, &narrator);
                let figure =
                    (answers != Answers::Only).then(|| self.figure(&position)).transpose()?;
                if !gives_idea && Narrator::technique(step).is_some() {
                    narrator.introduce(step);
                }
                let mut answer = None;
                if answers != Answers::None {
                    let table = Table::of(replay, step).map(|it| self.table(it)).transpose()?;
                    let told = self.illustrated(&narrator.scene(replay, step, false)?)?;
                    answer = Some(context! { table, ..told });
                }
                let name =
                    Narrator::technique(step).map(|it| self.engine.about_technique(it, "name"));
                let wording = narrator.wording(step, false)?.filter(|words| words.has("look"));
                found = context! {
                    figure,
                    answer,
                    name => name.transpose()?,
                    hint => wording.map(|mut words| words.part("look")).transpose()?,
                    clue => narrator.memory("clue", Some((replay, step)))?,
                    ..situation(&before)
                };
            }
            Ok::<_, Error>(())
        })?;
        Ok(found)
    }
}

/// What the reader is shown of the search just `before` a step.
fn position<'a>(before: &'a Replay, step: &Step, Narrator { traits, .. }: &Narrator) -> Scene<'a> {
    let board = before.board();
    // Candidates would give away a single that the digits alone are enough to find.
    let needs_candidates =
        !traits.uses_techniques || step.single().is_none() || *board != Board::new(board.grid());
    let scene = Scene::new(before.puzzle(), board).with_guessed(before.guessed_cells());
    scene.with_candidates(traits.keeps_candidates && needs_candidates)
}

/// What the search remembers then that its board does not show.
fn situation(before: &Replay) -> Value {
    let previous = before.trail().last().map(|it| {
        context! { kind => Narrator::kind(it), placed => data(&it.placed), removed => data(&it.removed) }
    });
    let latest_guess = before.open_guesses().next_back().and_then(|guess| guess.placed.first());
    context! { previous, latest_guess => data(latest_guess) }
}
