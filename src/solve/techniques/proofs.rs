//! Shorthand for the proofs that patterns share.

use crate::grid::{Candidate, Cell, Constraint, Digit, House, Literal};
use crate::trace::Rule;

/// The constraints that each of `cells` holds a digit.
pub(super) fn filled(cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Constraint> {
    cells.into_iter().map(Constraint::Cell)
}

/// The constraints that `house` holds each of `digits`.
pub(super) fn housed(
    house: House,
    digits: impl IntoIterator<Item = Digit>,
) -> impl Iterator<Item = Constraint> {
    digits.into_iter().map(move |digit| Constraint::House(house, digit))
}

/// The Count rule.
pub(super) fn count(
    truths: impl IntoIterator<Item = Constraint>,
    links: impl IntoIterator<Item = Constraint>,
) -> Rule {
    Rule::Count { truths: truths.into_iter().collect(), links: links.into_iter().collect() }
}

/// Places the last option of `constraint`, or is a contradiction if it has none.
pub(super) fn single(constraint: Constraint) -> Rule {
    count([constraint], [])
}

/// Proves each of `victims` false: were it true, `rules` would reach a contradiction.
pub(super) fn refute(victims: &[Candidate], rules: impl Fn(Candidate) -> Vec<Rule>) -> Vec<Rule> {
    let suppose = |&victim| Rule::Suppose { that: Literal::on(victim), then: rules(victim) };
    victims.iter().map(suppose).collect()
}
