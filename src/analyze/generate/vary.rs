//! Random grids, and small changes to a puzzle that keep its solution unique.

use super::symmetry::Symmetry;
use crate::analyze::UniquePuzzle;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, Grid, Size};
use crate::solve::count::{Found, first_solutions_within};
use crate::solve::random::Random;

/// A large puzzle that takes more guesses than this to count is passed over.
const GUESSES: u64 = 2_000;

/// A full classic grid: random digits in a quarter of the cells, and then a solution of those.
pub(super) fn full_grid(size: Size, random: &mut Random) -> Grid {
    loop {
        let mut board = Board::new(&Grid::empty(size));
        for _ in 0..size.cell_count() / 4 {
            if let Some(candidate) = any_candidate(&board, random) {
                board.place(candidate);
            }
        }
        if let Some(grid) = first_solutions_within(&board, 1, GUESSES).grids.pop() {
            return grid;
        }
    }
}

/// The puzzle without its given in `cell`, if it can do without.
pub(super) fn without(puzzle: &UniquePuzzle, cell: Cell) -> Option<UniquePuzzle> {
    let mut givens = puzzle.givens().clone();
    let digit = givens.get(cell)?;
    givens.set(cell, None);
    // A second solution would have to differ in this very cell.
    let mut board = Board::new(&givens);
    board.eliminate(Candidate::new(cell, digit));
    let is_unique = first_solutions_within(&board, 1, GUESSES) == Found::default();
    is_unique.then(|| UniquePuzzle::counted(givens, puzzle.solution().clone()))
}

/// A puzzle that differs in a few givens, if this random change leads to one.
pub(super) fn neighbour(
    puzzle: &UniquePuzzle,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<UniquePuzzle> {
    let mut givens = puzzle.givens().clone();
    let (size, count) = (givens.size(), givens.filled().len());
    if random.below(8) == 0 {
        for cell in symmetry.pair(size, any_cell(size.cells() - givens.filled(), random)?) {
            givens.set(cell, puzzle.solution().get(cell));
        }
        return Some(UniquePuzzle::counted(givens, puzzle.solution().clone()));
    }
    for _ in 0..=random.below(2) {
        for cell in symmetry.pair(size, any_cell(givens.filled(), random)?) {
            givens.set(cell, None);
        }
    }
    if random.below(2) == 0 {
        // A digit that need not be the old solution's lets the search drift to other grids.
        for cell in symmetry.pair(size, any_cell(size.cells() - givens.filled(), random)?) {
            givens.set(cell, Some(any_digit(&Board::new(&givens), cell, random)?));
        }
    }
    pin_down(givens, count + usize::from(random.below(8) == 0), symmetry, random)
        .filter(|changed| changed != puzzle)
}

/// Adds givens where two solutions differ until only one is left, stopping at `most` givens.
fn pin_down(
    mut givens: Grid,
    most: usize,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<UniquePuzzle> {
    loop {
        let found = first_solutions_within(&Board::new(&givens), 2, GUESSES);
        match &found.grids[..] {
            [only] if !found.gave_up => return Some(UniquePuzzle::counted(givens, only.clone())),
            [first, second] if givens.filled().len() < most => {
                let differing = first.iter().filter(|&digit| !second.holds(digit));
                let cell = any_cell(differing.map(|digit| digit.cell).collect(), random)?;
                let solution = &found.grids[random.below(2)];
                for cell in symmetry.pair(givens.size(), cell) {
                    givens.set(cell, solution.get(cell));
                }
            }
            _ => return None,
        }
    }
}

fn any_cell(cells: CellSet, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len()))
}

pub(super) fn any_candidate(board: &Board, random: &mut Random) -> Option<Candidate> {
    let cell = any_cell(board.empty_cells(), random)?;
    Some(Candidate::new(cell, any_digit(board, cell, random)?))
}

fn any_digit(board: &Board, cell: Cell, random: &mut Random) -> Option<Digit> {
    let digits = board.candidates(cell);
    digits.iter().nth(random.below(digits.len()))
}
