//! Where each part of a picture goes. `diagram/pens.j2` says how it looks, and which paths it reads.

use std::collections::BTreeMap;

use minijinja::{Value, context};
use serde::Serialize;

use super::picture::{Part, Picture};
use crate::grid::{Alphabet, Candidate, Cell, CellSet, Rules, Size};
use crate::render::data;

/// The side of a cell. The grid's top left corner is the origin.
const CELL: i32 = 60;

type Point = (i32, i32);

/// All that one pen draws: some paths, or a symbol at each of some spots.
#[derive(Debug, Default, Serialize)]
pub(super) struct Layer {
    paths: Vec<String>,
    xs: Vec<i32>,
    ys: Vec<i32>,
    symbols: Vec<&'static str>,
}

impl Picture {
    /// Its layers, by pen.
    pub(super) fn layers(&self, rules: &Rules, alphabet: Alphabet) -> BTreeMap<String, Layer> {
        self.by_pen(|layer: &mut Layer, part| {
            let ((x, y), digit) = match part {
                Part::Wash(cell) | Part::Outline(cell) | Part::Cross(cell) => (centre(cell), None),
                Part::Tag(cell, digit) => (centre(cell), digit),
                Part::Ring(it) | Part::Digit(it) => (centre(it.cell), Some(it.digit)),
                Part::Candidate(it) => (spot(rules.size(), it), Some(it.digit)),
                _ => return layer.paths.push(path(rules, part)),
            };
            layer.xs.push(x);
            layer.ys.push(y);
            layer.symbols.push(digit.map_or("", |digit| alphabet.symbol(digit)));
        })
    }

    /// By pen, what it is drawn on, in the log's notation. What has no name there is a path.
    pub fn names(&self, rules: &Rules) -> BTreeMap<String, Vec<String>> {
        self.by_pen(|names: &mut Vec<String>, part| {
            names.push(match part {
                Part::House(house) => house.to_string(),
                Part::Wash(cell) | Part::Outline(cell) | Part::Cross(cell) => cell.to_string(),
                Part::Ring(it) | Part::Digit(it) | Part::Candidate(it) => it.to_string(),
                Part::Tag(cell, Some(digit)) => Candidate::new(cell, digit).to_string(),
                Part::Tag(cell, None) => cell.to_string(),
                _ => path(rules, part),
            });
        })
    }

    fn by_pen<T: Default>(&self, mut add: impl FnMut(&mut T, Part)) -> BTreeMap<String, T> {
        let mut pens = BTreeMap::new();
        for (&part, style) in &self.0 {
            add(pens.entry([part.kind(), style].join(" ")).or_default(), part);
        }
        pens
    }
}

/// What `diagram/board.js` needs in order to find the things that a picture names.
pub(super) fn landmarks(rules: &Rules) -> Value {
    let size = rules.size();
    let spots =
        size.digits().iter().map(|digit| spot(size, Candidate::new(Cell::new(0, 0), digit)));
    let houses = rules.houses().map(|house| (house.to_string(), path(rules, Part::House(house))));
    let (spots, houses) = (Vec::from_iter(spots), BTreeMap::from_iter(houses));
    let houses_of =
        Vec::from_iter(size.cells().iter().map(|cell| Vec::from_iter(rules.houses_of(cell))));
    context! { unit => CELL, spots => data(spots), houses => data(houses), houses_of => data(houses_of) }
}

fn centre(cell: Cell) -> Point {
    (CELL * cell.column() as i32 + CELL / 2, CELL * cell.row() as i32 + CELL / 2)
}

/// How far apart the candidates of a cell are.
fn pitch(size: Size) -> i32 {
    (CELL * 9 / 10 / size.box_width() as i32).clamp(14, 24)
}

/// Candidates are laid out in their cell as cells are in a box.
fn spot(size: Size, candidate: Candidate) -> Point {
    let ((x, y), index, across) =
        (centre(candidate.cell), candidate.digit.index(), size.box_width());
    let offset = |nth, of| (2 * nth as i32 + 1 - of as i32) * pitch(size) / 2;
    (x + offset(index % across, across), y + offset(index / across, size.box_height()))
}

/// In the notation of SVG.
fn path(rules: &Rules, part: Part) -> String {
    let size = rules.size();
    let through = |points: &[Point]| {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}")));
        format!("M{}", points.join(" L"))
    };
    match part {
        Part::Border(house) => through(&outline(rules.cells_in(house), 0)) + " z",
        Part::House(house) => through(&outline(rules.cells_in(house), 3)) + " z",
        Part::Ray(from, to) => through(&[centre(from), centre(to)]),
        Part::Link(from, to) => {
            let [(x0, y0), (x1, y1), (x2, y2)] = curve(size, from, to);
            format!("M{x0},{y0} Q{x1},{y1},{x2},{y2}")
        }
        Part::Arrowhead(from, to) => {
            // It stops at the edge of the shape around the candidate.
            let ([_, bend, end], edge) = (curve(size, from, to), pitch(size) / 2);
            let corners = [(1, 0), (11, 5), (11, -5)];
            through(&corners.map(|(back, aside)| step(end, bend, edge + back, aside))) + " z"
        }
        _ => String::new(),
    }
}

/// Its start, bend and end. A straight line would run through every like candidate on its way.
fn curve(size: Size, from: Candidate, to: Candidate) -> [Point; 3] {
    let (from, to) = (spot(size, from), spot(size, to));
    let length = distance(from, to);
    [from, step(from, to, length / 2, (length / 6).clamp(CELL / 3, CELL / 2)), to]
}

fn distance(from: Point, to: Point) -> i32 {
    ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).isqrt().max(1)
}

/// Goes so far `ahead` from one point towards another, and then so far to the `left`.
fn step(from: Point, towards: Point, ahead: i32, left: i32) -> Point {
    let (dx, dy, length) = (towards.0 - from.0, towards.1 - from.1, distance(from, towards));
    (from.0 + (dx * ahead + dy * left) / length, from.1 + (dy * ahead - dx * left) / length)
}

/// The corners of a line just inside the edge of connected `cells`, found by walking round them
/// with the cells on the right.
fn outline(cells: CellSet, inset: i32) -> Vec<Point> {
    let centres = Vec::from_iter(cells.iter().map(centre));
    let Some(&(x, y)) = centres.first() else { return Vec::new() };
    let start = (x - CELL / 2, y - CELL / 2);
    let (mut corners, (mut x, mut y), (mut dx, mut dy)) = (Vec::new(), start, (1, 0));
    while corners.is_empty() || (x, y) != start {
        (x, y) = (x + dx * CELL, y + dy * CELL);
        let (left, right) = ((dy, -dx), (-dy, dx));
        let is_ahead = |side: Point| {
            centres.contains(&(x + (dx + side.0) * CELL / 2, y + (dy + side.1) * CELL / 2))
        };
        let turn = match (is_ahead(left), is_ahead(right)) {
            (_, false) => right,
            (true, true) => left,
            (false, true) => continue,
        };
        corners.push((x + inset * (right.0 - turn.1), y + inset * (right.1 + turn.0)));
        (dx, dy) = turn;
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_follows_any_shape() {
        let bent = [(0, 0), (1, 0), (1, 1)].map(|(row, column)| Cell::new(row, column));
        let corners = [(57, 3), (57, 63), (117, 63), (117, 117), (3, 117), (3, 3)];
        assert_eq!(outline(CellSet::from_iter(bent), 3), corners);
    }
}
