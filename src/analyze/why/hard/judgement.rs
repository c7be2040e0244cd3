//! What to make of a report's figures: which of them are the story. `words/why/difficulty.j2` has
//! a sentence for each case.

use serde::Serialize;

use super::route::{Route, SCARCE};
use super::search::SearchReport;
use crate::analyze::why::walkthrough::GUESS;
use crate::solve::Level;

/// A run of scarce singles that is shorter than this is not worth a mention.
const SHORTEST_STRETCH: u64 = 4;

#[derive(Debug, Serialize)]
pub(crate) struct Judgement {
    shape: Shape,
    person: Person,
    time: Time,
    computer: Computer,
    /// How many steps are harder than singles.
    harder_steps: usize,
    /// The steps that use the hardest technique, and the empty cells at the first of them.
    hardest_steps: Vec<u64>,
    empty_cells: Option<usize>,
    /// The fewest guesses that plain backtracking needs on any copy that it finishes.
    best_copy: Option<u64>,
}

/// Where the difficulty lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Shape {
    Finished,
    Singles,
    ScarceSingles,
    NarrowStretch,
    OutOfTechniques,
    /// One step of the hardest level, and no other above medium.
    OnePeak,
    OneBottleneck,
    Bottlenecks,
}

/// What a person spends their time on.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Person {
    /// Even the walkthrough reached its work limit.
    Unfinished,
    StuckOnce,
    StuckOften,
    Hunting,
    NarrowStretch,
    NeverFar,
    LittleLeft,
}

/// How far the effort rating can be taken for a time. It was fitted to whole 9×9 puzzles that
/// people finish.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Time {
    Likely,
    Rough,
    Unknown,
    TrialAndError,
}

/// How plain backtracking fares.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Computer {
    NeverWrong,
    Wrong,
    LostByLuck,
    LostWithoutSingles,
    Lost,
}

impl Judgement {
    /// `is_fitted` if the puzzle is of the kind that the effort rating was fitted to.
    pub(super) fn of(route: &Route, search: &SearchReport, is_fitted: bool) -> Self {
        let shape = shape(route);
        let hardest = || route.steps.iter().filter(|step| step.technique == route.technique);
        Self {
            shape,
            person: person(route, shape),
            time: time(route, is_fitted),
            computer: computer(search),
            harder_steps: route.steps.iter().filter(|step| step.level > Level::Easy).count(),
            hardest_steps: hardest().map(|step| step.step).collect(),
            empty_cells: hardest().next().map(|step| step.empty_cells),
            best_copy: search.best_copy(),
        }
    }
}

fn shape(route: &Route) -> Shape {
    let is_peak = |level| level == route.level || level > Level::Medium;
    let is_scarce = route.typical_open_moves.is_some_and(|moves| (1..=SCARCE).contains(&moves));
    let stretch = route.narrowest.as_ref().map_or(0, |it| it.last_step - it.first_step + 1);
    match route.level {
        _ if route.steps.is_empty() => Shape::Finished,
        Level::Easy if is_scarce => Shape::ScarceSingles,
        Level::Easy if stretch >= SHORTEST_STRETCH => Shape::NarrowStretch,
        Level::Easy => Shape::Singles,
        _ if route.technique == GUESS => Shape::OutOfTechniques,
        _ if route.steps.iter().filter(|step| is_peak(step.level)).count() == 1 => Shape::OnePeak,
        _ if route.bottlenecks.len() == 1 => Shape::OneBottleneck,
        _ => Shape::Bottlenecks,
    }
}

fn person(route: &Route, shape: Shape) -> Person {
    match (route.bottlenecks.len(), shape) {
        _ if !route.is_complete => Person::Unfinished,
        (1, _) => Person::StuckOnce,
        (2.., _) => Person::StuckOften,
        (_, Shape::ScarceSingles) => Person::Hunting,
        (_, Shape::NarrowStretch) => Person::NarrowStretch,
        _ if route.typical_open_moves.is_some() => Person::NeverFar,
        _ => Person::LittleLeft,
    }
}

fn time(route: &Route, is_fitted: bool) -> Time {
    match route.level {
        Level::Extreme => Time::TrialAndError,
        _ if !is_fitted => Time::Unknown,
        Level::Easy | Level::Medium => Time::Likely,
        _ => Time::Rough,
    }
}

fn computer(search: &SearchReport) -> Computer {
    match search.count.is_finished {
        true if search.wrong_guesses.is_empty() => Computer::NeverWrong,
        true => Computer::Wrong,
        false if search.best_copy().is_some() => Computer::LostByLuck,
        false if search.with_singles.is_finished => Computer::LostWithoutSingles,
        false => Computer::Lost,
    }
}
