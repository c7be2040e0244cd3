//! The techniques that people use, each a *finder* that reports what it can conclude.

mod aliases;
mod chains;
mod combinations;
mod exotic;
mod finder;
mod forcing;
mod ladder;
mod ladder_text;
mod latest;
mod memory;
mod patterns;
mod pigeonhole;
mod proofs;
mod sets;
mod technique;
#[cfg(test)]
mod tests;
mod variants;

pub(crate) use finder::{Argument, Finding, Position, Rating, Report};
pub use ladder::Ladder;
pub(crate) use memory::Memory;
use technique::Needs;
pub use technique::{Level, Technique};
