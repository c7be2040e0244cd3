//! The lines between the cells of a jigsaw or a killer that is drawn in characters.

use serde::Serialize;

use super::diagram::picture::{Part, Picture};
use crate::grid::{Cell, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Wall {
    None,
    Cage,
    Border,
    /// A border that runs through a cage.
    Gate,
}

/// A place where four cells meet, or fewer at the edge.
#[derive(Debug, Serialize)]
pub(super) struct Joint {
    /// The walls that go from it: 1 up, 2 right, 4 down and 8 left, added up.
    heavy: usize,
    light: usize,
    right: Wall,
    down: Wall,
    /// For the wall to its right: a cage's sum, and the number of a jigsaw's region.
    pub label: String,
}

/// Row by row, with one more each way than there are cells.
pub(super) fn joints(rules: &Rules, ground: &Picture) -> Vec<Vec<Joint>> {
    // Counted from 1, which leaves a ring of no cells around the grid.
    let inside = 1..=rules.side();
    let cell = |row, column| {
        (inside.contains(&row) && inside.contains(&column)).then(|| Cell::new(row - 1, column - 1))
    };
    let joint = |row, column| {
        let around = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|it| cell(row + it.0, column + it.1));
        let walls = [0, 1, 2, 3].map(|arm| wall(rules, around[arm], around[(arm + 1) % 4]));
        let arms = |kinds: &[Wall]| {
            (0..4).filter(|&it| kinds.contains(&walls[it])).map(|it| 1 << it).sum()
        };
        let (heavy, light) = (arms(&[Wall::Border, Wall::Gate]), arms(&[Wall::Cage]));
        let label = around[2].map(|cell| label(rules, ground, cell)).unwrap_or_default();
        Joint { heavy, light, right: walls[1], down: walls[2], label }
    };
    (0..=rules.side()).map(|row| (0..=rules.side()).map(|it| joint(row, it)).collect()).collect()
}

fn wall(rules: &Rules, a: Option<Cell>, b: Option<Cell>) -> Wall {
    match (a, b) {
        (None, None) => Wall::None,
        (Some(a), Some(b)) if rules.box_peers(a).contains(b) => {
            if rules.cage_of(a) == rules.cage_of(b) { Wall::None } else { Wall::Cage }
        }
        (Some(a), Some(b)) if rules.cage_mates(a).contains(b) => Wall::Gate,
        _ => Wall::Border,
    }
}

fn label(rules: &Rules, ground: &Picture, cell: Cell) -> String {
    let sum = ground.0.keys().find_map(|&part| match part {
        Part::Sum(at, label) if at == cell => Some(label.to_string()),
        _ => None,
    });
    // Without a sign, a cage with no sum would pass for cells that have no cage.
    let sum = sum.map(|it| if it.is_empty() { "≠".to_owned() } else { it }).unwrap_or_default();
    let region = rules.lines_and_box(cell)[2];
    let is_numbered = rules.box_shape().is_none() && rules.cells_in(region).first() == Some(cell);
    if is_numbered { format!("{sum}#{}", region.number() + 1) } else { sum }
}
