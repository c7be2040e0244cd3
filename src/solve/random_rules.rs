//! Draws regions and cages at random, so that a given solution obeys them.

use super::random::Random;
use crate::grid::{Cage, Cell, CellSet, DigitSet, Grid, Size};

/// Each cell gets about this many chances to change its region.
const TRADES_PER_CELL: usize = 30;

/// A jigsaw's regions. Two boxes that trade cells with one digit still hold every digit once, so
/// this makes such trades wherever both stay in one piece.
pub(crate) fn regions(solution: &Grid, random: &mut Random) -> Vec<CellSet> {
    let (size, mut regions) = (solution.size(), solution.rules().set().boxes());
    for _ in 0..TRADES_PER_CELL * size.cell_count() {
        let ([a, b], digit) =
            ([(); 2].map(|()| random.below(size.side())), random.below(size.side()));
        let has_digit = |&cell: &Cell| solution.get(cell).is_some_and(|it| it.index() == digit);
        let traded: CellSet = (regions[a] | regions[b]).iter().filter(has_digit).collect();
        let after = [a, b].map(|at| (regions[at] - traded) | (traded - regions[at]));
        if a != b && after.iter().all(|&cells| is_one_piece(size, cells)) {
            [regions[a], regions[b]] = after;
        }
    }
    regions
}

/// Cages of two to `largest` cells that cover the grid. A cell that no neighbour can join is alone.
pub(crate) fn cages(solution: &Grid, largest: usize, random: &mut Random) -> Vec<Cage> {
    let (size, mut cages) = (solution.size(), Vec::<CellSet>::new());
    let digits =
        |cells: CellSet| DigitSet::from_iter(cells.iter().filter_map(|it| solution.get(it)));
    let differ = |cells: CellSet| digits(cells).len() == cells.len();
    let mut free = size.cells();
    while let Some(first) = free.first() {
        let mut cage = CellSet::from(first);
        for _ in 0..=random.below(largest - 1) {
            let next = (size.around(cage) & free).iter().filter(|&it| differ(cage | it.into()));
            let mut next = Vec::from_iter(next);
            random.shuffle(&mut next);
            cage |= next.into_iter().take(1).collect();
        }
        free -= cage;
        let may_adopt = |other: &&mut CellSet| {
            let touches = !(size.around(cage) & **other).is_empty();
            cage.len() == 1 && touches && other.len() < largest && differ(**other | cage)
        };
        match cages.iter_mut().find(may_adopt) {
            Some(other) => *other |= cage,
            None => cages.push(cage),
        }
    }
    cages.into_iter().map(|cells| Cage { cells, sum: Some(digits(cells).sum()) }).collect()
}

fn is_one_piece(size: Size, cells: CellSet) -> bool {
    let mut piece = CellSet::from_iter(cells.first());
    while !(size.around(piece) & cells).is_empty() {
        piece |= size.around(piece) & cells;
    }
    piece == cells
}

/// A full grid under a random mix of rules, which may be none.
#[cfg(test)]
pub(crate) fn solved_variant(size: Size, random: &mut Random) -> Grid {
    use crate::grid::{Board, Candidate, RuleSet, Rules};
    loop {
        let mut chance = |one_in| random.below(one_in) == 0;
        let mut set = RuleSet::new(size);
        (set.diagonal_down, set.diagonal_up) = (chance(3), chance(3));
        (set.anti_knight, set.anti_king) = (chance(4), chance(4));
        set.extra_regions = RuleSet::windows(size).filter(|_| chance(5)).unwrap_or_default();
        set.regions = if chance(4) { RuleSet::tall_boxes(size) } else { Vec::new() };
        let (is_jigsaw, is_killer) = (chance(3), chance(2));

        let mut board = Board::new(&Grid::blank(&Rules::try_from(set.clone()).unwrap()));
        for _ in 0..size.side() / 2 {
            let open = Candidate::each(size.cells(), size.digits()).filter(|&it| board.is_open(it));
            let open = Vec::from_iter(open);
            board.place(open[random.below(open.len())]);
        }
        let Some(solution) = super::count::first_solutions_within(&board, 1, 300).grids.pop()
        else {
            continue;
        };
        if is_jigsaw {
            set.regions = regions(&solution, random);
        }
        if is_killer {
            // Some cells have no cage, and some cages no sum.
            set.cages = cages(&solution, 2 + random.below(4), random);
            let gaps = [8, 1_000][random.below(2)];
            set.cages.retain(|_| random.below(gaps) > 0);
            set.cages.iter_mut().for_each(|it| it.sum = it.sum.filter(|_| random.below(gaps) > 0));
        }
        return solution.with_rules(&set.try_into().unwrap());
    }
}
