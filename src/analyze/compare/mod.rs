//! Several algorithms on one puzzle, or as an experiment on many.

mod experiment;
mod run;

use serde::Serialize;

use crate::grid::{Grid, Puzzle, Rules};
use crate::solve::Algorithm;
use crate::trace::Outcome;
pub(crate) use experiment::{Distribution, Experiment};
pub(crate) use run::{Branch, Run};

/// How much work each of several algorithms takes on one puzzle. As JSON, it is what
/// `whydoku compare --format json` writes.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Comparison {
    #[serde(skip)]
    pub puzzle: Puzzle,
    #[serde(rename = "puzzle")]
    position: Grid,
    #[serde(skip_serializing_if = "Rules::is_classic")]
    rules: Rules,
    title: Option<String>,
    runs: Vec<Run>,
}

impl Comparison {
    pub fn of_runs(puzzle: &Puzzle, runs: Vec<Run>) -> Self {
        let (position, title) = (puzzle.position().clone(), puzzle.title().map(str::to_owned));
        Self { puzzle: puzzle.clone(), position, rules: puzzle.rules().clone(), title, runs }
    }

    /// The run that the one at `index` is best set against: its algorithm without orderings, or an
    /// earlier variant of it, or else the nearest algorithm that it builds on.
    pub fn base_of(&self, index: usize) -> Option<&Run> {
        let Run { algorithm, variant, .. } = self.runs[index];
        let plain =
            |algorithm: Algorithm| self.runs.iter().find(|run| run.variant == algorithm.into());
        let sibling = || self.runs[..index].iter().find(|run| run.algorithm == algorithm);
        let own =
            (variant != algorithm.into()).then(|| plain(algorithm).or_else(sibling)).flatten();
        own.or_else(|| algorithm.builds_on().iter().copied().find_map(plain))
    }

    /// The runs, in the order that was asked for.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// What is known of the puzzle: undecided only if every run reached its limit.
    pub fn outcome(&self) -> Outcome {
        let mut outcomes = self.runs.iter().map(|run| run.outcome);
        outcomes.find(|&outcome| outcome != Outcome::Undecided).unwrap_or(Outcome::Undecided)
    }
}
