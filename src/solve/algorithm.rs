//! The list of algorithms.

use std::fmt;
use std::str::FromStr;

use super::logic::Method;
use super::recorder::{Recorder, Search};
use super::traits::{Pick, Traits};
use super::{ac3, backjump, backtrack, blocks, dlx, forward, logic, mrv, propagate};
use crate::grid::Puzzle;

/// A way of solving.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Tries each digit in the first empty cell.
    Backtrack,
    /// Fills in what each box's table forces, and guesses in the first empty cell.
    Blocks,
    /// Keeps every cell's candidates, and turns back as soon as a cell has none.
    Forward,
    /// Like `Forward`, but guesses in a cell with the fewest candidates.
    Mrv,
    /// Fills in every single, and guesses in a cell with the fewest candidates.
    Propagate,
    /// Knuth's Algorithm X for exact cover, with dancing links.
    Dlx,
    /// Takes the easiest technique that makes progress, as a person does.
    #[default]
    Logic,
    /// Like `Backtrack`, but goes straight back to a guess that is to blame for a dead end.
    Backjump,
    /// Keeps every arc consistent with AC-3, and guesses in the first cell that has a choice.
    Ac3,
}

impl Algorithm {
    /// Every algorithm, simplest first.
    pub const ALL: &[Self] = &[
        Self::Backtrack,
        Self::Backjump,
        Self::Blocks,
        Self::Forward,
        Self::Mrv,
        Self::Ac3,
        Self::Propagate,
        Self::Dlx,
        Self::Logic,
    ];

    /// Its name on the command line and in logs.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Its limit on guesses unless another is set. The more work an algorithm does between
    /// guesses, the fewer it gets, so that a hopeless search ends within seconds.
    pub fn default_max_guesses(self) -> u64 {
        self.row().max_guesses
    }

    pub(crate) fn traits(self) -> Traits {
        self.row().traits
    }

    /// The algorithms that it is best set against, nearest first.
    pub(crate) fn builds_on(self) -> &'static [Self] {
        self.row().builds_on
    }

    pub(super) fn solve(self, puzzle: &Puzzle, method: &Method, log: &mut Recorder<'_>) -> Search {
        (self.row().solve)(puzzle, method, log)
    }

    fn row(self) -> Row {
        use Algorithm::{Ac3, Backjump, Backtrack, Blocks, Dlx, Forward, Logic, Mrv, Propagate};
        let keeps = Traits { keeps_candidates: true, ..Traits::NONE };
        let deduces = Traits { fills_forced: true, ..keeps };
        let (first, fewest) = (Some(Pick::First), Some(Pick::Fewest));
        match self {
            Backtrack => Row {
                name: "backtrack",
                solve: |puzzle, _, log| backtrack::solve(puzzle, log),
                max_guesses: 100_000_000,
                traits: Traits { picks: first, ..Traits::NONE },
                builds_on: &[],
            },
            Backjump => Row {
                name: "backjump",
                solve: |puzzle, _, log| backjump::solve(puzzle, log),
                max_guesses: 10_000_000,
                traits: Traits { picks: first, keeps_conflict_sets: true, ..Traits::NONE },
                builds_on: &[Backtrack],
            },
            Blocks => Row {
                name: "blocks",
                solve: |puzzle, _, log| blocks::search(log.first_board(puzzle)?, log),
                max_guesses: 1_000_000,
                traits: Traits { picks: first, reads_box_tables: true, ..deduces },
                builds_on: &[Backtrack],
            },
            Forward => Row {
                name: "forward",
                solve: |puzzle, _, log| forward::search(log.first_board(puzzle)?, log),
                max_guesses: 20_000_000,
                traits: Traits { picks: first, ..keeps },
                builds_on: &[Backtrack],
            },
            Mrv => Row {
                name: "mrv",
                solve: |puzzle, _, log| mrv::search(log.first_board(puzzle)?, log),
                max_guesses: 5_000_000,
                traits: Traits { picks: fewest, ..keeps },
                builds_on: &[Forward, Backtrack],
            },
            Ac3 => Row {
                name: "ac3",
                solve: |puzzle, _, log| ac3::solve(log.first_board(puzzle)?, log),
                max_guesses: 500_000,
                traits: Traits {
                    picks: first,
                    queues_arcs: true,
                    reasons_from_options: true,
                    ..deduces
                },
                builds_on: &[Forward, Backtrack],
            },
            Propagate => Row {
                name: "propagate",
                solve: |puzzle, _, log| propagate::search(log.first_board(puzzle)?, log),
                max_guesses: 500_000,
                traits: Traits { picks: fewest, ..deduces },
                builds_on: &[Mrv, Ac3, Blocks, Forward, Backtrack],
            },
            Dlx => Row {
                name: "dlx",
                solve: |puzzle, _, log| dlx::solve(&log.first_board(puzzle)?, log),
                max_guesses: 500_000,
                traits: Traits {
                    picks: Some(Pick::FewestOptions),
                    reasons_from_options: true,
                    ..deduces
                },
                builds_on: &[Propagate, Mrv, Ac3, Blocks, Forward, Backtrack],
            },
            Logic => Row {
                name: "logic",
                solve: logic::solve,
                max_guesses: logic::DEFAULT_MAX_GUESSES,
                traits: Traits { uses_techniques: true, ..deduces },
                builds_on: &[Dlx, Propagate, Mrv, Ac3, Blocks, Forward, Backtrack],
            },
        }
    }
}

/// All that the rest of the program knows of an algorithm.
struct Row {
    name: &'static str,
    solve: fn(&Puzzle, &Method, &mut Recorder<'_>) -> Search,
    max_guesses: u64,
    traits: Traits,
    builds_on: &'static [Algorithm],
}

impl Traits {
    /// The traits of the algorithm that a log names. One that is not ours has none.
    pub(crate) fn of(name: &str) -> Self {
        let known = Algorithm::ALL.iter().find(|algorithm| algorithm.name() == name);
        known.map_or(Self::NONE, |algorithm| algorithm.traits())
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no algorithm's.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no algorithm {name:?}; {advice}")]
pub struct UnknownAlgorithm {
    name: String,
    advice: String,
}

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;
    fn from_str(name: &str) -> Result<Self, UnknownAlgorithm> {
        let found = Self::ALL.iter().find(|each| each.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|each| each.name()).collect();
            let advice = match crate::spelling::nearest(name, names.iter().copied()) {
                Some(nearest) => format!("the nearest name is {nearest}"),
                None => format!("the algorithms are {}", names.join(", ")),
            };
            UnknownAlgorithm { name: name.to_owned(), advice }
        })
    }
}
