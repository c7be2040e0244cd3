//! What the input says of a puzzle's rules.
//!
//! `names` finds the rules that words name, and `clues` reads regions and cages. Both give a
//! [`Stated`], which becomes a puzzle's rules once all that is about the puzzle has been read.

pub(super) mod clues;
pub(super) mod names;
mod rule;
mod stated;

pub(crate) use rule::Rule;
pub(super) use rule::{Clue, read_sum};
pub(crate) use stated::Stated;
