//! The one walk over a log's steps, behind transcripts, articles and a lesson's excerpts. The
//! [`Editor`] says what to do with each step, and the walk writes it at once.

use std::io::Write;

use minijinja::{Value, context};

use super::editor::{Editor, Layout, Passage, Treatment, is_routine};
use super::narrator::Narrator;
use super::outline::Outline;
use super::summary::{Interruption, Summary, opening};
use super::{Composer, Error, Format, Mark, Scene, data};
use crate::grid::Candidate;
use crate::trace::{Action, Plan, Replay, Source, Step};

/// An article cuts a longer run of singles, so that a diagram can show how far it has got.
const LONGEST_RUN: usize = 12;

pub(super) struct Walk<'a, 'c> {
    composer: &'a mut Composer<'c>,
    editor: Editor<'a>,
    out: &'a mut dyn Write,
    narrator: Narrator,
    summary: Summary,
    run: Option<Run>,
    /// Whether the text so far ends with a blank line.
    is_spaced: bool,
}

/// Singles in a row that will be told together.
#[derive(Default)]
struct Run {
    number: u64,
    depth: usize,
    is_on_track: bool,
    placed: Vec<Candidate>,
    /// For an article, each step in a sentence.
    reasons: Vec<Value>,
}

impl<'a, 'c> Walk<'a, 'c> {
    pub fn new(
        composer: &'a mut Composer<'c>,
        plan: &'a Plan,
        layout: Layout,
        out: &'a mut dyn Write,
    ) -> Self {
        let editor = Editor::new(plan, layout, composer.renderer.detail);
        let (narrator, summary) = (composer.narrator(plan), Summary::default());
        Self { composer, editor, out, narrator, summary, run: None, is_spaced: true }
    }

    /// Writes the opening, every step or only those of an `outline`, and the ending.
    pub fn document(
        mut self,
        source: &mut impl Source,
        outline: Option<Outline>,
        interruption: Option<&Interruption<'_>>,
    ) -> Result<(), Error> {
        let (plan, is_outline) = (self.editor.plan, outline.is_some());
        (self.summary.is_outline, self.editor.outline) = (is_outline, outline);
        self.editor.find_idle_steps(source)?;

        let facts = opening(plan, &self.narrator, if is_outline { "outline" } else { "about" })?;
        let (puzzle, start) = (plan.start().to_puzzle(), plan.start().to_puzzle().board());
        let first = Scene::new(&puzzle, &start).with_candidates(puzzle.marks().is_some());
        let board = self.composer.figure(&first)?;
        self.put("opening", context! { board, is_outline, ..facts })?;

        let replay = plan.walk(source, &mut |replay, step| self.step(replay, step))?;
        self.tell_run(None, false)?;
        self.tell_stretch()?;

        let Composer { engine, verbatim, .. } = &*self.composer;
        let facts = self.summary.ending(plan, engine, verbatim, interruption)?;
        let board = self.composer.figure(&Scene::after(&replay))?;
        self.put("ending", context! { board, is_spaced => self.is_spaced, ..facts })
    }

    /// `step` is the last on the trail.
    pub fn step(&mut self, replay: &Replay, step: &Step) -> Result<(), Error> {
        self.summary.add(self.editor.plan, replay, step);
        match self.editor.treat(replay, step, self.narrator.is_new(step)) {
            Treatment::Counted => Ok(()),
            Treatment::Gathered => self.gather(replay, step),
            Treatment::Told(passage) => self.tell(replay, step, passage),
        }
    }

    fn gather(&mut self, replay: &Replay, step: &Step) -> Result<(), Error> {
        if self.run.as_ref().is_some_and(Run::is_long) {
            self.tell_run(Some((replay, step)), true)?;
        }
        let (number, depth, is_on_track) =
            (step.number, step.depth, self.editor.plan.is_on_track(replay));
        let run = self.run.get_or_insert(Run { number, depth, is_on_track, ..Run::default() });
        run.placed.extend(&step.placed);
        if self.editor.layout != Layout::Transcript {
            run.reasons.push(self.narrator.mention(step)?);
        }
        Ok(())
    }

    fn tell(&mut self, replay: &Replay, step: &Step, passage: Passage) -> Result<(), Error> {
        let (Passage { is_brief, is_idle, has_board, table }, plan) = (passage, self.editor.plan);
        self.tell_stretch()?;
        // A run needs no diagram of its own where the next one shows the same board.
        self.tell_run(Some((replay, step)), !has_board)?;

        let is_first_mistake = plan.is_on_right_track(replay);
        let told = if has_board {
            let mut scene = self.narrator.scene(replay, step, is_first_mistake)?;
            // In characters, candidates would bury the digits that a dead end is told from.
            let is_dead_end = matches!(step.action, Action::DeadEnd(_));
            scene.shows_candidates &= !is_dead_end || self.editor.layout != Layout::Transcript;
            self.composer.illustrated(&scene)?
        } else if is_brief {
            context! { words => self.narrator.mention(step)?, board => () }
        } else {
            context! { words => self.narrator.tell(replay, step, is_first_mistake)?.0, board => () }
        };
        let stands_out = !is_brief && step.pattern().is_some() && !is_routine(step);
        let is_apart = stands_out || has_board || table.is_some();
        let table = table.map(|table| self.composer.table(table)).transpose()?;
        let (depth, is_on_track) = (step.depth, plan.is_on_track(replay));
        let facts = context! { depth, is_on_track, is_idle, table, ..told };
        self.put_step(step.number, is_apart, facts)
    }

    /// Tells the run, if there is one, that ends before the `next` step.
    fn tell_run(&mut self, next: Option<(&Replay, &Step)>, may_draw: bool) -> Result<(), Error> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let draw = |(replay, step): (&Replay, &Step)| {
            let guessed = replay.guessed_cells() - step.before.empty_cells();
            let scene = Scene::new(replay.puzzle(), &step.before).with_guessed(guessed);
            self.composer.figure(&scene.with(run.placed.iter().copied().map(Mark::Placed)))
        };
        let board = next.filter(|_| may_draw && run.is_long()).map(draw).transpose()?;
        let Run { number, depth, is_on_track, placed, mut reasons } = run;
        // A dead end goes on to tell the singles that caused it, so the run before it need not.
        let ends_in_dead_end = next.is_some_and(|(_, it)| matches!(it.action, Action::DeadEnd(_)));
        let facts = context! { ends_in_dead_end, placed => data(&placed) };
        let only = (reasons.len() == 1).then(|| reasons.remove(0));
        let words = only.map_or_else(|| self.narrator.say("singles", facts), Ok)?;
        let last = number + placed.len() as u64 - 1;
        self.put_step(number, false, context! { last, depth, is_on_track, words, board, reasons })
    }

    fn tell_stretch(&mut self) -> Result<(), Error> {
        let Some(stretch) = self.editor.outline.as_mut().and_then(|it| it.stretch.take()) else {
            return Ok(());
        };
        let words = self.narrator.say("stretch", data(&stretch))?;
        let facts = context! { words, is_on_track => true, board => (), ..data(&stretch) };
        self.put_step(stretch.number, false, facts)
    }

    /// In a transcript, blank lines set a passage apart if it `is_apart`.
    fn put_step(&mut self, number: u64, is_apart: bool, facts: Value) -> Result<(), Error> {
        let is_spaced = std::mem::replace(&mut self.is_spaced, is_apart);
        let number_width = self.editor.plan.end().totals.steps.max(1).ilog10() + 1;
        let is_linked = self.composer.linked_steps.contains(&number);
        self.put("step", context! { number, number_width, is_apart, is_spaced, is_linked, ..facts })
    }

    fn put(&mut self, part: &str, facts: Value) -> Result<(), Error> {
        let text = match self.editor.layout {
            Layout::Transcript if self.composer.renderer.format == Format::Markdown => {
                self.composer.engine.render(&format!("markdown/{part}.md"), facts)
            }
            Layout::Transcript => self.composer.engine.render(&format!("text/{part}.txt"), facts),
            layout => {
                let owns_page = layout == Layout::Article;
                let key = self.composer.key().filter(|_| !matches!(layout, Layout::Excerpt(_)));
                self.composer.fill(&format!("article/{part}"), context! { owns_page, key, ..facts })
            }
        };
        Ok(self.out.write_all(text?.as_bytes())?)
    }
}

impl Run {
    fn is_long(&self) -> bool {
        self.is_on_track && self.reasons.len() >= LONGEST_RUN
    }
}
