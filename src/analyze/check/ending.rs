//! How a run ends: whether its last board is an answer or only a step, and what it says after it.

use std::collections::HashSet;

use super::step::Step;
use crate::input::Remark;

/// How many different headings and remarks are remembered.
const MOST_HEADINGS: usize = 10_000;

#[derive(Default)]
pub(super) struct Ending {
    /// The headings of boards, and the remarks that the search went on after.
    usual: HashSet<u64>,
    /// The latest text since the latest board.
    text: Option<u64>,
    /// The words "no solution", unless a digit has been written since.
    denial: Option<u64>,
    /// Whether it has said since the latest board that it has solved the puzzle.
    pub says_solved: bool,
    pub crash: Option<String>,
    pub is_cut_off: bool,
    /// How many boards differed from the one before, and how many of those only erased.
    pub changes: u64,
    erasures: u64,
    /// How often the latest board has been printed again.
    pub reprints: u64,
    /// Whether the run reprints boards in the middle of its search.
    has_reprinted: bool,
    is_answer: bool,
}

impl Ending {
    pub fn hear(&mut self, remark: Remark, digest: u64) {
        self.text = Some(digest);
        match remark {
            Remark::NoSolution if !self.usual.contains(&digest) => self.denial = Some(digest),
            Remark::Solved => self.says_solved |= !self.usual.contains(&digest),
            Remark::Crash(line) => self.crash = Some(line),
            _ => {}
        }
    }

    /// Takes the next board. An answer stands out from the search: it is a board that was already
    /// there, under a new heading or in a way that the run has not printed before.
    pub fn see(&mut self, step: Step, look: u64, is_puzzle: bool, was_full: bool) {
        let text = self.text.take();
        let is_announced = self.remember(text.unwrap_or_default().rotate_left(1) ^ look);
        (self.crash, self.is_cut_off, self.says_solved) = (None, false, false);
        if step.is_nothing() {
            self.reprints += 1;
            self.is_answer |= self.changes > 0 && (is_announced || !self.has_reprinted);
            return;
        }
        self.has_reprinted |= self.reprints > 0 && self.changes > 0 && !was_full;
        (self.changes, self.reprints) = (self.changes + 1, 0);
        if step.written.is_empty() {
            self.erasures += 1;
            self.is_answer = is_puzzle && self.changes > 2 && (is_announced || self.erasures == 1);
        } else {
            self.is_answer =
                is_announced && text.is_some() && self.changes == 1 && step.written.len() > 9;
            for passing in self.denial.take().into_iter().chain(text) {
                self.remember(passing);
            }
        }
    }

    /// Whether the program ended by itself, as far as can be seen.
    pub fn is_orderly(&self) -> bool {
        self.crash.is_none() && !self.is_cut_off
    }

    pub fn is_last_board_the_answer(&self) -> bool {
        self.is_answer && self.is_orderly()
    }

    pub fn says_no_solution(&self) -> bool {
        self.denial.is_some()
    }

    /// Says whether `digest` is new.
    fn remember(&mut self, digest: u64) -> bool {
        self.usual.len() < MOST_HEADINGS && self.usual.insert(digest)
    }
}
