//! Decides how much a document says and draws of each step.

use std::collections::BTreeSet;

use super::facts::Table;
use super::outline::{Outline, Telling};
use super::{Detail, Error};
use crate::analyze::{Pruned, Turn};
use crate::grid::{Candidate, CellSet};
use crate::trace::{Action, Event, Plan, Replay, Source, Step};

/// After this many eliminating steps, the candidates last drawn are too stale to follow along on.
const STEPS_BETWEEN_BOARDS: u64 = 4;

/// A kind of document that tells steps one after another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Transcript,
    /// A page of its own, with headings and anchors.
    Article,
    ArticleInLesson,
    /// Some steps in a lesson, none of them abridged.
    Excerpt(Diagrams),
}

/// Which steps of an excerpt have a diagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Diagrams {
    None,
    Key,
    All,
}

/// What is done with one step.
pub(super) enum Treatment {
    /// It is counted in a stretch of the outline.
    Counted,
    /// It joins a run of singles, which are told together.
    Gathered,
    Told(Passage),
}

/// A step's own paragraph.
pub(super) struct Passage {
    /// Whether it is one short sentence.
    pub is_brief: bool,
    /// Whether it is so because no later step relies on it.
    pub is_idle: bool,
    pub has_board: bool,
    pub table: Option<Table>,
}

pub(super) struct Editor<'a> {
    pub plan: &'a Plan,
    pub layout: Layout,
    pub outline: Option<Outline>,
    detail: Detail,
    /// The candidates whose removal leads to the solution, if the others are to be passed over.
    needed: Option<BTreeSet<Candidate>>,
    /// The step at which a transcript last drew candidates, and the cells that were empty then.
    last_board: Option<(u64, CellSet)>,
}

impl<'a> Editor<'a> {
    pub fn new(plan: &'a Plan, layout: Layout, detail: Detail) -> Self {
        Self { plan, layout, detail, outline: None, needed: None, last_board: None }
    }

    /// An article gives one line to each deduction that pruning would drop. It keeps them, so that
    /// its steps have the numbers and the boards that they have everywhere else.
    pub fn find_idle_steps(&mut self, source: &mut impl Source) -> Result<(), Error> {
        let is_article = self.layout != Layout::Transcript && self.outline.is_none();
        if is_article && self.abridges() && self.plan.start().techniques.is_some() {
            let (mut log, mut pruned) = (Vec::new(), Vec::new());
            self.plan.play(source, &mut log)?;
            Pruned(&mut log).play(&mut pruned)?;
            let removals = pruned.iter().filter(|event| matches!(event, Event::Eliminate(_)));
            self.needed = Some(removals.filter_map(Event::candidate).collect());
        }
        Ok(())
    }

    /// `step` is the last on the trail, and `is_new` if the reader has not met its idea.
    pub fn treat(&mut self, replay: &Replay, step: &Step, is_new: bool) -> Treatment {
        let (is_single, is_on_track) = (step.single().is_some(), self.plan.is_on_track(replay));
        let (is_transcript, detail) = (self.layout == Layout::Transcript, self.detail);
        let telling = self.outline.as_mut().map(|outline| outline.add(replay, step));
        if telling == Some(Telling::Counted) {
            return Treatment::Counted;
        }
        let is_dull = detail == Detail::Brief || !is_on_track || !is_transcript && !is_new;
        if is_single && is_dull && self.abridges() {
            return Treatment::Gathered;
        }

        let is_idle = self.is_idle(step);
        let has_board = match (self.layout, telling) {
            _ if is_idle => false,
            (Layout::Transcript, _) => self.needs_board(step, is_new, is_on_track),
            (_, Some(telling)) => matches!(telling, Telling::Explained(Turn::Pattern | Turn::Net)),
            (Layout::Excerpt(Diagrams::None), _) => false,
            (Layout::Excerpt(Diagrams::All), _) => true,
            _ => self.matters(replay, step, is_new),
        };
        let table = Table::of(replay, step);
        let is_brief = match telling {
            Some(Telling::Mentioned) => true,
            Some(Telling::Explained(Turn::Pattern)) => false,
            _ if is_single => !is_new && !has_board && table.is_none() && detail != Detail::Full,
            _ if !matches!(step.action, Action::Deduction(_)) => false,
            _ if is_transcript => detail == Detail::Brief,
            _ => is_idle || self.abridges() && !is_on_track,
        };
        // A table is drawn once for each visit, and the rest of the visit is told from it.
        let is_due = if is_single { !step.visits.is_empty() } else { is_new };
        let table = table.filter(|table| match (self.layout, detail) {
            (Layout::Transcript, Detail::Brief) | (Layout::Excerpt(Diagrams::None), _) => false,
            (Layout::Transcript, Detail::Full) => true,
            _ => has_board || is_due && (table.rows.len() > 1 || !is_single),
        });
        Treatment::Told(Passage { is_brief, is_idle, has_board, table })
    }

    fn abridges(&self) -> bool {
        self.detail != Detail::Full && !matches!(self.layout, Layout::Excerpt(_))
    }

    fn is_idle(&self, step: &Step) -> bool {
        let is_unneeded = |needed: &BTreeSet<_>| !step.removed.iter().any(|it| needed.contains(it));
        step.pattern().is_some()
            && step.placed.is_empty()
            && self.needed.as_ref().is_some_and(is_unneeded)
    }

    /// A board in characters is long, so a transcript has few: for a deduction that needs the
    /// candidates in view, where guessing has to begin, and at the first dead end.
    fn needs_board(&mut self, step: &Step, is_new: bool, is_on_track: bool) -> bool {
        let empty = step.before.empty_cells();
        let is_stale = self.last_board.is_none_or(|(number, empty_then)| {
            empty_then != empty || step.number - number >= STEPS_BETWEEN_BOARDS
        });
        let is_needed = match step.action {
            _ if self.detail == Detail::Brief || step.single().is_some() => false,
            _ if is_routine(step) => is_new,
            Action::Deduction(_) => self.detail == Detail::Full || is_on_track && is_stale,
            Action::Guess { .. } => is_new && step.totals.placements > 0,
            Action::DeadEnd(_) => is_new,
            _ => false,
        };
        if is_needed {
            let has_candidates = !matches!(step.action, Action::DeadEnd(_));
            self.last_board = has_candidates.then_some((step.number, empty));
        }
        is_needed
    }

    /// An article draws a pattern, an idea that is new, and a turning point of the search.
    fn matters(&self, replay: &Replay, step: &Step, is_new: bool) -> bool {
        let previous = replay.trail().iter().nth_back(1).map(|previous| &previous.action);
        let follows_reasoning = matches!(previous, Some(Action::Single(_) | Action::Deduction(_)));
        let outer_guess = replay.open_guesses().nth_back(1);
        let is_near_track = outer_guess.is_none_or(|guess| self.plan.is_on_path(guess.number));
        match step.action {
            _ if step.single().is_some() || is_routine(step) => is_new,
            Action::Deduction(_) => self.plan.is_on_track(replay) || !self.abridges(),
            Action::Guess { .. } | Action::DeadEnd(_) => {
                is_new || follows_reasoning && is_near_track
            }
            _ => false,
        }
    }
}

/// Whether it is a deduction that a search makes dozens of times over.
pub(super) fn is_routine(step: &Step) -> bool {
    step.revision().is_some() || step.reach().is_some()
}
