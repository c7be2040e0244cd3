//! A chain that has been found: what it concludes, and its roles, figure and proof.

use serde::Serialize;
use serde_json::{Value, json};

use super::graph::{Graph, Node, strong_reason, weak_reason};
use super::names::{Shape, usual_name};
use crate::grid::{Candidate, Constraint, Literal};
use crate::solve::techniques::Argument;
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::{Figure, FigureLine, Link, Rule, Tone};

pub(super) struct Chain<'a> {
    pub graph: &'a Graph<'a>,
    /// False and true by turns: each pair is a strong link, and weak links join the pairs.
    pub nodes: Vec<usize>,
    pub shape: Shape,
    /// Whether a loop may be cut at a weak link inside a cell.
    pub clears_cells: bool,
}

/// Two nodes of which one must be true, and the candidates that this rules out.
#[derive(Serialize)]
struct Cut {
    /// Which of the chain's nodes is the first; the second comes just before it, round the loop.
    #[serde(skip)]
    at: usize,
    ends: [Node; 2],
    victims: Vec<Candidate>,
}

/// A weak link makes `off` false, and then a strong link makes `on` true.
#[derive(Serialize)]
struct Step {
    weak: Option<Constraint>,
    off: Node,
    strong: Constraint,
    on: Node,
}

impl Chain<'_> {
    pub fn conclusions(&self) -> Vec<Literal> {
        if self.shape == Shape::Pinned {
            return self.node(0).candidates().map(Literal::on).collect();
        }
        self.cuts().into_iter().flat_map(|cut| cut.victims).map(Literal::off).collect()
    }

    pub fn argue(&self) -> Argument {
        let cuts = self.cuts();
        let links = Vec::from_iter(self.starts().map(|at| [self.node(at), self.node(at + 1)]));
        Argument { roles: self.roles(&cuts), figure: self.figure(&cuts), proof: self.proof(&cuts) }
            .named(usual_name(&links, self.shape))
    }

    /// Counts on round the loop, so that the node before the first is the last.
    fn number(&self, place: usize) -> usize {
        self.nodes[place % self.nodes.len()]
    }

    fn node(&self, place: usize) -> Node {
        self.graph.node(self.number(place))
    }

    fn before(&self, place: usize) -> usize {
        place + self.nodes.len() - 1
    }

    /// The places at which strong links start.
    fn starts(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.nodes.len()).step_by(2)
    }

    fn strong_from(&self, place: usize) -> Constraint {
        strong_reason(&self.graph.choices.board, self.node(place), self.node(place + 1))
    }

    fn weak_into(&self, place: usize) -> Option<Constraint> {
        self.weak_between(self.node(self.before(place)), self.node(place))
    }

    fn weak_between(&self, a: Node, b: Node) -> Option<Constraint> {
        weak_reason(self.graph.choices.board.rules(), a, b)
    }

    /// The cuts that rule something out. No candidate is listed twice.
    fn cuts(&self) -> Vec<Cut> {
        let count = match self.shape {
            Shape::Pinned => 0,
            Shape::Open => 1,
            Shape::Loop => self.nodes.len() / 2,
        };
        let mut cuts: Vec<Cut> = Vec::new();
        for at in self.starts().take(count) {
            let ends = [self.node(at), self.node(self.before(at))];
            let victims: Vec<_> = (self.graph)
                .seen_by_both(self.number(at), self.number(self.before(at)))
                .map(|victim| self.graph.choices.candidates[victim])
                .filter(|victim| cuts.iter().all(|cut| !cut.victims.contains(victim)))
                .collect();
            let is_allowed = at == 0 || self.clears_cells || ends[0].digit == ends[1].digit;
            if is_allowed && !victims.is_empty() {
                cuts.push(Cut { at, ends, victims });
            }
        }
        cuts
    }

    fn roles(&self, cuts: &[Cut]) -> Value {
        let step = |at| Step {
            weak: (at > 0 || self.shape == Shape::Loop).then(|| self.weak_into(at)).flatten(),
            off: self.node(at),
            strong: self.strong_from(at),
            on: self.node(at + 1),
        };
        json!({ "variant": self.shape, "links": self.starts().map(step).collect::<Vec<_>>(), "cuts": cuts })
    }

    /// A line for the supposition, one for each strong link with the weak link before it, and one
    /// for the ending. A loop has another for each cut.
    fn figure(&self, cuts: &[Cut]) -> Figure {
        let mut opening = FigureLine::at_depth(1);
        opening.supposes.extend(self.node(0).candidates().map(Literal::off));
        self.draw_node(0, &mut opening);
        let mut lines = vec![opening];
        for at in self.starts() {
            let mut line = FigureLine::at_depth(1);
            if at > 0 {
                line.links.extend(link(self.node(at - 1), self.node(at), false));
                self.draw_node(at, &mut line);
            }
            line.links.extend(link(self.node(at), self.node(at + 1), true));
            self.draw_node(at + 1, &mut line);
            lines.push(line);
        }
        let mut ending = FigureLine::at_depth(1);
        if self.shape == Shape::Loop {
            ending.links.extend(link(self.node(self.before(0)), self.node(0), false));
        }
        lines.push(ending);
        if self.shape == Shape::Loop {
            lines.extend(cuts.iter().map(|_| FigureLine::at_depth(1)));
        }
        Figure::of_lines(lines)
    }

    fn draw_node(&self, place: usize, line: &mut FigureLine) {
        let tone = if place % 2 == 1 { Tone::Cause } else { Tone::Partner };
        line.colour(tone, self.node(place).candidates());
        if self.graph.is_group(self.number(place)) {
            line.cells.extend(self.node(place).cells.iter().map(|cell| (cell, tone)));
        }
    }

    /// The strong links need one more true candidate than the weak links between them allow, so
    /// that one is at an end. With links from both ends to a victim, the victim would count twice.
    fn proof(&self, cuts: &[Cut]) -> Vec<Rule> {
        let truths: Vec<_> = self.starts().map(|at| self.strong_from(at)).collect();
        let inner_links = |cut| self.starts().filter(move |&at| at != cut);
        let count = |cut, to_victim: &[Option<Constraint>]| {
            let links = inner_links(cut).map(|at| self.weak_into(at)).chain(to_victim.to_vec());
            Some(Rule::Count { truths: truths.clone(), links: links.collect::<Option<_>>()? })
        };
        if self.shape == Shape::Pinned {
            let first = self.graph.choices.candidates[self.number(0)];
            return vec![count(0, &[]).unwrap_or_else(|| self.followed(0, Literal::off(first)))];
        }
        let mut proof = Vec::new();
        for Cut { at, ends, victims } in cuts {
            for &victim in victims {
                let rule = count(*at, &ends.map(|end| self.weak_between(end, victim.into())));
                let rule = rule.unwrap_or_else(|| self.followed(*at, Literal::on(victim)));
                if !proof.contains(&rule) {
                    proof.push(rule);
                }
            }
        }
        proof
    }

    /// Refutes `that`, which makes both ends false, by following the links from the place `cut`.
    /// This needs no constraint behind a weak link.
    fn followed(&self, cut: usize, that: Literal) -> Rule {
        let cross = |at: usize| {
            let strong = vec![single(self.strong_from(at))];
            // A group cannot be placed, but whatever sees all of it can be refuted.
            match self.graph.is_group(self.number(at + 1)) && at + 2 < cut + self.nodes.len() {
                true => refute(&Vec::from_iter(self.node(at + 2).candidates()), |_| strong.clone()),
                false => strong,
            }
        };
        Rule::Suppose { that, then: self.starts().flat_map(|at| cross(cut + at)).collect() }
    }
}

/// The shortest line from a member of one node to a member of the other.
fn link(a: Node, b: Node, strong: bool) -> Option<Link> {
    let lines = a.candidates().flat_map(|from| b.candidates().map(move |to| (from, to)));
    let (from, to) = lines.min_by_key(|(from, to)| {
        from.cell.row().abs_diff(to.cell.row()) + from.cell.column().abs_diff(to.cell.column())
    })?;
    Some(Link::new(from, to, strong))
}
