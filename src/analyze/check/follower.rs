//! Follows a run on one puzzle, a board at a time.

use std::io::Read;

use super::ending::Ending;
use super::moves::singles_lead;
use super::output::{Error, Output};
use super::step::{Step, blanks, digest, digits_in, includes, without};
use super::watcher::Watcher;
use crate::grid::{Board, Grid, Puzzle};
use crate::input::PrintedBoard;
use crate::trace::Sink;

/// A program that prints this many boards in a row, none of them new, is taken to be stuck.
const PATIENCE: u64 = 100_000;
/// How many boards a run has in which to reach a solution after it has broken a rule.
const GRACE: u64 = 1_000_000;
/// How many solutions are told apart.
pub(super) const MOST_SOLUTIONS: usize = 1_000;

pub(super) struct Follower<'a, R> {
    pub output: &'a mut Output<R>,
    pub puzzle: Puzzle,
    /// Whether the puzzle was given, rather than taken from the first board.
    is_puzzle_known: bool,
    /// Whether the run starts from an empty board, and writes the givens in as it goes.
    writes_givens: bool,
    pub first_board: u64,
    pub is_puzzle_printed: bool,
    pub latest: Grid,
    latest_digest: u64,
    is_latest_full: bool,
    /// How many boards without candidates have been on the way, up to two.
    plain_boards: u64,
    /// Whether the latest board has candidates, and whether any has.
    shows_candidates: bool,
    pub has_shown_candidates: bool,
    pub ending: Ending,
    pub watcher: Watcher,
    pub solutions: Vec<Grid>,
    /// The board that shows the first solution, and the guesses and backtracks up to it.
    pub first_solution: Option<(u64, [u64; 2])>,
    boards_since_new: u64,
    /// If set, boards that are not on the way to this solution are left out.
    pub only_towards: Option<Grid>,
    /// What comes next, if this puzzle has ended before the output has.
    pub sequel: Option<Sequel>,
    is_over: bool,
}

pub(super) enum Sequel {
    AnotherPuzzle,
    /// The first board had a guess in it, and this is the real puzzle.
    RealPuzzle(Box<Puzzle>),
}

impl<'a, R: Read> Follower<'a, R> {
    /// Without a `puzzle`, the next board is the puzzle.
    pub fn new(output: &'a mut Output<R>, puzzle: Option<&Puzzle>) -> Result<Self, Error> {
        let mut ending = Ending::default();
        let first = output.next(&mut ending)?.ok_or_else(|| output.no_board_error(&ending))?;
        let (first_board, mut grid) =
            (output.boards, puzzle.map_or(&first.grid, Puzzle::position).clone());
        let is_puzzle_printed = first.grid == grid;
        output.put_back(first);
        if let Some(repeat) = grid.find_breach() {
            // A solver that prints after it writes, and tests after that, may start with a clash.
            output.next(&mut ending)?;
            let second = output
                .next(&mut ending)?
                .filter(|it| puzzle.is_none() && it.grid.size() == grid.size());
            let Some(second) = second else {
                return Err(output.source_error().unwrap_or(Error::BrokenPuzzle(repeat)));
            };
            grid = without(&grid, Step::between(&grid, &second.grid).erased);
            output.put_back(second);
            grid.find_breach().map_or(Ok(()), |_| Err(Error::BrokenPuzzle(repeat)))?;
        }
        let alphabet = puzzle.map_or(output.alphabet(), Puzzle::alphabet);
        let titled = puzzle.and_then(Puzzle::title).into_iter();
        Ok(Self {
            puzzle: titled
                .fold(Puzzle::new(grid.clone()).with_alphabet(alphabet), Puzzle::with_title),
            is_puzzle_known: puzzle.is_some(),
            writes_givens: false,
            first_board,
            is_puzzle_printed,
            plain_boards: 0,
            shows_candidates: false,
            has_shown_candidates: false,
            ending,
            watcher: Watcher::new(&grid, if is_puzzle_printed { first_board } else { 0 }),
            latest_digest: digest(grid.iter()),
            is_latest_full: blanks(&grid).is_empty(),
            latest: grid,
            solutions: Vec::new(),
            first_solution: None,
            boards_since_new: 0,
            only_towards: None,
            sequel: None,
            is_over: false,
            output,
        })
    }

    pub fn is_stuck(&self) -> bool {
        self.boards_since_new >= PATIENCE
    }

    /// Follows one more board, and says whether there may be another.
    pub fn advance(&mut self, sink: &mut (impl Sink + ?Sized)) -> Result<bool, Error> {
        let next = if self.is_over { None } else { self.output.next(&mut self.ending)? };
        self.is_over = true;
        let Some(mut board) = next else { return Ok(false) };
        if board.grid.size() == self.latest.size() {
            self.complete(&mut board);
        }
        self.sequel = self.sequel_at(&board.grid);
        if self.sequel.is_some() {
            self.output.put_back(board);
            return Ok(false);
        }
        let is_aside =
            |way: &Grid| !includes(way, &board.grid) || !includes(&board.grid, &self.latest);
        let wants_more =
            self.only_towards.as_ref().is_some_and(is_aside) || self.follow(&board, sink);
        let is_beyond_hope =
            self.watcher.faults.first().is_some_and(|it| self.output.boards > it.board + GRACE)
                && self.watcher.has_broken_a_rule();
        self.is_over = !wants_more || self.is_stuck() || is_beyond_hope;
        Ok(!self.is_over)
    }

    /// Makes the move to `solution` that the run did not print.
    pub fn take_as_made(&mut self, solution: &Grid, sink: &mut (impl Sink + ?Sized)) {
        let last_on_track = self.watcher.trail.as_ref().map(|trail| trail.best.clone());
        for grid in last_on_track.into_iter().chain([solution.clone()]) {
            self.follow(
                &PrintedBoard { grid, too_high: None, has_candidates: false, look: 0 },
                sink,
            );
        }
    }

    /// Puts in what the program knows but does not show on this board.
    fn complete(&mut self, board: &mut PrintedBoard) {
        let (givens, grid) = (self.puzzle.givens(), &mut board.grid);
        if self.ending.changes == 0 {
            self.writes_givens |= grid.filled().len() <= 1 && includes(givens, grid);
        }
        if self.writes_givens {
            let missing =
                givens.iter().filter(|given| grid.get(given.cell).is_none()).collect::<Vec<_>>();
            missing.into_iter().for_each(|given| grid.set(given.cell, Some(given.digit)));
        }
        // The first board may have singles in it, which the run erases when it goes all the way back.
        let may_have_singles =
            !self.is_puzzle_known && self.watcher.fills_singles && self.watcher.trail.is_some();
        if may_have_singles && includes(givens, grid) && singles_lead(grid, givens) {
            grid.clone_from(givens);
        }
        // Where a search is printed as digits, the candidates that follow a board are about it.
        let is_about_latest =
            board.has_candidates && !self.shows_candidates && self.plain_boards > 1;
        self.shows_candidates = board.has_candidates;
        self.has_shown_candidates |= board.has_candidates;
        if self.plain_boards < 2 && !board.has_candidates && *grid != self.latest {
            self.plain_boards += u64::from(!blanks(grid).is_empty());
        }
        if is_about_latest
            || board.has_candidates && !includes(grid, givens) && self.ending.changes == 0
        {
            grid.clone_from(&self.latest);
        }
    }

    fn sequel_at(&self, grid: &Grid) -> Option<Sequel> {
        let givens = self.puzzle.givens();
        if grid.size() != givens.size() {
            return Some(Sequel::AnotherPuzzle);
        } else if includes(grid, givens) {
            return None;
        }
        let (lost, is_solved) = (Step::between(givens, grid).erased, !self.solutions.is_empty());
        let (at_once, is_full) =
            (lost & Step::between(&self.latest, grid).erased, blanks(grid).is_empty());
        let is_unrelated =
            at_once.len() > 2 && (is_solved || 2 * at_once.len() > givens.filled().len());
        let may_end = is_solved || !self.is_puzzle_known;
        if may_end && is_unrelated && (is_solved || !is_full) && grid.find_breach().is_none() {
            return Some(Sequel::AnotherPuzzle);
        }
        // No solver takes back a given. But it does take back a first guess that was wrong.
        let is_one_guess = lost.len() == 1 && (grid.filled() - givens.filled()).is_empty();
        let is_late = !self.is_puzzle_known
            && self.watcher.trail.is_none()
            && !self.watcher.has_broken_a_rule();
        let real = without(givens, lost);
        let is_real = is_late
            && (is_one_guess || self.watcher.fills_singles)
            && Board::new(&real).find_broken().is_none();
        is_real.then(|| {
            Sequel::RealPuzzle(Box::new(Puzzle::new(real).with_alphabet(self.puzzle.alphabet())))
        })
    }

    fn follow(&mut self, board: &PrintedBoard, sink: &mut (impl Sink + ?Sized)) -> bool {
        let (number, grid) = (self.output.boards, &board.grid);
        let step = Step::between(&self.latest, grid);
        self.ending.see(step, board.look, grid == self.puzzle.givens(), self.is_latest_full);
        let kept = self.latest_digest.wrapping_sub(digest(digits_in(&self.latest, step.erased)));
        self.latest_digest = kept.wrapping_add(digest(digits_in(grid, step.written)));
        self.is_latest_full = blanks(grid).is_empty();
        self.boards_since_new =
            if self.watcher.is_new(self.latest_digest) { 0 } else { self.boards_since_new + 1 };
        self.latest.clone_from(grid);
        let is_solution = self.is_latest_full
            && includes(grid, self.puzzle.givens())
            && grid.find_breach().is_none();
        // A program may print its answer again when the search is over.
        let is_known = is_solution && self.solutions.contains(grid);
        let is_move = !step.is_nothing() && !is_known || board.too_high.is_some();
        let wants_more = !is_move || self.watcher.follow(number, board, step, sink);
        if is_solution && !is_known && self.solutions.len() < MOST_SOLUTIONS {
            self.first_solution.get_or_insert((number, self.counts()));
            self.solutions.push(grid.clone());
        }
        wants_more
    }

    /// The guesses and the backtracks so far.
    pub fn counts(&self) -> [u64; 2] {
        let (logged, later) = (self.watcher.log.counts(), self.watcher.later_counts);
        [logged[0] + later[0], logged[1] + later[1]]
    }
}
