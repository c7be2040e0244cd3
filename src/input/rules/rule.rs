//! The rules that are supported, and the clues that say where they apply.

use crate::grid::{CellSet, Size};
use crate::input::error::{Error, ErrorKind, fault};
use crate::input::text::Span;

/// A rule that is supported. The last three need clues, which say where their cells are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    Diagonal,
    DiagonalDown,
    DiagonalUp,
    Windoku,
    DisjointGroups,
    AntiKnight,
    AntiKing,
    Tall,
    Jigsaw,
    Killer,
    ExtraRegion,
}

/// A region, an extra region or a cage.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Clue {
    pub rule: Rule,
    pub cells: CellSet,
    pub sum: Option<u32>,
    /// Its list of cells, or its first label in a map.
    pub place: Span,
    /// The size of that map.
    pub map: Option<Size>,
}

impl Clue {
    /// One that is no part of a map.
    pub fn listed(rule: Rule, cells: CellSet, sum: Option<u32>, place: &Span) -> Self {
        Self { rule, cells, sum, place: place.clone(), map: None }
    }
}

/// A cage's sum, or `None` for a sign that it has none.
pub(crate) fn read_sum(text: &Span) -> Result<Option<u32>, Error> {
    if text.is_empty() || text.is_any("? - none null") {
        return Ok(None);
    }
    let message = format!("a cage's sum must be a number, and {} is not", text.quoted());
    text.plain().parse().map(Some).map_err(|_| fault(text, message, "write ? if it has none"))
}

/// The error of a puzzle that lacks the clues of `rule`, if that has any.
pub(super) fn missing(rule: Rule, place: &Span) -> Option<Error> {
    let (message, help) = match rule {
        Rule::Jigsaw => (
            "this puzzle is of the jigsaw variant, but its regions are not given",
            "under a line `regions:`, write the grid again with a letter for each cell's region",
        ),
        Rule::Killer => (
            "this puzzle is of the killer variant, but its cages are not given",
            "add a line for each, such as `cage 15: r1c1 r1c2`",
        ),
        Rule::ExtraRegion => (
            "this puzzle has extra regions, but their cells are not given",
            "add a line for each, such as `extra region: r1c1 r1c2 …`",
        ),
        _ => return None,
    };
    Some(Error::new(ErrorKind::Variant, message).at(place).suggest(help))
}
