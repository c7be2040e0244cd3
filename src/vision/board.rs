//! Reads the cells of a board that has been found, and decides what is in doubt.

use super::error::Doubt;
use super::mesh::Mesh;
use super::patch::{Patch, patches};
use super::picture::{Grey, Picture};
use super::settle::{settle, solve};
use super::sight::{Sight, marks_in, turns_to_upright};
use super::{handwriting, owners, variant};
use crate::grid::{Cell, DigitSet, Grid, Marks, Puzzle, Size};
use crate::solve::count::Solutions;

/// A reading that the rules cannot check must be this probable.
const SURE: f32 = 0.95;
/// No cell is settled if it is this likely to hold something that is no digit.
const STRANGE: f32 = 0.5;

pub(super) struct Board {
    /// The right way up.
    pub mesh: Mesh,
    /// Whether it lies exactly square, as in a screenshot. If not, it is taken to be on paper.
    pub is_on_screen: bool,
    cells: Vec<Cell>,
    pub patches: Vec<Patch>,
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
    /// Looks at the board whose lines are near those of `rough`.
    pub fn new(picture: &Picture, pyramid: &[Grey], rough: &Mesh) -> Self {
        let snapped = rough.snapped(pyramid);
        let squared = snapped.squared(pyramid);
        let is_on_screen = squared.is_some();
        Self::at(picture, squared.unwrap_or(snapped), is_on_screen)
    }

    /// Looks at the board that lies exactly under `mesh`.
    pub fn at(picture: &Picture, mut mesh: Mesh, is_on_screen: bool) -> Self {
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
        let is_written = handwriting::cells(&self.patches, &self.sights, self.is_on_screen);
        let mut handwritten = self.cells_where(|cell| is_written[index(cell)]);
        if handwriting::are_all_needed(&position, &handwritten) {
            handwritten.clear();
        }

        let mut givens = position.clone();
        handwritten.iter().for_each(|&cell| givens.set(cell, None));
        if self.is_on_screen {
            let patch = |cell| &self.patches[index(cell)];
            let digits = Vec::from_iter(givens.iter().map(|it| (it, patch(it.cell).style())));
            let blanks = self.cells_where(|cell| position.get(cell).is_none());
            givens = owners::givens(
                &digits,
                &Vec::from_iter(blanks.iter().map(|&it| patch(it).backdrop())),
            );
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
