//! What one cage's sum says: a *way* is a set of different digits that would make it.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use crate::grid::{Area, Board, Candidate, CellSet, Constraint, DigitSet};
use crate::solve::techniques::finder::{
    Argument, Position, Report, digits_in, eliminate, open, place,
};
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::{Rule, Tone};

/// Nobody lists the ways of a cage with more empty cells or more ways. A 9×9 has none.
const MOST_CELLS: usize = 9;
const MOST_WAYS: usize = 40;

/// What is left of a cage with a sum.
struct Rest<'a> {
    board: &'a Board,
    cage: Area,
    placed: DigitSet,
    /// The empty cells, and what they must add up to.
    cells: CellSet,
    total: i64,
    /// Every way to make that.
    ways: Vec<DigitSet>,
}

/// The last empty cell of a cage takes what the sum still lacks.
pub(super) fn last_cell(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    for rest in rests(position, |cells| cells.len() == 1) {
        for it in open(position.board, rest.cells, union(&rest.ways)) {
            let proof = || vec![rest.sum(), single(Constraint::Cell(it.cell))];
            place(report, it, || rest.argue(json!({}), proof()))?;
        }
    }
    ControlFlow::Continue(())
}

/// A candidate is false if no way has its digit, or none that has it fits the other cells.
pub(super) fn combinations(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let cage_of = |cells: CellSet| {
        cells.iter().fold(cells, |all, it| all | position.board.rules().cage_mates(it))
    };
    let mut rests =
        Vec::from_iter(rests(position, |cells| position.has_changed_in(cage_of(cells))));
    rests.sort_by_key(|rest| (rest.ways.len(), rest.cells.len()));
    for rest in rests {
        let fitting = rest.fitting();
        eliminate(report, rest.left_out_by(&fitting), |_| {
            rest.argue_ways(json!({}), &fitting, vec![rest.sum()])
        })?;
    }
    ControlFlow::Continue(())
}

/// A digit that every way has, or that a house can have only in the cage.
pub(super) fn must_hold(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, rules) = (position.board, position.board.rules());
    for rest in rests(position, |cells| cells.len() > 1) {
        let fitting = rest.fitting();
        for digit in union(&fitting) {
            let (spots, mut with_it) = (rest.cells & board.spots(digit), fitting.clone());
            with_it.retain(|way| way.contains(digit));
            let is_caged = |&house: &_| {
                let places = board.spots_in(house, digit);
                !places.is_empty() && (places - spots).is_empty()
            };
            if with_it == fitting {
                eliminate(report, open(board, rules.common_peers(spots), digit), |victims| {
                    let roles = json!({ "variant": "every-way", "digit": digit, "places": spots });
                    rest.argue_ways(roles, &fitting, refute(victims, |_| vec![rest.sum()]))
                        .colour(Tone::Extra, open(board, spots, digit))
                })?;
            } else if let Some(house) =
                spots.iter().flat_map(|it| rules.houses_of(it)).find(is_caged)
            {
                eliminate(report, rest.left_out_by(&with_it), |victims| {
                    let places = board.spots_in(house, digit);
                    let roles = json!({ "variant": "house", "digit": digit, "house": house, "places": places });
                    let then = vec![rest.sum(), single(Constraint::House(house, digit))];
                    rest.argue_ways(roles, &with_it, refute(victims, |_| then.clone()))
                        .tint(Tone::Partner, [house])
                        .colour(Tone::Extra, open(board, places, digit))
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The rest of each unfinished cage whose empty cells are `wanted`.
fn rests<'a>(
    position: &Position<'a>,
    wanted: impl Fn(CellSet) -> bool,
) -> impl Iterator<Item = Rest<'a>> {
    let board = position.board;
    board.rules().cages().iter().enumerate().filter_map(move |(index, cage)| {
        let cells = cage.cells & board.empty_cells();
        let sum = cage.sum.filter(|_| (1..=MOST_CELLS).contains(&cells.len()) && wanted(cells))?;
        let (placed, mut ways) = (DigitSet::from_iter(cage.digits(board.grid())), Vec::new());
        let total = i64::from(sum) - i64::from(placed.sum());
        if let Ok(total) = u32::try_from(total) {
            let unused = board.size().digits() - placed;
            unused.each_combination(cells.len(), total, &mut |way| ways.push(way));
        }
        (ways.len() <= MOST_WAYS).then_some(Rest {
            board,
            cage: Area::Cage(index as u8),
            placed,
            cells,
            total,
            ways,
        })
    })
}

fn union(ways: &[DigitSet]) -> DigitSet {
    ways.iter().fold(DigitSet::EMPTY, |all, &way| all | way)
}

/// Whether each of `cells` can take a different one of `digits`, of which there are as many.
fn can_take(board: &Board, cells: CellSet, digits: DigitSet) -> bool {
    let options = |cell| board.candidates(cell) & digits;
    let Some(cell) = cells.iter().min_by_key(|&cell| options(cell).len()) else { return true };
    (digits - digits_in(board, cells)).is_empty()
        && options(cell).iter().any(|it| can_take(board, cells - cell.into(), digits - it.into()))
}

impl Rest<'_> {
    fn sum(&self) -> Rule {
        Rule::Sum { plus: vec![self.cage], minus: Vec::new() }
    }

    /// The ways that the cells' candidates allow.
    fn fitting(&self) -> Vec<DigitSet> {
        self.ways.iter().copied().filter(|&way| can_take(self.board, self.cells, way)).collect()
    }

    /// The candidates that have no part in any of `ways`.
    fn left_out_by(&self, ways: &[DigitSet]) -> impl Iterator<Item = Candidate> {
        open(self.board, self.cells, self.board.size().digits()).filter(move |it| {
            let others = self.cells - it.cell.into();
            let mut with_it = ways.iter().filter(|way| way.contains(it.digit));
            !with_it.any(|&way| can_take(self.board, others, way - it.digit.into()))
        })
    }

    /// Why the cells cannot take `way`, if they cannot: a cell has none of its digits, or some of
    /// them have too few places.
    fn misfit(&self, way: DigitSet) -> Option<Value> {
        let lacks =
            |digits: DigitSet| move |&it: &_| (self.board.candidates(it) & digits).is_empty();
        let places = |digits| self.cells - self.cells.iter().filter(lacks(digits)).collect();
        let subsets = (1..=way.bits()).map(DigitSet::from_bits).filter(|&it| (it - way).is_empty());
        let crowded =
            subsets.filter(|&it| places(it).len() < it.len()).min_by_key(|it| it.len())?;
        Some(match self.cells.iter().find(lacks(way)).filter(|_| crowded.len() > 1) {
            Some(cell) => json!({ "cell": cell }),
            None => json!({ "digits": crowded, "places": places(crowded) }),
        })
    }

    /// `roles` gains the cage's own.
    fn argue(&self, mut roles: Value, proof: Vec<Rule>) -> Argument {
        (roles["cage"], roles["placed"]) = (json!(self.cage), json!(self.placed));
        (roles["cells"], roles["total"]) = (json!(self.cells), json!(self.total));
        Argument::new(roles, proof).outline(Tone::Cause, self.cells)
    }

    /// It also lists the ways, of which only those that are `kept` count.
    fn argue_ways(&self, mut roles: Value, kept: &[DigitSet], proof: Vec<Rule>) -> Argument {
        let way = |&way: &DigitSet| json!({ "digits": way, "is_kept": kept.contains(&way), "misfit": self.misfit(way) });
        (roles["ways"], roles["usable"]) =
            (self.ways.iter().map(way).collect(), json!(union(kept)));
        self.argue(roles, proof)
    }
}
