//! A log as text or Markdown, written as it is read.

use std::io::Write;
use std::sync::Arc;

use minijinja::{Value, context};

use super::facts::Table;
use super::narrator::Narrator;
use super::outline::{Outline, Telling};
use super::summary::{Summary, focus_command, overview};
use super::{Detail, Engine, Error, Format, Interruption, Renderer, Scene, data};
use crate::analyze::Turn;
use crate::grid::{Candidate, CellSet};
use crate::trace::{Action, Plan, Replay, Source, Step};

/// After this many eliminating steps, the candidates last drawn are too stale to follow along on.
const STEPS_BETWEEN_BOARDS: u64 = 4;

pub(super) fn write(
    renderer: &Renderer,
    plan: &Plan,
    outline: Option<Outline>,
    source: &mut impl Source,
    interruption: Option<&Interruption<'_>>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let start = plan.start();
    let engine_for = |format| renderer.engine(format, start.puzzle.size(), start.alphabet);
    let engine = engine_for(renderer.format)?;
    let mut transcript = Transcript {
        plan,
        out,
        detail: renderer.detail,
        format: renderer.format,
        narrator: Narrator::new(Arc::clone(&engine), &start.algorithm),
        engine,
        board_engine: engine_for(Format::Text)?,
        summary: Summary::new(outline.is_some()),
        outline,
        run: None,
        last_board: None,
        is_spaced: true,
    };
    transcript.opening()?;
    let replay = plan.walk(source, &mut |replay, step| transcript.step(replay, step))?;
    transcript.ending(&replay, interruption)
}

struct Transcript<'a> {
    plan: &'a Plan,
    out: &'a mut dyn Write,
    detail: Detail,
    format: Format,
    engine: Arc<Engine>,
    /// Boards and tables are drawn in characters, in Markdown too.
    board_engine: Arc<Engine>,
    narrator: Narrator,
    summary: Summary,
    outline: Option<Outline>,
    run: Option<Run>,
    /// The step at which candidates were last drawn, and the cells that were empty then.
    last_board: Option<(u64, CellSet)>,
    /// Whether the text so far ends with a blank line.
    is_spaced: bool,
}

/// Singles in a row that will be told together.
struct Run {
    number: u64,
    depth: usize,
    is_on_track: bool,
    placed: Vec<Candidate>,
}

/// One numbered paragraph, with what is drawn above it.
#[derive(Default)]
pub(super) struct Passage {
    pub number: u64,
    pub depth: usize,
    kind: &'static str,
    is_on_track: bool,
    pub words: Value,
    pub board: Option<Value>,
    pub table: Option<Value>,
    /// Whether blank lines set it apart.
    pub is_apart: bool,
}

impl Transcript<'_> {
    fn opening(&mut self) -> Result<(), Error> {
        let puzzle = self.plan.start().to_puzzle();
        let board = puzzle.board();
        let scene = Scene::new(&puzzle, &board).with_candidates(puzzle.marks().is_some());
        let facts = overview(self.plan);
        let page = context! {
            board => scene.draw_in_characters(&self.board_engine)?,
            heading => self.engine.say("words/heading.j2", facts.clone())?,
            about => self.narrator.say("about", facts.clone())?,
            key => self.engine.say("words/key.j2", facts.clone())?,
            ..facts
        };
        self.put("opening", page)
    }

    fn step(&mut self, replay: &Replay, step: &Step) -> Result<(), Error> {
        let is_on_track = self.plan.is_on_track(replay);
        self.summary.add(self.plan, replay, step);
        let telling = self.outline.as_mut().map(|outline| outline.add(replay, step));
        if telling == Some(Telling::Counted) {
            return Ok(());
        }
        self.tell_stretch()?;
        let is_single = step.single().is_some();
        let is_gathered =
            self.detail == Detail::Brief || self.detail == Detail::Normal && !is_on_track;
        if is_single && is_gathered {
            let run =
                Run { number: step.number, depth: step.depth, is_on_track, placed: Vec::new() };
            self.run.get_or_insert(run).placed.extend(&step.placed);
            return Ok(());
        }
        self.tell_run(matches!(step.action, Action::DeadEnd(_)))?;

        let wants_board = self.wants_board(step, is_on_track);
        let table = Table::of(replay, step);
        let is_routine = match self.detail {
            _ if telling == Some(Telling::Explained(Turn::Pattern)) => false,
            Detail::Brief => matches!(step.action, Action::Deduction(_)),
            Detail::Normal => is_single && table.is_none() && !self.narrator.is_new(step),
            Detail::Full => false,
        };
        // A table is drawn once for each visit, and the rest of the visit is told from it.
        let table = table.filter(|table| match self.detail {
            Detail::Brief => false,
            Detail::Normal if is_single => table.rows.len() > 1 && !step.visits.is_empty(),
            Detail::Normal => self.narrator.is_new(step),
            Detail::Full => true,
        });
        let table = table.map(|table| self.board_engine.say("text/table.txt", data(table)));
        let stands_out = !is_routine && step.pattern().is_some() && step.revision().is_none();
        let is_first_mistake = self.plan.is_on_right_track(replay);
        let (words, board) = if wants_board {
            let scene = match is_routine {
                true => self.narrator.brief_scene(replay, step)?,
                false => self.narrator.scene(replay, step, is_first_mistake)?,
            };
            (scene.words(), Some(self.board(scene, step)?))
        } else if is_routine {
            (self.narrator.mention(step)?, None)
        } else {
            (self.narrator.tell(replay, step, is_first_mistake)?, None)
        };
        let table = table.transpose()?;
        let is_apart = stands_out || board.is_some() || table.is_some();
        let (number, depth, kind) = (step.number, step.depth, Narrator::kind(step));
        self.passage(Passage { number, depth, kind, is_on_track, words, board, table, is_apart })
    }

    fn tell_stretch(&mut self) -> Result<(), Error> {
        let Some(outline) = &mut self.outline else { return Ok(()) };
        match outline.take_stretch(&self.narrator)? {
            Some(facts) => self.put_step(false, facts),
            None => Ok(()),
        }
    }

    /// A dead end goes on to tell the singles that caused it, so the run before it need not.
    fn tell_run(&mut self, ends_in_dead_end: bool) -> Result<(), Error> {
        let Some(Run { number, depth, is_on_track, placed }) = self.run.take() else {
            return Ok(());
        };
        let words =
            self.narrator.say("singles", context! { ends_in_dead_end, placed => data(placed) })?;
        let kind = "singles";
        self.passage(Passage { number, depth, kind, is_on_track, words, ..Passage::default() })
    }

    /// Whether it is a moment that matters: a deduction that needs the candidates in view, the
    /// point where guessing has to begin, or the first dead end.
    fn wants_board(&self, step: &Step, is_on_track: bool) -> bool {
        let is_stale = self.last_board.is_none_or(|(number, empty)| {
            empty != step.before.empty_cells() || step.number - number >= STEPS_BETWEEN_BOARDS
        });
        match step.action {
            _ if self.detail == Detail::Brief || step.single().is_some() => false,
            _ if step.revision().is_some() => self.narrator.is_new(step),
            Action::Deduction(_) => self.detail == Detail::Full || is_on_track && is_stale,
            Action::Guess { .. } => self.narrator.is_new(step) && step.totals.placements > 0,
            Action::DeadEnd(_) => self.narrator.is_new(step),
            _ => false,
        }
    }

    fn board(&mut self, mut scene: Scene<'_>, step: &Step) -> Result<Value, Error> {
        // A dead end is told from the digits in the way, which candidates would bury.
        scene.shows_candidates &= !matches!(step.action, Action::DeadEnd(_));
        self.last_board = scene.shows_candidates.then(|| (step.number, step.before.empty_cells()));
        scene.draw_in_characters(&self.board_engine)
    }

    fn ending(
        &mut self,
        replay: &Replay,
        interruption: Option<&Interruption<'_>>,
    ) -> Result<(), Error> {
        self.tell_run(false)?;
        self.tell_stretch()?;
        let mut scene = Scene::new(replay.puzzle(), replay.board());
        if !replay.board().is_full() {
            scene.guessed = replay.guessed_cells();
        }
        let facts = self.summary.facts(self.plan, &self.engine)?;
        let page = context! {
            is_spaced => self.is_spaced,
            board => scene.draw_in_characters(&self.board_engine)?,
            summary => match interruption {
                Some(interruption) => interruption.words.clone(),
                None => self.engine.say("words/summary.j2", facts.clone())?,
            },
            folding => self.engine.say("words/folding.j2", facts.clone())?,
            command => focus_command(&self.board_engine, &facts)?,
            ..facts
        };
        self.put("ending", page)
    }

    fn passage(&mut self, passage: Passage) -> Result<(), Error> {
        let Passage { number, depth, kind, is_on_track, words, board, table, is_apart } = passage;
        self.put_step(is_apart, context! { number, depth, kind, is_on_track, words, board, table })
    }

    fn put_step(&mut self, is_apart: bool, facts: Value) -> Result<(), Error> {
        let is_spaced = std::mem::replace(&mut self.is_spaced, is_apart);
        let number_width = self.number_width();
        self.put("step", context! { is_apart, is_spaced, number_width, ..facts })
    }

    fn number_width(&self) -> usize {
        self.plan.end().totals.steps.max(1).ilog10() as usize + 1
    }

    fn put(&mut self, part: &str, context: Value) -> Result<(), Error> {
        let name = match self.format {
            Format::Markdown => format!("markdown/{part}.md"),
            _ => format!("text/{part}.txt"),
        };
        Ok(self.out.write_all(self.engine.render(&name, context)?.as_bytes())?)
    }
}
