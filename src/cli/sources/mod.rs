//! The arguments that say what a command reads.

mod argument;
mod logs;
mod program;
mod puzzles;
mod runs;
mod source;

use argument::Argument;
pub(super) use logs::LogArgs;
pub(super) use puzzles::{FromArgs, PuzzleArgs, shield};
pub(super) use runs::RunArgs;
pub(super) use source::{NoArgs, Source};
