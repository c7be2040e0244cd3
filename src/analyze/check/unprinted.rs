//! Proves that a run was right to turn back from a cell without printing all its options.
//!
//! A solver that looks ahead drops a guess before it prints it. The log may take a guess back only
//! when it is forced to, so it gets a deduction that rules those options out.

use crate::grid::{Area, Board, Cage, Candidate, Cell, Constraint, Literal};
use crate::trace::{Deduction, Figure, Label, Rule, Tone};

/// The technique's name in the log.
const NAME: &str = "unprinted";

/// How many suppositions a proof may make, so that it fits on a line of a log.
const MOST_SUPPOSITIONS: usize = 5_000;

/// The deduction that `cell` has no option left. It has no proof unless one is wanted.
pub(super) fn deduction(board: &Board, cell: Cell, wants_proof: bool) -> Deduction {
    let mut budget = if wants_proof { MOST_SUPPOSITIONS } else { 0 };
    let proof = refute_options(board, Constraint::Cell(cell), &mut budget).unwrap_or_default();
    let figure = Figure { cells: vec![(cell, Tone::Cause)], ..Figure::default() };
    let roles = Default::default();
    Deduction { technique: NAME.to_owned(), roles, figure, proof, line: Label::default() }
}

/// Whether singles alone show that every option of `cell` fails.
pub(super) fn fails_at_once(board: &Board, cell: Cell) -> bool {
    let mut budget = board.candidates(cell).len();
    refute_options(board, Constraint::Cell(cell), &mut budget).is_some()
}

fn refute_options(board: &Board, constraint: Constraint, budget: &mut usize) -> Option<Vec<Rule>> {
    let mut refute = |option: Candidate| {
        *budget = budget.checked_sub(1)?;
        let mut supposed = board.clone();
        supposed.place(option);
        Some(Rule::Suppose { that: Literal::on(option), then: contradiction(supposed, budget)? })
    };
    board.options(constraint).map(&mut refute).collect()
}

/// Rules that lead from `board` to a constraint without options.
fn contradiction(mut board: Board, budget: &mut usize) -> Option<Vec<Rule>> {
    let mut rules = Vec::new();
    loop {
        let is_spoilt = |cage: &Cage| {
            !(cage.cells & board.empty_cells()).is_empty()
                && cage.digits_in_reach(board.grid()).is_empty()
        };
        if let Some(cage) = board.rules().cages().iter().position(is_spoilt) {
            rules.push(Rule::Sum { plus: vec![Area::Cage(cage as u8)], minus: Vec::new() });
            return Some(rules);
        }
        let constraint = tightest(&board)?;
        let options: Vec<_> = board.options(constraint).collect();
        if options.len() > 1 {
            rules.extend(refute_options(&board, constraint, budget)?);
        }
        rules.push(Rule::Count { truths: vec![constraint], links: Vec::new() });
        let [only] = options[..] else { return Some(rules) };
        board.place(only);
    }
}

/// The unmet constraint with the fewest options.
fn tightest(board: &Board) -> Option<Constraint> {
    board.unmet(board.rules().houses()).min_by_key(|&constraint| board.option_count(constraint))
}
