//! Several algorithms on one puzzle.

mod sketch;

use serde::Serialize;

use crate::grid::{Grid, Puzzle, Repeat};
use crate::solve::{Algorithm, Solver};
use crate::trace::{Outcome, Totals};
pub(crate) use sketch::Branch;
use sketch::{Mistake, Sketcher};

/// How much work each of several algorithms takes on one puzzle. As JSON, it is what
/// `whydoku compare --format json` writes.
///
/// ```
/// use whydoku::analyze::Comparison;
/// use whydoku::solve::Algorithm::{Backtrack, Propagate};
///
/// let puzzle = whydoku::input::parse("4......3..3.32..")?;
/// let comparison = Comparison::new(&puzzle, &[Backtrack, Propagate], None)?;
/// let [plain, clever] = comparison.runs() else { unreachable!() };
/// assert!(clever.totals.guesses < plain.totals.guesses);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Serialize)]
pub struct Comparison {
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
    #[serde(rename = "puzzle")]
    position: Grid,
    title: Option<String>,
    runs: Vec<Run>,
}

/// One algorithm's part in a [`Comparison`].
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// Which.
    pub algorithm: Algorithm,
    /// How it ended. It is undecided if it reached its limit on guesses.
    pub outcome: Outcome,
    /// Its work.
    #[serde(flatten)]
    pub totals: Totals,
    /// The digits that it placed before its first guess.
    pub placed_before_guessing: u64,
    /// Of the wrong guesses that only lasting ones enclose, the one that hid most guesses.
    pub(crate) costliest_mistake: Option<Mistake>,
    /// The largest branches of its search tree, each before those inside it.
    #[serde(skip)]
    pub(crate) tree: Vec<Branch>,
    #[serde(skip)]
    pub(crate) has_other_solutions: bool,
}

impl Comparison {
    /// Runs each of `algorithms` once, in memory that does not grow with the search. Without
    /// `max_guesses`, each has its own [default limit](Algorithm::default_max_guesses).
    ///
    /// # Errors
    /// If a digit already stands twice in a house.
    pub fn new(
        puzzle: &Puzzle,
        algorithms: &[Algorithm],
        max_guesses: Option<u64>,
    ) -> Result<Self, Repeat> {
        let solver = max_guesses.into_iter().fold(Solver::new(puzzle)?, Solver::max_guesses);
        let mut runs: Vec<Run> = Vec::new();
        for &algorithm in algorithms {
            if runs.iter().all(|run| run.algorithm != algorithm) {
                let mut sketcher = Sketcher::default();
                solver.clone().algorithm(algorithm).run(&mut sketcher);
                runs.extend(sketcher.into_run(algorithm));
            }
        }
        let (position, title) = (puzzle.position().clone(), puzzle.title().map(str::to_owned));
        Ok(Self { puzzle: puzzle.clone(), position, title, runs })
    }

    /// The runs, in the order that was asked for.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// What is known of the puzzle: undecided only if every run reached its limit.
    pub fn outcome(&self) -> Outcome {
        let mut outcomes = self.runs.iter().map(|run| run.outcome);
        outcomes.find(|&outcome| outcome != Outcome::Undecided).unwrap_or(Outcome::Undecided)
    }
}
