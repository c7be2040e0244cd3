//! Seeded positions to try techniques on.

use super::Scene;
use crate::grid::{Board, Candidate, Cell, Digit, Grid, Size};
use crate::solve::random::Random;
use crate::solve::techniques::{Ladder, Level};
use crate::solve::{Solutions, solutions};

impl Scene {
    /// The start of a random puzzle with one solution.
    pub fn random(size: Size, random: &mut Random) -> Self {
        Self::dug_from(full_grid(size, random), random)
    }

    /// The start of a random puzzle with this solution, and its rules.
    pub fn dug_from(solution: Grid, random: &mut Random) -> Self {
        let mut givens = solution.clone();
        let mut cells: Vec<Cell> = solution.size().cells().iter().collect();
        random.shuffle(&mut cells);
        for cell in cells {
            givens.set(cell, None);
            if !is_known_unique(&givens) {
                givens.set(cell, solution.get(cell));
            }
        }
        Self { board: Board::new(&givens), givens, solution }
    }

    /// Takes the easiest step on `ladder`, if there is one.
    pub fn advance(&mut self, ladder: &Ladder) -> bool {
        let step = ladder.easiest(&self.position(false), |_, it| it.conclusions.to_vec());
        step.iter().flatten().for_each(|&literal| self.board.apply(literal));
        step.is_some()
    }

    /// Plays on as far as `level` goes.
    pub fn exhaust(&mut self, level: Level) {
        let ladder = Ladder::up_to(level);
        while self.advance(&ladder) {}
    }

    /// Removes `count` wrong candidates at random.
    pub fn thin(&mut self, count: usize, random: &mut Random) {
        for _ in 0..count {
            self.wrong_candidate(random).into_iter().for_each(|it| self.board.eliminate(it));
        }
    }

    /// A random open candidate that is not in the solution.
    pub fn wrong_candidate(&self, random: &mut Random) -> Option<Candidate> {
        let all = Candidate::each(self.board.empty_cells(), self.board.size().digits());
        let wrong: Vec<_> =
            all.filter(|&it| self.board.is_open(it) && !self.solution.holds(it)).collect();
        wrong.get(random.below(wrong.len())).copied()
    }
}

/// Counting the solutions of a sparse large grid takes long, so those must yield to singles.
fn is_known_unique(givens: &Grid) -> bool {
    let board = Board::new(givens);
    if givens.size() <= Size::Nine {
        return matches!(solutions(&board), Solutions::One(_));
    }
    let mut scene = Scene { board, givens: givens.clone(), solution: givens.clone() };
    scene.exhaust(Level::Easy);
    scene.board.is_full()
}

/// A random solution: guess at random, follow the singles, and start again at a dead end.
fn full_grid(size: Size, random: &mut Random) -> Grid {
    let empty = Grid::empty(size);
    let start = Scene { board: Board::new(&empty), givens: empty.clone(), solution: empty };
    let mut scene = start.clone();
    let fewest =
        |board: &Board| board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len());
    while let Some(cell) = fewest(&scene.board) {
        let digits: Vec<Digit> = scene.board.candidates(cell).iter().collect();
        match digits.get(random.below(digits.len())) {
            Some(&digit) => _ = scene.board.place(Candidate::new(cell, digit)),
            None => scene = start.clone(),
        }
        scene.exhaust(Level::Easy);
    }
    scene.board.grid().clone()
}
