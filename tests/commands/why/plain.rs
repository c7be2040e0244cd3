//! A slow and plain second opinion, which shares no search with the reports.

use whydoku::grid::{Board, Candidate, Grid};

/// The ways left to fill each empty cell, and to place each digit that a house lacks.
fn choices(grid: &Grid) -> Vec<Vec<Candidate>> {
    let (board, mut choices) = (Board::new(grid), Vec::new());
    for cell in board.empty_cells() {
        choices.push(board.candidates(cell).iter().map(|d| Candidate::new(cell, d)).collect());
    }
    for house in grid.rules().houses() {
        for digit in board.missing(house) {
            let spots = board.spots_in(house, digit).iter();
            choices.push(spots.map(|cell| Candidate::new(cell, digit)).collect());
        }
    }
    choices
}

pub fn singles(grid: &Grid) -> Vec<Candidate> {
    choices(grid).into_iter().filter(|options| options.len() == 1).flatten().collect()
}

pub fn is_contradiction(grid: &Grid) -> bool {
    choices(grid).iter().any(Vec::is_empty)
}

pub fn after_singles(grid: &Grid) -> Grid {
    let mut grid = grid.clone();
    while let singles @ [_, ..] = &self::singles(&grid)[..] {
        grid = super::with(&grid, singles);
    }
    grid
}

pub fn singles_finish(grid: &Grid) -> bool {
    after_singles(grid).filled() == grid.size().cells()
}

/// Up to `cap` solutions.
pub fn solutions(grid: &Grid, cap: usize) -> Vec<Grid> {
    fn search(grid: &Grid, cap: usize, found: &mut Vec<Grid>) {
        let Some(options) = choices(grid).into_iter().min_by_key(Vec::len) else {
            return found.push(grid.clone());
        };
        for option in options {
            if found.len() < cap {
                search(&super::with(grid, &[option]), cap, found);
            }
        }
    }
    let mut found = Vec::new();
    if grid.find_breach().is_none() {
        search(grid, cap, &mut found);
    }
    found
}

/// 0, 1, or 2 for more.
pub fn count(grid: &Grid) -> usize {
    solutions(grid, 2).len()
}

/// Every digit that may go in an empty cell.
pub fn open(grid: &Grid) -> Vec<Candidate> {
    let mut open = choices(grid).concat();
    open.sort();
    open.dedup();
    open
}
