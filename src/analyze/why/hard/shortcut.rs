//! The fewest hard steps that were found to crack a puzzle.

use serde::Serialize;

use crate::analyze::why::walkthrough::{Walkthrough, technique_of};
use crate::grid::Puzzle;
use crate::solve::{Ladder, Level, Path, Solver};
use crate::trace::{Event, Step};

#[derive(Debug, Serialize)]
pub(crate) struct Shortcut {
    /// Its steps beyond the basics.
    pub steps: Vec<HardStep>,
    /// How many the easiest path takes.
    easiest: usize,
    #[serde(skip)]
    pub log: Vec<Event>,
}

#[derive(Debug, Serialize)]
pub(crate) struct HardStep {
    /// As `explain --path shortest` numbers it.
    pub step: u64,
    pub technique: &'static str,
}

impl Shortcut {
    /// `easiest_log` is that of the easiest path, which must not guess. There is no shortcut to
    /// look for unless that has two steps beyond the basics.
    pub fn of(puzzle: &Puzzle, easiest_log: &[Event]) -> Option<Self> {
        let ladder = Ladder::default().only(|technique| technique.level() > Level::Medium);
        let hard = |name: &str| ladder.named(name).map(|technique| technique.name());
        let is_hard =
            |event: &&Event| matches!(event, Event::Deduction(it) if hard(&it.technique).is_some());
        let easiest =
            Some(easiest_log.iter().filter(is_hard).count()).filter(|&count| count > 1)?;

        let Walkthrough { log, replay } =
            Walkthrough::of(&Solver::new(puzzle).ok()?.path(Path::Shortest));
        let hard_step = |step: &Step| {
            Some(HardStep { step: step.number, technique: hard(technique_of(step))? })
        };
        Some(Self { steps: replay.trail().iter().filter_map(hard_step).collect(), easiest, log })
    }

    pub fn is_shorter(&self) -> bool {
        self.steps.len() < self.easiest
    }
}
