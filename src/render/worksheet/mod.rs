//! A log as exercises for paper, with the answers apart.

mod selection;
mod shift;
mod trace_table;

use std::io::Write;

use minijinja::context;

use super::summary::opening;
use super::{Answers, Composer, Detail, Error, data};
use crate::trace::{Folding, Plan, Source};

impl Composer<'_> {
    /// Writes positions from a log, each asking what happens next and why, and then the answers.
    /// The questions are the same whatever `answers` is, so a sheet and its key belong together.
    pub fn worksheet(
        &mut self,
        plan: &Plan,
        source: &mut impl Source,
        answers: Answers,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        // Each fills whole sheets of paper: two questions on the first, and three on the others.
        let count = match self.renderer.detail {
            Detail::Brief => 2,
            Detail::Normal => 5,
            Detail::Full => 11,
        };
        let (mut questions, mut is_shuffled) = (Vec::new(), false);
        for (topic, shift) in selection::choose(plan, source, count)? {
            let log = &mut shift.log_up_to(topic.step.number, plan, source)?;
            let shifted = Plan::new(log, &Folding::NONE)?;
            questions.push(self.question(&shifted, log, topic.step.number, true, answers)?);
            is_shuffled |= !shift.is_none();
        }
        let (key, facts) = (self.key(), opening(plan, &self.narrator(plan), "about")?);
        let page = context! { questions, is_shuffled, key, answers => data(answers), ..facts };
        Ok(out.write_all(self.fill("worksheet/page", page)?.as_bytes())?)
    }
}
