//! The first event of a log.

use serde::{Deserialize, Serialize};

use crate::grid::{Alphabet, Grid, Marks, Puzzle, Rules};

/// The version of the log format that this crate writes, for a classic puzzle and no jumps.
pub(crate) const FORMAT: u32 = 1;

/// A reader of the first version would take a jump for a backtrack that is not forced.
pub(crate) const FORMAT_WITH_JUMPS: u32 = 2;

/// The newest version. A reader of an earlier one would take a variant for a classic puzzle.
pub(crate) const FORMAT_WITH_RULES: u32 = 3;

/// Everything needed to run the solver again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Start {
    /// The version of the log format.
    pub format: u32,
    /// The digits that solving starts from: the givens, and the player's if there are any.
    pub puzzle: Grid,
    /// Its rules, unless they are classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<crate::grid::RuleSet>"))]
    pub rules: Option<Rules>,
    /// The algorithm's name.
    pub algorithm: String,
    /// The givens alone, where `puzzle` also holds a player's digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub givens: Option<Grid>,
    /// The candidates that solving starts from.
    pub candidates: Marks,
    /// Whether a player's pencil marks have narrowed `candidates`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub marked: bool,
    /// The puzzle's title or id: the user's own text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The symbols that the puzzle came in.
    #[serde(default)]
    pub alphabet: Alphabet,
    /// The seed for the order in which digits are tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shuffle: Option<u64>,
    /// The order of cells, if it is not left to the algorithm: `first`, `fewest`, `degree` or `random`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cells: Option<String>,
    /// The order of digits, likewise: `low`, `high` or `least-constraining`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digits: Option<String>,
    /// The ladder of techniques, for an algorithm that has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub techniques: Option<String>,
    /// How steps were picked from the ladder, unless each was the easiest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The limit on guesses, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_guesses: Option<u64>,
    /// The step of the guess that folding was told to open, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<u64>,
}

impl Start {
    pub(crate) fn new(puzzle: &Puzzle, algorithm: &str) -> Self {
        let rules = Some(puzzle.rules().clone()).filter(|rules| !rules.is_classic());
        Self {
            format: if rules.is_some() { FORMAT_WITH_RULES } else { FORMAT },
            rules,
            puzzle: puzzle.position().clone(),
            algorithm: algorithm.to_owned(),
            givens: (puzzle.givens() != puzzle.position()).then(|| puzzle.givens().clone()),
            candidates: puzzle.board().marks(),
            marked: puzzle.marks().is_some(),
            title: puzzle.title().map(str::to_owned),
            alphabet: puzzle.alphabet(),
            shuffle: None,
            cells: None,
            digits: None,
            techniques: None,
            path: None,
            max_guesses: None,
            focus: None,
        }
    }

    /// `grid` under its rules, which a grid's own text leaves out.
    pub(crate) fn ruled(&self, grid: &Grid) -> Grid {
        let rules = self.rules.as_ref().filter(|rules| rules.size() == grid.size());
        grid.clone().with_rules(rules.unwrap_or(grid.rules()))
    }

    /// The puzzle that it records. Fields that do not fit `puzzle` are left out of it.
    pub fn to_puzzle(&self) -> Puzzle {
        let size = self.puzzle.size();
        let givens = self.givens.as_ref().filter(|givens| givens.size() == size);
        let mut puzzle = Puzzle::new(self.ruled(givens.unwrap_or(&self.puzzle)))
            .with_entries(&self.puzzle)
            .with_alphabet(self.alphabet);
        if self.marked && self.candidates.size() == size {
            puzzle = puzzle.with_marks(self.candidates.clone());
        }
        match &self.title {
            Some(title) => puzzle.with_title(title),
            None => puzzle,
        }
    }
}
