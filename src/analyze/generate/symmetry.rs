//! Patterns that the givens may make.

use crate::grid::{Cell, CellSet, Grid, Size};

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

/// The cells, in the groups that must change together if the pattern of `givens` is to keep every
/// turn and reflection that it has. Unless it `keeps_symmetry`, each cell is alone.
pub(crate) fn orbits(givens: &Grid, keeps_symmetry: bool) -> Vec<CellSet> {
    let (size, filled) = (givens.size(), givens.filled());
    // The eight symmetries of a square: flip the rows or not, the columns or not, and swap the two or not.
    let image = |way: usize, cell: Cell| {
        let flip = |bit: usize, at: usize| if way & bit == 0 { at } else { size.side() - 1 - at };
        let (row, column) = (flip(1, cell.row()), flip(2, cell.column()));
        if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
    };
    let is_kept = |&way: &usize| filled.iter().all(|cell| filled.contains(image(way, cell)));
    let ways = Vec::from_iter((0..if keeps_symmetry { 8 } else { 1 }).filter(is_kept));
    let orbit = |cell: Cell| {
        let orbit: CellSet = ways.iter().map(|&way| image(way, cell)).collect();
        (orbit.first() == Some(cell)).then_some(orbit)
    };
    size.cells().iter().filter_map(orbit).collect()
}
