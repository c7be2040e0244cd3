//! Puts steps into words. Every layout takes its sentences from here.

use std::collections::BTreeSet;
use std::sync::Arc;

use minijinja::{Value, context};

use super::blame::{Blame, last_candidate};
use super::engine::Words;
use super::facts::{Choice, Single, clashes, is_retry};
use super::ordering::{Ordering, is_stuck};
use super::reach::Reach;
use super::{Engine, Error, Scene, data, memory, prose};
use crate::analyze::Traits;
use crate::trace::{Action, Replay, Step};

pub(crate) struct Narrator {
    pub engine: Arc<Engine>,
    algorithm: String,
    pub traits: Traits,
    /// The kinds of step and the techniques that have been explained in full.
    introduced: BTreeSet<String>,
    /// Whether a step is told without those before it, so that their numbers would mean nothing.
    pub stands_alone: bool,
}

impl Narrator {
    pub fn new(engine: Arc<Engine>, algorithm: &str) -> Self {
        let (traits, algorithm) = (Traits::of(algorithm), algorithm.to_owned());
        Self { engine, algorithm, traits, introduced: BTreeSet::new(), stands_alone: false }
    }

    /// The name of a step's kind, as templates and pages know it.
    pub fn kind(step: &Step) -> &'static str {
        match step.action {
            _ if step.single().is_some() => "single",
            Action::Guess { .. } => "guess",
            Action::Single(_) | Action::Deduction(_) => "deduction",
            Action::DeadEnd(_) => "dead-end",
            Action::Backtrack { .. } => "backtrack",
            Action::Fold { .. } => "fold",
        }
    }

    /// The technique behind a single or a deduction.
    pub fn technique(step: &Step) -> Option<&str> {
        match (Single::of(step), &step.action) {
            (Some(single), _) => Some(single.technique),
            (None, Action::Deduction(deduction)) => Some(&deduction.technique),
            _ => None,
        }
    }

    /// Its technique, or else its kind.
    pub fn idea(step: &Step) -> &str {
        Self::technique(step).unwrap_or(Self::kind(step))
    }

    /// Counts the idea behind `step` as explained from now on. Returns whether it was new.
    pub fn introduce(&mut self, step: &Step) -> bool {
        self.is_new(step) && self.introduced.insert(Self::idea(step).to_owned())
    }

    /// Whether telling `step` would explain an idea that the reader has not met.
    pub fn is_new(&self, step: &Step) -> bool {
        !self.introduced.contains(Self::idea(step))
    }

    /// A step of the trail, told in full, with the idea behind it the first time.
    ///
    /// A guess, a backtrack or a fold must be the latest step. `is_first_mistake` says that it
    /// takes back a wrong guess which only right ones enclose.
    pub fn scene<'a>(
        &mut self,
        replay: &'a Replay,
        step: &'a Step,
        is_first_mistake: bool,
    ) -> Result<Scene<'a>, Error> {
        let (words, reasoning) = self.tell(replay, step, is_first_mistake)?;
        let [words, reasoning] = [&words, &reasoning].map(|it| it.as_str().unwrap_or_default());
        Ok(Scene::of_step(replay, step, self.traits).with_words(words, reasoning))
    }

    /// The same, told in one short sentence.
    pub fn brief_scene<'a>(&self, replay: &'a Replay, step: &'a Step) -> Result<Scene<'a>, Error> {
        Ok(Scene::of_step(replay, step, self.traits)
            .with_words(&self.mention(step)?.to_string(), ""))
    }

    /// The words of [`Self::scene`], and the part of them that a technique wrote, if one did.
    pub fn tell(
        &mut self,
        replay: &Replay,
        step: &Step,
        is_first_mistake: bool,
    ) -> Result<(Value, Value), Error> {
        // The words that introduce guessing are about a fresh choice, and do not fit a second try.
        let is_second_try =
            matches!(step.action, Action::Guess { among, .. } if is_retry(replay, among));
        let first = self.introduce(step) && !is_second_try;
        let choice = |candidate, among| {
            data(Choice::new(replay, step, candidate, among).seen_by(self.traits, step, among))
        };
        let facts = match step.action {
            _ if step.single().is_some() => self.single(replay, step, first)?,
            // Only an invalid log has a single that places nothing.
            Action::Single(_) => return Ok((Value::from(""), Value::UNDEFINED)),
            Action::Deduction(_) => self.deduction(step, first)?,
            Action::DeadEnd(_) => self.dead_end(replay, step)?,
            Action::Guess { candidate, among } => context! {
                is_stuck => !is_second_try && is_stuck(replay, &step.before, among, self.traits, first),
                ordering => data(Ordering::of(replay, &step.before, candidate, self.traits)),
                clashes => data(clashes(step, candidate.cell)),
                reach => data(Reach::of(step.before.grid(), candidate.cell)),
                ..choice(candidate, among)
            },
            Action::Backtrack { candidate, among, guessed_at, .. } => {
                context! { guessed_at, ..choice(candidate, among) }
            }
            Action::Fold { candidate, among, hidden } => {
                context! { hidden => data(hidden), ..choice(candidate, among) }
            }
        };
        let reasoning = facts.get_attr("reasoning").unwrap_or_default();
        let facts = context! {
            first,
            is_first_mistake,
            number => step.number,
            depth => step.depth,
            pruned => data(BTreeSet::from_iter(&step.pruned)),
            narrowing => narrowing(step),
            memory => memory::of(replay, step, self.traits),
            stands_alone => self.stands_alone,
            ..facts
        };
        Ok((self.say(Self::kind(step), facts)?, reasoning))
    }

    /// Tells any step of the trail in one short sentence.
    pub fn mention(&self, step: &Step) -> Result<Value, Error> {
        let (single, revision) = (Single::of(step), step.revision().map(|(arc, _)| arc));
        let say = || {
            let name = step.pattern().map(|it| self.engine.about_technique(&it.technique, "name"));
            let (kind, name) = (Self::kind(step), name.transpose()?);
            let (placed, removed) = (data(&step.placed), data(&step.removed));
            let facts = context! { kind, name, placed, removed, revision => data(revision), ..single.map_or(context! {}, data) };
            self.say("mention", facts)
        };
        let does_no_more = step.placed.len() == 1 && step.removed.is_empty() && revision.is_none();
        let Some(Single { cell, digit, house, technique, fills_cage }) =
            single.filter(|_| does_no_more)
        else {
            return say();
        };
        let within = house.map_or(usize::from(fills_cage), |house| 2 + house.index());
        self.engine.remember(format!("{} {technique} {digit}@{cell} {within}", self.algorithm), say)
    }

    /// Renders the algorithm's own `NAME.j2` if it has one, and the common one if not.
    pub fn say(&self, name: &str, facts: Value) -> Result<Value, Error> {
        let own = ["words/algorithms/", &self.algorithm, "/", name, ".j2"].concat();
        let template =
            if self.engine.has(&own) { own } else { ["words/steps/", name, ".j2"].concat() };
        self.engine.say(&template, context! { algorithm => &self.algorithm, ..facts })
    }

    /// A piece of the algorithm's `memory.j2`, if it has one: `title` or `at_start`, or at a step of
    /// the trail `panel` or `clue`.
    pub fn memory(&self, part: &str, at: Option<(&Replay, &Step)>) -> Result<Option<Value>, Error> {
        let template = format!("words/algorithms/{}/memory.j2", self.algorithm);
        if !self.engine.has(&template) {
            return Ok(None);
        }
        let memory = at.map(|(replay, step)| memory::of(replay, step, self.traits));
        let kind = at.map(|(_, step)| Self::kind(step));
        let revision = data(at.and_then(|(_, step)| step.revision()).map(|(arc, _)| arc));
        self.engine.words(&template, context! { memory, kind, revision })?.part(part).map(Some)
    }

    /// The wording of the technique that `step` uses, if it is a deduction.
    pub fn wording(&self, step: &Step, first: bool) -> Result<Option<Words<'_>>, Error> {
        let Action::Deduction(deduction) = &step.action else { return Ok(None) };
        let (placed, removed) = (data(&step.placed), data(&step.removed));
        let caged = step.removed.first().filter(|_| deduction.is_named_reach());
        let reach = data(caged.and_then(|it| Reach::of(step.before.grid(), it.cell)));
        let facts = context! { first, placed, removed, reach, roles => data(&deduction.roles) };
        self.engine.technique(&deduction.technique, facts).map(Some)
    }

    fn single(&self, replay: &Replay, step: &Step, first: bool) -> Result<Value, Error> {
        let about = |part| self.engine.about_technique(Self::idea(step), part);
        let idea = if first { about("idea")? } else { Value::from(()) };
        let blame = data(Blame::of(replay, step));
        let reach = data(step.placed.first().and_then(|it| Reach::of(step.before.grid(), it.cell)));
        Ok(context! { name => about("name")?, idea, blame, reach, ..data(Single::of(step)) })
    }

    fn deduction(&self, step: &Step, first: bool) -> Result<Value, Error> {
        let Some(mut words) = self.wording(step, first)? else { return Ok(context! {}) };
        let name = words.title()?;
        let idea = if first { words.part("idea")? } else { Value::from(()) };
        let reasoning = words.part("step")?;
        let ends_in_list = reasoning.as_str().is_some_and(prose::ends_in_list);
        let (placed, removed) = (data(&step.placed), data(&step.removed));
        Ok(context! { name, idea, reasoning, ends_in_list, placed, removed })
    }

    /// The causes are those since the latest guess. Earlier ones were told on the way here.
    fn dead_end(&self, replay: &Replay, step: &Step) -> Result<Value, Error> {
        let blame = Blame::of(replay, step);
        let traceback = blame.as_ref().map(|it| it.traceback(replay, step)).unwrap_or_default();
        let latest_guess = replay.open_guesses().next_back();
        let since = latest_guess.map_or(0, |guess| guess.number);
        let causes = traceback.steps.iter().filter(|cause| cause.number > since);
        let tell = |it: &&Step| Ok(context! { number => it.number, words => self.mention(it)? });
        let guesses: Vec<_> = traceback.guesses.iter().flat_map(|guess| &guess.placed).collect();
        Ok(context! {
            causes => causes.map(tell).collect::<Result<Value, Error>>()?,
            guesses => data(guesses),
            blame => data(blame),
            last_candidate => data(last_candidate(replay, step, self.traits).map(|(last, _)| last)),
            latest_guess => data(latest_guess.and_then(|guess| guess.placed.first())),
        })
    }
}

/// The candidates that a cage has `lost` to its sum through `step`, and its `reach` afterwards.
fn narrowing(step: &Step) -> Option<Value> {
    let (cell, mut grid) = (step.out_of_reach.first()?.cell, step.before.grid().clone());
    step.placed.iter().for_each(|it| grid.set(it.cell, Some(it.digit)));
    Some(context! { lost => data(&step.out_of_reach), reach => data(Reach::of(&grid, cell)?) })
}
