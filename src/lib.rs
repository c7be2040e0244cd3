//! A Sudoku solver that shows its work.

pub mod analyze;
pub mod grid;
pub mod input;
pub mod solve;
pub mod trace;
pub mod verify;
