//! Why a site was not built.

use std::io;
use std::path::{Path, PathBuf};

use crate::render;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// Everything that is wrong in the lessons, so that one run shows it all.
    #[error("{} in the lessons, so the site is as it was", mistakes(.0.len()))]
    Lessons(Vec<Mistake>),
    #[error("{path}: {source}")]
    File { path: PathBuf, source: io::Error },
    #[error(
        "{0} is in the way: whydoku did not write it, or it has been changed since. \
         Move it, or choose another folder"
    )]
    InTheWay(PathBuf),
    /// Going on would lose something, or make no sense.
    #[error("{0}")]
    Refused(String),
    #[error("this is a bug in whydoku: the log for {puzzle} is {verdict}")]
    FalseLog { puzzle: String, verdict: String },
    #[error(transparent)]
    Render(#[from] render::Error),
}

fn mistakes(count: usize) -> String {
    if count == 1 { "there is a mistake".to_owned() } else { format!("there are {count} mistakes") }
}

impl Error {
    /// For `map_err`.
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::File { path: path.to_owned(), source }
    }
}

impl From<crate::trace::Error> for Error {
    fn from(error: crate::trace::Error) -> Self {
        Self::Render(error.into())
    }
}

/// Something for an author to mend.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub(crate) struct Mistake {
    pub file: PathBuf,
    pub line: usize,
    pub message: String,
}
