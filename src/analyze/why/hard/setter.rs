//! What a setter can change: one more clue to soften the puzzle, and givens that it can spare.

use serde::Serialize;

use crate::analyze::UniquePuzzle;
use crate::analyze::effort::OpenMoves;
use crate::analyze::rating::Walk;
use crate::analyze::why::budget::{Budget, is_small};
use crate::grid::{Board, Candidate, Cell, Digit, Grid};
use crate::solve::{Ladder, Level};

/// How much may be spent on steps past the basics, each of which costs about the cube of the
/// number of empty cells.
const WORK: usize = 600_000_000;

/// Of the clues that leave only singles, this many of the most promising are timed.
const SHORTLIST: usize = 8;

#[derive(Debug, Serialize)]
pub(crate) struct Advice {
    pub clue: Option<Clue>,
    /// Whether every clue was tried as far as it had to be.
    has_tried_all_clues: bool,
    /// Givens that can each go, one at a time, and leave one solution.
    pub redundant: Vec<Candidate>,
    /// Some of those that can all go together, leaving none to spare.
    removable_together: Vec<Candidate>,
    has_all_redundant: bool,
}

/// The extra clue that softens the puzzle most, and the ratings with it.
#[derive(Debug, Serialize)]
pub(crate) struct Clue {
    pub cell: Cell,
    pub digit: Digit,
    level: Level,
    pub technique: &'static str,
    /// Only where singles are then enough, since it is what tells such clues apart.
    effort: Option<u32>,
    /// How many clues reach that level, this one included.
    equals: usize,
}

impl Advice {
    /// `level` is the puzzle's own.
    pub fn of(unique: &UniquePuzzle, level: Level) -> Self {
        let mut work = WORK;
        let mut levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].into_iter();
        let clue = levels.find_map(|to| (to <= level).then(|| soften(unique, to, &mut work))?);

        let mut budget = Budget::new();
        let mut is_spare = |givens: &Grid, given| is_spare(givens, given, &mut budget);
        let mut givens = unique.givens().clone();
        let redundant: Vec<_> = givens.iter().filter(|&given| is_spare(&givens, given)).collect();
        let mut removable_together = redundant.clone();
        removable_together.retain(|&given| {
            let can_go = is_spare(&givens, given);
            givens.set(given.cell, (!can_go).then_some(given.digit));
            can_go
        });
        let (has_tried_all_clues, has_all_redundant) = (work > 0, budget.has_sufficed);
        Self { clue, has_tried_all_clues, redundant, removable_together, has_all_redundant }
    }
}

/// A given is spare if, without it, no other digit in its cell leads to a solution.
fn is_spare(givens: &Grid, given: Candidate, budget: &mut Budget) -> bool {
    let mut fewer = givens.clone();
    fewer.set(given.cell, None);
    let mut rival = Board::new(&fewer);
    rival.eliminate(given);
    budget.solutions(&rival, 1).is_some_and(|found| found.is_empty())
}

/// The best of the clues with which the techniques of `level` are enough. Past the expert level
/// there is nothing more to try, so there it settles for the clue that gets them furthest.
fn soften(unique: &UniquePuzzle, level: Level, work: &mut usize) -> Option<Clue> {
    let ladder = Ladder::up_to(level);
    let with = |clue: Candidate| {
        let mut givens = unique.givens().clone();
        givens.set(clue.cell, Some(clue.digit));
        UniquePuzzle::counted(givens, unique.solution().clone())
    };
    let clues = unique.solution().iter().filter(|&clue| !unique.givens().holds(clue));
    let mut ranked: Vec<_> =
        clues.map(|clue| (Demand::of(with(clue).givens(), &ladder, work), clue)).collect();
    ranked.sort();
    let is_last_resort = level == Level::Expert && *work > 0 && is_small(unique.givens());
    if ranked.first()?.0.candidates_left == 0 || !is_last_resort {
        ranked.retain(|(demand, _)| demand.candidates_left == 0);
    }
    let timed = |&(_, clue): &(_, Candidate)| (with(clue).effort(), clue);
    let (effort, clue) = match level {
        Level::Easy => ranked.iter().take(SHORTLIST).map(timed).min()?,
        _ => (None, ranked.first()?.1),
    };
    let hardest = with(clue).hardest_step();
    let (level, technique, equals) = (hardest.level(), hardest.name(), ranked.len());
    Some(Clue { cell: clue.cell, digit: clue.digit, level, technique, effort, equals })
}

/// What a puzzle asks of a ladder. Less is easier, and earlier fields count first.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Demand {
    candidates_left: usize,
    /// Of the steps above singles.
    highest_rung: usize,
    harder_steps: usize,
    /// The empty cells to look through, summed over the singles.
    scanning: usize,
}

impl Demand {
    fn of(givens: &Grid, ladder: &Ladder, work: &mut usize) -> Self {
        let (mut walk, mut demand) = (Walk::new(Board::new(givens), ladder), Self::default());
        while *work > 0 {
            let empty = walk.board.empty_cells().len();
            let open = OpenMoves::on(&walk.board).cells.len();
            let technique = walk.next();
            let climbed = technique.or(ladder.rungs().last().copied());
            if climbed.is_some_and(|technique| technique.level() > Level::Medium) {
                *work = work.saturating_sub(empty.pow(3));
            }
            let Some(technique) = technique else { break };
            if technique.level() == Level::Easy {
                demand.scanning += empty / open.max(1);
            } else {
                demand.highest_rung = demand.highest_rung.max(ladder.rung_of(technique));
                demand.harder_steps += 1;
            }
        }
        let left = walk.board.empty_cells().iter().map(|cell| walk.board.candidates(cell).len());
        Self { candidates_left: left.sum(), ..demand }
    }
}
