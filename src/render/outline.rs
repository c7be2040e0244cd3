//! The solve of an extreme puzzle in outline: its decisive steps, and counts for those between.

use std::collections::BTreeMap;

use serde::Serialize;

use super::narrator::Narrator;
use super::{Detail, Error, Format, Renderer};
use crate::analyze::{Turn, TurningPoints};
use crate::trace::{Folding, Plan, Replay, Source, Step};

/// The length to keep an article to.
const MOST_WORDS: usize = 1450;

/// What an article says before and after its steps, besides two boards.
const WORDS_AROUND: usize = 300;

/// What a step takes in one sentence, with the counts of the stretch before it.
const WORDS_TO_MENTION: usize = 35;

/// How much is said of a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Telling {
    /// It is counted in a stretch.
    Counted,
    /// It gets a line of its own.
    Mentioned,
    /// It is explained in full.
    Explained(Turn),
}

pub(super) struct Outline {
    points: TurningPoints,
    decisive: BTreeMap<u64, Telling>,
    /// The steps that have been counted and not yet told.
    pub stretch: Option<Stretch>,
}

/// Steps in a row that are only counted.
#[derive(Default, Serialize)]
pub(super) struct Stretch {
    pub number: u64,
    last: u64,
    depth: usize,
    nets: usize,
    guesses: usize,
    other_deductions: usize,
    singles: usize,
    /// How many candidates its deductions rule out.
    removals: usize,
    /// How many cells it fills, and how many are empty after it.
    filled: usize,
    empty_cells: usize,
}

impl Outline {
    /// There is none unless the puzzle is extreme, nor for a reader who asks for full detail or for
    /// one guess to be opened. With one, `plan` folds each failed guess into a single step.
    pub fn of(
        renderer: &Renderer,
        plan: &mut Plan,
        source: &mut impl Source,
        is_wanted: bool,
    ) -> Result<Option<Self>, Error> {
        if !is_wanted || renderer.detail == Detail::Full || plan.start().focus.is_some() {
            return Ok(None);
        }
        let Some(mut points) = TurningPoints::of(plan, source)? else { return Ok(None) };
        if plan.end().totals.backtracks > 0 {
            *plan = Plan::new(source, &Folding::to_failed_lines(0))?;
            points = TurningPoints::of(plan, source)?.unwrap_or(points);
        }
        let (chosen, start) = (points.decisive(), plan.start());
        let engine = renderer.engine(Format::Text, start.puzzle.rules(), start.alphabet)?;
        // The words that each takes to explain, with the idea behind it.
        let mut lengths = BTreeMap::new();
        plan.walk(source, &mut |replay, step| {
            if chosen.iter().any(|&(number, _)| number == step.number) {
                let mut narrator = Narrator::new(engine.clone(), &start.algorithm);
                let words = narrator.tell(replay, step, false)?.0.to_string();
                lengths.insert(step.number, words.split_whitespace().count());
            }
            Ok::<_, Error>(())
        })?;
        // A board in characters has a word for each of its cells, rules and labels.
        let size = start.puzzle.size();
        let board = (size.side() + 2) * (size.side() + size.box_height() + 2);
        let fixed = WORDS_AROUND + 2 * board + chosen.len() * WORDS_TO_MENTION;
        let (mut spare, mut decisive) = (MOST_WORDS.saturating_sub(fixed), BTreeMap::new());
        for (number, turn) in chosen {
            let cost = if turn == Turn::Guess { 0 } else { lengths[&number] + board };
            let left = spare.checked_sub(cost);
            decisive.insert(number, left.map_or(Telling::Mentioned, |_| Telling::Explained(turn)));
            spare = left.unwrap_or(spare);
        }
        Ok(Some(Self { points, decisive, stretch: None }))
    }

    /// How to tell `step`, the last on the trail. One that is counted needs nothing more.
    pub fn add(&mut self, replay: &Replay, step: &Step) -> Telling {
        if let Some(&telling) = self.decisive.get(&step.number) {
            return telling;
        }
        let (number, depth) = (step.number, step.depth);
        let stretch = self.stretch.get_or_insert(Stretch { number, depth, ..Stretch::default() });
        *match self.points.turn(number) {
            Some(Turn::Net) => &mut stretch.nets,
            Some(Turn::Guess) => &mut stretch.guesses,
            _ if step.single().is_some() => &mut stretch.singles,
            _ => &mut stretch.other_deductions,
        } += 1;
        stretch.last = number;
        stretch.removals += step.removed.len();
        stretch.filled += step.placed.len();
        stretch.empty_cells = replay.board().empty_cells().len();
        Telling::Counted
    }
}
