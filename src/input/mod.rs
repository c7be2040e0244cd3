//! Files and pastes to puzzles.
//!
//! The format is recognised by content: lines, grids, tables, array literals, JSON, pencil marks
//! and the files and links of other programs. `docs/reference/input.md` lists them. Every cell
//! must be accounted for, so a damaged or ambiguous puzzle is an [`Error`], never a guess.
//!
//! ```
//! let puzzle = whydoku::input::parse("4 . | . .\n. . | . 3\n. . | 3 .\n3 2 | . .")?;
//! assert_eq!(puzzle.givens().to_string(), "4......3..3.32..");
//!
//! let error = whydoku::input::parse("4...\n..3\n..3.\n32..").unwrap_err();
//! assert_eq!(error.message(), "row 2 has 3 cells, but a 4×4 puzzle needs 4 in each");
//! # Ok::<(), whydoku::input::Error>(())
//! ```

// `text` makes lines, and `reader` takes each through three steps:
//
// 1. `find` finds the cells, as stretches of text. Only this step knows any format.
// 2. `shape` makes a grid of them, from a run, from rows or from a list of places.
// 3. `context` accounts for everything else: titles, solutions and a player's work.
//
// `rules` reads what any of that says of a variant.
mod boards;
mod context;
mod error;
mod find;
mod reader;
mod rules;
mod shape;
mod text;

pub(crate) use boards::{Boards, Printed, PrintedBoard, Remark};
pub use error::Error;
pub(crate) use error::ErrorKind;
pub(crate) use find::line::{fpuzzles, lz};
pub use reader::{parse, read};
#[cfg(feature = "cli")]
pub(crate) use rules::clues::starts_clues;
pub(crate) use rules::{Rule, Stated};
pub(crate) use text::NO_MARKS;
