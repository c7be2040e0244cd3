//! Saves a solver from searching again where it has searched in vain.
//!
//! A hard step removes a candidate or two, and then the whole ladder is tried afresh. But a
//! technique that works on one digit, or in one house, can find something new only where the board
//! has changed since it last found nothing.

use super::finder::Changes;
use super::{Finding, Ladder, Position, Technique};
use crate::grid::{Board, CellSet};

/// What has changed since each rung of one ladder last found nothing.
#[derive(Default)]
pub(crate) struct Memory {
    /// Each digit's places on the latest board.
    spots: [CellSet; 16],
    /// For each rung. `None` until it has searched a whole board.
    changes: Vec<Option<Changes>>,
}

impl Memory {
    /// The same as [`Ladder::easiest`], if every call has the same `ladder`.
    pub fn easiest<T>(
        &mut self,
        ladder: &Ladder,
        position: &Position<'_>,
        mut take: impl FnMut(Technique, Finding<'_>) -> T,
    ) -> Option<T> {
        self.changes.resize(ladder.rungs().len(), None);
        self.notice(position.board);
        ladder.rungs().iter().zip(&mut self.changes).find_map(|(&technique, changes)| {
            let taken = technique.first(&Position { changes: *changes, ..*position }, &mut take);
            if taken.is_none() {
                *changes = Some(Changes::default());
            }
            taken
        })
    }

    fn notice(&mut self, board: &Board) {
        let mut latest = Changes::default();
        for digit in board.size().digits() {
            let now = board.spots(digit);
            let before = std::mem::replace(&mut self.spots[digit.index()], now);
            if now != before {
                latest.digits.insert(digit);
                latest.cells |= (now - before) | (before - now);
            }
            // After a backtrack a cell may hold another digit, which alters sums and no candidate.
            if !board.rules().is_classic() && !(now - before).is_empty() {
                self.changes.fill(None);
            }
        }
        for changes in self.changes.iter_mut().flatten() {
            changes.digits |= latest.digits;
            changes.cells |= latest.cells;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::solve::Level;
    use crate::solve::random::Random;
    use crate::solve::random_rules::solved_variant;
    use crate::solve::techniques::tests::Scene;

    #[test]
    fn remembering_changes_no_step() {
        let (ladder, mut random, mut patterns) = (Ladder::default(), Random::new(3), 0);
        let keep = |technique: Technique, it: Finding<'_>| (technique, it.conclusions.to_vec());
        for _ in 0..30 {
            let (mut scene, mut memory) =
                (Scene::random(Size::Nine, &mut random), Memory::default());
            while !scene.board.is_full() {
                let step = memory.easiest(&ladder, &scene.position(false), keep);
                assert_eq!(step, ladder.easiest(&scene.position(false), keep), "{}", scene.line());
                patterns += usize::from(step.is_some_and(|(it, _)| it.level() == Level::Hard));
                if !scene.advance(&ladder) {
                    scene.thin(1, &mut random);
                }
            }
        }
        assert!(patterns > 10);
    }

    #[test]
    fn on_a_variant_it_changes_none_after_a_backtrack_either() {
        let (ladder, mut random) = (Ladder::up_to(Level::Hard), Random::new(3));
        let keep = |technique: Technique, it: Finding<'_>| (technique, it.conclusions.to_vec());
        for _ in 0..20 {
            let start = Scene::dug_from(solved_variant(Size::Six, &mut random), &mut random);
            let mut memory = Memory::default();
            for guess in [start.wrong_candidate(&mut random), None] {
                let mut scene = start.clone();
                guess.into_iter().for_each(|guess| _ = scene.board.place(guess));
                while scene.advance(&ladder) && scene.board.find_broken().is_none() {
                    let step = memory.easiest(&ladder, &scene.position(false), keep);
                    assert_eq!(
                        step,
                        ladder.easiest(&scene.position(false), keep),
                        "{}",
                        scene.line()
                    );
                }
            }
        }
    }
}
