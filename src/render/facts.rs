//! The facts that the sentence for each kind of step is given.

use serde::Serialize;

use super::blame::Blame;
use crate::grid::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::trace::{Action, Replay, Step};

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
}

/// Whether the step before the latest took back another option of `choice`.
pub(super) fn is_retry(replay: &Replay, choice: Constraint) -> bool {
    matches!(
        replay.trail().iter().nth_back(1).map(|previous| &previous.action),
        Some(Action::Backtrack { among, .. } | Action::Fold { among, .. }) if *among == choice
    )
}

/// The digits that were tried in vain just before a step, by the house that already has them.
#[derive(Debug, Serialize)]
pub(super) struct Clash {
    /// `None` for those that the player's pencil marks leave out.
    house: Option<House>,
    digits: Vec<Digit>,
    /// Where the house has each.
    cells: Vec<Cell>,
}

/// Only those in `cell`: digits tried in a cell that the search has since left explain nothing.
pub(super) fn clashes(step: &Step, cell: Cell) -> Vec<Clash> {
    let mut groups: Vec<Clash> = Vec::new();
    for &(tried, cause) in step.clashes.iter().filter(|(tried, _)| tried.cell == cell) {
        let peer = cause.peer();
        let pair = peer.map(|peer| CellSet::from_iter([peer, cell]));
        let house = pair.and_then(|pair| step.before.rules().house_holding(pair));
        if groups.iter().all(|group| group.house != house) {
            groups.push(Clash { house, digits: Vec::new(), cells: Vec::new() });
        }
        for group in groups.iter_mut().filter(|group| group.house == house) {
            group.digits.push(tried.digit);
            group.cells.extend(peer);
        }
    }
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
        Some(Self { cell, digit, house, technique })
    }
}

impl Blame {
    /// For a single or a dead end on the trail. No other step has one.
    pub fn of(replay: &Replay, step: &Step) -> Option<Self> {
        let constraint = match step.action {
            Action::DeadEnd(broken) => broken,
            _ => step.single()?.1,
        };
        Some(Self::new(replay, &step.before, constraint, latest_visit(replay, step)))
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
