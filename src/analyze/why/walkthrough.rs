//! The steps of `logic`, numbered as `explain` numbers them, with each failed guess as one step.

use crate::solve::Solver;
use crate::trace::{self, Action, Event, Folding, Replay, Step};

/// What stands for a technique where a step is a guess.
pub(super) const GUESS: &str = "guess";

#[derive(Debug)]
pub(super) struct Walkthrough {
    pub log: Vec<Event>,
    /// With no guess left to take back, its trail has a step for each event that begins one.
    pub replay: Replay,
}

impl Walkthrough {
    pub fn of(solver: &Solver) -> Self {
        let (mut whole, mut log) = (Vec::new(), Vec::new());
        solver.run(&mut whole);
        trace::fold(&mut whole, &Folding::to_failed_lines(0), &mut log)
            .expect("a solver's own log can be read");
        let replay = Replay::of(&log).expect("a log begins with its start");
        Self { log, replay }
    }
}

pub(super) fn technique_of(step: &Step) -> &str {
    match &step.action {
        Action::Deduction(deduction) => &deduction.technique,
        _ => GUESS,
    }
}

impl Replay {
    /// Follows the whole of `log`, if that begins with its `start`.
    pub fn of(log: &[Event]) -> Option<Self> {
        let Some(Event::Start(start)) = log.first() else { return None };
        let mut replay = Self::new(start);
        for event in log {
            replay.follow(event, |_, _| Ok::<_, ()>(())).ok()?;
        }
        Some(replay)
    }
}
