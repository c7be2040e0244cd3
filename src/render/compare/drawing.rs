//! Lays a search tree out in a square: guesses in order from left to right, and depth downwards.

use serde::Serialize;

use crate::analyze::Branch;

/// The side of the square.
const SIDE: u64 = 1_000;

/// A tree with fewer leaves or levels than this is not stretched to fill the square.
const FEWEST_SLOTS: u64 = 12;

type Point = [u64; 2];

#[derive(Debug, Default, Serialize)]
pub(super) struct Drawing {
    /// The root, and then each guess that is never taken back.
    path: Vec<Point>,
    /// From each failed guess's parent to it.
    failed: Vec<[Point; 2]>,
    /// Triangles that stand for branches too fine to draw.
    wedges: Vec<[Point; 3]>,
}

impl Drawing {
    /// Trees that are drawn with the same `deepest` share their scale of depth.
    pub fn of(tree: &[Branch], deepest: u64) -> Self {
        let leaves = tree.iter().map(|branch| branch.leaves_before + branch.leaves).max();
        let leaves = leaves.unwrap_or(0);
        let slots = leaves.max(FEWEST_SLOTS);
        // Across, the unit is half a leaf, so that a middle is a whole number.
        let point = |halves: u64, depth: usize| {
            let y = depth as u64 * SIDE / deepest.max(FEWEST_SLOTS);
            [(halves + slots - leaves) * SIDE / (2 * slots), y]
        };
        let mut ancestors = vec![point(leaves, 0)];
        let mut drawing = Self { path: ancestors.clone(), ..Self::default() };
        for (index, branch) in tree.iter().enumerate() {
            let left = 2 * branch.leaves_before;
            let here = point(left + branch.leaves, branch.depth);
            ancestors.truncate(branch.depth);
            let is_cut_off = tree.get(index + 1).is_none_or(|next| next.depth <= branch.depth);
            if branch.lasts {
                drawing.path.push(here);
            } else {
                drawing.failed.extend(ancestors.last().map(|&parent| [parent, here]));
            }
            if is_cut_off && branch.deepest > branch.depth {
                let corners = [left, left + 2 * branch.leaves].map(|x| point(x, branch.deepest));
                drawing.wedges.push([here, corners[0], corners[1]]);
            }
            ancestors.push(here);
        }
        drawing
    }
}
