//! Breadth-first search through the link graph, which reaches every node by a shortest chain.

use super::bits;
use super::choices::Claim;
use super::graph::Graph;

/// A strong link that was crossed: `off` is false, so `on` is true.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Hop {
    off: u16,
    on: u16,
    /// The hop whose true node made `off` false.
    after: u16,
    /// How many strong links have been crossed, this one included.
    links: u16,
}

impl Hop {
    const NONE: u16 = u16::MAX;

    pub fn off(self) -> usize {
        self.off.into()
    }

    pub fn on(self) -> usize {
        self.on.into()
    }

    pub fn links(self) -> usize {
        self.links.into()
    }
}

/// What follows along chains from one assumption. Its memory serves one search after another.
pub(crate) struct Walk<'a> {
    graph: &'a Graph<'a>,
    /// Shortest first. If a node was assumed true, the first hop is to it, across no link.
    pub hops: Vec<Hop>,
    /// The nodes that must be true.
    pub on: Vec<u64>,
    /// The nodes that must be false.
    pub off: Vec<u64>,
}

impl<'a> Walk<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let (on, off) = (bits::empty(graph.len()), bits::empty(graph.len()));
        Self { graph, hops: Vec::with_capacity(graph.len()), on, off }
    }

    /// Follows every chain of up to `longest` strong links from `assumption`, a claim about a node.
    pub fn follow(&mut self, assumption: Claim, longest: usize) {
        let (graph, start) = (self.graph, assumption.candidate());
        self.hops.clear();
        self.on.fill(0);
        self.off.fill(0);
        if assumption.holds() {
            bits::insert(&mut self.on, start);
            self.hops.push(Hop { off: Hop::NONE, on: start as u16, after: Hop::NONE, links: 0 });
        } else {
            bits::insert(&mut self.off, start);
            self.cross_from(start, Hop::NONE, 1);
        }
        let mut next = 0;
        while let Some(&hop) = self.hops.get(next) {
            for (index, &weak) in graph.weak[hop.on()].iter().enumerate() {
                let newly_off = weak & !self.off[index];
                self.off[index] |= weak;
                if hop.links() < longest && (hop.on() != start || next == 0) {
                    for node in bits::in_word(index, newly_off & graph.linked[index]) {
                        self.cross_from(node, next as u16, hop.links + 1);
                    }
                }
            }
            next += 1;
        }
    }

    /// A chain that met a node twice, other than by ending where it began, would hide a shorter
    /// one. That can happen only to a node that is both true and false, which is quick to test.
    #[inline]
    fn cross_from(&mut self, off: usize, after: u16, links: u16) {
        if bits::contains(&self.on, off) && self.passes(after, off) {
            return;
        }
        for on in self.graph.partners(off) {
            let is_met_again = || bits::contains(&self.off, on) && self.passes(after, on);
            if !bits::contains(&self.on, on) && !is_met_again() {
                bits::insert(&mut self.on, on);
                self.hops.push(Hop { off: off as u16, on: on as u16, after, links });
            }
        }
    }

    /// Whether the chain that ends with this hop goes through `node`, not counting a false start.
    fn passes(&self, hop: u16, node: usize) -> bool {
        let Some(&last) = self.hops.get(usize::from(hop)) else { return false };
        self.back_from(last)
            .any(|hop| hop.on() == node || (hop.off() == node && hop.after != Hop::NONE))
    }

    /// The strong links of the chain that ends with `last`, from that one back to the first.
    pub fn back_from(&self, last: Hop) -> impl Iterator<Item = Hop> + Clone {
        std::iter::successors(Some(last), |hop| self.hops.get(usize::from(hop.after)).copied())
            .take(last.links())
    }
}
