//! A puzzle with several solutions: how many, how they differ, and what would leave only one.

use serde::Serialize;

use crate::analyze::missing_rule;
use crate::analyze::why::budget::Budget;
use crate::grid::{Board, Candidate, Cell, CellSet, Grid, Puzzle};
use crate::solve::count::first_solutions_within;
use crate::solve::random::Random;

/// Counting stops here.
const CAP: usize = 1_000;
const GUESSES_FOR_COUNTING: u64 = 100_000;

/// A clue stays in a suggested set unless this many guesses show that it is not needed.
const GUESSES_FOR_DROPPING: u64 = 200;

/// How many cells may be tried in looking for a small set of clues.
const CELLS_TO_DIG: usize = 600;

#[derive(Debug, Serialize)]
pub(crate) struct Several {
    /// How many solutions were found.
    count: usize,
    /// Whether those are all.
    is_exact: bool,
    cap: usize,
    /// Two solutions that are much alike.
    pub solutions: [Grid; 2],
    pub differing: CellSet,
    /// How many empty cells are the same in every solution, where all are known.
    settled_cells: Option<usize>,
    /// Clues that each leave one solution.
    pub single_clues: Vec<Candidate>,
    /// Whether every single clue was decided.
    has_all_single_clues: bool,
    /// Clues that leave one solution together, if no single clue does.
    pub clue_set: Vec<Candidate>,
    /// The few empty cells that keep the pattern of givens from being symmetric.
    pub symmetry_gaps: CellSet,
    /// A rule of a variant, under which the givens have exactly one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_rule: Option<&'static str>,
}

impl Several {
    /// `pair` are two solutions of the player's position.
    pub fn of(puzzle: &Puzzle, pair: [Grid; 2]) -> Self {
        let board = puzzle.board();
        let found = first_solutions_within(&board, CAP + 1, GUESSES_FOR_COUNTING);
        let is_exact = !found.gave_up && found.grids.len() <= CAP;
        let mut known = if found.grids.len() < 2 { pair.to_vec() } else { found.grids };
        known.truncate(CAP);

        let (first, others) = (&known[0], &known[1..]);
        let nearest = others.iter().min_by_key(|other| differences(first, other).len());
        let second = nearest.unwrap_or(&known[1]);
        let varying: CellSet = others.iter().flat_map(|other| differences(first, other)).collect();

        let mut budget = Budget::new();
        let mut single_clues = single_clues(&board, &known, is_exact, &mut budget);
        let symmetry_gaps = symmetry_gaps(puzzle.givens()) & board.empty_cells();
        single_clues.sort_by_key(|clue| !symmetry_gaps.contains(clue.cell));
        Self {
            count: known.len(),
            is_exact,
            cap: CAP,
            solutions: [first.clone(), second.clone()],
            differing: differences(first, second),
            settled_cells: is_exact.then(|| (board.empty_cells() - varying).len()),
            has_all_single_clues: budget.has_sufficed,
            clue_set: if single_clues.is_empty() { clue_set(&board, &known) } else { Vec::new() },
            single_clues,
            symmetry_gaps,
            missing_rule: missing_rule(puzzle.givens()),
        }
    }
}

fn differences(one: &Grid, other: &Grid) -> CellSet {
    one.size().cells().iter().filter(|&cell| one.get(cell) != other.get(cell)).collect()
}

fn single_clues(
    board: &Board,
    known: &[Grid],
    is_exact: bool,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let agreeing = |clue| known.iter().filter(|solution| solution.holds(clue)).take(2).count();
    let open = Candidate::each(board.empty_cells(), board.size().digits());
    let mut untested: Vec<_> = open.filter(|&c| board.is_open(c) && agreeing(c) < 2).collect();
    if is_exact {
        untested.retain(|&clue| agreeing(clue) == 1);
        return untested;
    }
    let mut clues = Vec::new();
    while let Some(clue) = untested.pop() {
        let mut clued = board.clone();
        clued.place(clue);
        match budget.solutions(&clued, 2).as_deref() {
            Some([_]) => clues.push(clue),
            // Nor will any other clue do that both of these have.
            Some([one, other]) => untested.retain(|&c| !(one.holds(c) && other.holds(c))),
            _ => {}
        }
    }
    clues.sort();
    clues
}

/// The smallest of a few sets of clues, each dug out of a different solution.
fn clue_set(board: &Board, known: &[Grid]) -> Vec<Candidate> {
    let mut random = Random::new(0);
    let tries = (CELLS_TO_DIG / board.size().cell_count()).min(8);
    let sets = (0..tries).map(|_| {
        let solution = &known[random.below(known.len())];
        let mut clues: Vec<_> = solution.iter().filter(|&clue| board.is_open(clue)).collect();
        random.shuffle(&mut clues);
        dig(board, clues)
    });
    sets.min_by_key(Vec::len).unwrap_or_default()
}

/// Drops each of `clues` without which the rest can be shown to leave one solution.
fn dig(board: &Board, mut clues: Vec<Candidate>) -> Vec<Candidate> {
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        let mut rival = board.clone();
        for &other in &clues {
            rival.place(other);
        }
        rival.eliminate(clue);
        let found = first_solutions_within(&rival, 1, GUESSES_FOR_DROPPING);
        if found.gave_up || !found.grids.is_empty() {
            clues.push(clue);
        }
    }
    clues.sort();
    clues
}

/// Published puzzles mostly look the same upside down, so a gap shows where a given was missed.
fn symmetry_gaps(givens: &Grid) -> CellSet {
    let (filled, last) = (givens.filled(), givens.size().side() - 1);
    let opposite = |cell: Cell| Cell::new(last - cell.row(), last - cell.column());
    let gaps = filled.iter().map(opposite).collect::<CellSet>() - filled;
    // With few givens, or few blanks, a nearly symmetric pattern is only chance.
    let is_telling =
        gaps.len() <= 2 && filled.len().min(givens.size().cell_count() - filled.len()) >= 16;
    if is_telling { gaps } else { CellSet::EMPTY }
}
