//! Joins blobs that lie side by side, and numbers them by column and row.
//!
//! A few cells are enough to say where all the others must be, so it does not matter that blur or
//! a large digit spoils many.

use super::blobs::Blob;
use crate::vision::geometry::{Perspective, Point, best, point};

/// Points of the picture, each after its place in a grid of cells of side 1.
#[derive(Clone)]
pub(super) struct Lattice {
    pub anchors: Vec<(Point, Point)>,
}

impl Lattice {
    /// The corners of a blob that is taken for one cell, in the middle of a wall this thick.
    pub fn of_one(blob: &Blob, wall: f32) -> Self {
        let [across, down] = [blob.across, blob.down].map(|it| it * (1.0 + wall / it.length()));
        let corner =
            |place: Point| (place, blob.centre + across * (place.x - 0.5) + down * (place.y - 0.5));
        let places = [point(0.0, 0.0), point(1.0, 0.0), point(1.0, 1.0), point(0.0, 1.0)];
        Self { anchors: places.map(corner).into() }
    }

    /// The same, where each blob was a square of `cells` × `cells`.
    pub fn divided(&self, cells: f32) -> Self {
        Self { anchors: self.anchors.iter().map(|&(place, at)| (place * cells, at)).collect() }
    }

    pub fn perspective(&self) -> Option<Perspective> {
        Perspective::fit(&self.anchors)
    }

    /// The first and last column, or row, that has an anchor.
    pub fn extent(&self, along: fn(Point) -> f32) -> (i32, i32) {
        let cells = self.anchors.iter().map(|(place, _)| along(*place).floor() as i32);
        cells.fold((i32::MAX, i32::MIN), |(first, last), it| (first.min(it), last.max(it)))
    }
}

/// Every group of at least four blobs.
pub(super) fn lattices(blobs: &[Blob]) -> Vec<Lattice> {
    let mut is_taken = vec![false; blobs.len()];
    let grown = (0..blobs.len()).filter_map(|seed| grow(blobs, seed, &mut is_taken));
    grown.filter(|lattice| lattice.anchors.len() >= 4).collect()
}

/// Walks from blob to blob. Each step is expected to be like the last, so a curved page is followed.
fn grow(blobs: &[Blob], seed: usize, is_taken: &mut [bool]) -> Option<Lattice> {
    let first = Some(blobs[seed]).filter(|_| !is_taken[seed])?;
    let near = |from: usize, target: Point, slack: f32, is_taken: &[bool]| {
        let is_alike = |it: &Blob| (0.6..1.67).contains(&(it.area() / blobs[from].area()));
        let miss = |&index: &usize| (blobs[index].centre - target).length();
        let free = (0..blobs.len()).filter(|&it| !is_taken[it] && is_alike(&blobs[it]));
        best(free, |it| -miss(it)).filter(|it| miss(it) < slack)
    };
    // A step is longer than a blob's side, by the wall.
    let first_step = |side: Point| {
        [1.0, -1.0].into_iter().find_map(|way| {
            let next =
                near(seed, first.centre + side * (1.3 * way), 0.35 * side.length(), is_taken)?;
            Some((blobs[next].centre - first.centre) * way)
        })
    };
    let steps = [first_step(first.across)?, first_step(first.down)?];

    is_taken[seed] = true;
    let (mut placed, mut visited) = (vec![(seed, point(0.5, 0.5), steps)], 0);
    while let Some(&(from, place, steps)) = placed.get(visited) {
        visited += 1;
        for count in [1.0, -1.0, 2.0, -2.0] {
            for (axis, unit) in [point(1.0, 0.0), point(0.0, 1.0)].into_iter().enumerate() {
                let (start, step) = (blobs[from].centre, steps[axis]);
                let Some(next) = near(from, start + step * count, 0.25 * step.length(), is_taken)
                else {
                    continue;
                };
                let mut steps = steps;
                steps[axis] = step.towards((blobs[next].centre - start) * (1.0 / count), 0.4);
                is_taken[next] = true;
                placed.push((next, place + unit * count, steps));
            }
        }
    }
    let anchors = placed.iter().map(|&(blob, place, _)| (place, blobs[blob].centre)).collect();
    Some(Lattice { anchors })
}
