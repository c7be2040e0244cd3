//! The sums that houses imply: a killer player's rule of 45.
//!
//! Houses add up to a known total. Take away the sums of some cages, and what is left is a few
//! cells inside the houses, the *innies*, less a few that stick out of them, the *outies*.

use crate::grid::{Cage, CellSet, House, HouseKind, Rules};

/// The most boxes that are taken together. Any more, and the rest of the grid is the smaller part.
const MOST_BOXES: usize = 4;

/// The innies add up to the outies plus `difference`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Balance {
    pub houses: Vec<House>,
    /// The cells of the cages that were taken away.
    pub caged: CellSet,
    pub innies: CellSet,
    pub outies: CellSet,
    pub difference: i32,
}

/// For every group of houses that lie together, fewest houses first: its innies alone, its outies
/// alone, and the fewest of both. Those of more than `most_cells` cells are left out.
pub(crate) fn balances(rules: &Rules, most_cells: usize) -> Vec<Balance> {
    let mut found = Vec::new();
    let summed = Vec::from_iter(rules.cages().iter().filter_map(|it| Some((it, it.sum? as i32))));
    for (houses, cells) in if summed.is_empty() { Vec::new() } else { house_groups(rules) } {
        let total = houses.len() as i32 * rules.digits().sum() as i32;
        // For each way: the cages that it takes away, and what they leave of the total.
        let mut ways = [(CellSet::EMPTY, total); 3];
        for &(&Cage { cells: cage, .. }, sum) in &summed {
            let (inside, outside) = (cage & cells, cage - cells);
            if inside.is_empty() {
                continue;
            }
            let takes = [outside.is_empty(), true, outside.len() < inside.len()];
            for (way, _) in ways.iter_mut().zip(takes).filter(|&(_, takes)| takes) {
                *way = (way.0 | cage, way.1 - sum);
            }
        }
        for (index, &(caged, difference)) in ways.iter().enumerate() {
            let (innies, outies) = (cells - caged, caged - cells);
            let is_new = !caged.is_empty() && !ways[..index].contains(&(caged, difference));
            if is_new && (innies | outies).len() <= most_cells {
                found.push(Balance { houses: houses.clone(), caged, innies, outies, difference });
            }
        }
    }
    found
}

/// Each house, each run of rows or columns, and each few boxes that touch, with their cells.
pub(crate) fn house_groups(rules: &Rules) -> Vec<(Vec<House>, CellSet)> {
    let mut groups = Vec::from_iter(rules.houses().map(|it| (vec![it], rules.cells_in(it))));
    let borders =
        Vec::from_iter(rules.houses().map(|it| (it, rules.size().around(rules.cells_in(it)))));
    let mut grown = 0;
    while let Some((houses, cells)) = groups.get(grown).cloned() {
        let (kind, last) = (houses[0].kind(), houses[houses.len() - 1]);
        let may_join = |house: House| match kind {
            HouseKind::Row | HouseKind::Column => house > last && houses.len() + 1 < rules.side(),
            HouseKind::Box => !houses.contains(&house) && houses.len() < MOST_BOXES,
            HouseKind::Diagonal | HouseKind::Extra => false,
        };
        for &(house, border) in borders.iter().filter(|it| it.0.kind() == kind && may_join(it.0)) {
            let larger = cells | rules.cells_in(house);
            if !(border & cells).is_empty() && groups[grown..].iter().all(|it| it.1 != larger) {
                let mut houses = [&houses[..], &[house]].concat();
                houses.sort_unstable();
                groups.push((houses, larger));
            }
        }
        grown += 1;
    }
    groups
}
