//! Checks someone's own solver from the boards that it printed, and turns its run into a log.
//!
//! The [`verdict`] rests on what must hold of any solver: it reaches a solution, and does not then
//! give something else as its answer. A [`follower`] reads the run, and meanwhile a [`watcher`]
//! collects what would explain a failure, from which the [`diagnosis`] names the likely cause.

mod checkup;
mod clashes;
mod diagnosis;
mod ending;
mod fault;
mod flaws;
mod follower;
mod marking;
mod moves;
mod output;
mod parting;
mod stack;
mod step;
mod trail;
mod transcriber;
mod tree;
mod trials;
mod unprinted;
mod verdict;
mod watcher;

pub(crate) use checkup::Checkup;
pub(crate) use fault::Kind;
pub use marking::{Attempt, Exit};
pub(crate) use marking::{Grade, Mark, smallest_failure};
pub(crate) use output::Error;
pub(crate) use parting::Reference;
pub(crate) use trials::{built_in_puzzles, program_input};
pub(crate) use verdict::Verdict;
