//! Signs that a board has other rules than the classic ones.

use super::error::Doubt;
use super::geometry::{median, quantile};
use super::mesh::Mesh;
use super::patch::Patch;
use super::picture::{Colour, Grey, distance};
use super::side::Side;
use super::sight::Sight;

/// Whether many cells show a cage's outline, or there are small numbers and next to no digits.
pub(super) fn has_cages(sights: &[Sight], is_proper: bool) -> bool {
    let count = |test: fn(&&Sight) -> bool| sights.iter().filter(test).count();
    // A tile's border can pass for an outline, and a killer's givens seldom do without its cages.
    let has_outlines = count(|it| it.caged > 0.5) >= if is_proper { 55 } else { 20 };
    // More small numbers than there could be cages are the digits of a larger grid.
    let has_sums = (15..=45).contains(&count(|it| it.pencilled().max(it.caged) > 0.5));
    has_outlines || has_sums && count(|it| it.is_clear_digit()) < 10
}

/// Whether bold lines, or colours, mark some regions of nine cells that are not boxes.
pub(super) fn has_odd_regions(mesh: &Mesh, pyramid: &[Grey], patches: &[Patch]) -> bool {
    let lines = mesh.lines(pyramid);
    let weight = |line: usize, along: usize| lines[line][along].as_ref().map_or(0.0, Side::weight);
    let between = |(a, b): (usize, usize)| {
        if b == a + 1 { weight(b % 9, b / 9) } else { weight(10 + b / 9, b % 9) }
    };
    let weights = || neighbours().map(between);
    let bold = (quantile(weights(), 0.25) + quantile(weights(), 0.85)) / 2.0;
    // Highlights can make one or two regions of one colour by chance.
    odd_regions(|&pair| between(pair) <= bold) >= 2
        || odd_regions(|&(a, b)| distance(patches[a].paper, patches[b].paper) < 8.0) >= 4
}

/// How many regions have nine cells but are not boxes, if these neighbours are in the same one.
fn odd_regions(are_joined: impl Fn(&(usize, usize)) -> bool) -> usize {
    let mut regions = Vec::from_iter(0..81);
    for (a, b) in neighbours().filter(are_joined) {
        let (kept, merged) = (regions[a], regions[b]);
        regions.iter_mut().filter(|it| **it == merged).for_each(|it| *it = kept);
    }
    let box_of = |cell: usize| (cell / 27, cell % 9 / 3);
    let is_odd = |&region: &usize| {
        let cells = Vec::from_iter((0..81).filter(|&cell| regions[cell] == region));
        cells.len() == 9 && cells.iter().any(|&cell| box_of(cell) != box_of(cells[0]))
    };
    (0..81).filter(is_odd).count()
}

/// Each two cells that share a side, numbered in reading order.
fn neighbours() -> impl Iterator<Item = (usize, usize)> {
    let beside = (0..81).filter(|cell| cell % 9 < 8).map(|cell| (cell, cell + 1));
    beside.chain((0..72).map(|cell| (cell, cell + 9)))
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
    let pairs = neighbours().flat_map(|(a, b)| [(a, b), (b, a)]);
    let change =
        |(a, b): (usize, usize)| [0, 1, 2].map(|it| patches[a].paper[it] - patches[b].paper[it]);
    let changes = Vec::from_iter(pairs.filter(|&(a, b)| is_in(a) && !is_in(b)).map(change));
    let usual: Colour = [0, 1, 2].map(|it| median(changes.iter().map(|change| change[it])));
    let size = distance(usual, [0.0; 3]);
    let alike = changes.iter().filter(|&&change| distance(change, usual) < 0.6 * size);
    size > 5.0 && 10 * alike.count() >= 7 * changes.len()
}
