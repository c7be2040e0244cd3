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
mod folding;
mod opening;
mod plan;
mod prelude;
mod recording;
mod shortlist;
mod survey;

use std::ops::ControlFlow;
use std::sync::Arc;

pub use focus::Focus;
pub use folding::Folding;
pub(crate) use plan::Plan;

use super::{Error, Event, Replay, Sink, Source, Step};
use dead_end::FirstDeadEnd;
use filter::Filter;
use prelude::{Prelude, Rest};
use survey::Survey;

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
