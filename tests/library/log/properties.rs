//! What holds of every algorithm's log, on random puzzles of every size.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use whydoku::grid::{Cell, Grid, Size};
use whydoku::solve::{Solutions, solutions};
use whydoku::trace::{Outcome, SavedLog};

use super::*;

/// A random full grid with cells blanked, and now and then one given changed, which tends to leave
/// no solution. Large grids keep more givens, so that even plain backtracking is quick.
fn puzzles(size: Size) -> impl Strategy<Value = Puzzle> {
    let blank = prop::bool::weighted(if size.side() > 9 { 0.42 } else { 0.6 });
    let blanks = prop::collection::vec(blank, size.cell_count());
    (any::<u64>(), blanks, prop::bool::weighted(0.3)).prop_map(move |(seed, blanks, is_spoilt)| {
        let empty = Puzzle::new(Grid::empty(size));
        let events = folded(&mut solver(&empty, Algorithm::Dlx).shuffle(seed), &Folding::NONE);
        let full = end_of!(events).solution.clone().unwrap();
        let mut grid = full.clone();
        size.cells()
            .iter()
            .zip(blanks)
            .filter(|pair| pair.1)
            .for_each(|(cell, _)| grid.set(cell, None));
        let board = Puzzle::new(grid.clone()).board();
        let wrong =
            |cell: Cell| Some((cell, (board.candidates(cell) - full.get(cell)?.into()).first()?));
        if let Some((cell, digit)) =
            board.empty_cells().iter().find_map(wrong).filter(|_| is_spoilt)
        {
            grid.set(cell, Some(digit));
        }
        Puzzle::new(grid)
    })
}

/// Replays a log as a program would that knows nothing of Sudoku: each cell's digit and candidates.
fn replay_blindly(log: &[Value]) -> BTreeMap<String, (Option<u64>, BTreeSet<u64>)> {
    let line = log[0]["puzzle"].as_str().unwrap();
    let (side, digit) = (line.len().isqrt(), |symbol: char| symbol.to_digit(17).map(u64::from));
    let cells = line.chars().zip(log[0]["candidates"].as_str().unwrap().split(' ')).enumerate();
    let mut board: BTreeMap<_, (_, BTreeSet<_>)> = cells
        .map(|(n, (symbol, marks))| {
            let name = format!("r{}c{}", n / side + 1, n % side + 1);
            (name, (digit(symbol), marks.chars().filter_map(digit).collect()))
        })
        .collect();
    let mut saved = Vec::new();
    for event in log {
        let (Some(cell), Some(digit)) = (event["cell"].as_str(), event["digit"].as_u64()) else {
            continue;
        };
        if event["event"] == "guess" {
            saved.push(board.clone());
        }
        match (event["event"].as_str().unwrap(), board.get_mut(cell).unwrap()) {
            ("guess" | "place", (value, candidates)) => {
                assert!(value.replace(digit).is_none() && candidates.contains(&digit), "{event}");
            }
            ("eliminate", (_, candidates)) => drop(candidates.remove(&digit)),
            ("backtrack", _) => board = saved.pop().unwrap(),
            _ => {}
        }
    }
    board
}

fn check(puzzle: &Puzzle, algorithm: Algorithm, shuffle: Option<u64>) {
    let mut solver = solver(puzzle, algorithm);
    if let Some(seed) = shuffle {
        solver = solver.shuffle(seed);
    }
    let mut events = folded(&mut solver, &Folding::to_events(3_000));
    let text = text_of(&mut events);
    let verdict = verdict_on(&text);
    assert!(!matches!(verdict, Verdict::Invalid { .. }), "{algorithm}: {verdict}");
    assert_eq!(folded(&mut SavedLog::new(Cursor::new(&text)), &Folding::NONE), events);

    let end = end_of!(events).clone();
    match solutions(&puzzle.board()) {
        Solutions::None => return assert_eq!(end.outcome, Outcome::Unsolvable),
        Solutions::One(only) => {
            assert_eq!((&end.solution, end.another_solution), (&Some(*only), None))
        }
        _ => assert!(end.another_solution.is_some()),
    }
    let board = replay_blindly(&json_of(&mut events));
    for placed in end.solution.unwrap().iter() {
        assert_eq!(board[&placed.cell.to_string()].0, Some(placed.digit.get().into()));
    }
}

#[test]
fn logs_verify_survive_a_round_trip_and_replay_to_the_solution() {
    for &size in Size::ALL {
        let config = Config {
            cases: if size.side() > 9 { 4 } else { 16 },
            failure_persistence: None,
            ..Config::default()
        };
        let mut runner =
            TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
        let result = runner.run(&(puzzles(size), any::<Option<u64>>()), |(puzzle, shuffle)| {
            every_algorithm().for_each(|algorithm| check(&puzzle, algorithm, shuffle));
            Ok(())
        });
        result.unwrap();
    }
}

#[test]
fn a_shuffled_search_of_an_empty_grid_depends_on_its_seed_alone() {
    let empty = Puzzle::new(Grid::empty(Size::Nine));
    let fill = |seed| {
        let events =
            folded(&mut solver(&empty, Algorithm::Backtrack).shuffle(seed), &Folding::NONE);
        end_of!(events).solution.clone().unwrap().to_string()
    };
    assert_ne!(fill(1), fill(2));
    // Pinned, because a seed has to give the same grid in every version.
    assert_eq!(
        fill(1),
        "147632985329458176685719342718263459436597218592184763951376824864921537273845691"
    );
}

#[test]
fn every_algorithm_keeps_to_the_players_marks() {
    // Without marks, the first solution in any order has 1 in r1c1.
    let marks = format!("34{}", " 1234".repeat(15)).parse().unwrap();
    let puzzle = Puzzle::new(Grid::empty(Size::Four)).with_marks(marks);
    for algorithm in every_algorithm() {
        let mut events = folded(&mut solver(&puzzle, algorithm), &Folding::NONE);
        assert_eq!(verdict_on(&text_of(&mut events)), Verdict::Verified);
        assert!(end_of!(events).solution.as_ref().unwrap().to_string().starts_with(['3', '4']));
    }
}
