//! The options that set up a search.

use serde::Deserialize;

use super::values::Limit;
use super::{Error, Shell, Status};
use crate::analyze::missing_rule;
use crate::grid::Puzzle;
use crate::solve::{Algorithm, CellOrder, DigitOrder, Ladder, Path, Solver, Traits};
use crate::trace::{End, Focus, Folding, Outcome};

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct SearchOptions {
    /// How to solve: backtrack, backjump, blocks, forward, mrv, ac3, propagate, dlx or logic
    /// [default: logic]
    #[cfg_attr(feature = "cli", arg(short, long, value_name = "NAME"))]
    pub algorithm: Option<Algorithm>,

    /// The techniques that logic may use, in order: names, or the presets singles, basics,
    /// patterns, default, extended, se and all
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
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm.unwrap_or_default()
    }

    /// Refuses an option that would silently do nothing.
    pub fn check(&self) -> Result<(), Error> {
        let algorithm = self.algorithm();
        let needs = |option: &str, has: fn(Traits) -> bool, lack: &str| {
            if has(algorithm.traits()) {
                return Ok(());
            }
            let fits = Algorithm::ALL.iter().filter(|each| has(each.traits()));
            let fits = match Vec::from_iter(fits.map(|each| each.name())).as_slice() {
                [others @ .., last] if !others.is_empty() => {
                    format!("{} or {last}", others.join(", "))
                }
                only => only.concat(),
            };
            Err(Error::bad(format_args!("{option} is for {fits}, not {algorithm}{lack}")))
        };
        if self.techniques.is_some() {
            needs("--techniques", |traits| traits.uses_techniques, "")?;
        }
        if self.path == Some(Path::Shortest) {
            needs("--path=shortest", |traits| traits.uses_techniques, "")?;
        }
        let cells = self.cells.map(|it| ("--cells", it.to_string(), it.needs_candidates()));
        let digits = self.digits.map(|it| ("--digits", it.to_string(), it.needs_candidates()));
        for (key, order, needs_candidates) in cells.into_iter().chain(digits) {
            if needs_candidates && algorithm.traits().takes_orderings() {
                let has = |traits: Traits| traits.takes_orderings() && traits.keeps_candidates;
                needs(&format!("{key}={order}"), has, ", which keeps no candidates to count")?;
            }
            let lack = ", whose guesses need not be among the digits of one cell";
            needs(key, Traits::takes_orderings, lack)?;
        }
        let is_seed_idle = self.shuffle.is_some() && self.cells != Some(CellOrder::Random);
        match self.digits.filter(|order| is_seed_idle && order.is_fixed()) {
            Some(order) => Err(Error::bad(format_args!(
                "--digits={order} fixes the order of digits, which leaves nothing to shuffle"
            ))),
            None => Ok(()),
        }
    }

    /// Fails if the puzzle already breaks the rules.
    pub fn solver<'a>(&self, puzzle: &'a Puzzle) -> Result<Solver<'a>, Error> {
        let refusal = |repeat| {
            Error::Refused(Status::No, format!("{repeat}; ask `why` which digit is wrong"))
        };
        let mut solver = Solver::new(puzzle)
            .map_err(refusal)?
            .algorithm(self.algorithm())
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
        self.focus.iter().cloned().fold(folding, Folding::focused_on)
    }
}

/// For a puzzle with several solutions, names a rule that would leave it just one.
pub(super) fn note_missing_rule(puzzle: &Puzzle, shell: &impl Shell) {
    if let Some(name) = missing_rule(puzzle.givens()) {
        shell.note(&format!("this puzzle has several solutions, but just one with --rules={name}"));
    }
}

/// Tells someone who cannot see the ending, because it went to a file or a log, what it was.
pub(super) fn note_ending(end: &End, shell: &impl Shell) {
    match end.outcome {
        Outcome::Solved if end.another_solution.is_none() => {}
        Outcome::Solved => shell.note("this puzzle has other solutions too: see `whydoku why`"),
        Outcome::Unsolvable => shell.note("there is no solution: see `whydoku why`"),
        Outcome::Undecided => shell.note(&format!(
            "undecided after {} guesses: raise --max-guesses, try --algorithm=dlx, or see `whydoku why`",
            end.totals.guesses
        )),
    }
}
