//! The Sum rule: whatever houses and cages add up to, so do their cells.

use std::collections::HashMap;

use super::outcome::{Flaw, Reached};
use crate::grid::{Area, Board, Candidate, Cell, Digit, DigitSet};

/// The most part-filled states that one rule may need. The largest cage has 2¹⁶.
const MOST_STATES: usize = 200_000;

/// Takes the sums of `minus` from those of `plus`. Most cells cancel, and the rest must make up
/// the difference. Rules out each of their candidates that is in no way of doing so.
pub(super) fn sum(plus: &[Area], minus: &[Area], board: &mut Board) -> Result<Reached, Flaw> {
    let equation = board.rules().equation(plus, minus).map_err(Flaw::NoSum)?;
    let (mut terms, mut total) = (Vec::new(), equation.total);
    for (cell, weight) in equation.weights {
        match board.grid().get(cell) {
            Some(digit) => total -= weight * i64::from(digit.get()),
            None => terms.push((cell, weight)),
        }
    }
    let options = Vec::from_iter(terms.iter().map(|&(cell, _)| board.candidates(cell)));
    let used = vec![DigitSet::EMPTY; terms.len()];
    let mut ways = Ways { board, terms: &terms, used, known: HashMap::new() };
    if !ways.exist(options.clone(), total)? {
        return Ok(Reached::Contradiction);
    }
    for ((&(cell, _), digits), used) in terms.iter().zip(options).zip(ways.used) {
        (digits - used).iter().for_each(|digit| board.eliminate(Candidate::new(cell, digit)));
    }
    Ok(Reached::Conclusions)
}

/// The ways to fill some cells from their candidates, in which peers differ.
struct Ways<'a> {
    board: &'a Board,
    terms: &'a [(Cell, i64)],
    /// For each cell, the digits that it takes in some way.
    used: Vec<DigitSet>,
    /// The answers so far, since many beginnings leave the same question.
    known: HashMap<(Vec<DigitSet>, i64), bool>,
}

impl Ways<'_> {
    /// Whether the last cells, which have these `options` left, can make `total`.
    fn exist(&mut self, options: Vec<DigitSet>, total: i64) -> Result<bool, Flaw> {
        let at = self.terms.len() - options.len();
        let Some(&(cell, weight)) = self.terms.get(at) else { return Ok(total == 0) };
        let question = (options, total);
        if let Some(&answer) = self.known.get(&question) {
            return Ok(answer);
        } else if self.known.len() >= MOST_STATES {
            return Err(Flaw::SumTooLarge);
        }
        let (options, peers, mut answer) = (&question.0, self.board.rules().peers(cell), false);
        for digit in options[0] {
            let rest = self.terms[at + 1..].iter().zip(&options[1..]);
            let left =
                rest.map(|(&(other, _), &digits)| without(digits, digit, peers.contains(other)));
            if self.exist(left.collect(), total - weight * i64::from(digit.get()))? {
                self.used[at].insert(digit);
                answer = true;
            }
        }
        self.known.insert(question, answer);
        Ok(answer)
    }
}

fn without(digits: DigitSet, digit: Digit, is_peer: bool) -> DigitSet {
    if is_peer { digits - digit.into() } else { digits }
}
