//! Signs that a board has other rules than the classic ones.

use super::error::Doubt;
use super::geometry::{median, quantile};
use super::mesh::Mesh;
use super::owners::distance;
use super::patch::Patch;
use super::picture::{Colour, Grey};
use super::side::Side;
use super::sight::Sight;

pub(super) fn has_cages(sights: &[Sight]) -> bool {
    sights.iter().filter(|it| it.caged > 0.5).count() >= 25
}

/// Whether many bold lines run inside the boxes, and many of the boxes' own are thin.
pub(super) fn has_odd_regions(mesh: &Mesh, pyramid: &[Grey]) -> bool {
    let (mut round_boxes, mut in_boxes) = (Vec::new(), Vec::new());
    for (index, line) in mesh.lines(pyramid).iter().enumerate() {
        let weights = line.iter().flatten().map(Side::weight);
        match index % 10 {
            0 | 9 => {}
            3 | 6 => round_boxes.extend(weights),
            _ => in_boxes.extend(weights),
        }
    }
    let all = || round_boxes.iter().chain(&in_boxes).copied();
    let (thin, bold) = (quantile(all(), 0.25), quantile(all(), 0.85));
    let count_bold =
        |weights: &[f32]| weights.iter().filter(|&&it| it > (thin + bold) / 2.0).count();
    bold > 1.8 * thin && count_bold(&in_boxes) >= 10 && count_bold(&round_boxes) <= 30
}

/// Shading or lines that mark more houses.
pub(super) fn extra_houses(patches: &[Patch], sights: &[Sight]) -> Option<Doubt> {
    let falling = |cell: usize| cell / 9 == cell % 9;
    let rising = |cell: usize| cell / 9 + cell % 9 == 8;
    let in_window = |cell: usize| !(cell / 9).is_multiple_of(4) && !(cell % 9).is_multiple_of(4);
    let is_drawn = |line: &dyn Fn(usize) -> bool| {
        (0..81).filter(|&cell| line(cell) && sights[cell].crossed > 0.5).count() >= 6
    };
    if is_drawn(&falling)
        || is_drawn(&rising)
        || is_shaded(patches, &|it| falling(it) || rising(it))
    {
        return Some(Doubt::Diagonals);
    }
    is_shaded(patches, &in_window).then_some(Doubt::Windows)
}

/// Whether the paper changes, in the same way, at nearly every step out of a pattern of cells.
/// Comparing neighbours leaves out the light that falls on a page.
fn is_shaded(patches: &[Patch], is_in: &dyn Fn(usize) -> bool) -> bool {
    let beside = (0..81).filter(|cell| cell % 9 < 8).map(|cell| (cell, cell + 1));
    let pairs =
        beside.chain((0..72).map(|cell| (cell, cell + 9))).flat_map(|(a, b)| [(a, b), (b, a)]);
    let change =
        |(a, b): (usize, usize)| [0, 1, 2].map(|it| patches[a].paper[it] - patches[b].paper[it]);
    let changes = Vec::from_iter(pairs.filter(|&(a, b)| is_in(a) && !is_in(b)).map(change));
    let usual: Colour = [0, 1, 2].map(|it| median(changes.iter().map(|change| change[it])));
    let size = distance(usual, [0.0; 3]);
    let alike = changes.iter().filter(|&&change| distance(change, usual) < 0.6 * size);
    size > 5.0 && 10 * alike.count() >= 7 * changes.len()
}
