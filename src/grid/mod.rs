//! The vocabulary: cells, digits, houses, candidates, boards and puzzles.
//!
//! - A *house* holds every digit once: a row, a column, a box, or one that a variant adds.
//! - Two cells that must differ, such as two in one house, are *peers*.
//! - A *given* is a digit that the puzzle came with.
//! - A *candidate* is a digit that may still go in a cell.
//! - A *constraint* says that exactly one of some candidates is true. There is one for each cell,
//!   and one for each digit in each house. The rules of classic Sudoku say nothing else.
//! - A *cage* is a group of peers, which may have to add up to a given sum.
//!
//! ```
//! use whydoku::grid::{Board, Grid};
//!
//! let grid: Grid = "4......3..3.32..".parse()?;
//! let board = Board::new(&grid);
//! assert_eq!(board.candidates("r1c2".parse()?).to_string(), "13");
//! # Ok::<(), whydoku::grid::ParseError>(())
//! ```

mod alphabet;
mod arcs;
mod board;
mod breach;
mod candidate;
mod cell;
mod digit;
mod digits;
mod house;
mod marks;
mod puzzle;
mod reach;
mod rules;
mod size;
mod text;

pub(crate) use alphabet::Alphabet;
pub(crate) use arcs::{ArcQueue, CellArc};
pub use board::Board;
pub(crate) use breach::{Breach, Repeat};
pub use candidate::Candidate;
pub(crate) use candidate::parse_digit;
pub(crate) use candidate::{Constraint, Literal};
pub use cell::Cell;
pub(crate) use cell::CellSet;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub use digits::Grid;
pub(crate) use house::{House, HouseKind};
pub(crate) use marks::Marks;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub(crate) use rules::{Area, Cage, RuleSet, Tie};
pub use size::Size;
pub use text::ParseError;
pub(crate) use text::{number_from_one, serde_as_text};
