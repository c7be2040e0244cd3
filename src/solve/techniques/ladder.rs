//! Techniques in the order in which they are tried.

use super::{
    Finding, Level, Position, Technique, chains, exotic, forcing, patterns, sets, variants,
};
use crate::grid::Rules;

/// The default ladder, in the order in which players find things. It never changes, because
/// lessons and links name its steps by number.
const PLAYERS: &[&[Technique]] = &[patterns::RUNGS, chains::RUNGS, sets::RUNGS, forcing::RUNGS];

/// What the default ladder adds for variants, and the rung that each comes just before.
const FOR_VARIANTS: &[(Technique, &str)] = &[
    // The board has already narrowed a cage's last cell, and a single would not say why.
    (variants::LAST_IN_CAGE, "hidden-single"),
    (variants::CAGE_COMBINATIONS, "pointing"),
    (variants::INNIE_OUTIE, "pointing"),
    (variants::COMMON_PEERS, "hidden-pair"),
    (variants::CAGE_MUST_HOLD, "hidden-pair"),
    (variants::LAW_OF_LEFTOVERS, "hidden-pair"),
    (variants::INNIE_OUTIE_GROUP, "x-wing"),
    (variants::INNIE_OUTIE_DIFFERENCE, "x-wing"),
];

/// Each further technique of the extended ladder, and the default rung that it comes just before.
const FURTHER: &[(Technique, &str)] = &[
    (patterns::REMOTE_PAIR, "skyscraper"),
    (patterns::AVOIDABLE_RECTANGLE, "bug"),
    (patterns::MULTI_COLORS, "finned-x-wing"),
    (patterns::MEDUSA, "aic"),
    (patterns::FRANKEN_FISH, "grouped-aic"),
    (patterns::FIREWORKS, "grouped-aic"),
    (sets::ALS_CHAIN, "forcing-chain"),
    (sets::DEATH_BLOSSOM, "forcing-chain"),
    // An SK loop is also a multi-sector locked set, so it goes first to keep its own name.
    (exotic::SK_LOOP, "forcing-chain"),
    (exotic::MSLS, "forcing-chain"),
    (exotic::EXOCET, "forcing-chain"),
    (exotic::TRIDAGON, "forcing-chain"),
];

/// The ladder that gives ratings on Sudoku Explainer's scale.
const EXPLAINER: &[&[Technique]] = &[
    patterns::SE_RUNGS,
    sets::SE_RUNGS_BELOW_CHAINS,
    chains::SE_RUNGS,
    sets::SE_RUNGS_ABOVE_CHAINS,
    forcing::SE_RUNGS,
];

impl Technique {
    /// Every technique, level by level. Within a level, Sudoku Explainer's own come last.
    pub fn all() -> Vec<Self> {
        let ladders = [Ladder::extended(), Ladder::sudoku_explainer()];
        let mut all = Ladder::of(ladders.into_iter().flat_map(|ladder| ladder.rungs)).rungs;
        all.sort_by_key(Self::level);
        all
    }

    /// Whether it is one of the large patterns that the hardest puzzles are built on.
    pub(crate) fn is_exotic(&self) -> bool {
        exotic::RUNGS.contains(self)
    }
}

/// Techniques in order, easiest first.
///
/// Its text form is a list of techniques and presets, separated by commas, as `--techniques` takes
/// it. A name after a minus is left out, as in `default,-unique-rectangle`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder {
    rungs: Vec<Technique>,
}

impl Ladder {
    /// The default ladder, as far as `level`.
    pub fn up_to(level: Level) -> Self {
        let rungs = PLAYERS.iter().flat_map(|tier| tier.iter().copied());
        Self::of(inserting(FOR_VARIANTS, rungs).filter(|technique| technique.level() <= level))
    }

    /// The default ladder with further techniques, each where a player would try it.
    pub fn extended() -> Self {
        Self::of(inserting(FURTHER, Self::default().rungs.into_iter()))
    }

    /// The ladder that gives ratings on Sudoku Explainer's scale.
    pub fn sudoku_explainer() -> Self {
        Self::of(EXPLAINER.iter().flat_map(|tier| tier.iter().copied()))
    }

    /// That ladder, less the steps that Sudoku Explainer itself overlooks. The `se` preset keeps
    /// them, since lessons name its steps by number.
    pub(crate) fn for_rating() -> Self {
        let stricter = patterns::UNIQUE_LOOP_AS_RATED;
        let rungs = Self::sudoku_explainer().rungs.into_iter();
        Self::of(rungs.map(|rung| if rung == stricter { stricter } else { rung }))
    }

    /// The first of the default ladder, the extended one and Sudoku Explainer's that has `technique`.
    pub(crate) fn holding(technique: Technique) -> Self {
        let players = [Self::default(), Self::extended()];
        let found = players.into_iter().find(|ladder| ladder.rungs.contains(&technique));
        found.unwrap_or_else(Self::sudoku_explainer)
    }

    /// These techniques in this order. A repeat could never fire, so it is dropped.
    pub fn of(techniques: impl IntoIterator<Item = Technique>) -> Self {
        let mut rungs = Vec::new();
        for technique in techniques {
            if !rungs.contains(&technique) {
                rungs.push(technique);
            }
        }
        Self { rungs }
    }

    /// Its techniques, in order.
    pub fn rungs(&self) -> &[Technique] {
        &self.rungs
    }

    /// Only those of its techniques that are `wanted`.
    pub(crate) fn only(&self, wanted: impl Fn(&Technique) -> bool) -> Self {
        Self { rungs: self.rungs.iter().copied().filter(wanted).collect() }
    }

    /// Only those of its techniques that have a use under `rules`.
    pub(crate) fn under(&self, rules: &Rules) -> Self {
        self.only(|technique| technique.suits(rules))
    }

    /// How far up `technique` stands. One that is not here is above them all.
    pub(crate) fn rung_of(&self, technique: Technique) -> usize {
        self.rungs.iter().take_while(|&&rung| rung != technique).count()
    }

    /// Its technique of exactly this name.
    pub(crate) fn named(&self, name: &str) -> Option<Technique> {
        self.rungs.iter().copied().find(|technique| technique.name() == name)
    }

    /// Hands `take` the first finding of the first technique that has one.
    pub(crate) fn easiest<T>(
        &self,
        position: &Position<'_>,
        mut take: impl FnMut(Technique, Finding<'_>) -> T,
    ) -> Option<T> {
        self.rungs.iter().find_map(|technique| technique.first(position, &mut take))
    }
}

/// `rungs`, each after those of `more` that name it.
fn inserting(
    more: &[(Technique, &str)],
    rungs: impl Iterator<Item = Technique>,
) -> impl Iterator<Item = Technique> {
    rungs.flat_map(|rung| {
        let before = more.iter().filter(move |(_, next)| *next == rung.name());
        before.map(|&(technique, _)| technique).chain([rung])
    })
}

impl Default for Ladder {
    fn default() -> Self {
        Self::up_to(Level::Extreme)
    }
}
