//! One algorithm's run: its work, and the largest branches of its search tree, to scale.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::grid::{Cell, Digit};
use crate::solve::{Algorithm, Solver, Variant};
use crate::trace::{End, Event, Fold, Outcome, Sink, Tally, Totals, WrongGuess, WrongGuesses};

/// More failed branches than this could not be told apart in a small drawing.
const MOST_BRANCHES: usize = 1_500;

/// One algorithm's part in a comparison.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Run {
    pub algorithm: Algorithm,
    /// The algorithm with its orderings.
    pub variant: Variant,
    #[serde(skip)]
    pub seed: Option<u64>,
    /// How it ended. It is undecided if it reached its limit on guesses.
    pub outcome: Outcome,
    #[serde(flatten)]
    pub totals: Totals,
    /// The digits that it placed before its first guess.
    pub placed_before_guessing: u64,
    /// Of the wrong guesses that only lasting ones enclose, the one that hid most guesses.
    pub costliest_mistake: Option<Mistake>,
    /// The largest branches of its search tree, each before those inside it.
    #[serde(skip)]
    pub tree: Vec<Branch>,
    #[serde(skip)]
    pub has_other_solutions: bool,
}

impl Run {
    pub fn of(solver: &Solver<'_>) -> Self {
        let mut sketcher = Sketcher::default();
        solver.run(&mut sketcher);
        sketcher.into_run(solver.variant(), solver.seed()).expect("a sketcher never stops a search")
    }
}

/// A guess and all that follows from it. A *leaf* is a guess with no guess inside it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Branch {
    /// How many guesses were made before it.
    order: u64,
    /// 1 for a guess that no other encloses.
    pub depth: usize,
    /// The depth of the deepest guess inside it.
    pub deepest: usize,
    pub leaves_before: u64,
    pub leaves: u64,
    /// Whether it is never taken back.
    pub lasts: bool,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct Mistake {
    cell: Cell,
    digit: Digit,
    /// The guesses that it took to disprove, itself included.
    guesses: u64,
}

/// Keeps the shape of a search of any size, in memory that does not grow with it.
#[derive(Default)]
struct Sketcher {
    guesses: u64,
    leaves: u64,
    placed_before_guessing: u64,
    open: Vec<Branch>,
    failed: Vec<Branch>,
    /// A failed branch with no more leaves than this is too small to keep.
    too_few_leaves: u64,
    tally: Tally,
    wrong_guesses: WrongGuesses,
    end: Option<End>,
}

impl Sketcher {
    fn open(&mut self) {
        let (order, depth, leaves_before) = (self.guesses, self.open.len() + 1, self.leaves);
        self.open.push(Branch {
            order,
            depth,
            deepest: depth,
            leaves_before,
            leaves: 0,
            lasts: true,
        });
        self.guesses += 1;
    }

    fn close(&mut self) {
        let Some(branch) = self.open.pop() else { return };
        self.leaves += u64::from(self.guesses - branch.order == 1);
        if let Some(outer) = self.open.last_mut() {
            outer.deepest = outer.deepest.max(branch.deepest);
        }
        let leaves = self.leaves - branch.leaves_before;
        if leaves > self.too_few_leaves {
            self.keep(Branch { leaves, lasts: false, ..branch });
        }
    }

    /// Counts a failed guess that is too small to keep. Only plain backtracking sends these, and
    /// each of its leaves is a dead end.
    fn pass_over(&mut self, fold: &Fold) {
        self.open();
        self.guesses += fold.totals.guesses - 1;
        self.leaves += fold.totals.dead_ends - u64::from(fold.totals.guesses == 1);
        if let Some(branch) = self.open.last_mut() {
            branch.deepest += fold.totals.depth as usize - 1;
        }
        self.close();
    }

    /// A branch has at least the leaves of any inside it, so what is kept stays a tree.
    fn keep(&mut self, branch: Branch) {
        self.failed.push(branch);
        while self.failed.len() > MOST_BRANCHES {
            self.too_few_leaves += 1 + self.too_few_leaves / 4;
            self.failed.retain(|branch| branch.leaves > self.too_few_leaves);
        }
    }

    /// `None` unless the search ran to its end.
    fn into_run(self, variant: Variant, seed: Option<u64>) -> Option<Run> {
        let end = self.end?;
        let costliest = self.wrong_guesses.costliest_first(|guess| guess.guesses).first().copied();
        // The tip of the lasting path is one more leaf.
        let lasting =
            |branch: &Branch| Branch { leaves: self.leaves + 1 - branch.leaves_before, ..*branch };
        let mut tree: Vec<_> = self.open.iter().map(lasting).chain(self.failed).collect();
        tree.sort_unstable_by_key(|branch| branch.order);
        Some(Run {
            algorithm: variant.algorithm,
            variant,
            seed,
            outcome: end.outcome,
            totals: end.totals,
            placed_before_guessing: self.placed_before_guessing,
            costliest_mistake: costliest.map(|WrongGuess { candidate, guesses, .. }| Mistake {
                cell: candidate.cell,
                digit: candidate.digit,
                guesses,
            }),
            tree,
            has_other_solutions: end.another_solution.is_some(),
        })
    }
}

impl Sink for Sketcher {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.tally.count(event);
        self.wrong_guesses.follow(event, &self.tally.totals());
        match event {
            Event::Guess(_) => self.open(),
            Event::Backtrack(_) => self.close(),
            Event::Fold(fold) => self.pass_over(fold),
            Event::Place(_) if self.guesses == 0 => self.placed_before_guessing += 1,
            Event::End(end) => self.end = Some(End::clone(end)),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn wants_proofs(&self) -> bool {
        false
    }

    fn takes_folds(&self) -> bool {
        true
    }

    fn wants_inside(&self, fold: &Fold) -> bool {
        fold.totals.dead_ends > self.too_few_leaves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree(algorithm: Algorithm) -> (Run, Vec<Branch>) {
        let text =
            "2..1...5...1..8...........4.1.62..3.567.8..1.......4.8.........75623......24....6";
        let puzzle = crate::input::parse(text).unwrap();
        let run = Run::of(&Solver::new(&puzzle).unwrap().algorithm(algorithm));
        (run.clone(), run.tree)
    }

    #[test]
    fn a_small_tree_is_kept_whole() {
        let (run, tree) = tree(Algorithm::Blocks);
        assert_eq!(tree.len() as u64, run.totals.guesses);
        assert_eq!(
            tree.iter().filter(|branch| !branch.lasts).count() as u64,
            run.totals.backtracks
        );
    }

    #[test]
    fn a_large_tree_is_cut_to_a_smaller_tree() {
        let (run, tree) = tree(Algorithm::Backtrack);
        assert!(run.totals.guesses > 50_000 && tree.len() <= MOST_BRANCHES + 81);
        for (index, branch) in tree.iter().enumerate().filter(|(_, branch)| branch.depth > 1) {
            let outer = tree[..index].iter().rfind(|other| other.depth < branch.depth).unwrap();
            assert_eq!(outer.depth + 1, branch.depth);
            assert!(outer.leaves_before <= branch.leaves_before);
            assert!(branch.leaves_before + branch.leaves <= outer.leaves_before + outer.leaves);
        }
    }
}
