//! Subsets: in one house, N cells and N digits that need each other.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, CellSet, DigitSet, House};
use crate::solve::techniques::combinations::Slots;
use crate::solve::techniques::finder::{
    Argument, Position, Report, eliminate, houses_hit, houses_holding, open,
};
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
    for house in position.houses_to_search().filter(|&house| board.missing(house).len() > N) {
        let slots = Slots::of(board, house);
        slots.by_cell(board).search(N, N, &mut |cells, digits| {
            let (cells, digits) = (slots.cells(cells), DigitSet::from_bits(digits));
            Subset { house, cells, digits }.report_naked(board, report)
        })?;
    }
    ControlFlow::Continue(())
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
    /// Cells that share both a box and a line clear their digits from both at once.
    fn report_naked(&self, board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
        let (rules, &Self { house, cells, digits }) = (board.rules(), self);
        let targets = rules.common_peers(cells) & board.empty_cells();
        let hits_own_house = open(board, targets & rules.cells_in(house), digits).next().is_some();
        if digits.len() != cells.len() || !hits_own_house {
            return ControlFlow::Continue(());
        }
        eliminate(report, open(board, targets, digits), |victims| {
            let houses = houses_hit(rules, cells, victims);
            let proof = houses.iter().map(|&house| count(filled(cells), housed(house, digits)));
            let roles = json!({ "houses": houses, "cells": cells, "digits": digits });
            let is_locked = houses_holding(rules, cells).count() > 1;
            let name = ["locked-pair", "locked-triple"].get(cells.len() - 2).filter(|_| is_locked);
            Argument::new(roles, proof.collect())
                .named(name.copied())
                .tint(Tone::Partner, houses)
                .outline(Tone::Cause, cells)
                .colour(Tone::Cause, open(board, cells, digits))
        })
    }

    pub fn argue_hidden(&self, board: &Board) -> Argument {
        let &Self { house, cells, digits } = self;
        let roles = json!({ "house": house, "cells": cells, "digits": digits });
        Argument::new(roles, vec![count(housed(house, digits), filled(cells))])
            .tint(Tone::Cause, [house])
            .outline(Tone::Cause, cells)
            .colour(Tone::Cause, open(board, cells, digits))
    }
}
