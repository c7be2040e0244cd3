//! Ratings, diagnosis, hints, comparison, pruning and generation.
//!
//! Ratings can be had here, and the rest through [`commands`](crate::commands).
//!
//! ```
//! use whydoku::analyze::{UniquePuzzle, se_rating};
//!
//! let puzzle = whydoku::input::parse(include_str!("../../examples/puzzles/x-wing.txt"))?;
//! let unique = UniquePuzzle::new(puzzle.givens().clone()).expect("it has one solution");
//! assert_eq!(unique.hardest_step().name(), "x-wing");
//! assert_eq!(se_rating(&puzzle).unwrap().to_string(), "3.2");
//! # Ok::<(), whydoku::input::Error>(())
//! ```

mod audit;
pub(crate) mod check;
mod compare;
mod drill;
pub(crate) mod effort;
pub(crate) mod generate;
mod hint;
mod next_digit;
mod prune;
pub(crate) mod rating;
pub(crate) mod se;
mod standard;
mod turning_points;
mod unstated;
mod why;

// Pages know an algorithm by its traits alone, and never reach the solvers.
pub(crate) use crate::solve::{CellOrder, DigitOrder, Pick, Traits};
pub(crate) use audit::{Audit, Corrected, Corrections, is_ladder_stuck};
pub(crate) use compare::{Branch, Comparison, Distribution, Experiment, Run};
pub(crate) use drill::{Drill, NearMiss, Patterns, Trial};
pub(crate) use hint::{Hint, Standing, conclusions_of};
pub(crate) use prune::{Pruned, counted_by};
#[cfg(feature = "cli")]
pub(crate) use rating::HardestStep;
pub use rating::UniquePuzzle;
pub use se::se_rating;
pub(crate) use se::{NestedProgress, SeRating, nesting_depth};
pub(crate) use turning_points::{Turn, TurningPoints};
pub(crate) use unstated::missing_rule;
pub(crate) use why::{
    Argument, CellReason, Conflict, Diagnosis, Finding, Hardness, Mistakes, Several,
};
