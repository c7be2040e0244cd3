//! A comparison of algorithms: a table with bars, a sentence for each, and in HTML their trees.

mod drawing;
mod experiment;
mod plot;

use std::io::Write;

use minijinja::{Value, context};

use super::scene::Scene;
use super::{Error, Format, Renderer, data, ladder};
use crate::analyze::{Comparison, Run};
use drawing::Drawing;

impl Renderer {
    /// Writes a comparison as a whole document.
    ///
    /// # Errors
    /// If a template is broken, or `out` fails.
    pub fn compare(&self, comparison: &Comparison, out: &mut dyn Write) -> Result<(), Error> {
        let document = self.lay_out_comparison(comparison, "page")?;
        Ok(out.write_all(document.as_bytes())?)
    }

    /// A comparison without a heading, to go inside another document. In HTML it needs the styles
    /// of `compare/compare.css`.
    pub(crate) fn comparison_fragment(&self, comparison: &Comparison) -> Result<String, Error> {
        self.lay_out_comparison(comparison, "body")
    }

    fn lay_out_comparison(&self, comparison: &Comparison, layout: &str) -> Result<String, Error> {
        let (puzzle, runs) = (&comparison.puzzle, comparison.runs());
        let engine = self.engine(self.format, puzzle.size(), puzzle.alphabet())?;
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
        let givens = puzzle.givens().filled().len();
        let page = context! {
            heading => engine.say("words/heading.j2", context! { givens, title => data(puzzle.title()) })?,
            board => Scene::new(puzzle, &puzzle.board()).draw_for(self)?,
            runs => runs.iter().enumerate().map(facts).collect::<Result<Vec<_>, _>>()?,
            outcome => data(comparison.outcome()),
            has_other_solutions => runs.iter().any(|run| run.has_other_solutions),
        };
        engine.render(&format!("compare/{layout}.{}", extension(self.format)), page)
    }
}

fn extension(format: Format) -> &'static str {
    match format {
        Format::Markdown => "md",
        Format::Html => "html",
        _ => "txt",
    }
}
