//! How far a run gets along the way to a solution, in whatever order it searches.

use super::fault::{Fault, Kind};
use super::step::{Step, blanks, digits_in, includes};
use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, Grid};
use crate::solve::count::{first_solutions, first_solutions_within};

/// How many guesses may go into learning whether one board can still be solved.
const EFFORT: u64 = 1_000;

pub(super) struct Trail {
    puzzle: Grid,
    /// The fullest board so far that can still be solved, its number, and its solution.
    pub best: Grid,
    pub number: u64,
    pub solution: Grid,
    is_unique: bool,
    /// The cells that `best` added.
    added: CellSet,
    /// The cell in which the run went on from `best`, and the digits that it tried there.
    tried: Option<(Cell, DigitSet)>,
    /// The board that left `best` for good, so far, and the digit that it took back.
    pub left: Option<(u64, Candidate)>,
    /// The first board at which the run left a position that it came back to.
    pub first_detour: Option<u64>,
    /// A board that cannot be solved, which spares asking about those that include it.
    hopeless: Option<Grid>,
}

impl Trail {
    /// There is none if the puzzle has no solution. `number` is that of the puzzle's board.
    pub fn new(puzzle: &Grid, number: u64) -> Option<Self> {
        let mut solutions = first_solutions(&Board::new(puzzle), 2).grids;
        Some(Self {
            puzzle: puzzle.clone(),
            best: puzzle.clone(),
            number,
            is_unique: solutions.len() == 1,
            solution: solutions.pop()?,
            added: CellSet::EMPTY,
            tried: None,
            left: None,
            first_detour: None,
            hopeless: None,
        })
    }

    pub fn follow(&mut self, number: u64, grid: &Grid) {
        let Step { written, erased } = Step::between(&self.best, grid);
        if let Some((left_at, _)) = self.left.take_if(|_| erased.is_empty()) {
            self.first_detour.get_or_insert(left_at);
        }
        if written.len() > erased.len() && self.can_be_solved(grid) {
            (self.best, self.number, self.added) = (grid.clone(), number, written);
            (self.tried, self.left) = (None, None);
        } else if !erased.is_empty() {
            let mut taken_back =
                digits_in(&self.best, erased & self.added).chain(digits_in(&self.best, erased));
            self.left = self.left.or_else(|| Some((number, taken_back.next()?)));
        } else {
            self.note_try(grid, written);
        }
    }

    /// The next digit on the way to the solution. `next_cell` is where the solver would look.
    pub fn way_on(&self, next_cell: Option<Cell>) -> Option<Candidate> {
        let board = Board::new(&self.best);
        let fewest = blanks(&self.best).iter().min_by_key(|&cell| board.candidates(cell).len());
        let cell = self.tried.map(|(cell, _)| cell).or(next_cell).or(fewest)?;
        Some(Candidate::new(cell, self.solution.get(cell)?))
    }

    /// The fault of a run that ends at board `last` without having gone that way.
    pub fn skipped(&self, next_cell: Option<Cell>, last: u64) -> Option<Box<Fault>> {
        let tried = self.tried.map(|(_, digits)| digits).unwrap_or_default();
        let kind =
            Kind::Skipped { left: self.left.map(|(_, it)| it), position: self.number, tried };
        let number = self.left.map_or(last, |(number, _)| number);
        Some(Fault::new(kind, number, self.way_on(next_cell)?, &self.best))
    }

    fn can_be_solved(&mut self, grid: &Grid) -> bool {
        if includes(&self.solution, grid) {
            return includes(grid, &self.puzzle);
        } else if self.is_unique
            || self.hopeless.as_ref().is_some_and(|it| includes(grid, it))
            || !includes(grid, &self.puzzle)
        {
            return false;
        }
        let solution = first_solutions_within(&Board::new(grid), 1, EFFORT).grids.pop();
        self.hopeless = solution.is_none().then(|| grid.clone());
        solution.map(|solution| self.solution = solution).is_some()
    }

    /// Among several new digits, the guess is taken to be a wrong one with few alternatives.
    fn note_try(&mut self, grid: &Grid, written: CellSet) {
        self.tried = self.tried.or_else(|| {
            let board = Board::new(&self.best);
            let wrong = digits_in(grid, written).filter(|&digit| !self.solution.holds(digit));
            Some((wrong.min_by_key(|it| board.candidates(it.cell).len())?.cell, DigitSet::EMPTY))
        });
        if let Some((cell, digits)) = &mut self.tried
            && let Some(digit) = grid.get(*cell).filter(|&it| Some(it) != self.solution.get(*cell))
        {
            digits.insert(digit);
        }
    }
}
