//! What `compare` runs: which variants of which algorithms, and on how many shuffles.

use std::str::FromStr;

use serde::Deserialize;

use crate::commands::values::{Count, Limit, read_as_text};
use crate::commands::{Error, SearchOptions};
use crate::solve::{Algorithm, CellOrder, DigitOrder, Variant};

/// Every run's count is kept until the end, for the quartiles.
const MOST_SEEDS: u64 = 1_000_000;

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct TrialOptions {
    /// The algorithms to run, in order, or all. Add orderings as in mrv:degree or
    /// forward:fewest:high [default: all]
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
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    seeds: Option<Count<MOST_SEEDS>>,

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

read_as_text!(Listed);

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

impl TrialOptions {
    pub fn seeds(&self) -> Option<u64> {
        self.seeds.map(|Count(seeds)| seeds)
    }

    /// The runs to make on each puzzle. An ordering that does not fit an algorithm is refused if
    /// that algorithm was named, and otherwise leaves it out.
    pub fn trials(&self) -> Result<Trials, Error> {
        let listed = if self.algorithms.is_empty() { &[Listed::All][..] } else { &self.algorithms };
        let bases = listed.iter().flat_map(|listed| match *listed {
            Listed::All => Algorithm::ALL.iter().map(|&it| (it.into(), false)).collect(),
            Listed::One(variant) => vec![(variant, true)],
        });
        let (mut variants, mut misfit) = (Vec::new(), None);
        for (base, is_named) in bases {
            for variant in self.variants_of(base) {
                match self.search(variant, self.seeds()).check() {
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
        SearchOptions {
            algorithm: Some(algorithm),
            cells,
            digits,
            shuffle,
            max_guesses,
            ..SearchOptions::default()
        }
    }
}

/// The runs to make on each puzzle. They do not depend on one another, so a shell may share them
/// out among threads.
#[derive(Debug, Clone)]
pub(crate) struct Trials {
    options: TrialOptions,
    variants: Vec<Variant>,
}

impl Trials {
    pub fn variant_count(&self) -> u64 {
        self.variants.len() as u64
    }

    pub fn count(&self) -> u64 {
        self.options.seeds().unwrap_or(1) * self.variant_count()
    }

    /// The search of the run at `index`: every variant on the first seed, then on the second.
    pub fn search(&self, index: u64) -> SearchOptions {
        let width = self.variant_count();
        let seed = self.options.seeds().map(|_| index / width + 1);
        self.options.search(self.variants[(index % width) as usize], seed)
    }
}
