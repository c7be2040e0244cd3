//! The roles of a forcing chain or net, which `words/families/nets.j2` puts into words.

use serde::Serialize;

use super::thread::{End, Move, Thread};
use crate::grid::{Board, Candidate, Constraint, Literal};

/// Why the threads settle the conclusion.
#[derive(Debug, Clone, Copy)]
pub(super) enum Form {
    /// One thread assumes the opposite, and breaks.
    DeadEnd,
    /// Each option of this constraint has a thread that reaches it.
    Cases(Constraint),
    /// A candidate has two threads that reach it: one if it is true, one if it is false.
    EitherWay,
}

#[derive(Serialize)]
pub(super) struct Roles<'a> {
    variant: &'static str,
    /// The constraint whose options are the cases.
    pub split: Option<Constraint>,
    pub threads: Vec<Told<'a>>,
    conclusion: Literal,
}

#[derive(Serialize)]
pub(super) struct Told<'a> {
    pub assumption: Literal,
    pub steps: Vec<Step<'a>>,
    /// The constraint that is left with no option, at a dead end.
    pub broken: Option<Constraint>,
    /// Its options, or the candidate that the thread sets out to rule out.
    pub gone: Vec<Gone>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Step<'a> {
    Single {
        single: Candidate,
        within: Constraint,
        gone: Vec<Gone>,
    },
    Pattern {
        truths: &'a [Constraint],
        links: &'a [Constraint],
        /// The options that the truths have left.
        left: Vec<Candidate>,
        victims: &'a [Candidate],
        gone: Vec<Gone>,
    },
}

/// Candidates that have been ruled out.
#[derive(Serialize)]
pub(super) struct Gone {
    pub candidates: Vec<Candidate>,
    /// The placement that did it. There is none where patterns did, or they were supposed false.
    pub by: Option<Candidate>,
}

pub(super) fn of<'a>(
    board: &Board,
    form: Form,
    threads: &'a [Thread],
    conclusion: Literal,
) -> Roles<'a> {
    let (variant, split) = match form {
        Form::DeadEnd => ("dead-end", None),
        Form::Cases(cell @ Constraint::Cell(_)) => ("cell", Some(cell)),
        Form::Cases(house) => ("house", Some(house)),
        Form::EitherWay => ("either-way", None),
    };
    let threads = threads.iter().map(|thread| tell(thread, board)).collect();
    Roles { variant, split, threads, conclusion }
}

fn tell<'a>(thread: &'a Thread, board: &Board) -> Told<'a> {
    let step = |step: &'a Move| {
        let needs = step.needs(board);
        let gone = by_cause(&needs, thread, board);
        match step {
            &Move::Single { candidate, constraint } => {
                Step::Single { single: candidate, within: constraint, gone }
            }
            Move::Pattern { truths, links, victims } => {
                let options = truths.iter().flat_map(|&truth| board.options(truth));
                let left = options.filter(|option| !needs.contains(option)).collect();
                Step::Pattern { truths, links, left, victims, gone }
            }
        }
    };
    Told {
        assumption: thread.assumption,
        steps: thread.moves.iter().map(step).collect(),
        broken: if let End::Breaks(constraint) = thread.end { Some(constraint) } else { None },
        gone: by_cause(&thread.end_needs(board), thread, board),
    }
}

/// Gathers candidates under the placements that ruled them out, in order, after any others.
fn by_cause(gone: &[Candidate], thread: &Thread, board: &Board) -> Vec<Gone> {
    let placing = |gone| {
        Some(thread.blame(board.rules(), gone)).filter(|&step| thread.placed_by(step).is_some())
    };
    let mut blamed: Vec<_> = gone.iter().map(|&gone| (placing(gone), gone)).collect();
    blamed.sort_unstable();
    let group = |same: &[(Option<usize>, Candidate)]| Gone {
        candidates: same.iter().map(|&(_, candidate)| candidate).collect(),
        by: same[0].0.and_then(|step| thread.placed_by(step)),
    };
    blamed.chunk_by(|a, b| a.0 == b.0).map(group).collect()
}
