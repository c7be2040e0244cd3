//! What a puzzle may be asked to be, and how far one is from it.

use std::ops::RangeInclusive;

use super::judge::{Fit, Judge};
use crate::analyze::UniquePuzzle;
use crate::analyze::rating::Walk;
use crate::analyze::se::rate_up_to;
use crate::grid::{Puzzle, Rules};
use crate::solve::{Algorithm, Ladder, Level, Solver, Technique};
use crate::trace::{Outcome, Tally};

/// A search is followed no further than this many backtracks beyond those that are wanted.
const MOST_SPARE_BACKTRACKS: u64 = 20_000;

/// The rating in tenths that stands for `9.5+`.
pub(crate) const NESTED_SE: u64 = 95;

#[derive(Debug, Clone)]
pub(crate) enum Condition {
    Clues(RangeInclusive<u64>),
    HardestStep(Judge),
    /// These techniques finish it.
    SolvedBy(Ladder),
    /// In tenths.
    Se(RangeInclusive<u64>),
    Backtracks(Algorithm, RangeInclusive<u64>),
}

impl Condition {
    /// Its hardest step is of this level. Without one, any puzzle will do that needs no guessing.
    pub fn level(level: Option<Level>, rules: &Rules) -> Self {
        let ladder = Ladder::default().under(rules);
        let Some(level) = level else { return Self::SolvedBy(ladder) };
        let first = ladder.rungs().partition_point(|technique| technique.level() < level);
        Self::HardestStep(Judge::new(Ladder::up_to(level).under(rules), first))
    }

    /// This is its hardest step, on the [ladder that has it](Ladder::holding).
    pub fn technique(technique: Technique, rules: &Rules) -> Self {
        let ladder = Ladder::holding(technique).under(rules);
        let rung = ladder.rung_of(technique);
        Self::HardestStep(Judge::new(ladder.only(|&it| ladder.rung_of(it) <= rung), rung))
    }

    /// Singles and `technique` are enough.
    pub fn only(technique: Technique) -> Self {
        let singles = Ladder::up_to(Level::Easy);
        Self::SolvedBy(Ladder::of(singles.rungs().iter().copied().chain([technique])))
    }

    /// Whether a puzzle at this distance is on the way to a rare technique, which may take long.
    pub(super) fn is_promising(&self, distance: u64) -> bool {
        matches!(self, Self::HardestStep(judge) if judge.is_in_sight(distance))
    }

    /// Slow work is added to `tries`.
    pub(super) fn fit(&self, puzzle: &UniquePuzzle, tries: &mut u64) -> Fit {
        let needs_only_singles =
            || Walk::new(puzzle.board(), &Ladder::up_to(Level::Easy)).cells_left() == 0;
        match self {
            Self::HardestStep(judge) => judge.fit(puzzle),
            // Singles alone are rated 2.3 at most.
            Self::Se(range) if *range.end() >= 23 && needs_only_singles() => Fit::Within,
            _ if self.measure(puzzle, 0, tries).1 => Fit::Overshot,
            _ => Fit::Within,
        }
    }

    /// How far `puzzle` is from meeting it, in the condition's own units, and whether it has too few
    /// givens. A distance beyond `worst` is not worked out exactly. Slow work is added to `tries`.
    pub(super) fn measure(
        &self,
        puzzle: &UniquePuzzle,
        worst: u64,
        tries: &mut u64,
    ) -> (u64, bool) {
        let within = |range: &RangeInclusive<u64>, value: u64| {
            let excess = value.saturating_sub(*range.end());
            (range.start().saturating_sub(value) + excess, excess > 0)
        };
        match self {
            Self::Clues(range) => {
                let clues = puzzle.givens().filled().len() as u64;
                (within(range, clues).0, clues < *range.start())
            }
            Self::HardestStep(judge) => (judge.distance(puzzle, worst), false),
            Self::SolvedBy(ladder) => {
                within(&(0..=0), Walk::new(puzzle.board(), ladder).cells_left() as u64)
            }
            Self::Se(range) => {
                let most = range.end().saturating_add(worst).min(NESTED_SE);
                let rating = rate_up_to(&puzzle.board(), most as u8).and_then(|it| it.tenths());
                let tenths = rating.map_or(most + 1, u64::from).min(NESTED_SE);
                // Chains take some twenty times as long to find as patterns, and nets ten times that.
                *tries += match tenths.min(most) {
                    ..62 => 2,
                    62..76 => 20,
                    76.. => 200,
                };
                within(range, tenths)
            }
            Self::Backtracks(algorithm, range) => {
                let most = range.end().saturating_add(worst.min(MOST_SPARE_BACKTRACKS));
                let count = backtracks(*algorithm, puzzle, most);
                *tries += count.min(algorithm.default_max_guesses()) / 500;
                within(range, count)
            }
        }
    }
}

/// How often `algorithm` takes a guess back, or `most + 1` if that is more than `most`.
fn backtracks(algorithm: Algorithm, puzzle: &UniquePuzzle, most: u64) -> u64 {
    let puzzle = Puzzle::new(puzzle.givens().clone());
    // Every guess is taken back, except one at most for each cell.
    let guesses = most.saturating_add(puzzle.size().cell_count() as u64);
    let solver = Solver::new(&puzzle).expect("a puzzle with a solution repeats no digit");
    let solver =
        solver.algorithm(algorithm).max_guesses(guesses.min(algorithm.default_max_guesses()));
    let mut tally = Tally::default();
    let is_solved = solver.run(&mut tally) == Some(Outcome::Solved);
    if is_solved { tally.totals().backtracks } else { u64::MAX }.min(most.saturating_add(1))
}
