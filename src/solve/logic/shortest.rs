//! Plans a way through with few steps beyond the basics.
//!
//! It is a beam search. From each of a few positions it tries every finding, applies the basics,
//! and keeps the few positions with the fewest candidates left. So what it finds is short, but is
//! not proved to be the shortest.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::lookahead::candidate_count;
use super::payoff::Basics;
use crate::grid::{Board, Literal};
use crate::solve::techniques::{Finding, Position};
use crate::solve::{Ladder, Level, Technique};
use crate::trace::Rule;

/// How many positions are kept at each depth.
const BEAM: usize = 12;

/// Looking at a position costs the square of its candidates. Past this much the beam narrows to
/// one, and past `MOST_WORK` the plan is given up. Only large grids come near the second.
const WORK_AT_FULL_WIDTH: usize = 4_000_000;
const MOST_WORK: usize = 16_000_000;

/// A way through: the basics, and a chosen step wherever they stall.
pub(super) struct Plan {
    basics: Basics,
    steps: Vec<Planned>,
}

#[derive(Clone)]
struct Planned {
    board: Board,
    technique: Technique,
    /// Which of the technique's findings, when all are asked for.
    finding: usize,
}

#[derive(Clone)]
struct Route {
    steps: Vec<Planned>,
    board: Board,
    /// The candidates that are left, and then the size of all its proofs. Less is better.
    cost: (usize, usize),
}

struct Planner<'a> {
    basics: &'a Basics,
    start: Position<'a>,
    work: usize,
}

/// There is no plan if the easiest path has to guess, or if nothing shorter than it is found.
pub(super) fn plan(ladder: &Ladder, position: Position<'_>) -> Option<Plan> {
    let basics = Basics::of(ladder);
    let start = Position { board: &basics.after(position.board, &[])?, ..position };
    let mut planner = Planner { basics: &basics, start, work: 0 };
    let easiest = planner.easiest_levels(ladder)?;
    let hardest = easiest.iter().copied().max().unwrap_or(Level::Medium);
    let allowed = ladder.only(|it| it.level() > Level::Medium && it.level() <= hardest);

    let mut beam = vec![Route { steps: Vec::new(), board: start.board.clone(), cost: (0, 0) }];
    for _ in 1..easiest.len() {
        let mut next = Vec::new();
        for route in &beam {
            planner.extend(route, allowed.rungs(), &mut next);
        }
        match next.first() {
            Some(best) if best.board.is_full() => {
                return Some(Plan { steps: best.steps.clone(), basics });
            }
            Some(_) if planner.work < MOST_WORK => {}
            _ => break,
        }
        next.truncate(if planner.work < WORK_AT_FULL_WIDTH { BEAM } else { 1 });
        beam = next;
    }
    None
}

impl Plan {
    /// Hands `take` the finding to use in `position`.
    pub fn step<T>(
        &self,
        position: Position<'_>,
        mut take: impl FnMut(Technique, Finding<'_>) -> T,
    ) -> Option<T> {
        let Some(planned) = self.steps.iter().find(|step| step.board == *position.board) else {
            return self.basics.ladder().easiest(&position, take);
        };
        let (mut earlier, mut taken) = (0, None);
        let _ = planned.technique.find(&position.all(), &mut |finding| {
            if earlier < planned.finding {
                earlier += 1;
                return ControlFlow::Continue(());
            }
            taken = Some(take(planned.technique, finding));
            ControlFlow::Break(())
        });
        taken
    }
}

impl Planner<'_> {
    /// The level of each step beyond the basics on the easiest path, if that finishes the puzzle.
    fn easiest_levels(&self, ladder: &Ladder) -> Option<Vec<Level>> {
        let (mut board, mut levels, mut work) = (self.start.board.clone(), Vec::new(), 0);
        while !board.is_full() {
            work += candidate_count(&board).pow(2);
            let position =
                (work < MOST_WORK).then_some(Position { board: &board, ..self.start })?;
            let (level, conclusions) = ladder
                .easiest(&position, |technique, it| (technique.level(), it.conclusions.to_vec()))?;
            levels.push(level);
            board = self.basics.after(&board, &conclusions)?;
        }
        Some(levels)
    }

    /// Offers `best` each route that is one step longer than `route`.
    fn extend(&mut self, route: &Route, techniques: &[Technique], best: &mut Vec<Route>) {
        self.work += candidate_count(&route.board).pow(2);
        let position = Position { board: &route.board, wants_all: true, ..self.start };
        // An easier technique has the simpler argument for the same conclusions.
        let mut seen = BTreeSet::<Vec<Literal>>::new();
        for &technique in techniques {
            let mut count = 0;
            let _ = technique.find(&position, &mut |finding| {
                count += 1;
                let is_new = seen.insert(finding.conclusions.to_vec());
                let after = is_new.then(|| self.basics.after(&route.board, finding.conclusions));
                let Some(board) = after.flatten() else { return ControlFlow::Continue(()) };
                let left = candidate_count(&board);
                if best.get(BEAM - 1).is_none_or(|last| left <= last.cost.0) {
                    let step =
                        Planned { board: route.board.clone(), technique, finding: count - 1 };
                    let steps = route.steps.iter().cloned().chain([step]).collect();
                    let cost = (left, route.cost.1 + Rule::size(&(finding.argue)().proof));
                    keep_if_good(best, Route { steps, board, cost });
                }
                ControlFlow::Continue(())
            });
        }
    }
}

/// Keeps `best` in order, and with one route to each board.
fn keep_if_good(best: &mut Vec<Route>, route: Route) {
    if best.iter().all(|other| other.board != route.board || route.cost < other.cost) {
        best.retain(|other| other.board != route.board);
        best.insert(best.partition_point(|other| other.cost <= route.cost), route);
        best.truncate(BEAM);
    }
}
