//! Why a puzzle is hard, or broken, or why one cell holds its digit.
//!
//! The types here are the JSON form of a report, which `docs/reference/reports.md` describes.

mod argument;
mod broken;
mod budget;
mod cell;
mod hard;
mod walkthrough;

use serde::Serialize;

pub(crate) use argument::Argument;
pub(crate) use broken::{Conflict, Mistakes, Several};
pub(crate) use cell::CellReason;
pub(crate) use hard::Hardness;

use self::broken::has_moved;
use super::se::{NestedProgress, Rater, rate_board, rate_board_nested};
use crate::grid::{Board, Cell, Grid, Puzzle, Rules};
use crate::solve::{Solutions, solutions};
use crate::trace::Outcome;

/// What is hard about a puzzle, or wrong with it.
#[derive(Debug, Serialize)]
pub(crate) struct Diagnosis {
    #[serde(skip)]
    pub subject: Puzzle,
    puzzle: Grid,
    position: Grid,
    #[serde(skip_serializing_if = "Rules::is_classic")]
    rules: Rules,
    title: Option<String>,
    /// The cell that was asked about.
    cell: Option<Cell>,
    #[serde(flatten)]
    pub finding: Finding,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Finding {
    Difficulty(Box<Hardness>),
    Cell(Box<CellReason>),
    NoSolution(Box<Conflict>),
    SeveralSolutions(Box<Several>),
    Mistakes(Mistakes),
    Undecided,
}

impl Diagnosis {
    /// Diagnoses `puzzle`, from the player's position. The work is bounded, whatever the puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, None, Finding::of(puzzle, &mut rate_board))
    }

    /// The same, with the nested rating in place of `9.5+`.
    pub fn with_nested_rating(puzzle: &Puzzle, progress: impl Fn(NestedProgress)) -> Self {
        let mut rate = |board: &Board| rate_board_nested(board, &progress);
        Self::new(puzzle, None, Finding::of(puzzle, &mut rate))
    }

    /// Explains the digit of one cell, or else what is wrong with the puzzle.
    /// There is no answer for a cell outside the grid.
    pub fn of_cell(puzzle: &Puzzle, cell: Cell) -> Option<Self> {
        puzzle.size().cells().contains(cell).then(|| {
            let finding = match CellReason::of(puzzle, cell) {
                Some(reason) => Finding::Cell(Box::new(reason)),
                None => Finding::of(puzzle, &mut rate_board),
            };
            Self::new(puzzle, Some(cell), finding)
        })
    }

    /// Whether the position can be solved, in one way or in several.
    pub fn outcome(&self) -> Outcome {
        match self.finding {
            Finding::Difficulty(_) | Finding::Cell(_) => Outcome::Solved,
            Finding::SeveralSolutions(_) => Outcome::Solved,
            Finding::NoSolution(_) | Finding::Mistakes(_) => Outcome::Unsolvable,
            Finding::Undecided => Outcome::Undecided,
        }
    }

    fn new(puzzle: &Puzzle, cell: Option<Cell>, finding: Finding) -> Self {
        Self {
            subject: puzzle.clone(),
            puzzle: puzzle.givens().clone(),
            position: puzzle.position().clone(),
            rules: puzzle.rules().clone(),
            title: puzzle.title().map(str::to_owned),
            cell,
            finding,
        }
    }
}

impl Finding {
    fn of(puzzle: &Puzzle, rate: &mut Rater<'_>) -> Self {
        match solutions(&puzzle.board()) {
            Solutions::One(only) => Self::Difficulty(Box::new(Hardness::of(puzzle, &only, rate))),
            Solutions::Many(pair) => Self::SeveralSolutions(Box::new(Several::of(puzzle, *pair))),
            Solutions::Undecided => Self::Undecided,
            Solutions::None => match has_moved(puzzle).then(|| Mistakes::of(puzzle)).flatten() {
                Some(mistakes) => Self::Mistakes(mistakes),
                None if has_moved(puzzle) && !is_refuted(puzzle.givens()) => Self::Undecided,
                None => Self::NoSolution(Box::new(Conflict::of(puzzle))),
            },
        }
    }
}

fn is_refuted(givens: &Grid) -> bool {
    solutions(&Board::new(givens)) == Solutions::None
}
