//! What comes of applying a rule.

use crate::grid::{Area, Cell, Constraint, Literal};

/// Where a sound proof leads.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reached {
    /// The board now shows everything that the rules force.
    Conclusions,
    /// The board has no solution, so any conclusion follows.
    Contradiction,
}

/// Why a proof does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the proof names {0}, which is outside the grid")]
    Outside(String),
    #[error("supposing {0} leads to no contradiction")]
    NoContradiction(Literal),
    #[error("a deadly pattern needs four or more different cells")]
    DeadlyCells,
    #[error("{0} is a given, so it cannot be part of a deadly pattern")]
    DeadlyGiven(Cell),
    #[error("{0} is not confined to the two digits that the deadly pattern gives it")]
    DeadlyUnconfined(Cell),
    #[error("the deadly pattern's cells cannot swap their digits: see {0}")]
    DeadlyUnbalanced(Constraint),
    #[error("a deadly pattern proves nothing unless the givens have exactly one solution")]
    NotUnique,
    #[error("{0} is bound by more than its houses, so it cannot be part of a deadly pattern")]
    DeadlyBound(Cell),
    #[error("the proof adds up {0}, whose sum the rules do not give")]
    NoSum(Area),
    #[error("the proof's sum leaves too many cells open to be checked")]
    SumTooLarge,
}
