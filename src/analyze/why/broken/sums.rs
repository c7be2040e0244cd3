//! A killer with no solution: which of its sums conflict, and which one may be the slip.

use serde::Serialize;

use crate::analyze::why::budget::Budget;
use crate::grid::{Board, Cage, Grid, House, Rules};
use crate::solve::balance::balances;

/// Cages that fill some houses exactly, or a cage full of givens, with two totals that differ.
#[derive(Debug, Serialize)]
pub(crate) struct Misfit {
    /// None for the whole grid, or for one cage.
    houses: Vec<House>,
    /// None for the whole grid.
    pub cages: Vec<Cage>,
    /// What the cages' sums come to, and what the digits in their cells come to.
    stated: u32,
    actual: u32,
}

/// A cage, and a sum in place of its own that gives exactly one solution.
#[derive(Debug, Serialize)]
pub(crate) struct SumMend {
    #[serde(flatten)]
    pub cage: Cage,
    replacement: u32,
}

impl Misfit {
    /// The smallest, if arithmetic alone shows one.
    pub fn of(givens: &Grid) -> Option<Self> {
        let rules = givens.rules();
        let full_cage = rules.cages().iter().find_map(|cage| {
            let (wrong, cages) = (givens.wrong_sum(cage)?, vec![*cage]);
            Some(Self { houses: Vec::new(), cages, stated: wrong.sum, actual: wrong.total })
        });
        let in_houses = || {
            let balance = balances(rules, 0).into_iter().find(|it| it.difference != 0)?;
            let mut cages = rules.cages().to_vec();
            cages.retain(|cage| (cage.cells - balance.caged).is_empty());
            let stated = cages.iter().filter_map(|cage| cage.sum).sum();
            let actual = balance.houses.len() as u32 * rules.digits().sum();
            Some(Self { houses: balance.houses, cages, stated, actual })
        };
        let in_grid = || {
            let (stated, actual) =
                grid_totals(rules).filter(|(stated, actual)| stated != actual)?;
            Some(Self { houses: Vec::new(), cages: Vec::new(), stated, actual })
        };
        full_cage.or_else(in_houses).or_else(in_grid)
    }
}

/// Every change of one sum that gives exactly one solution.
pub(super) fn sum_mends(givens: &Grid, budget: &mut Budget) -> Vec<SumMend> {
    let (rules, mut mends) = (givens.rules(), Vec::new());
    for (index, &cage) in rules.cages().iter().enumerate() {
        let Some(sum) = cage.sum else { continue };
        let fits_grid = |other| grid_totals(rules).is_none_or(|it| it.0 - sum + other == it.1);
        let others = rules.digits().sums_of(cage.cells.len()).filter(|&other| other != sum);
        for replacement in others.filter(|&other| fits_grid(other)) {
            let mut set = rules.set().clone();
            set.cages[index].sum = Some(replacement);
            let mended = Rules::try_from(set).map(|it| Board::new(&givens.clone().with_rules(&it)));
            if mended.is_ok_and(|board| budget.only_solution(&board).is_some()) {
                mends.push(SumMend { cage, replacement });
            }
        }
    }
    mends
}

/// What all the sums come to, and all the digits, if every cell is in a cage with a sum.
fn grid_totals(rules: &Rules) -> Option<(u32, u32)> {
    let caged: usize = rules.cages().iter().map(|cage| cage.cells.len()).sum();
    let stated = rules.cages().iter().map(|cage| cage.sum).sum::<Option<u32>>()?;
    (caged == rules.cells().len()).then_some((stated, rules.side() as u32 * rules.digits().sum()))
}
