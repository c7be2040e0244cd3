//! Why a constraint has so few options: what stands in the way of each of the others.

use serde::Serialize;

use super::reach::Reach;
use crate::analyze::Traits;
use crate::grid::{
    Area, Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, Rules,
};
use crate::trace::{Action, Replay, Step, Traceback};

/// The case that a cell has no other candidate, or a digit no other place in a house.
#[derive(Debug, Serialize)]
pub(crate) struct Blame {
    /// The cell, if the constraint is a cell's.
    pub cell: Option<Cell>,
    /// The digit, if the constraint is a digit's in a house.
    pub digit: Option<Digit>,
    /// That house, or for a cell the fullest of its own, which leaves least to explain.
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
    /// The peer that holds `digit`, and the house or the cage that it shares with the first of
    /// `cells`, if it shares one.
    pub by: Option<Cell>,
    pub house: Option<Area>,
    /// Otherwise, the cage that could not make its sum with `digit`.
    pub reach: Option<Reach>,
    /// Otherwise, the step that ruled it out. With none of these, it was the player's pencil marks.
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
                let rank = |&house: &House| (Some(house) != in_view, board.missing(house).len());
                let house = rules.houses_of(cell).min_by_key(rank);
                (Some(cell), None, house.expect("every cell has a row"))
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
            obstacles.sort_by_key(|it| (it.by.is_none(), it.house.is_none(), it.house));
        }
        Self { cell, digit, house, lacks, obstacles }
    }

    pub fn blames_a_sum(&self) -> bool {
        self.obstacles.iter().any(|it| it.reach.is_some())
    }

    /// What `dead_end`, which this is the blame for, goes back to.
    ///
    /// Plain backtracking keeps no candidates, so its reader is told only of the digits in the way.
    /// Those are then the ones to blame, even where an earlier guess would have done as well.
    pub fn traceback<'a>(&self, replay: &'a Replay, dead_end: &'a Step) -> Traceback<'a> {
        let mut traceback = replay.traceback([dead_end]);
        if !dead_end.clashes.is_empty() {
            let culprits: CellSet = self.obstacles.iter().filter_map(|it| it.by).collect();
            let rules = dead_end.before.rules();
            let mut in_the_way = culprits | rules.cells_in(self.house);
            if let Some(cell) = self.cell.filter(|_| self.blames_a_sum()) {
                in_the_way |= rules.cage_mates(cell);
            }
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
        let (cells, house) = (reach(&holder), shared_area(rules, holder.cell, cell));
        return Obstacle { digit, cells, by: Some(holder.cell), house, reach: None, step: None };
    }
    // Unless a step of its own removed it, a sum took it as the cage filled up.
    let is_for_a_sum = |cell| {
        let fills_cage =
            |step: &Step| step.placed.iter().any(|it| rules.cage_mates(cell).contains(it.cell));
        !board.grid().digits_in_reach(cell).contains(digit)
            && replay.settler(Candidate::new(cell, digit)).is_none_or(fills_cage)
    };
    if is_for_a_sum(first) {
        let cells = wanted & (rules.cage_mates(first) | first.into());
        let reach = Reach::of(board.grid(), first);
        return Obstacle { digit, cells, by: None, house: None, reach, step: None };
    }
    let step = step_for(first);
    let cells = wanted.iter().filter(|&it| step_for(it) == step && !is_for_a_sum(it)).collect();
    Obstacle { digit, cells, by: None, house: None, reach: None, step }
}

/// The house that two cells share, or else the cage.
pub(super) fn shared_area(rules: &Rules, a: Cell, b: Cell) -> Option<Area> {
    let both = CellSet::from_iter([a, b]);
    let cage = || rules.cages().iter().position(|cage| (both - cage.cells).is_empty());
    rules.house_holding(both).map(Area::House).or_else(|| Some(Area::Cage(cage()? as u8)))
}
