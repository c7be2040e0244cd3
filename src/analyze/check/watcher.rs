//! Collects what would explain a run, should it fail, and logs it while it is a depth-first search.

use super::clashes::Clashes;
use super::fault::{Fault, Kind};
use super::stack::Stack;
use super::step::{Step, digest, digits_in};
use super::trail::Trail;
use super::transcriber::Transcriber;
use crate::grid::{Candidate, Digit, DigitSet, Grid};
use crate::input::PrintedBoard;
use crate::trace::Sink;

/// How many boards are kept for the diagnosis.
const MOST_RECORDED: usize = 1_500;
/// How many digests of boards are kept. A new one takes the place of an old one.
const SEEN_SLOTS: usize = 1 << 16;

pub(super) struct Watcher {
    puzzle: Grid,
    pub trail: Option<Trail>,
    pub clashes: Clashes,
    /// None once the run has done what a depth-first search does not.
    pub stack: Option<Stack>,
    /// Whether it has gone on from an earlier board that a depth-first search would have dropped.
    pub keeps_boards_waiting: bool,
    /// The first fault of each kind, in the order in which they showed.
    pub faults: Vec<Fault>,
    pub recorded: Vec<(u64, Grid)>,
    seen: Vec<u64>,
    pub written_digits: DigitSet,
    /// The most digits that any board has had.
    most_digits: usize,
    /// Whether a board has beaten that by more than one guess could.
    pub fills_singles: bool,
    pub log: Transcriber,
    /// Whether the log has stopped, at a board that a sound depth-first search could not print.
    pub has_left_log: bool,
    /// The number of the last board that it took.
    pub logged_until: u64,
    /// The boards that wrote and that erased, after that.
    pub later_counts: [u64; 2],
}

impl Watcher {
    pub fn new(puzzle: &Grid, number: u64) -> Self {
        Self {
            puzzle: puzzle.clone(),
            trail: Trail::new(puzzle, number),
            clashes: Clashes::default(),
            stack: Some(Stack::new(puzzle)),
            keeps_boards_waiting: false,
            faults: Vec::new(),
            recorded: vec![(number, puzzle.clone())],
            seen: vec![0; SEEN_SLOTS],
            written_digits: DigitSet::EMPTY,
            most_digits: puzzle.filled().len(),
            fills_singles: false,
            log: Transcriber::new(puzzle),
            has_left_log: false,
            logged_until: number,
            later_counts: [0; 2],
        }
    }

    /// Remembers the board with this digest, and says whether it is new.
    pub fn is_new(&mut self, digest: u64) -> bool {
        std::mem::replace(&mut self.seen[digest as usize % SEEN_SLOTS], digest) != digest
    }

    pub fn has_recorded_all(&self) -> bool {
        self.recorded.len() < MOST_RECORDED
    }

    /// Whether the run has broken a rule of Sudoku, as opposed to one of depth-first search.
    pub fn has_broken_a_rule(&self) -> bool {
        self.faults
            .iter()
            .any(|it| !matches!(it.kind, Kind::NotUndone { .. } | Kind::Repeated { .. }))
    }

    /// Takes a board that differs from the one before by `step`. Says whether `sink` wants more.
    pub fn follow(
        &mut self,
        number: u64,
        board: &PrintedBoard,
        step: Step,
        sink: &mut (impl Sink + ?Sized),
    ) -> bool {
        let grid = &board.grid;
        if self.has_recorded_all() {
            self.recorded.push((number, grid.clone()));
        }
        self.written_digits |= digits_in(grid, step.written).map(|it| it.digit).collect();
        let digits = grid.filled().len();
        self.fills_singles |= digits > self.most_digits + 1;
        self.most_digits = self.most_digits.max(digits);
        if let Some((cell, too_high)) = board.too_high {
            let digit = Digit::from_index(usize::from(too_high.min(16) - 1));
            self.note(*Fault::new(
                Kind::TooHigh { number: too_high },
                number,
                Candidate::new(cell, digit),
                grid,
            ));
        }
        let lost = digits_in(&self.puzzle, step.erased).find(|&given| !grid.holds(given));
        if let Some(given) = lost {
            let kind = Kind::GivenChanged { changed_to: grid.get(given.cell) };
            self.stack = None;
            self.note(*Fault::new(kind, number, given, grid));
        }

        self.trail.iter_mut().for_each(|trail| trail.follow(number, grid));

        let (log, has_left_log, fills_singles) = (&self.log, self.has_left_log, self.fills_singles);
        let could_follow = |kept, cells| {
            if has_left_log { fills_singles } else { log.could_follow(kept, grid, cells) }
        };
        let change = self
            .stack
            .as_mut()
            .map(|it| it.follow(number, grid, !step.written.is_empty(), could_follow));
        let is_jump = match &change {
            Some(Ok(change)) => change.as_ref().is_some_and(|it| it.cells.len() > 1),
            Some(Err(fault)) => matches!(fault.kind, Kind::NotUndone { .. }),
            None => false,
        };
        if is_jump && !step.erased.is_empty() && self.has_seen_parent_of(grid) {
            (self.keeps_boards_waiting, self.stack) = (true, None);
        } else if let Some(Err(fault)) = &change {
            self.stack = None;
            self.note((**fault).clone());
        }
        // Two cells may be down to the same candidate before the solver has looked at either.
        if !board.has_candidates
            && let Some(fault) = self.clashes.follow(number, grid, step.written)
        {
            self.note(*fault);
        }

        let has_skipped =
            !self.log.is_solved() && self.trail.as_ref().is_some_and(|it| it.left.is_some());
        self.has_left_log |= has_skipped || self.stack.is_none();
        match change {
            Some(Ok(Some(change))) if !self.has_left_log => {
                self.logged_until = number;
                let is_on_best =
                    |trail: &Trail| trail.best.filled() == grid.filled() - change.cells;
                let is_first_mistake =
                    change.cells.len() > 1 && self.trail.as_ref().is_some_and(is_on_best);
                return self.log.record(&change, is_first_mistake, grid, sink).is_continue();
            }
            _ if self.has_left_log => {
                self.later_counts[0] += u64::from(!step.written.is_empty());
                self.later_counts[1] += u64::from(!step.erased.is_empty());
            }
            _ => {}
        }
        true
    }

    fn note(&mut self, fault: Fault) {
        self.has_left_log = true;
        let kind = std::mem::discriminant(&fault.kind);
        if self.faults.iter().all(|it| std::mem::discriminant(&it.kind) != kind) {
            self.faults.push(fault);
        }
    }

    /// Whether `grid` is an earlier board with one more digit.
    fn has_seen_parent_of(&self, grid: &Grid) -> bool {
        let whole = digest(grid.iter());
        let mut parents = grid.iter().map(|digit| whole.wrapping_sub(digest([digit])));
        parents.any(|parent| self.seen[parent as usize % SEEN_SLOTS] == parent)
    }
}
