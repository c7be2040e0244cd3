//! Both searches, checked against each other and against a search too simple to be wrong.

use std::collections::BTreeSet;

use super::*;
use crate::grid::{Candidate, Cell, CellSet, Rules};
use crate::solve::random::Random;

fn board(text: &str) -> Board {
    Board::new(&text.parse().unwrap())
}

fn as_set(grids: &[Grid]) -> BTreeSet<String> {
    let set: BTreeSet<_> = grids.iter().map(Grid::to_string).collect();
    assert_eq!(set.len(), grids.len(), "a solution was listed twice");
    set
}

fn plain_search(board: &Board, found: &mut Vec<Grid>) {
    let fewest = board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len());
    let Some(cell) = fewest else { return found.push(board.grid().clone()) };
    for digit in board.candidates(cell) {
        let mut next = board.clone();
        next.place(Candidate::new(cell, digit));
        plain_search(&next, found);
    }
}

/// A full grid with `blanks` cells blanked and a few candidates, true or not, rubbed out.
fn damaged(size: Size, blanks: usize, random: &mut Random) -> Board {
    let mut grid = first_solutions(&Board::new(&Grid::empty(size)), 1).grids.remove(0);
    let mut cells: Vec<Cell> = size.cells().iter().collect();
    random.shuffle(&mut cells);
    cells[..blanks].iter().for_each(|&cell| grid.set(cell, None));
    let mut board = Board::new(&grid);
    for &cell in &cells[..random.below(3)] {
        let digit = board.candidates(cell).first().unwrap();
        board.eliminate(Candidate::new(cell, digit));
    }
    board
}

#[test]
fn every_search_lists_the_same_solutions() {
    let mut random = Random::new(1);
    for (&size, blanks) in Size::ALL.iter().zip([12, 25, 50, 75, 115]) {
        let mut kinds = BTreeSet::new();
        for round in 0..60 {
            let board = damaged(size, blanks - round % 3 * blanks / 4, &mut random);
            let mut expected = Vec::new();
            plain_search(&board, &mut expected);
            kinds.insert(expected.len().min(2));
            for found in
                [first_solutions(&board, 1 << 20), general::search(&board, 1 << 20, 1 << 20)]
            {
                assert!(!found.gave_up);
                assert_eq!(as_set(&found.grids), as_set(&expected), "{}", board.marks());
            }
        }
        assert_eq!(kinds.len(), 3, "{size} boards should have no, one and many solutions");
    }
}

#[test]
fn every_set_of_instructions_that_the_processor_has_agrees_with_the_portable_one() {
    let (mut random, best) = (Random::new(2), Level::new());
    #[cfg(target_arch = "x86_64")]
    let levels = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2), Some(best)];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [Some(best)];
    for blanks in (40..70).cycle().take(300) {
        let board = damaged(Size::Nine, blanks, &mut random);
        let portable = bitboard::search(Level::baseline(), &board, 20);
        assert!(portable.is_some());
        for level in levels.into_iter().flatten() {
            assert_eq!(bitboard::search(level, &board, 20), portable, "{}", board.marks());
        }
    }
}

#[test]
fn there_are_288_grids_of_4x4() {
    let empty = Board::new(&Grid::empty(Size::Four));
    assert_eq!(as_set(&first_solutions(&empty, 1000).grids).len(), 288);
    assert_eq!(first_solutions(&empty, 100).grids.len(), 100);
    assert_eq!(first_solutions(&empty, 0), Found::default());
}

#[test]
fn an_empty_grid_of_any_size_has_many_solutions() {
    for &size in Size::ALL {
        let Solutions::Many(grids) = solutions(&Board::new(&Grid::empty(size))) else {
            panic!("{size}")
        };
        assert_ne!(grids[0], grids[1]);
        assert!(grids.iter().all(|g| g.filled() == size.cells() && g.find_repeat().is_none()));
    }
}

#[test]
fn a_repeated_digit_leaves_no_solution() {
    for &size in Size::ALL {
        let text = format!("11{}", ".".repeat(size.cell_count() - 2));
        assert_eq!(solutions(&board(&text)), Solutions::None);
    }
    assert_eq!(solutions(&board("1234123412341234")), Solutions::None);
}

/// Four digits share three cells of the last box. Guessing in cells never gets there.
#[test]
fn a_contradiction_in_a_far_corner_is_found_with_little_work() {
    for size in [Size::Nine, Size::Twelve, Size::Sixteen] {
        let (rules, mut board) = (Rules::classic(size), Board::new(&Grid::empty(size)));
        let corner = rules.cells_in(rules.lines_and_box(rules.cells().iter().last().unwrap())[2]);
        let room: CellSet = corner.iter().step_by(size.box_width() + 1).take(3).collect();
        for cell in corner - room {
            for digit in rules.digits().iter().take(4) {
                board.eliminate(Candidate::new(cell, digit));
            }
        }
        assert_eq!(first_solutions_within(&board, 2, 5_000), Found::default(), "{size}");
    }
}

#[test]
fn the_work_limit_is_reported() {
    let found = first_solutions_within(&Board::new(&Grid::empty(Size::Sixteen)), 2, 10);
    assert!(found.gave_up && found.grids.is_empty());
}
