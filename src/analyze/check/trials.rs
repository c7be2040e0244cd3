//! The puzzles that a program is tried on unless others are given, and how it is handed one.

use super::step::without;
use crate::grid::{Board, Cage, Candidate, Cell, Grid, Puzzle, RuleSet, Rules};
use crate::solve::count::first_solutions;
use crate::solve::random::Random;
use crate::solve::{Algorithm, Solutions, Solver, solutions};
use crate::trace::{Outcome, Tally};

/// Between them they show each bug that the diagnosis knows, and plain backtracking needs some
/// twenty thousand guesses for them in any of the usual orders. A test that misses one row or
/// column of a box seldom spoils an answer, so the third puzzle is one where it does.
const PUZZLES: [(&str, &str); 6] = [
    (
        "no guess needed",
        ".1.3.8...6...7.9.45.924...1.23.5..86.8.9..7..751..32...9568...2...7..6.5..751249.",
    ),
    (
        "a few guesses",
        ".9..6....6....948..2..41..6..5.....9.8..9..1.7.....8..4..17..5..576....2....2..7.",
    ),
    (
        "many guesses",
        "36.8..1..8..6..9...142..8.7.2..5.........86.97.....45..5718..366.1.........56.7..",
    ),
    (
        "already solved",
        "748391256361725849952864731235189467197642385486573192613258974879416523524937618",
    ),
    (
        "no solution",
        "..42..658.6.8....3.18.34.2.2..9.74..4975.32.11....67.58.....3.2...1.2..47.13.85.9",
    ),
    (
        "deep backtracking",
        "...5..4...3248....9.57...1....8....46...142........79..2..3......89.75....9.....3",
    ),
];

/// The puzzles for a variant, each with the most guesses that plain backtracking may need.
const DUG: [(&str, u64); 3] =
    [("a few guesses", 200), ("many guesses", 1_000), ("deep backtracking", 4_000)];

/// The title says what each is for. Rules that have sums, or that no grid obeys, have none.
pub(crate) fn built_in_puzzles(rules: &Rules) -> Option<Vec<Puzzle>> {
    let grids = match rules.is_classic() {
        true => PUZZLES.map(|(title, text)| (title, text.parse().expect("it is a grid"))).into(),
        false if rules.cages().iter().any(|cage| cage.sum.is_some()) => return None,
        false => dug(rules)?,
    };
    Some(grids.into_iter().map(|(title, grid)| Puzzle::new(grid).with_title(title)).collect())
}

fn dug(rules: &Rules) -> Option<Vec<(&'static str, Grid)>> {
    let mut random = Random::new(0);
    let (mut names, mut cells) = (Vec::from_iter(rules.digits()), Vec::from_iter(rules.cells()));
    let first = first_solutions(&Board::new(&Grid::blank(rules)), 1).grids.pop()?;
    let (mut solution, mut grids) = (first.clone(), Vec::new());
    for (title, guesses) in DUG {
        random.shuffle(&mut names);
        random.shuffle(&mut cells);
        first.iter().for_each(|it| solution.set(it.cell, Some(names[it.digit.index()])));
        let dig = |givens: Grid, &cell: &Cell| {
            Some(without(&givens, cell.into())).filter(|it| is_fair(it, guesses)).unwrap_or(givens)
        };
        grids.push((title, cells.iter().fold(solution.clone(), dig)));
    }
    // Any digit but the solution's leaves none.
    let (board, mut spoilt) = (Board::new(&grids[DUG.len() - 1].1), grids[DUG.len() - 1].1.clone());
    let mut digits = Candidate::each(board.empty_cells(), rules.digits());
    let wrong = digits.find(|&it| board.is_open(it) && !solution.holds(it))?;
    spoilt.set(wrong.cell, Some(wrong.digit));
    grids.extend([("already solved", solution), ("no solution", spoilt)]);
    Some(grids)
}

/// Whether there is one solution, which plain backtracking finds within so many `guesses`.
fn is_fair(givens: &Grid, guesses: u64) -> bool {
    let puzzle = Puzzle::new(givens.clone());
    let solver =
        Solver::new(&puzzle).map(|it| it.algorithm(Algorithm::Backtrack).max_guesses(guesses));
    matches!(solutions(&puzzle.board()), Solutions::One(_))
        && solver.is_ok_and(|it| it.run(&mut Tally::default()) == Some(Outcome::Solved))
}

/// What a program reads: a digit for each cell and 0 for a blank, on one line or `in_rows`. Each
/// region or cage that the rules' names do not imply follows on a line: its sum, then its cells.
pub(crate) fn program_input(puzzle: &Puzzle, in_rows: bool) -> String {
    let (line, rules) = (puzzle.position().to_string().replace('.', "0"), puzzle.rules());
    let width = if in_rows { rules.side() } else { line.len() };
    let mut text: String =
        (0..line.len()).step_by(width).map(|at| format!("{}\n", &line[at..at + width])).collect();
    let RuleSet { regions, extra_regions, cages, .. } = rules.set();
    let is_windoku = RuleSet::windows(rules.size()).as_ref() == Some(extra_regions);
    let regions = regions.iter().filter(|_| rules.box_shape().is_none());
    let houses = regions.chain(extra_regions.iter().filter(|_| !is_windoku));
    let houses = houses.map(|&cells| Cage { cells, sum: Some(rules.digits().sum()) });
    for Cage { cells, sum } in houses.chain(cages.iter().copied()) {
        let numbers = cells.iter().map(|it| format!(" {}", it.row() * rules.side() + it.column()));
        text += &format!("{}{}\n", sum.unwrap_or(0), String::from_iter(numbers));
    }
    text
}
