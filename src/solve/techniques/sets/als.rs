//! Two or three almost locked sets in a row, each joined to the next by a digit that they cannot
//! both hold. If the first set lost a digit it would need its link, which the next would then
//! lose, and so on to the last set, which would have nothing more to spare.

use std::ops::ControlFlow;

use serde_json::json;

use super::als_index::{Als, Index, Picks};
use super::crowd::Crowd;
use crate::grid::{Board, Candidate, CellSet, Digit, DigitSet};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::trace::Tone;

/// How many rows of sets are weighed in one position when all conclusions are wanted.
const MOST_ROWS: usize = 100_000;

/// ALS-XZ: two sets.
pub(super) fn xz(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let index = Index::new(position.board);
    let mut shortlist = Shortlist::new(position);
    for first in 0..index.sets.len() {
        for link in index.ties(first) {
            let others = index.ties(first).iter().filter(|it| it.digit != link.digit);
            let fellows = others.clone().fold(Picks::default(), |all, it| all.or(it.fellows));
            let rivals = others.fold(Picks::default(), |all, it| all.or(it.rivals));
            for last in link.rivals.and(fellows.or(rivals)).iter().filter(|&last| last > first) {
                let is_link = |picks: Picks| picks.iter().any(|number| number == last);
                let links = index.ties(first).iter().filter(|it| is_link(it.rivals));
                let links: DigitSet = links.map(|it| it.digit).take(2).collect();
                if links.first() == Some(link.digit) {
                    shortlist.add(&[index.sets[first], index.sets[last]], &[links]);
                }
            }
        }
    }
    shortlist.report(report)
}

/// ALS-XY-Wing: three sets.
pub(super) fn xy_wing(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let index = Index::new(position.board);
    let mut shortlist = Shortlist::new(position);
    for (pivot, &middle) in index.sets.iter().enumerate() {
        let ties = index.ties(pivot);
        for (n, near) in ties.iter().enumerate() {
            let beyond = ties[n + 1..].iter().fold(Picks::default(), |all, it| all.or(it.rivals));
            for first in near.rivals.iter().take_while(|_| !beyond.is_empty()) {
                if !shortlist.has_room_for(middle.cells.len() + index.sets[first].cells.len() + 1) {
                    break;
                }
                for end in index.ties(first).iter().filter(|end| end.digit != near.digit) {
                    if end.fellows.and(beyond).is_empty() {
                        continue;
                    }
                    for far in ties[n + 1..].iter().filter(|far| far.digit != end.digit) {
                        for last in end.fellows.and(far.rivals).iter().filter(|&it| it != first) {
                            let sets = [index.sets[first], middle, index.sets[last]];
                            shortlist.add(&sets, &[near.digit.into(), far.digit.into()]);
                        }
                    }
                }
            }
        }
    }
    shortlist.report(report)
}

/// Sets in a row, and the digits that link each to the next.
struct Row {
    sets: Vec<Als>,
    links: Vec<DigitSet>,
    /// How hard it is to follow: its cells, with a surcharge where sets overlap.
    weight: usize,
}

/// The rows worth reporting: all of them, or only the lightest.
struct Shortlist<'a> {
    position: &'a Position<'a>,
    rows: Vec<Row>,
}

impl<'a> Shortlist<'a> {
    fn new(position: &'a Position<'a>) -> Self {
        Self { position, rows: Vec::new() }
    }

    fn has_room_for(&self, weight: usize) -> bool {
        match self.position.wants_all {
            true => self.rows.len() < MOST_ROWS,
            false => self.rows.last().is_none_or(|best| weight < best.weight),
        }
    }

    fn add(&mut self, sets: &[Als], links: &[DigitSet]) {
        let listed: usize = sets.iter().map(|set| set.cells.len()).sum();
        let distinct = sets.iter().fold(CellSet::EMPTY, |all, set| all | set.cells).len();
        let weight = listed + 2 * (listed - distinct);
        if self.has_room_for(weight) {
            let row = Row { sets: sets.to_vec(), links: links.to_vec(), weight };
            if self.position.wants_all || !row.victims(self.position.board).is_empty() {
                self.rows.push(row);
            }
        }
    }

    /// Reports the lightest rows first, and leaves out those that conclude nothing new.
    fn report(mut self, report: &mut Report<'_>) -> ControlFlow<()> {
        let board = self.position.board;
        self.rows.sort_by_key(|row| row.weight);
        let mut concluded = [CellSet::EMPTY; 16];
        for row in &self.rows {
            let victims = row.victims(board);
            if victims.iter().any(|it| !concluded[it.digit.index()].contains(it.cell)) {
                victims.iter().for_each(|it| concluded[it.digit.index()].insert(it.cell));
                eliminate(report, victims, |victims| row.argue(board, victims))?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl Row {
    /// Two links lock both sets outright. Otherwise only the digits that the ends share are caught.
    fn victims(&self, board: &Board) -> Vec<Candidate> {
        if self.links[0].len() > 1 {
            return self.crowd(board).victims();
        }
        let (first, last) = (self.sets[0], self.sets[self.sets.len() - 1]);
        let shared = self.links.iter().fold(first.digits & last.digits, |left, &link| left - link);
        let caught = |digit| open(board, board.size().common_peers(self.ends(board, digit)), digit);
        shared.iter().flat_map(caught).collect()
    }

    /// The places for `digit` in the first set and the last.
    fn ends(&self, board: &Board, digit: Digit) -> CellSet {
        (self.sets[0].cells | self.sets[self.sets.len() - 1].cells) & board.spots(digit)
    }

    fn crowd<'a>(&self, board: &'a Board) -> Crowd<'a> {
        let mut crowd = Crowd::new(board, self.sets.iter().map(|set| set.cells));
        for (n, set) in self.sets.iter().enumerate() {
            crowd = crowd.supply(set.digits - self.links_of(n), set.cells);
        }
        for (&digits, two) in self.links.iter().zip(self.sets.windows(2)) {
            crowd = crowd.supply(digits, two[0].cells | two[1].cells);
        }
        crowd
    }

    /// The digits that link set `n` to its neighbours.
    fn links_of(&self, n: usize) -> DigitSet {
        let beside = self.links.iter().take(n + 1).skip(n.saturating_sub(1));
        beside.fold(DigitSet::EMPTY, |all, &digits| all | digits)
    }

    fn argue(&self, board: &Board, victims: &[Candidate]) -> Argument {
        let digits: DigitSet = victims.iter().map(|victim| victim.digit).collect();
        let shared = |digit| json!({ "digit": digit, "cells": self.ends(board, digit) });
        let roles =
            json!({ "sets": self.sets, "shared": Vec::from_iter(digits.iter().map(shared)) });
        let mut argument = Argument::new(roles, self.crowd(board).prove(victims));
        let mut links = Vec::new();
        for (&digits, two) in self.links.iter().zip(self.sets.windows(2)) {
            for digit in digits {
                let ends = [0, 1].map(|n| two[n].cells & board.spots(digit));
                let house = board.size().house_holding(ends[0] | ends[1]);
                links.push(json!({ "digit": digit, "cells": ends, "house": house }));
                argument = argument.path(false, &first_of_each(ends, digit));
            }
        }
        if self.sets.len() == 2 {
            let variant = if links.len() == 1 { "singly-linked" } else { "doubly-linked" };
            argument.roles["variant"] = json!(variant);
        }
        argument.roles["links"] = json!(links);
        for (set, tone) in self.sets.iter().zip([Tone::Cause, Tone::Partner, Tone::Extra]) {
            let members = open(board, set.cells, set.digits).filter(|it| !victims.contains(it));
            argument = argument.outline(tone, set.cells).colour(tone, members);
        }
        argument
    }
}

fn first_of_each(ends: [CellSet; 2], digit: Digit) -> Vec<Candidate> {
    ends.iter().filter_map(|cells| Some(Candidate::new(cells.first()?, digit))).collect()
}
