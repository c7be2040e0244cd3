//! Why a constraint has so few options: what stands in the way of each of the others.

use serde::Serialize;

use crate::analyze::Traits;
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::trace::{Action, Replay, Step, Traceback};

/// The case that a cell has no other candidate, or a digit no other place in a house.
#[derive(Debug, Serialize)]
pub(crate) struct Blame {
    /// The cell, if the constraint is a cell's.
    pub cell: Option<Cell>,
    /// The digit, if the constraint is a digit's in a house.
    pub digit: Option<Digit>,
    /// That house, or for a cell the fullest of its three, which leaves least to explain.
    pub house: House,
    /// The digits that `house` lacks.
    pub lacks: DigitSet,
    /// What rules out the digits, or the empty cells, that `house` alone would allow.
    pub obstacles: Vec<Obstacle>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Obstacle {
    pub digit: Digit,
    /// The cells that it rules `digit` out of.
    pub cells: CellSet,
    /// The peer that holds `digit`, and the house that it shares with the first of `cells`.
    pub by: Option<Cell>,
    pub house: Option<House>,
    /// Otherwise, the step that ruled it out. With neither, it was the player's pencil marks.
    pub step: Option<u64>,
}

impl Blame {
    /// `board` is the replay's own, or the one before a step on its trail. The case about a cell is
    /// made from `in_view`, if the reader is already looking at a house.
    pub fn new(
        replay: &Replay,
        board: &Board,
        constraint: Constraint,
        in_view: Option<House>,
    ) -> Self {
        // A dead end is told with its traceback, so both have to blame the same digits.
        let blames_first_cause = board.is_broken(constraint);
        let rules = board.rules();
        let (cell, digit, house) = match constraint {
            Constraint::House(house, digit) => (None, Some(digit), house),
            Constraint::Cell(cell) => {
                let mut houses = rules.lines_and_box(cell);
                houses.sort_by_key(|&house| (Some(house) != in_view, board.missing(house).len()));
                (Some(cell), None, houses[0])
            }
        };
        let (lacks, empty) = (board.missing(house), board.empty_cells());
        let mut unexplained: Vec<Candidate> = rules
            .members(constraint)
            .filter(|&c| empty.contains(c.cell) && lacks.contains(c.digit) && !board.is_open(c))
            .collect();
        let mut obstacles = Vec::new();
        while !unexplained.is_empty() {
            let obstacle = widest_obstacle(replay, board, &unexplained, blames_first_cause);
            unexplained.retain(|c| c.digit != obstacle.digit || !obstacle.cells.contains(c.cell));
            obstacles.push(obstacle);
        }
        if cell.is_some() {
            // What one house has can then be said in one breath.
            obstacles.sort_by_key(|obstacle| (obstacle.house.is_none(), obstacle.house));
        }
        Self { cell, digit, house, lacks, obstacles }
    }

    /// What `dead_end`, which this is the blame for, goes back to.
    ///
    /// Plain backtracking keeps no candidates, so its reader is told only of the digits in the way.
    /// Those are then the ones to blame, even where an earlier guess would have done as well.
    pub fn traceback<'a>(&self, replay: &'a Replay, dead_end: &'a Step) -> Traceback<'a> {
        let mut traceback = replay.traceback([dead_end]);
        if !dead_end.clashes.is_empty() {
            let culprits: CellSet = self.obstacles.iter().filter_map(|it| it.by).collect();
            let in_the_way = culprits | dead_end.before.rules().cells_in(self.house);
            let is_blamed =
                |guess: &&Step| guess.placed.iter().any(|c| in_the_way.contains(c.cell));
            traceback.guesses = replay.open_guesses().filter(is_blamed).collect();
        }
        traceback
    }
}

/// For a dead end of an algorithm that only strikes out candidates: the last one of the empty cell,
/// and the guess that has just taken it, unless a revision did. That algorithm sees nothing else,
/// so nothing else is told.
pub(super) fn last_candidate(
    replay: &Replay,
    dead_end: &Step,
    traits: Traits,
) -> Option<(Candidate, Option<Candidate>)> {
    let Action::DeadEnd(Constraint::Cell(cell)) = dead_end.action else { return None };
    let previous = replay.trail().iter().rfind(|step| step.number < dead_end.number)?;
    if let Some((arc, digit)) = previous.revision() {
        return (arc.cell == cell).then_some((Candidate::new(cell, digit), None));
    }
    let Action::Guess { candidate: guess, .. } = previous.action else { return None };
    let only_prunes = traits.keeps_candidates && !traits.fills_forced && traits.picks.is_some();
    let last = previous.before.candidates(cell).only().filter(|_| only_prunes)?;
    Some((Candidate::new(cell, last), Some(guess)))
}

/// The one thing that explains most of `candidates`, so that the sentence stays short.
fn widest_obstacle(
    replay: &Replay,
    board: &Board,
    candidates: &[Candidate],
    first_cause_only: bool,
) -> Obstacle {
    let (rules, Candidate { cell: first, digit }) = (board.rules(), candidates[0]);
    let wanted: CellSet = candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
    let holders = board.grid().iter().filter(|holder| holder.digit == digit);
    let age = |holder: &Candidate| replay.settler(*holder).map(|step| step.number);
    let step_for = |cell| age(&Candidate::new(cell, digit));
    let reach = |holder: &Candidate| {
        let seen = (rules.peers(holder.cell) & wanted).iter();
        seen.filter(|&cell| !first_cause_only || step_for(cell) == age(holder)).collect::<CellSet>()
    };
    let widest = holders.min_by_key(|holder| (std::cmp::Reverse(reach(holder).len()), age(holder)));
    if let Some((holder, cell)) = widest.and_then(|holder| Some((holder, reach(&holder).first()?)))
    {
        let house = rules.house_holding([holder.cell, cell].into_iter().collect());
        return Obstacle { digit, cells: reach(&holder), by: Some(holder.cell), house, step: None };
    }
    let step = step_for(first);
    let cells = wanted.iter().filter(|&cell| step_for(cell) == step).collect();
    Obstacle { digit, cells, by: None, house: None, step }
}
