//! Writes a puzzle in a form that can be read again, here or by another program.

use super::{codes, grid};
use crate::grid::{Cell, Puzzle, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Form {
    /// The givens and the player's digits, on one line
    Line,
    /// The givens alone, on one line
    Givens,
    /// Each cell's digit or candidates, on one line
    Candidates,
    /// A ruled grid, and one more each for the player's digits and pencil marks
    Grid,
    /// A HoDoKu line, with the player's digits and the candidates that were removed
    Hodoku,
    /// A link to SudokuWiki's solver, with the player's digits and pencil marks
    #[cfg_attr(feature = "cli", value(alias = "sudoku-wiki", alias = "wiki"))]
    Sudokuwiki,
    /// A link that plays the givens at Sudoku Exchange
    #[cfg_attr(feature = "cli", value(alias = "sudokuexchange", alias = "exchange"))]
    SudokuExchange,
}

/// Why a form cannot hold a puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unwritable {
    #[error("{0} takes only 9×9 puzzles, and this one is {1}")]
    Size(&'static str, Size),
    #[error("{0} has no candidate left, and a SudokuWiki link cannot say so")]
    NoCandidates(Cell),
}

impl Form {
    /// The puzzle's text, with its last line end. Unless it `is_first`, it follows another.
    pub fn write(self, puzzle: &Puzzle, is_first: bool) -> Result<String, Unwritable> {
        let size = puzzle.size();
        let nine =
            |program| (size == Size::Nine).then_some(puzzle).ok_or(Unwritable::Size(program, size));
        let line = match self {
            Self::Line => puzzle.position().to_string(),
            Self::Givens => puzzle.givens().to_string(),
            Self::Candidates => {
                Vec::from_iter(size.cells().iter().map(grid::candidates(puzzle))).join(" ")
            }
            Self::Grid => return Ok(grid::sections(puzzle, is_first)),
            Self::Hodoku => codes::hodoku(nine("HoDoKu")?),
            Self::Sudokuwiki => {
                codes::sudokuwiki(nine("SudokuWiki")?).map_err(Unwritable::NoCandidates)?
            }
            Self::SudokuExchange => codes::sudoku_exchange(nine("Sudoku Exchange")?),
        };
        Ok(line + "\n")
    }

    /// Whether it leaves out a player's work, although its name does not say so.
    pub fn drops_progress(self, puzzle: &Puzzle) -> bool {
        self == Self::SudokuExchange && *puzzle != puzzle.restarted()
    }
}
