//! A short line of reasoning to one goal: the digit of a cell, or a contradiction.
//!
//! A walkthrough solves the whole puzzle, so it reaches any one cell by a roundabout way. Here its
//! steps are only raw material. Singles may be taken in any order and by any house, and a harder
//! step whenever the facts in its proof are known. Steps are then left out for as long as the goal
//! is still reached.

mod moves;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::grid::{Board, Cell, CellSet, Constraint, Grid, Puzzle};
use crate::solve::Solver;
use crate::solve::random::Random;
use crate::trace::{Contradiction, Event, Label, Start};
use moves::{Leap, Line, Move};

/// Which steps can be left out depends on the order of trying. Each order costs about the cube of
/// the number of cells, so this allows 24 orders on a 9×9 grid and one on a 16×16.
const WORK_ON_ORDERS: usize = 13_000_000;

#[derive(Debug, Clone, Copy)]
pub(super) enum Goal {
    Fill(Cell),
    Contradiction,
}

#[derive(Debug, Serialize)]
pub(crate) struct Argument {
    /// The digits that it starts from.
    pub start: Grid,
    pub steps: Vec<Line>,
    /// What it breaks, if it ends in a contradiction.
    pub broken: Option<Constraint>,
    /// The same steps as a log of their own, numbered from 1.
    #[serde(skip)]
    pub log: Vec<Event>,
    /// How much it asks of the reader, counted in singles.
    #[serde(skip)]
    pub(super) cost: usize,
}

/// The moves that are still allowed, and what they have to reach.
pub(super) struct Reasoning {
    puzzle: Puzzle,
    goal: Goal,
    leaps: Vec<Leap>,
    moves: Vec<Move>,
}

impl Reasoning {
    /// Shortens the walkthrough of `solver`, unless that never reaches `goal`. A guess that
    /// stands counts as a step only if `trusts_guesses`, which needs there to be one solution.
    pub fn new(puzzle: &Puzzle, solver: Solver, goal: Goal, trusts_guesses: bool) -> Option<Self> {
        let leaps = Leap::all(solver, trusts_guesses);
        let all_leaps = (0..leaps.len()).collect();
        let mut reasoning = Self { puzzle: puzzle.clone(), goal, leaps, moves: Vec::new() };
        let longest = reasoning.play(puzzle.board(), puzzle.size().cells(), all_leaps)?;
        let mut order: Vec<_> = longest.iter().rev().copied().collect();
        let mut random = Random::new(0);
        let orders = (WORK_ON_ORDERS / puzzle.size().cell_count().pow(3)).clamp(1, 24);
        let shortened = (0..orders).map(|_| {
            // Harder steps are the ones most worth doing without.
            order.sort_by_key(|step| matches!(step, Move::Single(..)));
            let moves = reasoning.shorten(longest.clone(), &order);
            random.shuffle(&mut order);
            moves
        });
        reasoning.moves = shortened.min_by_key(|moves| reasoning.cost(moves))?;
        Some(reasoning)
    }

    /// Rubs out each given that the reasoning does not use.
    pub fn drop_unused_givens(&mut self) {
        for given in self.puzzle.givens().clone().iter() {
            let mut fewer = self.puzzle.givens().clone();
            fewer.set(given.cell, None);
            if let Some(moves) = self.replay(Board::new(&fewer), self.moves.iter()) {
                self.puzzle = Puzzle::new(fewer).with_alphabet(self.puzzle.alphabet());
                self.moves = moves;
            }
        }
    }

    pub fn into_argument(mut self) -> Argument {
        self.restate_leaps();
        let mut board = self.puzzle.board();
        let mut log = vec![Event::Start(Box::new(Start::new(&self.puzzle, "logic")))];
        let steps =
            self.moves.iter().map(|step| step.record(&self.leaps, &mut board, &mut log)).collect();
        let broken = board.find_broken().filter(|_| matches!(self.goal, Goal::Contradiction));
        let line = Label::default();
        log.extend(broken.map(|broken| Event::Contradiction(Contradiction { broken, line })));
        let (start, cost) = (self.puzzle.position().clone(), self.cost(&self.moves));
        Argument { start, steps, broken, log, cost }
    }

    /// Fits each leap to the board that the reader will see beside it.
    fn restate_leaps(&mut self) {
        let (mut board, mut done) = (self.puzzle.board(), 0);
        while let Some(&step) = self.moves.get(done) {
            if let Move::Leap(index) = step
                && let Some(leap) =
                    self.leaps[index].restated(&board, self.puzzle.givens().filled())
            {
                let original = std::mem::replace(&mut self.leaps[index], leap);
                // It may now rule out more, which changes the moves after it.
                match self.replay(board.clone(), self.moves[done..].iter()) {
                    Some(rest) => self.moves = [&self.moves[..done], &rest].concat(),
                    None => self.leaps[index] = original,
                }
            }
            self.moves[done].make(&self.leaps, &mut board);
            done += 1;
        }
    }

    fn shorten(&self, mut moves: Vec<Move>, order: &[Move]) -> Vec<Move> {
        for spare in order {
            let others = moves.iter().filter(|step| !step.is_like(spare));
            if others.clone().count() < moves.len()
                && let Some(fewer) = self.replay(self.puzzle.board(), others)
            {
                moves = fewer;
            }
        }
        moves
    }

    /// Plays with only the cells and the leaps that `moves` use.
    fn replay<'a>(&self, board: Board, moves: impl Iterator<Item = &'a Move>) -> Option<Vec<Move>> {
        let (mut cells, mut leaps) = (CellSet::EMPTY, Vec::new());
        for &step in moves {
            match step {
                Move::Single(candidate, _) => cells.insert(candidate.cell),
                Move::Leap(index) => leaps.push(index),
            }
        }
        self.play(board, cells, leaps)
    }

    /// Places singles in `cells`, and takes one of `leaps` when there is none, up to the goal.
    fn play(&self, mut board: Board, cells: CellSet, mut leaps: Vec<usize>) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while !self.is_reached(&board) {
            // A whole round is found before any is placed, so the nearest steps come first.
            let empty = cells & board.empty_cells();
            let mut round: Vec<_> = empty.iter().filter_map(|c| Move::single(&board, c)).collect();
            if round.is_empty() {
                let ready = leaps.iter().position(|&index| self.leaps[index].applies(&board))?;
                round.push(Move::Leap(leaps[ready]));
                // After a later step, an earlier one's pattern may no longer be on the board.
                leaps.drain(..=ready);
            }
            for step in round {
                moves.push(step);
                step.make(&self.leaps, &mut board);
                if self.is_reached(&board) {
                    break;
                }
            }
        }
        Some(moves)
    }

    fn is_reached(&self, board: &Board) -> bool {
        match self.goal {
            Goal::Fill(cell) => board.grid().get(cell).is_some(),
            Goal::Contradiction => board.find_broken().is_some(),
        }
    }

    fn cost(&self, moves: &[Move]) -> usize {
        moves.iter().map(|step| step.cost(&self.leaps)).sum()
    }
}
