//! The tree of a search: its guesses, and the dead ends that they lead to.

use minijinja::{Value, context};
use serde::Serialize;

use super::drawing::{self, Drawing};
use super::tidy;
use crate::grid::{Candidate, Constraint, HouseKind, Puzzle};
use crate::render::{Error, Renderer, data};
use crate::trace::{self, Action, Plan, Source};

const TEMPLATES: drawing::Templates = ["words/tree.j2", "diagram/tree"];

/// How far apart the levels are, and the space around the tree and between its nodes.
const LEVEL: i32 = 46;
const MARGIN: i32 = 22;
const GAP: i32 = 10;

/// A slide has room for about this many levels. Of a longer path, only the ends are drawn.
const MOST_LEVELS: usize = 18;
const LEVELS_AT_EACH_END: usize = 6;

/// A search up to some step, laid out. It can be drawn as it stood at any earlier step, with every
/// node in the same place, so that it grows from one slide to the next.
pub(crate) struct SearchTree {
    puzzle: Puzzle,
    /// A parent comes before its children.
    nodes: Vec<Node>,
    centres: Vec<i32>,
}

#[derive(Debug, Clone, Copy)]
struct Node {
    parent: Option<usize>,
    depth: usize,
    kind: Kind,
    /// The step that makes it, and the one that takes it back.
    opened: u64,
    closed: Option<u64>,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Kind {
    Start,
    Guess {
        candidate: Candidate,
    },
    /// A fold does not say what broke.
    DeadEnd {
        broken: Option<Constraint>,
    },
    /// All that follows a failed guess.
    Folded {
        guesses: u64,
    },
    /// The middle of a long path, with the branches that failed there.
    Skipped {
        guesses: u64,
    },
    Solved,
}

impl Kind {
    fn guesses(self) -> u64 {
        match self {
            Self::Guess { .. } => 1,
            Self::Folded { guesses } | Self::Skipped { guesses } => guesses,
            _ => 0,
        }
    }

    fn standing_for(guesses: u64) -> Self {
        if guesses == 0 { Self::DeadEnd { broken: None } } else { Self::Folded { guesses } }
    }
}

impl SearchTree {
    /// The search up to step `last`. To keep it to about `most_leaves`, branches that have failed by
    /// step `first` are cut short.
    pub fn new(
        plan: &Plan,
        source: &mut impl Source,
        (first, last): (u64, u64),
        most_leaves: usize,
    ) -> Result<Self, trace::Error> {
        let (puzzle, whole) = (plan.start().to_puzzle(), shorten(grow(plan, source, last)?, first));
        let mut nodes = cut(&whole, first, 0);
        for levels in 1..=whole.iter().map(|node| node.depth).max().unwrap_or(0) {
            let fuller = cut(&whole, first, levels);
            let parents = fuller.windows(2).filter(|pair| pair[0].depth < pair[1].depth).count();
            if fuller.len() - parents > most_leaves
                || fuller.iter().any(|it| it.depth > MOST_LEVELS)
            {
                break;
            }
            nodes = fuller;
        }
        let boxes = nodes.iter().map(|node| (node.parent, width(&puzzle, node.kind) + GAP));
        Ok(Self { centres: tidy::centres(&Vec::from_iter(boxes)), puzzle, nodes })
    }

    /// As it stands after `step`, for a page.
    pub fn draw(&self, renderer: &Renderer, step: u64) -> Result<Drawing, Error> {
        Drawing::new(renderer, &self.puzzle, TEMPLATES, self.facts(step))
    }

    /// The same, as a file of its own.
    pub fn export(&self, renderer: &Renderer, step: u64) -> Result<String, Error> {
        drawing::export(renderer, &self.puzzle, TEMPLATES, self.facts(step))
    }

    fn facts(&self, step: u64) -> Value {
        let point =
            |id: usize| (MARGIN + self.centres[id], MARGIN + LEVEL * self.nodes[id].depth as i32);
        let width = |id: usize| width(&self.puzzle, self.nodes[id].kind);
        let describe = |(id, node): (usize, &Node)| {
            let ((x, y), has_failed) =
                (point(id), node.closed.is_some_and(|closed| closed <= step));
            let (parent, from) = (node.parent, data(node.parent.map(point)));
            context! { id, parent, from, x, y, has_failed, width => width(id), ..data(node.kind) }
        };
        let shown = self.nodes.iter().enumerate().filter(|(_, node)| node.opened <= step);
        let all = || 0..self.nodes.len();
        context! {
            nodes => shown.map(describe).collect::<Value>(),
            width => all().map(|id| point(id).0 + width(id) / 2 + GAP / 2 + MARGIN).max(),
            height => all().map(|id| point(id).1 + MARGIN).max(),
        }
    }
}

/// Room for its label.
fn width(puzzle: &Puzzle, kind: Kind) -> i32 {
    let extra = if puzzle.size().side() > 9 { 22 } else { 0 };
    match kind {
        Kind::DeadEnd { broken: Some(Constraint::House(house, _)) } => {
            extra + if house.kind() > HouseKind::Box { 140 } else { 108 }
        }
        Kind::Folded { .. } | Kind::Skipped { .. } => 96,
        Kind::Guess { .. } => 66 + extra,
        _ => 66,
    }
}

/// Every node that the log shows by step `last`, in the order of the search.
fn grow(plan: &Plan, source: &mut impl Source, last: u64) -> Result<Vec<Node>, trace::Error> {
    let mut nodes =
        vec![Node { parent: None, depth: 0, kind: Kind::Start, opened: 0, closed: None }];
    let mut open = vec![0];
    plan.walk(source, &mut |replay, step| {
        if step.number > last {
            return Ok::<_, trace::Error>(());
        }
        let mut add = |open: &[usize], kind, closed| {
            let (parent, depth) = (open.last().copied(), open.len());
            nodes.push(Node { parent, depth, kind, opened: step.number, closed });
            nodes.len() - 1
        };
        let now = Some(step.number);
        match step.action {
            Action::Guess { candidate, .. } => {
                open.push(add(&open, Kind::Guess { candidate }, None))
            }
            Action::DeadEnd(broken) => _ = add(&open, Kind::DeadEnd { broken: Some(broken) }, now),
            Action::Fold { candidate, hidden, .. } => {
                open.push(add(&open, Kind::Guess { candidate }, now));
                add(&open, Kind::standing_for(hidden.guesses.saturating_sub(1)), now);
                open.pop();
            }
            _ => {}
        }
        if replay.board().is_full() {
            add(&open, Kind::Solved, None);
        }
        for taken_back in open.drain((replay.open_guesses().len() + 1).min(open.len())..) {
            nodes[taken_back].closed = now;
        }
        Ok(())
    })?;
    Ok(nodes)
}

/// `nodes`, with one in place of the middle of the path that stands from step `first` on, if that is long.
fn shorten(mut nodes: Vec<Node>, first: u64) -> Vec<Node> {
    let stands = |&id: &usize| nodes[id].closed.is_none() && nodes[id].opened <= first;
    let path = Vec::from_iter((1..nodes.len()).filter(stands));
    if path.len() > MOST_LEVELS {
        let (from, to) = (path[LEVELS_AT_EACH_END], path[path.len() - LEVELS_AT_EACH_END]);
        let saved = nodes[to].depth - nodes[from].depth - 1;
        nodes[to..].iter_mut().for_each(|node| node.depth -= saved);
        let guesses = nodes[from..to].iter().map(|node| node.kind.guesses()).sum();
        nodes[from].kind = Kind::Skipped { guesses };
        nodes.drain(from + 1..to);
    }
    nodes
}

/// `nodes`, with only so many `levels` kept under a guess that has failed by step `first`.
fn cut(nodes: &[Node], first: u64, levels: usize) -> Vec<Node> {
    let mut kept: Vec<Node> = Vec::new();
    // For each open level, the node that is kept there, and how many failed guesses enclose it.
    let mut path: Vec<(usize, usize)> = Vec::new();
    let mut next = 0;
    while let Some(&node) = nodes.get(next) {
        path.truncate(node.depth);
        let has_failed = node.closed.is_some_and(|closed| closed <= first);
        let failed = path.last().map_or(0, |&(_, failed)| failed) + usize::from(has_failed);
        let id = kept.len();
        kept.push(Node { parent: path.last().map(|&(parent, _)| parent), ..node });
        path.push((id, failed));
        next += 1;
        if failed > levels {
            let inside = nodes[next..].iter().take_while(|it| it.depth > node.depth);
            if let guesses @ 1.. = inside.clone().map(|it| it.kind.guesses()).sum() {
                let kind = Kind::Folded { guesses };
                kept.push(Node { parent: Some(id), depth: node.depth + 1, kind, ..node });
                next += inside.count();
            }
        }
    }
    kept
}
