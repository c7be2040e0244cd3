//! Drills: as a page that asks and checks, or as a worksheet.

use std::convert::Infallible;

use minijinja::{Value, context};

use super::exercise::{Exercise, Moment};
use super::narrator::Narrator;
use super::{Answers, Asking, Composer, Error, Sheet};
use crate::analyze::{Drill, UniquePuzzle};
use crate::trace::{Replay, Start};

const ALGORITHM: &str = "logic";

impl Composer<'_> {
    /// If they are `mixed`, no question names its technique.
    pub fn drill_page(&mut self, drills: &[Drill], is_mixed: bool) -> Result<String, Error> {
        let facts = self.drills(drills, is_mixed, Asking::Technique)?;
        self.fill("drill/page", facts)
    }

    pub fn drill_sheet(
        &mut self,
        drills: &[Drill],
        is_mixed: bool,
        answers: Answers,
    ) -> Result<Sheet, Error> {
        let facts = self.drills(drills, is_mixed, Asking::Sheet(answers))?;
        let (key, totals) = (self.key(), context! { guesses => 0 });
        Ok(self.sheet("questions", context! { key, totals, algorithm => ALGORITHM, ..facts }))
    }

    fn drills(&mut self, drills: &[Drill], is_mixed: bool, asking: Asking) -> Result<Value, Error> {
        let (mut narrator, mut questions) = (Narrator::new(self.engine.clone(), ALGORITHM), vec![]);
        narrator.stands_alone = true;
        for drill in drills {
            let (givens, start) = (drill.puzzle.givens(), Start::new(&drill.puzzle, ALGORITHM));
            let before = Replay::new(&start);
            let mut after = before.clone();
            for event in drill.step() {
                let Ok(()) = after.follow(&event, |_, _| Ok::<_, Infallible>(()));
            }
            let Some(step) = after.trail().last() else { continue };
            let named = Exercise::of(&after, step, &start).of_its_technique(givens);
            let exercise = if is_mixed { named.unnamed(givens) } else { named };
            let unique = UniquePuzzle::new(givens.clone()).ok();
            let solution = unique.as_ref().map(UniquePuzzle::solution);
            let moment = Moment {
                start: &start,
                before: &before,
                after: &after,
                solution,
                has_guesses: false,
            };
            let idea = self.engine.about_technique(drill.technique.name(), "idea")?;
            questions
                .push(context! { idea, ..self.ask(&mut narrator, &moment, exercise, asking)? });
        }
        let facts =
            context! { questions => Value::from(questions), drill => context! { is_mixed } };
        let mut words = self.engine.words("words/drill.j2", facts.clone())?;
        Ok(context! { heading => words.part("heading")?, about => words.part("about")?, ..facts })
    }
}
