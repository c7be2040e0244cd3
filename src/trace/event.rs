//! The kinds of event. Their JSON form is a public contract: see `docs/reference/log.md`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Deduction, Label, Start, Totals};
use crate::grid::{Candidate, Cell, CellSet, Constraint, Digit, Grid, House, Literal};

/// One line of a log.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// A log begins.
    Start(Box<Start>),
    /// This digit cannot go here.
    Eliminate(Elimination),
    /// This digit must go here.
    Place(Placement),
    /// This digit goes here on trial.
    Guess(Guess),
    /// The board cannot be completed.
    Contradiction(Contradiction),
    /// The latest open guess is taken back, with all that followed it.
    Backtrack(Backtrack),
    /// A pattern was found.
    Deduction(Box<Deduction>),
    /// The solver turns to a house.
    Visit(Visit),
    /// A failed guess was left out, with all that followed it.
    Fold(Box<Fold>),
    /// A log ends.
    End(Box<End>),
}

impl Event {
    /// The `place` or `eliminate` for one conclusion of the latest deduction.
    pub(crate) fn concluding(conclusion: Literal, line: Label) -> Self {
        let Candidate { cell, digit } = conclusion.candidate;
        if conclusion.holds {
            Self::Place(Placement { cell, digit, cause: PlacementCause::Deduction, line })
        } else {
            Self::Eliminate(Elimination { cell, digit, cause: EliminationCause::Deduction, line })
        }
    }

    /// Whether it begins a *step*: what a reader sees as one numbered move.
    #[inline(always)]
    pub(crate) fn begins_step(&self) -> bool {
        match self {
            Self::Place(placement) => placement.cause != PlacementCause::Deduction,
            Self::Guess(_) | Self::Contradiction(_) | Self::Backtrack(_) => true,
            Self::Deduction(_) | Self::Fold(_) => true,
            Self::Start(_) | Self::Eliminate(_) | Self::Visit(_) | Self::End(_) => false,
        }
    }

    /// The cell and the digit that it is about, if it is about one.
    #[inline]
    pub fn candidate(&self) -> Option<Candidate> {
        match *self {
            Self::Eliminate(Elimination { cell, digit, .. })
            | Self::Place(Placement { cell, digit, .. })
            | Self::Guess(Guess { cell, digit, .. })
            | Self::Backtrack(Backtrack { cell, digit, .. }) => Some(Candidate::new(cell, digit)),
            Self::Fold(ref fold) => Some(Candidate::new(fold.cell, fold.digit)),
            _ => None,
        }
    }
}

/// This digit cannot go here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Elimination {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
    /// Why.
    pub cause: EliminationCause,
    /// The running line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

/// Why a digit cannot go in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum EliminationCause {
    /// The digit was tried, and this peer already holds it.
    Clash(Cell),
    /// The digit was tried, and the player's pencil marks leave it out.
    Unmarked,
    /// The digit was tried, and with it the cell's cage could not make its sum.
    Sum,
    /// This peer has just been given the digit.
    Peer(Cell),
    /// Another cell of its cage has just been filled, so with this digit it could not make its sum.
    Cage,
    /// It was guessed, and the guess failed.
    Refuted,
    /// The latest deduction proves it.
    Deduction,
}

impl EliminationCause {
    /// The peer that holds the digit, if that is the cause.
    pub fn peer(self) -> Option<Cell> {
        if let Self::Clash(peer) | Self::Peer(peer) = self { Some(peer) } else { None }
    }
}

/// This digit must go here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Placement {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
    /// Why.
    pub cause: PlacementCause,
    /// The running line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

/// Why a digit must go in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum PlacementCause {
    /// It is the only way left to meet this constraint.
    Single(Constraint),
    /// The latest deduction proves it.
    Deduction,
}

/// This digit goes here on trial. No `place` follows for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Guess {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
    /// The constraint whose options are being tried: a cell, or a digit in a house.
    pub among: Constraint,
    /// The running line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

/// The board cannot be completed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Contradiction {
    /// A cell without candidates, or a digit without a place in a house.
    pub broken: Constraint,
    /// The running line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

/// The latest open guess is taken back, with all that followed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Backtrack {
    /// The guess's cell.
    pub cell: Cell,
    /// The guess's digit.
    pub digit: Digit,
    /// What forced it.
    pub cause: Failure,
    /// The guessed cells that the failure is due to, if the solver knows. Where this guess's cell
    /// is not among them, a `jump` may follow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<Cell>>"))]
    pub(crate) blames: Option<CellSet>,
    /// The running line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

/// How a search came to nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Failure {
    /// It met the contradiction that was just logged.
    Contradiction,
    /// Every option of this constraint was guessed, and failed.
    Exhausted(Constraint),
    /// The guess that was just taken back was not to blame, so its failure still stands.
    Jump,
}

/// The solver turns to a house.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Visit {
    /// Which.
    pub house: House,
    /// The running line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

/// Stands for one failed guess, from its `guess` to its `backtrack`, both included.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fold {
    /// The guess's cell.
    pub cell: Cell,
    /// The guess's digit.
    pub digit: Digit,
    /// The constraint whose options were being tried.
    pub among: Constraint,
    /// What was left out.
    #[serde(flatten)]
    pub totals: Totals,
    /// What its backtrack blamed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<Cell>>"))]
    pub(crate) blames: Option<CellSet>,
    /// The guess's line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

/// A log ends. One without an `end` was cut short.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct End {
    /// How the search ended.
    pub outcome: Outcome,
    /// The solution, where the outcome is `solved`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// A second solution, where one is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub another_solution: Option<Grid>,
    /// The whole search, folds included.
    pub totals: Totals,
    /// How many guesses were made in each cell, folds included.
    pub guesses_by_cell: BTreeMap<Cell, u64>,
    /// Set when a saved log is read, if its outcome depends on folds that could not be checked.
    #[serde(skip)]
    pub(crate) rests_on_folds: bool,
}

/// How a search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It found a solution.
    Solved,
    /// It showed that there is none.
    Unsolvable,
    /// It reached its limit on guesses first.
    Undecided,
}
