//! One step taken out of its log: as a worked example, or as a question and its answer.

use minijinja::{Value, context};

use super::judge::Exercise;
use crate::grid::{Board, Grid};
use crate::render::facts::Table;
use crate::render::narrator::Narrator;
use crate::render::{Composer, Error, Format, Scene, data};
use crate::trace::{Plan, Replay, Source, Start, Step};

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
    /// On a board that can be tapped: what happens next?
    NextStep,
    /// The same: where does the step's technique apply?
    Technique,
}

/// Where in a solve the step of a question is.
pub(in crate::render) struct Moment<'a> {
    pub start: &'a Start,
    pub before: &'a Replay,
    pub after: &'a Replay,
    /// One that the position leads to, if there is any.
    pub solution: Option<&'a Grid>,
    pub has_guesses: bool,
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
        let (start, end) = (plan.start(), plan.end());
        let (mut before, mut found) = (Replay::new(start), Value::UNDEFINED);
        let mut narrator = self.narrator(plan);
        narrator.stands_alone = true;
        plan.walk(source, &mut |after, step| {
            if step.totals.steps + 1 == number {
                before = after.clone();
            } else if step.number == number {
                let mut exercise = Exercise::of(after, step, start);
                if asking == Asking::Technique {
                    exercise = exercise.of_its_technique(after.puzzle().givens());
                }
                let solution = end.solution.as_ref().filter(|_| plan.is_on_track(after));
                let has_guesses = end.totals.guesses > 0;
                let moment = Moment { start, before: &before, after, solution, has_guesses };
                found = self.ask(&mut narrator, &moment, exercise, asking)?;
            }
            Ok::<_, Error>(())
        })?;
        Ok(found)
    }

    /// The same, for a step that is already in hand.
    pub(in crate::render) fn ask(
        &mut self,
        narrator: &mut Narrator,
        moment: &Moment<'_>,
        exercise: Exercise<'_>,
        asking: Asking,
    ) -> Result<Value, Error> {
        let (&Moment { before, after, .. }, step) = (moment, exercise.step);
        let (answers, gives_idea) = match asking {
            Asking::Sheet(answers) => (answers, true),
            Asking::Example { gives_idea } => (Answers::Only, gives_idea),
            Asking::NextStep | Asking::Technique => (Answers::After, false),
        };
        let is_tapped = matches!(asking, Asking::NextStep | Asking::Technique)
            && self.renderer.format == Format::Html;
        let position = position(before, step, narrator);
        let figure = match answers {
            _ if is_tapped => Some(self.live_figure(&position)?),
            Answers::Only => None,
            _ => Some(self.figure(&position)?),
        };
        let others = data(exercise.other_conclusions());
        let pad = is_tapped.then(|| self.pad(exercise, asking, moment)).transpose()?;
        if !gives_idea && Narrator::technique(step).is_some() {
            narrator.introduce(step);
        }
        let mut answer = None;
        if answers != Answers::None {
            let table = Table::of(after, step).map(|it| self.table(it)).transpose()?;
            let told = self.illustrated(&narrator.scene(after, step, false)?)?;
            answer = Some(context! { table, others, ..told });
        }
        let name = Narrator::technique(step).map(|it| self.engine.about_technique(it, "name"));
        let wording = narrator.wording(step, false)?.filter(|words| words.has("look"));
        Ok(context! {
            figure,
            pad,
            answer,
            name => name.transpose()?,
            hint => wording.map(|mut words| words.part("look")).transpose()?,
            clue => narrator.memory("clue", Some((after, step)))?,
            ..situation(before)
        })
    }

    /// What `exercise/pad.html` needs to take an answer and to judge it.
    fn pad(
        &self,
        mut exercise: Exercise<'_>,
        asking: Asking,
        moment: &Moment<'_>,
    ) -> Result<Value, Error> {
        let (step, board, mut diagnosis) = (exercise.step, &exercise.step.before, context! {});
        if asking == Asking::Technique {
            exercise = exercise.for_every_candidate(moment.solution);
            diagnosis = exercise.diagnosis(&self.engine, moment.after.puzzle().givens())?;
        }
        let (facts, rules) =
            (exercise.for_every_cell(moment.after).facts(&self.engine)?, board.rules());
        Ok(context! {
            exercise => context! { ..facts, ..diagnosis },
            cells => data(rules.cells()),
            houses => data(Vec::from_iter(rules.houses())),
            candidates => data(Vec::from_iter(rules.cells().iter().map(|it| board.candidates(it)))),
            filled => data(board.grid().filled()),
            algorithm => &moment.start.algorithm,
            has_guesses => asking == Asking::NextStep && moment.has_guesses,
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
