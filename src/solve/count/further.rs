//! The rules that the general search does not hold as constraints: peers outside a cell's three
//! houses, further houses, cages, and the sums that houses imply.

use super::sums::{Group, Options};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, HouseKind, Rules};
use crate::solve::balance::balances;

/// An implied sum of more cells than this seldom rules anything out, unless they are all peers.
const MOST_LOOSE_CELLS: usize = 5;

/// Each cell's candidates as bits, by the cell's index. A placed digit is its cell's only one.
pub(super) type Candidates = [u16; 256];

pub(super) struct Further {
    rules: Rules,
    groups: Vec<Group>,
    /// By cell, a bit for each group that it is in.
    groups_of: Vec<GroupSet>,
    /// The groups with a cell that has changed since they were last narrowed.
    waiting: GroupSet,
    /// The candidates when they were last looked at.
    seen: Candidates,
}

/// There are as many bits in a set of cells as there need be groups.
type GroupSet = CellSet;

impl Further {
    pub fn new(rules: &Rules) -> Self {
        let is_further = |kind| matches!(kind, HouseKind::Diagonal | HouseKind::Extra);
        let houses = rules.houses().filter(|house| is_further(house.kind()));
        let houses = houses.map(|house| (rules.cells_in(house), rules.digits().sum()));
        let cages = rules.cages().iter().filter_map(|cage| Some((cage.cells, cage.sum?)));
        let mut sums =
            Vec::from_iter(cages.chain(houses).map(|(it, sum)| (it, CellSet::EMPTY, sum as i32)));
        let stated = sums.len();
        let mut implied = balances(rules, rules.side() - 1);
        implied.sort_by_key(|it| (it.innies | it.outies).len());
        for it in implied {
            let (sum, turned) =
                ((it.innies, it.outies, it.difference), (it.outies, it.innies, -it.difference));
            if !sums.contains(&sum) && !sums.contains(&turned) {
                sums.push(sum);
            }
        }
        let groups =
            sums.into_iter().map(|(plus, minus, total)| Group::new(rules, plus, minus, total));
        let is_useful = |(index, it): &(usize, Group)| {
            *index < stated || it.is_cage() || it.cells.len() <= MOST_LOOSE_CELLS
        };
        let groups = Vec::from_iter(groups.enumerate().filter(is_useful).map(|it| it.1));

        let mut further = Self {
            rules: rules.clone(),
            groups_of: vec![GroupSet::EMPTY; 256],
            waiting: GroupSet::EMPTY,
            seen: [0; 256],
            groups,
        };
        for (index, group) in further.groups.iter().enumerate() {
            // Past the last bit, groups share them.
            let bit = Cell::from_index(index % 256);
            further.waiting.insert(bit);
            group.cells.iter().for_each(|cell| further.groups_of[cell.index()].insert(bit));
        }
        further
    }

    /// Takes up from `candidates`, which every group has already narrowed as far as it can.
    pub fn resume(&mut self, candidates: &Candidates) {
        (self.seen, self.waiting) = (*candidates, GroupSet::EMPTY);
    }

    /// Adds to `losses` what new singles take from their peers, or else what the first group finds
    /// that finds anything.
    ///
    /// # Errors
    /// With the cells of a group that cannot be filled.
    pub fn find(&mut self, now: &Candidates, losses: &mut Vec<Candidate>) -> Result<(), &[Cell]> {
        for cell in CellSet::where_true(&std::array::from_fn(|at| now[at] != self.seen[at])) {
            self.waiting |= self.groups_of[cell.index()];
            if let Some(digit) = DigitSet::from_bits(now[cell.index()]).only() {
                losses.extend(open(now, self.rules.further_peers(cell), digit));
            }
        }
        self.seen = *now;
        while let Some(bit) = self.waiting.first().filter(|_| losses.is_empty()) {
            self.waiting.remove(bit);
            for group in self.groups[bit.index()..].iter().step_by(256) {
                let mut options = Options::from_iter(group.cells.iter().map(|it| now[it.index()]));
                let needed = group.narrow(&mut options).ok_or(&group.cells[..])?;
                for (&cell, &kept) in group.cells.iter().zip(&options) {
                    let lost = DigitSet::from_bits(now[cell.index()] & !kept);
                    losses.extend(lost.iter().map(|digit| Candidate::new(cell, digit)));
                }
                for digit in needed {
                    losses.extend(open(now, seers(&self.rules, group, &options, digit), digit));
                }
            }
        }
        Ok(())
    }
}

/// `digit` in those of `cells` that still have it.
fn open(now: &Candidates, cells: CellSet, digit: Digit) -> impl Iterator<Item = Candidate> {
    let cells = cells.iter().filter(move |cell| now[cell.index()] >> digit.index() & 1 == 1);
    cells.map(move |cell| Candidate::new(cell, digit))
}

/// The cells that see every place that `digit` has in `group`.
fn seers(rules: &Rules, group: &Group, options: &Options, digit: Digit) -> CellSet {
    let places = group.cells.iter().zip(options).filter(|&(_, it)| it >> digit.index() & 1 == 1);
    places.fold(rules.cells(), |seers, (&cell, _)| seers & rules.peers(cell))
}
