//! Why a guess is needed, why it is in this cell, and why of this digit.
//!
//! A log may name any algorithm and any orderings, so a rule is given only where the board bears
//! it out.

use std::cmp::Reverse;

use serde::Serialize;

use super::reach::options;
use crate::analyze::{CellOrder, DigitOrder, Pick, Traits, is_ladder_stuck};
use crate::grid::{Board, Candidate, Cell, Constraint, Digit, DigitSet, HouseKind};
use crate::trace::Replay;

#[derive(Debug, Serialize)]
pub(super) struct Ordering {
    /// The rule that chooses the cell.
    pub cells: Option<CellOrder>,
    /// Whether an order of cells was asked for, in place of the algorithm's own.
    is_asked: bool,
    /// How many cells have as many candidates as this one, itself included.
    ties: usize,
    /// How many empty peers it has, and the most that another of the `ties` has.
    peers: usize,
    rival_peers: Option<usize>,
    /// The rule that chooses the digit, if one was asked for and there is a choice.
    pub digits: Option<DigitOrder>,
    /// For `least-constraining`: what each candidate would cost, least first.
    costs: Vec<Cost>,
}

#[derive(Debug, Serialize)]
struct Cost {
    digit: Digit,
    /// The empty peers that have it as a candidate.
    peers: usize,
}

impl Ordering {
    /// `board` is the one that `guess` is made on.
    pub fn of(replay: &Replay, board: &Board, guess: Candidate, traits: Traits) -> Self {
        let (Candidate { cell, digit }, (cells, digits)) = (guess, replay.orderings());
        let open = options(board, Constraint::Cell(cell), traits);
        let (empty, candidates) =
            (board.empty_cells(), DigitSet::from_iter(open.iter().map(|it| it.digit)));
        let count = |cell| board.candidates(cell).len();
        let degree = |cell| board.empty_peers(cell).len();
        let rivals = empty.iter().filter(|&other| other != cell && count(other) == count(cell));
        let rival_peers = rivals.clone().map(degree).max();

        let own = match traits.picks {
            Some(Pick::First) => Some(CellOrder::First),
            Some(Pick::Fewest) => Some(CellOrder::Fewest),
            Some(Pick::FewestOptions) | None => None,
        };
        let rank = |cell: Cell| (count(cell), Reverse(degree(cell)));
        let fits_cell = |order: &CellOrder| match order {
            CellOrder::First => empty.first() == Some(cell),
            CellOrder::Fewest => empty.iter().all(|other| count(other) >= count(cell)),
            CellOrder::Degree => empty.iter().all(|other| rank(other) >= rank(cell)),
            CellOrder::Random => true,
        };

        let cost = |digit| (board.spots(digit) & board.rules().peers(cell)).len();
        let fits_digit = |order: &DigitOrder| {
            candidates.iter().all(|other| match order {
                DigitOrder::Low => other >= digit,
                DigitOrder::High => other <= digit,
                DigitOrder::LeastConstraining => cost(other) >= cost(digit),
            })
        };
        let digits = digits.and_then(|name| name.parse().ok());
        let digits = digits.filter(|order| candidates.len() > 1 && fits_digit(order));
        let mut costs = Vec::new();
        if digits == Some(DigitOrder::LeastConstraining) {
            costs.extend(candidates.iter().map(|digit| Cost { digit, peers: cost(digit) }));
            costs.sort_by_key(|each| (each.peers, each.digit != digit));
        }
        Self {
            cells: cells.map_or(own, |name| name.parse().ok()).filter(fits_cell),
            is_asked: cells.is_some(),
            ties: 1 + rivals.count(),
            peers: degree(cell),
            rival_peers,
            digits,
            costs,
        }
    }
}

/// Whether it is so that the algorithm has to guess on `board`, because it can find nothing forced.
/// For one that picks the constraint with the fewest options, `among` must be such a one too.
pub(super) fn is_stuck(
    replay: &Replay,
    board: &Board,
    among: Constraint,
    traits: Traits,
    is_first: bool,
) -> bool {
    if traits.uses_techniques {
        return is_ladder_stuck(replay.techniques(), board, is_first);
    }
    let houses = board.rules().houses().filter(|house| {
        !traits.queues_arcs && (!traits.reads_box_tables || house.kind() == HouseKind::Box)
    });
    let least =
        if traits.picks == Some(Pick::FewestOptions) { board.option_count(among) } else { 0 };
    traits.fills_forced && board.unmet(houses).all(|it| board.option_count(it) >= least.max(2))
}
