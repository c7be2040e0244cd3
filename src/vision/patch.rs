//! One cell, cut out square, as ink on paper. Light or dark, its theme and its colours are gone.

use std::array::from_fn;
use std::ops::Range;

use super::geometry::{median, point, quantile};
use super::mesh::Mesh;
use super::picture::{Colour, Picture, colour, distance};
use crate::grid::Cell;

/// In pixels. It spans the cell and a sixteenth more on each side, in case the mesh is a little off.
pub(super) const SIDE: usize = 64;
const MARGIN: f32 = 1.0 / 16.0;
/// The rows and columns that are clear of the cell's lines, and those where a digit is.
const INSIDE: Range<usize> = 8..56;
const MIDDLE: Range<usize> = 12..52;

pub(super) struct Patch {
    /// Row by row, with 0 for paper and 1 for the strongest ink in the middle.
    pub ink: Vec<f32>,
    /// How far that ink is from the paper.
    pub contrast: f32,
    pub paper: Colour,
    colours: Vec<Colour>,
}

/// A cell's paper, and how much brighter each corner is, as on a tile that shines.
pub(super) type Backdrop = [f32; 7];

/// How a digit is drawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Style {
    pub ink: Colour,
    pub paper: Colour,
    pub backdrop: Backdrop,
    /// Its area and its height, in pixels of the patch.
    pub weight: f32,
    pub height: f32,
    /// The width of its strokes.
    pub stroke: f32,
}

fn square(range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
    range.clone().flat_map(move |y| range.clone().map(move |x| y * SIDE + x))
}

pub(super) fn patches(picture: &Picture, mesh: &Mesh, cells: &[Cell]) -> Vec<Patch> {
    // In a much finer picture, thin strokes could fall between the pixels that are taken.
    let factor = (mesh.pitch() / SIDE as f32 + 0.6) as usize;
    let smaller = (factor > 1).then(|| picture.shrunk(factor));
    let (picture, scale) = smaller.as_ref().map_or((picture, 1.0), |it| (it, 1.0 / factor as f32));
    let along = |pixel: usize| (pixel as f32 + 0.5) / SIDE as f32 * (1.0 + 2.0 * MARGIN) - MARGIN;
    let cut = |cell: &Cell| {
        let corner = point(cell.column() as f32, cell.row() as f32);
        let place = |pixel| mesh.at(corner + point(along(pixel % SIDE), along(pixel / SIDE)));
        Patch::new(square(0..SIDE).map(|pixel| colour(picture.at(place(pixel) * scale))).collect())
    };
    let mut patches = Vec::from_iter(cells.iter().map(cut));
    // The grain of a blank cell must not be made as strong as a digit.
    let least = 0.4 * quantile(patches.iter().map(|it| it.contrast), 0.86).max(10.0);
    for Patch { ink, contrast, .. } in &mut patches {
        ink.iter_mut().for_each(|it| *it = (*it / contrast.max(least)).clamp(-1.5, 1.5));
    }
    patches
}

impl Patch {
    /// `as_ink` in `examples/vision/cells.py` does the same to what the networks learn from.
    fn new(colours: Vec<Colour>) -> Self {
        let paper: Colour =
            from_fn(|it| median(square(INSIDE).step_by(3).map(|at| colours[at][it])));
        // Hue counts for less than brightness, since cameras and JPEG blur it.
        let from_paper =
            |[y, b, r]: Colour| [y - paper[0], 0.5 * (b - paper[1]), 0.5 * (r - paper[2])];
        let dot = |a: Colour, b: Colour| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        // The way from the paper's colour to the ink's is where the farthest pixels lie.
        let mut way = [0.0; 3];
        for offset in square(MIDDLE).map(|at| from_paper(colours[at])) {
            let distance = dot(offset, offset);
            way = from_fn(|it| way[it] + offset[it] * distance);
        }
        let length = dot(way, way).sqrt();
        let way = if length > 0.0 { way.map(|it| it / length) } else { [-1.0, 0.0, 0.0] };
        let ink = Vec::from_iter(colours.iter().map(|&it| dot(from_paper(it), way)));
        let contrast = square(MIDDLE).map(|at| ink[at].abs()).fold(0.0, f32::max);
        Self { ink, contrast, paper, colours }
    }

    /// The ink at half size, after some quarter turns like [`Mesh::turned`].
    pub fn halved(&self, turns: usize) -> Vec<f32> {
        const HALF: usize = SIDE / 2;
        let average = |pixel: usize| {
            let turn = |(x, y), _| (HALF - 1 - y, x);
            let (x, y) = (0..turns).fold((pixel % HALF, pixel / HALF), turn);
            [0, 1, SIDE, SIDE + 1].iter().map(|it| self.ink[2 * (y * SIDE + x) + it] / 4.0).sum()
        };
        (0..HALF * HALF).map(average).collect()
    }

    pub fn backdrop(&self) -> Backdrop {
        let [a, b, c, d] = [0, 36, 36 * SIDE, 36 * SIDE + 36].map(|shift| {
            median(square(11..17).map(|at| self.colours[at + shift][0])) - self.paper[0]
        });
        [self.paper[0], self.paper[1], self.paper[2], a, b, c, d]
    }

    pub fn style(&self) -> Style {
        let peak = quantile(square(MIDDLE).map(|at| self.ink[at]), 0.985).max(0.01);
        let core = square(MIDDLE).filter(|&at| self.ink[at] >= 0.9 * peak);
        let ink = from_fn(|it| median(core.clone().map(|at| self.colours[at][it])));
        let cover = |at: usize| (self.ink[at] / peak * 2.0 - 0.5).clamp(0.0, 1.0);
        let is_inked = |y: &usize| (20..44).any(|x| cover(y * SIDE + x) > 0.5);
        let height = INSIDE.filter(is_inked).count() as f32;
        // A stroke has two edges, so its width is twice its area over their length.
        let above_grain = |at: usize| (self.ink[at] - 0.15).max(0.0);
        let slope = |at: usize| {
            distance([above_grain(at); 2], [above_grain(at + 1), above_grain(at + SIDE)])
        };
        let area: f32 = square(MIDDLE).map(above_grain).sum();
        Style {
            stroke: 2.0 * area / square(MIDDLE).map(slope).sum::<f32>().max(1.0),
            ink,
            paper: self.paper,
            backdrop: self.backdrop(),
            weight: square(MIDDLE).map(cover).sum(),
            height,
        }
    }
}
