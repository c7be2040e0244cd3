//! What can go wrong in rendering.

use std::io;

use crate::trace;

/// A document could not be rendered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A template is broken, or was given something that it cannot handle.
    #[error("template {file}{}: {reason}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    #[non_exhaustive]
    Template {
        /// Its path: in the user's folder if it came from there.
        file: String,
        /// Where in it, counted from 1.
        line: Option<usize>,
        /// What is wrong.
        reason: String,
    },
    /// The log could not be read or folded.
    #[error(transparent)]
    Log(#[from] trace::Error),
    /// The document could not be written.
    #[error("cannot write the output: {0}")]
    Io(#[from] io::Error),
}
