//! A hint, told as far as the player wants to know.

use std::convert::Infallible;
use std::io::Write;

use minijinja::{Value, context};

use super::narrator::Narrator;
use super::{Error, Format, Mark, Renderer, Scene, data};
use crate::analyze::{Drill, Hint, Standing, counted_by};
use crate::grid::{Candidate, Constraint, Marks};
use crate::trace::{Event, Replay, Start, Step};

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
    /// The whole reasoning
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
        let name = |event: &Event| match event {
            Event::Deduction(it) => Some(engine.about_technique(&it.technique, "name")),
            _ => None,
        };
        let key = |event: &Event| match event {
            Event::Deduction(it) => Some(it.technique.clone()),
            _ => None,
        };
        let facts = context! {
            techniques => hint.events().filter_map(key).collect::<Value>(),
            names => hint.events().filter_map(name).collect::<Result<Value, _>>()?,
            drilled => data(Drill::techniques()),
            is_argument => hint.is_argument,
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
        // Where to look for a later step would give away the outcome of the first.
        let told = if hint.is_argument && reveal < Reveal::Step { 1 } else { hint.steps.len() };
        let mut replay = start.clone();
        for (index, events) in hint.steps.iter().enumerate().take(told) {
            if !hint.is_argument {
                replay = start.clone();
            }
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
            if said.contains(&scene.words()) {
                continue;
            }
            said.push(scene.words());
            let is_on_paper = hint.is_argument && reveal == Reveal::Step;
            let pattern = step.pattern().filter(|_| is_on_paper);
            let mut counted =
                pattern.map(|it| counted_by(&it.proof, step.before.rules())).unwrap_or_default();
            counted.retain(|&it| step.before.option_count(it) > 0);
            counted.sort();
            counted.dedup();
            let used = used_candidates(&scene, &counted);
            let notes = counted.iter().map(|&it| note(step, it, hint.notes.as_ref()));
            let facts =
                context! { notes => Vec::from_iter(notes), number => index + 1, count => told };
            let mut words = engine.words(WORDS, facts)?;
            steps.push(context! {
                heading => (is_on_paper && told > 1).then(|| words.part("step_heading")).transpose()?,
                notes => words.part("notes_to_use")?,
                ..Scene { only: pattern.map(|_| &used[..]), ..scene }.told_for(self, draws)?
            });
        }
        Ok(steps)
    }
}

/// The options of the constraints that a step has `counted`, and all else that it points out.
fn used_candidates(scene: &Scene<'_>, counted: &[Constraint]) -> Vec<Candidate> {
    let marked = scene.marks().filter_map(|mark| match mark {
        Mark::Candidate(it, _) | Mark::Removed(it) | Mark::Placed(it) => Some(it),
        Mark::Supposed(claim) => Some(claim.candidate),
        _ => None,
    });
    let linked = scene.links().into_iter().flat_map(|link| [link.from, link.to]);
    counted.iter().flat_map(|&it| scene.board.options(it)).chain(marked).chain(linked).collect()
}

/// A constraint that `step` counts, and whether the player has noted its options and no others.
fn note(step: &Step, constraint: Constraint, notes: Option<&Marks>) -> Value {
    let is_written = |it: &Candidate| notes.is_some_and(|all| all.get(it.cell).contains(it.digit));
    let written = step.before.rules().members(constraint).filter(is_written);
    let options = Vec::from_iter(step.before.options(constraint));
    let is_made = written.count() == options.len() && options.iter().all(is_written);
    let cells = data(Vec::from_iter(options.iter().map(|it| it.cell)));
    match constraint {
        Constraint::Cell(cell) => context! { is_made, cell => data(cell), house => () },
        Constraint::House(house, digit) => {
            context! { is_made, cells, house => data(house), digit => data(digit) }
        }
    }
}
