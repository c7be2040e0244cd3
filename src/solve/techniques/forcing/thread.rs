//! One line of argument: an assumption, the moves that it forces, and where they end.

use crate::grid::{Board, Candidate, Constraint, Literal, Rules};
use crate::solve::techniques::proofs::single;
use crate::trace::Rule;

#[derive(Debug, Clone)]
pub(super) enum Move {
    /// `candidate` is the only way left to meet `constraint`.
    Single { candidate: Candidate, constraint: Constraint },
    /// What is left of the truths lies in the links, which rules out the victims.
    Pattern { truths: Vec<Constraint>, links: Vec<Constraint>, victims: Vec<Candidate> },
}

impl Move {
    /// The candidates that must be gone before it can be made.
    pub fn needs(&self, board: &Board) -> Vec<Candidate> {
        match self {
            Self::Single { candidate, constraint } => {
                board.options(*constraint).filter(|option| option != candidate).collect()
            }
            Self::Pattern { truths, links, .. } => {
                let holders = |option| board.rules().constraints_of(option);
                let options = truths.iter().flat_map(|&truth| board.options(truth));
                options.filter(|&gone| !holders(gone).any(|c| links.contains(&c))).collect()
            }
        }
    }

    fn rules_out(&self, rules: &Rules, target: Candidate) -> bool {
        match self {
            Self::Single { candidate, .. } => rules.are_rivals(*candidate, target),
            Self::Pattern { victims, .. } => victims.contains(&target),
        }
    }

    fn rule(&self) -> Rule {
        match self {
            Self::Single { constraint, .. } => single(*constraint),
            Self::Pattern { truths, links, .. } => {
                Rule::Count { truths: truths.clone(), links: links.clone() }
            }
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum End {
    /// This constraint has no option left.
    Breaks(Constraint),
    /// This is so. If it is a placement, it is the last move.
    Reaches(Literal),
}

#[derive(Debug, Clone)]
pub(super) struct Thread {
    pub assumption: Literal,
    pub moves: Vec<Move>,
    pub end: End,
}

impl Thread {
    /// The candidates that must be gone for it to end as it does.
    pub fn end_needs(&self, board: &Board) -> Vec<Candidate> {
        match self.end {
            End::Breaks(constraint) => board.options(constraint).collect(),
            End::Reaches(Literal { candidate, holds: false }) => vec![candidate],
            End::Reaches(_) => Vec::new(),
        }
    }

    /// The steps that rule `target` out, in order. Step 0 is the assumption, and moves count from 1.
    fn steps_against(&self, rules: &Rules, target: Candidate) -> impl Iterator<Item = usize> {
        let Literal { candidate, holds } = self.assumption;
        let at_once = if holds { rules.are_rivals(candidate, target) } else { candidate == target };
        let later = self.moves.iter().map(move |step| step.rules_out(rules, target));
        std::iter::once(at_once).chain(later).enumerate().filter_map(|(n, does)| does.then_some(n))
    }

    /// The first step that rules out `gone`, which the thread needs to be gone.
    pub fn blame(&self, rules: &Rules, gone: Candidate) -> usize {
        self.steps_against(rules, gone).next().expect("a thread rules out all that it needs gone")
    }

    /// The candidate that this step makes true, if any.
    pub fn placed_by(&self, step: usize) -> Option<Candidate> {
        match step.checked_sub(1).map(|index| &self.moves[index]) {
            None => self.assumption.holds.then_some(self.assumption.candidate),
            Some(Move::Single { candidate, .. }) => Some(*candidate),
            Some(Move::Pattern { .. }) => None,
        }
    }

    /// Cuts every move that the rest can do without. The search credits an elimination to the
    /// first move that makes it, though a move that is needed anyway may make it too.
    pub fn trimmed(mut self, board: &Board) -> Self {
        let mut needs: Vec<_> = self.moves.iter().map(|step| step.needs(board)).collect();
        needs.push(self.end_needs(board));
        let ends_with_move = matches!(self.end, End::Reaches(Literal { holds: true, .. }));
        for index in (0..self.moves.len().saturating_sub(ends_with_move.into())).rev() {
            let only_it_gives = |user: usize, need| {
                self.moves[index].rules_out(board.rules(), need)
                    && !self.steps_against(board.rules(), need).any(|n| n != index + 1 && n <= user)
            };
            let mut users = needs.iter().enumerate().skip(index + 1);
            if !users.any(|(user, needs)| needs.iter().any(|&need| only_it_gives(user, need))) {
                self.moves.remove(index);
                needs.remove(index);
            }
        }
        self
    }

    /// Refutes the assumption: at the dead end, or where the opposite of what it reaches is known.
    pub fn proof(&self) -> Rule {
        let mut then: Vec<_> = self.moves.iter().map(Move::rule).collect();
        if let End::Breaks(constraint) = self.end {
            then.push(single(constraint));
        }
        Rule::Suppose { that: self.assumption, then }
    }
}
