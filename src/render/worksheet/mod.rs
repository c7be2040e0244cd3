//! A log as exercises for paper, with the answers apart.

mod selection;
mod shift;
mod trace_table;

use std::collections::HashSet;
use std::io::Write;

use minijinja::{Value, context};

use super::summary::overview;
use super::{Answers, Composer, Detail, Error, Examiner, Gallery, Renderer, data};
use crate::trace::{End, Folding, Plan, Source};

/// Questions are drawn from the opening of a search that is longer than this.
const MOST_TOPICS: usize = 10_000;

impl Renderer {
    /// Writes positions from one puzzle's log, each asking what happens next and why, and then
    /// the answers. Returns how the search ended.
    ///
    /// The questions are the same whatever `answers` is, so a sheet and its key belong together.
    pub(crate) fn worksheet_with(
        &self,
        answers: Answers,
        source: &mut impl Source,
        folding: &Folding,
        gallery: &mut Gallery,
        out: &mut dyn Write,
    ) -> Result<End, Error> {
        let plan = Plan::new(source, folding)?;
        let mut composer = Composer::new(self, &plan.start().to_puzzle(), gallery)?;
        let (mut topics, mut met) = (Vec::new(), HashSet::new());
        Examiner { plan: &plan, source }.topics(|topic| {
            let mut is_new =
                |subject| met.insert((topic.idea.clone(), topic.is_second_try, subject));
            if topics.len() < MOST_TOPICS && topic.subject.is_none_or(&mut is_new) {
                topics.push(topic);
            }
        })?;
        // Each fills whole sheets of paper: two questions on the first, and three on the others.
        let count = match self.detail {
            Detail::Brief => 2,
            Detail::Normal => 5,
            Detail::Full => 11,
        };
        let chosen = selection::choose(&topics, count, plan.start());
        let mut questions = Vec::new();
        for question in &chosen {
            let number = question.topic.number;
            let log = &mut question.shift.log_up_to(number, &plan, source)?;
            let mut examiner = Examiner { plan: &Plan::new(log, &Folding::NONE)?, source: log };
            questions.push(examiner.question(&mut composer, number, true, answers)?);
        }
        let page = context! {
            questions,
            signs => composer.new_signs(),
            is_shuffled => chosen.iter().any(|question| !question.shift.is_none()),
            ..heading(&composer, &plan, answers)?
        };
        out.write_all(composer.fill("worksheet/page", page)?.as_bytes())?;
        Ok(plan.end().clone())
    }
}

/// What every sheet begins with.
fn heading(composer: &Composer<'_>, plan: &Plan, answers: Answers) -> Result<Value, Error> {
    let facts = overview(plan);
    Ok(context! {
        answers => data(answers),
        heading => composer.engine.say("words/heading.j2", facts.clone())?,
        about => composer.narrator(plan).say("about", facts.clone())?,
        ..facts
    })
}
