//! Checks that apply to every technique. A new one needs a fixture file, and no code here.

mod definitions;
mod fixtures;
mod further_definitions;
mod ladders;
mod propose;
mod scenes;
mod soundness;

use std::ops::ControlFlow;

use super::{Argument, Position, Technique};
use crate::grid::{Board, CellSet, Grid, Literal, Puzzle};
use crate::verify::proof::{self, Premises, Reached};

/// A position, with what is known about it.
#[derive(Debug, Clone)]
pub(super) struct Scene {
    pub givens: Grid,
    pub board: Board,
    /// The only solution of the givens. The board may have strayed from it, as after a wrong guess.
    pub solution: Grid,
}

/// A finding, kept.
pub(super) struct Found {
    pub conclusions: Vec<Literal>,
    pub argument: Argument,
}

impl Scene {
    pub fn of(puzzle: &Puzzle) -> Self {
        let givens = puzzle.givens().clone();
        match crate::solve::solutions(&Board::new(&givens)) {
            crate::solve::Solutions::One(solution) => {
                Self { givens, board: puzzle.board(), solution: *solution }
            }
            other => panic!("{givens} should have one solution, not {other:?}"),
        }
    }

    pub fn position(&self, wants_all: bool) -> Position<'_> {
        Position { wants_all, ..Position::new(&self.board, self.givens.filled(), true) }
    }

    /// The finding that a solver would take.
    pub fn first(&self, technique: Technique) -> Option<Found> {
        self.findings(technique, false, 1).pop()
    }

    /// The first `limit` findings, each checked.
    pub fn findings(&self, technique: Technique, wants_all: bool, limit: usize) -> Vec<Found> {
        let mut all = Vec::new();
        let _ = technique.find(&self.position(wants_all), &mut |finding| {
            let conclusions = finding.conclusions.to_vec();
            all.push(Found { conclusions, argument: (finding.argue)() });
            if all.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        for found in &all {
            if let Err(fault) = self.check(found) {
                let (name, roles, line) = (technique.name(), &found.argument.roles, self.line());
                panic!("{name} concludes {:?}, but {fault}\n{roles}\n{line}", found.conclusions);
            }
        }
        all
    }

    fn check(&self, Found { conclusions, argument }: &Found) -> Result<(), String> {
        let require = |holds: bool, fault: &str| holds.then_some(()).ok_or(fault.to_owned());
        let mut candidates: Vec<_> = conclusions.iter().map(|it| it.candidate).collect();
        candidates.sort();
        candidates.dedup();
        require(!candidates.is_empty(), "that is nothing")?;
        require(candidates.len() == conclusions.len(), "a candidate comes twice")?;
        require(candidates.iter().all(|&it| self.board.is_open(it)), "one is not open")?;
        require(argument.roles.is_object(), "its roles are not an object")?;
        let drawn = argument.figure.candidates.iter().map(|&(candidate, _)| candidate);
        let cells: CellSet = drawn.map(|candidate| candidate.cell).collect();
        require((cells - self.board.size().cells()).is_empty(), "it draws outside the grid")?;

        let mut board = self.board.clone();
        let premises = Premises { givens: self.givens.filled(), is_unique: &|| true };
        let reached = proof::apply(&argument.proof, &mut board, &premises);
        let is_refuted = reached.map_err(|flaw| flaw.to_string())? == Reached::Contradiction;
        let is_proved = is_refuted || conclusions.iter().all(|&literal| board.knows(literal));
        require(is_proved, "its proof falls short")?;
        let is_right = |it: &Literal| self.solution.holds(it.candidate) == it.holds;
        let agrees = !is_refuted && conclusions.iter().all(is_right);
        require(agrees || !self.is_solvable(), "the solution says otherwise")
    }

    fn is_solvable(&self) -> bool {
        self.solution.iter().all(|it| self.board.is_open(it) || self.board.grid().holds(it))
    }
}
