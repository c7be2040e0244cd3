//! Why one cell holds its digit.

use serde::Serialize;

use super::argument::{Argument, Goal, Reasoning};
use super::broken::has_moved;
use crate::grid::{Board, Candidate, Cell, Digit, Puzzle};
use crate::solve::{Ladder, Level, Solutions, Solver, solutions};

#[derive(Debug, Serialize)]
pub(crate) struct CellReason {
    #[serde(skip)]
    pub cell: Cell,
    digit: Digit,
    /// The player's own digit in the cell.
    entry: Option<Digit>,
    starts_from: Origin,
    /// Whether other cells differ between solutions.
    has_several_solutions: bool,
    /// Whether the player's position has no solution, so that the reasoning cannot start there.
    has_mistakes: bool,
    /// The player's digits that the reasoning does without.
    set_aside: Vec<Candidate>,
    #[serde(flatten)]
    pub argument: Argument,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Givens,
    Position,
}

impl CellReason {
    /// There is none if the puzzle has no solution, or if reasoning does not settle the cell.
    pub fn of(puzzle: &Puzzle, cell: Cell) -> Option<Self> {
        let entry = puzzle.position().get(cell).filter(|_| puzzle.givens().get(cell).is_none());
        let mut count = solutions(&puzzle.board());
        let has_mistakes = count == Solutions::None;
        let mut start = puzzle.clone();
        // Neither a mistake nor the very digit in question is anything to reason from.
        if has_moved(puzzle) && (has_mistakes || entry.is_some()) {
            start = sound_part(puzzle, cell, has_mistakes);
            count = solutions(&start.board());
        }
        let solver = Solver::new(&start).ok()?;
        let (solution, solver, is_unique) = match &count {
            Solutions::One(solution) => (&**solution, solver, true),
            // Chains are slow on a sparse grid, and seldom settle anything there.
            Solutions::Many(pair) if pair[0].get(cell) == pair[1].get(cell) => {
                (&pair[0], solver.techniques(Ladder::up_to(Level::Hard)).max_guesses(0), false)
            }
            _ => return None,
        };
        Some(Self {
            cell,
            digit: solution.get(cell)?,
            entry,
            starts_from: if has_moved(&start) { Origin::Position } else { Origin::Givens },
            has_several_solutions: !is_unique,
            has_mistakes,
            set_aside: puzzle.position().iter().filter(|&c| !start.position().holds(c)).collect(),
            argument: Reasoning::new(&start, solver, Goal::Fill(cell), is_unique)?.into_argument(),
        })
    }
}

/// The position with the player's right digits, except in `cell`. Pencil marks go, since they may
/// have been worked out from the digits that do.
fn sound_part(puzzle: &Puzzle, cell: Cell, has_mistakes: bool) -> Puzzle {
    let mut entries = puzzle.position().clone();
    entries.set(cell, None);
    if has_mistakes {
        // With several solutions, there is no telling which digits are the wrong ones.
        let Solutions::One(solution) = solutions(&Board::new(puzzle.givens())) else {
            return puzzle.restarted();
        };
        for wrong in puzzle.position().iter().filter(|&entry| !solution.holds(entry)) {
            entries.set(wrong.cell, None);
        }
    }
    puzzle.restarted().with_entries(&entries)
}
