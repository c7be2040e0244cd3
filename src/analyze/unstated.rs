//! Rules that leave no trace in a grid's digits, and so are easily lost when it is copied.

use crate::grid::{Board, Grid, Rules, Size};
use crate::input::Stated;
use crate::solve::count::first_solutions_within;

/// How many guesses go into trying one rule.
const GUESSES: u64 = 5_000;

/// The rules that a classic `grid` may have lost, by their names for `--rules`. A 4×4 grid gets
/// none, because it obeys them too often by chance.
pub(crate) fn unstated_rules(grid: &Grid) -> impl Iterator<Item = (&'static str, Rules)> + use<> {
    let (own, is_open) =
        (grid.rules().clone(), grid.rules().is_classic() && grid.size() > Size::Four);
    let names =
        ["diagonal", "windoku", "anti-knight", "anti-king"].into_iter().filter(move |_| is_open);
    names.filter_map(move |name| Some((name, name.parse::<Stated>().ok()?.over(&own).ok()?)))
}

/// The rule under which `givens`, which have several solutions, would have exactly one.
pub(crate) fn missing_rule(givens: &Grid) -> Option<&'static str> {
    unstated_rules(givens).find_map(|(name, rules)| {
        let variant = givens.clone().with_rules(&rules);
        let found = first_solutions_within(&Board::new(&variant), 2, GUESSES);
        (found.grids.len() == 1 && !found.gave_up).then_some(name)
    })
}
