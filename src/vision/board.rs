//! Reads the cells of a board that has been found, and decides what is in doubt.

use super::error::Doubt;
use super::geometry::median;
use super::mesh::Mesh;
use super::owners::{self, Drawn};
use super::patch::{Patch, patches};
use super::picture::Picture;
use super::settle::{settle, solve};
use super::sight::{Sight, marks_in, turns_to_upright};
use super::variant;
use crate::grid::{Candidate, Cell, DigitSet, Grid, Marks, Puzzle, Size};
use crate::solve::count::Solutions;

/// A reading that the rules cannot check must be this probable.
const SURE: f32 = 0.95;
/// No cell is settled if it is this likely to hold something that is no digit.
const STRANGE: f32 = 0.5;
const HANDWRITTEN: f32 = 0.8;

pub(super) struct Board {
    /// The right way up.
    pub mesh: Mesh,
    /// Whether it lies exactly square, as in a screenshot. If not, it is taken to be on paper.
    pub is_on_screen: bool,
    cells: Vec<Cell>,
    patches: Vec<Patch>,
    pub sights: Vec<Sight>,
}

pub(super) struct Verdict {
    pub puzzle: Puzzle,
    pub doubtful: Vec<Cell>,
    pub doubts: Vec<Doubt>,
    /// Whether its givens have exactly one solution.
    pub is_proper: bool,
}

fn index(cell: Cell) -> usize {
    cell.row() * 9 + cell.column()
}

impl Board {
    pub fn new(picture: &Picture, mesh: &Mesh) -> Self {
        let squared = mesh.squared();
        let (is_on_screen, mut mesh) = (squared.is_some(), squared.unwrap_or(mesh.clone()));
        let cells = Vec::from_iter((0..81).map(|it| Cell::new(it / 9, it % 9)));
        let mut cut = patches(picture, &mesh, &cells);
        let turns = turns_to_upright(&cut);
        if turns > 0 {
            (0..turns).for_each(|_| mesh = mesh.turned());
            cut = patches(picture, &mesh, &cells);
        }
        let sights = cut.iter().map(|patch| Sight::of(patch, 0)).collect();
        Self { mesh, is_on_screen, cells, patches: cut, sights }
    }

    fn sight(&self, cell: Cell) -> &Sight {
        &self.sights[index(cell)]
    }

    fn cells_where(&self, test: impl Fn(Cell) -> bool) -> Vec<Cell> {
        self.cells.iter().copied().filter(|&cell| test(cell)).collect()
    }

    pub fn read(&self) -> Verdict {
        let mut position = Grid::empty(Size::Nine);
        self.cells.iter().for_each(|&cell| position.set(cell, self.sight(cell).likeliest().0));
        let styled = |it: Candidate| (it, self.patches[index(it.cell)].style());
        let mut digits = Vec::from_iter(position.iter().map(styled));
        let handwritten = self.handwritten(&digits);
        digits.retain(|(it, _)| !handwritten.contains(&it.cell));

        let mut givens = position.clone();
        handwritten.iter().for_each(|&cell| givens.set(cell, None));
        if self.is_on_screen {
            let blanks = self.cells_where(|cell| position.get(cell).is_none());
            let papers = blanks.iter().map(|&cell| self.patches[index(cell)].paper);
            givens = owners::givens(&digits, &Vec::from_iter(papers));
        }
        let is_printed =
            |cell| givens.get(cell) == position.get(cell) && !handwritten.contains(&cell);
        let printed = self.cells_where(is_printed);
        let is_unsure = |cell| self.sight(cell).likeliest().1 < SURE;
        let mut unclear = self.cells_where(is_unsure);

        let sights = Vec::from_iter(printed.iter().map(|&cell| (cell, self.sight(cell))));
        // On a screen, what looks like a given may be the player's mistake, which must not be mended.
        let settled =
            settle(&givens, &sights).filter(|(it, _)| !self.is_on_screen || *it == givens);
        if let Some((settled, open)) = settled {
            let is_checked = |cell: Cell| {
                // An empty cell of a game fits the rules just as well if it has a player's digit.
                let is_empty_in_game = self.is_on_screen && settled.get(cell).is_none();
                printed.contains(&cell) && !is_empty_in_game && self.sight(cell).other() < STRANGE
            };
            unclear.retain(|&cell| !is_checked(cell));
            unclear.extend(open);
            printed.iter().for_each(|&cell| position.set(cell, settled.get(cell)));
            givens = settled;
        }
        unclear.retain(|cell| !handwritten.contains(cell));

        let solutions = solve(&givens);
        let doubts = [
            (!unclear.is_empty()).then_some(Doubt::Unclear),
            (!handwritten.is_empty()).then_some(Doubt::Handwriting),
            variant::extra_houses(&self.patches, &self.sights),
            match solutions {
                Solutions::One(_) => None,
                // Crisp digits that leave no solution are what a stuck player came to ask about.
                Solutions::None => (!self.is_on_screen).then_some(Doubt::NoSolution),
                _ => Some(Doubt::SeveralSolutions),
            },
        ];
        if let Some(repeat) = givens.find_repeat().filter(|_| !self.is_on_screen) {
            unclear.extend(repeat.cells);
        }
        Verdict {
            puzzle: self.with_marks(Puzzle::new(givens).with_entries(&position), &handwritten),
            doubtful: self.cells_where(|it| unclear.contains(&it) || handwritten.contains(&it)),
            doubts: doubts.into_iter().flatten().collect(),
            is_proper: matches!(solutions, Solutions::One(_)),
        }
    }

    /// A neat hand can pass for print, but on paper it seldom has the print's size and colour too.
    fn handwritten(&self, digits: &[Drawn]) -> Vec<Cell> {
        let print = || digits.iter().filter(|(it, _)| self.sight(it.cell).handwritten < 0.5);
        let tint = |(_, it): &Drawn| {
            let depth = owners::distance(it.ink, it.paper).max(1.0);
            [0, 1, 2].map(|part| (it.ink[part] - it.paper[part]) / depth)
        };
        let usual_tint = [0, 1, 2].map(|part| median(print().map(|it| tint(it)[part])));
        let usual_height = median(print().map(|it| it.1.height));
        let stands_out = |it: &Drawn| {
            owners::distance(tint(it), usual_tint) > 0.4
                || (it.1.height / usual_height - 1.0).abs() > 0.35
        };
        self.cells_where(|cell| {
            let sight = self.sight(cell);
            let digit = digits.iter().find(|it| it.0.cell == cell);
            let is_pencilled = sight.pencilled() > 0.5;
            (digit.is_some() || is_pencilled) && sight.handwritten > HANDWRITTEN
                || !self.is_on_screen && (is_pencilled || digit.is_some_and(stands_out))
        })
    }

    /// Adds the pencil marks. If any is in doubt they are only notes, which rule nothing out.
    fn with_marks(&self, puzzle: Puzzle, handwritten: &[Cell]) -> Puzzle {
        let mut are_sure = true;
        let marks = Marks::from_fn(Size::Nine, |cell| {
            let is_empty = puzzle.position().get(cell).is_none() && !handwritten.contains(&cell);
            if !self.is_on_screen || !is_empty || self.sight(cell).pencilled() < 0.05 {
                return DigitSet::EMPTY;
            }
            let (digits, is_sure) = marks_in(&self.patches[index(cell)]);
            are_sure &= is_sure;
            digits
        });
        if are_sure { puzzle.with_written_marks(&marks) } else { puzzle.with_notes(&marks) }
    }
}
