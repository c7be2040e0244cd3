//! Fish: N *base* lines whose places for one digit lie in N *cover* lines that cross them.
//!
//! The base lines use up that digit in every cover line. Places outside the cover lines are
//! *fins*: either a fin is true or the fish holds, so only what sees every fin can be removed.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, CellSet, Constraint, Digit, House, HouseKind};
use crate::solve::techniques::combinations::{Choices, bits, tally};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::proofs::{count, refute};
use crate::trace::Tone;

const SASHIMI: [&str; 3] = ["sashimi-x-wing", "sashimi-swordfish", "sashimi-jellyfish"];

/// A fish of `N` lines with no fin.
pub(super) fn plain<const N: usize>(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    ponds(position, N, |pond| {
        pond.lines.search(N, N, &mut |bases, covers| match tally(covers) == N {
            true => pond.report(bases, covers, report),
            false => ControlFlow::Continue(()),
        })
    })
}

/// A fish of `N` lines with fins in one box, including those that would collapse without the fins.
pub(super) fn finned<const N: usize>(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    ponds(position, N, |pond| {
        // At least one of the lines that cross the fins' box is a cover line.
        pond.lines.search(N, N + pond.stack_width - 1, &mut |bases, crossed| match crossed
            .count_ones()
            as usize
            > N
        {
            true => pond.try_fins(bases, crossed, report),
            false => ControlFlow::Continue(()),
        })
    })
}

/// The places of one digit, seen along the rows or along the columns.
struct Pond<'a> {
    board: &'a Board,
    digit: Digit,
    base_kind: HouseKind,
    cover_kind: HouseKind,
    /// For each base line, the cover lines in which it can take the digit.
    lines: Choices,
    /// How many base lines cross one box.
    band_height: usize,
    /// How many cover lines cross one box.
    stack_width: usize,
}

/// Visits the ponds that have more than `lines` lines left to fill.
fn ponds(
    position: &Position<'_>,
    lines: usize,
    mut visit: impl FnMut(&Pond<'_>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (board, size) = (position.board, position.board.size());
    for digit in position.digits_to_search() {
        let spots = board.spots(digit);
        let open_rows = (0..size.side()).filter(|&row| spots.columns_in_row(row) != 0);
        if open_rows.count() <= lines {
            continue;
        }
        let mut rows_in_column = [0; 16];
        spots.iter().for_each(|cell| rows_in_column[cell.column()] |= 1 << cell.row());
        let (mut rows, mut columns) = (Choices::default(), Choices::default());
        for (line, &crossed) in rows_in_column[..size.side()].iter().enumerate() {
            rows.offer(line, spots.columns_in_row(line));
            columns.offer(line, crossed);
        }
        // Only finned fish ask about boxes, and a jigsaw has none of those.
        let (height, width) = board.rules().box_shape().unwrap_or_default();
        let (across, down) = ((HouseKind::Row, height), (HouseKind::Column, width));
        for (lines, (base_kind, band_height), (cover_kind, stack_width)) in
            [(rows, across, down), (columns, down, across)]
        {
            visit(&Pond { board, digit, base_kind, cover_kind, lines, band_height, stack_width })?;
        }
    }
    ControlFlow::Continue(())
}

impl Pond<'_> {
    /// Tries each box as the home of the fins of a fish on `bases`.
    fn try_fins(&self, bases: u16, crossed: u16, report: &mut Report<'_>) -> ControlFlow<()> {
        let crossed_by = |lines| bits(lines).fold(0, |all, line| all | self.lines.options(line));
        for band in self.groups(self.band_height).filter(|band| band & bases != 0) {
            let beyond_band = crossed_by(bases & !band);
            if tally(beyond_band) > tally(bases) {
                continue;
            }
            for stack in self.groups(self.stack_width) {
                let body = beyond_band | (crossed & !stack);
                match tally(bases).checked_sub(tally(body)) {
                    Some(0) if body & stack != 0 => self.report(bases, body, report)?,
                    // The last cover line meets the bases only in the box, so any of those will do.
                    Some(1) => bits(stack & crossed & !body)
                        .try_for_each(|last| self.report(bases, body | 1 << last, report))?,
                    _ => {}
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The lines, in runs of `length`.
    fn groups(&self, length: usize) -> impl Iterator<Item = u16> {
        let all = self.board.size().digits().bits();
        let runs = std::iter::successors(Some((1 << length) - 1), move |run| Some(run << length));
        runs.take_while(move |run| run & all != 0)
    }

    fn report(&self, bases: u16, covers: u16, report: &mut Report<'_>) -> ControlFlow<()> {
        let (board, digit, rules) = (self.board, self.digit, self.board.rules());
        let bases = bits(bases).map(|line| House::new(self.base_kind, line));
        let covers = bits(covers).map(|line| House::new(self.cover_kind, line));
        let (in_bases, in_covers) = (self.spots(bases.clone()), self.spots(covers.clone()));
        let (cells, fins) = (in_bases & in_covers, in_bases - in_covers);
        let victims = fins.iter().fold(in_covers - in_bases, |left, fin| left & rules.peers(fin));
        eliminate(report, open(board, victims, digit), |victims| {
            let constraint = |line| Constraint::House(line, digit);
            let rule = count(bases.clone().map(constraint), covers.clone().map(constraint));
            let mut roles = json!({
                "digit": digit,
                "bases": bases.clone().collect::<Vec<_>>(),
                "covers": covers.clone().collect::<Vec<_>>(),
                "cells": cells,
            });
            let proof = if let Some(fin) = fins.first() {
                roles["fins"] = json!(fins);
                roles["box"] = json!(rules.lines_and_box(fin)[2]);
                refute(victims, |_| vec![rule.clone()])
            } else {
                vec![rule]
            };
            // A base line with one place besides the fins could not be part of a plain fish.
            let is_sashimi = bases.clone().any(|line| (cells & rules.cells_in(line)).len() < 2);
            let name = SASHIMI[bases.clone().count() - 2];
            Argument::new(roles, proof)
                .named(is_sashimi.then_some(name))
                .tint(Tone::Cause, bases.clone())
                .tint(Tone::Partner, covers.clone())
                .colour(Tone::Cause, open(board, cells, digit))
                .colour(Tone::Extra, open(board, fins, digit))
        })
    }

    fn spots(&self, lines: impl Iterator<Item = House>) -> CellSet {
        lines.fold(CellSet::EMPTY, |all, line| all | self.board.spots_in(line, self.digit))
    }
}
