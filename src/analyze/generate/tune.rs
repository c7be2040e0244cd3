//! Changes as few givens of a puzzle as it can, until the puzzle meets the conditions.
//!
//! A change adds or removes one *orbit*: a cell, and those that the puzzle's symmetries take it to.
//! Every single change is tried, then every further change to the most promising results, and so
//! on. That is a beam search. Half of the beam is too hard and half too easy, since the way to a
//! level often lies through an easier one: a given that is added may let two others go.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::condition::Condition;
use super::judge::Fit;
use super::vary;
use crate::analyze::UniquePuzzle;
use crate::grid::CellSet;
use crate::solve::random::Random;

/// About how many changes are tried in a round, for each half of the beam.
const CHANGES_IN_A_ROUND: usize = 2_000;

pub(crate) struct Tuner<'a> {
    pub original: &'a UniquePuzzle,
    pub conditions: &'a [Condition],
    pub orbits: Vec<CellSet>,
    pub max_tries: u64,
    /// It is told of each try, by its number.
    pub on_try: &'a dyn Fn(u64),
}

/// A puzzle that does not meet the conditions.
#[derive(Clone)]
struct Miss {
    puzzle: UniquePuzzle,
    /// The conditions that it meets, and how far it is from the next. Less is nearer.
    distance: (Reverse<usize>, u64),
    is_too_hard: bool,
}

impl Tuner<'_> {
    /// The tuned puzzle, or else the one that came nearest. `seed` chooses among equal changes.
    pub fn tune(mut self, seed: u64) -> Result<UniquePuzzle, Box<UniquePuzzle>> {
        Random::new(seed).shuffle(&mut self.orbits);
        let (mut tries, mut seen) = (0, HashSet::new());
        let Some(mut nearest) = self.miss(self.original, &mut tries) else {
            return Ok(self.original.clone());
        };
        let mut beam = vec![nearest.clone()];
        while !beam.is_empty() {
            let mut changes = Vec::from_iter(beam.iter().flat_map(|it| self.changes_to(it)));
            changes.retain(|&(parent, orbit)| seen.insert(self.changed(&parent.puzzle) | orbit));
            changes.sort_by_key(|&(parent, orbit)| (self.changed(&parent.puzzle) | orbit).len());
            let mut misses = Vec::new();
            for (parent, orbit) in changes {
                if tries >= self.max_tries {
                    return Err(Box::new(nearest.puzzle));
                }
                tries += 1;
                (self.on_try)(tries);
                let Some(puzzle) = toggled(&parent.puzzle, orbit) else { continue };
                // More givens make it no harder, so there is no need to rate it.
                if !parent.is_too_hard && !is_given(&parent.puzzle, orbit) {
                    let distance = (parent.distance.0, parent.distance.1.saturating_add(1));
                    misses.push(Miss { puzzle, distance, is_too_hard: false });
                    continue;
                }
                let Some(miss) = self.miss(&puzzle, &mut tries) else {
                    return Ok(self.without_needless_changes(puzzle));
                };
                if miss.distance < nearest.distance {
                    nearest = miss.clone();
                }
                misses.push(miss);
            }
            beam = self.most_promising(misses);
        }
        Err(Box::new(nearest.puzzle))
    }

    /// None takes back an earlier change, or removes givens from a puzzle that is too hard.
    fn changes_to<'m>(&self, miss: &'m Miss) -> Vec<(&'m Miss, CellSet)> {
        let changed = self.changed(&miss.puzzle);
        let is_useful = |&orbit: &CellSet| {
            (orbit & changed).is_empty() && !(miss.is_too_hard && is_given(&miss.puzzle, orbit))
        };
        self.orbits.iter().copied().filter(is_useful).map(|orbit| (miss, orbit)).collect()
    }

    fn most_promising(&self, misses: Vec<Miss>) -> Vec<Miss> {
        let (mut hard, mut easy): (Vec<_>, Vec<_>) =
            misses.into_iter().partition(|it| it.is_too_hard);
        hard.sort_by_key(|it| it.distance);
        easy.sort_by_key(|it| (it.distance, it.puzzle.givens().filled().len()));
        let width = CHANGES_IN_A_ROUND / self.orbits.len();
        hard.into_iter().take(width).chain(easy.into_iter().take(width)).collect()
    }

    fn without_needless_changes(&self, puzzle: UniquePuzzle) -> UniquePuzzle {
        let changed = self.changed(&puzzle);
        let undoable = self.orbits.iter().filter(|&&orbit| !(orbit & changed).is_empty());
        let mut undone = undoable.filter_map(|&orbit| toggled(&puzzle, orbit));
        match undone.find(|it| self.miss(it, &mut 0).is_none()) {
            Some(nearer) => self.without_needless_changes(nearer),
            None => puzzle,
        }
    }

    /// `None` if `puzzle` meets every condition. Slow work is added to `tries`.
    fn miss(&self, puzzle: &UniquePuzzle, tries: &mut u64) -> Option<Miss> {
        self.conditions.iter().enumerate().find_map(|(met, condition)| {
            let (distance, _) = condition.measure(puzzle, u64::MAX, tries);
            (distance > 0).then(|| Miss {
                puzzle: puzzle.clone(),
                distance: (Reverse(met), distance),
                is_too_hard: condition.fit(puzzle, tries) == Fit::Overshot,
            })
        })
    }

    fn changed(&self, puzzle: &UniquePuzzle) -> CellSet {
        let (before, after) = (self.original.givens().filled(), puzzle.givens().filled());
        (before - after) | (after - before)
    }
}

fn is_given(puzzle: &UniquePuzzle, orbit: CellSet) -> bool {
    (orbit - puzzle.givens().filled()).is_empty()
}

/// The puzzle with the givens of `orbit` added, or else removed, if that leaves one solution.
fn toggled(puzzle: &UniquePuzzle, orbit: CellSet) -> Option<UniquePuzzle> {
    if is_given(puzzle, orbit) {
        return orbit.iter().try_fold(puzzle.clone(), |it, cell| vary::without(&it, cell));
    }
    let mut givens = puzzle.givens().clone();
    orbit.iter().for_each(|cell| givens.set(cell, puzzle.solution().get(cell)));
    Some(UniquePuzzle::counted(givens, puzzle.solution().clone()))
}
