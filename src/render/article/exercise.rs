//! One step taken out of its log: as a worked example, or as a question and its answer.

use minijinja::{Value, context};

use super::Composer;
use super::composer::is_retry;
use crate::analyze::Traits;
use crate::grid::{Board, Candidate, CellSet, Constraint, Grid, House};
use crate::render::facts::Choice;
use crate::render::narrator::Narrator;
use crate::render::{Answers, Error, Scene, data};
use crate::trace::{Action, Deduction, Plan, Replay, Source, Step};

/// Finds the steps of a log that can be asked about, and sets the questions.
pub(crate) struct Examiner<'a, S> {
    pub plan: &'a Plan,
    pub source: &'a mut S,
}

/// A step that the log shows, so not a fold.
#[derive(Debug, Clone)]
pub(crate) struct Topic {
    pub number: u64,
    /// Its technique, or else its kind.
    pub idea: String,
    pub is_on_track: bool,
    /// Whether it is a guess that follows a failed one, or a backtrack that leaves one to try.
    pub is_second_try: bool,
    /// The constraint that a guess, a backtrack or a dead end is about. A search meets it often.
    pub subject: Option<Constraint>,
    /// The digits on the board of its question, and those that its answer writes.
    pub shown: Grid,
    pub placed: Vec<Candidate>,
    /// If it is a pattern, the houses that it is drawn in.
    pub pattern: Option<Vec<House>>,
}

/// What the reader is shown of the search just before a step.
struct Situation {
    board: Board,
    guessed: CellSet,
    /// The step that led here.
    previous: Option<Value>,
}

impl<S: Source> Examiner<'_, S> {
    /// Shows `visit` each step that can be asked about, in order.
    pub fn topics(&mut self, mut visit: impl FnMut(Topic)) -> Result<(), Error> {
        let plan = self.plan;
        let mut grid = plan.start().puzzle.clone();
        plan.walk(self.source, &mut |replay, step| {
            let shown = std::mem::replace(&mut grid, replay.board().grid().clone());
            if !matches!(step.action, Action::Fold { .. }) {
                let idea = match step.is_jumped_over() {
                    true => "jump".to_owned(),
                    false => Narrator::technique(step).unwrap_or(Narrator::kind(step)).to_owned(),
                };
                let (is_second_try, subject) = match step.action {
                    Action::Guess { among, .. } => (is_retry(replay, step), Some(among)),
                    Action::Backtrack { candidate, among, .. } => (
                        !Choice::new(replay, step, candidate, among).untried.is_empty(),
                        Some(among),
                    ),
                    Action::DeadEnd(broken) => (false, Some(broken)),
                    _ => (false, None),
                };
                let (number, is_on_track) = (step.number, plan.is_on_track(replay));
                let houses =
                    |it: &Deduction| it.figure.houses.iter().map(|&(house, _)| house).collect();
                let (placed, pattern) = (step.placed.clone(), step.pattern().map(houses));
                visit(Topic {
                    number,
                    idea,
                    is_on_track,
                    is_second_try,
                    subject,
                    shown,
                    placed,
                    pattern,
                });
            }
            Ok::<(), Error>(())
        })?;
        Ok(())
    }

    /// The diagram and the words of step `number`, which opens with its idea if `gives_idea`.
    pub fn example(
        &mut self,
        composer: &mut Composer<'_>,
        number: u64,
        gives_idea: bool,
    ) -> Result<Value, Error> {
        let (plan, mut example) = (self.plan, Value::UNDEFINED);
        plan.walk(self.source, &mut |replay, step| {
            if step.number == number {
                example = answer(composer, plan, replay, step, gives_idea)?;
            }
            Ok::<(), Error>(())
        })?;
        Ok(example)
    }

    /// A question with its answer for each of the steps `numbers`.
    pub fn questions(
        &mut self,
        composer: &mut Composer<'_>,
        numbers: &[u64],
        gives_ideas: bool,
    ) -> Result<Vec<Value>, Error> {
        let ask = |&number: &u64| self.question(composer, number, gives_ideas, Answers::After);
        numbers.iter().map(ask).filter_map(Result::transpose).collect()
    }

    /// The question about step `number`, if the log shows it, with its `answer`. The half that
    /// `answers` leaves out is blank, so that no template can show it.
    pub fn question(
        &mut self,
        composer: &mut Composer<'_>,
        number: u64,
        gives_idea: bool,
        answers: Answers,
    ) -> Result<Option<Value>, Error> {
        let (plan, mut found) = (self.plan, None);
        let board = plan.start().to_puzzle().board();
        let mut situation = Situation { board, guessed: CellSet::EMPTY, previous: None };
        plan.walk(self.source, &mut |replay, step| {
            if step.number == number {
                let is_drawn = answers != Answers::Only;
                let question = situation.question(composer, plan, replay, step, is_drawn)?;
                let answer = match answers {
                    Answers::None => {
                        context! { words => "", figure => "", table => (), parts => () }
                    }
                    _ => answer(composer, plan, replay, step, gives_idea)?,
                };
                found = Some(context! { answer, ..question });
            }
            if number == step.totals.steps + 1 {
                let (board, guessed) = (replay.board().clone(), replay.guessed_cells());
                let (placed, removed) = (data(&step.placed), data(&step.removed));
                let previous = Some(context! { kind => Narrator::kind(step), placed, removed });
                situation = Situation { board, guessed, previous };
            }
            Ok::<(), Error>(())
        })?;
        Ok(found)
    }
}

impl Situation {
    fn question(
        &self,
        composer: &mut Composer<'_>,
        plan: &Plan,
        replay: &Replay,
        step: &Step,
        is_drawn: bool,
    ) -> Result<Value, Error> {
        let algorithm = &plan.start().algorithm;
        let traits = Traits::of(algorithm);
        // Candidates would give away a single that the digits alone are enough to find.
        let needs_candidates = !traits.uses_techniques
            || step.single().is_none()
            || self.board != Board::new(self.board.grid());
        let scene = Scene::new(replay.puzzle(), &self.board)
            .with_candidates(traits.keeps_candidates && needs_candidates)
            .with_guessed(self.guessed);
        let technique = Narrator::technique(step);
        let name = technique.map(|technique| composer.engine.about_technique(technique, "name"));
        let latest_guess = data(latest_guess(replay, step));
        Ok(context! {
            algorithm,
            technique,
            latest_guess,
            number => step.number,
            kind => Narrator::kind(step),
            name => name.transpose()?,
            figure => if is_drawn { composer.figure(&scene)? } else { Value::from("") },
            previous => self.previous.clone(),
            hint => hint(composer, step)?,
            clue => composer.narrator(plan).memory("clue", Some((replay, step)))?,
        })
    }
}

/// The innermost guess that is open just before `step`.
fn latest_guess(replay: &Replay, step: &Step) -> Option<Candidate> {
    if let Action::Backtrack { candidate, .. } = step.action {
        return Some(candidate);
    }
    replay.open_guesses().rfind(|guess| guess.number < step.number)?.placed.first().copied()
}

/// Where to look, if the step is a technique's.
fn hint(composer: &Composer<'_>, step: &Step) -> Result<Option<Value>, Error> {
    let Action::Deduction(deduction) = &step.action else { return Ok(None) };
    let narrator = Narrator::new(composer.engine.clone(), "logic");
    let mut words = narrator.wording(step, deduction, false)?;
    words.has("look").then(|| words.part("look")).transpose()
}

fn answer(
    composer: &mut Composer<'_>,
    plan: &Plan,
    replay: &Replay,
    step: &Step,
    gives_idea: bool,
) -> Result<Value, Error> {
    let mut narrator = composer.narrator(plan);
    narrator.stands_alone = true;
    if !gives_idea && Narrator::technique(step).is_some() || is_retry(replay, step) {
        narrator.skip_introduction(replay, step)?;
    }
    let scene = narrator.scene(replay, step, false)?;
    Ok(context! { table => composer.table(replay, step)?, ..composer.illustrated(&scene)? })
}
