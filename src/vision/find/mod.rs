//! Finds where a board may be: `blobs` shaped like cells join into a `lattice`, and a `window` of
//! nine by nine is chosen on it.

mod blobs;
mod lattice;
mod window;

use std::cmp::Reverse;

use super::geometry::point;
use super::picture::Grey;
use lattice::Lattice;
pub(super) use window::Window;

/// A larger size of the picture is not searched.
const MOST_PIXELS: usize = 2_500_000;
/// How many lattices of each kind are tried at each size.
const TRIES: usize = 5;
/// A window with this share of its lines ends the search.
const CONVINCING: f32 = 0.9;
/// The lines of the boxes alone are a little more than this share.
const LEAST_LINES: f32 = 0.33;

/// What may be boards, with the largest and clearest first.
pub(super) fn windows(pyramid: &[Grey]) -> Vec<Window> {
    let mut found = Vec::new();
    let is_over = |found: &[Window]| found.iter().any(|it| it.lines > CONVINCING);
    let mut guesses = Vec::new();
    for (tried, grey) in pyramid.iter().rev().enumerate() {
        // The smallest size may show a crossword but not yet the Sudoku beside it.
        if tried >= 2 && is_over(&found) || grey.values.len() > MOST_PIXELS {
            break;
        }
        let blobs = blobs::blobs(grey);
        let mut lattices = Vec::from_iter(blobs.iter().cloned().flat_map(lattice::lattices));
        lattices.sort_by_key(|it| Reverse(it.anchors.len()));
        try_some(&lattices, pyramid, &mut found);

        // Where the cells' lines are faint or broken, a blob is a box or the whole board.
        let boxes = lattices.iter().filter(|it| it.anchors.len() <= 9).map(|it| it.divided(3.0));
        guesses.extend(boxes.take(2));
        let largest = blobs.iter().filter_map(|kind| super::geometry::best(kind, |it| it.area()));
        guesses.extend(largest.flat_map(|it| [3.0, 9.0].map(|n| Lattice::of_one(it).divided(n))));
    }
    for some in guesses.chunks(TRIES) {
        if !is_over(&found) {
            try_some(some, pyramid, &mut found);
        }
    }

    let clearest = found.iter().map(|it| it.lines).fold(0.0, f32::max);
    found.retain(|it| it.lines_in_view > LEAST_LINES.max(0.75 * clearest));
    let rank = |it: &Window| it.lines * it.lines * it.mesh.pitch();
    found.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    found
}

/// Adds the windows of the first few lattices that are not on a board that is known.
fn try_some(lattices: &[Lattice], pyramid: &[Grey], found: &mut Vec<Window>) {
    let mut tries = 0;
    for lattice in lattices {
        let holds_most = |it: &Window| {
            let inside = lattice.anchors.iter().filter(|(_, at)| it.mesh.surrounds(*at));
            it.lines > CONVINCING && 3 * inside.count() > 2 * lattice.anchors.len()
        };
        if tries == TRIES || found.iter().any(holds_most) {
            continue;
        }
        tries += 1;
        let Some(new) = Window::of(lattice, pyramid) else { continue };
        let is_same = |old: &&mut Window| {
            let apart = old.mesh.at(point(4.5, 4.5)) - new.mesh.at(point(4.5, 4.5));
            let pitch = old.mesh.pitch();
            apart.length() < 4.0 * pitch && (0.8..1.25).contains(&(new.mesh.pitch() / pitch))
        };
        match found.iter_mut().find(is_same) {
            Some(old) if old.lines < new.lines => *old = new,
            Some(_) => {}
            None => found.push(new),
        }
    }
}
