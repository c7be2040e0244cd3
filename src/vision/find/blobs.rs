//! Finds the patches of a picture that are shaped like a cell.
//!
//! A line is darker or lighter than what is round it, and so is one side of a tile's edge. Such
//! pixels are walls, and a blob is what they enclose.

use crate::vision::geometry::{Point, best, point};
use crate::vision::picture::Grey;

/// How far a wall's brightness is from that round it: dark and light, from faint to bold.
const WALLS: [f32; 6] = [-0.9, 0.9, -4.0, 4.0, -12.0, 12.0];
const LEAST_SIDE: usize = 9;
/// Only the largest are kept, which bounds the work on a busy picture.
const MOST_BLOBS: usize = 1000;

/// A parallelogram, in the full picture.
#[derive(Clone, Copy)]
pub(super) struct Blob {
    pub centre: Point,
    /// The side that runs most nearly to the right, and the one clockwise from it.
    pub across: Point,
    pub down: Point,
}

impl Blob {
    pub fn area(&self) -> f32 {
        self.across.cross(self.down)
    }
}

/// The blobs that each kind of wall encloses, from the largest down.
pub(super) fn blobs(grey: &Grey) -> [Vec<Blob>; WALLS.len()] {
    let near = grey.blurred(1);
    let round = near.blurred(3);
    WALLS.map(|wall| {
        let is_open = |(near, round): (&f32, &f32)| (near - round) / wall < 1.0;
        let mut open = Vec::from_iter(near.values.iter().zip(&round.values).map(is_open));
        let mut blobs = Vec::<Blob>::new();
        for start in 0..open.len() {
            if open[start] {
                blobs.extend(shape_of(&flood(&mut open, grey.width, start), grey.scale));
            }
        }
        blobs.sort_by(|a, b| b.area().total_cmp(&a.area()));
        blobs.truncate(MOST_BLOBS);
        blobs
    })
}

/// A region's first and last pixel in one row.
#[derive(Clone, Copy)]
struct Span {
    y: usize,
    left: usize,
    right: usize,
}

/// Closes the region whose first pixel is `start`, and returns its outline, from the top down.
fn flood(open: &mut [bool], width: usize, start: usize) -> Vec<Span> {
    let (mut outline, mut seeds) = (Vec::<Span>::new(), vec![start]);
    while let Some(seed) = seeds.pop() {
        if !open[seed] {
            continue;
        }
        let (x, y) = (seed % width, seed / width);
        let row = &mut open[y * width..][..width];
        let left = row[..x].iter().rposition(|is_open| !is_open).map_or(0, |wall| wall + 1);
        let right = row[x..].iter().position(|is_open| !is_open).map_or(width, |wall| x + wall) - 1;
        row[left..=right].fill(false);
        match outline.get_mut(y - start / width) {
            Some(span) => {
                *span = Span { y, left: left.min(span.left), right: right.max(span.right) }
            }
            None => outline.push(Span { y, left, right }),
        }
        let beside = [y.checked_sub(1), Some(y + 1).filter(|below| below * width < open.len())];
        for first in beside.into_iter().flatten().map(|y| y * width + left) {
            let starts_run = |&pixel: &usize| open[pixel] && (pixel == first || !open[pixel - 1]);
            seeds.extend((first..=first + right - left).filter(starts_run));
        }
    }
    outline
}

/// The parallelogram that an outline makes, if it is near to a square.
fn shape_of(outline: &[Span], scale: f32) -> Option<Blob> {
    let area: usize = outline.iter().map(|span| span.right + 1 - span.left).sum();
    if area < LEAST_SIDE * LEAST_SIDE {
        return None;
    }
    let ends = |&Span { y, left, right }| {
        [left, right + 1].map(|x| point(x as f32, y as f32 + 0.5) * scale)
    };
    let edge = Vec::from_iter(outline.iter().flat_map(ends));
    let farthest = |score: &dyn Fn(Point) -> f32| best(edge.iter().copied(), |&it| score(it));
    let middle =
        edge.iter().fold(Point::default(), |sum, &it| sum + it) * (1.0 / edge.len() as f32);
    // The corners, clockwise: the ends of the longer diagonal, and what is farthest from it.
    let a = farthest(&|it| (it - middle).length())?;
    let c = farthest(&|it| (it - a).length())?;
    let b = farthest(&|it| (it - a).cross(c - a))?;
    let d = farthest(&|it| (c - a).cross(it - a))?;

    let (mut across, mut down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    for _ in 0..3 {
        if across.x < across.y.abs() {
            (across, down) = (down, across * -1.0);
        }
    }
    let blob = Blob { centre: (a + b + c + d) * 0.25, across, down };
    let is_like_a_cell = (0.85..1.35).contains(&(area as f32 * scale * scale / blob.area()))
        && (0.55..1.8).contains(&(across.length() / down.length()))
        && across.dot(down).abs() < 0.6 * blob.area()
        && (a + c - b - d).length() < 0.3 * across.length();
    is_like_a_cell.then_some(blob)
}
