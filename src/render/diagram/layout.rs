//! Where each part of a picture goes. `diagram/pens.j2` says how it looks, and which paths it reads.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use minijinja::{Value, context};
use serde::Serialize;

use super::picture::{Part, Picture};
use crate::grid::{Alphabet, Candidate, Cell, CellSet, HouseKind, Rules};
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
    symbols: Vec<Cow<'static, str>>,
}

impl Picture {
    /// Its layers, by pen.
    pub(super) fn layers(&self, rules: &Rules, alphabet: Alphabet) -> BTreeMap<String, Layer> {
        self.by_pen(|layer: &mut Layer, part| {
            let symbol = |digit| Cow::from(alphabet.symbol(digit));
            let ((x, y), symbol) = match part {
                Part::Wash(cell) | Part::Outline(cell) | Part::Cross(cell) => {
                    (centre(cell), "".into())
                }
                Part::Tag(cell, digit) => (centre(cell), digit.map(symbol).unwrap_or_default()),
                Part::Ring(it) | Part::Digit(it) => (centre(it.cell), symbol(it.digit)),
                Part::Candidate(it) => (spot(rules, it), symbol(it.digit)),
                Part::Sum(cell, label) => {
                    let ((x, y), text) = (corner(cell), label.to_string());
                    let (x, y, width) = (x + 2, y + 2, 8 * text.len() as i32);
                    // Paper, to hide the cage's dashes.
                    layer.paths.push(format!("M{x},{y} l{width},0 l0,13 l-{width},0 z"));
                    ((x + 1 + width / 2, y + 7), text.into())
                }
                Part::Member(cell, house) => {
                    let ((x, y), houses) = (corner(cell), rules.houses_of(cell));
                    let later = houses.filter(|&other| other > house).count() as i32;
                    (
                        (x + CELL - 6, y + CELL - 7 - 10 * later),
                        (house.number() + 1).to_string().into(),
                    )
                }
                _ => return layer.paths.push(path(rules, part)),
            };
            layer.xs.push(x);
            layer.ys.push(y);
            layer.symbols.push(symbol);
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
    let spots = Candidate::each(Cell::new(0, 0).into(), rules.digits()).map(|it| spot(rules, it));
    let houses = rules.houses().map(|house| (house.to_string(), path(rules, Part::House(house))));
    let (cells, place) = (rules.cells().iter(), |it: Cell| it.row() * rules.side() + it.column());
    let further = |cell| Vec::from_iter(rules.further_peers(cell).iter().map(place));
    context! {
        unit => CELL,
        spots => data(Vec::from_iter(spots)),
        houses => data(BTreeMap::from_iter(houses)),
        houses_of => data(Vec::from_iter(cells.clone().map(|it| Vec::from_iter(rules.houses_of(it))))),
        further_peers => data(Vec::from_iter(cells.filter(|_| !rules.is_classic()).map(further))),
        has_cages => !rules.cages().is_empty(),
    }
}

fn corner(cell: Cell) -> Point {
    (CELL * cell.column() as i32, CELL * cell.row() as i32)
}

fn centre(cell: Cell) -> Point {
    (CELL * cell.column() as i32 + CELL / 2, CELL * cell.row() as i32 + CELL / 2)
}

/// How far apart the candidates of a cell are. Cages take some of their room.
fn pitch(rules: &Rules) -> i32 {
    let across = rules.size().box_width() as i32;
    if rules.cages().is_empty() { (CELL * 9 / 10 / across).clamp(14, 24) } else { 42 / across }
}

/// Candidates are laid out in their cell as cells are in a box, and under a cage's sum.
fn spot(rules: &Rules, Candidate { cell, digit }: Candidate) -> Point {
    let ((x, y), size) = (centre(cell), rules.size());
    let (wider, lower) = if rules.cages().is_empty() { (0, 0) } else { (2, 5) };
    let offset = |nth, of, pitch| (2 * nth as i32 + 1 - of as i32) * pitch / 2;
    let (index, across, pitch) = (digit.index(), size.box_width(), pitch(rules));
    let down = offset(index / across, size.box_height(), pitch);
    (x + offset(index % across, across, pitch + wider), y + lower + down)
}

/// In the notation of SVG.
fn path(rules: &Rules, part: Part) -> String {
    let through = |points: &[Point]| {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}")));
        format!("M{}", points.join(" L"))
    };
    let around = |cells, inset| {
        Vec::from_iter(outlines(cells, inset).iter().map(|it| through(it) + " z")).join(" ")
    };
    match part {
        Part::Shade(house) if house.kind() == HouseKind::Diagonal => {
            let end = CELL * rules.side() as i32;
            through(&if house.number() == 0 { [(0, 0), (end, end)] } else { [(0, end), (end, 0)] })
        }
        Part::Border(house) | Part::Shade(house) => around(rules.cells_in(house), 0),
        Part::Cage(index) => around(rules.cages()[index].cells, 4),
        // It must not be taken for the line of a cage, or hide one.
        Part::House(house) if !rules.cages().is_empty() => around(rules.cells_in(house), 1),
        Part::House(house) => around(rules.cells_in(house), 3),
        Part::Ray(from, to) => through(&[centre(from), centre(to)]),
        Part::Link(from, to) => {
            let [(x0, y0), (x1, y1), (x2, y2)] = curve(rules, from, to);
            format!("M{x0},{y0} Q{x1},{y1},{x2},{y2}")
        }
        Part::Arrowhead(from, to) => {
            // It stops at the edge of the shape around the candidate.
            let ([_, bend, end], edge) = (curve(rules, from, to), pitch(rules) / 2);
            let corners = [(1, 0), (11, 5), (11, -5)];
            through(&corners.map(|(back, aside)| step(end, bend, edge + back, aside))) + " z"
        }
        _ => String::new(),
    }
}

/// Its start, bend and end. A straight line would run through every like candidate on its way.
fn curve(rules: &Rules, from: Candidate, to: Candidate) -> [Point; 3] {
    let (from, to) = (spot(rules, from), spot(rules, to));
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

/// The corners of the lines just inside the edge of `cells`: one for each piece, and for each hole.
/// They are found by walking along the edge with the cells on the right.
fn outlines(cells: CellSet, inset: i32) -> Vec<Vec<Point>> {
    let centres = Vec::from_iter(cells.iter().map(centre));
    let (mut outlines, mut walked) = (Vec::new(), BTreeSet::new());
    for &(x, y) in centres.iter().filter(|&&(x, y)| !centres.contains(&(x, y - CELL))) {
        let (mut corners, mut x, mut y) = (Vec::new(), x - CELL / 2, y - CELL / 2);
        let (mut dx, mut dy) = (1, 0);
        while walked.insert((x, y, dx, dy)) {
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
        outlines.extend((!corners.is_empty()).then_some(corners));
    }
    outlines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_follows_any_shape() {
        let of = |cells: &str| outlines(cells.split(' ').flat_map(str::parse::<Cell>).collect(), 3);
        let corners = [(57, 3), (57, 63), (117, 63), (117, 117), (3, 117), (3, 3)];
        assert_eq!(of("r1c1 r2c1 r2c2"), [corners]);
        assert_eq!(of("r1c1 r2c2")[1], [(117, 63), (117, 117), (63, 117), (63, 63)]);
        let hole = [(123, 123), (123, 57), (57, 57), (57, 123)];
        assert_eq!(of("r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3")[1], hole);
    }
}
