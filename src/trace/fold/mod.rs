//! Shortens a long search by leaving out failed guesses.
//!
//! Whether a guess fails, and how much work it hides, is known only once it is taken back. So
//! there are two passes: [`survey`] decides which guesses stay open, and [`filter`] plays the
//! source again and puts a `fold` in place of each of the others.
//!
//! The path to the solution always stays. What is left of the budget goes to the opening of the
//! search, and then to the failed guesses that hide the most work. Neither order depends on the
//! budget, so folding a folded log again gives what folding once would have given.

mod dead_end;
mod filter;
mod focus;
mod opening;
mod prelude;
mod recording;
mod shortlist;
mod survey;

use std::collections::BTreeSet;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

pub use focus::Focus;

use super::{End, Error, Event, Replay, Sink, Source, Start, Step};
use dead_end::FirstDeadEnd;
use filter::Filter;
use prelude::{Prelude, Rest};
use recording::Recording;
use survey::Survey;

/// How much of a search to keep.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Folding {
    budget: Budget,
    focus: Option<Focus>,
    shows_dead_end: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Budget {
    Unlimited,
    /// Events in the whole log.
    Events(u64),
    /// Lines of explanation, roughly, in failed branches alone.
    FailedLines(u64),
}

impl Folding {
    /// Keeps everything.
    pub const NONE: Self = Self { budget: Budget::Unlimited, focus: None, shows_dead_end: false };

    /// Keeps at most this many events, unless the path to the solution alone needs more.
    pub fn to_events(most: u64) -> Self {
        Self { budget: Budget::Events(most), focus: None, shows_dead_end: false }
    }

    /// Keeps as much of the failed branches as takes about this many lines to explain.
    pub fn to_failed_lines(about: u64) -> Self {
        Self { budget: Budget::FailedLines(about), focus: None, shows_dead_end: false }
    }

    /// Keeps the guesses that lead to the first dead end too, whatever they cost.
    pub(crate) fn showing_a_dead_end(self) -> Self {
        Self { shows_dead_end: true, ..self }
    }

    /// Spends the budget inside one guess, and folds every other failed guess.
    #[must_use]
    pub fn focused_on(self, focus: Focus) -> Self {
        Self { focus: Some(focus), ..self }
    }
}

impl Default for Folding {
    /// Keeps a million events.
    fn default() -> Self {
        Self::to_events(1_000_000)
    }
}

/// Plays `source` into `sink`, folded.
///
/// # Errors
/// If the source cannot be read, or the guess in focus is never made.
pub fn fold(source: &mut impl Source, folding: &Folding, sink: &mut dyn Sink) -> Result<(), Error> {
    if *folding == Folding::NONE {
        return source.play(sink);
    }
    // Nothing before the first guess can fold, and many logs have no guess, so those need no plan.
    let mut prelude = Prelude { sink, passed: 0, met_guess: folding.focus.is_some() };
    if !prelude.met_guess {
        source.play(&mut prelude)?;
    }
    if prelude.met_guess {
        let mut rest = Rest { to_skip: prelude.passed, sink: prelude.sink };
        Plan::new(source, folding)?.play(source, &mut rest)?;
    }
    Ok(())
}

/// What the first pass learnt.
#[derive(Debug)]
pub(crate) struct Plan {
    kept: Kept,
    /// The step numbers of the guesses that were never taken back, in order.
    path: Vec<u64>,
    start: Start,
    end: End,
    /// The whole log, if it is short, so that the solver need not run twice.
    recording: Option<Recording>,
}

/// The guesses that stay open, by step number.
#[derive(Debug)]
struct Kept {
    all_within: Range<u64>,
    others: BTreeSet<u64>,
}

impl Kept {
    fn contains(&self, step: u64) -> bool {
        self.all_within.contains(&step) || self.others.contains(&step)
    }
}

impl Plan {
    pub fn new(source: &mut impl Source, folding: &Folding) -> Result<Self, Error> {
        let mut survey = Survey::new(folding);
        source.play(&mut survey)?;
        let mut plan = survey.into_plan()?;
        if folding.shows_dead_end && folding.focus.is_none() && plan.end.totals.dead_ends > 0 {
            let mut first = FirstDeadEnd::default();
            source.play(&mut first)?;
            plan.kept.all_within.end = plan.kept.all_within.end.max(first.step.unwrap_or(0));
        }
        Ok(plan)
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    /// How the search will end.
    pub fn end(&self) -> &End {
        &self.end
    }

    /// Whether the guess at this step is never taken back.
    pub fn is_on_path(&self, step: u64) -> bool {
        self.path.binary_search(&step).is_ok()
    }

    /// Plays the source that was surveyed, folded.
    pub fn play(&self, source: &mut impl Source, sink: &mut dyn Sink) -> Result<(), Error> {
        let mut filter = Filter::new(self, sink);
        let Some(recording) = &self.recording else { return source.play(&mut filter) };
        recording.play(&mut filter);
        Ok(())
    }

    /// Plays the source that was surveyed, folded, and shows `on_step` each step.
    /// Returns the replay as the last step leaves it.
    pub fn walk<E: From<Error>>(
        &self,
        source: &mut impl Source,
        on_step: &mut dyn FnMut(&Replay, &Step) -> Result<(), E>,
    ) -> Result<Replay, E> {
        let mut walker = Walker { replay: Replay::new(&self.start), on_step, result: Ok(()) };
        self.play(source, &mut walker)?;
        walker.result.map(|()| walker.replay)
    }
}

struct Walker<F, E> {
    replay: Replay,
    on_step: F,
    result: Result<(), E>,
}

impl<F: FnMut(&Replay, &Step) -> Result<(), E>, E> Sink for Walker<F, E> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.result = self.replay.follow(event, &mut self.on_step);
        if self.result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn record_shared(&mut self, event: &Arc<Event>) -> ControlFlow<()> {
        self.result = self.replay.follow_shared(event, Some(event), &mut self.on_step);
        if self.result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
