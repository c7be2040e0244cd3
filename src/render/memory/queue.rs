//! The queue of arcs at one step.

use serde::Serialize;

use crate::grid::{ArcQueue, Board, CellArc, CellSet, Digit, DigitSet};
use crate::trace::{Action, Replay, Step};

/// A queue starts with a thousand arcs, so only its front is given.
const SHOWN_ARCS: usize = 12;

#[derive(Debug, Default, Serialize)]
pub(in crate::render) struct Queue {
    /// Whether this is the first step, before which every arc was waiting.
    is_start: bool,
    /// How many arcs were waiting before the step.
    waiting: usize,
    /// How many of those were then revised without effect, and the first of them.
    idle: usize,
    idle_arcs: Vec<CellArc>,
    revision: Option<Revision>,
    /// How many arcs are waiting after the step, and the first of them.
    length: usize,
    front: Vec<CellArc>,
}

#[derive(Debug, Serialize)]
struct Revision {
    #[serde(flatten)]
    arc: CellArc,
    digit: Digit,
    /// The candidates that the cell still has.
    left: DigitSet,
    /// The cells whose arcs to this cell join the queue.
    put_back: CellSet,
    /// How many more would have, but were there already.
    already_waiting: usize,
}

impl Queue {
    /// Runs the queue from the guess before `step`, or from the start.
    pub fn of(replay: &Replay, step: &Step) -> Option<Self> {
        let trail = replay.trail();
        let index = trail.partition_point(|each| each.number < step.number);
        let after = |index: usize| trail.get(index + 1).map_or(replay.board(), |next| &next.before);
        let is_guess = |each: &Step| matches!(each.action, Action::Guess { .. });
        // The queue is made once the cages' sums have had their turn.
        let first =
            trail.iter().position(|each| each.reach().is_none()).filter(|&it| it <= index)?;
        let (mut queue, since) = match trail[..index].iter().rposition(is_guess) {
            Some(guess) => (ArcQueue::after_guess(&trail[guess].before, after(guess)), guess + 1),
            None => (ArcQueue::of_every_arc(&trail[first].before), first),
        };
        let mut facts = Self::default();
        for each in trail.get(since..=index)? {
            facts = Self::follow(&mut queue, each)?;
        }
        if is_guess(step) {
            queue = ArcQueue::after_guess(&step.before, after(index));
        }
        let (length, front) = (queue.iter().len(), queue.iter().take(SHOWN_ARCS).collect());
        Some(Self { is_start: step.number == first as u64 + 1, length, front, ..facts })
    }

    /// Takes from `queue` the arcs that come up on the way to `step`. Fails if one of them would
    /// have removed a candidate, or if the step revises an arc that is not waiting.
    fn follow(queue: &mut ArcQueue, step: &Step) -> Option<Self> {
        let mut facts = Self { waiting: queue.iter().len(), ..Self::default() };
        if let Action::DeadEnd(_) = step.action {
            return Some(facts);
        }
        let (board, revision) = (&step.before, step.revision());
        while let Some(arc) = queue.pop() {
            if let Some((_, digit)) = revision.filter(|&(revised, _)| revised == arc) {
                let left = board.candidates(arc.cell) - digit.into();
                let (mut put_back, mut already_waiting) = (CellSet::EMPTY, 0);
                if !left.is_empty() {
                    put_back = queue.put_back_after(arc, board);
                    already_waiting = board.empty_peers(arc.cell).len() - 1 - put_back.len();
                }
                facts.revision = Some(Revision { arc, digit, left, put_back, already_waiting });
                return Some(facts);
            } else if !is_consistent(board, arc) {
                return None;
            }
            facts.idle += 1;
            facts.idle_arcs.extend((facts.idle <= SHOWN_ARCS).then_some(arc));
        }
        // An empty queue is told as a consistent board, which takes every arc.
        let is_settled =
            || ArcQueue::of_every_arc(board).iter().all(|arc| is_consistent(board, arc));
        (step.pattern().is_none() && (facts.idle == 0 || is_settled())).then_some(facts)
    }
}

fn is_consistent(board: &Board, CellArc { cell, peer }: CellArc) -> bool {
    board.candidates(peer).only().is_none_or(|digit| !board.candidates(cell).contains(digit))
}
