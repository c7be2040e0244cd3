//! Rules as someone states them, which may not make sense yet.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Cage;
use crate::grid::{Cell, CellSet, House, Size};

/// What a puzzle adds to rows, columns and boxes, or puts in place of the boxes.
// A rule that is not known must stop a reader, which would otherwise solve another puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RuleSet {
    /// How many cells a row has.
    #[cfg_attr(test, schemars(with = "u8"))]
    pub size: Size,
    /// The houses that stand in for the usual boxes: a jigsaw's regions, or tall boxes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<Vec<Cell>>"))]
    pub regions: Vec<CellSet>,
    /// Whether the diagonal from the top left corner is a house, `d1`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub diagonal_down: bool,
    /// Whether the diagonal from the bottom left corner is a house, `d2`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub diagonal_up: bool,
    /// Further houses, such as a windoku's windows: `x1`, `x2` and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<Vec<Cell>>"))]
    pub extra_regions: Vec<CellSet>,
    /// Whether cells a knight's move apart are peers.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub anti_knight: bool,
    /// Whether cells that touch at a corner are peers.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub anti_king: bool,
    /// A killer's cages: `k1`, `k2` and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
}

/// A region or a cage that makes no sense.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct BrokenRule {
    /// The cells to point at.
    pub cells: CellSet,
    message: String,
}

impl RuleSet {
    /// The classic rules.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            regions: Vec::new(),
            diagonal_down: false,
            diagonal_up: false,
            extra_regions: Vec::new(),
            anti_knight: false,
            anti_king: false,
            cages: Vec::new(),
        }
    }

    /// The usual boxes on end, to be used as `regions`.
    pub fn tall_boxes(size: Size) -> Vec<CellSet> {
        rectangles(size, (size.box_width(), size.box_height()), 0)
    }

    /// A windoku's windows, to be used as `extra_regions`. Only square boxes leave room for them.
    pub fn windows(size: Size) -> Option<Vec<CellSet>> {
        let shape = (size.box_height(), size.box_width());
        (shape.0 == shape.1).then(|| rectangles(size, shape, 1))
    }

    /// Its regions, or else the usual boxes.
    pub fn boxes(&self) -> Vec<CellSet> {
        if self.regions.is_empty() { usual_boxes(self.size) } else { self.regions.clone() }
    }

    pub(super) fn box_shape(&self) -> Option<(usize, usize)> {
        let (short, long) = (self.size.box_height(), self.size.box_width());
        if self.regions.is_empty() {
            return Some((short, long));
        }
        (self.regions == Self::tall_boxes(self.size)).then_some((long, short))
    }

    /// The same rules, if they make sense, in the one form that all ways of stating them share.
    pub(super) fn checked(mut self) -> Result<Self, BrokenRule> {
        self.regions.sort_by_key(|cells| cells.first());
        self.extra_regions.sort_by_cached_key(|cells| Vec::from_iter(*cells));
        self.extra_regions.dedup();
        self.cages.sort_by_key(|cage| cage.cells.first());
        self.check_regions()?;
        self.check_extra_regions()?;
        self.check_cages()?;
        if self.regions == usual_boxes(self.size) {
            self.regions.clear();
        }
        Ok(self)
    }

    fn check_regions(&self) -> Result<(), BrokenRule> {
        let covered = self.without_overlap("region", self.regions.iter().copied())?;
        for &cells in &self.regions {
            let name = self.house_named("region", cells)?;
            if let Some(stray) = (cells - first_piece(cells)).first() {
                return broken(cells, format!("{name} is in pieces: {stray} is cut off from it"));
            }
        }
        let left = self.size.cells() - covered;
        match left.first().filter(|_| !self.regions.is_empty()) {
            Some(cell) => broken(left, format!("{cell} is in no region")),
            None => Ok(()),
        }
    }

    fn check_extra_regions(&self) -> Result<(), BrokenRule> {
        if let Some(&cells) = self.extra_regions.get(House::MOST_EXTRA) {
            return broken(cells, format!("there may be {} extra regions", House::MOST_EXTRA));
        }
        let mut regions = self.extra_regions.iter();
        regions.try_for_each(|&cells| self.house_named("extra region", cells).map(drop))
    }

    fn check_cages(&self) -> Result<(), BrokenRule> {
        self.without_overlap("cage", self.cages.iter().map(|cage| cage.cells))?;
        let (digits, side) = (self.size.digits(), self.size.side());
        for &Cage { cells, sum } in &self.cages {
            let (name, count) = (self.named("cage", cells)?, cells.len());
            if count > side {
                let why = format!("{name} has {count} cells, and only {side} digits differ");
                return broken(cells, why);
            }
            let reach = digits.sums_of(count);
            if let Some(sum) = sum.filter(|sum| !reach.contains(sum)) {
                let ((least, most), s) = (reach.into_inner(), if count == 1 { "" } else { "s" });
                let why = format!("its {count} cell{s} can make only {least} to {most}");
                return broken(cells, format!("{name} cannot add up to {sum}: {why}"));
            }
        }
        Ok(())
    }

    /// All the cells of `groups`, unless one is in two of them.
    fn without_overlap(
        &self,
        kind: &str,
        mut groups: impl Iterator<Item = CellSet>,
    ) -> Result<CellSet, BrokenRule> {
        groups.try_fold(CellSet::EMPTY, |seen, cells| match (seen & cells).first() {
            Some(cell) => broken(seen & cells, format!("{cell} is in two {kind}s")),
            None => Ok(seen | cells),
        })
    }

    /// What to call `cells` in a message, if there are as many as a house has.
    fn house_named(&self, kind: &str, cells: CellSet) -> Result<String, BrokenRule> {
        let (name, count, side) = (self.named(kind, cells)?, cells.len(), self.size.side());
        if count == side {
            return Ok(name);
        }
        let s = if count == 1 { "" } else { "s" };
        broken(cells, format!("{name} has {count} cell{s}, where it needs {side}"))
    }

    /// What to call `cells` in a message, if there are some and the grid has them all.
    fn named(&self, kind: &str, cells: CellSet) -> Result<String, BrokenRule> {
        match (cells.first(), (cells - self.size.cells()).first()) {
            (None, _) => broken(cells, format!("one {kind} has no cells")),
            (Some(first), None) => Ok(format!("the {kind} at {first}")),
            (Some(first), Some(outside)) => {
                let size = self.size;
                broken(
                    cells,
                    format!("the {kind} at {first} has {outside}, outside the {size} grid"),
                )
            }
        }
    }
}

fn broken<T>(cells: CellSet, message: String) -> Result<T, BrokenRule> {
    Err(BrokenRule { cells, message })
}

fn usual_boxes(size: Size) -> Vec<CellSet> {
    rectangles(size, (size.box_height(), size.box_width()), 0)
}

/// As many rectangles of this shape as fit, in reading order, with `gap` cells on every side of each.
fn rectangles(size: Size, (height, width): (usize, usize), gap: usize) -> Vec<CellSet> {
    let starts = |length: usize| (gap..=size.side() - length - gap).step_by(length + gap);
    let rectangle = |top: usize, left: usize| {
        let (rows, columns) = (top..top + height, left..left + width);
        size.cells_where(|cell| rows.contains(&cell.row()) && columns.contains(&cell.column()))
    };
    starts(height).flat_map(|top| starts(width).map(move |left| rectangle(top, left))).collect()
}

/// Those of `cells` that can be reached from the first, by steps to a cell that touches.
fn first_piece(cells: CellSet) -> CellSet {
    let touch =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1;
    let mut piece = CellSet::from_iter(cells.first());
    while let Some(next) = (cells - piece).iter().find(|&a| piece.iter().any(|b| touch(a, b))) {
        piece.insert(next);
    }
    piece
}
