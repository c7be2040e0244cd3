//! One step taken out of its log: as a worked example, or as a question and its answer.

use minijinja::{Value, context};

use super::facts::{Table, is_retry};
use super::narrator::Narrator;
use super::{Composer, Error, Scene, data};
use crate::analyze::Traits;
use crate::grid::{Board, Candidate, CellSet, Constraint, House};
use crate::trace::{Action, Deduction, Plan, Replay, Source, Step};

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

/// Finds the steps of a log that can be asked about, and sets the questions.
pub(crate) struct Examiner<'a, S> {
    pub plan: &'a Plan,
    pub source: &'a mut S,
}

/// A step that the log shows, so not a fold.
#[derive(Debug)]
pub(crate) struct Topic {
    pub number: u64,
    /// Its technique, or else its kind.
    pub idea: String,
    pub is_on_track: bool,
    /// Whether the search has made a guess by then.
    pub has_guessed: bool,
    /// Whether it is a guess that follows a failed one, or a backtrack that leaves one to try.
    pub is_second_try: bool,
    /// The constraint that a guess, a backtrack or a dead end is about. A search meets it often.
    pub subject: Option<Constraint>,
    /// What its question tells: its board, and a guess that has just been taken back.
    pub shown: Board,
    pub failed: Option<Candidate>,
    /// What its answer writes, and rules out.
    pub placed: Vec<Candidate>,
    pub removed: Vec<Candidate>,
    /// If it is a pattern, the houses that it is drawn in.
    pub pattern: Option<Vec<House>>,
}

/// What the reader is shown of the search just before a step.
struct Situation {
    board: Board,
    guessed: CellSet,
    latest_guess: Option<Candidate>,
    /// The step that led here.
    previous: Option<Step>,
}

impl<S: Source> Examiner<'_, S> {
    /// Shows `visit` each step that can be asked about, in order.
    pub fn topics(&mut self, mut visit: impl FnMut(Topic)) -> Result<(), Error> {
        let plan = self.plan;
        self.walk(|situation, replay, step| {
            let (is_second_try, subject) = match step.action {
                Action::Fold { .. } => return Ok(()),
                Action::Guess { among, .. } => (is_retry(replay, among), Some(among)),
                Action::Backtrack { among, .. } => {
                    (step.before.option_count(among) > 1, Some(among))
                }
                Action::DeadEnd(broken) => (false, Some(broken)),
                _ => (false, None),
            };
            let houses =
                |it: &Deduction| it.figure.houses.iter().map(|&(house, _)| house).collect();
            let failed = situation.previous.as_ref().and_then(|previous| match previous.action {
                Action::Backtrack { candidate, .. } | Action::Fold { candidate, .. } => {
                    Some(candidate)
                }
                _ => None,
            });
            visit(Topic {
                number: step.number,
                idea: if step.is_jumped_over() { "jump" } else { Narrator::idea(step) }.to_owned(),
                is_on_track: plan.is_on_track(replay),
                has_guessed: step.totals.guesses > 0,
                is_second_try,
                subject,
                shown: situation.board.clone(),
                failed,
                placed: step.placed.clone(),
                removed: step.removed.clone(),
                pattern: step.pattern().map(houses),
            });
            Ok(())
        })
    }

    /// The diagram and the words of step `number`, which opens with its idea if `gives_idea`.
    pub fn example(
        &mut self,
        composer: &mut Composer<'_>,
        number: u64,
        gives_idea: bool,
    ) -> Result<Value, Error> {
        let question = self.question(composer, number, gives_idea, Answers::Only)?;
        Ok(question.get_attr("answer").unwrap_or_default())
    }

    /// A question with its answer for each of the steps `numbers`.
    pub fn questions(
        &mut self,
        composer: &mut Composer<'_>,
        numbers: &[u64],
        gives_ideas: bool,
    ) -> Result<Vec<Value>, Error> {
        numbers.iter().map(|&it| self.question(composer, it, gives_ideas, Answers::After)).collect()
    }

    /// The question about step `number`, with its `answer`. The half that `answers` leaves out is
    /// not drawn or worded, so that no template can show it.
    pub fn question(
        &mut self,
        composer: &mut Composer<'_>,
        number: u64,
        gives_idea: bool,
        answers: Answers,
    ) -> Result<Value, Error> {
        let (mut narrator, mut found) = (composer.narrator(self.plan), Value::UNDEFINED);
        narrator.stands_alone = true;
        self.walk(|situation, replay, step| {
            if step.number != number {
                return Ok(());
            }
            let scene = situation.scene(replay, step, narrator.traits);
            let figure = (answers != Answers::Only).then(|| composer.figure(&scene)).transpose()?;
            found = context! { figure, ..situation.facts(composer, &narrator, replay, step)? };
            if !gives_idea && Narrator::technique(step).is_some() {
                narrator.introduce(step);
            }
            if answers != Answers::None {
                let table = Table::of(replay, step).map(|it| composer.table(it)).transpose()?;
                let told = composer.illustrated(&narrator.scene(replay, step, false)?)?;
                found = context! { answer => context! { table, ..told }, ..found.clone() };
            }
            Ok(())
        })?;
        Ok(found)
    }

    /// Shows `visit` each step, with the situation just before it.
    fn walk(
        &mut self,
        mut visit: impl FnMut(&Situation, &Replay, &Step) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut situation = Situation::of(&Replay::new(self.plan.start()));
        let walked = self.plan.walk(self.source, &mut |replay, step| {
            visit(&std::mem::replace(&mut situation, Situation::of(replay)), replay, step)
        });
        walked.map(drop)
    }
}

impl Situation {
    fn of(replay: &Replay) -> Self {
        Self {
            board: replay.board().clone(),
            guessed: replay.guessed_cells(),
            latest_guess: replay
                .open_guesses()
                .next_back()
                .and_then(|it| it.placed.first().copied()),
            previous: replay.trail().last().cloned(),
        }
    }

    fn scene<'a>(&'a self, replay: &'a Replay, step: &Step, traits: Traits) -> Scene<'a> {
        // Candidates would give away a single that the digits alone are enough to find.
        let needs_candidates = !traits.uses_techniques
            || step.single().is_none()
            || self.board != Board::new(self.board.grid());
        Scene::new(replay.puzzle(), &self.board)
            .with_candidates(traits.keeps_candidates && needs_candidates)
            .with_guessed(self.guessed)
    }

    /// What `words/exercise.j2` asks from.
    fn facts(
        &self,
        composer: &Composer<'_>,
        narrator: &Narrator,
        replay: &Replay,
        step: &Step,
    ) -> Result<Value, Error> {
        let name = Narrator::technique(step).map(|it| composer.engine.about_technique(it, "name"));
        let wording = narrator.wording(step, false)?.filter(|words| words.has("look"));
        let previous = self.previous.as_ref().map(|it| {
            context! { kind => Narrator::kind(it), placed => data(&it.placed), removed => data(&it.removed) }
        });
        Ok(context! {
            previous,
            name => name.transpose()?,
            latest_guess => data(self.latest_guess),
            hint => wording.map(|mut words| words.part("look")).transpose()?,
            clue => narrator.memory("clue", Some((replay, step)))?,
        })
    }
}
