//! What a document says before and after the steps.

use minijinja::{Value, context};

use super::narrator::Narrator;
use super::{Engine, Error, Scene, data};
use crate::trace::{Action, Outcome, Plan, Replay, Step, WrongGuess, WrongGuesses};

/// What is known of a search before its first step is told.
pub(crate) fn overview(plan: &Plan) -> Value {
    let (start, end) = (plan.start(), plan.end());
    let filled = start.puzzle.filled().len();
    let givens = start.givens.as_ref().map_or(filled, |givens| givens.filled().len());
    context! {
        givens,
        entries => filled.saturating_sub(givens),
        blanks => start.puzzle.size().cell_count() - filled,
        title => data(&start.title),
        title_argument => data(start.title.as_deref().and_then(for_any_shell)),
        is_repeatable => start.is_repeatable(),
        algorithm => &start.algorithm,
        puzzle => start.puzzle.to_string(),
        rules_argument => start.rules.as_ref().map(ToString::to_string),
        marked => start.marked,
        shuffle => data(start.shuffle),
        cell_order => data(&start.cells),
        digit_order => data(&start.digits),
        path_kind => data(&start.path),
        techniques => data(&start.techniques),
        focus => data(start.focus),
        outcome => data(end.outcome),
        has_other_solutions => end.another_solution.is_some(),
        rests_on_folds => end.rests_on_folds,
        totals => data(end.totals),
    }
}

/// What a document opens with: its `heading`, the words of `words/steps/ABOUT.j2` after those of a
/// variant's rules, and the [`overview`].
pub(super) fn opening(plan: &Plan, narrator: &Narrator, about: &str) -> Result<Value, Error> {
    let facts = overview(plan);
    let heading = narrator.engine.say("words/heading.j2", facts.clone())?;
    let mut about = narrator.say(about, facts.clone())?;
    if !plan.start().puzzle.rules().is_classic() {
        let rules = narrator.engine.words("words/rules.j2", ())?.part("statement")?;
        about = Value::from_safe_string(format!("{rules}\n\n{about}"));
    }
    Ok(context! { heading, about, ..facts })
}

/// The command that opens the `largest_fold` of `facts`, which include the [`overview`]. Another
/// solver's log gets none, whatever the template: it would fail, and its words could be anything.
pub(crate) fn focus_command(engine: &Engine, facts: &Value) -> Result<Value, Error> {
    if !facts.get_attr("is_repeatable").is_ok_and(|it| it.is_true()) {
        return Ok(Value::from(""));
    }
    engine.say("words/focus-command.j2", facts.clone())
}

/// What stands in place of the summary where an explanation ends at a fault. A page opens there.
pub(crate) struct Interruption<'a> {
    /// A few words, for the top of a page.
    pub headline: Value,
    pub words: Value,
    /// Without one, the board stays as the last step left it.
    pub scene: Option<Scene<'a>>,
}

/// Gathers, step by step, what `words/summary.j2` tells.
#[derive(Debug, Default)]
pub(crate) struct Summary {
    shown_steps: u64,
    folds: u64,
    /// With a focus, the largest inside it, so that following the advice leads ever deeper.
    largest_fold: Option<WrongGuess>,
    wrong_guesses: WrongGuesses,
    /// In order of first use, and only on the path to the solution.
    techniques: Vec<(String, u64)>,
    /// Whether most steps were only counted, which makes the folds not worth a mention.
    pub is_outline: bool,
}

impl Plan {
    /// Whether every open guess is one that will never be taken back.
    pub fn is_on_track(&self, replay: &Replay) -> bool {
        replay.open_guesses().next_back().is_none_or(|guess| self.is_on_path(guess.number))
    }

    /// Whether every open guess is right, which only a solution can show.
    pub fn is_on_right_track(&self, replay: &Replay) -> bool {
        self.end().outcome == Outcome::Solved && self.is_on_track(replay)
    }
}

impl Summary {
    /// `step` is the last on the trail.
    pub fn add(&mut self, plan: &Plan, replay: &Replay, step: &Step) {
        match step.action {
            Action::Fold { candidate, hidden, .. } => {
                let fold = WrongGuess::folded(candidate, &hidden, &step.totals);
                self.folds += 1;
                let is_inside = |focus| replay.open_guesses().any(|guess| guess.number == focus);
                let is_larger = self.largest_fold.is_none_or(|other| fold.steps > other.steps);
                if is_larger && plan.start().focus.is_none_or(is_inside) {
                    self.largest_fold = Some(fold);
                }
                self.wrong_guesses.add(fold);
            }
            Action::Guess { candidate, .. } => self.wrong_guesses.open(candidate, &step.totals),
            Action::Backtrack { .. } => self.wrong_guesses.close(&step.totals),
            _ => {}
        }
        self.shown_steps += u64::from(!matches!(step.action, Action::Fold { .. }));
        if let Some(technique) = Narrator::technique(step).filter(|_| plan.is_on_track(replay)) {
            match self.techniques.iter_mut().find(|(name, _)| name == technique) {
                Some((_, uses)) => *uses += 1,
                None => self.techniques.push((technique.to_owned(), 1)),
            }
        }
    }

    /// The step at which the wrong guess that took most steps was made.
    pub fn costliest_wrong_guess(&self) -> Option<u64> {
        self.wrong_guesses.costliest_first(|guess| guess.steps).first().map(|guess| guess.number)
    }

    /// What a document ends with: its `summary`, its `folding`, the `command` that opens its largest
    /// fold, which `verbatim` words, and the facts behind them.
    pub fn ending(
        &self,
        plan: &Plan,
        engine: &Engine,
        verbatim: &Engine,
        interruption: Option<&Interruption<'_>>,
    ) -> Result<Value, Error> {
        let used = self.techniques.iter().map(|(technique, uses)| {
            Ok(context! { technique, uses, name => engine.about_technique(technique, "name")? })
        });
        let facts = context! {
            used => used.collect::<Result<Value, Error>>()?,
            shown_steps => self.shown_steps,
            is_outline => self.is_outline,
            folds => if self.is_outline { 0 } else { self.folds },
            largest_fold => data(self.largest_fold.filter(|_| !self.is_outline)),
            first_mistakes => data(self.wrong_guesses.costliest_first(|guess| guess.steps)),
            ..overview(plan)
        };
        let summary = || engine.say("words/summary.j2", facts.clone());
        Ok(context! {
            summary => interruption.map_or_else(summary, |it| Ok(it.words.clone()))?,
            folding => (self.folds > 0).then(|| engine.say("words/folding.j2", facts.clone())).transpose()?,
            command => focus_command(verbatim, &facts)?,
            ..facts
        })
    }
}

/// `text` as one word of a command, unless cmd or PowerShell would act on it even between quotes.
fn for_any_shell(text: &str) -> Option<String> {
    let is_active = |c: char| c.is_control() || "&|<>^%\"$`\\!;‘’“”".contains(c);
    shlex::try_quote(text).ok().filter(|_| !text.contains(is_active)).map(String::from)
}
