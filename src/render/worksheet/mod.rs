//! A log as exercises for paper, with the answers apart.

mod pack;
mod selection;
mod shift;
mod trace_table;

use minijinja::context;

use super::summary::opening;
use super::{Answers, Asking, Composer, Detail, Error};
use crate::trace::{Folding, Plan, Source};
pub(crate) use pack::Sheet;

impl Composer<'_> {
    /// Positions from a log, each asking what happens next and why, and their answers.
    /// The questions are the same whatever `answers` is, so a sheet and its key belong together.
    pub fn worksheet(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        answers: Answers,
    ) -> Result<Sheet, Error> {
        // Each fills whole sheets of paper: two questions on the first, and three on the others.
        let count = match self.renderer.detail {
            Detail::Brief => 2,
            Detail::Normal => 5,
            Detail::Full => 11,
        };
        let (mut questions, mut is_shuffled) = (Vec::new(), false);
        let shifts = shift::Shift::all(plan.start().puzzle.rules());
        for (topic, shift) in selection::choose(plan, source, count, &shifts)? {
            let log = &mut shift.log_up_to(topic.step.number, plan, source)?;
            let shifted = Plan::new(log, &Folding::NONE)?;
            questions.push(self.question(
                &shifted,
                log,
                topic.step.number,
                Asking::Sheet(answers),
            )?);
            is_shuffled |= !shift.is_none();
        }
        let (key, facts) = (self.key(), opening(plan, &self.narrator(plan), "about")?);
        Ok(self.sheet("questions", context! { questions, is_shuffled, key, ..facts }))
    }
}
