//! What the `extended` ladder makes of a puzzle that the default one cannot finish.

use serde::Serialize;

use crate::analyze::SeRating;
use crate::analyze::se::Rater;
use crate::analyze::why::walkthrough::{GUESS, Walkthrough, technique_of};
use crate::grid::{Candidate, Puzzle};
use crate::solve::{Ladder, Solver};
use crate::trace::{Event, Step};

#[derive(Debug, Serialize)]
pub(crate) struct Patterns {
    /// The large patterns that it uses before any guess, in order.
    pub found: Vec<Pattern>,
    left: Remainder,
    #[serde(skip)]
    pub log: Vec<Event>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Pattern {
    technique: &'static str,
    /// As `explain --techniques extended` numbers it.
    pub step: u64,
    placed: Vec<Candidate>,
    removed: Vec<Candidate>,
}

/// The solve after the last pattern, or all of it if there is none.
#[derive(Debug, Serialize)]
struct Remainder {
    /// The hardest that it needs, or `guess`.
    technique: &'static str,
    /// How many steps it takes, up to the solution or to the guess.
    steps: usize,
    /// How many cells are empty at the guess.
    empty_cells: usize,
    /// The rating of the position that the last pattern leaves.
    se: Option<SeRating>,
}

impl Patterns {
    /// `puzzle` must have one solution.
    pub fn of(puzzle: &Puzzle, rate: &mut Rater<'_>) -> Self {
        let ladder = Ladder::extended();
        let solver = Solver::new(puzzle).expect("a position with a solution repeats no digit");
        let Walkthrough { log, replay } =
            Walkthrough::of(&solver.techniques(ladder.clone()).max_guesses(0));
        let rung = |step: &Step| ladder.named(technique_of(step));
        let pattern = |step: &Step| rung(step).filter(|technique| technique.is_exotic());
        let trail = replay.trail();
        let rest = trail.rsplit(|step| pattern(step).is_some()).next().unwrap_or_default();
        let hardest = rest.iter().filter_map(rung).max_by_key(|&it| ladder.rung_of(it));
        let found = trail.iter().filter_map(|step| {
            let (technique, number) = (pattern(step)?.name(), step.number);
            let (placed, removed) = (step.placed.clone(), step.removed.clone());
            Some(Pattern { technique, step: number, placed, removed })
        });
        let found: Vec<_> = found.collect();
        let after = rest.first().map_or(replay.board(), |step| &step.before);
        let left = Remainder {
            technique: hardest.filter(|_| replay.board().is_full()).map_or(GUESS, |it| it.name()),
            steps: rest.len(),
            empty_cells: replay.board().empty_cells().len(),
            se: if found.is_empty() { None } else { rate(after) },
        };
        Self { found, left, log }
    }

    /// Every technique that it names.
    pub fn techniques(&self) -> impl Iterator<Item = &str> {
        self.found.iter().map(|pattern| pattern.technique).chain([self.left.technique])
    }
}
