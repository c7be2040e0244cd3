//! Givens with no solution: which of them conflict, why, and which one may be the slip.

use serde::Serialize;

use super::sums::{Misfit, SumMend, sum_mends};
use super::without;
use crate::analyze::why::argument::{Argument, Goal, Reasoning};
use crate::analyze::why::budget::Budget;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle, Repeat};
use crate::solve::{Ladder, Level, Solver};

/// A contradiction that takes more guesses than this is no use to a reader.
const MOST_GUESSES: u64 = 200;

#[derive(Debug, Serialize)]
pub(crate) struct Conflict {
    /// Givens that have no solution, even on their own.
    pub conflict: Vec<Candidate>,
    /// Whether each of them was shown to be needed for that.
    is_minimal: bool,
    /// The house, if the conflict is simply a digit that stands in it twice.
    repeated_in: Option<House>,
    /// Every digit that stands more than once among peers. The conflict is one of them.
    pub repeats: Vec<Repeated>,
    pub contradiction: Option<Argument>,
    /// The givens without which there is a solution, the likeliest slip first.
    pub mends: Vec<Mend>,
    /// Whether every question about the mends was decided.
    has_all_mends: bool,
    /// For a killer: sums that arithmetic alone shows to be wrong, and those that may be the slip.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misfit: Option<Misfit>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sum_mends: Vec<SumMend>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Repeated {
    pub digit: Digit,
    /// None for two peers that share no house.
    house: Option<House>,
    pub cells: CellSet,
}

#[derive(Debug, Serialize)]
pub(crate) struct Mend {
    pub cell: Cell,
    digit: Digit,
    /// Whether the other givens have exactly one solution.
    leaves_one_solution: bool,
    /// The digits that would give exactly one solution in its place.
    pub replacements: DigitSet,
    /// The cells next to it in which its digit would give exactly one solution.
    pub moves_to: CellSet,
}

impl Conflict {
    /// The givens of `puzzle` must have no solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        let givens = puzzle.givens();
        let repeat = givens.find_repeat();
        let mut budget = Budget::new();
        let misfit = Misfit::of(givens).filter(|_| repeat.is_none());
        let mut alone = Grid::blank(givens.rules());
        let keep = |cell| alone.set(cell, givens.get(cell));
        let mut contradiction = None;
        match (repeat, givens.find_breach()) {
            (Some(Repeat { cells, .. }), _) => cells.into_iter().for_each(keep),
            (_, Some(_)) => misfit.iter().flat_map(|it| it.cages[0].cells).for_each(keep),
            _ if misfit.is_some() => {}
            _ => (alone, contradiction) = explain(&puzzle.restarted(), &mut budget),
        }
        let (conflict, is_minimal) = (Vec::from_iter(alone.iter()), budget.has_sufficed);

        // A given that mends the puzzle is part of every conflict, so no other need be tried.
        let mut budget = Budget::new();
        let mut mends: Vec<_> =
            conflict.iter().filter_map(|&given| Mend::of(givens, given, &mut budget)).collect();
        // Replacements come second, so that a hopeless one cannot cost a mend its turn.
        mends.iter_mut().for_each(|mend| mend.find_replacements(givens, &mut budget));
        mends.iter_mut().for_each(|mend| mend.find_moves(givens, &mut budget));
        mends.sort_by_key(|mend| {
            (!mend.leaves_one_solution, mend.replacements.is_empty(), mend.moves_to.is_empty())
        });
        Self {
            conflict,
            is_minimal,
            repeated_in: repeat.and_then(|it| it.house()),
            repeats: repeats(givens),
            contradiction,
            mends,
            misfit,
            sum_mends: sum_mends(givens, &mut budget),
            has_all_mends: budget.has_sufficed,
        }
    }
}

/// Two cells that share both a line and a box are named once.
fn repeats(givens: &Grid) -> Vec<Repeated> {
    let (rules, mut found) = (givens.rules(), Vec::<Repeated>::new());
    for house in rules.houses() {
        for digit in rules.digits() {
            let holds = |&cell: &Cell| givens.get(cell) == Some(digit);
            let cells: CellSet = rules.cells_in(house).iter().filter(holds).collect();
            if cells.len() > 1 && found.iter().all(|other| !(cells - other.cells).is_empty()) {
                found.push(Repeated { digit, house: Some(house), cells });
            }
        }
    }
    for Candidate { cell, digit } in givens.iter() {
        let peers = rules.peers_outside_houses(cell).iter();
        for peer in peers.filter(|&peer| peer > cell && givens.get(peer) == Some(digit)) {
            found.push(Repeated { digit, house: None, cells: CellSet::from_iter([cell, peer]) });
        }
    }
    found
}

/// Most minimal conflicts are far harder to see than the puzzle's own contradiction. So that comes
/// first, and the conflict is cut out of the givens that it uses.
fn explain(puzzle: &Puzzle, budget: &mut Budget) -> (Grid, Option<Argument>) {
    let argument = refute(puzzle, Ladder::default(), MOST_GUESSES);
    let used = argument.as_ref().map_or(puzzle.givens(), |argument| &argument.start);
    let conflict = shrink(used.clone(), budget);
    let argument = argument.map(|argument| {
        let alone = Puzzle::new(conflict.clone()).with_alphabet(puzzle.alphabet());
        let closer = refute(&alone, Ladder::up_to(Level::Hard), 0);
        closer.filter(|closer| closer.cost <= argument.cost + 3).unwrap_or(argument)
    });
    (conflict, argument)
}

fn refute(puzzle: &Puzzle, ladder: Ladder, guesses: u64) -> Option<Argument> {
    let solver = Solver::new(puzzle).ok()?.techniques(ladder).max_guesses(guesses);
    let mut reasoning = Reasoning::new(puzzle, solver, Goal::Contradiction, false)?;
    reasoning.drop_unused_givens();
    Some(reasoning.into_argument())
}

/// Rubs out each given without which there is still no solution.
fn shrink(mut givens: Grid, budget: &mut Budget) -> Grid {
    for cell in givens.filled() {
        let fewer = without(&givens, cell);
        if budget.solutions(&Board::new(&fewer), 1).is_some_and(|found| found.is_empty()) {
            givens = fewer;
        }
    }
    givens
}

impl Mend {
    fn of(
        givens: &Grid,
        Candidate { cell, digit }: Candidate,
        budget: &mut Budget,
    ) -> Option<Self> {
        let board = Board::new(&without(givens, cell));
        let count = budget.solutions(&board, 2).map(|found| found.len()).filter(|&n| n > 0)?;
        let (replacements, moves_to) = (DigitSet::EMPTY, CellSet::EMPTY);
        Some(Self { cell, digit, leaves_one_solution: count == 1, replacements, moves_to })
    }

    /// A given is easily copied one cell to the side, or one row up or down.
    fn find_moves(&mut self, givens: &Grid, budget: &mut Budget) {
        let (from, board) = (self.cell, Board::new(&without(givens, self.cell)));
        let is_next =
            |to: &Cell| to.row().abs_diff(from.row()) + to.column().abs_diff(from.column()) == 1;
        let makes_unique = |&to: &Cell| {
            let mut mended = board.clone();
            mended.place(Candidate::new(to, self.digit));
            budget.only_solution(&mended).is_some()
        };
        self.moves_to =
            board.spots(self.digit).iter().filter(is_next).filter(makes_unique).collect();
    }

    fn find_replacements(&mut self, givens: &Grid, budget: &mut Budget) {
        let (cell, board) = (self.cell, Board::new(&without(givens, self.cell)));
        let makes_unique = |&other: &Digit| {
            let mut mended = board.clone();
            mended.place(Candidate::new(cell, other));
            budget.only_solution(&mended).is_some()
        };
        let others = board.candidates(cell) - self.digit.into();
        self.replacements = others.iter().filter(makes_unique).collect();
    }
}
