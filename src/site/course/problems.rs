//! What is wrong in one lesson.

use std::path::Path;

use crate::site::Mistake;

/// A mistake at a line of the lesson in hand.
pub(super) type Fault = (usize, String);

#[derive(Default, Clone)]
pub(super) struct Problems {
    /// The page would be wrong, so these stop the build.
    pub faults: Vec<Fault>,
    /// The page may well be as its author meant it.
    pub warnings: Vec<Fault>,
}

impl Problems {
    /// Gives the warnings to `warn`, and returns the rest.
    pub fn report(mut self, file: &Path, warn: impl Fn(&Mistake)) -> Vec<Mistake> {
        let mistake = |(line, message)| Mistake { file: file.to_owned(), line, message };
        self.warnings.sort();
        self.warnings.into_iter().for_each(|warning| warn(&mistake(warning)));
        self.faults.into_iter().map(mistake).collect()
    }
}
