//! One step taken out of its log: as a worked example, or as a question and its answer.

use minijinja::{Value, context};

use super::judge::Exercise;
use crate::grid::Board;
use crate::render::facts::Table;
use crate::render::narrator::Narrator;
use crate::render::{Composer, Error, Format, Scene, data};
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

/// How a step is put to the reader.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asking {
    /// On paper, with these halves.
    Sheet(Answers),
    /// Not as a question, but as a worked example.
    Example { gives_idea: bool },
    /// In a lesson, on a board that can be tapped: what happens next?
    NextStep,
    /// The same: where does the step's technique apply?
    Technique,
}

impl Composer<'_> {
    /// The question about step `number`, with its `answer`. A half that is left out is not
    /// drawn, so no template can show it.
    pub fn question(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        number: u64,
        asking: Asking,
    ) -> Result<Value, Error> {
        let (answers, gives_idea) = match asking {
            Asking::Sheet(answers) => (answers, true),
            Asking::Example { gives_idea } => (Answers::Only, gives_idea),
            Asking::NextStep | Asking::Technique => (Answers::After, false),
        };
        let is_lesson = matches!(asking, Asking::NextStep | Asking::Technique);
        let is_tapped = is_lesson && self.renderer.format == Format::Html;
        let (mut before, mut found) = (Replay::new(plan.start()), Value::UNDEFINED);
        let mut narrator = self.narrator(plan);
        narrator.stands_alone = true;
        plan.walk(source, &mut |replay, step| {
            if step.totals.steps + 1 == number {
                before = replay.clone();
            } else if step.number == number {
                let position = position(&before, step, &narrator);
                let figure = match answers {
                    _ if is_tapped => Some(self.live_figure(&position)?),
                    Answers::Only => None,
                    _ => Some(self.figure(&position)?),
                };
                let exercise = Exercise::of(replay, step, plan.start());
                let others = data(exercise.other_digits());
                let pad = is_tapped
                    .then(|| self.pad(exercise, asking, plan, replay, step))
                    .transpose()?;
                if !gives_idea && Narrator::technique(step).is_some() {
                    narrator.introduce(step);
                }
                let mut answer = None;
                if answers != Answers::None {
                    let table = Table::of(replay, step).map(|it| self.table(it)).transpose()?;
                    let told = self.illustrated(&narrator.scene(replay, step, false)?)?;
                    answer = Some(context! { table, others, ..told });
                }
                let name =
                    Narrator::technique(step).map(|it| self.engine.about_technique(it, "name"));
                let wording = narrator.wording(step, false)?.filter(|words| words.has("look"));
                found = context! {
                    figure,
                    pad,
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

    /// What `exercise/pad.html` needs to take an answer and to judge it.
    fn pad(
        &self,
        exercise: Exercise<'_>,
        asking: Asking,
        plan: &Plan,
        replay: &Replay,
        step: &Step,
    ) -> Result<Value, Error> {
        let solution = plan.end().solution.as_ref().filter(|_| plan.is_on_track(replay));
        let exercise = match asking {
            Asking::Technique => exercise.of_its_technique(replay.puzzle().givens(), solution),
            _ => exercise,
        };
        Ok(context! {
            exercise => exercise.for_every_cell(replay).facts(&self.engine)?,
            cells => data(step.before.size().cells()),
            filled => data(step.before.grid().filled()),
            algorithm => &plan.start().algorithm,
            has_guesses => asking == Asking::NextStep && plan.end().totals.guesses > 0,
            is_striking => asking == Asking::Technique && step.placed.is_empty(),
        })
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
