//! How long a person will take. `docs/reference/ratings.md` has the model and its fitting.

#[cfg(test)]
mod fit_tests;
mod moves;

pub(crate) use moves::OpenMoves;

use super::UniquePuzzle;
use super::rating::Walk;
use super::se::untried;
use super::standard::form_of;
use crate::grid::{Board, Candidate, Cell, Grid};
use crate::solve::random::Random;
use crate::solve::{Ladder, Level, Solutions, solutions};

/// How many random solving orders are averaged.
const ORDERS: usize = 24;

/// Seconds for starting at all, for each unit of scanning, and for each unit of harder steps.
const SECONDS: [f64; 3] = [125.0, 1.07, 16.1];

/// What it counts for to suppose a candidate and see singles refute it, and to guess, which stands
/// for the many failed tries that find the digit. No data on players reaches this far.
const TRIAL_WEIGHT: f64 = 16.0;
const GUESS_WEIGHT: f64 = 64.0;

impl UniquePuzzle {
    /// The mean seconds that online players of 9×9 puzzles would take. None timed a variant.
    pub fn effort(&self) -> Option<u32> {
        let is_classic = self.givens().rules().is_classic();
        is_classic.then(|| Effort::of(self).predict(SECONDS).round() as u32)
    }
}

/// What keeps a person busy. It uses only the four basic operations, which round alike everywhere.
#[derive(Debug, Default)]
struct Effort {
    /// The cells that a player has to look through to find all the singles.
    scanning: f64,
    /// The steps above singles, each weighed by its level.
    harder_steps: f64,
}

impl Effort {
    fn of(puzzle: &UniquePuzzle) -> Self {
        // Which step is found first depends on how the puzzle lies, and decides all that follow.
        let form = form_of(&puzzle.board());
        let (board, solution) = match solutions(&form) {
            Solutions::One(solution) => (form, *solution),
            // Counting may reach its limit on one copy of a large puzzle, and not on another.
            _ => (puzzle.board(), puzzle.solution().clone()),
        };
        // Only a step's level counts, so one general chain stands for the slow expert techniques.
        let ladder = Ladder::default().only(|it| it.level() <= Level::Hard || it.name() == "aic");
        let (mut walk, mut effort) = (Walk::new(board, &ladder), Self::default());
        let mut random = Random::new(0);
        loop {
            effort.play_singles(&mut walk.board, &solution, &mut random);
            if walk.board.is_full() {
                return effort;
            }
            effort.harder_steps += match walk.next() {
                // A step counts for twice as much with each level.
                Some(step) => f64::from(1 << step.level() as u8) / 2.0,
                None => try_or_guess(&mut walk.board, &solution),
            };
        }
    }

    fn features(&self) -> [f64; 3] {
        [1.0, self.scanning, self.harder_steps]
    }

    fn predict(&self, seconds: [f64; 3]) -> f64 {
        self.features().iter().zip(seconds).map(|(feature, weight)| feature * weight).sum()
    }

    /// Places singles until none is left. Every order ends on the same board.
    fn play_singles(&mut self, board: &mut Board, solution: &Grid, random: &mut Random) {
        let start = board.clone();
        for _ in 0..ORDERS {
            board.clone_from(&start);
            loop {
                let OpenMoves { cells, in_boxes } = OpenMoves::on(board);
                let Some(cell) = cells.iter().nth(random.below(cells.len())) else { break };
                let ease = 0.3 + in_boxes.len() as f64 + 0.2 * cells.len() as f64;
                self.scanning += board.empty_cells().len() as f64 / ease / ORDERS as f64;
                fill(board, cell, solution);
            }
            if *board == start {
                return;
            }
        }
    }
}

fn fill(board: &mut Board, cell: Cell, solution: &Grid) {
    board.place(Candidate::new(cell, solution.get(cell).expect("a solution has no blank")));
}

/// Gets past a point where the ladder has no step, and gives the weight of that.
fn try_or_guess(board: &mut Board, solution: &Grid) -> f64 {
    let wrong = untried(board, Some(solution));
    if let Some(&refuted) = wrong.iter().rfind(|&&it| board.after_singles(it).is_none()) {
        board.eliminate(refuted);
        return TRIAL_WEIGHT;
    }
    fill(board, wrong.last().expect("singles have run dry").cell, solution);
    GUESS_WEIGHT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analyze::generate::sample;
    use crate::grid::Size;

    #[test]
    fn one_blank_is_one_open_move() {
        let effort = Effort::of(&UniquePuzzle::new(".234341221434321".parse().unwrap()).unwrap());
        assert!((effort.scanning - 1.0 / 1.5).abs() < 1e-9 && effort.harder_steps == 0.0);
    }

    #[test]
    fn shuffled_copies_take_the_same_effort() {
        let mut random = Random::new(1);
        for level in [Level::Easy, Level::Medium, Level::Expert, Level::Extreme] {
            let puzzle = sample(Size::Nine, Some(level), 1);
            assert_eq!(Effort::of(&puzzle).harder_steps > 0.0, level > Level::Easy);
            for _ in 0..4 {
                let copy = UniquePuzzle::new(puzzle.board().shuffled(&mut random).grid().clone());
                assert_eq!(copy.unwrap().effort(), puzzle.effort());
            }
        }
    }
}
