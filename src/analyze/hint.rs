//! The next step from a player's own position.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::Mistakes;
use crate::grid::{Board, Grid, Literal, Puzzle};
use crate::solve::techniques::{Finding, Position};
use crate::solve::{Basics, Ladder, Payoff, Solutions, Technique, solutions};
use crate::trace::{Event, Label, Rule};

/// What a player can do next, or what has gone wrong.
///
/// Where the default ladder has no step, it goes on to every other technique. A ladder of the
/// player's own choosing is kept to.
#[derive(Debug)]
pub(crate) struct Hint {
    pub puzzle: Puzzle,
    pub standing: Standing,
    pub mistakes: Option<Mistakes>,
    /// Each is a `deduction` event and its conclusions. All start from the player's position.
    pub steps: Vec<Vec<Event>>,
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

impl Hint {
    /// The first finding of the easiest technique on `ladder` that makes progress.
    pub fn next(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        Self::new(puzzle, ladder, false)
    }

    /// All that each technique on `ladder` can conclude in this very position, with a deduction
    /// for each distinct conclusion.
    pub fn all(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        Self::new(puzzle, ladder, true)
    }

    /// As [`all`](Self::all), with the step that gets furthest first. Of those that get equally
    /// far, the easier and the smaller come first.
    pub fn ranked(puzzle: &Puzzle, ladder: &Ladder) -> Self {
        let hint = Self::all(puzzle, ladder);
        let (board, basics) = (puzzle.board(), Basics::of(ladder));
        let all = Ladder::of(Technique::all());
        let mut ranked = Vec::from_iter(hint.steps.into_iter().filter_map(|events| {
            let Event::Deduction(deduction) = events.first()? else { return None };
            let level = all.named(&deduction.technique)?.level();
            let payoff = basics.payoff(&board, &conclusions(&events));
            let rank = (
                payoff.candidates_left,
                level,
                Reverse(payoff.by_singles),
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

    /// Whether the position can be finished. One that cannot gets no steps.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Each `deduction` event, followed by its `eliminate` and `place` events.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().flatten()
    }

    fn new(puzzle: &Puzzle, ladder: &Ladder, is_survey: bool) -> Self {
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
        if matches!(standing, Standing::Open | Standing::Ambiguous) {
            let is_unique = matches!(of_givens, Solutions::One(_));
            let position = Position::new(&board, puzzle.givens().filled(), is_unique);
            let steps_of = |ladder: &Ladder| match is_survey {
                true => ladder.rungs().iter().flat_map(|&it| survey(it, position)).collect(),
                false => Vec::from_iter(ladder.easiest(&position, events_of)),
            };
            steps = steps_of(ladder);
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
            steps.push(events_of(technique, finding));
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

fn events_of(technique: Technique, finding: Finding<'_>) -> Vec<Event> {
    let deduction = (finding.argue)().into_deduction(technique.name(), Label::DEDUCE);
    let conclusions = finding.conclusions.iter().map(|&it| Event::concluding(it, Label::DEDUCE));
    [Event::Deduction(Box::new(deduction))].into_iter().chain(conclusions).collect()
}
