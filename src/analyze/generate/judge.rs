//! How near a puzzle comes to needing a technique.

use crate::analyze::UniquePuzzle;
use crate::analyze::rating::Walk;
use crate::solve::{Ladder, Level};

/// A rung outweighs any number of cells.
const RUNG_DISTANCE: u64 = 1_000;

#[derive(Debug, Clone)]
pub(crate) struct Judge {
    /// The ladder, up to the hardest technique that is wanted.
    allowed: Ladder,
    /// The easiest technique that is wanted, and its rung.
    wanted: Ladder,
    wanted_rung: usize,
}

impl Judge {
    pub fn new(allowed: Ladder, wanted_rung: usize) -> Self {
        Self { wanted: Ladder::of([allowed.rungs()[wanted_rung]]), allowed, wanted_rung }
    }

    /// Whether the allowed techniques finish `puzzle`, and whether they need a wanted one.
    pub fn solve(&self, puzzle: &UniquePuzzle) -> Option<bool> {
        let mut walk = Walk::new(puzzle.givens());
        let steps = std::iter::from_fn(|| walk.step(&self.allowed));
        let highest = steps.map(|technique| self.allowed.rung_of(technique)).max();
        walk.board.is_full().then_some(highest >= Some(self.wanted_rung))
    }

    /// Once a wanted technique is needed, this is the number of cells that need something harder.
    ///
    /// Until then it is the rungs down to the *rival*: the hardest step that is taken where a wanted
    /// one would also have served. A distance beyond `worst` is not worked out exactly.
    pub fn distance(&self, puzzle: &UniquePuzzle, worst: u64) -> u64 {
        let rungs_to = |rung: usize| (self.wanted_rung - rung) as u64;
        let (mut walk, mut contests) = (Walk::new(puzzle.givens()), Vec::new());
        while let Some(technique) = walk.look(&self.allowed) {
            let rung = self.allowed.rung_of(technique);
            if rung >= self.wanted_rung {
                walk.advance();
                while walk.step(&self.allowed).is_some() {}
                return walk.board.empty_cells().len() as u64;
            }
            if rungs_to(rung) <= worst / RUNG_DISTANCE && technique.level() > Level::Easy {
                contests.push((rung, walk.clone()));
            }
            walk.advance();
        }
        // The wanted finder may be slow, so it is asked only until the best contest is known.
        contests.sort_by_key(|(rung, _)| std::cmp::Reverse(*rung));
        let mut contests = contests.into_iter();
        let rival = contests.find_map(|(rung, mut walk)| walk.look(&self.wanted).map(|_| rung));
        rungs_to(rival.unwrap_or(0)) * RUNG_DISTANCE + puzzle.givens().size().cell_count() as u64
    }

    /// Whether a wanted technique applies somewhere in a puzzle at this distance.
    pub fn is_in_sight(&self, distance: u64) -> bool {
        distance / RUNG_DISTANCE < self.wanted_rung as u64
    }
}
