//! Makes the puzzles of a request, or says which of its conditions was in the way.

use super::request::PuzzleRequest;
use crate::analyze::UniquePuzzle;
use crate::analyze::generate::{Condition, Generator, Recipe, Symmetry, Unmet};
use crate::grid::Size;
use crate::solve::{Algorithm, Ladder, Technique};

/// Spreads the seeds of a run's puzzles, so that runs with neighbouring seeds share none.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// A request that is ready to be worked on.
pub(crate) struct PuzzleMaker {
    generator: Generator,
    /// The flag for each condition, if one asked for it.
    flags: Vec<Option<String>>,
    technique: Option<Technique>,
}

/// A work limit came first.
#[derive(Debug, thiserror::Error)]
#[error("gave up after {tries} tries at {wish}")]
pub(crate) struct GaveUp {
    tries: u64,
    wish: String,
    /// What to try instead, as a sentence.
    pub advice: String,
}

impl PuzzleMaker {
    /// Fails if no puzzle could meet the request.
    pub fn new(request: PuzzleRequest, recipe: Recipe) -> Result<Self, String> {
        let rules = &recipe.sample_rules();
        request.check(rules)?;
        let PuzzleRequest { level, technique, .. } = request;
        let (size, symmetry) = (request.size(), request.symmetry());
        let max_tries = request.max_tries.map(|tries| tries.0);
        let algorithm = request.algorithm.unwrap_or(Algorithm::Backtrack);
        let asked = [
            request.clues.map(|it| (Condition::Clues(it.values()), format!("--clues={it}"))),
            technique
                .map(|it| (Condition::technique(it, rules), format!("--technique={}", it.name()))),
            level.map(|it| (Condition::level(level, rules), format!("--level={}", it.name()))),
            technique.filter(|_| request.only).map(|it| (Condition::only(it), "--only".into())),
            request.se.map(|it| (Condition::Se(it.values()), format!("--se={it}"))),
            request.backtracks.map(|it| {
                (Condition::Backtracks(algorithm, it.values()), format!("--backtracks={it}"))
            }),
        ];
        let asked = asked.into_iter().flatten().map(|(condition, flag)| (condition, Some(flag)));
        // That it needs no guessing is slow to check and seldom false, so that comes last.
        let last =
            (technique.is_none() && level.is_none()).then(|| (Condition::level(None, rules), None));
        let (conditions, flags) = asked.chain(last).unzip();
        Ok(Self {
            generator: Generator { size, recipe, symmetry, conditions, max_tries },
            flags,
            technique,
        })
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.generator.conditions
    }

    /// The flags that asked for them.
    pub fn flags(&self) -> String {
        Vec::from_iter(self.flags.iter().flatten().map(String::as_str)).join(" ")
    }

    /// Why other commands will name another technique, if they will.
    pub fn remark(&self) -> Option<String> {
        let ladder =
            Some(Ladder::holding(self.technique?)).filter(|it| *it != Ladder::default())?;
        let name = self.technique?.name();
        Some(format!(
            "{name} is not on the default ladder, so rate, hint and explain will use other \
             techniques in its place, unless you give them --techniques={ladder}"
        ))
    }

    /// Makes puzzle number `index`, from 0, of the run with this seed. Asks `may_try` before each try.
    pub fn make(
        &self,
        seed: u64,
        index: u64,
        may_try: &dyn Fn() -> bool,
    ) -> Result<UniquePuzzle, GaveUp> {
        let seed = seed.wrapping_add(index.wrapping_mul(SEED_STRIDE));
        self.generator.make(seed, may_try).map_err(|unmet| self.gave_up(unmet))
    }

    fn gave_up(&self, Unmet { condition, tries }: Unmet) -> GaveUp {
        let Generator { size, symmetry, .. } = self.generator;
        let symmetry =
            (symmetry != Symmetry::None).then(|| format!("--symmetry={}", symmetry.name()));
        let met = symmetry.iter().chain(self.flags[..condition].iter().flatten());
        let met = Vec::from_iter(met.map(String::as_str)).join(" ");
        let (wish, obstacle) = match &self.flags[condition] {
            Some(flag) => (format!("a {size} puzzle with {flag}"), flag.as_str()),
            None => (format!("a {size} puzzle that needs no guessing"), "That"),
        };
        let advice = if !met.is_empty() {
            format!(
                "{obstacle} was in the way, once it had {met}: ask for less, or give a higher --max-tries."
            )
        } else if size < Size::Nine {
            "A grid this small may have no room for one: try --size=9.".into()
        } else {
            "Try another --seed, or a higher --max-tries.".into()
        };
        GaveUp { tries, wish, advice }
    }
}
