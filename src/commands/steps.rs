//! Finds the steps that a figure or a lesson is about, however deep in a search they are.

use serde::Deserialize;

use super::error::refuse_if;
use super::values::Count;
use super::{END, Error, SearchOptions, Span};
use crate::grid::Puzzle;
use crate::render::Narrator;
use crate::solve::{Ladder, Solver, Technique};
use crate::trace::{self, Action, Event, Focus, Folding, Plan};

/// How much of a search is kept unfolded at a time.
const MOST_EVENTS: u64 = 200_000;
const MOST_STEPS: u64 = 500;

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct StepChoice {
    /// Draw this step, or with `end` the last board. A run such as 3-9, or `all`, gives numbered files
    #[cfg_attr(feature = "cli", arg(long, alias = "steps", value_name = "N"))]
    pub step: Option<Span>,

    /// Draw the step that uses this technique
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub technique: Option<Technique>,

    /// Which use of the technique [default: 1]
    #[cfg_attr(feature = "cli", arg(long = "use", value_name = "N"))]
    #[serde(rename = "use")]
    pub nth_use: Option<Count>,
}

/// Some steps of a search, and a log of it in which none of them is folded.
pub(crate) struct Steps {
    /// Only the last board, which is after every step, is at [`END`].
    pub span: Span,
    pub log: Vec<Event>,
    pub plan: Plan,
}

impl StepChoice {
    pub fn is_made(&self) -> bool {
        self.step.is_some() || self.technique.is_some()
    }

    pub fn check(&self) -> Result<(), Error> {
        refuse_if(self.nth_use.is_some() && self.technique.is_none(), "--use needs --technique")?;
        refuse_if(
            self.step.is_some() && self.technique.is_some(),
            "--step cannot be used with --technique",
        )
    }

    /// A technique that the default ladder lacks is looked for on a ladder that has it.
    pub fn suit(&self, search: &SearchOptions) -> SearchOptions {
        let has_it = |ladder: &Ladder| self.technique.is_none_or(|it| ladder.rungs().contains(&it));
        let mut others = [Ladder::extended(), Ladder::sudoku_explainer()].into_iter();
        let other = others.find(has_it).filter(|_| !has_it(&Ladder::default()));
        SearchOptions { techniques: search.techniques.clone().or(other), ..search.clone() }
    }

    /// Solves `puzzle`. With no choice made, it finds the last board.
    pub fn find(&self, puzzle: &Puzzle, search: &SearchOptions) -> Result<Steps, Error> {
        let mut solver = self.suit(search).solver(puzzle)?;
        let span = self.step.unwrap_or(Span::one(END));
        let mut steps =
            Steps::record(span, &mut solver, &search.focus(Folding::to_events(MOST_EVENTS)))?;
        if let Some(technique) = self.technique {
            let nth = self.nth_use.map_or(1, |Count(nth)| nth);
            steps.span = Span::one(steps.find_use(technique, nth)?);
        }
        if steps.span != Span::one(END) {
            steps.number_the_end()?;
            steps.unfold(&mut solver)?;
        }
        Ok(steps)
    }
}

impl Steps {
    fn record(span: Span, solver: &mut Solver<'_>, folding: &Folding) -> Result<Self, Error> {
        let mut log = Vec::new();
        trace::fold(solver, folding, &mut log)?;
        Ok(Self { span, plan: Plan::new(&mut log, &Folding::NONE)?, log })
    }

    /// The step of use `nth` of `technique`, from 1. Uses inside a failed guess do not count.
    fn find_use(&mut self, technique: Technique, nth: u64) -> Result<u64, Error> {
        let (name, mut uses) = (technique.name(), Vec::new());
        self.plan.walk(&mut self.log, &mut |replay, step| {
            let is_use = Narrator::technique(step) == Some(name) && self.plan.is_on_track(replay);
            uses.extend(is_use.then_some(step.number));
            Ok::<_, trace::Error>(())
        })?;
        let found = (1..).zip(&uses).find_map(|(at, &step)| (at == nth).then_some(step));
        found.ok_or_else(|| match uses.len() {
            0 => Error::bad(format_args!(
                "--technique: the solver never uses {name} here; `whydoku generate` can make a \
                 puzzle that needs it"
            )),
            last => Error::bad(format_args!(
                "--use: there is no use {nth} of {name}: the last is use {last}"
            )),
        })
    }

    /// Puts the last step's number in place of [`END`], and refuses steps that cannot be shown.
    fn number_the_end(&mut self) -> Result<(), Error> {
        let total = self.plan.end().totals.steps;
        let [first, last] =
            [self.span.first, self.span.last].map(|it| if it == END { total } else { it });
        self.span = Span { first, last, ..self.span };
        match first.max(last) {
            beyond if beyond > total => {
                Err(Error::bad(format_args!("there is no step {beyond}: the last is {total}")))
            }
            _ if last - first >= MOST_STEPS => Err(Error::bad(format_args!(
                "that is {} steps: choose at most {MOST_STEPS}",
                last - first + 1
            ))),
            _ => Ok(()),
        }
    }

    /// Opens the fold that hides the first step, then the fold inside that one, and so on.
    fn unfold(&mut self, solver: &mut Solver<'_>) -> Result<(), Error> {
        let (first, mut opened) = (self.span.first, None);
        while let Some(fold) = self.first_fold()? {
            if opened.is_some_and(|opened| opened >= fold || fold > first) {
                return Err(Error::bad(match fold > first {
                    true => format!(
                        "that run is too long this deep in a search: end it at step {}",
                        fold - 1
                    ),
                    false => format!("step {first} is folded away in this log"),
                }));
            }
            opened = Some(fold);
            let folding = Folding::to_events(MOST_EVENTS).focused_on(Focus::Step(fold));
            *self = Self::record(self.span, solver, &folding)?;
        }
        Ok(())
    }

    /// The number of the first fold that hides one of the steps.
    fn first_fold(&mut self) -> Result<Option<u64>, trace::Error> {
        let (span, mut first) = (self.span, None);
        self.plan.walk(&mut self.log, &mut |_, step| {
            let overlaps = step.number <= span.last && step.totals.steps >= span.first;
            if overlaps && matches!(step.action, Action::Fold { .. }) {
                first = first.or(Some(step.number));
            }
            Ok::<_, trace::Error>(())
        })?;
        Ok(first)
    }
}
