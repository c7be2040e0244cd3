//! Ratings, diagnosis, comparison, pruning and generation.

mod compare;
pub(crate) mod effort;
mod generate;
mod hint;
mod prune;
pub(crate) mod rating;
mod se;
mod why;

pub use compare::*;
pub use effort::Effort;
pub use generate::{GenerateError, Generator, Target};
pub use hint::*;
pub use prune::*;
pub use rating::{HardestStep, Proper};
pub use se::*;
pub use why::*;
