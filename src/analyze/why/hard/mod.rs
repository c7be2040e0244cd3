//! Why a puzzle with one solution is hard: for its hardest step, for a person, and for a computer.

mod backdoors;
mod judgement;
mod patterns;
mod route;
mod search;
mod setter;
mod shortcut;

use std::collections::BTreeSet;

use serde::Serialize;

use super::broken::has_moved;
use super::budget::is_small;
use super::walkthrough::GUESS;
use crate::analyze::se::Rater;
use crate::analyze::{SeRating, UniquePuzzle, nesting_depth, se_rating};
use crate::grid::{Grid, Puzzle, Size};
use crate::solve::Level;
use backdoors::Backdoors;
use judgement::Judgement;
use patterns::Patterns;
use route::Route;
use search::SearchReport;
use setter::Advice;
use shortcut::Shortcut;

#[derive(Debug, Serialize)]
pub(crate) struct Hardness {
    solution: Grid,
    /// Whether the player's digits or marks have changed the starting point.
    is_from_position: bool,
    /// Of the givens, unless they need the player's marks to have one solution.
    rating: Option<Rating>,
    pub solve: Route,
    /// Only where the default ladder runs out, on a classic grid of up to 9×9.
    pub patterns: Option<Patterns>,
    /// Only where the easiest path takes several hard steps and no guess, on a grid of up to 9×9.
    pub shortcut: Option<Shortcut>,
    pub backdoors: Option<Backdoors>,
    pub setter: Option<Advice>,
    search: SearchReport,
}

/// The columns of `rate`, and the nesting depth.
#[derive(Debug, Serialize)]
struct Rating {
    level: Level,
    technique: String,
    se: Option<SeRating>,
    effort: Option<u32>,
    nesting_depth: Option<u8>,
}

impl Hardness {
    /// `solution` must be the only one of the player's position.
    pub fn of(puzzle: &Puzzle, solution: &Grid, rate: &mut Rater<'_>) -> Self {
        let solve = Route::of(puzzle);
        let is_from_position = has_moved(puzzle);
        let unique = match is_from_position {
            true => UniquePuzzle::new(puzzle.givens().clone()).ok(),
            false => Some(UniquePuzzle::counted(puzzle.givens().clone(), solution.clone())),
        };
        let rating = unique.as_ref().map(|unique| match is_from_position {
            true => Rating::of(unique, &Route::of(&puzzle.restarted()), rate),
            false => Rating::of(unique, &solve, rate),
        });
        let is_past_ladder =
            solve.technique == GUESS && is_small(solution) && puzzle.rules().is_classic();
        Self {
            patterns: is_past_ladder.then(|| Patterns::of(puzzle, rate)),
            shortcut: (solve.technique != GUESS && is_small(solution))
                .then(|| Shortcut::of(puzzle, &solve.log))
                .flatten(),
            solution: solution.clone(),
            is_from_position,
            backdoors: Backdoors::of(puzzle.board(), solution),
            setter: unique.zip(rating.as_ref()).map(|(p, rating)| Advice::of(&p, rating.level)),
            search: SearchReport::of(puzzle, solution),
            rating,
            solve,
        }
    }

    /// That of the givens, if they have one solution.
    pub fn level(&self) -> Option<Level> {
        self.rating.as_ref().map(|rating| rating.level)
    }

    pub fn judgement(&self) -> Judgement {
        let has_effort = self.rating.as_ref().is_some_and(|rating| rating.effort.is_some());
        let is_fitted = has_effort && self.solution.size() == Size::Nine && !self.is_from_position;
        Judgement::of(&self.solve, &self.search, is_fitted)
    }

    /// Every technique that the report names.
    pub fn techniques(&self) -> BTreeSet<&str> {
        let used = self.solve.steps.iter().map(|step| step.technique.as_str());
        let rated = self.rating.iter().map(|rating| rating.technique.as_str());
        let clue = self.setter.iter().flat_map(|advice| &advice.clue);
        let beyond = self.patterns.iter().flat_map(Patterns::techniques);
        let short = self.shortcut.iter().flat_map(|it| &it.steps).map(|step| step.technique);
        used.chain(short)
            .chain(rated)
            .chain(beyond)
            .chain(clue.map(|clue| clue.technique))
            .collect()
    }
}

impl Rating {
    fn of(unique: &UniquePuzzle, route: &Route, rate: &mut Rater<'_>) -> Self {
        let puzzle = Puzzle::new(unique.givens().clone());
        let is_affordable = is_small(unique.givens()) || route.level < Level::Extreme;
        let se = is_affordable.then(|| se_rating(&puzzle)).flatten();
        let is_nested = se.is_some_and(|se| se.tenths().is_none());
        Self {
            level: route.level,
            technique: route.technique.clone(),
            se: if is_nested { rate(&puzzle.board()) } else { se },
            effort: is_affordable.then(|| unique.effort()).flatten(),
            nesting_depth: is_nested.then(|| nesting_depth(&puzzle)).flatten(),
        }
    }
}
