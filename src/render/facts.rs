//! The facts that the sentence for each kind of step is given.

use serde::Serialize;

use super::blame::{Blame, shared_area};
use super::reach::{Reach, options, within_reach};
use crate::analyze::Traits;
use crate::grid::{Area, Candidate, Cell, Constraint, Digit, DigitSet, House, Tie};
use crate::trace::{Action, EliminationCause, Replay, Step};

/// A choice among the options of one constraint: what a guess, a backtrack and a fold are about.
#[derive(Debug, Serialize)]
pub(crate) struct Choice {
    pub cell: Cell,
    pub digit: Digit,
    /// Set where the choice is of a place for `digit` in this house, not of a digit for `cell`.
    pub house: Option<House>,
    /// The options that are open, this one included.
    pub options: Vec<Candidate>,
    /// Those that are left to try if this one fails.
    pub untried: Vec<Candidate>,
    /// Whether the step before this took back another option of the same choice.
    pub is_retry: bool,
}

impl Choice {
    /// `step` is the last on the trail.
    pub fn new(replay: &Replay, step: &Step, candidate: Candidate, among: Constraint) -> Self {
        let options: Vec<_> = step.before.options(among).collect();
        Self {
            cell: candidate.cell,
            digit: candidate.digit,
            house: if let Constraint::House(house, _) = among { Some(house) } else { None },
            untried: options.iter().copied().filter(|&option| option != candidate).collect(),
            options,
            is_retry: is_retry(replay, among),
        }
    }

    /// Keeps only the [`options`] that an algorithm with these `traits` has.
    pub fn seen_by(mut self, traits: Traits, step: &Step, among: Constraint) -> Self {
        self.options = options(&step.before, among, traits);
        self.untried.retain(|it| self.options.contains(it));
        self
    }
}

/// Whether the step before the latest took back another option of `choice`.
pub(super) fn is_retry(replay: &Replay, choice: Constraint) -> bool {
    matches!(
        replay.trail().iter().nth_back(1).map(|previous| &previous.action),
        Some(Action::Backtrack { among, .. } | Action::Fold { among, .. }) if *among == choice
    )
}

/// Digits that were tried in vain just before a step, all for one reason.
#[derive(Debug, Serialize)]
pub(super) struct Clash {
    #[serde(flatten)]
    reason: Refusal,
    digits: Vec<Digit>,
    /// The peers that hold them.
    cells: Vec<Cell>,
}

/// With none of these, the player's pencil marks leave the digit out.
#[derive(Debug, PartialEq, Serialize)]
struct Refusal {
    /// Why the cell that holds the digit is a peer, and the house or the cage that it shares.
    tie: Option<Tie>,
    house: Option<Area>,
    spoils_sum: bool,
}

/// Only those in `cell`: digits tried in a cell that the search has since left explain nothing.
pub(super) fn clashes(step: &Step, cell: Cell) -> Vec<Clash> {
    let (rules, mut groups) = (step.before.rules(), Vec::<Clash>::new());
    for &(tried, cause) in step.clashes.iter().filter(|(tried, _)| tried.cell == cell) {
        let reason = Refusal {
            tie: cause.peer().and_then(|peer| rules.tie(peer, cell)),
            house: cause.peer().and_then(|peer| shared_area(rules, peer, cell)),
            spoils_sum: cause == EliminationCause::Sum,
        };
        let index = groups.iter().position(|group| group.reason == reason).unwrap_or_else(|| {
            groups.push(Clash { reason, digits: Vec::new(), cells: Vec::new() });
            groups.len() - 1
        });
        groups[index].digits.push(tried.digit);
        groups[index].cells.extend(cause.peer());
    }
    groups.sort_by_key(|group| group.reason.spoils_sum);
    groups
}

/// A digit that had no alternative.
#[derive(Debug, Clone, Copy, Serialize)]
pub(super) struct Single {
    pub cell: Cell,
    pub digit: Digit,
    /// Where the digit has no other place, or `None` if the cell has no other digit.
    pub house: Option<House>,
    /// `full-house`, `hidden-single` or `naked-single`.
    pub technique: &'static str,
    /// Whether the cell has no other digit because it is the last of a cage with a sum.
    pub fills_cage: bool,
}

impl Single {
    pub fn of(step: &Step) -> Option<Self> {
        let (Candidate { cell, digit }, constraint) = step.single()?;
        let board = &step.before;
        let is_last_in = |house: &House| board.missing(*house).len() == 1;
        let full_house = match &step.action {
            Action::Deduction(deduction) if deduction.technique == "full-house" => {
                board.rules().houses_of(cell).find(is_last_in)
            }
            _ => None,
        };
        let (house, technique) = match (full_house, constraint) {
            (Some(house), _) => (Some(house), "full-house"),
            (None, Constraint::House(house, _)) => (Some(house), "hidden-single"),
            (None, Constraint::Cell(_)) => (None, "naked-single"),
        };
        let fills_cage =
            house.is_none() && Reach::of(board.grid(), cell).is_some_and(|it| it.empty == 1);
        Some(Self { cell, digit, house, technique, fills_cage })
    }
}

impl Blame {
    /// For a single or a dead end on the trail. No other step has one.
    pub fn of(replay: &Replay, step: &Step) -> Option<Self> {
        let constraint = match step.action {
            Action::DeadEnd(broken) => broken,
            _ => step.single()?.1,
        };
        let in_view = latest_visit(replay, step);
        // Plain backtracking also meets a dead end where every digit left would spoil a sum.
        Some(match step.action {
            Action::DeadEnd(_) => {
                Self::new(replay, &within_reach(&step.before, constraint), constraint, in_view)
            }
            _ => Self::new(replay, &step.before, constraint, in_view),
        })
    }
}

/// The house that the solver was visiting at `step`, if it is one that visits houses.
fn latest_visit(replay: &Replay, step: &Step) -> Option<House> {
    let mut earlier = replay.trail().iter().rev().skip_while(|other| other.number > step.number);
    earlier.find_map(|step| step.visits.last().copied())
}

/// A box's empty cells against its missing digits.
#[derive(Debug, Serialize)]
pub(crate) struct Table {
    house: House,
    digits: DigitSet,
    /// Each empty cell, with its candidates.
    pub rows: Vec<(Cell, DigitSet)>,
    /// The row that the step is about, or else the column.
    cell: Option<Cell>,
    digit: Option<Digit>,
}

impl Table {
    /// For a single or a dead end that was found on a visit to a box.
    pub fn of(replay: &Replay, step: &Step) -> Option<Self> {
        let (Action::Single(line) | Action::DeadEnd(line)) = step.action else { return None };
        let (house, board) = (latest_visit(replay, step)?, &step.before);
        let cells = board.rules().cells_in(house) & board.empty_cells();
        let rows = cells.iter().map(|cell| (cell, board.candidates(cell))).collect();
        let (cell, digit) = match line {
            Constraint::Cell(cell) => (Some(cell), None),
            Constraint::House(_, digit) => (None, Some(digit)),
        };
        Some(Self { house, digits: board.missing(house), rows, cell, digit })
    }
}
