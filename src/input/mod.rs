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

// `text` makes lines, `reader` hands each to a recogniser (`line`, `rows`, `literal` or `markup`), and
// `cells` and `draft` turn what those find into puzzles.
mod boards;
mod cells;
mod draft;
mod error;
mod flat;
mod found;
mod heading;
mod line;
mod literal;
mod markup;
mod puzzles;
mod reader;
mod rejoin;
mod rows;
mod rule_lines;
mod text;
mod variant;

pub(crate) use boards::Boards;
pub use error::{Error, ErrorKind};
pub use puzzles::{Puzzles, parse, read};
pub use text::place::Place;
pub(crate) use text::symbol::NO_MARKS;
