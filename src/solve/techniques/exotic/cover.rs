//! Covering the places of a digit with houses. Each house holds the digit once, so the fewest
//! houses that cover them is the most times that the digit can be used there.

use crate::grid::{CellSet, House, Rules};

/// A quick floor under the size of any cover: so many of `cells` share no house with each other.
#[inline]
pub(super) fn least_houses(rules: &Rules, mut cells: CellSet) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.first() {
        cells -= rules.peers(cell);
        cells.remove(cell);
        count += 1;
    }
    count
}

/// All the smallest sets of `allowed` houses that cover `cells`, unless that takes more than `most`.
pub(super) fn smallest(
    rules: &Rules,
    cells: CellSet,
    most: usize,
    allowed: &dyn Fn(House) -> bool,
) -> Vec<Vec<House>> {
    let mut search = CoverFinder { rules, allowed, chosen: Vec::new(), found: Vec::new() };
    for count in least_houses(rules, cells)..=most {
        search.extend(cells, count);
        if !search.found.is_empty() {
            break;
        }
    }
    search.found
}

struct CoverFinder<'a> {
    rules: &'a Rules,
    allowed: &'a dyn Fn(House) -> bool,
    chosen: Vec<House>,
    found: Vec<Vec<House>>,
}

impl CoverFinder<'_> {
    /// The first cell that is still bare must be covered by its row, its column or its box.
    fn extend(&mut self, bare: CellSet, houses_left: usize) {
        let Some(cell) = bare.first() else { return self.found.push(self.chosen.clone()) };
        if least_houses(self.rules, bare) > houses_left {
            return;
        }
        for house in self.rules.lines_and_box(cell) {
            if (self.allowed)(house) {
                self.chosen.push(house);
                self.extend(bare - self.rules.cells_in(house), houses_left - 1);
                self.chosen.pop();
            }
        }
    }
}
