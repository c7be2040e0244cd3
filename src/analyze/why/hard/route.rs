//! The way through a puzzle: how hard each step is, how much choice there is, and where it sticks.

use serde::Serialize;

use crate::analyze::effort::OpenMoves;
use crate::analyze::why::walkthrough::{GUESS, Walkthrough, technique_of};
use crate::grid::{Candidate, Grid, Marks, Puzzle};
use crate::solve::{Ladder, Level, Solver};
use crate::trace::{Event, Step};

/// With no more open moves than this, a player has to hunt.
pub(super) const SCARCE: usize = 2;

#[derive(Debug, Serialize)]
pub(crate) struct Route {
    pub level: Level,
    /// The hardest that is used, or `guess`, or `none` for a full grid.
    pub technique: String,
    /// False if the limit on guesses came before the solution.
    pub is_complete: bool,
    /// The median number of open moves before a single, leaving out the last few cells.
    pub typical_open_moves: Option<usize>,
    /// The longest run of singles that each had at most one rival.
    pub narrowest: Option<Stretch>,
    pub steps: Vec<Stage>,
    pub bottlenecks: Vec<Bottleneck>,
    #[serde(skip)]
    pub log: Vec<Event>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Stage {
    pub step: u64,
    pub technique: String,
    pub level: Level,
    /// How many cells had a single just before.
    open_moves: usize,
    pub empty_cells: usize,
    /// How far up the ladder its technique stands.
    #[serde(skip)]
    rung: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct Stretch {
    pub first_step: u64,
    pub last_step: u64,
}

/// From where singles run dry to where they start again.
#[derive(Debug, Serialize)]
pub(crate) struct Bottleneck {
    pub first_step: u64,
    pub last_step: u64,
    /// The first use of its hardest technique.
    pub hardest_step: u64,
    technique: String,
    level: Level,
    /// Those of all its steps, in order.
    techniques: Vec<String>,
    position: Grid,
    candidates: Marks,
    empty_cells: usize,
    /// The single that comes next, and how many follow without a break, that one included.
    opens: Option<Candidate>,
    singles_after: usize,
    /// Orders bottlenecks by how much they ask.
    #[serde(skip)]
    pub severity: (usize, usize),
}

impl Route {
    /// `puzzle` must repeat no digit.
    pub fn of(puzzle: &Puzzle) -> Self {
        let solver = Solver::new(puzzle).expect("a position with a solution repeats no digit");
        let Walkthrough { log, replay } = Walkthrough::of(&solver);
        let (ladder, trail) = (Ladder::default(), replay.trail());
        let steps: Vec<_> = trail.iter().map(|step| Stage::of(step, &ladder)).collect();
        let hardest = hardest(&steps);
        // The last cells are easy to fill in, though few are open.
        let body = &steps[..steps.partition_point(|step| step.empty_cells > puzzle.size().side())];
        Self {
            level: hardest.map_or(Level::Easy, |step| step.level),
            technique: hardest.map_or("none", |step| &step.technique).to_owned(),
            is_complete: replay.board().is_full(),
            typical_open_moves: typical_open_moves(body),
            narrowest: narrowest(body),
            bottlenecks: bottlenecks(&steps, trail),
            steps,
            log,
        }
    }
}

impl Stage {
    fn of(step: &Step, ladder: &Ladder) -> Self {
        let technique = ladder.named(technique_of(step));
        Self {
            step: step.number,
            technique: technique.map_or(GUESS, |technique| technique.name()).to_owned(),
            level: technique.map_or(Level::Extreme, |technique| technique.level()),
            open_moves: OpenMoves::on(&step.before).cells.len(),
            empty_cells: step.before.empty_cells().len(),
            rung: technique.map_or(usize::MAX, |technique| ladder.rung_of(technique)),
        }
    }

    fn is_single(&self) -> bool {
        self.level == Level::Easy
    }
}

fn hardest(steps: &[Stage]) -> Option<&Stage> {
    steps.iter().rev().max_by_key(|step| step.rung)
}

fn typical_open_moves(steps: &[Stage]) -> Option<usize> {
    let singles = steps.iter().filter(|step| step.is_single());
    let mut counts: Vec<_> = singles.map(|step| step.open_moves).collect();
    counts.sort_unstable();
    counts.get(counts.len() / 2).copied()
}

fn narrowest(steps: &[Stage]) -> Option<Stretch> {
    let runs = steps.split(|step| !step.is_single() || step.open_moves > SCARCE);
    let longest = runs.rev().max_by_key(|run| run.len())?;
    Some(Stretch { first_step: longest.first()?.step, last_step: longest.last()?.step })
}

fn bottlenecks(steps: &[Stage], trail: &[Step]) -> Vec<Bottleneck> {
    let (mut found, mut start) = (Vec::new(), 0);
    for run in steps.chunk_by(|one, next| one.is_single() == next.is_single()) {
        let end = start + run.len();
        if let Some(hardest) = hardest(run).filter(|step| !step.is_single()) {
            let board = &trail[start].before;
            found.push(Bottleneck {
                first_step: steps[start].step,
                last_step: steps[end - 1].step,
                hardest_step: hardest.step,
                technique: hardest.technique.clone(),
                level: hardest.level,
                techniques: run.iter().map(|step| step.technique.clone()).collect(),
                position: board.grid().clone(),
                candidates: board.marks(),
                empty_cells: steps[start].empty_cells,
                opens: trail.get(end).and_then(|step| step.placed.first().copied()),
                singles_after: steps[end..].iter().take_while(|step| step.is_single()).count(),
                severity: (hardest.rung, run.len()),
            });
        }
        start = end;
    }
    found
}
