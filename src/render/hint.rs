//! A hint, told as far as the player wants to know.

use std::convert::Infallible;
use std::io::Write;

use minijinja::{Value, context};

use super::narrator::Narrator;
use super::{Engine, Error, Format, Renderer, Scene, data};
use crate::analyze::{Hint, Standing};
use crate::trace::{Action, Event, Replay, Start, Step};

/// How much of a hint is given away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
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
    ///
    /// # Errors
    /// If a template is broken, or `out` fails.
    pub fn hint(&self, hint: &Hint, reveal: Reveal, out: &mut dyn Write) -> Result<(), Error> {
        let puzzle = &hint.puzzle;
        let engine = self.engine(self.format, puzzle.size(), puzzle.alphabet())?;
        let narrator = Narrator::new(engine.clone(), "logic");
        let mut teller = Teller { renderer: self, engine: &engine, hint, reveal, narrator };
        let steps = teller.steps()?;
        let facts = teller.facts()?;
        let mut words = engine.words("words/hint.j2", facts.clone())?;
        let page = context! {
            steps,
            heading => words.part("heading")?,
            opening => words.part("opening")?,
            closing => words.part("closing")?,
            board => teller.opening_board()?,
            ..facts
        };
        let layout = match self.format {
            Format::Markdown => "markdown/hint.md",
            Format::Html => "html/hint.html",
            _ => "text/hint.txt",
        };
        Ok(out.write_all(engine.render(layout, page)?.as_bytes())?)
    }
}

struct Teller<'a> {
    renderer: &'a Renderer,
    engine: &'a Engine,
    hint: &'a Hint,
    reveal: Reveal,
    narrator: Narrator,
}

impl Teller<'_> {
    /// What the sentences around the steps are given.
    fn facts(&self) -> Result<Value, Error> {
        let Self { hint, engine, .. } = self;
        let mistakes = hint.mistakes.as_ref().map(|mistakes| {
            let facts =
                context! { reveals => self.reveal == Reveal::Step, mistakes => data(mistakes) };
            engine.say("words/why/mistake-list.j2", facts)
        });
        let beyond = hint.beyond.map(|technique| engine.about_technique(technique.name(), "name"));
        Ok(context! {
            level => self.reveal as u8,
            title => hint.puzzle.title(),
            standing => data(hint.standing),
            mistakes => mistakes.transpose()?,
            beyond => beyond.transpose()?,
            is_survey => hint.is_survey,
            is_ranked => !hint.payoffs.is_empty(),
            step_count => hint.steps.len(),
            places_digit => hint.events().any(|event| matches!(event, Event::Place(_))),
            marked => hint.puzzle.marks().is_some(),
        })
    }

    /// The words and the picture of each step. At a low level two steps may read the same, and
    /// then only one is kept.
    fn steps(&mut self) -> Result<Vec<Value>, Error> {
        let start = Replay::new(&Start::new(&self.hint.puzzle, "logic"));
        let (mut steps, mut said) = (Vec::new(), Vec::new());
        for (index, events) in self.hint.steps.iter().enumerate() {
            let mut replay = start.clone();
            for event in events {
                let Ok(()) = replay.follow(event, |_, _| Ok::<_, Infallible>(()));
            }
            let Some(step) = replay.trail().last() else { continue };
            let mut scene = match self.reveal {
                Reveal::Step => self.narrator.scene(&replay, step, false)?,
                _ => Scene::new(replay.puzzle(), &step.before)
                    .with_words(self.nudge(step)?.as_str().unwrap_or_default(), ""),
            };
            if let (Some(payoff), Some(last)) =
                (self.hint.payoffs.get(index), scene.lines.last_mut())
            {
                let facts = context! { placed => step.placed.len(), ..data(payoff) };
                last.words += &self.engine.render("words/payoff.j2", facts)?;
            }
            if !said.contains(&scene.words()) {
                said.push(scene.words());
                steps.push(match self.draws_steps() {
                    true => scene.illustrated_for(self.renderer)?,
                    false => scene.unillustrated("board"),
                });
            }
        }
        Ok(steps)
    }

    /// Points at a step without giving it away.
    fn nudge(&self, step: &Step) -> Result<Value, Error> {
        let Action::Deduction(deduction) = &step.action else { return Ok(Value::from("")) };
        let mut words = self.narrator.wording(step, deduction, true)?;
        let facts = context! {
            level => self.reveal as u8,
            is_survey => self.hint.is_survey,
            look => words.part("look")?,
            name => words.part("name")?,
            idea => words.part("idea")?,
        };
        self.engine.words("words/hint.j2", facts)?.part("nudge")
    }

    /// A list of steps in text is easier to read under one board than between many.
    fn draws_steps(&self) -> bool {
        self.reveal == Reveal::Step
            && (!self.hint.is_survey || self.renderer.format == Format::Html)
    }

    /// The bare position, unless the steps show it or a few words say it all.
    fn opening_board(&self) -> Result<Option<Value>, Error> {
        let Hint { puzzle, steps, standing, .. } = self.hint;
        let is_wanted = match self.renderer.format {
            Format::Html => steps.is_empty() || !self.draws_steps(),
            _ => !steps.is_empty() && self.hint.is_survey,
        };
        let board = puzzle.board();
        let shows_candidates = match standing {
            Standing::Open | Standing::Ambiguous => self.hint.is_survey || puzzle.marks().is_some(),
            _ => false,
        };
        let scene = Scene::new(puzzle, &board).with_candidates(shows_candidates);
        is_wanted.then(|| scene.draw_for(self.renderer)).transpose()
    }
}
