//! The next step from a player's own position.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::Mistakes;
use super::next_digit::next_digit;
use crate::grid::{Board, Grid, Literal, Marks, Puzzle};
use crate::solve::techniques::Position;
use crate::solve::{Basics, Ladder, Payoff, Solutions, Technique, solutions};
use crate::trace::{Event, Rule};

/// What a player can do next, or what has gone wrong.
///
/// Where the default ladder has no step, it goes on to every other technique. A ladder of the
/// player's own choosing is kept to.
#[derive(Debug)]
pub(crate) struct Hint {
    pub puzzle: Puzzle,
    /// A position that cannot be finished gets no steps.
    pub standing: Standing,
    pub mistakes: Option<Mistakes>,
    /// Each is a `deduction` event and its conclusions. All start from the player's position,
    /// unless they are an argument.
    pub steps: Vec<Vec<Event>>,
    /// Whether each step follows from those before it, and the last places a digit.
    pub is_argument: bool,
    /// The player's notes, for an argument to build on.
    pub notes: Option<Marks>,
    /// What each step leads to, if they are ranked by that. Otherwise it is empty.
    pub payoffs: Vec<Payoff>,
    /// Whether the steps are all that the techniques can do, not just the easiest.
    pub is_survey: bool,
    /// Where none of the chosen techniques applies, the easiest other one that does.
    pub beyond: Option<Technique>,
    /// Whether the steps come from past the default ladder, where `explain` would guess.
    pub is_rare: bool,
}

/// Where a player's position stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Standing {
    /// It is unfinished, and not known to be wrong or to have several solutions.
    Open,
    /// It can be finished in several ways, so logic alone will not finish it.
    Ambiguous,
    /// It is finished, and right.
    Solved,
    /// The player's digits or pencil marks rule out every solution.
    Mistaken,
    /// The givens themselves have no solution.
    Unsolvable,
}

/// What a hint is to find.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Step,
    Digit,
    Survey,
}

impl Hint {
    /// The first finding of the easiest technique on `ladder` that makes progress.
    pub fn next(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        Self::new(puzzle, ladder, Wanted::Step)
    }

    /// The steps that lead to one more digit. If `ladder` reaches none, it is the next step.
    pub fn to_digit(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        Self::new(puzzle, ladder, Wanted::Digit)
    }

    /// All that each technique on `ladder` can conclude in this very position, with a deduction
    /// for each distinct conclusion.
    pub fn all(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        Self::new(puzzle, ladder, Wanted::Survey)
    }

    /// As [`all`](Self::all), level by level, since a player finds the easier steps first. Within
    /// a level, the step that gets furthest comes first, and then the easier and the smaller.
    pub fn ranked(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        let hint = Self::all(puzzle, ladder);
        let (board, basics) = (puzzle.board(), Basics::of(ladder));
        let all = Ladder::of(Technique::all());
        let mut ranked = Vec::from_iter(hint.steps.into_iter().filter_map(|events| {
            let Event::Deduction(deduction) = events.first()? else { return None };
            let technique = all.named(&deduction.technique)?;
            let payoff = basics.payoff(&board, &conclusions(&events));
            let rank = (
                technique.level(),
                payoff.candidates_left,
                Reverse(payoff.by_singles),
                all.rung_of(technique),
                Rule::size(&deduction.proof),
            );
            Some((rank, (events, payoff)))
        }));
        ranked.sort_by_key(|&(rank, _)| rank);
        let (steps, payoffs) = ranked.into_iter().map(|(_, step)| step).unzip();
        Self { steps, payoffs, ..hint }
    }

    /// The first of [`ranked`](Self::ranked).
    pub fn best(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        let mut hint = Self { is_survey: false, ..Self::ranked(puzzle, ladder) };
        hint.steps.truncate(1);
        hint.payoffs.truncate(1);
        hint
    }

    /// Each `deduction` event, followed by its `eliminate` and `place` events.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().flatten()
    }

    fn new(puzzle: &Puzzle, ladder: &Ladder, wanted: Wanted) -> Self {
        let (board, of_givens) = (puzzle.board(), solutions(&Board::new(puzzle.givens())));
        let standing = match (&of_givens, solutions(&board)) {
            (Solutions::None, _) => Standing::Unsolvable,
            (_, Solutions::None) => Standing::Mistaken,
            (_, Solutions::Many(_)) => Standing::Ambiguous,
            _ if board.is_full() => Standing::Solved,
            _ => Standing::Open,
        };
        let mistakes = (standing == Standing::Mistaken).then(|| Mistakes::of(puzzle)).flatten();
        let (mut steps, mut beyond, mut is_rare) = (Vec::new(), None, false);
        let (is_survey, mut is_argument) = (wanted == Wanted::Survey, false);
        if matches!(standing, Standing::Open | Standing::Ambiguous) {
            let is_unique = matches!(of_givens, Solutions::One(_));
            let position = Position::new(&board, puzzle.givens().filled(), is_unique);
            let steps_of = |ladder: &Ladder| match is_survey {
                true => ladder.rungs().iter().flat_map(|&it| survey(it, position)).collect(),
                false => {
                    Vec::from_iter(ladder.easiest(&position, |it, found| found.events(it.name())))
                }
            };
            // With several solutions, any number of slow steps may lead to no digit.
            let seeks_digit = wanted == Wanted::Digit && standing == Standing::Open;
            let argument = seeks_digit.then(|| next_digit(position, ladder)).flatten();
            is_argument = argument.is_some();
            steps = argument.unwrap_or_else(|| steps_of(ladder));
            if steps.is_empty() && *ladder == Ladder::default() {
                (steps, is_rare) = (steps_of(&others(ladder)), true);
            } else if steps.is_empty() {
                beyond = others(ladder).easiest(&position, |technique, _| technique);
            }
        }
        Self {
            puzzle: puzzle.clone(),
            standing,
            mistakes,
            steps,
            is_argument,
            notes: puzzle.notes().cloned(),
            payoffs: Vec::new(),
            is_survey,
            beyond,
            is_rare,
        }
    }
}

/// All that the technique called `name` can conclude on `board`, which came from `givens`.
pub(crate) fn conclusions_of(name: &str, board: &Board, givens: &Grid) -> Vec<Literal> {
    let is_unique = matches!(solutions(&Board::new(givens)), Solutions::One(_));
    let position = Position::new(board, givens.filled(), is_unique);
    let steps = name.parse().into_iter().flat_map(|technique| survey(technique, position));
    steps.flat_map(|events| conclusions(&events)).collect()
}

/// The findings of `technique` that conclude something which its earlier ones did not.
fn survey(technique: Technique, position: Position<'_>) -> Vec<Vec<Event>> {
    let (mut steps, mut known) = (Vec::new(), BTreeSet::<Literal>::new());
    let _ = technique.find(&position.all(), &mut |finding| {
        if finding.conclusions.iter().any(|conclusion| !known.contains(conclusion)) {
            known.extend(finding.conclusions);
            steps.push(finding.events(technique.name()));
        }
        ControlFlow::Continue(())
    });
    steps
}

fn conclusions(events: &[Event]) -> Vec<Literal> {
    let holds = |event: &Event| matches!(event, Event::Place(_));
    events
        .iter()
        .filter_map(|it| Some(Literal { candidate: it.candidate()?, holds: holds(it) }))
        .collect()
}

/// The techniques that `tried` lacks, those of the default ladder first.
fn others(tried: &Ladder) -> Ladder {
    let all = Ladder::of(Ladder::default().rungs().iter().copied().chain(Technique::all()));
    all.only(|technique| !tried.rungs().contains(technique))
}
