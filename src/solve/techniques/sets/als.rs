//! Almost locked sets in a row, each joined to the next by a digit that they cannot
//! both hold. If the first set lost a digit it would need its link, which the next would then
//! lose, and so on to the last set, which would have nothing more to spare.

use std::ops::ControlFlow;

use serde_json::json;

use super::als_index::{Als, Index, Picks, in_two_of};
use crate::grid::{Board, Candidate, CellSet, Digit, DigitSet};
use crate::solve::techniques::combinations::tally;
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::pigeonhole::Pigeonhole;
use crate::trace::Tone;

/// ALS-XZ: two sets, linked by one digit or by two.
pub(super) fn xz(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let index = Index::of(position.board);
    let mut shortlist = Shortlist::new(position, &index);
    let (board, mut exposed) = (position.board, [Picks::default(); 16]);
    for &(thief, sets) in &index.robbed {
        exposed[thief.digit.index()] = exposed[thief.digit.index()].or(sets);
    }
    for first in 0..index.sets.len() {
        let rivals = index.rivals(first);
        for last in in_two_of(rivals.iter().map(|&(_, sets)| sets)).iter().filter(|&it| it > first)
        {
            let links = rivals.iter().filter(|(_, sets)| sets.contains(last)).take(2);
            let links: DigitSet = links.map(|&(digit, _)| digit).collect();
            // Nearly all such pairs remove nothing, and this finds that out sooner than a row can.
            let (one, other) = (index.sets[first], index.sets[last]);
            let has_thief = |digit: Digit| match links.contains(digit) {
                true => {
                    let places = (one.cells | other.cells) & board.spots(digit);
                    !(board.rules().common_peers(places) & board.spots(digit)).is_empty()
                }
                false => [first, last].iter().any(|&set| exposed[digit.index()].contains(set)),
            };
            if (one.digits | other.digits).iter().any(has_thief) {
                shortlist.offer(&[first, last], &[links]);
                shortlist.next_victim();
            }
        }
    }
    for (&(victim, robbed), knock_on) in index.robbed.iter().zip(index.knock_ons()) {
        for first in robbed.and(knock_on.lose_one_or_more).iter() {
            for &(link, rivals) in index.rivals(first) {
                if link != victim.digit
                    && let Some(last) = rivals.and(robbed).first()
                {
                    shortlist.offer(&[first, last], &[link.into()]);
                }
            }
        }
        shortlist.next_victim();
    }
    shortlist.report(report)
}

/// ALS-XY-Wing: a victim robs two sets, which then take two digits from a third between them.
pub(super) fn xy_wing(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let index = Index::of(position.board);
    let mut shortlist = Shortlist::new(position, &index);
    for (&(victim, robbed), knock_on) in index.robbed.iter().zip(index.knock_ons()) {
        let links = position.board.size().digits() - victim.digit.into();
        for middle in knock_on.lose_two_or_more.iter() {
            if index.sets[middle].cells.len() + 2 >= shortlist.to_beat() {
                break;
            }
            let rivals = index.rivals(middle).iter().filter(|(link, _)| links.contains(*link));
            // The two smallest for each link are enough to find two different sets.
            let ends = rivals.flat_map(|&(link, sets)| {
                sets.and(robbed).iter().take(2).map(move |end| (link, end))
            });
            let ends: Vec<_> = ends.collect();
            for &(near, first) in &ends {
                for &(far, last) in ends.iter().filter(|&&(far, last)| far > near && last != first)
                {
                    shortlist.offer(&[first, middle, last], &[near.into(), far.into()]);
                }
            }
        }
        shortlist.next_victim();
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

/// The rows worth reporting: the lightest for each victim, or only the lightest of all.
pub(super) struct Shortlist<'a> {
    position: &'a Position<'a>,
    index: &'a Index,
    kept: Vec<Row>,
    lightest: Option<Row>,
}

impl<'a> Shortlist<'a> {
    pub fn new(position: &'a Position<'a>, index: &'a Index) -> Self {
        Self { position, index, kept: Vec::new(), lightest: None }
    }

    pub fn offer(&mut self, numbers: &[usize], links: &[DigitSet]) {
        let sets = numbers.iter().map(|&number| self.index.sets[number]);
        let listed: usize = sets.clone().map(|set| tally(set.digits.bits()) - 1).sum();
        let to_beat = self.to_beat();
        if listed >= to_beat {
            return;
        }
        let distinct = sets.clone().fold(CellSet::EMPTY, |all, set| all | set.cells).len();
        let weight = listed + 2 * (listed - distinct);
        let row = Row { sets: sets.collect(), links: links.to_vec(), weight };
        if weight < to_beat && !row.victims(self.position.board).is_empty() {
            self.lightest = Some(row);
        }
    }

    pub fn to_beat(&self) -> usize {
        self.lightest.as_ref().map_or(usize::MAX, |row| row.weight)
    }

    pub fn next_victim(&mut self) {
        if self.position.wants_all {
            self.kept.extend(self.lightest.take());
        }
    }

    pub fn report(mut self, report: &mut Report<'_>) -> ControlFlow<()> {
        let board = self.position.board;
        self.kept.extend(self.lightest);
        self.kept.sort_by_key(|row| row.weight);
        let mut rows = self.kept.iter();
        rows.try_for_each(|row| eliminate(report, row.victims(board), |it| row.argue(board, it)))
    }
}

impl Row {
    /// Two links lock both sets outright. Otherwise only the digits that the ends share are caught.
    fn victims(&self, board: &Board) -> Vec<Candidate> {
        if self.links[0].len() > 1 {
            return self.pigeonhole(board).victims();
        }
        let (first, last) = (self.sets[0], self.sets[self.sets.len() - 1]);
        let shared =
            (first.digits & last.digits) - self.links[0] - self.links[self.links.len() - 1];
        let caught =
            |digit| open(board, board.rules().common_peers(self.ends(board, digit)), digit);
        shared.iter().flat_map(caught).collect()
    }

    /// The places for `digit` in the first set and the last.
    fn ends(&self, board: &Board, digit: Digit) -> CellSet {
        (self.sets[0].cells | self.sets[self.sets.len() - 1].cells) & board.spots(digit)
    }

    fn pigeonhole<'a>(&self, board: &'a Board) -> Pigeonhole<'a> {
        let mut pigeonhole = Pigeonhole::new(board, self.sets.iter().map(|set| set.cells));
        for (n, set) in self.sets.iter().enumerate() {
            pigeonhole = pigeonhole.supply(set.digits - self.links_of(n), set.cells);
        }
        for (&digits, two) in self.links.iter().zip(self.sets.windows(2)) {
            pigeonhole = pigeonhole.supply(digits, two[0].cells | two[1].cells);
        }
        pigeonhole
    }

    /// The digits that link set `n` to its neighbours.
    fn links_of(&self, n: usize) -> DigitSet {
        let beside = self.links.iter().take(n + 1).skip(n.saturating_sub(1));
        beside.fold(DigitSet::EMPTY, |all, &digits| all | digits)
    }

    /// Whether its two sets have one link, and four digits in four cells that share no house.
    fn is_wxyz_wing(&self, board: &Board) -> bool {
        let (first, last) = (self.sets[0], self.sets[1]);
        let (cells, digits) = (first.cells | last.cells, first.digits | last.digits);
        let counts = [cells.len(), first.cells.len() + last.cells.len(), digits.len()];
        counts == [4; 3] && self.links[0].len() == 1 && board.rules().house_holding(cells).is_none()
    }

    fn argue(&self, board: &Board, victims: &[Candidate]) -> Argument {
        let digits: DigitSet = victims.iter().map(|victim| victim.digit).collect();
        let shared = |digit| json!({ "digit": digit, "cells": self.ends(board, digit) });
        let roles =
            json!({ "sets": self.sets, "shared": Vec::from_iter(digits.iter().map(shared)) });
        let mut argument = Argument::new(roles, self.pigeonhole(board).prove(victims));
        let mut links = Vec::new();
        for (&digits, two) in self.links.iter().zip(self.sets.windows(2)) {
            for digit in digits {
                let ends = [0, 1].map(|n| two[n].cells & board.spots(digit));
                let house = board.rules().house_holding(ends[0] | ends[1]);
                links.push(json!({ "digit": digit, "cells": ends, "house": house }));
                argument = argument.path(false, &first_of_each(ends, digit));
            }
        }
        if self.sets.len() == 2 {
            let variant = if links.len() == 1 { "singly-linked" } else { "doubly-linked" };
            argument.roles["variant"] = json!(variant);
            argument = argument.named(self.is_wxyz_wing(board).then_some("wxyz-wing"));
        }
        argument.roles["links"] = json!(links);
        let tones = [Tone::Cause, Tone::Partner, Tone::Extra].into_iter().cycle();
        for (set, tone) in self.sets.iter().zip(tones) {
            let members = open(board, set.cells, set.digits).filter(|it| !victims.contains(it));
            argument = argument.outline(tone, set.cells).colour(tone, members);
        }
        argument
    }
}

fn first_of_each(ends: [CellSet; 2], digit: Digit) -> Vec<Candidate> {
    ends.iter().filter_map(|cells| Some(Candidate::new(cells.first()?, digit))).collect()
}
