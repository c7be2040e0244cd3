//! What the networks see in a cell.

use std::array::from_fn;
use std::sync::LazyLock;

use super::geometry::best;
use super::network::{Network, probabilities, probability};
use super::patch::Patch;
use crate::grid::{Digit, DigitSet};

static CELL: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("weights/cell.bin")));
static MARKS: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/marks.bin")));

/// The kinds of cell are blank, the nine digits, pencil marks, and anything else.
const KINDS: usize = 12;
const PENCILLED: usize = 10;
const OTHER: usize = 11;

/// Probabilities, by one cell's pixels alone.
#[derive(Debug, Clone)]
pub(super) struct Sight {
    kinds: [f32; KINDS],
    pub handwritten: f32,
    /// That a cage's outline runs through it, and that a diagonal line does.
    pub caged: f32,
    pub crossed: f32,
}

impl Sight {
    pub fn of(patch: &Patch, turns: usize) -> Self {
        let outputs = CELL.run(&patch.halved(turns));
        let [handwritten, caged, crossed] = from_fn(|it| probability(outputs[KINDS + it]));
        Self { kinds: probabilities(from_fn(|it| outputs[it])), handwritten, caged, crossed }
    }

    /// Each digit, and none, with its probability.
    pub fn readings(&self) -> impl Iterator<Item = (Option<Digit>, f32)> {
        let digits = (1..=9).map(|it| (Digit::new(it), self.kinds[usize::from(it)]));
        digits.chain([(None, self.kinds[0] + self.kinds[PENCILLED])])
    }

    pub fn likeliest(&self) -> (Option<Digit>, f32) {
        best(self.readings(), |it| it.1).unwrap_or_default()
    }

    pub fn is_clear_digit(&self) -> bool {
        matches!(self.likeliest(), (Some(_), 0.8..))
    }

    pub fn pencilled(&self) -> f32 {
        self.kinds[PENCILLED]
    }

    pub fn other(&self) -> f32 {
        self.kinds[OTHER]
    }
}

/// How many quarter turns make the digits stand upright.
pub(super) fn turns_to_upright(patches: &[Patch]) -> usize {
    const SAMPLE: usize = 14;
    let mut inkiest = Vec::from_iter(patches);
    let ink = |patch: &Patch| patch.style().height * patch.contrast;
    inkiest.sort_by_cached_key(|patch| -ink(patch) as i32);
    let legibility = |&turns: &usize| {
        let sights = inkiest.iter().take(SAMPLE).map(|patch| Sight::of(patch, turns));
        let digits = sights.map(|sight| sight.likeliest()).filter(|(digit, _)| digit.is_some());
        digits.map(|(_, probability)| probability).sum::<f32>() + f32::from(turns == 0)
    };
    best(0..4, legibility).unwrap_or(0)
}

/// The small digits anywhere in a cell, and whether those are surely all.
pub(super) fn marks_in(patch: &Patch) -> (DigitSet, bool) {
    let outputs = MARKS.run(&patch.ink);
    let (mut digits, mut is_sure) = (DigitSet::EMPTY, true);
    for index in 0..9 {
        let seen = probability(outputs[index..].iter().step_by(9).fold(f32::MIN, |a, &b| a.max(b)));
        is_sure &= !(0.2..0.8).contains(&seen);
        if seen > 0.5 {
            digits.insert(Digit::from_index(index));
        }
    }
    (digits, is_sure)
}
