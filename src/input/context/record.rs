//! Named values that describe one puzzle: an object of JSON, or a row of CSV.

use super::found::Found;
use super::heading::{Heading, Role, TITLE_NAMES};
use crate::grid::Puzzle;
use crate::input::error::{Error, fault};
use crate::input::rules::{Stated, clues, names};
use crate::input::text::Span;

/// A record holds no more grids than this.
const MOST_GRIDS: usize = 8;
/// Of the records before the first puzzle, this many are reported.
const MOST_WAITING: usize = 100;

#[derive(Default)]
pub(crate) struct Record {
    pub found: Vec<Found>,
    pub rules: Stated,
    /// The best title so far, with the rank of its key.
    title: Option<(usize, Heading)>,
}

impl Record {
    /// Notes a value that is about the rules or is a title, and says whether it is a title.
    pub fn add_field(&mut self, key: &Span, value: &Span, unescape: fn(String) -> String) -> bool {
        self.rules.add(&clues::in_field(key, value).unwrap_or_else(|| names::in_field(key, value)));
        let Some(rank) = TITLE_NAMES.split(' ').position(|name| key.is(name)) else { return false };
        if self.title.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.title = Some((rank, Heading::titled(unescape(value.written()), value)));
        }
        true
    }

    pub fn add_grids(&mut self, found: impl IntoIterator<Item = Found>, role: Role) {
        let heading = Heading { role, ..Heading::default() };
        self.found.extend(found.into_iter().map(|found| found.under(&heading)));
    }

    /// Drops the solutions and the lists of moves, under whatever keys they stand.
    pub fn drop_spare_grids(&mut self) {
        let all = &self.found;
        let is_spare = |it: &Found| {
            let is_puzzle = |other: &Found| !is_companion(other) && other.role != Role::Listed;
            !it.role.is_progress() && all.iter().any(|other| it.completes(other))
                || it.role == Role::Listed && all.iter().any(is_puzzle)
        };
        if all.len() <= MOST_GRIDS {
            let mut is_spare = Vec::from_iter(all.iter().map(is_spare)).into_iter();
            self.found.retain(|_| is_spare.next() == Some(false));
        }
    }

    /// Its puzzle and then what belongs to it, or else the rules that it holds no puzzle for.
    pub fn finish(mut self) -> (Vec<Found>, Stated) {
        if self.rules.fault.is_some() || self.rules.unplaced().is_some() {
            // A grid of cages or regions is no puzzle, but reads as a faulty one.
            self.found.retain(|it| it.puzzle().is_some() && !it.is_full() && !is_companion(it));
        }
        if self.found.is_empty() {
            return (self.found, self.rules);
        } else if !self.rules.is_empty() {
            self.found = self.found.into_iter().map(|it| it.with_rules(&self.rules)).collect();
        }
        if self.found.iter().filter(|found| !is_companion(found)).count() <= 1 {
            self.found.sort_by_key(|found| (is_companion(found), found.role.has_marks()));
            if self.found.iter().any(|found| found.role.is_progress())
                && !is_companion(&self.found[0])
            {
                self.found[0].role = Role::Puzzle;
            }
            let heading = self.title.unwrap_or_default().1;
            self.found = self.found.into_iter().map(|found| found.under(&heading)).collect();
        }
        (self.found, Stated::default())
    }
}

fn is_companion(found: &Found) -> bool {
    found.role.is_progress() || found.role == Role::Solution
}

/// The records of one list, or of JSON Lines. Beside records that hold puzzles, one that holds none
/// is a fault, so that it keeps its place in the output.
#[derive(Default)]
pub(crate) struct Siblings {
    has_puzzle: bool,
    latest: Option<Puzzle>,
    /// The faults of records, if it turns out that they should have held puzzles.
    waiting: Vec<Error>,
    /// What those records say of the rules.
    pub rules: Stated,
}

impl Siblings {
    /// Takes what the record that opens at `bracket` held, and returns what is now certain.
    pub fn add(&mut self, bracket: &Span, mut found: Vec<Found>, rules: Stated) -> Vec<Found> {
        found.extend(rules.blank_killer().map(|it| Found::from(Ok(it)).with_rules(&rules)));
        // A solution alone has lost its puzzle, unless that was in the record before.
        if let ([only], Some(latest)) = (&found[..], &self.latest)
            && only.role == Role::Solution
            && only.is_solved()
            && !only.completes(&Ok(latest.clone()).into())
        {
            found.clear();
        }
        if let Some(first) = found.first() {
            (self.has_puzzle, self.rules) = (true, Stated::default());
            self.latest =
                first.puzzle().filter(|_| !first.is_solved()).cloned().or(self.latest.take());
        } else if self.waiting.len() < MOST_WAITING {
            let message = "this record has no puzzle, but others do";
            let lacks = fault(bracket, message, "add one, or remove it");
            self.waiting.push(rules.fault.clone().or(rules.unplaced()).unwrap_or(lacks));
            self.rules.add(&if self.has_puzzle { Stated::default() } else { rules });
        }
        let faults = self.waiting.drain(..if self.has_puzzle { self.waiting.len() } else { 0 });
        faults.map(Found::from).chain(found).collect()
    }
}
