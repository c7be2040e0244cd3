//! Lets the rules choose among the readings that the picture supports.
//!
//! A published puzzle has one solution. So where a few givens are unclear, each way to read them
//! is tried, and one stands if nearly all the probability of those that work is its own. A player's
//! digits never come here: they may be wrong, and must stay so.

use super::sight::Sight;
use crate::grid::{Board, Cell, Grid};
use crate::solve::count::{Solutions, solutions};

/// A reading that is less probable than this has no support in the picture.
const SUPPORTED: f32 = 0.002;
/// Only the likeliest ways are tried.
const MOST_WAYS: usize = 300;
/// The share that the chosen way must have among those that work.
const DECISIVE: f32 = 0.97;
/// How much less likely it may be than the likeliest, which did not work.
const LEAST_ODDS: f32 = 0.01;

pub(super) fn solve(givens: &Grid) -> Solutions {
    solutions(&Board::new(givens))
}

pub(super) fn is_proper(givens: &Grid) -> bool {
    // No Sudoku has fewer givens.
    givens.filled().len() >= 17 && matches!(solve(givens), Solutions::One(_))
}

/// The givens, with each of these cells settled, and the cells where another way works as well.
/// None if no way works.
pub(super) fn settle(givens: &Grid, cells: &[(Cell, &Sight)]) -> Option<(Grid, Vec<Cell>)> {
    let mut ways = vec![(givens.clone(), 1.0)];
    for &(cell, sight) in cells {
        let (likeliest, most) = sight.likeliest();
        let others = sight.readings().filter(|&(digit, it)| digit != likeliest && it > SUPPORTED);
        let mut more = Vec::new();
        for (digit, probability) in others {
            more.extend(ways.iter().cloned().map(|(mut grid, odds)| {
                grid.set(cell, digit);
                (grid, odds * probability / most)
            }));
        }
        ways.extend(more);
        ways.sort_by(|a, b| b.1.total_cmp(&a.1));
        ways.truncate(MOST_WAYS);
    }
    ways.retain(|(grid, _)| is_proper(grid));
    let (chosen, _) = ways.first().filter(|(_, odds)| *odds > LEAST_ODDS)?;
    let total: f32 = ways.iter().map(|(_, odds)| odds).sum();
    let is_open = |&cell: &Cell| {
        let agreeing = ways.iter().filter(|(grid, _)| grid.get(cell) == chosen.get(cell));
        agreeing.map(|(_, odds)| odds).sum::<f32>() < DECISIVE * total
    };
    Some((chosen.clone(), cells.iter().map(|&(cell, _)| cell).filter(is_open).collect()))
}
