//! What can go wrong in rendering.

use std::io;

use minijinja::ErrorKind;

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

impl Error {
    /// `name` is the template that was being rendered, in case the error names none.
    pub(super) fn in_template(
        error: &minijinja::Error,
        name: &str,
        templates: &super::Templates,
    ) -> Self {
        // An include or a macro wraps the error that it met, and the innermost says most.
        let chain: Vec<&minijinja::Error> = std::iter::successors(Some(error), |&error| {
            std::error::Error::source(error)?.downcast_ref()
        })
        .collect();
        let place = chain.iter().rfind(|error| error.name().is_some()).unwrap_or(&error);
        let cause = chain.last().unwrap_or(&error);
        let reason = match (cause.kind(), cause.detail()) {
            (ErrorKind::OutOfFuel, _) => "it does far too much work: does a loop never end?".into(),
            (kind, Some(detail)) => format!("{kind}: {detail}"),
            (kind, None) => match place.template_source().zip(place.range()) {
                Some((source, range)) => format!("{kind} in `{}`", source.get(range).unwrap_or("")),
                None => kind.to_string(),
            },
        };
        let file = templates.path_of(place.name().unwrap_or(name));
        Self::Template { file, line: place.line(), reason }
    }
}
