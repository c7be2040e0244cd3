//! The one description of a drawn board, and the one place that says what a [`Mark`] looks like.

use std::collections::BTreeMap;
use std::fmt;

use crate::grid::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Tie};
use crate::render::scene::tone_name;
use crate::render::{Mark, Scene};
use crate::trace::Link;

/// Something that is drawn on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::render) enum Part {
    /// A heavy line around the cells of a house, whatever its shape.
    Border(House),
    /// The line along a diagonal, or the grey of an extra region.
    Shade(House),
    /// A dashed line just inside the cage at this place in the rules.
    Cage(usize),
    /// In the corner of a cage, or of one of its pieces.
    Sum(Cell, CageLabel),
    /// The number of an extra region in one of its cells, where shading alone would not tell it.
    Member(Cell, House),
    /// A cell's shading.
    Wash(Cell),
    House(House),
    Outline(Cell),
    /// From a digit to a cell that it keeps its like out of.
    Ray(Cell, Cell),
    Cross(Cell),
    Link(Candidate, Candidate),
    Arrowhead(Candidate, Candidate),
    /// A shape around a [`Part::Digit`].
    Ring(Candidate),
    /// A digit that fills its cell.
    Digit(Candidate),
    /// A small one, in its own spot.
    Candidate(Candidate),
    /// What is supposed of a cell. It has no digit where several cases share the cell.
    Tag(Cell, Option<Digit>),
}

impl Part {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Border(_) => "border",
            Self::Shade(_) => "shade",
            Self::Cage(_) => "cage",
            Self::Sum(..) => "sum",
            Self::Member(..) => "member",
            Self::Wash(_) => "wash",
            Self::House(_) => "house",
            Self::Outline(_) => "outline",
            Self::Ray(..) => "ray",
            Self::Cross(_) => "cross",
            Self::Link(..) => "link",
            Self::Arrowhead(..) => "arrowhead",
            Self::Ring(_) => "ring",
            Self::Digit(_) => "digit",
            Self::Candidate(_) => "candidate",
            Self::Tag(..) => "tag",
        }
    }
}

/// A cage's sum, and if the cage is in pieces, a letter that they all have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::render) struct CageLabel {
    pub sum: Option<u32>,
    /// Counted from 0.
    pub letter: Option<usize>,
}

impl fmt::Display for CageLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sum.iter().try_for_each(|sum| sum.fmt(f))?;
        let Some(nth) = self.letter else { return Ok(()) };
        let letter = |nth: usize| char::from(b'a' + (nth % 26) as u8);
        (nth / 26).checked_sub(1).iter().chain([&nth]).try_for_each(|&it| letter(it).fmt(f))
    }
}

/// Parts, each in a style, which is mostly a tone. A kind and a style, such as `ring cause`, name
/// one of the pens in `diagram/pens.j2`.
#[derive(Debug, Clone, Default)]
pub(in crate::render) struct Picture(pub BTreeMap<Part, &'static str>);

impl Picture {
    /// What `scene` points out.
    pub fn of(scene: &Scene<'_>) -> Self {
        Self::of_marks(scene, scene.marks(), &scene.links())
    }

    /// The same for only some of its marks and links.
    pub fn of_marks(scene: &Scene<'_>, marks: impl Iterator<Item = Mark>, links: &[Link]) -> Self {
        let (mut picture, crowded) = (Self::default(), crowded_cells(scene));
        marks.for_each(|mark| picture.add(scene, mark, crowded));
        for &Link { from, to, strong, implies } in links {
            let style = match implies {
                Some(true) => "leaves",
                Some(false) => "rules-out",
                None if strong => "strong",
                None => "weak",
            };
            picture.set(Part::Link(from, to), style);
            // Inside one cell there is no room for a head.
            if implies.is_some() && from.cell != to.cell {
                picture.set(Part::Arrowhead(from, to), style);
            }
        }
        picture
    }

    /// This over the digits and the pencil marks of `scene`.
    pub fn over_board(self, scene: &Scene<'_>) -> Self {
        let board = scene.board;
        let is_open = |&cell: &Cell| {
            let mut digits = board.size().digits().iter();
            !digits.any(|digit| self.0.contains_key(&Part::Digit(Candidate::new(cell, digit))))
        };
        let digits = board.grid().iter().map(|it| (Part::Digit(it), scene.digit_tone(it)));
        let small = board.empty_cells().iter().filter(is_open).flat_map(|cell| {
            let marks = Candidate::each(cell.into(), pencil_marks(scene, cell));
            marks.map(|it| (Part::Candidate(it), "plain"))
        });
        let mut whole: BTreeMap<_, _> = digits.chain(small).collect();
        whole.extend(self.0);
        Self(whole)
    }

    fn set(&mut self, part: Part, style: &'static str) {
        self.0.insert(part, style);
    }

    fn add(&mut self, scene: &Scene<'_>, mark: Mark, crowded: CellSet) {
        let (board, has_candidates) = (scene.board, scene.shows_candidates);
        let is_alone = |cell| (board.empty_cells() - crowded).contains(cell);
        let digit_if = |it, fills_cell| match fills_cell || board.grid().holds(it) {
            true => Part::Digit(it),
            false => Part::Candidate(it),
        };
        let (part, style) = match mark {
            Mark::House(house, tone) => (Part::House(house), tone_name(tone)),
            Mark::InView(house) => (Part::House(house), "cause"),
            Mark::Cell(cell, tone) => (Part::Outline(cell), tone_name(tone)),
            Mark::Candidate(it, tone) if board.grid().holds(it) => {
                (Part::Ring(it), tone_name(tone))
            }
            Mark::Candidate(it, tone) => (Part::Candidate(it), tone_name(tone)),
            Mark::Culprit(it) => (Part::Ring(it), "cause"),
            Mark::Suspect(guess) => (Part::Wash(guess.cell), "guessed"),
            Mark::Undone(it) => (Part::Digit(it), "removed"),
            Mark::Supposed(claim) => {
                self.tag(claim.candidate, if claim.holds { "if" } else { "if-not" });
                (Part::Outline(claim.candidate.cell), "extra")
            }
            Mark::Crossed(it @ Candidate { cell, .. }, by) => {
                // Within a box, a ray would suggest a rule about diagonals.
                let by = by.filter(|&by| match board.rules().tie(by, cell) {
                    Some(Tie::House(it)) => !matches!(it.kind(), HouseKind::Box | HouseKind::Extra),
                    tie => tie != Some(Tie::Cage),
                });
                self.0.extend(by.map(|by| (Part::Ray(by, cell), "cause")));
                (if has_candidates { Part::Candidate(it) } else { Part::Cross(cell) }, "removed")
            }
            Mark::Broken(Constraint::Cell(cell)) => (Part::Outline(cell), "removed"),
            Mark::Broken(Constraint::House(house, _)) => {
                let empty = board.rules().cells_in(house) & board.empty_cells();
                self.0.extend(empty.iter().map(|cell| (Part::Outline(cell), "removed")));
                (Part::House(house), "removed")
            }
            Mark::Placed(it) => {
                self.set(Part::Outline(it.cell), scene.digit_tone(it));
                (digit_if(it, is_alone(it.cell)), scene.digit_tone(it))
            }
            // Of the digits that a backtrack wipes off, this one is the guess.
            Mark::Removed(it) if self.0.contains_key(&Part::Digit(it)) => {
                (Part::Outline(it.cell), "removed")
            }
            Mark::Removed(it) | Mark::Lost(it) => {
                (digit_if(it, !has_candidates && is_alone(it.cell)), "removed")
            }
            Mark::Pruned(it) if has_candidates => (Part::Candidate(it), "removed"),
            // The guess covers the other digits of its own cell.
            Mark::Untried(it) if has_candidates && !scene.guessed.contains(it.cell) => {
                (Part::Candidate(it), "untried")
            }
            Mark::Pruned(_) | Mark::Untried(_) => return,
        };
        self.set(part, style);
    }

    fn tag(&mut self, Candidate { cell, digit }: Candidate, style: &'static str) {
        let (tag, count) = (Part::Tag(cell, Some(digit)), self.0.len());
        let is_rival = |&part: &Part, old: &str| {
            matches!(part, Part::Tag(at, _) if at == cell) && (part, old) != (tag, style)
        };
        self.0.retain(|part, old| !is_rival(part, old));
        let is_shared = self.0.len() < count;
        self.0.extend([if is_shared { (Part::Tag(cell, None), "cases") } else { (tag, style) }]);
    }
}

/// The small digits of an empty cell: its candidates, or on a player's own position, their notes.
pub(in crate::render) fn pencil_marks(scene: &Scene<'_>, cell: Cell) -> DigitSet {
    match (scene.only, scene.puzzle.notes()) {
        (Some(only), _) => only.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect(),
        _ if scene.shows_candidates => scene.board.candidates(cell),
        (_, Some(notes)) if scene.board.grid() == scene.puzzle.position() => notes.get(cell),
        _ => DigitSet::EMPTY,
    }
}

/// The cells in which no digit can be drawn large, since it would cover another mark or a link.
fn crowded_cells(scene: &Scene<'_>) -> CellSet {
    let links = scene.lines.iter().flat_map(|line| &line.links);
    let mut crowded: CellSet = links.flat_map(|link| [link.from.cell, link.to.cell]).collect();
    let mut seen = CellSet::EMPTY;
    for mark in scene.marks() {
        if let Mark::Candidate(it, _) | Mark::Placed(it) | Mark::Removed(it) | Mark::Lost(it) = mark
        {
            crowded |= seen & it.cell.into();
            seen.insert(it.cell);
        }
    }
    crowded
}
