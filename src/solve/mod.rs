//! The solvers: a file for each algorithm, and for each family of techniques.
//!
//! ```
//! use whydoku::solve::{Algorithm, Solver};
//! use whydoku::trace::Tally;
//!
//! let puzzle = whydoku::input::parse(
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
//! )?;
//! let guesses = |algorithm| {
//!     let mut tally = Tally::default();
//!     Solver::new(&puzzle).unwrap().algorithm(algorithm).run(&mut tally);
//!     tally.totals().guesses
//! };
//! assert_eq!(guesses(Algorithm::Backtrack), 4208);
//! assert_eq!(guesses(Algorithm::Propagate), 0);
//! # Ok::<(), whydoku::input::Error>(())
//! ```

mod ac3;
mod algorithm;
mod backjump;
mod backtrack;
pub(crate) mod balance;
mod blocks;
pub(crate) mod count;
mod dlx;
mod forward;
mod logic;
mod mrv;
mod order;
mod origin;
mod propagate;
pub(crate) mod random;
pub(crate) mod random_rules;
mod reach;
mod recorder;
mod solver;
pub(crate) mod techniques;
#[cfg(test)]
mod tests;
mod traits;
mod twin;
mod variant;

pub use algorithm::Algorithm;
pub use count::{Solutions, solutions};
pub(crate) use logic::{Basics, Path, Payoff};
pub(crate) use order::{CellOrder, DigitOrder};
pub use solver::Solver;
pub(crate) use techniques::{Ladder, Level, Technique};
pub(crate) use traits::{Pick, Traits};
pub(crate) use variant::Variant;
