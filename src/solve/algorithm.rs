//! The list of algorithms.

use std::fmt;
use std::str::FromStr;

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
}

impl Algorithm {
    /// Every algorithm, simplest first.
    pub const ALL: &[Self] = &[
        Self::Backtrack,
        Self::Blocks,
        Self::Forward,
        Self::Mrv,
        Self::Propagate,
        Self::Dlx,
        Self::Logic,
    ];

    /// Its name on the command line and in logs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtrack => "backtrack",
            Self::Blocks => "blocks",
            Self::Forward => "forward",
            Self::Mrv => "mrv",
            Self::Propagate => "propagate",
            Self::Dlx => "dlx",
            Self::Logic => "logic",
        }
    }

    /// Its limit on guesses unless another is set. The more work an algorithm does between
    /// guesses, the fewer it gets, so that a hopeless search ends within seconds.
    pub fn default_max_guesses(self) -> u64 {
        match self {
            Self::Backtrack => 100_000_000,
            Self::Forward => 20_000_000,
            Self::Mrv => 5_000_000,
            Self::Blocks => 1_000_000,
            Self::Propagate | Self::Dlx => 500_000,
            Self::Logic => super::logic::DEFAULT_MAX_GUESSES,
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no algorithm's.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no algorithm {name:?}; the nearest name is {nearest}")]
pub struct UnknownAlgorithm {
    name: String,
    nearest: Algorithm,
}

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;
    fn from_str(name: &str) -> Result<Self, UnknownAlgorithm> {
        let typed = name.trim().to_lowercase();
        let likeness = |algorithm: &Self| strsim::jaro_winkler(&typed, algorithm.name());
        let nearest = Self::ALL.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let nearest = nearest.unwrap_or_default();
        if nearest.name() == typed {
            Ok(nearest)
        } else {
            Err(UnknownAlgorithm { name: name.to_owned(), nearest })
        }
    }
}
