//! How near a puzzle comes to needing a technique.

use crate::analyze::rating::{HardestStep, UniquePuzzle, Walk};
use crate::solve::techniques::Position;
use crate::solve::{Ladder, Level};

/// A rung outweighs any number of cells.
const RUNG_DISTANCE: u64 = 1_000;

/// How a puzzle that is being dug stands to a condition. Later is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It has too few givens, so taking more out will not help.
    Overshot,
    Within,
    /// It needs a wanted technique, which is too rare to let go of.
    Reached,
}

#[derive(Debug, Clone)]
pub(crate) struct Judge {
    /// The ladder, up to the hardest technique that is wanted.
    allowed: Ladder,
    /// That of the easiest technique that is wanted.
    wanted_rung: usize,
}

impl Judge {
    pub fn new(allowed: Ladder, wanted_rung: usize) -> Self {
        Self { allowed, wanted_rung }
    }

    pub(super) fn fit(&self, puzzle: &UniquePuzzle) -> Fit {
        match puzzle.hardest_step_on(&self.allowed) {
            HardestStep::Guess => Fit::Overshot,
            HardestStep::Technique(it) if self.allowed.rung_of(it) >= self.wanted_rung => {
                Fit::Reached
            }
            _ => Fit::Within,
        }
    }

    /// Once a wanted technique is needed, this is the number of cells that need something harder.
    ///
    /// Until then it is the rungs down to the *rival*: the hardest step that is taken where a wanted
    /// one would also have served. A distance beyond `worst` is not worked out exactly.
    pub fn distance(&self, puzzle: &UniquePuzzle, worst: u64) -> u64 {
        let rungs_to = |rung: usize| (self.wanted_rung - rung) as u64;
        let (mut walk, mut contests) = (Walk::new(puzzle.board(), &self.allowed), Vec::new());
        while let (before, Some(technique)) = (walk.board.clone(), walk.next()) {
            let rung = self.allowed.rung_of(technique);
            if rung >= self.wanted_rung {
                return walk.cells_left() as u64;
            }
            if rungs_to(rung) <= worst / RUNG_DISTANCE && technique.level() > Level::Easy {
                contests.push((rung, before));
            }
        }
        // The wanted finder may be slow, so it is asked only until the best contest is known.
        contests.sort_by_key(|(rung, _)| std::cmp::Reverse(*rung));
        let rival = contests.iter().find_map(|(rung, board)| {
            let position = Position::new(board, puzzle.givens().filled(), true);
            self.allowed.rungs()[self.wanted_rung].first(&position, &mut |_, _| *rung)
        });
        rungs_to(rival.unwrap_or(0)) * RUNG_DISTANCE + puzzle.givens().size().cell_count() as u64
    }

    /// Whether a wanted technique applies somewhere in a puzzle at this distance.
    pub fn is_in_sight(&self, distance: u64) -> bool {
        distance / RUNG_DISTANCE < self.wanted_rung as u64
    }
}
