//! What the page shows while the user types.

use minijinja::context;
use serde_json::json;

use super::position::Position;
use super::reply::{Answer, Reply};
use super::request::Request;
use crate::analyze::UniquePuzzle;
use crate::commands::convert::Form;
use crate::grid::{Board, Breach, Cage, Candidate, Cell, CellSet, Grid, Marks, Puzzle, Size};
use crate::render::data;
use crate::solve::Solutions;
use crate::solve::count::first_solutions_within;

/// Counting stops at this many solutions, or this many guesses, to keep up with typing.
const MOST_SOLUTIONS: usize = 1_000;
const MOST_GUESSES: u64 = 20_000;

/// What takes no search, and so is always quick.
pub(super) fn inspect(position: &Position) -> Answer {
    let puzzle = position.as_written()?;
    let (rules, digits) = (puzzle.rules(), puzzle.position());
    let clashing = clashing(digits);
    let board = Board::new(digits);
    let blocked = |cell| match digits.get(cell) {
        None => rules.digits() - board.candidates(cell),
        Some(_) => rules.peers(cell).iter().filter_map(|peer| digits.get(peer)).collect(),
    };
    Ok(Reply::of_facts(json!({
        "clashing": places(rules.size(), clashing.iter()),
        "blocked": Marks::from_fn(rules.size(), blocked),
        "filled": position.filled(),
        "rules_out": position.rules_out(),
        "solved": clashing.is_empty() && digits.filled() == rules.cells(),
    })))
}

/// Where `cells` come in reading order, which is how the page names them.
pub(super) fn places(size: Size, cells: impl Iterator<Item = Cell>) -> Vec<usize> {
    cells.map(|cell| cell.row() * size.side() + cell.column()).collect()
}

/// The digits that a peer repeats, and those of a cage that can no longer make its sum.
fn clashing(grid: &Grid) -> CellSet {
    let misses_sum = |cage: &Cage| match (cage.cells - grid.filled()).is_empty() {
        true => grid.wrong_sum(cage).is_some(),
        false => cage.digits_in_reach(grid).is_empty(),
    };
    let clashes = |&Candidate { cell, digit }: &Candidate| {
        grid.rules().peers(cell).iter().any(|peer| grid.get(peer) == Some(digit))
            || grid.rules().cage_of(cell).is_some_and(misses_sum)
    };
    grid.iter().filter(clashes).map(|candidate| candidate.cell).collect()
}

/// The puzzle in each of the forms that can hold it, for other programs.
pub(super) fn convert(puzzle: &Puzzle) -> Reply {
    let write = |form: Form| form.write(puzzle, true).ok();
    Reply::of_facts(json!({
        "givens": write(Form::Givens),
        "grid": write(Form::Grid),
        "hodoku": write(Form::Hodoku),
        "sudokuwiki": write(Form::Sudokuwiki),
        "sudoku-exchange": write(Form::SudokuExchange),
        "f-puzzles": write(Form::FPuzzles),
    }))
}

/// How many solutions the givens have, and how hard the only one is to find.
pub(super) fn count(request: &Request<'_>, puzzle: &Puzzle) -> Answer {
    let givens = puzzle.givens();
    let (kind, facts) = match (givens.find_breach(), UniquePuzzle::new(givens.clone())) {
        _ if givens.filled().is_empty() && givens.rules().cages().is_empty() => {
            ("empty", context! {})
        }
        (Some(Breach::Repeat(it)), _) => {
            let (house, cells) = (data(it.house()), data(it.cells));
            ("repeat", context! { house, cells, digit => data(it.digit) })
        }
        (Some(Breach::Sum(it)), _) => {
            ("none", context! { cage => data(it.first), sum => it.sum, total => it.total })
        }
        (_, Ok(unique)) => ("one", context! { level => unique.level().name() }),
        (_, Err(Solutions::None)) => ("none", context! {}),
        (_, Err(Solutions::Many(_))) => {
            let found = first_solutions_within(&Board::new(givens), MOST_SOLUTIONS, MOST_GUESSES);
            let is_exact = !found.gave_up && found.grids.len() < MOST_SOLUTIONS;
            ("many", context! { count => found.grids.len().max(2), is_exact })
        }
        (_, Err(_)) => ("undecided", context! {}),
    };
    let facts = context! { kind, givens => givens.filled().len(), ..facts };
    let words = request.say(puzzle, "words/app/count.j2", facts)?;
    Ok(Reply::of_facts(json!({ "kind": kind, "words": words })))
}
