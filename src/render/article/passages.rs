//! Tells steps one after another, and decides which of them deserve a diagram.

use std::ops::RangeInclusive;

use minijinja::{Value, context};

use super::composer::is_retry;
use super::{Composer, Outlet, appending_to};
use crate::grid::{Board, Candidate, CellSet, Puzzle};
use crate::render::narrator::Narrator;
use crate::render::outline::{Outline, Telling};
use crate::render::summary::Summary;
use crate::render::{Detail, Error, Mark, Scene, data};
use crate::trace::{Action, Plan, Replay, Source, Step};

/// A longer run of singles is cut, so that a diagram can show how far it has got.
const LONGEST_RUN: usize = 12;

/// Which steps have a diagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Diagrams {
    None,
    Key,
    All,
}

/// A stretch of a search, to be told step by step.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub steps: RangeInclusive<u64>,
    pub diagrams: Diagrams,
}

impl Composer<'_> {
    /// The steps as `body`, and as `strays` whether any lies inside a guess that will fail.
    pub fn excerpt(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        excerpt: &Excerpt,
    ) -> Result<Value, Error> {
        let (mut body, mut strays) = (String::new(), false);
        {
            let mut keep = appending_to(&mut body);
            let mut passages = Passages::of_article(self, plan, false, &mut keep);
            (passages.diagrams, passages.abridges) = (excerpt.diagrams, false);
            plan.walk(source, &mut |replay, step| {
                if !excerpt.steps.contains(&step.number) {
                    return Ok(());
                }
                strays |= !plan.is_on_track(replay);
                passages.step(replay, step)
            })?;
        }
        Ok(context! { strays, body => Value::from_safe_string(body) })
    }
}

pub(super) struct Passages<'a, 'c> {
    composer: &'a mut Composer<'c>,
    plan: &'a Plan,
    puzzle: Puzzle,
    out: Outlet<'a>,
    narrator: Narrator,
    summary: Summary,
    diagrams: Diagrams,
    /// Whether singles are gathered, and deductions inside a failed guess only mentioned.
    abridges: bool,
    has_anchors: bool,
    run: Option<Run>,
    outline: Option<Outline>,
}

/// Singles in a row that will be told together.
struct Run {
    depth: usize,
    is_on_track: bool,
    placed: Vec<Candidate>,
    /// Each step's number, and the step in a sentence.
    mentions: Vec<(u64, Value)>,
    /// The board that the run leaves.
    board: Board,
    guessed: CellSet,
}

impl<'a, 'c> Passages<'a, 'c> {
    pub fn of_article(
        composer: &'a mut Composer<'c>,
        plan: &'a Plan,
        has_anchors: bool,
        out: Outlet<'a>,
    ) -> Self {
        Self {
            narrator: composer.narrator(plan),
            abridges: composer.renderer.detail != Detail::Full,
            puzzle: plan.start().to_puzzle(),
            summary: Summary::default(),
            diagrams: Diagrams::Key,
            run: None,
            outline: None,
            composer,
            plan,
            has_anchors,
            out,
        }
    }

    /// Tells only the steps that `outline` picks, if there is one.
    pub fn outlined(self, outline: Option<Outline>) -> Self {
        Self { summary: Summary::new(outline.is_some()), outline, ..self }
    }

    pub fn step(&mut self, replay: &Replay, step: &Step) -> Result<(), Error> {
        let is_on_track = self.plan.is_on_track(replay);
        self.summary.add(self.plan, replay, step);
        let telling = self.outline.as_mut().map(|outline| outline.add(replay, step));
        if telling == Some(Telling::Counted) {
            return Ok(());
        }
        self.tell_stretch()?;
        let (is_single, is_new) = (step.single().is_some(), self.narrator.is_new(step));
        let detail = self.composer.renderer.detail;
        if self.abridges && is_single && (!is_new || !is_on_track || detail == Detail::Brief) {
            return self.gather(replay, step, is_on_track);
        }
        let has_figure = match self.diagrams {
            _ if telling.is_some() => telling.is_some_and(Telling::has_diagram),
            Diagrams::Key => self.matters(replay, step, is_on_track),
            other => other == Diagrams::All,
        };
        self.tell_run(has_figure, matches!(step.action, Action::DeadEnd(_)))?;

        let wants_table = if is_single { !step.visits.is_empty() } else { is_new };
        let table = match self.diagrams != Diagrams::None && (wants_table || has_figure) {
            true => self.composer.table(replay, step)?,
            false => None,
        };
        let is_routine = match is_single {
            _ if telling == Some(Telling::Mentioned) => true,
            true => !is_new && !has_figure && table.is_none() && detail != Detail::Full,
            false => self.abridges && !is_on_track && matches!(step.action, Action::Deduction(_)),
        };
        if is_new && is_retry(replay, step) {
            self.narrator.skip_introduction(replay, step)?;
        }
        let scene = match is_routine {
            true => self.narrator.brief_scene(replay, step)?,
            false => self.narrator.scene(replay, step, self.plan.is_on_right_track(replay))?,
        };
        let told = match has_figure {
            true => self.composer.illustrated(&scene)?,
            false => scene.unillustrated("figure"),
        };
        let (number, depth, kind) = (step.number, step.depth, Narrator::kind(step));
        self.put(context! { number, last => number, depth, kind, is_on_track, table, ..told })
    }

    pub fn finish(mut self) -> Result<Summary, Error> {
        self.tell_run(true, false)?;
        self.tell_stretch()?;
        Ok(self.summary)
    }

    fn tell_stretch(&mut self) -> Result<(), Error> {
        let Some(outline) = &mut self.outline else { return Ok(()) };
        outline.take_stretch(&self.narrator)?.map_or(Ok(()), |facts| self.put(facts))
    }

    /// A pattern, an idea that the reader has not met, or a turning point of the search.
    fn matters(&self, replay: &Replay, step: &Step, is_on_track: bool) -> bool {
        let is_new = self.narrator.is_new(step);
        let previous = replay.trail().iter().nth_back(1).map(|previous| &previous.action);
        let follows_reasoning = matches!(previous, Some(Action::Single(_) | Action::Deduction(_)));
        let mut outer_guesses = replay.open_guesses().rev().skip(1);
        let is_near_track = outer_guesses.next().is_none_or(|g| self.plan.is_on_path(g.number));
        match step.action {
            _ if step.single().is_some() || step.revision().is_some() => is_new,
            Action::Deduction(_) => is_on_track || !self.abridges,
            Action::Guess { .. } | Action::DeadEnd(_) => {
                is_new || follows_reasoning && is_near_track
            }
            _ => false,
        }
    }

    fn gather(&mut self, replay: &Replay, step: &Step, is_on_track: bool) -> Result<(), Error> {
        if self.run.as_ref().is_some_and(|run| run.is_on_track && run.placed.len() >= LONGEST_RUN) {
            self.tell_run(false, false)?;
        }
        let (placed, mentions) =
            self.run.take().map(|r| (r.placed, r.mentions)).unwrap_or_default();
        let (board, guessed) = (replay.board().clone(), replay.guessed_cells());
        let mut run = Run { depth: step.depth, is_on_track, placed, mentions, board, guessed };
        run.placed.extend(&step.placed);
        run.mentions.push((step.number, self.narrator.mention(step)?));
        self.run = Some(run);
        Ok(())
    }

    /// A run needs no diagram of its own where the next one shows the same board.
    fn tell_run(&mut self, precedes_figure: bool, ends_in_dead_end: bool) -> Result<(), Error> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let Run { depth, is_on_track, guessed, .. } = run;
        let (words, reasons) = match run.mentions.as_slice() {
            [(_, only)] => (only.clone(), &[][..]),
            all => {
                let facts = context! { ends_in_dead_end, placed => data(&run.placed) };
                (self.narrator.say("singles", facts)?, all)
            }
        };
        let has_figure = is_on_track && !precedes_figure && run.placed.len() >= LONGEST_RUN;
        let scene = Scene::new(&self.puzzle, &run.board)
            .with_guessed(guessed)
            .with(run.placed.into_iter().map(Mark::Placed));
        let figure = has_figure.then(|| self.composer.figure(&scene)).transpose()?;
        let reason = |(number, words): &(u64, Value)| context! { number, words };
        self.put(context! {
            depth,
            is_on_track,
            words,
            figure,
            kind => "singles",
            parts => Vec::<Value>::new(),
            number => run.mentions.first().map(|(number, _)| number),
            last => run.mentions.last().map(|(number, _)| number),
            reasons => reasons.iter().map(reason).collect::<Value>(),
        })
    }

    fn put(&mut self, facts: Value) -> Result<(), Error> {
        let number = facts.get_attr("number").ok().and_then(|number| number.try_into().ok());
        let is_linked = number.is_some_and(|number| self.composer.linked_steps.contains(&number));
        let facts = context! { is_linked, has_anchor => self.has_anchors, ..facts };
        (self.out)(&self.composer.fill("article/passage", facts)?)
    }
}
