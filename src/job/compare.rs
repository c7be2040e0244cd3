//! What `compare` runs: which variants of which algorithms, and on how many shuffles.

use std::io::Write;
use std::str::FromStr;

use serde_json::{Value, json};

use super::{Limit, Misfit, SearchOptions};
use crate::analyze::{Comparison, Distribution, Experiment, Run};
use crate::grid::{Puzzle, Repeat};
use crate::render::{self, Renderer};
use crate::solve::{Algorithm, CellOrder, DigitOrder, Variant};

/// Every run's count is kept until the end, for the quartiles.
const MOST_SEEDS: u64 = 1_000_000;

#[derive(Debug, Clone, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct CompareOptions {
    /// The algorithms to run, in order, or all. Add orderings as in mrv:degree or
    /// forward:fewest:high [default: backtrack,blocks,forward,mrv,propagate,dlx,logic]
    #[cfg_attr(
        feature = "cli",
        arg(short, long, visible_alias = "algorithm", value_name = "LIST", value_delimiter = ',')
    )]
    algorithms: Vec<Listed>,

    /// Run each algorithm with each of these orders of cells: first, fewest, degree, random
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", value_delimiter = ','))]
    cells: Vec<CellOrder>,

    /// And with each of these orders of digits: low, high, least-constraining
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", value_delimiter = ','))]
    digits: Vec<DigitOrder>,

    /// Run each N times, as with --shuffle 1 to --shuffle N, and sum the runs up
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_parser = seed_count))]
    pub seeds: Option<u64>,

    /// Stop each run after this many guesses [default: some seconds' worth]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|all"))]
    max_guesses: Option<Limit>,
}

/// An item of the list of algorithms.
#[derive(Debug, Clone, Copy)]
enum Listed {
    All,
    One(Variant),
}

impl FromStr for Listed {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("all") {
            Ok(Self::All)
        } else {
            text.parse().map(Self::One)
        }
    }
}

fn seed_count(text: &str) -> Result<u64, String> {
    let count = text.trim().parse().ok().filter(|count| (1..=MOST_SEEDS).contains(count));
    count.ok_or_else(|| format!("give a number of shuffles from 1 to {MOST_SEEDS}"))
}

impl CompareOptions {
    pub const KEYS: &[&str] = &["algorithms", "cells", "digits", "seeds", "max-guesses"];

    /// Sets an option by the name of its flag, or says what is wrong with the value.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        fn list<T: FromStr<Err = String>>(text: &str) -> Result<Vec<T>, String> {
            text.split([',', ' ', '\t']).filter(|item| !item.is_empty()).map(str::parse).collect()
        }
        match key {
            "algorithms" => self.algorithms = list(text)?,
            "cells" => self.cells = list(text)?,
            "digits" => self.digits = list(text)?,
            "seeds" => self.seeds = Some(seed_count(text)?),
            "max-guesses" => self.max_guesses = Some(text.parse()?),
            _ => return Err(format!("a comparison has no option {key:?}")),
        }
        Ok(())
    }

    /// The runs to make on each puzzle. An ordering that does not fit an algorithm is refused if
    /// that algorithm was named, and otherwise leaves it out.
    pub fn trials(&self) -> Result<Trials, Misfit> {
        let unnamed = |list: &[Algorithm]| Vec::from_iter(list.iter().map(|&a| (a.into(), false)));
        let mut bases = if self.algorithms.is_empty() { unnamed(Algorithm::ALL) } else { vec![] };
        for listed in &self.algorithms {
            match *listed {
                Listed::All => bases.extend(unnamed(Algorithm::ALL)),
                Listed::One(variant) => bases.push((variant, true)),
            }
        }
        let (mut variants, mut misfit) = (Vec::new(), None);
        for (base, is_named) in bases {
            for variant in self.variants_of(base) {
                match self.search(variant, self.seeds).check() {
                    Ok(()) if variants.contains(&variant) => {}
                    Ok(()) => variants.push(variant),
                    Err(error) if is_named => return Err(error),
                    Err(error) => misfit = misfit.or(Some(error)),
                }
            }
        }
        match misfit {
            Some(error) if variants.is_empty() => Err(error),
            _ => Ok(Trials { options: self.clone(), variants }),
        }
    }

    /// `base` with each of the listed orderings that it does not settle itself.
    fn variants_of(&self, base: Variant) -> Vec<Variant> {
        fn choices<T: Copy>(own: Option<T>, listed: &[T]) -> Vec<Option<T>> {
            if own.is_some() || listed.is_empty() {
                vec![own]
            } else {
                listed.iter().copied().map(Some).collect()
            }
        }
        let with_digits = |cells| {
            let digits = choices(base.digits, &self.digits).into_iter();
            digits.map(move |digits| Variant { cells, digits, ..base })
        };
        choices(base.cells, &self.cells).into_iter().flat_map(with_digits).collect()
    }

    fn search(&self, variant: Variant, shuffle: Option<u64>) -> SearchOptions {
        let (Variant { algorithm, cells, digits }, max_guesses) = (variant, self.max_guesses);
        SearchOptions { algorithm, cells, digits, shuffle, max_guesses, ..SearchOptions::default() }
    }
}

/// The runs to make on each puzzle. They do not depend on one another, so a shell may share them
/// out among threads.
#[derive(Debug, Clone)]
pub(crate) struct Trials {
    options: CompareOptions,
    variants: Vec<Variant>,
}

impl Trials {
    pub fn variant_count(&self) -> u64 {
        self.variants.len() as u64
    }

    pub fn count(&self) -> u64 {
        self.options.seeds.unwrap_or(1) * self.variant_count()
    }

    /// The search of the run at `index`: every variant on the first seed, then on the second.
    pub fn search(&self, index: u64) -> SearchOptions {
        let width = self.variant_count();
        let seed = self.options.seeds.map(|_| index / width + 1);
        self.options.search(self.variants[(index % width) as usize], seed)
    }

    /// Makes the run at `index`. Fails if the puzzle already breaks the rules.
    pub fn run(&self, puzzle: &Puzzle, index: u64) -> Result<Run, Repeat> {
        Ok(Run::of(&self.search(index).solver(puzzle)?))
    }

    /// An experiment with no runs yet.
    pub fn experiment(&self) -> Experiment {
        Experiment::new(self.options.seeds)
    }

    /// Makes every run in turn, for a shell without threads, and tells `on_run` how many are done.
    pub fn run_all(
        &self,
        puzzles: &[Puzzle],
        mut on_run: impl FnMut(u64),
    ) -> Result<Results, Repeat> {
        let runs_on = |puzzle| (0..self.count()).map(move |index| self.run(puzzle, index));
        if let ([puzzle], None) = (puzzles, self.options.seeds) {
            let runs = runs_on(puzzle).zip(1..).map(|(run, done)| run.inspect(|_| on_run(done)));
            let comparison = Comparison::of_runs(puzzle, runs.collect::<Result<_, _>>()?);
            return Ok(Results::Comparison(Box::new(comparison)));
        }
        let mut experiment = self.experiment();
        for (number, puzzle) in (1..).zip(puzzles) {
            experiment.begin_puzzle(puzzle);
            for (run, done) in runs_on(puzzle).zip((number - 1) * self.count() + 1..) {
                experiment.add(number, &run?);
                on_run(done);
            }
        }
        Ok(Results::Experiment(Box::new(experiment)))
    }
}

/// One run of each variant is a comparison. Any more is an experiment.
pub(crate) enum Results {
    Comparison(Box<Comparison>),
    Experiment(Box<Experiment>),
}

impl Results {
    /// As a whole document.
    pub fn write(&self, renderer: &Renderer, out: &mut dyn Write) -> Result<(), render::Error> {
        match self {
            Self::Comparison(comparison) => renderer.compare(comparison, out),
            Self::Experiment(experiment) => renderer.experiment(experiment, out),
        }
    }

    /// Without a heading, to go inside another document.
    pub fn fragment(&self, renderer: &Renderer) -> Result<String, render::Error> {
        match self {
            Self::Comparison(comparison) => renderer.comparison_fragment(comparison),
            Self::Experiment(experiment) => renderer.experiment_fragment(experiment),
        }
    }
}

/// A run as a row of a table, with the names of the columns.
pub(crate) fn run_row(number: u64, puzzle: &Puzzle, run: &Run) -> Vec<(&'static str, Value)> {
    let mut row = vec![
        ("number", json!(number)),
        ("puzzle", json!(puzzle.position())),
        ("title", json!(puzzle.title())),
        ("seed", json!(run.seed)),
    ];
    row.extend(variant_columns(run.variant));
    row.push(("outcome", json!(run.outcome)));
    row.extend(run.totals.named().map(|(name, count)| (name, json!(count))));
    row
}

/// A variant's distribution as a row of a table.
pub(crate) fn summary_row(found: &Distribution) -> Vec<(&'static str, Value)> {
    let mut row = Vec::from(variant_columns(found.variant));
    row.extend([
        ("runs", json!(found.runs)),
        ("least", json!(found.least)),
        ("lower_quartile", json!(found.lower_quartile)),
        ("median", json!(found.median)),
        ("upper_quartile", json!(found.upper_quartile)),
        ("worst", json!(found.worst.guesses)),
        ("mean", json!(found.mean)),
        ("hit_limit", json!(found.hit_limit)),
        ("worst_number", json!(found.worst.number)),
        ("worst_seed", json!(found.worst.seed)),
    ]);
    row
}

fn variant_columns(variant: Variant) -> [(&'static str, Value); 4] {
    [
        ("variant", json!(variant)),
        ("algorithm", json!(variant.algorithm)),
        ("cells", json!(variant.cells.map(|order| order.to_string()))),
        ("digits", json!(variant.digits.map(|order| order.to_string()))),
    ]
}
