//! What a finder is given, and what it reports.

use std::ops::ControlFlow;

use crate::grid::{Board, CellSet, Literal};
use crate::trace::{Figure, Rule};

/// Looks for one technique, and reports its findings, the easiest to follow first.
pub(crate) type Finder = fn(&Position<'_>, &mut Report<'_>) -> ControlFlow<()>;

/// Receives findings, and breaks when it has had enough.
pub(crate) type Report<'r> = dyn FnMut(Finding<'_>) -> ControlFlow<()> + 'r;

/// A difficulty on Sudoku Explainer's scale, in tenths: 32 is 3.2.
pub(crate) type Rating = u8;

/// Where a finder looks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Position<'a> {
    /// It may have no solution, since finders also run inside wrong guesses.
    pub board: &'a Board,
    pub givens: CellSet,
    /// Whether the givens have exactly one solution, which uniqueness techniques rely on.
    pub is_unique: bool,
    /// Whether every distinct conclusion is wanted. If not, only the first finding will be taken,
    /// and a finder may skip whatever cannot beat its best.
    pub wants_all: bool,
}

/// One use of a technique.
pub(crate) struct Finding<'a> {
    /// What follows: at least one claim, each about a different open candidate.
    pub conclusions: &'a [Literal],
    /// Set where this finding is rated otherwise than its technique, as a long chain is.
    pub rating: Option<Rating>,
    /// Builds the argument, which only some callers need.
    pub argue: &'a dyn Fn() -> Argument,
}

/// Why a finding holds, for readers and for `verify`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Argument {
    /// A JSON object that names the parts of the pattern, for the technique's template.
    pub roles: serde_json::Value,
    pub figure: Figure,
    pub proof: Vec<Rule>,
}
