//! Patterns that the givens may make.

use crate::grid::{Cell, CellSet, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
/// The pattern of the givens.
pub enum Symmetry {
    /// The same upside down, as in most newspapers
    Rotational,
    /// The right half mirrors the left
    Mirror,
    /// Mirrored in the diagonal from the top left corner
    Diagonal,
    /// No pattern
    #[default]
    None,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 4] = [Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    /// Its name, as `--symmetry` takes it.
    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// `cell` and the one that must be given if it is, unless that is the same.
    pub(crate) fn pair(self, size: Size, cell: Cell) -> CellSet {
        let (row, column, last) = (cell.row(), cell.column(), size.side() - 1);
        let partner = match self {
            Self::Rotational => Cell::new(last - row, last - column),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
            Self::None => cell,
        };
        [cell, partner].into_iter().collect()
    }
}
