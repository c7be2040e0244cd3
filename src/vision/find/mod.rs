//! Finds where a board may be: `blobs` shaped like cells join into a `lattice`, and a `window` of
//! nine by nine is chosen on it.

mod blobs;
mod lattice;
mod window;

use std::cmp::Reverse;

use super::picture::Grey;
use lattice::Lattice;
use window::LEAST_LINES;
pub(super) use window::Window;

/// A larger size of the picture is not searched.
const MOST_PIXELS: usize = 2_500_000;
/// How many lattices are tried at each size, and how many guesses in all.
const TRIES: usize = 5;
const GUESSES: usize = 24;
/// How thick a wall is, in pixels of the size at which it was found.
const WALL: f32 = 4.0;

/// What may be boards, with the largest and clearest first.
pub(super) fn windows(pyramid: &[Grey]) -> Vec<Window> {
    let (mut found, mut guesses) = (Vec::new(), Vec::new());
    for (tried, grey) in pyramid.iter().rev().enumerate() {
        // The smallest size may show a crossword but not yet the Sudoku beside it.
        if tried >= 2 && found.iter().any(is_convincing) || grey.values.len() > MOST_PIXELS {
            break;
        }
        let blobs = blobs::blobs(grey);
        let mut lattices = Vec::from_iter(blobs.iter().flat_map(|it| lattice::lattices(it)));
        lattices.sort_by_key(|it| Reverse(it.anchors.len()));
        lattices.iter().filter(|it| try_lattice(it, pyramid, &mut found)).take(TRIES).count();

        // Where the cells' lines are faint or broken, a blob is a box or the whole board.
        let boxes = lattices.iter().filter(|it| it.anchors.len() <= 9).map(|it| it.divided(3.0));
        guesses.extend(boxes.take(2));
        let mut largest = Vec::from_iter(blobs.iter().flat_map(|kind| kind.iter().take(2)));
        largest.retain(|it| it.across.length() > 40.0 * grey.scale);
        largest.sort_by(|a, b| a.area().total_cmp(&b.area()));
        largest.dedup_by(|a, b| (a.centre - b.centre).length() < WALL && a.area() < 1.2 * b.area());
        for alone in largest.iter().map(|it| Lattice::of_one(it, WALL * grey.scale)) {
            guesses.extend([alone.divided(3.0), alone.divided(9.0)]);
        }
    }
    for guess in guesses.iter().rev().take(GUESSES) {
        if !found.iter().any(is_convincing) {
            try_lattice(guess, pyramid, &mut found);
        }
    }

    let clearest = found.iter().map(|it| it.lines).fold(0.0, f32::max);
    found.retain(|it| it.lines_in_view > LEAST_LINES.max(0.6 * clearest));
    let rank = |it: &Window| it.worth * it.worth * it.mesh.pitch();
    found.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    found
}

fn is_convincing(window: &Window) -> bool {
    window.lines > 0.9 && !window.is_part
}

/// Adds a lattice's windows, unless it is on a board that is known. Says whether it was tried.
fn try_lattice(lattice: &Lattice, pyramid: &[Grey], found: &mut Vec<Window>) -> bool {
    let holds_it = |it: &Window| {
        let inside = lattice.anchors.iter().filter(|(_, at)| it.mesh.surrounds(*at));
        is_convincing(it) && 10 * inside.count() >= 9 * lattice.anchors.len()
    };
    if found.iter().any(holds_it) {
        return false;
    }
    for new in Window::of(lattice, pyramid).into_iter().flatten() {
        let is_same = |old: &&mut Window| old.is_near(&new, 0.4);
        match found.iter_mut().find(is_same) {
            Some(old) if old.worth < new.worth => *old = new,
            Some(_) => {}
            None => found.push(new),
        }
    }
    true
}
