//! Traces a step back to the earlier steps that it relies on.

use super::{Action, Deduction, Replay, Rule, Step};
use crate::grid::{Board, Candidate, Constraint, DigitSet};

/// The steps that something relies on, directly or through one another.
#[derive(Debug, Default)]
pub(crate) struct Traceback<'a> {
    /// The guesses that it rests on, in order.
    pub guesses: Vec<&'a Step>,
    /// The other steps, in order.
    pub steps: Vec<&'a Step>,
}

impl Replay {
    /// The step that placed `candidate` or first ruled it out. There is none if it is still open,
    /// or was never open.
    pub fn settler(&self, candidate: Candidate) -> Option<&Step> {
        self.settler_index(candidate).map(|index| &self.trail()[index])
    }

    /// Everything that these steps of the trail rely on, back to the givens.
    pub fn traceback<'a>(&self, steps: impl IntoIterator<Item = &'a Step>) -> Traceback<'_> {
        let direct = steps.into_iter().flat_map(|step| self.premises(step)).collect();
        let needed = self.trail().iter().zip(self.close_over(direct, 0));
        let (guesses, steps) = needed
            .filter_map(|(step, is_needed)| is_needed.then_some(step))
            .partition(|step| matches!(step.action, Action::Guess { .. }));
        Traceback { guesses, steps }
    }

    /// The steps before `limit` that the breaking of `constraint` relies on. A backtrack keeps
    /// these, because the steps from `limit` on are about to leave the trail.
    pub(super) fn premises_before(&self, limit: usize, constraint: Constraint) -> Vec<usize> {
        let direct = self.settlers(ruled_out(self.board(), constraint).collect(), self.board());
        let needed = self.close_over(direct, limit);
        (0..limit).filter(|&index| needed[index]).collect()
    }

    /// Marks the `direct` steps, and the premises of every marked step from `limit` on.
    fn close_over(&self, direct: Vec<usize>, limit: usize) -> Vec<bool> {
        let mut needed = vec![false; self.trail().len()];
        let mut waiting = direct;
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut needed[index], true) && index >= limit {
                waiting.extend(self.premises(&self.trail()[index]));
            }
        }
        needed
    }

    /// Where on the trail the steps are that `step` relies on directly.
    fn premises(&self, step: &Step) -> Vec<usize> {
        let mut facts = Vec::new();
        match &step.action {
            Action::Guess { .. } => {}
            Action::Single(constraint) | Action::DeadEnd(constraint) => {
                facts.extend(ruled_out(&step.before, *constraint));
            }
            Action::Deduction(deduction) => facts = deduction.facts(&step.before),
            Action::Backtrack { premises, .. } => return premises.clone(),
            // What a fold relied on is hidden, so it may have been anything before it.
            Action::Fold { .. } => {
                return (0..self.trail().partition_point(|s| s.number < step.number)).collect();
            }
        }
        self.settlers(facts, &step.before)
    }

    /// Where on the trail the steps are that settled `facts`, which are all so on `board`.
    fn settlers(&self, mut facts: Vec<Candidate>, board: &Board) -> Vec<usize> {
        // What a sum rules out is due to every digit in the cage, and not only to the latest.
        let grid = board.grid();
        for index in 0..if grid.rules().cages().is_empty() { 0 } else { facts.len() } {
            let fact = facts[index];
            if self.settler(fact).is_some_and(|step| step.takes_for_a_sum(fact)) {
                let mates = grid.rules().cage_mates(fact.cell).iter();
                facts.extend(mates.filter_map(|mate| Some(Candidate::new(mate, grid.get(mate)?))));
            }
        }
        facts.into_iter().filter_map(|candidate| self.settler_index(candidate)).collect()
    }

    /// Along the trail a candidate is open and then never again, so a binary search finds the spot.
    fn settler_index(&self, candidate: Candidate) -> Option<usize> {
        let open_before = self.trail().partition_point(|step| step.before.is_open(candidate));
        open_before.checked_sub(1).filter(|_| !self.board().is_open(candidate))
    }
}

impl Step {
    /// Whether `lost`, which it settles, goes because it fills another cell of that cage.
    fn takes_for_a_sum(&self, lost: Candidate) -> bool {
        let rules = self.before.rules();
        self.placed
            .iter()
            .any(|it| it.digit != lost.digit && rules.cage_mates(it.cell).contains(lost.cell))
    }
}

impl Deduction {
    /// The candidates, settled on `board`, that its proof relies on.
    pub(crate) fn facts(&self, board: &Board) -> Vec<Candidate> {
        let mut facts = Vec::new();
        collect_facts(&self.proof, board, &mut facts);
        facts
    }
}

/// The settled candidates that `rules` need to be as they are.
fn collect_facts(rules: &[Rule], board: &Board, facts: &mut Vec<Candidate>) {
    for rule in rules {
        match rule {
            Rule::Count { truths, links } => {
                facts.extend(truths.iter().flat_map(|&truth| ruled_out(board, truth)));
                let linked = links.iter().flat_map(|&link| board.rules().members(link));
                facts.extend(linked.filter(|&candidate| board.grid().holds(candidate)));
            }
            Rule::Sum { plus, minus } => {
                let left = board.rules().cells_left(plus, minus);
                facts.extend(left.iter().flat_map(|cell| ruled_out(board, Constraint::Cell(cell))));
            }
            Rule::Suppose { then, .. } => collect_facts(then, board, facts),
            Rule::Deadly(pairs) => {
                for &(cell, first, second) in pairs {
                    let pair = DigitSet::from_iter([first, second]);
                    let others = ruled_out(board, Constraint::Cell(cell));
                    facts.extend(others.filter(|other| !pair.contains(other.digit)));
                }
            }
        }
    }
}

fn ruled_out(board: &Board, constraint: Constraint) -> impl Iterator<Item = Candidate> {
    board.rules().members(constraint).filter(|&candidate| !board.is_open(candidate))
}
