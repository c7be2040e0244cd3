//! A hint, told as far as the player wants to know.

use std::convert::Infallible;
use std::io::Write;

use minijinja::{Value, context};

use super::narrator::Narrator;
use super::{Error, Format, Renderer, Scene, data};
use crate::analyze::{Hint, Standing};
use crate::trace::{Event, Replay, Start};

const WORDS: &str = "words/hint.j2";

/// How much of a hint is given away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Reveal {
    /// Where to look
    #[cfg_attr(feature = "cli", value(name = "1"))]
    #[serde(rename = "1")]
    Place = 1,
    /// Where to look, and the technique to look for
    #[cfg_attr(feature = "cli", value(name = "2"))]
    #[serde(rename = "2")]
    Technique,
    /// The whole step
    #[default]
    #[cfg_attr(feature = "cli", value(name = "3"))]
    #[serde(rename = "3")]
    Step,
}

impl Renderer {
    /// Writes `hint`, giving away no more than `reveal`.
    pub(crate) fn hint(
        &self,
        hint: &Hint,
        reveal: Reveal,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let (puzzle, is_whole) = (&hint.puzzle, reveal == Reveal::Step);
        let engine = self.engine_for(puzzle)?;
        let beyond = hint.beyond.map(|technique| engine.about_technique(technique.name(), "name"));
        let facts = context! {
            level => reveal as u8,
            title => puzzle.title(),
            standing => data(hint.standing),
            mistakes => data(&hint.mistakes),
            beyond => beyond.transpose()?,
            is_survey => hint.is_survey,
            is_ranked => !hint.payoffs.is_empty(),
            step_count => hint.steps.len(),
            places_digit => hint.events().any(|event| matches!(event, Event::Place(_))),
            is_rare => hint.is_rare,
            marked => puzzle.marks().is_some(),
        };

        // A list of steps in text is easier to read under one board than between many.
        let draws_steps = is_whole && (!hint.is_survey || self.format == Format::Html);
        let wants_position = match self.format {
            Format::Html => hint.steps.is_empty() || !draws_steps,
            _ => !hint.steps.is_empty() && hint.is_survey,
        };
        let is_open = matches!(hint.standing, Standing::Open | Standing::Ambiguous);
        let board = puzzle.board();
        let position = Scene::new(puzzle, &board)
            .with_candidates(is_open && (hint.is_survey || puzzle.marks().is_some()));

        let mut words = engine.words(WORDS, facts.clone())?;
        let page = context! {
            heading => words.part("heading")?,
            opening => words.part("opening")?,
            closing => words.part("closing")?,
            board => wants_position.then(|| position.draw_for(self)).transpose()?,
            steps => self.hinted_steps(hint, reveal, draws_steps)?,
            ..facts
        };
        self.report(&engine, "hint", false, page, out)
    }

    /// The words and the picture of each step. At a low level two steps may read the same, and
    /// then only one is kept.
    fn hinted_steps(&self, hint: &Hint, reveal: Reveal, draws: bool) -> Result<Vec<Value>, Error> {
        let engine = self.engine_for(&hint.puzzle)?;
        let mut narrator = Narrator::new(engine.clone(), "logic");
        let start = Replay::new(&Start::new(&hint.puzzle, "logic"));
        let (mut steps, mut said) = (Vec::new(), Vec::new());
        for (index, events) in hint.steps.iter().enumerate() {
            let mut replay = start.clone();
            for event in events {
                let Ok(()) = replay.follow(event, |_, _| Ok::<_, Infallible>(()));
            }
            let Some(step) = replay.trail().last() else { continue };
            let mut scene = if reveal == Reveal::Step {
                narrator.scene(&replay, step, false)?
            } else {
                let Some(mut words) = narrator.wording(step, true)? else { continue };
                let [look, name, idea] = ["look", "name", "idea"].map(|part| words.part(part));
                let (level, is_survey) = (reveal as u8, hint.is_survey);
                let facts =
                    context! { level, is_survey, look => look?, name => name?, idea => idea? };
                let nudge = engine.words(WORDS, facts)?.part("nudge")?;
                Scene::new(replay.puzzle(), &step.before).with_words(&nudge.to_string(), "")
            };
            if let Some((payoff, last)) = hint.payoffs.get(index).zip(scene.lines.last_mut()) {
                let facts = context! { placed => step.placed.len(), ..data(payoff) };
                last.words += &engine.render("words/payoff.j2", facts)?;
            }
            if !said.contains(&scene.words()) {
                said.push(scene.words());
                steps.push(scene.told_for(self, draws)?);
            }
        }
        Ok(steps)
    }
}
