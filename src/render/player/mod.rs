//! A log as one page that plays it, written as it is read.
//!
//! The page is first of all a transcript, which reads without scripts. Each entry also carries a
//! [`Cue`], from which the script in `templates/player/` draws the board, the stack and the tree.

mod algorithm;
mod cue;
mod heat;

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use minijinja::{Value, context};

use super::diagram::picture::Picture;
use super::exercise::Exercise;
use super::narrator::Narrator;
use super::summary::{Summary, focus_command, opening};
use super::{Detail, Engine, Error, Format, Interruption, Renderer, Scene, data};
use crate::grid::{Board, Grid};
use crate::trace::{Action, Plan, Replay, Source, Step};
pub(crate) use algorithm::{ladder, pseudocode};
use cue::Cue;
use heat::heat;

const PAGE: &str = "player/page.html";

/// Stands in the page where the steps go. No text of a user's can pass for it, since control
/// characters never survive escaping.
const STEPS: &str = "\0steps\0";

pub(super) fn write(
    renderer: &Renderer,
    plan: &Plan,
    source: &mut impl Source,
    interruption: Option<&Interruption<'_>>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let start = plan.start();
    let engine = renderer.engine(Format::Html, start.puzzle.rules(), start.alphabet)?;
    let narrator = Narrator::new(Arc::clone(&engine), &start.algorithm);
    let mut page = Page {
        renderer,
        plan,
        interruption,
        overview: opening(plan, &narrator, "about")?,
        narrator,
        engine,
        summary: Summary::default(),
        first_uses: BTreeMap::new(),
    };
    // What follows the steps depends on them, so the page is rendered once for each half.
    let (head, _) = page.halves(Value::from(()))?;
    out.write_all(head.as_bytes())?;
    let replay = plan.walk(source, &mut |replay, step| {
        Ok::<_, Error>(out.write_all(page.entry(replay, step)?.as_bytes())?)
    })?;
    let (_, closing) = page.halves(page.ending(&replay)?)?;
    Ok(out.write_all(closing.as_bytes())?)
}

struct Page<'a> {
    renderer: &'a Renderer,
    plan: &'a Plan,
    interruption: Option<&'a Interruption<'a>>,
    overview: Value,
    engine: Arc<Engine>,
    narrator: Narrator,
    summary: Summary,
    /// The step at which each technique is first used on the way to the solution.
    first_uses: BTreeMap<String, u64>,
}

impl Page<'_> {
    /// The page before the steps, and the page after them.
    fn halves(&self, ending: Value) -> Result<(String, String), Error> {
        let (start, facts) = (self.plan.start(), self.overview.clone());
        let (puzzle, size) = (start.to_puzzle(), start.puzzle.size());
        let (board, blank) = (puzzle.board(), Board::new(&Grid::blank(puzzle.rules())));
        let scene = Scene::new(&puzzle, &board);
        let page = context! {
            ending,
            interruption => self.interruption.map(|it| context! { headline => it.headline.clone() }),
            steps => Value::from_safe_string(STEPS.to_owned()),
            key => self.engine.say("words/key.j2", facts.clone())?,
            ladder => ladder(&self.engine, &start.algorithm)?,
            pseudocode => pseudocode(&self.engine, start)?,
            memory_title => self.narrator.memory("title", None)?,
            memory_at_start => self.narrator.memory("at_start", None)?,
            board => scene.draw_live(self.renderer)?,
            blank_board => Scene::new(&puzzle, &blank).draw_for(self.renderer)?,
            start => whole_picture(&scene.with_candidates(true)),
            heat => data(heat(size, &self.plan.end().guesses_by_cell)),
            ..facts
        };
        let page = self.engine.render(PAGE, page)?;
        let (opening, closing) = page.split_once(STEPS).ok_or_else(|| Error::Template {
            file: self.renderer.templates.path_of(PAGE),
            line: None,
            reason: "it needs `{{ steps }}`, where the transcript goes".to_owned(),
        })?;
        Ok((opening.to_owned(), closing.replace(STEPS, "")))
    }

    /// One step of the transcript.
    fn entry(&mut self, replay: &Replay, step: &Step) -> Result<String, Error> {
        let is_on_track = self.plan.is_on_track(replay);
        self.summary.add(self.plan, replay, step);
        if let Some(technique) = Narrator::technique(step).filter(|_| is_on_track) {
            self.first_uses.entry(technique.to_owned()).or_insert(step.number);
        }
        // Failed branches are mostly singles, whose reasons the board shows well enough.
        let is_routine = step.single().is_some()
            && match self.renderer.detail {
                Detail::Brief => true,
                Detail::Normal => !is_on_track && !self.narrator.is_new(step),
                Detail::Full => false,
            };
        let mut scene = match is_routine {
            true => self.narrator.brief_scene(replay, step)?,
            false => self.narrator.scene(replay, step, self.plan.is_on_right_track(replay))?,
        };
        // The player shows such an algorithm's candidates at every step, not only where they are needed.
        scene.shows_candidates |= self.narrator.traits.keeps_candidates;
        let (number, kind) = (step.number, Narrator::kind(step));
        let (cue, fold) =
            (data(Cue::of(replay, step, &scene, self.narrator.traits)), self.fold(step)?);
        let question = Exercise::of(replay, step, self.plan.start()).facts(&self.engine)?;
        let memory = self.narrator.memory("panel", Some((replay, step)))?;
        let entry = context! { memory, number, kind, is_on_track, words => scene.words(), cue, fold, question };
        self.engine.render("player/step.html", entry)
    }

    /// For a fold: what it hides, and the command that opens it.
    fn fold(&self, step: &Step) -> Result<Value, Error> {
        let Action::Fold { hidden, .. } = step.action else { return Ok(Value::from(())) };
        Ok(context! { command => self.focus_command(step.number)?, ..data(hidden) })
    }

    /// The command that shows as much as it can of the guess at step `number`.
    fn focus_command(&self, number: u64) -> Result<Value, Error> {
        let facts = context! { largest_fold => context! { number }, ..self.overview.clone() };
        focus_command(&self.engine, &facts)
    }

    fn ending(&self, replay: &Replay) -> Result<Value, Error> {
        let last = Scene::after(replay);
        let at_fault = self.interruption.and_then(|it| it.scene.as_ref());
        let costliest = self.summary.costliest_wrong_guess();
        Ok(context! {
            costliest_command => costliest.map(|number| self.focus_command(number)).transpose()?,
            board => at_fault.unwrap_or(&last).draw_for(self.renderer)?,
            picture => at_fault.map(whole_picture),
            first_uses => data(&self.first_uses),
            ..self.summary.ending(self.plan, &self.engine, &self.engine, self.interruption)?
        })
    }
}

/// All of a board that no step leads to, for the script.
fn whole_picture(scene: &Scene<'_>) -> Value {
    data(Picture::of(scene).over_board(scene).names(scene.board.rules()))
}
