//! A comparison of algorithms: a table with bars, a sentence for each, and in HTML their trees.

mod drawing;
mod experiment;
mod plot;

use std::io::Write;

use minijinja::{Value, context};

use super::report::tidy;
use super::{Engine, Error, Format, Renderer, Scene, data, ladder};
use crate::analyze::{Comparison, Run};
use drawing::Drawing;

impl Renderer {
    /// Writes a comparison as a whole document.
    ///
    /// # Errors
    /// If a template is broken, or `out` fails.
    pub fn compare(&self, comparison: &Comparison, out: &mut dyn Write) -> Result<(), Error> {
        let engine = self.engine_for(&comparison.puzzle)?;
        self.report(&engine, "compare", self.comparison_facts(&engine, comparison)?, out)
    }

    /// A comparison without a heading, to go inside another document. In HTML it needs the styles
    /// of `compare/compare.css`.
    pub(crate) fn comparison_fragment(&self, comparison: &Comparison) -> Result<String, Error> {
        let engine = self.engine_for(&comparison.puzzle)?;
        Ok(tidy(&engine.render("compare/body.j2", self.comparison_facts(&engine, comparison)?)?))
    }

    fn comparison_facts(&self, engine: &Engine, comparison: &Comparison) -> Result<Value, Error> {
        let (puzzle, runs) = (&comparison.puzzle, comparison.runs());
        let deepest = runs.iter().map(|run| run.totals.depth).max().unwrap_or(0);
        let facts = |(index, run): (usize, &Run)| -> Result<Value, Error> {
            let method = format!("words/algorithms/{}/method.j2", run.algorithm);
            let named = |run: &Run| context! { algorithm => data(run.variant), ..data(run) };
            Ok(context! {
                method => engine.say(&method, ())?,
                cell_order => data(run.variant.cells),
                digit_order => data(run.variant.digits),
                base => comparison.base_of(index).map(named),
                is_first_of_algorithm => runs[..index].iter().all(|it| it.algorithm != run.algorithm),
                ladder => ladder(engine, run.algorithm.name())?,
                // A bar has a block for each binary digit, since counts differ by millions.
                bar => u64::BITS - run.totals.guesses.leading_zeros(),
                tree => data((self.format == Format::Html).then(|| Drawing::of(&run.tree, deepest))),
                ..named(run)
            })
        };
        Ok(context! {
            heading => engine.heading(puzzle)?,
            board => Scene::new(puzzle, &puzzle.board()).draw_for(self)?,
            runs => runs.iter().enumerate().map(facts).collect::<Result<Vec<_>, _>>()?,
            outcome => data(comparison.outcome()),
            has_other_solutions => runs.iter().any(|run| run.has_other_solutions),
        })
    }
}
