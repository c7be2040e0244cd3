//! Franken fish: a fish in which boxes may stand in for lines, among the bases or the covers.
//!
//! N base houses need the digit N times. If all their places lie in N cover houses, they use up
//! the digit of those. A place outside the covers is a fin, and so is one in two bases, since it
//! would serve both at once. Only what sees every fin can be removed.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, CellSet, Constraint, Digit, House, HouseKind};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::proofs::{count, refute};
use crate::trace::Tone;

/// The most base houses.
const LARGEST: usize = 4;

/// How many partial fish of one size may be tried. Only grids beyond 9×9 get there.
const WORK_LIMIT: usize = 1_000_000;

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    for size in 2..=LARGEST {
        let (mut found, mut work_left) = (Vec::new(), WORK_LIMIT);
        for digit in board.size().digits() {
            for (base, cover) in [(HouseKind::Row, 1), (HouseKind::Column, 0)] {
                let houses = [base, HouseKind::Box].map(|kind| board.rules().houses_of_kind(kind));
                let has_choice = |&house: &House| board.spots_in(house, digit).len() > 1;
                let houses: Vec<_> = houses.into_iter().flatten().filter(has_choice).collect();
                let (found, work_left) = (&mut found, &mut work_left);
                Search { board, size, cover, found, work_left }
                    .add_bases(Fish::new(board, digit), &houses);
            }
        }
        found.sort_by_key(|fish| (fish.fins().len(), std::cmp::Reverse(fish.victims().len())));
        let mut caught = [CellSet::EMPTY; 16];
        for fish in found {
            if !(fish.victims() - caught[fish.digit.index()]).is_empty() {
                caught[fish.digit.index()] |= fish.victims();
                let victims = open(board, fish.victims(), fish.digit);
                eliminate(report, victims, |victims| fish.argue(board, victims))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Some houses, as bits.
#[derive(Clone, Copy, Default)]
struct Houses(u64);

impl Houses {
    fn with(self, house: House) -> Self {
        Self(self.0 | 1 << house.index())
    }

    fn contains(self, house: House) -> bool {
        self.0 >> house.index() & 1 == 1
    }

    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    fn list(self, board: &Board) -> Vec<House> {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box].into_iter();
        let houses = kinds.flat_map(|kind| board.rules().houses_of_kind(kind));
        houses.filter(|&house| self.contains(house)).collect()
    }
}

/// A fish, finished or not. Its sets of cells hold only places for the digit.
#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    bases: Houses,
    covers: Houses,
    in_bases: CellSet,
    in_two_bases: CellSet,
    in_covers: CellSet,
    /// The places outside the bases that see every fin so far.
    targets: CellSet,
}

impl Fish {
    fn new(board: &Board, digit: Digit) -> Self {
        let (none, empty) = (Houses::default(), CellSet::EMPTY);
        Self {
            digit,
            bases: none,
            covers: none,
            in_bases: empty,
            in_two_bases: empty,
            in_covers: empty,
            targets: board.spots(digit),
        }
    }

    fn fins(&self) -> CellSet {
        (self.in_bases - self.in_covers) | self.in_two_bases
    }

    fn victims(&self) -> CellSet {
        self.targets & self.in_covers
    }

    fn argue(&self, board: &Board, victims: &[Candidate]) -> Argument {
        let (digit, fins) = (self.digit, self.fins());
        let (bases, covers) = (self.bases.list(board), self.covers.list(board));
        let constraint = |&house: &House| Constraint::House(house, digit);
        let rule = count(bases.iter().map(constraint), covers.iter().map(constraint));
        let (variant, proof) = match fins.is_empty() {
            true => ("plain", vec![rule]),
            false => ("finned", refute(victims, |_| vec![rule.clone()])),
        };
        let cells = self.in_bases - fins;
        let roles = json!({
            "variant": variant, "digit": digit, "bases": bases, "covers": covers,
            "cells": cells, "fins": fins, "overlap": self.in_two_bases,
        });
        Argument::new(roles, proof)
            .tint(Tone::Cause, bases)
            .tint(Tone::Partner, covers)
            .colour(Tone::Cause, open(board, cells, digit))
            .colour(Tone::Extra, open(board, fins, digit))
    }
}

struct Search<'a> {
    board: &'a Board,
    size: usize,
    /// Where the cover lines come among the houses of a cell: 0 for rows, 1 for columns.
    cover: usize,
    found: &'a mut Vec<Fish>,
    work_left: &'a mut usize,
}

impl Search<'_> {
    /// Tries each way to complete the bases from `houses`.
    fn add_bases(&mut self, fish: Fish, houses: &[House]) {
        if fish.bases.len() == self.size {
            return self.add_covers(fish, fish.in_bases - fish.in_two_bases, fish.bases);
        }
        for (n, &house) in houses.iter().enumerate() {
            let places = self.board.spots_in(house, fish.digit);
            let overlap = places & fish.in_bases;
            let next = Fish {
                bases: fish.bases.with(house),
                in_bases: fish.in_bases | places,
                in_two_bases: fish.in_two_bases | overlap,
                targets: (fish.targets - places) & self.board.rules().common_peers(overlap),
                ..fish
            };
            if self.is_worth_trying(&next) {
                self.add_bases(next, &houses[n + 1..]);
            }
        }
    }

    /// The first place that is `left` is covered by its line, or by its box, or else is a fin.
    /// A house that has been passed over is `barred`, so that no fish is found twice.
    fn add_covers(&mut self, fish: Fish, left: CellSet, mut barred: Houses) {
        let Some(cell) = left.first() else { return self.keep(fish) };
        let houses = self.board.rules().lines_and_box(cell);
        for house in [houses[self.cover], houses[2]] {
            if fish.covers.len() < self.size && !barred.contains(house) {
                let places = self.board.spots_in(house, fish.digit);
                let (covers, in_covers) = (fish.covers.with(house), fish.in_covers | places);
                self.add_covers(Fish { covers, in_covers, ..fish }, left - places, barred);
            }
            barred = barred.with(house);
        }
        let finned = Fish { targets: fish.targets & self.board.rules().peers(cell), ..fish };
        if self.is_worth_trying(&finned) {
            self.add_covers(finned, left - cell.into(), barred);
        }
    }

    fn is_worth_trying(&mut self, fish: &Fish) -> bool {
        *self.work_left = self.work_left.saturating_sub(1);
        *self.work_left > 0 && !fish.targets.is_empty()
    }

    fn keep(&mut self, fish: Fish) {
        let mut boxes = self.board.rules().houses_of_kind(HouseKind::Box);
        if fish.covers.len() == self.size
            && !fish.victims().is_empty()
            && boxes.any(|house| fish.bases.contains(house) || fish.covers.contains(house))
        {
            self.found.push(fish);
        }
    }
}
