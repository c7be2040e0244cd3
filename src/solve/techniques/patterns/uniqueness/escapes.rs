//! What follows from "one of these extras is true": types 1 to 4 of any deadly pattern.

use std::ops::ControlFlow;

use serde_json::json;

use super::Pattern;
use crate::grid::{Candidate, CellSet, Constraint, DigitSet, House};
use crate::solve::techniques::combinations::{Choices, Slots};
use crate::solve::techniques::finder::{
    Report, eliminate, exactly_two, houses_hit, houses_holding, open,
};
use crate::solve::techniques::proofs::{count, filled, housed, refute, single};
use crate::trace::Tone;

impl Pattern<'_> {
    /// Type 1: only one cell has extras, so it must take one of them.
    pub(super) fn lone_roof(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let Some(roof) = self.roofs.only() else { return ControlFlow::Continue(()) };
        eliminate(report, open(self.board, roof, (self.pair_of)(roof)), |victims| {
            self.argue(json!({ "variant": "type-1" }), victims, |_| Vec::new())
        })
    }

    /// Type 2: the extras are all one digit, so it goes in one of their cells. Where those share no
    /// house, a rectangle calls this type 5.
    pub(super) fn one_extra_digit(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let (rules, digits) = (self.board.rules(), self.extra_digits());
        if digits.len() != 1 || self.roofs.len() < 2 {
            return ControlFlow::Continue(());
        }
        eliminate(report, open(self.board, rules.common_peers(self.roofs), digits), |victims| {
            let is_scattered = self.cells.len() == 4 && rules.house_holding(self.roofs).is_none();
            let variant = if is_scattered { "type-5" } else { "type-2" };
            self.argue(json!({ "variant": variant }), victims, |_| Vec::new())
        })
    }

    /// Type 3: the extras lie in one house, where they act as one cell of a naked subset of `size`.
    pub(super) fn naked_subset(&self, size: usize, report: &mut Report<'_>) -> ControlFlow<()> {
        self.shared_houses().try_for_each(|house| self.naked_subset_in(house, size, report))
    }

    pub(super) fn naked_subset_in(
        &self,
        house: House,
        size: usize,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        let extras = self.extra_digits();
        if !(2..=size).contains(&extras.len()) {
            return ControlFlow::Continue(());
        }
        let slots = Slots::new(self.others_in(house));
        slots.by_cell(self.board).search(size - 1, size, &mut |cells, digits| {
            let (cells, digits) = (slots.cells(cells), DigitSet::from_bits(digits) | extras);
            match digits.len() == size {
                true => self.report_naked(house, cells, digits, report),
                false => ControlFlow::Continue(()),
            }
        })
    }

    fn report_naked(
        &self,
        house: House,
        cells: CellSet,
        digits: DigitSet,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        let seen = self.board.rules().common_peers(cells | self.roofs);
        eliminate(report, open(self.board, seen, digits), |victims| {
            let houses = houses_hit(self.board.rules(), cells | self.roofs, victims);
            let subset = json!({ "houses": houses, "cells": cells, "digits": digits });
            let rule_out = |victim: Candidate| {
                let overfull = count(filled(cells), housed(house, digits - victim.digit.into()));
                refute(&self.extras().collect::<Vec<_>>(), |_| vec![overfull.clone()])
            };
            self.argue(json!({ "variant": "type-3", "subset": subset }), victims, rule_out)
                .tint(Tone::Partner, houses)
                .outline(Tone::Partner, cells)
                .colour(Tone::Partner, open(self.board, cells, digits))
        })
    }

    /// Type 3 again, for two roofs with the same pair. At most one of them holds a digit of the
    /// pair, so they act as one cell of a hidden subset of `size` that includes the pair.
    pub(super) fn hidden_subset_in(
        &self,
        house: House,
        size: usize,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        let board = self.board;
        let Some([roof, _]) = exactly_two(self.roofs) else { return ControlFlow::Continue(()) };
        let (pair, slots) = ((self.pair_of)(roof), Slots::new(self.others_in(house)));
        let pair_places = slots.places(board, pair);
        let mut choices = Choices::default();
        for digit in board.missing(house) - pair - self.extra_digits() {
            choices.offer(digit.index(), slots.places(board, digit.into()) | pair_places);
        }
        let mut visit = |digits, places: u16| {
            let (cells, digits) = (slots.cells(places), DigitSet::from_bits(digits) | pair);
            match cells.len() == size - 1 {
                true => self.report_hidden(house, cells, digits, report),
                false => ControlFlow::Continue(()),
            }
        };
        match size {
            2 => visit(0, pair_places),
            _ => choices.search(size - 2, size - 1, &mut visit),
        }
    }

    fn report_hidden(
        &self,
        house: House,
        cells: CellSet,
        digits: DigitSet,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        let victims = open(self.board, cells, self.board.size().digits() - digits);
        eliminate(report, victims, |victims| {
            let subset = json!({ "house": house, "cells": cells, "digits": digits });
            let fill = |_| vec![count(housed(house, digits), filled(cells | self.roofs))];
            self.argue(json!({ "variant": "type-3-hidden", "subset": subset }), victims, fill)
                .tint(Tone::Partner, [house])
                .outline(Tone::Partner, cells)
                .colour(Tone::Partner, open(self.board, cells, digits))
        })
    }

    /// Type 4: a house must have a digit of the pairs in one of two roofs. The other roof must then
    /// take an extra, so neither can take the rest of its pair.
    pub(super) fn locked_digit(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let board = self.board;
        let Some(roofs) = exactly_two(self.roofs) else { return ControlFlow::Continue(()) };
        for digit in (self.pair_of)(roofs[0]) & (self.pair_of)(roofs[1]) {
            let is_locked = |&house: &House| board.spots_in(house, digit) == self.roofs;
            let Some(house) = self.shared_houses().find(is_locked) else {
                continue;
            };
            let rest = |roof| open(board, roof, (self.pair_of)(roof) - digit.into());
            eliminate(report, roofs.into_iter().flat_map(rest), |victims| {
                let roles = json!({ "variant": "type-4", "house": house, "digit": digit });
                self.argue(roles, victims, |_| vec![single(Constraint::House(house, digit))])
                    .tint(Tone::Partner, [house])
                    .path(true, &roofs.map(|roof| Candidate::new(roof, digit)))
            })?;
        }
        ControlFlow::Continue(())
    }

    /// The houses that hold all the roofs, if there are several.
    pub(super) fn shared_houses(&self) -> impl Iterator<Item = House> {
        houses_holding(self.board.rules(), self.roofs).filter(|_| self.roofs.only().is_none())
    }

    /// The empty cells of `house`, besides the roofs.
    fn others_in(&self, house: House) -> CellSet {
        (self.board.empty_cells() & self.board.rules().cells_in(house)) - self.roofs
    }
}
