//! An experiment: a table of quartiles, what stands out in it, and plots of the distributions.

use std::io::Write;

use minijinja::{Value, context};

use super::plot::Axes;
use crate::analyze::{Distribution, Experiment};
use crate::grid::{Alphabet, Rules, Size};
use crate::render::{Error, Renderer, data};

/// A tail is worth pointing out where the worst run takes this many times the median.
const LONG_TAIL: u64 = 5;

impl Renderer {
    pub(crate) fn experiment(
        &self,
        experiment: &Experiment,
        is_part: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        // It names no cell and no digit, so any size will do.
        let engine = self.engine(self.format, &Rules::classic(Size::Nine), Alphabet::default())?;
        let only = experiment.first.as_ref().filter(|_| experiment.puzzles == 1);
        let heading = only.map(|puzzle| self.engine_for(puzzle)?.heading(puzzle)).transpose()?;
        self.report(&engine, "experiment", is_part, context! { heading, ..facts(experiment) }, out)
    }
}

fn facts(experiment: &Experiment) -> Value {
    let all = experiment.distributions();
    let axes = Axes::of(&all);
    let row = |found: &Distribution| {
        context! {
            variant => data(found.variant),
            runs => found.runs,
            hit_limit => found.hit_limit,
            least => figure(found.least as f64, found.is_cut_short(0)),
            lower_quartile => figure(found.lower_quartile, found.is_cut_short(1)),
            median => figure(found.median, found.is_cut_short(2)),
            upper_quartile => figure(found.upper_quartile, found.is_cut_short(3)),
            worst => figure(found.worst.guesses as f64, found.worst.hit_limit),
            mean => figure(found.mean.round(), found.hit_limit > 0),
            worst_run => data(found.worst),
            times_median => times_median(found),
            plot => data(axes.plot(found)),
        }
    };
    let by_median = |a: &&Distribution, b: &&Distribution| a.median.total_cmp(&b.median);
    let named = |extreme: Option<&Distribution>| {
        extreme.map(|extreme| {
            let alike = all.iter().filter(|found| found.median == extreme.median);
            let variants: Vec<_> = alike.map(|found| found.variant).collect();
            context! { variants => data(variants), ..row(extreme) }
        })
    };
    let tails = all.iter().filter(|found| times_median(found) >= LONG_TAIL);
    context! {
        puzzles => experiment.puzzles,
        seeds => experiment.seeds,
        rows => all.iter().map(row).collect::<Vec<_>>(),
        axes => data(&axes),
        lowest => named(all.iter().filter(|found| !found.is_cut_short(2)).min_by(by_median)),
        highest => named(all.iter().max_by(by_median)),
        longest_tail => tails.max_by_key(|found| times_median(found)).map(row),
    }
}

/// How many whole times the median goes into the worst run, or 0 if the median is no guess.
fn times_median(found: &Distribution) -> u64 {
    if found.median < 1.0 { 0 } else { (found.worst.guesses as f64 / found.median) as u64 }
}

/// A quartile is a whole number of quarters.
fn figure(guesses: f64, is_lower_bound: bool) -> Value {
    context! { whole => guesses as u64, quarters => (guesses.fract() * 4.0) as u8, is_lower_bound }
}
