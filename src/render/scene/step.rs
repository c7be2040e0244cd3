//! The scene of one step of a search.

use super::{Line, Mark, Scene, truth};
use crate::analyze::Traits;
use crate::grid::{Board, Candidate, Cell, Constraint};
use crate::render::blame::{Blame, last_candidate};
use crate::render::facts::Single;
use crate::render::memory::Conflicts;
use crate::render::reach::options;
use crate::trace::{Action, EliminationCause, Figure, FigureLine, Link, Replay, Step, Tone};

impl<'a> Scene<'a> {
    /// A step of the trail, with its causes and its conclusions, as an algorithm with these
    /// `traits` sees it. It has no words yet.
    pub fn of_step(replay: &'a Replay, step: &'a Step, traits: Traits) -> Self {
        let open_guesses = replay.open_guesses().filter(|guess| guess.number <= step.number);
        let guessed = open_guesses.flat_map(|guess| &guess.placed).map(|it| it.cell).collect();
        let mut scene = Self::new(replay.puzzle(), &step.before).with_guessed(guessed);
        if let Some(pattern) = step.pattern() {
            scene.lines = pattern_lines(&step.before, &pattern.figure);
            scene.shows_candidates = true;
        } else {
            // The digits in its way are enough to show a single.
            let needs_candidates = step.single().is_none() || traits.reasons_from_options;
            scene = scene
                .with_candidates(traits.keeps_candidates && needs_candidates)
                .with(causes(replay, step, traits))
                .with(step.pruned.iter().chain(&step.out_of_reach).copied().map(Mark::Pruned));
        }
        scene
            .with(step.removed.iter().copied().map(Mark::Removed))
            .with(step.placed.iter().copied().map(Mark::Placed))
    }

    /// The board as `replay` leaves it. Once it is full, its guesses are known to be right.
    pub fn after(replay: &'a Replay) -> Self {
        let scene = Self::new(replay.puzzle(), replay.board());
        if replay.board().is_full() { scene } else { scene.with_guessed(replay.guessed_cells()) }
    }
}

/// Whatever a log's figure draws that is not so on `board` is left out.
fn pattern_lines(board: &Board, figure: &Figure) -> Vec<Line> {
    let whole: Vec<_> = Mark::all_in(figure).collect();
    let line = |depth, mut marks: Vec<Mark>, links: &[Link]| {
        marks.retain(|&mark| truth::is_there(board, mark));
        let links = links.iter().filter_map(|&link| truth::mend(board, link, &whole)).collect();
        Line { words: String::new(), depth, marks, links }
    };
    if figure.lines.is_empty() {
        return vec![line(0, whole.clone(), &figure.links)];
    }
    let of_line =
        |FigureLine { depth, supposes, houses, cells, candidates, links }: &FigureLine| {
            let supposed = supposes.iter().copied().map(Mark::Supposed);
            line(
                *depth,
                Mark::of_pattern(houses, cells, candidates).chain(supposed).collect(),
                links,
            )
        };
    figure.lines.iter().map(of_line).collect()
}

/// What the sentence about any step but a pattern points at, besides what the step does.
fn causes(replay: &Replay, step: &Step, traits: Traits) -> Vec<Mark> {
    match &step.action {
        &Action::Guess { candidate, among } => {
            let clashes = step.clashes.iter().filter(|(tried, _)| tried.cell == candidate.cell);
            let culprits = clashes
                .clone()
                .filter_map(|&(tried, by)| Some(Candidate::new(by.peer()?, tried.digit)));
            let untried =
                options(&step.before, among, traits).into_iter().filter(|&it| it != candidate);
            let marks = house_of(among).into_iter().chain(culprits.map(Mark::Culprit));
            let spoils_sum = clashes.into_iter().any(|&(_, by)| by == EliminationCause::Sum);
            let marks =
                marks.chain(cage_mates(&step.before, candidate.cell).filter(|_| spoils_sum));
            marks.chain(untried.map(Mark::Untried)).collect()
        }
        &Action::DeadEnd(broken) => dead_end(replay, step, broken, traits),
        Action::Backtrack { undone, .. } => {
            let blamed =
                Conflicts::of(replay, step, traits).map(|it| it.blamed).unwrap_or_default();
            let standing = blamed.into_iter().filter(|guess| !undone.contains(guess));
            standing.map(Mark::Suspect).chain(undone.iter().copied().map(Mark::Undone)).collect()
        }
        &Action::Fold { candidate, .. } => vec![Mark::Undone(candidate)],
        Action::Single(_) | Action::Deduction(_) => match step.single() {
            Some((_, within)) if traits.reasons_from_options => Vec::from_iter(house_of(within)),
            Some((it, _)) if Single::of(step).is_some_and(|single| single.fills_cage) => {
                cage_mates(&step.before, it.cell).collect()
            }
            _ => Blame::of(replay, step)
                .map(|blame| obstacles(&step.before, &blame))
                .unwrap_or_default(),
        },
    }
}

fn house_of(constraint: Constraint) -> Option<Mark> {
    match constraint {
        Constraint::House(house, _) => Some(Mark::InView(house)),
        Constraint::Cell(_) => None,
    }
}

/// The rest of the cage whose sum is in the way in `cell`.
fn cage_mates(board: &Board, cell: Cell) -> impl Iterator<Item = Mark> {
    board.rules().cage_mates(cell).iter().map(|mate| Mark::Cell(mate, Tone::Cause))
}

/// The digits that leave a constraint with one option, or with none.
fn obstacles(board: &Board, blame: &Blame) -> Vec<Mark> {
    let mut marks = vec![Mark::InView(blame.house)];
    if let Some(cell) = blame.cell.filter(|_| blame.blames_a_sum()) {
        marks.extend(cage_mates(board, cell));
    }
    for obstacle in &blame.obstacles {
        marks.extend(obstacle.by.map(|by| Mark::Culprit(Candidate::new(by, obstacle.digit))));
        if blame.cell.is_none() {
            let places = Candidate::each(obstacle.cells, obstacle.digit.into());
            marks.extend(places.map(|place| Mark::Crossed(place, obstacle.by)));
        }
    }
    marks
}

fn dead_end(replay: &Replay, step: &Step, broken: Constraint, traits: Traits) -> Vec<Mark> {
    if let Some(conflicts) = Conflicts::of(replay, step, traits) {
        let clashes = step.clashes.iter().filter(|it| Constraint::Cell(it.0.cell) == broken);
        let culprits =
            clashes.filter_map(|&(tried, by)| Some(Candidate::new(by.peer()?, tried.digit)));
        let suspects = conflicts.set.into_iter().map(Mark::Suspect);
        return culprits.map(Mark::Culprit).chain(suspects).chain([Mark::Broken(broken)]).collect();
    }
    let Some(blame) = Blame::of(replay, step) else { return Vec::new() };
    let mut marks = match (last_candidate(replay, step, traits), blame.cell) {
        (Some((last, guess)), _) => {
            guess.map(Mark::Culprit).into_iter().chain([Mark::Lost(last)]).collect()
        }
        (None, Some(cell)) => {
            let lost = blame.obstacles.iter().map(|it| Mark::Lost(Candidate::new(cell, it.digit)));
            obstacles(&step.before, &blame).into_iter().chain(lost).collect()
        }
        (None, None) => obstacles(&step.before, &blame),
    };
    let guesses = blame.traceback(replay, step).guesses.into_iter();
    marks.extend(guesses.flat_map(|guess| &guess.placed).copied().map(Mark::Suspect));
    marks.push(Mark::Broken(broken));
    marks
}
