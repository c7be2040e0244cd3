//! The boards that a program printed, among whatever else it printed.
//!
//! Each line is cut into [`tokens`], after [`spaces`] has given blank cells a symbol. A run of
//! tokens with the right number of [`cells`] is a board or a row, and [`rows`] stacks rows up.
//! What is left is text, of which [`printed`] tells the few kinds that matter to a verdict.

mod cells;
mod finder;
mod keyed;
mod printed;
mod reader;
mod rows;
mod spaces;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use printed::{Printed, PrintedBoard, Remark};
pub(crate) use reader::Boards;
