//! Every search, and the counter, against a plain solver on random variants.

use super::count::first_solutions;
use super::random::Random;
use super::random_rules::solved_variant;
use super::{Algorithm, Solver};
use crate::grid::{Grid, Puzzle, Size};
use crate::trace::{Event, Outcome};

/// Every solution, by trying every digit and asking only whether a rule is broken.
fn plain_solutions(grid: &mut Grid, found: &mut Vec<String>) {
    if grid.find_breach().is_some() {
        return;
    }
    let Some(cell) = (grid.size().cells() - grid.filled()).first() else {
        return found.push(grid.to_string());
    };
    for digit in grid.size().digits() {
        grid.set(cell, Some(digit));
        plain_solutions(grid, found);
    }
    grid.set(cell, None);
}

/// Puzzles with one solution, with several, and with a changed given that mostly leaves none.
fn puzzles() -> impl Iterator<Item = Grid> {
    let sizes = [(Size::Four, 25, 90), (Size::Six, 25, 65), (Size::Nine, 8, 50)];
    let cases = sizes
        .into_iter()
        .flat_map(|(size, seeds, blank)| (0..seeds).map(move |seed| (size, seed, blank)));
    cases.map(|(size, seed, percent_blank)| {
        let mut random = Random::new(seed);
        let mut grid = solved_variant(size, &mut random);
        assert_eq!(grid.find_breach(), None);
        size.cells()
            .iter()
            .filter(|_| random.below(100) < percent_blank)
            .for_each(|it| grid.set(it, None));
        let board = crate::grid::Board::new(&grid);
        if let Some(cell) =
            board.empty_cells().iter().find(|&it| seed % 2 == 0 && board.candidates(it).len() > 1)
        {
            grid.set(cell, board.candidates(cell).first());
        }
        grid
    })
}

#[test]
fn every_search_agrees_with_a_plain_solver_on_random_variants() {
    let mut outcomes = [0; 3];
    for grid in puzzles() {
        let (puzzle, mut expected) = (Puzzle::new(grid.clone()), Vec::new());
        plain_solutions(&mut grid.clone(), &mut expected);
        outcomes[expected.len().min(2)] += 1;
        let counted = first_solutions(&puzzle.board(), expected.len() + 1).grids;
        let mut counted = Vec::from_iter(counted.iter().map(Grid::to_string));
        counted.sort();
        assert_eq!(counted, expected, "{grid} {:?}", grid.rules());
        for &algorithm in Algorithm::ALL.iter().filter(|&&it| it != Algorithm::Logic) {
            let mut events = Vec::new();
            Solver::new(&puzzle).unwrap().algorithm(algorithm).run(&mut events);
            let Some(Event::End(end)) = events.last() else { panic!("no end") };
            let is_right = match &end.solution {
                Some(solution) => expected.contains(&solution.to_string()),
                None => expected.is_empty() && end.outcome == Outcome::Unsolvable,
            };
            assert!(is_right, "{algorithm} on {grid} {:?}", grid.rules());
            let log =
                String::from_iter(events.iter().map(|it| serde_json::json!(it).to_string() + "\n"));
            let verdict = crate::verify::verify(log.as_bytes()).next().unwrap().unwrap();
            assert_eq!(verdict.to_string(), "verified", "{algorithm} on {grid} {:?}", grid.rules());
        }
    }
    assert!(outcomes.iter().all(|&count| count > 4), "{outcomes:?}");
}
