//! What a `deduction` event carries: the pattern, a picture of it, and its proof.

use serde::{Deserialize, Serialize};

use super::Label;
use crate::grid::{Area, Candidate, Cell, Constraint, Digit, House, Literal};

/// A pattern was found. Its `eliminate` and `place` events follow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Deduction {
    /// The technique's name, such as `x-wing`.
    pub technique: String,
    /// The parts of the pattern by name, for the technique's template to put into words.
    #[serde(default)]
    pub roles: serde_json::Map<String, serde_json::Value>,
    /// What to draw on the board.
    #[serde(default)]
    pub figure: Figure,
    /// Rules that, applied in order, reach every conclusion.
    pub proof: Vec<Rule>,
    /// The running line of pseudocode.
    #[serde(default)]
    pub line: Label,
}

impl Deduction {
    /// The constraint with one option left, if its proof needs nothing more than that.
    pub(crate) fn single(&self) -> Option<Constraint> {
        match self.proof.as_slice() {
            [Rule::Count { truths, links }] if truths.len() == 1 && links.is_empty() => {
                Some(truths[0])
            }
            _ => None,
        }
    }
}

/// One of the four rules that justify every deduction.
///
/// Whenever a rule makes a candidate true, its cell's other candidates and its digit in the cell's
/// peers become false, so a proof need not spell that out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// Compares how many true candidates the truths need with how many the links allow.
    Count {
        /// Constraints that each need at least one true candidate.
        truths: Vec<Constraint>,
        /// Constraints that each allow at most one.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        links: Vec<Constraint>,
    },
    /// Assumes something, reaches a contradiction, and concludes the opposite.
    Suppose {
        /// The assumption.
        that: Literal,
        /// The rules that lead from it to a contradiction.
        then: Vec<Rule>,
    },
    /// A contradiction where the givens have one solution: these cells are each confined to a pair
    /// of digits, and could all swap one for the other to give a second solution.
    Deadly(Vec<(Cell, Digit, Digit)>),
    /// Adds up the sums of some houses and cages, and subtracts others. A candidate of a cell that
    /// does not cancel is false unless it is in some way to make the result, in which peers differ.
    Sum {
        /// Those that are added.
        plus: Vec<Area>,
        /// Those that are subtracted.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        minus: Vec<Area>,
    },
}

impl Rule {
    /// How much there is to follow in `proof`: its suppositions, and the constraints that it uses.
    pub(crate) fn size(proof: &[Self]) -> usize {
        let size = |rule: &Self| match rule {
            Self::Count { truths, .. } => truths.len(),
            Self::Suppose { then, .. } => 1 + Self::size(then),
            Self::Deadly(pairs) => pairs.len(),
            Self::Sum { plus, minus } => plus.len() + minus.len(),
        };
        proof.iter().map(size).sum()
    }
}

/// A picture of a pattern, in terms that need no knowledge of its technique.
///
/// Conclusions are not listed: whoever draws the figure takes them from the events that follow.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Figure {
    /// Houses to tint.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<(House, Tone)>,
    /// Cells to outline.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<(Cell, Tone)>,
    /// Candidates to colour.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<(Candidate, Tone)>,
    /// Lines to draw between candidates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
    /// For a chain or a net: the same marks, in the order of the argument. There is one line for
    /// each paragraph or item of the technique's wording.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) lines: Vec<FigureLine>,
}

impl Figure {
    /// All that `lines` draw. What plays several parts keeps the tone of its first.
    pub(crate) fn of_lines(lines: Vec<FigureLine>) -> Self {
        fn add_new<T: PartialEq + Copy>(all: &mut Vec<(T, Tone)>, more: &[(T, Tone)]) {
            for &(item, tone) in more {
                if all.iter().all(|&(other, _)| other != item) {
                    all.push((item, tone));
                }
            }
        }
        let mut whole = Self::default();
        for line in &lines {
            add_new(&mut whole.houses, &line.houses);
            add_new(&mut whole.cells, &line.cells);
            add_new(&mut whole.candidates, &line.candidates);
            for link in &line.links {
                if !whole.links.contains(link) {
                    whole.links.push(*link);
                }
            }
        }
        Self { lines, ..whole }
    }
}

/// What one line of an argument adds to its picture.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct FigureLine {
    /// How many suppositions are open, its own included. What was found under one is forgotten at
    /// the next line that is less deep, or that makes another supposition in its place.
    pub depth: usize,
    /// What it supposes: one claim, or one for each candidate of a group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub supposes: Vec<Literal>,
    /// Houses to tint.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<(House, Tone)>,
    /// Cells to outline.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<(Cell, Tone)>,
    /// Candidates to colour.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<(Candidate, Tone)>,
    /// Lines to draw between candidates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
}

impl FigureLine {
    /// A line that draws nothing yet.
    pub fn at_depth(depth: usize) -> Self {
        Self { depth, ..Self::default() }
    }

    /// Outlines the cell of `constraint`, or tints its house.
    pub fn point_at(&mut self, constraint: Constraint, tone: Tone) {
        match constraint {
            Constraint::Cell(cell) => self.cells.push((cell, tone)),
            Constraint::House(house, _) => self.houses.push((house, tone)),
        }
    }

    /// Colours `candidates`.
    pub fn colour(&mut self, tone: Tone, candidates: impl IntoIterator<Item = Candidate>) {
        self.candidates.extend(candidates.into_iter().map(|candidate| (candidate, tone)));
    }
}

/// The part that something plays in a figure, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// The heart of the pattern. In a chain, a candidate that is supposed true.
    Cause,
    /// Its counterpart, such as cover lines or pincers. In a chain, one that is supposed false.
    Partner,
    /// What stands apart from the pattern: a fin, an extra candidate, a third set.
    Extra,
}

/// A line between two candidates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Link {
    /// Where it starts.
    pub from: Candidate,
    /// Where it ends.
    pub to: Candidate,
    /// Strong: if one end is false, the other is true. Weak: if one is true, the other is false.
    pub strong: bool,
    /// Set on a weak link that is a step of a net, to what it makes of `to`. False: `from` is true,
    /// so `to` is false. True: `from` is false, and with the others that lead to `to`, that leaves
    /// `to` as the only option.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) implies: Option<bool>,
}

impl Link {
    pub(crate) fn new(from: Candidate, to: Candidate, strong: bool) -> Self {
        Self { from, to, strong, implies: None }
    }

    /// `from` is a cause of `to`, and its rival.
    pub(crate) fn implication(from: Candidate, to: Literal) -> Self {
        Self { from, to: to.candidate, strong: false, implies: Some(to.holds) }
    }
}
