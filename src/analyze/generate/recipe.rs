//! The rules that new puzzles get, and full grids that obey them.

use super::vary;
use crate::analyze::UniquePuzzle;
use crate::grid::{Board, Candidate, Cell, Grid, RuleSet, Rules};
use crate::solve::count::first_solutions_within;
use crate::solve::random::Random;
use crate::solve::random_rules;

/// How hard to look for any grid at all that obeys the rules.
const GUESSES: u64 = 100_000;

#[derive(Debug, Clone)]
pub(crate) struct Recipe {
    /// A full grid under the rules that every puzzle shares. Classic puzzles need none.
    example: Grid,
    /// Whether each puzzle gets regions of its own, and cages of its own.
    draws_regions: bool,
    pub(super) draws_cages: bool,
}

impl Recipe {
    /// Fails if no grid was found that obeys `rules`, and says whether there surely is none.
    pub fn new(rules: &Rules, draws_regions: bool, draws_cages: bool) -> Result<Self, bool> {
        let mut example = Grid::blank(rules);
        if !rules.is_classic() {
            // Without sums the digits can be swapped, so the search may take the first row as read.
            let first_row = (0..).zip(rules.digits()).filter(|_| rules.cages().is_empty());
            first_row.for_each(|(column, digit)| example.set(Cell::new(0, column), Some(digit)));
            let mut found = first_solutions_within(&Board::new(&example), 1, GUESSES);
            example = found.grids.pop().ok_or(!found.gave_up)?;
        }
        Ok(Self { example, draws_regions, draws_cages })
    }

    /// For more puzzles with the rules of this full grid.
    pub fn like(example: Grid) -> Self {
        Self { example, draws_regions: false, draws_cages: false }
    }

    pub fn is_classic(&self) -> bool {
        self.example.rules().is_classic() && !self.draws_regions && !self.draws_cages
    }

    /// The rules of one such puzzle.
    pub fn sample_rules(&self) -> Rules {
        match self.draws_regions || self.draws_cages {
            true => self.full_grid(&mut Random::new(0)).givens().rules().clone(),
            false => self.example.rules().clone(),
        }
    }

    pub(super) fn full_grid(&self, random: &mut Random) -> UniquePuzzle {
        let with = |grid: Grid, set: RuleSet| {
            grid.with_rules(&set.try_into().expect("they were drawn to fit the grid"))
        };
        let mut grid = match self.example.rules().is_classic() {
            true => vary::full_grid(self.example.size(), random),
            false => reshuffled(self.example.clone(), random),
        };
        if self.draws_regions {
            // Trades may undo one another on a small grid.
            let mut draws = (0..10).map(|_| random_rules::regions(&grid, random));
            let set = grid.rules().set().clone();
            let regions = draws.find(|it| !it.iter().all(|cells| set.boxes().contains(cells)));
            // So far the digits still fit the old boxes too, which would be a clue.
            grid = reshuffled(
                with(grid, RuleSet { regions: regions.unwrap_or_default(), ..set }),
                random,
            );
        }
        if self.draws_cages {
            let largest = (3 + random.below(3)).min(grid.size().side() - 1);
            let cages = random_rules::cages(&grid, largest, random);
            let set = RuleSet { cages, ..grid.rules().set().clone() };
            grid = with(grid, set);
        }
        UniquePuzzle::counted(grid.clone(), grid)
    }
}

/// Another full grid under the same rules. Those may leave so few that random digits hardly ever
/// have a solution, so the digits go in one at a time, and one stays only if they still have one.
fn reshuffled(mut grid: Grid, random: &mut Random) -> Grid {
    const GUESSES: u64 = 200;
    let mut board = Board::new(&Grid::blank(grid.rules()));
    for _ in 0..grid.size().cell_count() / 3 {
        let Some(candidate) = vary::any_candidate(&board, random) else { continue };
        let mut next = board.clone();
        next.place(candidate);
        if let Some(solution) = first_solutions_within(&next, 1, GUESSES).grids.pop() {
            (board, grid) = (next, solution);
        }
    }
    if grid.rules().cages().is_empty() {
        let mut digits = Vec::from_iter(grid.size().digits());
        random.shuffle(&mut digits);
        for Candidate { cell, digit } in grid.clone().iter() {
            grid.set(cell, Some(digits[digit.index()]));
        }
    }
    grid
}
