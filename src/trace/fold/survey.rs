//! The first pass: measures every failed guess, and decides which stay open.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Focus;
use super::folding::{Budget, Folding};
use super::opening::Opening;
use super::plan::{Kept, Plan};
use super::recording::{Recording, rule_count};
use super::shortlist::{Entry, Shortlist};
use crate::grid::Candidate;
use crate::trace::{End, Error, Event, Fold, Sink, Start};

/// No real search is deeper, since each guess fills a cell.
const DEEPEST: usize = 256;

pub(super) struct Survey<'a> {
    folding: &'a Folding,
    counts_lines: bool,
    steps: u64,
    /// The cost of every event so far, in the budget's own unit.
    cost: u64,
    /// What folding would save among the failed guesses that no other guess encloses.
    savings_at_root: u64,
    stack: Vec<OpenGuess>,
    opening: Opening,
    largest: Shortlist,
    /// The guess in focus and those that enclose it, once it has been made.
    forced: Vec<u64>,
    forced_cost: u64,
    focus_ends_at: u64,
    recording: Option<Recording>,
    start: Option<Start>,
    end: Option<End>,
}

struct OpenGuess {
    candidate: Candidate,
    step: u64,
    cost_before: u64,
    /// What folding the failed guesses directly inside it would save.
    savings: u64,
}

impl<'a> Survey<'a> {
    pub fn new(folding: &'a Folding) -> Self {
        let budget = match folding.budget {
            Budget::Events(most) | Budget::FailedLines(most) => most,
            Budget::Unlimited => 0,
        };
        Self {
            folding,
            counts_lines: matches!(folding.budget, Budget::FailedLines(_)),
            steps: 0,
            cost: 0,
            savings_at_root: 0,
            stack: Vec::new(),
            // A failed guess costs at least 1 to keep open. Those on the path cost nothing.
            opening: Opening::new(budget.saturating_add(DEEPEST as u64)),
            largest: Shortlist::new(budget),
            forced: Vec::new(),
            forced_cost: 0,
            focus_ends_at: u64::MAX,
            recording: Some(Recording::new()),
            start: None,
            end: None,
        }
    }

    fn open(&mut self, candidate: Candidate, cost_before: u64) {
        self.stack.push(OpenGuess { candidate, step: self.steps, cost_before, savings: 0 });
        if let Some(focus) = &self.folding.focus {
            self.look_for(focus);
            if self.forced.is_empty() {
                return;
            }
        }
        if self.opening.reaches(self.steps) {
            self.opening.add(self.steps);
        }
    }

    fn look_for(&mut self, focus: &Focus) {
        let is_here = match focus {
            Focus::Step(step) => *step == self.steps,
            Focus::Path(path) => self.stack.iter().map(|open| &open.candidate).eq(path),
        };
        if is_here {
            self.forced = self.stack.iter().map(|open| open.step).collect();
        }
    }

    fn close(&mut self) {
        let Some(guess) = self.stack.pop() else { return };
        let fold_cost = if self.counts_lines { FOLD_LINES } else { 1 };
        let savings = (self.cost - guess.cost_before).saturating_sub(fold_cost);
        *self.stack.last_mut().map_or(&mut self.savings_at_root, |outer| &mut outer.savings) +=
            savings;
        let (step, cost) = (guess.step, savings.saturating_sub(guess.savings));
        if self.folding.focus.is_some() && !self.is_inside_focus(step, cost) {
            return;
        }
        if self.opening.reaches(step) {
            self.opening.charge(step, cost);
        }
        self.largest.offer(Entry { rank: rank(self.steps + 1 - step), step, cost });
    }

    /// Whether the guess just closed competes for the budget. One that leads to the focus stays
    /// open whatever it costs.
    fn is_inside_focus(&mut self, step: u64, cost: u64) -> bool {
        if self.forced.contains(&step) {
            self.forced_cost += cost;
            self.focus_ends_at = self.focus_ends_at.min(self.steps);
        }
        let enclosing = self.forced.len().checked_sub(1).and_then(|depth| self.stack.get(depth));
        enclosing.is_some_and(|open| self.forced.last() == Some(&open.step))
    }

    fn take(&mut self, event: &Event, shared: Option<&Arc<Event>>) -> ControlFlow<()> {
        self.recording.take_if(|recording| !recording.keep(event, shared));
        let cost_before = self.cost;
        self.cost += if self.counts_lines { lines(event) } else { 1 };
        self.steps += match event {
            Event::Fold(fold) => fold.totals.steps,
            _ => event.begins_step().into(),
        };
        match event {
            Event::Guess(_) if self.stack.len() >= DEEPEST => return ControlFlow::Break(()),
            Event::Guess(guess) => self.open(Candidate::new(guess.cell, guess.digit), cost_before),
            Event::Backtrack(_) => self.close(),
            Event::Start(start) => self.start = Some(Start::clone(start)),
            Event::End(end) => self.end = Some(End::clone(end)),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    pub fn into_plan(self) -> Result<Plan, Error> {
        let (mut start, end) = self.start.zip(self.end).ok_or(Error::NoLog)?;
        start.focus = self.forced.last().copied().or(start.focus);
        if let Some(focus) = self.folding.focus.clone().filter(|_| self.forced.is_empty()) {
            return Err(Error::NoSuchGuess(focus));
        }
        let path: Vec<u64> = self.stack.iter().map(|open| open.step).collect();
        let savings =
            self.savings_at_root + self.stack.iter().map(|open| open.savings).sum::<u64>();
        let spare = match self.folding.budget {
            Budget::Unlimited => u64::MAX,
            Budget::Events(most) => most.saturating_sub(self.cost - savings),
            Budget::FailedLines(about) => about,
        };
        let scope = self.forced.last().map_or(0, |&focus| focus)..self.focus_ends_at;
        let all_fit = spare == u64::MAX || (self.forced.is_empty() && savings <= spare);
        let others = self.forced.iter().chain(&path).copied().collect();
        let mut kept = Kept { all_within: scope.clone(), others };
        if !all_fit {
            let spare = spare.saturating_sub(self.forced_cost);
            let (end, spent) = self.opening.afford(spare / 3 * 2);
            kept.all_within.end = end.min(scope.end);
            let unspent = self.largest.spend(spare - spent, &mut kept);
            kept.all_within.end = self.opening.afford(spent + unspent).0.min(scope.end);
        }
        Ok(Plan { kept, path, start, end, recording: self.recording })
    }
}

impl Sink for Survey<'_> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.take(event, None)
    }

    fn record_shared(&mut self, event: &Arc<Event>) -> ControlFlow<()> {
        self.take(event, Some(event))
    }

    fn takes_folds(&self) -> bool {
        self.recording.is_none()
    }

    /// A guess that cannot stay open has none inside it that can.
    fn wants_inside(&self, fold: &Fold) -> bool {
        let (step, steps) = (self.steps + 1, fold.totals.steps);
        match &self.folding.focus {
            Some(Focus::Step(focus)) if self.forced.is_empty() => {
                (step..step + steps).contains(focus)
            }
            Some(Focus::Path(path)) if self.forced.is_empty() => {
                let open = self.stack.iter().map(|open| open.candidate);
                path.starts_with(&Vec::from_iter(
                    open.chain([Candidate::new(fold.cell, fold.digit)]),
                ))
            }
            Some(_) if step > self.focus_ends_at => false,
            _ => self.opening.reaches(step) || self.largest.would_admit(rank(steps), step),
        }
    }
}

/// The more steps a failed guess takes, the better it ranks.
fn rank(steps: u64) -> u64 {
    u64::MAX - steps
}

const FOLD_LINES: u64 = 2;

/// About how many lines of text `event` takes to explain, in a branch that fails.
fn lines(event: &Event) -> u64 {
    match event {
        Event::Fold(_) => FOLD_LINES,
        Event::Guess(_) | Event::Backtrack(_) => 2,
        Event::Contradiction(_) => 4,
        Event::Place(_) => 1,
        Event::Deduction(deduction) if deduction.single().is_none() => {
            4 + 2 * rule_count(&deduction.proof)
        }
        _ => 0,
    }
}
