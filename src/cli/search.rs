//! The flags that set up a search, shared by the commands that run one.

use std::str::FromStr;

use super::{Failure, status};
use crate::grid::Puzzle;
use crate::solve::{Algorithm, Ladder, Solver};
use crate::trace::{End, Focus, Folding, Outcome};

#[derive(Debug, clap::Args)]
pub(crate) struct SearchArgs {
    /// How to solve: backtrack, blocks, forward, mrv, propagate, dlx or logic
    #[arg(short, long, value_name = "NAME", default_value_t)]
    algorithm: Algorithm,

    /// The techniques that logic may use, in order: names, or the presets singles, basics,
    /// patterns, default and se
    #[arg(long, value_name = "LIST")]
    techniques: Option<Ladder>,

    /// Try digits in a random order, drawn from this seed
    #[arg(long, value_name = "SEED")]
    shuffle: Option<u64>,

    /// End as undecided after this many guesses [default: some seconds' worth]
    #[arg(long, value_name = "N|all")]
    max_guesses: Option<Limit>,

    /// Open one guess and fold the others: its step number, or a path such as r1c3=1,r1c4=2
    #[arg(long, value_name = "PATH")]
    focus: Option<Focus>,
}

impl SearchArgs {
    /// Refuses flags that would silently do nothing.
    pub fn check(&self) -> Result<(), Failure> {
        if self.techniques.is_some() && self.algorithm != Algorithm::Logic {
            let name = self.algorithm;
            return Err(Failure::bad(format_args!("--techniques is for -a logic, not -a {name}")));
        }
        Ok(())
    }

    /// `None`, with a message, if the puzzle already breaks the rules.
    pub fn solver<'a>(&self, puzzle: &'a Puzzle) -> Option<Solver<'a>> {
        let mut solver = solver_or_report(puzzle)?.algorithm(self.algorithm);
        if let Some(ladder) = &self.techniques {
            solver = solver.techniques(ladder.clone());
        }
        if let Some(seed) = self.shuffle {
            solver = solver.shuffle(seed);
        }
        Some(match self.max_guesses {
            Some(Limit(most)) => solver.max_guesses(most),
            None => solver,
        })
    }

    pub fn focus(&self, folding: Folding) -> Folding {
        match &self.focus {
            Some(focus) => folding.focused_on(focus.clone()),
            None => folding,
        }
    }
}

/// `None`, with a message, if the puzzle already breaks the rules. That calls for `Status::No`.
pub(crate) fn solver_or_report(puzzle: &Puzzle) -> Option<Solver<'_>> {
    let report = |repeat: &_| {
        status::error(format_args!("{repeat}; `whydoku why` shows which digit is wrong"));
    };
    Solver::new(puzzle).inspect_err(report).ok()
}

/// Tells someone who cannot see the ending, because it went to a file or a log, what it was.
pub(crate) fn note_ending(end: &End) {
    match end.outcome {
        Outcome::Solved if end.another_solution.is_none() => {}
        Outcome::Solved => status::note("this puzzle has other solutions too: see `whydoku why`"),
        Outcome::Unsolvable => status::note("there is no solution: see `whydoku why`"),
        Outcome::Undecided => status::note(format_args!(
            "undecided after {} guesses: raise --max-guesses, try -a dlx, or see `whydoku why`",
            end.totals.guesses
        )),
    }
}

/// A number, or `all` for no limit, which is held as `u64::MAX`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit(pub u64);

impl Limit {
    /// As a limit on the events of a log.
    pub fn to_folding(self) -> Folding {
        if self.0 == u64::MAX { Folding::NONE } else { Folding::to_events(self.0) }
    }
}

impl FromStr for Limit {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("all") {
            return Ok(Self(u64::MAX));
        }
        text.replace(['_', ','], "").parse().map(Self).map_err(|_| "give a whole number, or all")
    }
}
