//! What the input says of a puzzle's rules.
//!
//! `names` finds the rules that words name, and `clues` reads regions and cages. Both give a
//! [`Stated`], which becomes a puzzle's rules once all that is about the puzzle has been read.

pub(super) mod clues;
pub(super) mod names;
mod stated;

pub(crate) use names::Rule;
pub(super) use stated::Clue;
pub(crate) use stated::Stated;
