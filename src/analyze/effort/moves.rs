//! The singles that are open in a position.

use crate::grid::{Board, Candidate, CellSet, DigitSet, HouseKind};

/// The cells that a single would fill, and the digit of each.
#[derive(Debug, Clone)]
pub(crate) struct OpenMoves {
    /// Cells with a single of any kind.
    pub cells: CellSet,
    /// Those with a hidden single in a box, which people find far more easily than the others.
    pub in_boxes: CellSet,
    digits: [DigitSet; 256],
}

impl OpenMoves {
    pub fn on(board: &Board) -> Self {
        let size = board.size();
        let mut seen = [[(DigitSet::EMPTY, DigitSet::EMPTY); 16]; 3];
        for cell in board.empty_cells() {
            for house in size.houses_of(cell) {
                let (once, again) = &mut seen[house.kind() as usize][house.number()];
                *again |= *once & board.candidates(cell);
                *once |= board.candidates(cell);
            }
        }
        let mut moves = Self {
            cells: CellSet::EMPTY,
            in_boxes: CellSet::EMPTY,
            digits: [DigitSet::EMPTY; 256],
        };
        for cell in board.empty_cells() {
            let candidates = board.candidates(cell);
            let hidden = size
                .houses_of(cell)
                .map(|house| candidates - seen[house.kind() as usize][house.number()].1);
            let naked = candidates.only().map_or(DigitSet::EMPTY, DigitSet::from);
            moves.digits[cell.index()] = naked | hidden[0] | hidden[1] | hidden[2];
            if !moves.digits[cell.index()].is_empty() {
                moves.cells.insert(cell);
            }
            if !hidden[HouseKind::Box as usize].is_empty() {
                moves.in_boxes.insert(cell);
            }
        }
        moves
    }

    /// The move in the `n`th of its cells.
    pub fn nth(&self, n: usize) -> Option<Candidate> {
        let cell = self.cells.iter().nth(n)?;
        Some(Candidate::new(cell, self.digits[cell.index()].first()?))
    }
}
