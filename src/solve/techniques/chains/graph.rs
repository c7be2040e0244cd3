//! The link graph, which every chain runs through.
//!
//! Two nodes have a *weak* link if they cannot both be true, and a *strong* link if they cannot
//! both be false. So a true node makes its weak neighbours false, and a false node makes its
//! strong neighbours true.

use std::rc::Rc;

use super::bits::{self, Table};
use super::choices::{Choice, Choices, Sort};
use crate::grid::{
    Board, Candidate, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Rules,
};

/// Which links a graph has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Links {
    /// Only those between places for one digit.
    OneDigit,
    /// Strong links inside cells, and weak links between them.
    TwoDigitCells,
    /// Every link between two candidates.
    Plain,
    /// Those of groups as well.
    Grouped,
}

/// The claim that a digit is in one of some cells: a candidate, or a *group* of them that lies
/// where a box crosses a line. In roles it is a list of candidates.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        Candidate::each(self.cells, self.digit.into())
    }
}

impl serde::Serialize for Node {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.candidates())
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: cell.into() }
    }
}

/// A node's strong neighbours: about one in each of its constraints. Any more are left out.
#[derive(Clone, Copy, Default)]
struct Partners {
    count: u8,
    nodes: [u16; 7],
}

/// Nodes are numbered as [`Choices`] numbers candidates, and the groups follow.
pub(crate) struct Graph<'a> {
    pub choices: &'a Choices,
    groups: Vec<Node>,
    /// Where in `groups` those of each digit are.
    groups_by_digit: [Vec<u16>; 16],
    strong: Vec<Partners>,
    /// Each node's weak neighbours.
    pub weak: Rc<Table>,
    /// The nodes that have a strong link, and so can carry a chain on.
    pub linked: Vec<u64>,
}

impl<'a> Graph<'a> {
    pub fn new(choices: &'a Choices, links: Links) -> Self {
        let mut graph = Self {
            choices,
            groups: Vec::new(),
            groups_by_digit: Default::default(),
            strong: vec![Partners::default(); choices.candidates.len()],
            weak: Rc::clone(choices.rivals(matches!(links, Links::Plain | Links::Grouped))),
            linked: Vec::new(),
        };
        if links == Links::Grouped {
            choices.all.iter().for_each(|choice| graph.add_grouped_links(choice));
        } else {
            let is_wanted = |&&(_, sort): &&(_, Sort)| match sort {
                Sort::Cell => links != Links::OneDigit,
                _ => links != Links::TwoDigitCells,
            };
            for &([a, b], _) in choices.pairs.iter().filter(is_wanted) {
                graph.link(a.into(), b.into());
            }
        }
        graph.linked = bits::empty(graph.len());
        for (node, partners) in graph.strong.iter().enumerate() {
            graph.linked[node / 64] |= u64::from(partners.count > 0) << (node % 64);
        }
        if !graph.groups.is_empty() {
            graph.weak = graph.weak_links_with_groups().into();
        }
        graph
    }

    /// Lets only the nodes of `digits` carry a chain.
    pub fn confine_to(&mut self, digits: DigitSet) {
        for node in 0..self.len() {
            if !digits.contains(self.node(node).digit) {
                bits::remove(&mut self.linked, node);
            }
        }
    }

    /// How many nodes it has.
    pub fn len(&self) -> usize {
        self.strong.len()
    }

    pub fn node(&self, number: usize) -> Node {
        match self.choices.candidates.get(number) {
            Some(&candidate) => candidate.into(),
            None => self.groups[number - self.choices.candidates.len()],
        }
    }

    pub fn is_group(&self, node: usize) -> bool {
        node >= self.choices.candidates.len()
    }

    /// The nodes that are true if `node` is false.
    #[inline]
    pub fn partners(&self, node: usize) -> impl Iterator<Item = usize> {
        let Partners { count, nodes } = &self.strong[node];
        nodes[..usize::from(*count)].iter().map(|&partner| partner.into())
    }

    /// The candidates that are false if either `a` or `b` is true.
    #[inline]
    pub fn seen_by_both(&self, a: usize, b: usize) -> impl Iterator<Item = usize> {
        bits::common(&self.weak[a], &self.weak[b]).take_while(|&node| !self.is_group(node))
    }

    fn add_grouped_links(&mut self, choice: &Choice) {
        let mut options = choice.options();
        match (options.next(), options.next(), options.len(), choice.constraint) {
            (Some(a), Some(b), 0, _) => self.link(a, b),
            (_, _, 1.., Constraint::House(house, digit)) => self.link_groups(house, digit),
            _ => {}
        }
    }

    /// Links the two halves of every split of a digit's places in `house` into two nodes.
    fn link_groups(&mut self, house: House, digit: Digit) {
        let board = &self.choices.board;
        let (rules, spots) = (board.rules(), board.spots_in(house, digit));
        let Some(first) = spots.first() else { return };
        let [row, column, r#box] = rules.lines_and_box(first);
        let crossing: &[House] =
            if house.kind() == HouseKind::Box { &[row, column] } else { &[r#box] };
        for &other in crossing {
            let (near, far) = (spots & rules.cells_in(other), spots - rules.cells_in(other));
            if is_node(rules, far) {
                let [a, b] = [near, far].map(|cells| self.intern(Node { digit, cells }));
                self.link(a, b);
            }
        }
    }

    fn intern(&mut self, node: Node) -> usize {
        if let Some(cell) = node.cells.only() {
            return self.choices.number(Candidate::new(cell, node.digit));
        }
        let alike = &mut self.groups_by_digit[node.digit.index()];
        let first_group = self.choices.candidates.len();
        let known =
            alike.iter().find(|&&group| self.groups[usize::from(group)].cells == node.cells);
        first_group
            + known.map(|&group| group.into()).unwrap_or_else(|| {
                alike.push(self.groups.len() as u16);
                self.groups.push(node);
                self.strong.push(Partners::default());
                self.groups.len() - 1
            })
    }

    fn link(&mut self, a: usize, b: usize) {
        let has_room = |it: Partners| usize::from(it.count) < it.nodes.len();
        if has_room(self.strong[a])
            && has_room(self.strong[b])
            && self.partners(a).all(|partner| partner != b)
        {
            for (from, to) in [(a, b), (b, a)] {
                let Partners { count, nodes } = &mut self.strong[from];
                nodes[usize::from(*count)] = to as u16;
                *count += 1;
            }
        }
    }

    /// A group rules out whatever all of its members do, which may be an earlier group.
    fn weak_links_with_groups(&self) -> Table {
        let mut weak = Table::new(self.len(), self.len());
        for candidate in 0..self.choices.candidates.len() {
            bits::add_all(&mut weak[candidate], &self.weak[candidate]);
        }
        let mut seen = bits::empty(self.len());
        for group in self.choices.candidates.len()..self.len() {
            seen.fill(u64::MAX);
            for member in self.node(group).candidates() {
                bits::keep_only(&mut seen, &weak[self.choices.number(member)]);
            }
            weak[group].copy_from_slice(&seen);
            bits::iter(&seen).for_each(|node| _ = bits::insert(&mut weak[node], group));
        }
        weak
    }
}

/// Whether there are `cells`, and they all lie in one box and one line.
fn is_node(rules: &Rules, cells: CellSet) -> bool {
    cells.first().is_some_and(|first| {
        let [row, column, r#box] =
            rules.lines_and_box(first).map(|house| (cells - rules.cells_in(house)).is_empty());
        r#box && (row || column)
    })
}

/// The constraints that hold all of both nodes.
fn shared(rules: &Rules, a: Node, b: Node) -> impl Iterator<Item = Constraint> {
    let cells = a.cells | b.cells;
    let constraints = a.candidates().take(1).flat_map(move |first| rules.constraints_of(first));
    constraints.filter(move |&constraint| match constraint {
        Constraint::Cell(_) => a.digit != b.digit,
        Constraint::House(house, digit) => {
            digit == b.digit && (cells - rules.cells_in(house)).is_empty()
        }
    })
}

/// The constraint behind a weak link. In a variant, cells may see each other without one.
pub(crate) fn weak_reason(rules: &Rules, a: Node, b: Node) -> Option<Constraint> {
    shared(rules, a, b).next()
}

/// The constraint behind a strong link: one that nothing but these nodes can meet.
pub(crate) fn strong_reason(board: &Board, a: Node, b: Node) -> Constraint {
    let count = a.cells.len() + b.cells.len();
    shared(board.rules(), a, b)
        .find(|&constraint| board.option_count(constraint) == count)
        .expect("strongly linked nodes fill a constraint")
}
