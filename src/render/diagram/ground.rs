//! The part of a picture that shows the rules, and that no step changes.

use super::picture::{CageLabel, Part, Picture};
use crate::grid::{Cell, CellSet, HouseKind, Rules};

impl Picture {
    /// Borders, diagonals, shading and cages.
    pub fn ground(rules: &Rules) -> Self {
        let houses = |kind| rules.houses_of_kind(kind);
        let mut parts =
            Vec::from_iter(houses(HouseKind::Box).map(|it| (Part::Border(it), "given")));
        parts.extend(houses(HouseKind::Diagonal).map(|it| (Part::Shade(it), "diagonal")));
        parts.extend(houses(HouseKind::Extra).map(|it| (Part::Shade(it), "extra")));

        let extras = &rules.set().extra_regions;
        let patches = pieces(extras.iter().fold(CellSet::EMPTY, |all, &cells| all | cells));
        for house in houses(HouseKind::Extra).filter(|_| patches != *extras) {
            parts.extend(rules.cells_in(house).iter().map(|it| (Part::Member(it, house), "extra")));
        }

        let mut letters = 0..;
        for (index, cage) in rules.cages().iter().enumerate() {
            parts.push((Part::Cage(index), "given"));
            let (pieces, mut sum) = (pieces(cage.cells), cage.sum);
            let letter = if pieces.len() > 1 { letters.next() } else { None };
            for corner in pieces.iter().filter_map(|piece| piece.first()) {
                parts.push((Part::Sum(corner, CageLabel { sum: sum.take(), letter }), "given"));
            }
        }
        Self(parts.into_iter().collect())
    }

    /// The signs of a ground that need a word of explanation.
    pub fn signs(&self) -> Vec<&'static str> {
        let sign = |part: &Part| match part {
            Part::Sum(_, label) => label.letter.map(|_| "letter"),
            Part::Member(..) => Some("member"),
            _ => None,
        };
        self.0.keys().filter_map(sign).collect()
    }
}

/// The groups of `cells` that are joined side to side, in reading order.
fn pieces(mut cells: CellSet) -> Vec<CellSet> {
    let adjoin =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut pieces = Vec::new();
    while let Some(mut piece) = cells.first().map(CellSet::from) {
        while let Some(next) = (cells - piece).iter().find(|&a| piece.iter().any(|b| adjoin(a, b)))
        {
            piece.insert(next);
        }
        pieces.push(piece);
        cells -= piece;
    }
    pieces
}
