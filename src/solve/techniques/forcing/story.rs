//! The roles, figure and proof of a forcing chain or net.

use serde_json::{Value, json};

use super::thread::{End, Move, Thread};
use crate::grid::{Board, Candidate, CellSet, Constraint, DigitSet, Literal};
use crate::solve::techniques::chains::house_of;
use crate::solve::techniques::{Argument, proofs};
use crate::trace::{Figure, Link, Rule, Tone};

/// Why the threads settle the conclusion.
#[derive(Debug, Clone, Copy)]
pub(super) enum Plot {
    /// One thread assumes the opposite, and breaks.
    DeadEnd,
    /// Each option of this constraint has a thread that reaches it.
    Cases(Constraint),
    /// A candidate has two threads that reach it: one if it is true, one if it is false.
    EitherWay,
}

pub(super) struct Story<'a> {
    pub board: &'a Board,
    pub plot: Plot,
    pub threads: Vec<Thread>,
    pub conclusion: Literal,
}

impl Story<'_> {
    pub fn argue(&self) -> Argument {
        Argument { roles: self.roles(), figure: self.figure(), proof: self.proof() }
    }

    fn proof(&self) -> Vec<Rule> {
        let mut then: Vec<_> = self.threads.iter().map(Thread::proof).collect();
        match self.plot {
            Plot::DeadEnd => return then,
            Plot::Cases(constraint) => then.push(proofs::single(constraint)),
            Plot::EitherWay => {}
        }
        vec![Rule::Suppose { that: !self.conclusion, then }]
    }

    fn roles(&self) -> Value {
        let (plot, split) = match self.plot {
            Plot::DeadEnd => ("dead-end", Value::Null),
            Plot::Cases(constraint) => ("cases", self.constraints(&[constraint], &[])),
            Plot::EitherWay => ("either-way", Value::Null),
        };
        let threads: Value = self.threads.iter().map(|thread| self.thread(thread)).collect();
        json!({ "plot": plot, "split": split, "threads": threads, "conclusion": claim(self.conclusion) })
    }

    fn thread(&self, thread: &Thread) -> Value {
        let steps = thread.moves.iter().map(|step| {
            let needs = step.needs(self.board);
            let gone = self.gone(thread, &needs);
            match step {
                Move::Single { candidate: Candidate { cell, digit }, constraint } => {
                    json!({ "cell": cell, "digit": digit, "house": house_of(*constraint), "gone": gone })
                }
                Move::Pattern { truths, links, victims } => json!({
                    "truths": self.constraints(truths, &needs),
                    "links": links.iter().filter_map(|&link| house_of(link)).collect::<Vec<_>>(),
                    "victims": victims.iter().map(|&v| claim(Literal::off(v))).collect::<Value>(),
                    "gone": gone,
                }),
            }
        });
        let broken = match thread.end {
            End::Breaks(constraint) => self.constraints(&[constraint], &[]),
            End::Reaches(_) => Value::Null,
        };
        json!({
            "assumption": claim(thread.assumption),
            "steps": steps.collect::<Value>(),
            "broken": broken,
            "gone": self.gone(thread, &thread.end_needs(self.board)),
        })
    }

    /// The houses of some constraints, and the cells and digits of their options but for `gone`.
    fn constraints(&self, constraints: &[Constraint], gone: &[Candidate]) -> Value {
        let mut houses: Vec<_> = constraints.iter().filter_map(|&c| house_of(c)).collect();
        houses.dedup();
        let options = constraints.iter().flat_map(|&constraint| self.board.options(constraint));
        let (cells, digits) = span(options.filter(|option| !gone.contains(option)));
        json!({ "houses": houses, "cells": cells, "digits": digits })
    }

    /// Candidates that are gone, gathered under the step that ruled them out.
    fn gone(&self, thread: &Thread, gone: &[Candidate]) -> Value {
        let mut blamed: Vec<_> =
            gone.iter().map(|&gone| (self.blame(thread, gone), gone)).collect();
        blamed.sort_unstable();
        let groups = blamed.chunk_by(|a, b| a.0 == b.0).map(|group| {
            let (cells, digits) = span(group.iter().map(|&(_, gone)| gone));
            let by = placed_by(thread, group[0].0).map(|by| claim(Literal::on(by)));
            json!({ "cells": cells, "digits": digits, "step": group[0].0, "by": by })
        });
        groups.collect()
    }

    fn blame(&self, thread: &Thread, gone: Candidate) -> usize {
        let first = thread.steps_against(self.board.size(), gone).next();
        first.expect("a thread rules out all that it needs gone")
    }

    fn figure(&self) -> Figure {
        let mut figure = Figure::default();
        if let Plot::Cases(constraint) = self.plot {
            mark(&mut figure, constraint, Tone::Extra);
        }
        for thread in &self.threads {
            colour(&mut figure, thread.assumption.candidate, Tone::Extra);
        }
        self.threads.iter().for_each(|thread| self.draw(thread, &mut figure));
        figure
    }

    /// Draws a weak link to each candidate that goes, and a strong one on to the single it leaves.
    fn draw(&self, thread: &Thread, figure: &mut Figure) {
        let moves = thread.moves.iter().map(|step| match step {
            Move::Single { candidate, .. } => (step.needs(self.board), Some(*candidate)),
            Move::Pattern { .. } => (step.needs(self.board), None),
        });
        for (needs, single) in moves.chain([(thread.end_needs(self.board), None)]) {
            for gone in needs {
                let cause = placed_by(thread, self.blame(thread, gone));
                let weak = cause.map(|from| Link { from, to: gone, strong: false });
                let strong = single.map(|to| Link { from: gone, to, strong: true });
                for link in weak.into_iter().chain(strong) {
                    if !figure.links.contains(&link) {
                        figure.links.push(link);
                    }
                }
                if gone != self.conclusion.candidate {
                    colour(figure, gone, Tone::Partner);
                }
            }
            single.into_iter().for_each(|single| colour(figure, single, Tone::Cause));
        }
        if let End::Breaks(constraint) = thread.end {
            mark(figure, constraint, Tone::Partner);
        }
    }
}

/// The candidate that this step of the thread makes true, if any.
fn placed_by(thread: &Thread, step: usize) -> Option<Candidate> {
    match step.checked_sub(1).map(|index| &thread.moves[index]) {
        None => thread.assumption.holds.then_some(thread.assumption.candidate),
        Some(Move::Single { candidate, .. }) => Some(*candidate),
        Some(Move::Pattern { .. }) => None,
    }
}

fn claim(Literal { candidate, holds }: Literal) -> Value {
    json!({ "cell": candidate.cell, "digit": candidate.digit, "holds": holds })
}

fn span(candidates: impl Iterator<Item = Candidate> + Clone) -> (CellSet, DigitSet) {
    (candidates.clone().map(|c| c.cell).collect(), candidates.map(|c| c.digit).collect())
}

/// A candidate that plays several parts keeps the colour of its first.
fn colour(figure: &mut Figure, candidate: Candidate, tone: Tone) {
    if figure.candidates.iter().all(|&(coloured, _)| coloured != candidate) {
        figure.candidates.push((candidate, tone));
    }
}

fn mark(figure: &mut Figure, constraint: Constraint, tone: Tone) {
    match constraint {
        Constraint::Cell(cell) => figure.cells.push((cell, tone)),
        Constraint::House(house, _) => figure.houses.push((house, tone)),
    }
}
