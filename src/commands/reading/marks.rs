//! Lone digits among pencil marks, which may be placed digits or marks.

use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, Marks, Puzzle};

/// The puzzle with its marks as notes. Givens that stand twice in a box are notes too: a grid in
/// which no cell has two digits gives no other sign of them.
pub(super) fn as_notes(puzzle: &Puzzle) -> Puzzle {
    let (size, givens) = (puzzle.size(), puzzle.givens());
    if *puzzle != puzzle.restarted() {
        return puzzle.clone().with_marks_as_notes();
    }
    let mut kept = givens.clone();
    givens.repeated_in_boxes().iter().for_each(|cell| kept.set(cell, None));
    let notes = Marks::from_fn(size, |cell| DigitSet::from_iter(givens.get(cell)));
    puzzle.clone().with_givens(kept).with_notes(&notes)
}

/// A lone digit that was read as a mark because one peer lists it, with that peer, although the
/// other marks treat it as placed.
pub(super) fn find_stale(puzzle: &Puzzle) -> Option<(Cell, Digit, Cell)> {
    let marks = puzzle.marks().filter(|_| !puzzle.position().filled().is_empty())?;
    let is_marked = |&cell: &Cell| marks.get(cell) != puzzle.size().digits();
    let marked: CellSet = puzzle.empty_cells().iter().filter(is_marked).collect();
    let unmarked = Board::new(puzzle.position());
    marked.iter().find_map(|cell| {
        let digit = marks.get(cell).only()?;
        let peers = puzzle.rules().peers(cell) & marked;
        let listing: CellSet =
            peers.iter().filter(|&peer| marks.get(peer).contains(digit)).collect();
        let is_treated_as_placed = !((peers & unmarked.spots(digit)) - listing).is_empty()
            || unmarked.candidates(cell).len() > 1;
        let peer = listing.first().filter(|_| listing.len() == 1 && is_treated_as_placed)?;
        Some((cell, digit, peer))
    })
}
