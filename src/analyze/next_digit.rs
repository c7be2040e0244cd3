//! A short and easy argument for one more digit.
//!
//! A player who keeps no full pencil marks has nothing to show for a step that only removes
//! candidates. So steps are taken until one places a digit, and those that it does not rest on are
//! left out.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use super::prune::premises;
use crate::grid::{Board, Grid};
use crate::solve::techniques::{Memory, Position};
use crate::solve::{Ladder, Level};
use crate::trace::Event;

/// A `deduction` event, and its conclusions.
type Step = Vec<Event>;

/// Each step follows from those before it, and only the last places a digit. There is no argument
/// if `ladder` has no singles to end one with, or runs out.
pub(super) fn next_digit(start: Position<'_>, ladder: &Ladder) -> Option<Vec<Step>> {
    let singles = ladder.only(|it| it.level() == Level::Easy);
    if singles.rungs().is_empty() {
        return None;
    }
    let (mut board, mut memory, mut steps) =
        (start.board.clone(), Memory::default(), Vec::<Step>::new());
    loop {
        let position = Position { board: &board, ..start };
        let (technique, easiest) =
            memory.easiest(ladder, &position, |it, found| (it, found.events(it.name())))?;
        // Another step that is as easy may give a digit at once, or rest on fewer earlier steps.
        // Past the fixed patterns, listing all that every technique finds is too slow for a hint.
        let as_easy = ladder.only(|it| match it.level() {
            Level::Extreme => false,
            Level::Expert => *it == technique,
            level => level == technique.level(),
        });
        let options = [easiest.clone()].into_iter().chain(every_step(&as_easy, position));
        let arguments = options.flat_map(|step| endings(step, position, &singles));
        let pruned = arguments.map(|ending| needed(steps.iter().chain(&ending), board.grid()));
        if let Some(shortest) = pruned.min_by_key(Vec::len) {
            return Some(shortest);
        }
        board = after(&easiest, &board);
        steps.push(easiest);
    }
}

/// The ways in which `step` gives a digit: by itself, or with a single after it.
fn endings(step: Step, position: Position<'_>, singles: &Ladder) -> Vec<Vec<Step>> {
    if step.iter().any(|event| matches!(event, Event::Place(_))) {
        return vec![vec![step]];
    }
    let board = after(&step, position.board);
    let singles = every_step(singles, Position { board: &board, ..position });
    singles.into_iter().map(|single| vec![step.clone(), single]).collect()
}

/// `step` must only eliminate.
fn after(step: &Step, board: &Board) -> Board {
    let mut board = board.clone();
    step.iter().filter_map(Event::candidate).for_each(|removed| board.eliminate(removed));
    board
}

fn every_step(ladder: &Ladder, position: Position<'_>) -> Vec<Step> {
    let mut steps = Vec::new();
    for &technique in ladder.rungs() {
        let _ = technique.find(&position.all(), &mut |finding| {
            steps.push(finding.events(technique.name()));
            Continue(())
        });
    }
    steps
}

/// The last of `steps`, after those that it rests on.
fn needed<'a>(steps: impl DoubleEndedIterator<Item = &'a Step>, grid: &Grid) -> Vec<Step> {
    let (mut kept, mut relied_on) = (Vec::new(), BTreeSet::new());
    for step in steps.rev() {
        let mut removed = step.iter().filter_map(Event::candidate);
        if kept.is_empty() || removed.any(|it| relied_on.contains(&it)) {
            relied_on.extend(premises(&step[0], grid));
            kept.push(step.clone());
        }
    }
    kept.reverse();
    kept
}
