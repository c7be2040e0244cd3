//! Judges a run by its outcome. Only if that is wrong does it matter how the solver searched.

use std::io::Read;

use serde::Serialize;

use super::clashes;
use super::diagnosis::Evidence;
use super::fault::{Cause, Fault, Kind};
use super::follower::Follower;
use super::moves::singles_finish;
use super::step::{Step, blanks, digits_in, includes};
use super::tree::Tree;
use crate::analyze::unstated::unstated_rules;
use crate::grid::{Candidate, Grid};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Correct,
    Faulty,
    Unfinished,
}

/// What a verdict rests on.
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "name", content = "of", rename_all = "kebab-case")]
pub(crate) enum Finding {
    Solved,
    /// The move from this board to the solution was not printed, and is taken as made.
    LastMoveUnprinted(u64),
    /// It tried everything, on a puzzle that has no solution.
    Exhausted,
    /// It says that there is no solution, and there is none.
    RightlyGivesUp,
    Fault(Box<Fault>),
    /// A valid answer, with nothing to show how it was reached.
    AnswerOnly,
    PuzzleOnly,
    CutOff,
    Crashed(String),
    /// It prints nothing new, again and again.
    Stuck,
    Stops,
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Solved | Self::LastMoveUnprinted(_) | Self::Exhausted | Self::RightlyGivesUp => {
                Verdict::Correct
            }
            Self::Fault(_) => Verdict::Faulty,
            _ => Verdict::Unfinished,
        }
    }
}

/// The finding, and its likely causes. `has_ended` says that the program is known to have ended
/// by itself, with its last board as its answer.
pub(super) fn judge<R: Read>(run: &mut Follower<R>, has_ended: bool) -> (Finding, Vec<Cause>) {
    if let Some(fault) = lost_solution(run, has_ended) {
        return (Finding::Fault(fault), vec![Cause::NoReturnTrue]);
    } else if !run.solutions.is_empty() {
        return (
            if shows_its_work(run) { Finding::Solved } else { Finding::AnswerOnly },
            Vec::new(),
        );
    }
    let has_solution = run.watcher.trail.is_some();
    if !has_solution && run.ending.says_no_solution() && !has_ended && !is_exhausted(run) {
        return (Finding::RightlyGivesUp, Vec::new());
    }
    let stack = run.watcher.stack.take();
    run.watcher.faults.extend(
        stack.and_then(|it| it.unerased()).filter(|_| run.ending.is_orderly()).map(|it| *it),
    );
    if !has_solution
        && run.watcher.faults.is_empty()
        && !blanks(&run.latest).is_empty()
        && is_exhausted(run)
    {
        return (Finding::Exhausted, Vec::new());
    }
    explain(run, has_ended)
}

/// The fault of a run that has reached a solution, if it gives something else as its answer.
fn lost_solution<R>(run: &Follower<R>, has_ended: bool) -> Option<Box<Fault>> {
    let (solution, (found, _)) = (run.solutions.first()?, run.first_solution?);
    let (ending, last) = (&run.ending, &run.latest);
    let is_board = ending.is_last_board_the_answer() || has_ended && !ending.says_no_solution();
    let is_kept = match is_board {
        true => blanks(last).is_empty() && last.find_breach().is_none(),
        false => !ending.says_no_solution(),
    };
    let erased = digits_in(solution, Step::between(solution, last).erased);
    let lost = erased.chain(solution.iter()).next().filter(|_| !is_kept)?;
    Some(Fault::new(Kind::SolutionLost { found, is_board }, run.output.boards, lost, last))
}

/// A single leap to the solution is all there is to see only if singles make it.
fn shows_its_work<R>(run: &Follower<R>) -> bool {
    let needs_no_search = || singles_finish(run.puzzle.givens(), run.has_shown_candidates);
    run.ending.changes > 1 || run.ending.changes == 1 && run.is_puzzle_printed && needs_no_search()
}

/// A solver that tests after it writes may well end on a digit that failed the test.
fn is_exhausted<R>(run: &Follower<R>) -> bool {
    let watcher = &run.watcher;
    let is_tested = watcher.clashes.standing.is_none() || watcher.clashes.were_taken_back;
    !watcher.has_left_log && is_tested && !run.ending.is_cut_off && watcher.log.is_exhausted()
}

/// For a run that has printed no solution.
fn explain<R: Read>(run: &Follower<R>, has_ended: bool) -> (Finding, Vec<Cause>) {
    let (watcher, ending, last) = (&run.watcher, &run.ending, run.output.boards);
    // A run that steps over givens prints a board again once for each at most.
    let is_stuck = run.is_stuck() || ending.reprints > 2 * run.latest.size().cell_count() as u64;
    let is_answer =
        !is_stuck && (ending.is_last_board_the_answer() || has_ended && ending.changes <= 1);
    let is_concluded = is_answer || ending.says_no_solution();
    let detour = watcher.trail.as_ref().and_then(|trail| trail.first_detour);
    let evidence = Evidence {
        tree: Tree::new(watcher.recorded.clone()),
        last_board: &run.latest,
        last_recorded: watcher.recorded[watcher.recorded.len() - 1].1.clone(),
        is_exhaustive: watcher.has_recorded_all()
            && (has_ended
                || ending.says_no_solution()
                || is_answer && run.latest == *run.puzzle.givens()),
        is_depth_first: !watcher.keeps_boards_waiting && detour.is_none(),
        says_no_solution: ending.says_no_solution(),
        written_digits: watcher.written_digits,
    };
    let solution = watcher.trail.as_ref().map(|trail| &trail.solution);
    let passed_over = evidence.passed_over(solution).filter(|_| !ending.says_no_solution());
    if !is_concluded
        && !is_stuck
        && ending.is_orderly()
        && passed_over.is_none()
        && let Some(number) = unprinted_last_move(run)
    {
        return (Finding::LastMoveUnprinted(number), Vec::new());
    }

    // What breaks only the model of a depth-first search is no fault in a search of another kind.
    let holds = |fault: &&Fault| match fault.kind {
        Kind::NotUndone { .. } => detour.is_none_or(|detour| detour >= fault.board),
        Kind::Repeated { .. } => run.is_stuck() || detour.is_none(),
        _ => true,
    };
    let holes = || {
        evidence
            .holes_in_answer(last, solution.filter(|_| is_answer && !ending.says_no_solution())?)
    };
    let skipped = watcher
        .trail
        .as_ref()
        .and_then(|trail| trail.skipped(evidence.tree.next_cell_rule()(&trail.best), last));
    // A run that may still come back to the position is given the benefit of the doubt.
    let is_left_for_good = |fault: &Fault| {
        let is_left = matches!(fault.kind, Kind::Skipped { left: Some(_), .. });
        let is_long = ending.changes > 2 * blanks(run.puzzle.givens()).len() as u64;
        is_left
            && evidence.is_depth_first
            && ending.is_orderly()
            && (is_long || !evidence.fitting_causes(fault).is_empty())
    };
    let fault = (watcher.faults.iter().find(holds).cloned().map(Box::new))
        .or(passed_over)
        .or_else(|| last_clash(run, is_answer))
        .or_else(holes)
        .or_else(|| {
            skipped.clone().filter(|fault| has_ended || is_concluded || is_left_for_good(fault))
        });
    match (fault, &ending.crash) {
        (Some(fault), _) => {
            let causes = evidence.causes(&fault);
            (Finding::Fault(fault), causes)
        }
        _ if is_stuck && ending.reprints > 1 => {
            (Finding::Stuck, vec![Cause::ZeroAsDigit, Cause::NeverWrites])
        }
        _ if is_stuck => (Finding::Stuck, vec![Cause::LoopRestarts]),
        (_, Some(crash)) => (Finding::Crashed(crash.clone()), Vec::new()),
        _ if ending.is_cut_off => (Finding::CutOff, Vec::new()),
        _ if ending.changes == 0 && ending.reprints > 1 => {
            (Finding::PuzzleOnly, vec![Cause::NoReturnTrue, Cause::StrictTest, Cause::NeverWrites])
        }
        _ if ending.changes == 0 => (Finding::PuzzleOnly, vec![Cause::StrictTest]),
        _ => {
            // What would explain it if the program did end here by itself.
            let evidence = Evidence { is_exhaustive: watcher.has_recorded_all(), ..evidence };
            (
                Finding::Stops,
                skipped.map(|fault| evidence.fitting_causes(&fault)).unwrap_or_default(),
            )
        }
    }
}

/// The clash that a run ends on, unless that may be a digit which it had yet to test.
fn last_clash<R>(run: &Follower<R>, is_answer: bool) -> Option<Box<Fault>> {
    let (clashes, ending, is_full) =
        (&run.watcher.clashes, &run.ending, blanks(&run.latest).is_empty());
    let is_meant = is_answer || is_full || ending.is_orderly() && !clashes.were_taken_back;
    let anywhere = || clashes::among(run.output.boards, &run.latest, blanks(run.puzzle.givens()));
    // A solver may leave its sums until the board is full, so only its last board can fail them.
    let wrong_sum = || {
        let (boards, last) = (run.watcher.recorded.iter(), &run.latest);
        let on_the_way = boards.filter(|it| includes(last, &it.1)).map(|it| (it.0, &it.1));
        let mut boards = on_the_way.chain([(run.output.boards, last)]);
        boards.find_map(clashes::wrong_sum).filter(|_| ending.is_orderly())
    };
    let clash =
        clashes.standing.clone().or_else(|| is_full.then(|| anywhere().or_else(wrong_sum))?);
    clash.filter(|_| is_meant && !ending.says_no_solution())
}

/// For a run that misses its solution: a further rule that it has kept on all its `boards`, and
/// that may be why. The diagonals are so often meant that they are named beside any other cause.
pub(super) fn perhaps_rules(
    finding: &Finding,
    causes: &[Cause],
    boards: &[(u64, Grid)],
) -> Option<&'static str> {
    let missed = match finding {
        Finding::Fault(fault) if matches!(fault.kind, Kind::Skipped { .. }) => Some(fault),
        Finding::Stops => None,
        _ => return None,
    };
    let tree = Tree::new(boards.to_vec());
    unstated_rules(&boards[0].1).find_map(|(name, rules)| {
        let breaks = |grid: &Grid, it| grid.clone().with_rules(&rules).peer_holding(it).is_some();
        let is_forbidden =
            missed.is_some_and(|it| breaks(&it.grid, Candidate::new(it.cell, it.digit)));
        // A digit that nothing is built on may not have been tested yet.
        let mut built_on = tree.nodes.iter().filter(|node| !node.children.is_empty());
        let is_kept =
            built_on.all(|it| !digits_in(&it.grid, it.added).any(|digit| breaks(&it.grid, digit)));
        let may_be_why = causes.contains(&Cause::StrictTest) || name == "diagonal" && is_forbidden;
        (is_kept && may_be_why).then_some(name)
    })
}

/// The board from which one move, of a kind that the run has been making, reaches a solution.
fn unprinted_last_move<R>(run: &Follower<R>) -> Option<u64> {
    let (watcher, trail) = (&run.watcher, run.watcher.trail.as_ref()?);
    let finishes = |grid: &Grid| singles_finish(grid, watcher.log.fills_hidden_singles());
    let is_made = match blanks(&trail.best).only() {
        // If the run turned back here, it may be one that never tries this digit.
        Some(cell) => {
            trail.left.is_none() || watcher.written_digits.contains(trail.solution.get(cell)?)
        }
        None if !watcher.fills_singles => false,
        None if trail.best == run.latest && finishes(&trail.best) => true,
        // A run that still needs a guess may have been cut short, unless it says that it was not.
        None => {
            run.ending.says_solved
                && digits_in(&trail.solution, blanks(&trail.best)).any(|guess| {
                    let mut guessed = trail.best.clone();
                    guessed.set(guess.cell, Some(guess.digit));
                    finishes(&guessed)
                })
        }
    };
    (is_made && run.ending.changes > 0).then_some(trail.number)
}
