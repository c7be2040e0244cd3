//! A technique: its name, how hard it is, and its finder.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::finder::{Finder, Finding, Position, Rating, Report};
use crate::grid::{RuleSet, Rules};

/// A band of difficulty, named after what a solver has to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    /// Singles.
    Easy,
    /// Pointing, claiming, pairs, triples and quads.
    Medium,
    /// Fixed patterns: fish, wings, colouring and uniqueness.
    Hard,
    /// Chains and almost locked sets.
    Expert,
    /// Forcing chains and nets, or guessing.
    Extreme,
}

impl Level {
    /// Its name, such as `easy`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

/// What a technique asks of a puzzle's rules. Under any others it finds nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Needs {
    /// It rests on houses and peers, which all rules have.
    Nothing,
    /// Boxes that are rectangles, wide or tall.
    Boxes,
    /// Those, and no further rule. One could tell a deadly pattern from its twin.
    BoxesAlone,
    /// Anything but that.
    Variant,
    /// Regions in place of the boxes.
    Jigsaw,
    /// A cage with a sum.
    Sums,
}

impl Needs {
    #[inline]
    fn are_met_by(self, rules: &Rules) -> bool {
        match self {
            Self::Nothing => true,
            Self::Boxes => rules.box_shape().is_some(),
            Self::BoxesAlone => rules.is_classic() || has_tall_boxes_alone(rules),
            Self::Variant => !rules.is_classic() && !has_tall_boxes_alone(rules),
            Self::Jigsaw => rules.box_shape().is_none(),
            Self::Sums => rules.cages().iter().any(|cage| cage.sum.is_some()),
        }
    }
}

fn has_tall_boxes_alone(rules: &Rules) -> bool {
    let regions = || rules.set().regions.clone();
    rules.box_shape().is_some()
        && *rules.set() == RuleSet { regions: regions(), ..RuleSet::new(rules.size()) }
}

/// A way of making progress without guessing.
#[derive(Debug, Clone, Copy)]
pub struct Technique {
    name: &'static str,
    level: Level,
    rating: Rating,
    finder: Finder,
    needs: Needs,
}

impl Technique {
    /// `rating` is its least rating on Sudoku Explainer's scale, or that of its nearest relative.
    pub(crate) const fn new(
        name: &'static str,
        level: Level,
        rating: Rating,
        finder: Finder,
    ) -> Self {
        Self { name, level, rating, finder, needs: Needs::Nothing }
    }

    /// The same, for only some rules.
    pub(crate) const fn needs(self, needs: Needs) -> Self {
        Self { needs, ..self }
    }

    /// Whether it has any use under `rules`.
    pub(crate) fn suits(&self, rules: &Rules) -> bool {
        self.needs.are_met_by(rules)
    }

    /// Its name, such as `x-wing`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The band that it belongs to.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The least that any of its findings is rated.
    pub(crate) fn least_rating(&self) -> Rating {
        self.rating
    }

    /// How one of its findings is rated.
    pub(crate) fn rating_of(&self, finding: &Finding<'_>) -> Rating {
        finding.rating.unwrap_or(self.rating)
    }

    /// Reports its findings in `position`.
    pub(crate) fn find(&self, position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
        match self.suits(position.board.rules()) {
            true => (self.finder)(position, report),
            false => ControlFlow::Continue(()),
        }
    }

    /// Hands `take` its first finding in `position`, if it has one.
    pub(crate) fn first<T>(
        self,
        position: &Position<'_>,
        take: &mut impl FnMut(Self, Finding<'_>) -> T,
    ) -> Option<T> {
        let mut taken = None;
        let _ = self.find(position, &mut |finding| {
            taken = Some(take(self, finding));
            ControlFlow::Break(())
        });
        taken
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Technique {}
