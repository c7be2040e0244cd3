//! Works out where everything in a diagram goes. `diagram/board.svg` decides how it looks.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Diagram;
use crate::grid::{Candidate, Cell, CellSet, House, HouseKind, Size};
use crate::trace::{Link, Tone};

/// The side of a cell. The grid's top left corner is the origin.
const CELL: i32 = 60;

type Point = (i32, i32);

#[derive(Debug, Serialize)]
pub(super) struct Layout {
    /// The side of a cell, and of the grid.
    unit: i32,
    extent: i32,
    rows: Vec<House>,
    columns: Vec<House>,
    houses: Vec<Area>,
    cells: Vec<Area>,
    /// The centres of the crossed cells, and the lines that lead to them from their causes.
    crosses: Vec<Point>,
    rays: Vec<[Point; 2]>,
    links: Vec<Curve>,
    badges: Vec<Badge>,
    layers: Vec<Layer>,
    /// The centres of the cells that hold a guess.
    guesses: Vec<Point>,
}

#[derive(Debug, Serialize)]
struct Area {
    tone: &'static str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

#[derive(Debug, Serialize)]
struct Curve {
    strong: bool,
    /// The start, the control point and the end.
    points: [Point; 3],
}

/// A shape behind a digit or a candidate.
#[derive(Debug, Serialize)]
struct Badge {
    tone: &'static str,
    x: i32,
    y: i32,
    radius: i32,
}

/// All the symbols of one tone and size.
#[derive(Debug, Serialize)]
struct Layer {
    tone: &'static str,
    font_size: i32,
    lines: Vec<Line>,
}

/// Symbols on one baseline, each with its own `x`: far shorter than an element for each.
#[derive(Debug, Default, Serialize)]
struct Line {
    x: String,
    y: i32,
    text: String,
}

impl Layout {
    pub fn of(diagram: &Diagram<'_>) -> Self {
        let (size, figure) = (diagram.board.size(), &diagram.figure);
        let place = Placer::new(diagram);
        let houses = figure.houses.iter().map(|&(house, tone)| (size.cells_in(house), name(tone)));
        let toned = figure.cells.iter().map(|&(cell, tone)| (cell, name(tone)));
        let written = diagram.placed.iter().map(|placed| (placed.cell, place.writing(placed.cell)));
        let broken = diagram.broken.iter().map(|cell| (cell, "removed"));
        let cells = toned.chain(written).chain(broken).map(|(cell, tone)| (cell.into(), tone));
        let large = place.large.iter().map(|digit| digit.cell);
        Self {
            unit: CELL,
            extent: CELL * size.side() as i32,
            rows: size.houses_of_kind(HouseKind::Row).collect(),
            columns: size.houses_of_kind(HouseKind::Column).collect(),
            houses: houses.filter_map(area).collect(),
            cells: cells.filter_map(area).collect(),
            crosses: diagram.crossed.iter().map(|&(cell, _)| centre(cell)).collect(),
            rays: diagram.crossed.iter().filter_map(|&(cell, by)| ray(by?, cell)).collect(),
            links: figure.links.iter().map(|link| place.curve(link)).collect(),
            badges: place.badges(),
            layers: place.layers(),
            guesses: large.filter(|&cell| diagram.guessed.contains(cell)).map(centre).collect(),
        }
    }
}

/// Finds the spot and the tone of each digit and candidate.
struct Placer<'a> {
    diagram: &'a Diagram<'a>,
    size: Size,
    /// The digits that fill their cell: those of the board, and any that has its cell to itself.
    large: Vec<Candidate>,
    /// The tone of each digit or candidate that is picked out.
    marked: BTreeMap<Candidate, &'static str>,
}

impl<'a> Placer<'a> {
    fn new(diagram: &'a Diagram<'a>) -> Self {
        let (grid, is_empty) = (diagram.board.grid(), diagram.board.empty_cells());
        let marked = diagram.figure.candidates.iter().map(|(each, _)| each).chain(&diagram.removed);
        let is_alone = |digit: &&Candidate| {
            let sharing = marked.clone().chain(&diagram.placed).filter(|c| c.cell == digit.cell);
            is_empty.contains(digit.cell) && sharing.count() == 1
        };
        let lone_removed = diagram.removed.iter().filter(|_| !diagram.shows_candidates);
        let lone = diagram.placed.iter().chain(lone_removed).filter(is_alone);
        let large: Vec<_> = grid.iter().chain(lone.copied()).collect();
        let small: Vec<_> = diagram.placed.iter().filter(|c| !large.contains(c)).copied().collect();
        let mut placer = Self { diagram, size: grid.size(), large, marked: BTreeMap::new() };
        let toned = diagram.figure.candidates.iter().map(|&(each, tone)| (each, name(tone)));
        let removed = diagram.removed.iter().map(|&each| (each, "removed"));
        let placed = small.into_iter().map(|each: Candidate| (each, placer.writing(each.cell)));
        placer.marked = toned.chain(removed).chain(placed).collect();
        placer
    }

    /// The tone in which a digit is written into `cell`.
    fn writing(&self, cell: Cell) -> &'static str {
        if self.diagram.guessed.contains(cell) { "guessed" } else { "deduced" }
    }

    /// How far apart the candidates of a cell are.
    fn pitch(&self) -> i32 {
        match self.size.box_width() {
            2 => 24,
            3 => 18,
            _ => 14,
        }
    }

    /// Candidates are laid out in their cell as cells are in a box.
    fn spot(&self, candidate: Candidate) -> Point {
        let (x, y) = centre(candidate.cell);
        if self.large.contains(&candidate) {
            return (x, y);
        }
        let (index, across) = (candidate.digit.index(), self.size.box_width());
        let offset = |nth, of| (2 * nth as i32 + 1 - of as i32) * self.pitch() / 2;
        (x + offset(index % across, across), y + offset(index / across, self.size.box_height()))
    }

    /// A straight line would run through every like candidate between its ends, so it bows.
    fn curve(&self, link: &Link) -> Curve {
        let (from, to) = (self.spot(link.from), self.spot(link.to));
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = (dx * dx + dy * dy).isqrt().max(1);
        let bow = (length / 6).clamp(CELL / 3, CELL / 2);
        let middle = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
        let control = (middle.0 + dy * bow / length, middle.1 - dx * bow / length);
        Curve { strong: link.strong, points: [from, control, to] }
    }

    fn badges(&self) -> Vec<Badge> {
        let badge = |(&candidate, &tone): (&Candidate, &&'static str)| {
            let (x, y) = self.spot(candidate);
            let is_large = self.large.contains(&candidate);
            Badge { tone, x, y, radius: if is_large { CELL * 2 / 5 } else { self.pitch() / 2 } }
        };
        self.marked.iter().map(badge).collect()
    }

    fn layers(&self) -> Vec<Layer> {
        let diagram = self.diagram;
        let tone = |digit: Candidate| match self.marked.get(&digit) {
            _ if diagram.puzzle.givens().holds(digit) => "given",
            Some(&"removed") => "removed",
            _ => self.writing(digit.cell),
        };
        let large = self.large.iter().map(|&digit| (digit, tone(digit), CELL * 3 / 5));
        let taken: CellSet = self.large.iter().map(|digit| digit.cell).collect();
        let mut small = self.marked.clone();
        small.retain(|candidate, _| !self.large.contains(candidate));
        for cell in (self.size.cells() - taken).iter().filter(|_| diagram.shows_candidates) {
            for digit in diagram.board.candidates(cell) {
                small.entry(Candidate::new(cell, digit)).or_insert("candidate");
            }
        }
        let font_size = self.pitch() * 8 / 9;
        let small = small.into_iter().map(|(candidate, tone)| match tone {
            "deduced" | "guessed" => (candidate, "inverse", font_size),
            // In the colour of its stroke it could hardly be read.
            "removed" => (candidate, "candidate", font_size),
            _ => (candidate, tone, font_size),
        });

        let mut layers = BTreeMap::<_, BTreeMap<i32, Line>>::new();
        for (candidate, tone, font_size) in large.chain(small) {
            let symbol = diagram.puzzle.alphabet().symbol(candidate.digit);
            let (x, y) = self.spot(candidate);
            let line = layers.entry((tone, font_size)).or_default().entry(y).or_default();
            line.add(symbol, (x, y), font_size);
        }
        let layer = |((tone, font_size), lines): (_, BTreeMap<_, _>)| Layer {
            tone,
            font_size,
            lines: lines.into_values().collect(),
        };
        layers.into_iter().map(layer).collect()
    }
}

impl Line {
    /// Centres `symbol`, which may be two characters long, on a point.
    fn add(&mut self, symbol: &str, (x, y): Point, font_size: i32) {
        self.y = y + font_size * 36 / 100;
        self.text.push_str(symbol);
        for nth in 0..symbol.len() as i32 {
            let x = x + (2 * nth + 1 - symbol.len() as i32) * (font_size + 2) / 4;
            self.x.extend([if self.x.is_empty() { "" } else { " " }, &x.to_string()]);
        }
    }
}

fn name(tone: Tone) -> &'static str {
    match tone {
        Tone::Cause => "cause",
        Tone::Partner => "partner",
        Tone::Extra => "extra",
    }
}

fn centre(cell: Cell) -> Point {
    (CELL * cell.column() as i32 + CELL / 2, CELL * cell.row() as i32 + CELL / 2)
}

/// `cells` form a rectangle.
fn area((cells, tone): (CellSet, &'static str)) -> Option<Area> {
    let (first, last) = (centre(cells.first()?), centre(cells.iter().last()?));
    let (width, height) = (last.0 - first.0 + CELL, last.1 - first.1 + CELL);
    Some(Area { tone, x: first.0 - CELL / 2, y: first.1 - CELL / 2, width, height })
}

/// Only along a row or a column. Within a box a line would suggest a rule about diagonals.
fn ray(from: Cell, to: Cell) -> Option<[Point; 2]> {
    (from.row() == to.row() || from.column() == to.column()).then(|| [centre(from), centre(to)])
}
