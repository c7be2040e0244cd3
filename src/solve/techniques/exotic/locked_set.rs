//! A naked subset that is spread over several houses: the count behind SK loops and MSLS.
//!
//! A *link* is one digit in one house, so it can fill one cell at most. If as many links as there
//! are cells cover all the cells' candidates, every link is used up inside the set.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::cover;
use crate::grid::{Board, Candidate, CellSet, Constraint, Digit, DigitSet, House, HouseKind};
use crate::solve::techniques::finder::{Argument, Report, eliminate, open};
use crate::solve::techniques::proofs::{count, filled};
use crate::trace::Tone;

pub(super) struct LockedSet<'a> {
    board: &'a Board,
    pub cells: CellSet,
    links: Vec<(House, Digit)>,
    pub victims: Vec<Candidate>,
}

impl<'a> LockedSet<'a> {
    /// The empty `cells`, if links in `allowed` houses lock them and so rule something out.
    pub fn of(board: &'a Board, cells: CellSet, allowed: &dyn Fn(House) -> bool) -> Option<Self> {
        let rules = board.rules();
        let floor = |digit| cover::least_houses(rules, board.spots(digit) & cells);
        let take_floor = |spare: usize, digit| spare.checked_sub(floor(digit));
        let mut spare = rules.digits().iter().try_fold(cells.len(), take_floor)?;
        let mut covers = Vec::new();
        for digit in rules.digits() {
            let most = floor(digit) + spare;
            let smallest = cover::smallest(rules, board.spots(digit) & cells, most, allowed);
            spare = most - smallest.first()?.len();
            covers.push((digit, smallest));
        }
        // With fewer links than cells the position is lost, which a dead end tells more plainly.
        if spare > 0 {
            return None;
        }
        let mut set = Self { board, cells, links: Vec::new(), victims: Vec::new() };
        for (digit, smallest) in covers {
            // Of the covers that rule something out, those of lines alone are the easiest to see.
            let best = smallest.iter().min_by_key(|houses| {
                let losers = set.losers(digit, houses).len();
                let boxes = houses.iter().filter(|house| house.kind() == HouseKind::Box).count();
                (losers == 0, boxes, Reverse(losers))
            })?;
            set.victims.extend(open(board, set.losers(digit, best), digit));
            set.links.extend(best.iter().map(|&house| (house, digit)));
        }
        set.victims.sort_unstable();
        (!set.victims.is_empty()).then_some(set)
    }

    /// The cells where `digit` would waste a link: those outside the set, and those in two links.
    fn losers(&self, digit: Digit, houses: &[House]) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &house in houses {
            let spots = self.board.spots_in(house, digit);
            twice |= once & spots;
            once |= spots;
        }
        (once - self.cells) | twice
    }

    /// Reports it, with its links listed in the order of `houses`. `roles` gains the set's own.
    pub fn report(
        &self,
        roles: &Value,
        houses: impl Iterator<Item = House> + Clone,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        eliminate(report, self.victims.iter().copied(), |victims| {
            let linked = houses.clone().map(|house| (house, self.digits_linked_in(house)));
            let linked: Vec<_> = linked.filter(|(_, digits)| !digits.is_empty()).collect();
            let link = |(house, digits): &_| json!({ "house": house, "digits": digits });
            let inside: Vec<_> = victims.iter().filter(|it| self.cells.contains(it.cell)).collect();
            let mut roles = roles.clone();
            roles["cells"] = json!(self.cells);
            roles["links"] = linked.iter().map(link).collect();
            roles["in_two_links"] = json!(inside);
            let links = self.links.iter().map(|&(house, digit)| Constraint::House(house, digit));
            let proof = vec![count(filled(self.cells), links)];
            let mut argument = Argument::new(roles, proof).outline(Tone::Cause, self.cells);
            for (house, digits) in linked {
                let used =
                    open(self.board, self.cells & self.board.rules().cells_in(house), digits);
                argument = argument.colour(tone_of(house), used.filter(|it| !victims.contains(it)));
            }
            argument
        })
    }

    fn digits_linked_in(&self, house: House) -> DigitSet {
        self.links.iter().filter(|link| link.0 == house).map(|link| link.1).collect()
    }
}

/// A candidate's colour tells which of its houses counts it.
fn tone_of(house: House) -> Tone {
    match house.kind() {
        HouseKind::Row => Tone::Cause,
        HouseKind::Column => Tone::Partner,
        _ => Tone::Extra,
    }
}
