//! Subsets: in one house, N cells and N digits that need each other. A cage need not hold every
//! digit, so it has only naked ones.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Area, Board, CellSet, DigitSet, House, HouseKind};
use crate::solve::techniques::combinations::Slots;
use crate::solve::techniques::finder::{
    Argument, Position, Report, eliminate, houses_hit, houses_holding, open,
};
use crate::solve::techniques::pigeonhole::Pigeonhole;
use crate::solve::techniques::proofs::{count, filled, housed};
use crate::trace::Tone;

/// As many cells as digits, in one house.
pub(super) struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// `N` cells with only `N` candidates between them use those digits up.
pub(super) fn naked<const N: usize>(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let board = position.board;
    let search = |area, slots: Slots, report: &mut Report<'_>| {
        slots.by_cell(board).search(N, N, &mut |cells, digits| {
            report_naked(board, area, slots.cells(cells), DigitSet::from_bits(digits), report)
        })
    };
    // In a variant, a subset that fills its house may still rule out cells that see all of it.
    let fewest = if board.rules().is_classic() { N + 1 } else { N };
    for house in position.houses_to_search().filter(|&it| board.missing(it).len() >= fewest) {
        search(Area::House(house), Slots::of(board, house), report)?;
    }
    for (index, cage) in board.rules().cages().iter().enumerate() {
        search(Area::Cage(index as u8), Slots::new(cage.cells & board.empty_cells()), report)?;
    }
    ControlFlow::Continue(())
}

/// Cells that share both a box and a line clear their digits from both at once, and from any other
/// cell that sees them all.
fn report_naked(
    board: &Board,
    area: Area,
    cells: CellSet,
    digits: DigitSet,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let rules = board.rules();
    let targets = rules.common_peers(cells) & board.empty_cells();
    let beyond = houses_holding(rules, cells).fold(targets, |rest, it| rest - rules.cells_in(it));
    let own = match area {
        Area::House(house) => beyond | (targets & rules.cells_in(house)),
        Area::Cage(_) => beyond,
    };
    if digits.len() != cells.len() || open(board, own, digits).next().is_none() {
        return ControlFlow::Continue(());
    }
    eliminate(report, open(board, targets, digits), |victims| {
        let houses = houses_hit(rules, cells, victims);
        let proof = houses.iter().map(|&house| count(filled(cells), housed(house, digits)));
        let mut proof = Vec::from_iter(proof);
        let mut roles = json!({ "houses": houses, "cells": cells, "digits": digits });
        let far = Vec::from_iter(open(board, beyond, digits));
        if !far.is_empty() {
            proof.extend(Pigeonhole::new(board, [cells]).supply(digits, cells).prove(&far));
            (roles["houses"], roles["beyond"]) = (json!([area]), json!(true));
        }
        let is_locked =
            houses_holding(rules, cells).nth(1).is_some_and(|line| line.kind() != HouseKind::Extra)
                && houses_holding(rules, cells).any(|house| house.kind() == HouseKind::Box);
        let name = ["locked-pair", "locked-triple"].get(cells.len() - 2).filter(|_| is_locked);
        Argument::new(roles, proof)
            .named(name.copied())
            .tint(Tone::Partner, houses)
            .outline(Tone::Cause, cells)
            .colour(Tone::Cause, open(board, cells, digits))
    })
}

/// `N` digits with only `N` places between them fill those cells.
pub(super) fn hidden<const N: usize>(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let board = position.board;
    hidden_subsets(board, position.houses_to_search(), N, |subset| {
        let victims = open(board, subset.cells, board.size().digits() - subset.digits);
        eliminate(report, victims, |_| subset.argue_hidden(board))
    })
}

/// Visits every hidden subset of `size` digits in `houses`, whether or not it removes anything.
pub(super) fn hidden_subsets(
    board: &Board,
    houses: impl Iterator<Item = House>,
    size: usize,
    mut visit: impl FnMut(Subset) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for house in houses.filter(|&house| board.missing(house).len() > size) {
        let slots = Slots::of(board, house);
        slots.by_digit(board).search(size, size, &mut |digits, cells| {
            let (cells, digits) = (slots.cells(cells), DigitSet::from_bits(digits));
            match cells.len() == size {
                true => visit(Subset { house, cells, digits }),
                false => ControlFlow::Continue(()),
            }
        })?;
    }
    ControlFlow::Continue(())
}

impl Subset {
    pub fn argue_hidden(&self, board: &Board) -> Argument {
        let &Self { house, cells, digits } = self;
        let roles = json!({ "house": house, "cells": cells, "digits": digits });
        Argument::new(roles, vec![count(housed(house, digits), filled(cells))])
            .tint(Tone::Cause, [house])
            .outline(Tone::Cause, cells)
            .colour(Tone::Cause, open(board, cells, digits))
    }
}
