//! What the picture shows along one side of a cell: a line, the gap between tiles, or nothing.

use std::array::from_fn;

use super::geometry::{Point, median};
use super::picture::Grey;

/// A side is looked at in this many steps to its left and to its right.
pub(super) const REACH: usize = 12;
pub(super) const STEPS: usize = 2 * REACH + 1;
/// The length of a step, in cells.
pub(super) const STEP: f32 = 1.0 / 32.0;
const PIECES: usize = 6;

/// The brightness at each step across each piece of the side.
pub(super) struct Side([[f32; STEPS]; PIECES]);

impl Side {
    /// The side between two points, unless it is outside the picture. `across` spans a cell.
    pub fn new(pyramid: &[Grey], from: Point, to: Point, across: Point) -> Option<Self> {
        // At a finer size, a thin line could fall between two steps.
        let is_coarse = |grey: &&Grey| across.length() * STEP <= 1.5 * grey.scale;
        let grey = pyramid.iter().find(is_coarse).or(pyramid.last())?;
        // The ends are left out, where other lines cross and tiles are rounded.
        let piece = |index: usize| {
            let [a, b] = [0.225, 0.275].map(|start| from.towards(to, start + 0.1 * index as f32));
            from_fn(|step| {
                let shift = across * ((step as f32 - REACH as f32) * STEP);
                (grey.at(a + shift) + grey.at(b + shift)) / 2.0
            })
        };
        grey.contains(from.towards(to, 0.5)).then(|| Self(from_fn(piece)))
    }

    /// How sharply the brightness changes at each step, in all pieces but one. So a digit, a mark
    /// or noise counts for nothing.
    pub fn edges(&self) -> [f32; STEPS] {
        from_fn(|step| {
            let (before, after) = (step.saturating_sub(1), (step + 1).min(STEPS - 1));
            let mut changes = self.0.each_ref().map(|piece| piece[after] - piece[before]);
            changes.sort_unstable_by(f32::total_cmp);
            changes[1].max(-changes[PIECES - 2]).max(0.0)
        })
    }

    /// The sharpest edge near the middle.
    pub fn strength(&self) -> f32 {
        self.edges()[REACH - 6..=REACH + 6].iter().fold(0.0, |most, &it| it.max(most))
    }

    /// A line's width times its contrast with the cells on both sides.
    pub fn weight(&self) -> f32 {
        median(self.0.iter().map(|piece| {
            let (left, right) = (piece[REACH - 5], piece[REACH + 5]);
            let middle = piece[REACH - 4..=REACH + 4].iter();
            let dark: f32 = middle.clone().map(|it| (left.min(right) - it).max(0.0)).sum();
            dark.max(middle.map(|it| (it - left.max(right)).max(0.0)).sum())
        }))
    }
}
