//! The one walk over a log's steps, behind transcripts, articles and a lesson's excerpts. The
//! [`Editor`] says what to do with each step, and the walk writes it at once.

use std::io::Write;

use minijinja::{Value, context};

use super::editor::{Editor, Layout, Passage, Treatment};
use super::narrator::Narrator;
use super::summary::{Interruption, Summary, focus_command, overview};
use super::{Composer, Error, Format, Mark, Scene, data};
use crate::grid::Candidate;
use crate::trace::{Action, Replay, Source, Step};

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
    pub fn new(composer: &'a mut Composer<'c>, editor: Editor<'a>, out: &'a mut dyn Write) -> Self {
        let (narrator, summary) =
            (composer.narrator(editor.plan), Summary::new(editor.outline.is_some()));
        Self { composer, editor, out, narrator, summary, run: None, is_spaced: true }
    }

    /// Writes the opening, every step, and the ending.
    pub fn document(
        mut self,
        source: &mut impl Source,
        interruption: Option<&Interruption<'_>>,
    ) -> Result<(), Error> {
        let (plan, engine) = (self.editor.plan, self.composer.engine.clone());
        let (puzzle, facts) = (plan.start().to_puzzle(), overview(plan));
        let (start, is_outline) = (puzzle.board(), self.editor.outline.is_some());
        let first = Scene::new(&puzzle, &start).with_candidates(puzzle.marks().is_some());
        let opening = context! {
            is_outline,
            board => self.composer.figure(&first)?,
            signs => self.composer.new_signs(),
            heading => engine.say("words/heading.j2", facts.clone())?,
            about => self.narrator.say(if is_outline { "outline" } else { "about" }, facts.clone())?,
            ..facts
        };
        self.put("opening", opening)?;

        let replay = plan.walk(source, &mut |replay, step| self.step(replay, step))?;
        self.tell_run(None, false)?;
        self.tell_stretch()?;

        let facts = self.summary.facts(plan, &engine)?;
        let ending = context! {
            is_spaced => self.is_spaced,
            board => self.composer.figure(&Scene::after(&replay))?,
            summary => match interruption {
                Some(interruption) => interruption.words.clone(),
                None => engine.say("words/summary.j2", facts.clone())?,
            },
            folding => engine.say("words/folding.j2", facts.clone())?,
            command => focus_command(&self.composer.verbatim, &facts)?,
            ..facts
        };
        self.put("ending", ending)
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
            context! { words => self.narrator.tell(replay, step, is_first_mistake)?, board => () }
        };
        let stands_out = !is_brief && step.pattern().is_some() && step.revision().is_none();
        let is_apart = stands_out || has_board || table.is_some();
        let table = table.map(|table| self.composer.table(table)).transpose()?;
        let (depth, is_on_track) = (step.depth, plan.is_on_track(replay));
        self.put_step(
            step.number,
            is_apart,
            context! { depth, is_on_track, is_idle, table, ..told },
        )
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
        let words = match reasons.len() {
            1 => reasons.remove(0),
            _ => self
                .narrator
                .say("singles", context! { ends_in_dead_end, placed => data(&placed) })?,
        };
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
        let facts = match self.editor.layout {
            Layout::Transcript => context! {
                number,
                is_apart,
                is_spaced => std::mem::replace(&mut self.is_spaced, is_apart),
                number_width => self.editor.plan.end().totals.steps.max(1).ilog10() + 1,
                ..facts
            },
            layout => context! {
                number,
                is_linked => self.composer.linked_steps.contains(&number),
                signs => matches!(layout, Layout::Article { .. }).then(|| self.composer.new_signs()),
                ..facts
            },
        };
        self.put("step", facts)
    }

    fn put(&mut self, part: &str, facts: Value) -> Result<(), Error> {
        let Composer { renderer, engine, .. } = &*self.composer;
        let text = match (self.editor.layout, renderer.format) {
            (Layout::Transcript, Format::Markdown) => {
                engine.render(&format!("markdown/{part}.md"), facts)
            }
            (Layout::Transcript, _) => engine.render(&format!("text/{part}.txt"), facts),
            (layout, _) => {
                let owns_page = layout == Layout::Article { owns_page: true };
                self.composer.fill(&format!("article/{part}"), context! { owns_page, ..facts })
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
