//! The choices that shape a document.

use serde::{Deserialize, Serialize};

/// How much is said.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Detail {
    /// The path to the solution, with a line for each failed guess
    Brief,
    /// Each idea in full the first time, and routine steps in a line
    #[default]
    Normal,
    /// Every step in full, with every elimination
    Full,
}

/// How cells are named.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// r1c3 is row 1, column 3
    #[default]
    Rc,
    /// A3 is row A, column 3
    A1,
}
