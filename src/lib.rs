//! A Sudoku solver that shows its work.

pub mod analyze;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod grid;
pub mod input;
pub mod render;
#[cfg(feature = "cli")]
mod site;
pub mod solve;
pub mod trace;
pub mod verify;
