//! The choices that shape a document.

use serde::Serialize;

/// The kind of document.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Plain text
    #[default]
    Text,
    /// Markdown
    #[cfg_attr(feature = "cli", value(alias = "md"))]
    Markdown,
    /// A page that needs no other file
    Html,
}

/// How much is said.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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
