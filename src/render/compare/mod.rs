//! A comparison of algorithms: a table with bars, a sentence for each, and in HTML their trees.

mod drawing;
mod experiment;
mod plot;

use std::io::Write;

use minijinja::{Value, context};

use super::{Error, Format, Renderer, Scene, data, ladder};
use crate::analyze::{Comparison, Run};
use drawing::Drawing;

impl Renderer {
    /// Writes a comparison. If it `is_part` of a page, that needs the styles of `compare.css`.
    pub(crate) fn compare(
        &self,
        comparison: &Comparison,
        is_part: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let (puzzle, runs) = (&comparison.puzzle, comparison.runs());
        let engine = self.engine_for(puzzle)?;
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
                ladder => ladder(&engine, run.algorithm.name())?,
                // A bar has a block for each binary digit, since counts differ by millions.
                bar => u64::BITS - run.totals.guesses.leading_zeros(),
                tree => data((self.format == Format::Html).then(|| Drawing::of(&run.tree, deepest))),
                ..named(run)
            })
        };
        let facts = context! {
            heading => engine.heading(puzzle)?,
            board => Scene::new(puzzle, &puzzle.board()).draw_for(self)?,
            runs => runs.iter().enumerate().map(facts).collect::<Result<Vec<_>, _>>()?,
            outcome => data(comparison.outcome()),
            has_other_solutions => runs.iter().any(|run| run.has_other_solutions),
        };
        self.report(&engine, "compare", is_part, facts, out)
    }
}
