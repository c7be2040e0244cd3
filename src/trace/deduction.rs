//! What a `deduction` event carries: the pattern, a picture of it, and its proof.

use serde::{Deserialize, Serialize};

use super::Label;
use crate::grid::{Candidate, Cell, Constraint, Digit, House, Literal};

/// A pattern was found. Its `eliminate` and `place` events follow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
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

/// One of the three rules that justify every deduction.
///
/// Whenever a rule makes a candidate true, every other candidate that shares a constraint with it
/// becomes false, so a proof need not spell that out.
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
}

/// A picture of a pattern, in terms that need no knowledge of its technique.
///
/// Conclusions are not listed: whoever draws the figure takes them from the events that follow.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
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
}

/// The part that something plays in a figure, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Candidate,
    /// Where it ends.
    pub to: Candidate,
    /// Strong: if one end is false, the other is true. Weak: if one is true, the other is false.
    pub strong: bool,
}
