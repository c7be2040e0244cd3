//! The options that set up a search. The command line's flags, a lesson's settings and the browser
//! app's address all have the same names for them.

use std::fmt::Display;
use std::str::FromStr;

use super::Limit;
use crate::grid::{Puzzle, Repeat};
use crate::solve::{Algorithm, CellOrder, DigitOrder, Ladder, Path, Solver, Traits};
use crate::trace::{Focus, Folding};

#[derive(Debug, Clone, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct SearchOptions {
    /// How to solve: backtrack, backjump, blocks, forward, mrv, ac3, propagate, dlx or logic
    #[cfg_attr(feature = "cli", arg(short, long, value_name = "NAME", default_value_t))]
    pub algorithm: Algorithm,

    /// The techniques that logic may use, in order: names, or the presets singles, basics,
    /// patterns, default, extended and se
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    pub techniques: Option<Ladder>,

    /// Which steps logic takes: the easiest, or the shortest way through that it can find
    #[cfg_attr(feature = "cli", arg(long, value_name = "easiest|shortest"))]
    pub path: Option<Path>,

    /// Which cell to guess in: first, fewest (candidates), degree (fewest, then most empty peers)
    /// or random
    #[cfg_attr(feature = "cli", arg(long, value_name = "ORDER"))]
    pub cells: Option<CellOrder>,

    /// Which digit to try first: low, high or least-constraining
    #[cfg_attr(feature = "cli", arg(long, value_name = "ORDER"))]
    pub digits: Option<DigitOrder>,

    /// Try digits in a random order, drawn from this seed
    #[cfg_attr(feature = "cli", arg(long, value_name = "SEED"))]
    pub shuffle: Option<u64>,

    /// End as undecided after this many guesses [default: some seconds' worth]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|all"))]
    pub max_guesses: Option<Limit>,

    /// Open one guess and fold the others: its step number, or a path such as r1c3=1,r1c4=2
    #[cfg_attr(feature = "cli", arg(long, value_name = "PATH"))]
    pub focus: Option<Focus>,
}

impl SearchOptions {
    /// The options that decide which steps are taken. The algorithm is first, since it decides
    /// which of the others make sense.
    pub const STEP_KEYS: &[&str] =
        &["algorithm", "techniques", "path", "cells", "digits", "shuffle"];

    /// Sets an option by the name of its flag, or says what is wrong with the value.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
            text.parse().map_err(|error: T::Err| error.to_string())
        }
        match key {
            "algorithm" => self.algorithm = parse(text)?,
            "techniques" => self.techniques = Some(parse(text)?),
            "path" => self.path = Some(parse(text)?),
            "cells" => self.cells = Some(parse(text)?),
            "digits" => self.digits = Some(parse(text)?),
            "shuffle" => self.shuffle = Some(parse(text)?),
            "max-guesses" => self.max_guesses = Some(parse(text)?),
            "focus" => self.focus = Some(parse(text)?),
            _ => return Err(format!("a search has no option {key:?}")),
        }
        Ok(())
    }

    /// Refuses an option that would silently do nothing.
    pub fn check(&self) -> Result<(), Misfit> {
        let needs = |option: String, has: fn(Traits) -> bool, lack| {
            if has(self.algorithm.traits()) {
                return Ok(());
            }
            let fits = Algorithm::ALL.iter().filter(|each| has(each.traits()));
            let mut fits: Vec<_> = fits.map(|each| each.name()).collect();
            let last = fits.pop().unwrap_or_default();
            let fits = if fits.is_empty() {
                last.into()
            } else {
                format!("{} or {last}", fits.join(", "))
            };
            Err(Misfit::Algorithm { option, fits, algorithm: self.algorithm, lack })
        };
        if self.techniques.is_some() {
            needs("techniques".into(), |traits| traits.uses_techniques, "")?;
        }
        if self.path == Some(Path::Shortest) {
            needs("path shortest".into(), |traits| traits.uses_techniques, "")?;
        }
        let cells = self.cells.map(|order| ("cells", order.to_string(), order.needs_candidates()));
        let digits =
            self.digits.map(|order| ("digits", order.to_string(), order.needs_candidates()));
        for (key, order, needs_candidates) in cells.into_iter().chain(digits) {
            if needs_candidates && self.algorithm.traits().takes_orderings() {
                let has = |traits: Traits| traits.takes_orderings() && traits.keeps_candidates;
                needs(format!("{key} {order}"), has, ", which keeps no candidates to count")?;
            }
            let lack = ", whose guesses need not be among the digits of one cell";
            needs(key.into(), Traits::takes_orderings, lack)?;
        }
        match self.digits {
            Some(order) if self.shuffle.is_some() && !self.can_shuffle() => {
                Err(Misfit::Fixed(order))
            }
            _ => Ok(()),
        }
    }

    /// Whether the orderings leave anything for a seed to decide.
    pub fn can_shuffle(&self) -> bool {
        self.cells == Some(CellOrder::Random) || !self.digits.is_some_and(DigitOrder::is_fixed)
    }

    /// Fails if the puzzle already breaks the rules.
    pub fn solver<'a>(&self, puzzle: &'a Puzzle) -> Result<Solver<'a>, Repeat> {
        let mut solver = Solver::new(puzzle)?
            .algorithm(self.algorithm)
            .orderings(self.cells, self.digits)
            .path(self.path.unwrap_or_default());
        if let Some(ladder) = &self.techniques {
            solver = solver.techniques(ladder.clone());
        }
        if let Some(seed) = self.shuffle {
            solver = solver.shuffle(seed);
        }
        if let Some(Limit(most)) = self.max_guesses {
            solver = solver.max_guesses(most);
        }
        Ok(solver)
    }

    pub fn focus(&self, folding: Folding) -> Folding {
        match &self.focus {
            Some(focus) => folding.focused_on(focus.clone()),
            None => folding,
        }
    }
}

/// An option that would do nothing. A shell with flags words it in its own way.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Misfit {
    /// `option` is a key, or a key and its value, and `fits` lists the algorithms that it is for.
    #[error("`{option}` is for {fits}, not {algorithm}{lack}")]
    Algorithm { option: String, fits: String, algorithm: Algorithm, lack: &'static str },
    #[error("`digits {0}` fixes the order of digits, which leaves nothing to shuffle")]
    Fixed(DigitOrder),
}
