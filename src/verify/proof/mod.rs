//! The four rules of proof. Every technique, from a single to a forcing net, reduces to these.

mod outcome;
mod sum;

pub(crate) use self::outcome::{Flaw, Reached};
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Literal};
use crate::trace::Rule;

/// What a proof may take from the puzzle, besides the board.
pub(crate) struct Premises<'a> {
    pub givens: CellSet,
    /// Whether the givens have exactly one solution. It is costly, so only Deadly asks.
    pub is_unique: &'a dyn Fn() -> bool,
}

/// Applies `rules` to `board` in order, and stops at the first contradiction.
pub(crate) fn apply(
    rules: &[Rule],
    board: &mut Board,
    premises: &Premises<'_>,
) -> Result<Reached, Flaw> {
    for rule in rules {
        let reached = match rule {
            Rule::Count { truths, links } => count(truths, links, board)?,
            Rule::Suppose { that, then } => suppose(*that, then, board, premises)?,
            Rule::Deadly(pairs) => deadly(pairs, board, premises)?,
            Rule::Sum { plus, minus } => sum::sum(plus, minus, board)?,
        };
        if reached == Reached::Contradiction {
            return Ok(reached);
        }
    }
    Ok(Reached::Conclusions)
}

/// In a solution each constraint holds one true candidate, so the weights of the true candidates
/// add up to exactly |links| − |truths|. The slack is how far that sum may still rise above the
/// least that it can be; a candidate that would use up more than the slack is forced.
fn count(truths: &[Constraint], links: &[Constraint], board: &mut Board) -> Result<Reached, Flaw> {
    let rules = board.rules();
    let mut slack = 0;
    let mut shares: Vec<(Candidate, i64)> = Vec::new();
    for (constraints, share) in [(truths, -1), (links, 1)] {
        for &constraint in constraints {
            if !rules.has_constraint(constraint) {
                return Err(Flaw::Outside(constraint.to_string()));
            }
            // In a constraint that is met, the true candidate's share cancels the constraint's own.
            let options = board.options(constraint);
            if options.clone().next().is_some() || board.is_broken(constraint) {
                slack += share;
                shares.extend(options.map(|candidate| (candidate, share)));
            }
        }
    }
    shares.sort_unstable_by_key(|(candidate, _)| candidate.index());
    let weights = shares
        .chunk_by(|a, b| a.0 == b.0)
        .map(|same| (same[0].0, same.iter().map(|(_, share)| share).sum::<i64>()));
    slack -= weights.clone().map(|(_, weight)| weight.min(0)).sum::<i64>();
    if slack < 0 {
        return Ok(Reached::Contradiction);
    }
    for (candidate, weight) in weights.filter(|(_, weight)| weight.abs() > slack) {
        if assert(Literal { candidate, holds: weight < 0 }, board) == Reached::Contradiction {
            return Ok(Reached::Contradiction);
        }
    }
    Ok(Reached::Conclusions)
}

fn suppose(
    assumption: Literal,
    rules: &[Rule],
    board: &mut Board,
    premises: &Premises<'_>,
) -> Result<Reached, Flaw> {
    if !board.size().has(assumption.candidate.cell, assumption.candidate.digit) {
        return Err(Flaw::Outside(assumption.to_string()));
    }
    let mut supposed = board.clone();
    if assert(assumption, &mut supposed) == Reached::Contradiction
        || apply(rules, &mut supposed, premises)? == Reached::Contradiction
    {
        Ok(assert(!assumption, board))
    } else {
        Err(Flaw::NoContradiction(assumption))
    }
}

/// If each digit is in none or two of a house's pairs, then swapping every cell to its other digit
/// leaves each house with the digits that it had. Any solution would thus have a twin.
fn deadly(
    pairs: &[(Cell, Digit, Digit)],
    board: &Board,
    premises: &Premises<'_>,
) -> Result<Reached, Flaw> {
    let rules = board.rules();
    let cells: CellSet = pairs.iter().map(|&(cell, ..)| cell).collect();
    if cells.len() < 4 || cells.len() != pairs.len() {
        return Err(Flaw::DeadlyCells);
    }
    let mut holders = [CellSet::EMPTY; 16];
    for &(cell, first, second) in pairs {
        if !rules.has(cell, first) || !rules.has(cell, second) {
            return Err(Flaw::Outside(format!("{first} and {second} in {cell}")));
        }
        if premises.givens.contains(cell) {
            return Err(Flaw::DeadlyGiven(cell));
        }
        if rules.cage_of(cell).is_some() || !rules.peers_outside_houses(cell).is_empty() {
            return Err(Flaw::DeadlyBound(cell));
        }
        let possible = board.grid().get(cell).map_or(board.candidates(cell), DigitSet::from);
        if first == second || !(possible - first.into() - second.into()).is_empty() {
            return Err(Flaw::DeadlyUnconfined(cell));
        }
        holders[first.index()].insert(cell);
        holders[second.index()].insert(cell);
    }
    for house in rules.houses() {
        for digit in rules.digits() {
            if !matches!((holders[digit.index()] & rules.cells_in(house)).len(), 0 | 2) {
                return Err(Flaw::DeadlyUnbalanced(Constraint::House(house, digit)));
            }
        }
    }
    if (premises.is_unique)() { Ok(Reached::Contradiction) } else { Err(Flaw::NotUnique) }
}

/// Makes `literal` so, which is a contradiction if the board already shows the opposite.
fn assert(literal: Literal, board: &mut Board) -> Reached {
    if board.knows(!literal) {
        return Reached::Contradiction;
    }
    board.apply(literal);
    Reached::Conclusions
}

#[cfg(test)]
mod tests;
