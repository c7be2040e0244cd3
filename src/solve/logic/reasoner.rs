//! Climbs the ladder for one step after another, and keeps count of the work.

use super::lookahead::candidate_count;
use super::shortest::{self, Plan};
use super::{Method, Path};
use crate::grid::{Board, CellSet, Literal, Puzzle};
use crate::solve::techniques::{Argument, Finding, Memory, Position};
use crate::solve::{Ladder, Level, Solutions, Technique, solutions};
use crate::trace::{Deduction, Label};

/// How much may be spent on climbs past the basics, each of which costs about the square of the
/// number of candidates. The hardest 9×9 puzzles use a twentieth of it, but a 16×16 could go on
/// for hours. Once it is spent, the search keeps to the basics and guesses.
const ALLOWANCE: usize = 200_000_000;

type Step = (Deduction, Vec<Literal>);

pub(super) struct Reasoner {
    ladder: Ladder,
    memory: Memory,
    givens: CellSet,
    is_unique: bool,
    wants_proofs: bool,
    allowance: usize,
    plan: Option<Plan>,
}

impl Reasoner {
    pub fn new(puzzle: &Puzzle, method: &Method, wants_proofs: bool) -> Self {
        let mut reasoner = Self {
            ladder: method.ladder.clone(),
            memory: Memory::default(),
            givens: puzzle.givens().filled(),
            is_unique: matches!(solutions(&Board::new(puzzle.givens())), Solutions::One(_)),
            wants_proofs,
            allowance: ALLOWANCE,
            plan: None,
        };
        if method.path == Path::Shortest {
            reasoner.plan = shortest::plan(&method.ladder, reasoner.position(&puzzle.board()));
        }
        reasoner
    }

    /// The next step of the plan, if there is one, or else the easiest. With its conclusions.
    pub fn next_step(&mut self, board: &Board) -> Option<Step> {
        let planned = self.plan.as_ref().and_then(|plan| {
            plan.step(self.position(board), |technique, finding| self.step(technique, &finding))
        });
        planned.or_else(|| self.easiest_step(board))
    }

    /// The first finding of the easiest technique that has one.
    fn easiest_step(&mut self, board: &Board) -> Option<Step> {
        let mut level = Level::Extreme;
        let mut memory = std::mem::take(&mut self.memory);
        let step = memory.easiest(&self.ladder, &self.position(board), |technique, finding| {
            level = technique.level();
            self.step(technique, &finding)
        });
        self.memory = memory;
        if level > Level::Medium {
            self.spend(candidate_count(board).pow(2));
        }
        step
    }

    fn position<'a>(&self, board: &'a Board) -> Position<'a> {
        Position::new(board, self.givens, self.is_unique)
    }

    fn step(&self, technique: Technique, finding: &Finding<'_>) -> Step {
        let argument = if self.wants_proofs { (finding.argue)() } else { Argument::default() };
        (argument.into_deduction(technique.name(), Label::DEDUCE), finding.conclusions.to_vec())
    }

    fn spend(&mut self, work: usize) {
        self.allowance = self.allowance.saturating_sub(work);
        if self.allowance == 0 {
            self.ladder = self.ladder.only(|technique| technique.level() <= Level::Medium);
            self.memory = Memory::default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Size};

    #[test]
    fn only_the_basics_are_left_once_the_allowance_is_spent() {
        let puzzle = Puzzle::new(Grid::empty(Size::Four));
        let mut reasoner = Reasoner::new(&puzzle, &Method::default(), false);
        reasoner.allowance = 2 * 64 * 64;
        assert!(reasoner.easiest_step(&puzzle.board()).is_none());
        assert_eq!(reasoner.ladder, Ladder::default());
        assert!(reasoner.easiest_step(&puzzle.board()).is_none());
        assert_eq!(reasoner.ladder, Ladder::up_to(Level::Medium));
    }
}
