//! Makes a puzzle that meets some conditions.
//!
//! Some techniques are the hardest step of fewer than one random puzzle in a million, so the
//! generator climbs. It digs a puzzle out of a random grid, then changes a few givens at a time and
//! keeps each change that is no further from the conditions. When it gets nowhere it starts afresh.
//!
//! A puzzle is nearer when it meets more of the conditions, in their order, or is nearer to the
//! first that it fails. So the condition that was in the way is always known.

mod condition;
mod judge;
mod recipe;
mod symmetry;
#[cfg(test)]
mod tests;
mod tune;
mod vary;

use std::cmp::{Ordering, Reverse};

use super::UniquePuzzle;
use crate::grid::{Cell, Size};
use crate::solve::random::Random;
pub(crate) use condition::{Condition, NESTED_SE};
use judge::Fit;
pub(crate) use recipe::Recipe;
pub use symmetry::Symmetry;
pub(crate) use symmetry::orbits;
#[cfg(test)]
pub(crate) use tests::sample;
pub(crate) use tune::Tuner;

/// How many tries may pass without getting nearer before a climb is abandoned. Several conditions
/// get half as many, as they are given up sooner.
const PATIENCE: u64 = 3_000;
/// A killer has few givens to change, and fresh cages do more.
const KILLER_PATIENCE: u64 = 40;

/// A try at a variant is slower, since the fastest counter knows only classic rules.
const VARIANT_TRIES: u64 = 50_000;

/// The same generator and seed give the same puzzle on every machine.
#[derive(Debug, Clone)]
pub(crate) struct Generator {
    pub size: Size,
    pub recipe: Recipe,
    pub symmetry: Symmetry,
    /// At least one, the quickest to measure first.
    pub conditions: Vec<Condition>,
    /// How many changes to the givens may be tried for one puzzle, in place of the default.
    pub max_tries: Option<u64>,
}

/// No puzzle met this condition, by its index, together with those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Unmet {
    pub condition: usize,
    pub tries: u64,
}

/// Greater is nearer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    conditions_met: usize,
    distance: Reverse<u64>,
}

impl Standing {
    const WORST: Self = Self { conditions_met: 0, distance: Reverse(u64::MAX) };
}

impl Generator {
    /// Asks `may_try` before each try.
    pub fn make(&self, seed: u64, may_try: &dyn Fn() -> bool) -> Result<UniquePuzzle, Unmet> {
        let (random, best) = (Random::new(seed), Standing::WORST);
        let mut attempt =
            Attempt { generator: self, random, may_try, tries: 0, best, record_at: 0 };
        let clues = |puzzle: &UniquePuzzle| puzzle.givens().filled().len();
        let mut best = attempt.next_puzzle()?;
        // A killer should need no givens. Easy ones do, so the longer it takes, the more it may have.
        let has_wish = self.conditions.iter().any(|it| matches!(it, Condition::Clues(_)));
        let mut made = 0;
        while self.recipe.draws_cages && !has_wish && clues(&best) > made * made / 4 {
            let Ok(other) = attempt.next_puzzle() else { break };
            (best, made) = (std::cmp::min_by_key(best, other, clues), made + 1);
        }
        Ok(best)
    }
}

/// The making of one puzzle.
struct Attempt<'a> {
    generator: &'a Generator,
    random: Random,
    may_try: &'a dyn Fn() -> bool,
    tries: u64,
    /// The nearest that any puzzle has come, and at which try.
    best: Standing,
    record_at: u64,
}

impl Attempt<'_> {
    fn next_puzzle(&mut self) -> Result<UniquePuzzle, Unmet> {
        loop {
            let grid = self.generator.recipe.full_grid(&mut self.random);
            let start = self.dig(grid)?;
            if let Some(puzzle) = self.climb(start)? {
                return Ok(puzzle);
            }
        }
    }

    fn spend_try(&mut self) -> Result<(), Unmet> {
        let limit = self.generator.max_tries.unwrap_or_else(|| self.default_limit());
        if self.tries >= limit || !(self.may_try)() {
            return Err(Unmet { condition: self.best.conditions_met, tries: self.tries });
        }
        self.tries += 1;
        Ok(())
    }

    /// Several conditions may rule each other out, so they are given up once no puzzle gets nearer.
    /// A try at a larger grid is slower, and a smaller one has few puzzles.
    fn default_limit(&self) -> u64 {
        let Generator { size, conditions, recipe, .. } = self.generator;
        if !recipe.is_classic() {
            return VARIANT_TRIES;
        } else if conditions.len() == 1 {
            return if matches!(size, Size::Six | Size::Nine) { 1_000_000 } else { 50_000 };
        }
        let idle = if *size == Size::Nine { 30_000 } else { 6_000 };
        let is_promising = conditions[self.best.conditions_met].is_promising(self.best.distance.0);
        self.record_at + if is_promising { 10 * idle } else { idle }
    }

    /// Takes out givens in random order, so long as the puzzle fits no condition worse.
    fn dig(&mut self, mut puzzle: UniquePuzzle) -> Result<UniquePuzzle, Unmet> {
        let Generator { size, symmetry, conditions, .. } = self.generator;
        let is_first = |&cell: &Cell| symmetry.pair(*size, cell).first() == Some(cell);
        let mut cells: Vec<Cell> = puzzle.givens().filled().iter().filter(is_first).collect();
        self.random.shuffle(&mut cells);
        let mut fits = Vec::from_iter(conditions.iter().map(|it| it.fit(&puzzle, &mut self.tries)));
        for cell in cells {
            self.spend_try()?;
            let mut pair = symmetry.pair(*size, cell).iter();
            let sparser = pair.try_fold(puzzle.clone(), |it, cell| vary::without(&it, cell));
            let Some(sparser) = sparser else { continue };
            let no_worse = |(condition, &before): (&Condition, &Fit)| {
                Some(condition.fit(&sparser, &mut self.tries)).filter(|&fit| fit >= before)
            };
            if let Some(now) = conditions.iter().zip(&fits).map(no_worse).collect() {
                (puzzle, fits) = (sparser, now);
            }
        }
        Ok(puzzle)
    }

    /// Changes `puzzle` until it meets every condition, unless patience runs out.
    fn climb(&mut self, mut puzzle: UniquePuzzle) -> Result<Option<UniquePuzzle>, Unmet> {
        let Some(mut standing) = self.assess(&puzzle, Standing::WORST) else {
            return Ok(Some(puzzle));
        };
        let (is_alone, mut last_gain) = (self.generator.conditions.len() == 1, self.tries);
        let patience = if self.generator.recipe.draws_cages { KILLER_PATIENCE } else { PATIENCE };
        while self.tries - last_gain < if is_alone { patience } else { patience / 2 } {
            self.spend_try()?;
            let changed = vary::neighbour(&puzzle, self.generator.symmetry, &mut self.random);
            let Some(changed) = changed else { continue };
            let Some(now) = self.assess(&changed, standing) else {
                // The climb may have left givens to spare, but digging could undo a second condition.
                return Ok(Some(if is_alone { self.dig(changed)? } else { changed }));
            };
            if now > standing {
                last_gain = self.tries;
            }
            if now >= standing {
                (puzzle, standing) = (changed, now);
            }
        }
        Ok(None)
    }

    /// `None` if it meets every condition. A standing below `least` is not worked out exactly.
    fn assess(&mut self, puzzle: &UniquePuzzle, least: Standing) -> Option<Standing> {
        let standing =
            self.generator.conditions.iter().enumerate().find_map(|(index, condition)| {
                let worst = match index.cmp(&least.conditions_met) {
                    Ordering::Less => 0,
                    Ordering::Equal => least.distance.0,
                    Ordering::Greater => u64::MAX,
                };
                let distance = condition.measure(puzzle, worst, &mut self.tries).0;
                (distance > 0)
                    .then_some(Standing { conditions_met: index, distance: Reverse(distance) })
            })?;
        if standing > self.best {
            (self.best, self.record_at) = (standing, self.tries);
        }
        Some(standing)
    }
}
