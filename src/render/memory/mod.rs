//! What an algorithm keeps in memory besides the board.
//!
//! None of it is taken from the solver's word. It is worked out again from the verified steps, and
//! is left out where they do not fit.

mod conflicts;
mod queue;

use minijinja::{Value, context};

use super::data;
use crate::analyze::Traits;
use crate::trace::{Replay, Step};
pub(super) use conflicts::Conflicts;
use queue::Queue;

/// At `step`, which is on the trail.
pub(super) fn of(replay: &Replay, step: &Step, traits: Traits) -> Value {
    let queue = traits.queues_arcs.then(|| Queue::of(replay, step)).flatten();
    context! { queue => data(queue), conflicts => data(Conflicts::of(replay, step, traits)) }
}
