//! A diagnosis as a document.
//!
//! Templates get the report in its JSON form, and beside it the *exhibits*: the boards and the
//! worded steps that go with it. See `docs/reference/reports.md`.

mod exhibits;

use std::io::Write;

use minijinja::context;

use super::{Error, Renderer, data};
use crate::analyze::Diagnosis;
use exhibits::Exhibits;

impl Renderer {
    /// Writes a report on why a puzzle is hard, or broken.
    pub(crate) fn why(&self, diagnosis: &Diagnosis, out: &mut dyn Write) -> Result<(), Error> {
        let puzzle = &diagnosis.subject;
        let engine = self.engine_for(puzzle)?;
        let facts = context! {
            report => data(diagnosis),
            heading => engine.heading(puzzle)?,
            ..Exhibits { renderer: self, engine: &engine, puzzle }.of(&diagnosis.finding)?
        };
        self.report(&engine, "why", false, facts, out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analyze::Finding;
    use crate::render::Format;
    use crate::trace::Outcome;

    /// A count takes seconds to reach its real limit, so the finding is put in by hand.
    #[test]
    fn an_undecided_puzzle_is_reported_as_such_in_every_format() {
        let mut diagnosis = Diagnosis::of(&crate::input::parse("1234341221434321").unwrap());
        diagnosis.finding = Finding::Undecided;
        assert_eq!(diagnosis.outcome(), Outcome::Undecided);
        for format in [Format::Text, Format::Markdown, Format::Html] {
            let mut document = Vec::new();
            Renderer::new(format).why(&diagnosis, &mut document).unwrap();
            assert!(String::from_utf8(document).unwrap().contains("reached its work limit"));
        }
    }
}
