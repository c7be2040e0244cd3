//! An exercise on one technique: every use of it is right, and a wrong answer is told what it lacks.

use std::collections::btree_map::{BTreeMap, Entry};

use minijinja::{Value, context};

use super::judge::{Exercise, open_candidates};
use super::verdict::{Answer, Reason, Verdict};
use crate::analyze::{Drill, NearMiss, Patterns, Trial, conclusions_of};
use crate::grid::{Candidate, Grid};
use crate::render::narrator::Narrator;
use crate::render::{Engine, Error, data};

impl Exercise<'_> {
    /// Asks for the step's technique, wherever it applies.
    pub fn of_its_technique(mut self, givens: &Grid) -> Self {
        self.accept_all_of(Narrator::technique(self.step), Verdict::AlsoFound, givens);
        if self.step.single().is_none() {
            self.reason = Reason::Named;
        }
        self
    }

    /// Asks for the easiest step instead, and takes any other pattern too.
    pub fn unnamed(mut self, givens: &Grid) -> Self {
        self.accept_all_of(Drill::rivals(), Verdict::AlsoTrue, givens);
        Self { reason: Reason::Easiest, ..self }
    }

    /// Has a verdict on ruling out any candidate. `solution` is one that the position leads to, if
    /// there is any.
    pub fn for_every_candidate(mut self, solution: Option<&Grid>) -> Self {
        let Some(pattern) = self.step.pattern() else { return self };
        for candidate in open_candidates(&self.step.before) {
            let verdict = match solution {
                _ if pattern.figure.candidates.iter().any(|&(it, _)| it == candidate) => {
                    Verdict::InPattern
                }
                Some(grid) if grid.holds(candidate) => Verdict::IsSolution,
                _ if self.reason == Reason::Easiest => Verdict::NotEasiest,
                _ => Verdict::NotShown,
            };
            self.reject_if_open(verdict, Answer::Strike(candidate));
        }
        self
    }

    /// For a script: the cells of each of the technique's `patterns`, the `flaws` of cells that
    /// nearly make one, and the `notes` that say what a wrong answer lacks.
    pub(super) fn diagnosis(&self, engine: &Engine, givens: &Grid) -> Result<Value, Error> {
        let (board, key) = (&self.step.before, Narrator::technique(self.step).unwrap_or_default());
        let Patterns { found, near_misses } = Patterns::of(key, board, givens);
        let say = |facts: Value| engine.render("words/near-miss.j2", facts);
        let (mut flaws, mut notes) = (BTreeMap::new(), BTreeMap::new());
        let label =
            |miss: &NearMiss| Vec::from_iter(miss.cells.iter().map(|it| it.name())).join(" ");
        // They would give away which technique it is. The smallest comes last, so it is the one kept.
        for miss in near_misses.iter().rev().filter(|_| self.reason != Reason::Easiest) {
            flaws.insert(label(miss), say(context! { miss => data(miss), is_marked => true })?);
            let note = say(context! { miss => data(miss) })?;
            notes.extend(
                miss.conclusions.iter().map(|&it| (Answer::of(it).to_string(), note.clone())),
            );
        }
        let is_unexplained = |&it: &Candidate| {
            let verdict = self.wrong.of(Answer::Strike(it));
            matches!(verdict, Some(Verdict::NotShown | Verdict::NotEasiest))
        };
        for candidate in open_candidates(board).filter(is_unexplained) {
            if let Entry::Vacant(note) = notes.entry(Answer::Strike(candidate).to_string()) {
                note.insert(say(context! { trial => data(Trial::of(board, candidate)) })?);
            }
        }
        Ok(context! { key, patterns => data(found), flaws => data(flaws), notes => data(notes) })
    }

    fn accept_all_of<'n>(
        &mut self,
        techniques: impl IntoIterator<Item = &'n str>,
        verdict: Verdict,
        givens: &Grid,
    ) {
        let board = &self.step.before;
        for conclusion in techniques.into_iter().flat_map(|it| conclusions_of(it, board, givens)) {
            if !self.right.has(Answer::of(conclusion)) {
                self.right.add(verdict, [Answer::of(conclusion)]);
            }
        }
    }
}
