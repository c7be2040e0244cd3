//! The search for alternating chains.
//!
//! A chain starts and ends with a strong link, so if its first node is false its last is true.
//! One of its ends is therefore true, and whatever both ends rule out is false.

use std::ops::ControlFlow;

use super::bits;
use super::chain::Chain;
use super::choices::{Choices, Claim};
use super::closure;
use super::graph::{Graph, Links};
use super::names::Shape;
use super::shortlist::{Cost, Shortlist};
use super::walk::{Hop, Walk};
use crate::grid::{Candidate, Literal};
use crate::solve::techniques::{Finding, Position, Rating, Report};

/// One kind of chain to look for.
pub(super) struct Kind {
    pub links: Links,
    /// The rating of a chain of this shape with this many strong links, or none if it does not
    /// count. It never falls as a chain grows, and loops are rated lowest.
    pub rate: fn(Shape, usize) -> Option<Rating>,
    /// Whether a loop may also clear the other digits from a cell that it passes through.
    pub loops_clear_cells: bool,
}

/// Reports the easiest chains of these kinds.
pub(super) fn find(
    kinds: &[Kind],
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let choices = Choices::of(position.board);
    let graph_of = |kind: &Kind| {
        let mut graph = Graph::new(&choices, kind.links);
        if kind.links == Links::OneDigit {
            graph.confine_to(position.digits_to_search());
        }
        graph
    };
    let graphs: Vec<_> = kinds.iter().map(graph_of).collect();
    let mut best = Shortlist::new(position, &choices);
    for (kind, graph) in kinds.iter().zip(&graphs) {
        ChainFinder { kind, graph, walk: Walk::new(graph), best: &mut best }.run();
    }
    let mut reported = Vec::new();
    for (claim, (chain, rating)) in best.ranked() {
        if !reported.contains(&choices.literal(claim)) {
            let mut conclusions = chain.conclusions();
            if position.wants_all && claim.holds() {
                // A list of all that chains rule out should not lack the cell's other digits.
                let Literal { candidate, .. } = conclusions[0];
                let others = position.board.candidates(candidate.cell) - candidate.digit.into();
                let others = Candidate::each(candidate.cell.into(), others);
                conclusions.splice(..0, others.map(Literal::off));
            }
            let argue = || chain.argue();
            report(Finding { conclusions: &conclusions, rating: Some(rating), argue: &argue })?;
            reported.extend(conclusions);
        }
    }
    ControlFlow::Continue(())
}

/// Lower ratings come first, then shorter chains, then those that promise a placement.
fn cost(rating: Rating, links: usize, is_promising: bool) -> Cost {
    usize::from(rating) << 16 | links << 1 | usize::from(!is_promising)
}

struct ChainFinder<'a, 'b> {
    kind: &'a Kind,
    graph: &'a Graph<'a>,
    walk: Walk<'a>,
    best: &'b mut Shortlist<(Chain<'a>, Rating)>,
}

impl ChainFinder<'_, '_> {
    fn run(&mut self) {
        let graph = self.graph;
        let mut longest = self.longest_wanted(graph.len());
        let falsified = closure::falsified(graph);
        let is_promising = |&first: &usize| bits::overlap(&falsified[first], &graph.weak[first]);
        for first in bits::iter(&graph.linked).filter(is_promising) {
            self.walk.follow(Claim::off(first), longest);
            if !bits::overlap(&self.walk.off, &graph.weak[first]) {
                continue;
            }
            for index in 0..self.walk.hops.len() {
                // A chain reads both ways, so it is enough to meet it from its lower end.
                let last = self.walk.hops[index];
                if last.links() > 1 && last.on() >= first {
                    self.consider(first, last);
                }
            }
            longest = self.longest_wanted(longest);
        }
    }

    /// The most strong links, up to `limit`, that a chain can have and still be the best so far.
    fn longest_wanted(&self, limit: usize) -> usize {
        let could_win = |&links: &usize| {
            let rating = (self.kind.rate)(Shape::Loop, links).unwrap_or_default();
            cost(rating, links, true) < self.best.ceiling()
        };
        if could_win(&limit) { limit } else { (1..limit).take_while(could_win).count() }
    }

    /// Offers the chain from `first` to `last` for everything that its ends conclude.
    fn consider(&mut self, first: usize, last: Hop) {
        let graph = self.graph;
        if !bits::overlap(&graph.weak[first], &graph.weak[last.on()]) {
            return;
        }
        let shape = self.shape(first, last.on());
        let Some(rating) = (self.kind.rate)(shape, last.links()) else { return };
        if shape == Shape::Pinned {
            return self.offer(Claim::on(first), true, (last, shape, rating));
        }
        for victim in graph.seen_by_both(first, last.on()) {
            let is_promising = shape == Shape::Loop || graph.choices.has_one_rival(victim);
            self.offer(Claim::off(victim), is_promising, (last, shape, rating));
        }
    }

    fn shape(&self, first: usize, last: usize) -> Shape {
        let graph = self.graph;
        let may_close =
            || self.kind.loops_clear_cells || graph.node(first).digit == graph.node(last).digit;
        if first == last && !graph.is_group(first) {
            Shape::Pinned
        } else if bits::contains(&graph.weak[first], last) && may_close() {
            Shape::Loop
        } else {
            Shape::Open
        }
    }

    fn offer(&mut self, claim: Claim, is_promising: bool, found: (Hop, Shape, Rating)) {
        let (last, shape, rating) = found;
        let cost = cost(rating, last.links(), is_promising);
        if !self.best.wants(claim, cost) {
            return;
        }
        let mut nodes: Vec<_> =
            self.walk.back_from(last).flat_map(|hop| [hop.on(), hop.off()]).collect();
        nodes.reverse();
        // A grouped chain needs a group to deserve its name.
        if self.kind.links != Links::Grouped || nodes.iter().any(|&node| self.graph.is_group(node))
        {
            let clears_cells = self.kind.loops_clear_cells;
            let chain = Chain { graph: self.graph, nodes, shape, clears_cells };
            self.best.offer(claim, cost, || (chain, rating));
        }
    }
}
