//! Ratings, diagnosis, comparison, pruning and generation.

mod compare;
mod hint;
mod prune;
mod se;
mod why;

pub use compare::*;
pub use hint::*;
pub use prune::*;
pub use se::*;
pub use why::*;
