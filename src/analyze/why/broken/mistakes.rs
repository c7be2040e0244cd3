//! Where a player has gone wrong.

use serde::Serialize;

use crate::analyze::why::budget::Budget;
use crate::grid::{Board, Candidate, Cell, Digit, Grid, Literal, Puzzle};
use crate::solve::{Solutions, solutions};

/// What a player has to undo before the position can be solved.
#[derive(Debug, Serialize)]
pub(crate) struct Mistakes {
    pub wrong_digits: Vec<WrongDigit>,
    /// The true candidates that the pencil marks leave out.
    pub erased: Vec<Erased>,
    /// False if the givens have several solutions, so that other changes might do as well.
    pub is_certain: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct WrongDigit {
    pub cell: Cell,
    pub digit: Digit,
    pub correct: Digit,
    /// A peer that holds the same digit.
    pub clash: Option<Cell>,
    /// What its cage adds up to, if that is full and misses its sum.
    #[serde(skip_serializing_if = "Option::is_none")]
    cage_total: Option<u32>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Erased {
    pub cell: Cell,
    pub digit: Digit,
}

impl Mistakes {
    /// There are none unless the givens have a solution and the player's position has none.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if solutions(&puzzle.board()) != Solutions::None {
            return None;
        }
        let (solution, is_certain) = match solutions(&Board::new(puzzle.givens())) {
            Solutions::One(solution) => (*solution, true),
            Solutions::Many(pair) => (nearest_solution(puzzle, pair[0].clone()), false),
            Solutions::None | Solutions::Undecided => return None,
        };
        let position = puzzle.position();
        let (mut wrong_digits, mut erased) = (Vec::new(), Vec::new());
        for Candidate { cell, digit: correct } in solution.iter() {
            match position.get(cell) {
                Some(digit) if digit != correct => {
                    let mut peers = puzzle.rules().peers(cell).iter();
                    let clash = peers.find(|&peer| position.get(peer) == Some(digit));
                    let cage = puzzle.rules().cage_of(cell);
                    let cage_total = cage.and_then(|it| Some(position.wrong_sum(it)?.total));
                    wrong_digits.push(WrongDigit { cell, digit, correct, clash, cage_total });
                }
                None if is_erased(puzzle, Candidate::new(cell, correct)) => {
                    erased.push(Erased { cell, digit: correct });
                }
                _ => {}
            }
        }
        Some(Self { wrong_digits, erased, is_certain })
    }
}

/// Whether the player has written a digit or ruled out a candidate.
pub(crate) fn has_moved(puzzle: &Puzzle) -> bool {
    puzzle.board() != Board::new(puzzle.givens())
}

/// A mark that had to go because of a wrong digit beside it is no mistake of its own.
fn is_erased(puzzle: &Puzzle, Candidate { cell, digit }: Candidate) -> bool {
    let is_blocked = || {
        puzzle.position().peer_holding(Candidate::new(cell, digit)).is_some()
            || !puzzle.position().digits_in_reach(cell).contains(digit)
    };
    puzzle.marks().is_some_and(|marks| !marks.get(cell).contains(digit)) && !is_blocked()
}

/// A solution of the givens that agrees with as much of the player's work as it can, taking their
/// digits and then their marks in reading order.
fn nearest_solution(puzzle: &Puzzle, mut solution: Grid) -> Grid {
    let (mut board, mut budget) = (Board::new(puzzle.givens()), Budget::new());
    let empty = puzzle.size().cells() - puzzle.position().filled();
    let erased = Candidate::each(empty, puzzle.size().digits()).filter(|&c| is_erased(puzzle, c));
    for claim in puzzle.position().iter().map(Literal::on).chain(erased.map(Literal::off)) {
        if !board.is_open(claim.candidate) {
            continue;
        }
        let mut next = board.clone();
        next.apply(claim);
        if solution.holds(claim.candidate) != claim.holds {
            let Some(other) = budget.solutions(&next, 1).and_then(|mut found| found.pop()) else {
                continue;
            };
            solution = other;
        }
        board = next;
    }
    solution
}
