//! The singles that are open in a position.

use crate::grid::{Board, CellSet, DigitSet, House};

/// The cells that a single would fill.
#[derive(Debug, Clone, Default)]
pub(crate) struct OpenMoves {
    /// Cells with a single of any kind.
    pub cells: CellSet,
    /// Those with a hidden single in a box, which people find far more easily than the others.
    pub in_boxes: CellSet,
}

impl OpenMoves {
    pub fn on(board: &Board) -> Self {
        let (rules, mut moves) = (board.rules(), Self::default());
        // The digits that each house has a place for, and those that it has several for.
        let mut once = [DigitSet::EMPTY; House::COUNT];
        let mut twice = once;
        for cell in board.empty_cells() {
            let candidates = board.candidates(cell);
            for house in rules.houses_of(cell) {
                twice[house.index()] |= once[house.index()] & candidates;
                once[house.index()] |= candidates;
            }
        }
        for cell in board.empty_cells() {
            let ([.., r#box], candidates) = (rules.lines_and_box(cell), board.candidates(cell));
            let is_hidden_in = |house: House| !(candidates - twice[house.index()]).is_empty();
            if is_hidden_in(r#box) {
                moves.in_boxes.insert(cell);
            } else if rules.houses_of(cell).any(is_hidden_in) || candidates.only().is_some() {
                moves.cells.insert(cell);
            }
        }
        Self { cells: moves.cells | moves.in_boxes, ..moves }
    }
}
