//! Plain backtracking: try each digit in the first empty cell, and recurse.
//!
//! It keeps no candidates and looks no further than the cell in hand, so it notices a mistake
//! only on reaching a cell where nothing fits.

use std::ops::ControlFlow::Continue;

use super::recorder::{Recorder, Search};
use crate::grid::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House, Marks, Puzzle};
use crate::trace::{EliminationCause, Failure, Label, Sink};

const CLASH: Label = Label::new("clash");

pub(super) fn solve<S: Sink + ?Sized>(puzzle: &Puzzle, log: &mut Recorder<'_, S>) -> Search {
    let blanks: Vec<Blank> = puzzle.board().empty_cells().iter().map(Blank::of(puzzle)).collect();
    search(&mut Sheet::new(puzzle.position()), &blanks, log)
}

/// Fills `blanks`, which are in reading order.
fn search<S: Sink + ?Sized>(
    sheet: &mut Sheet,
    blanks: &[Blank],
    log: &mut Recorder<'_, S>,
) -> Search {
    let Some((blank, rest)) = blanks.split_first() else { return log.solved(&sheet.grid) };
    let here = Constraint::Cell(blank.cell);
    let fitting = blank.allowed - sheet.digits_around(blank);

    let mut digits: [Digit; 16] = std::array::from_fn(Digit::from_index);
    let digits = &mut digits[..sheet.grid.size().side()];
    log.shuffle(digits);
    for &digit in &*digits {
        let candidate = Candidate::new(blank.cell, digit);
        if fitting.contains(digit) {
            log.guess(candidate, here)?;
            sheet.write(blank, digit);
            let failure = search(sheet, rest, log)?;
            sheet.erase(blank, digit);
            log.backtrack(candidate, failure)?;
        } else {
            log.eliminate(candidate, sheet.obstacle(blank, digit), CLASH)?;
        }
    }
    if fitting.is_empty() { log.dead_end(here) } else { Continue(Failure::Exhausted(here)) }
}

/// A cell that the search has to fill.
struct Blank {
    cell: Cell,
    houses: [House; 3],
    /// Every digit, unless the player's pencil marks say otherwise.
    allowed: DigitSet,
}

impl Blank {
    fn of(puzzle: &Puzzle) -> impl Fn(Cell) -> Self {
        let size = puzzle.size();
        move |cell| Self {
            cell,
            houses: size.houses_of(cell),
            allowed: puzzle.marks().map_or(size.digits(), |marks: &Marks| marks.get(cell)),
        }
    }
}

/// The digits written so far, indexed by house so that a clash takes no searching.
struct Sheet {
    grid: Grid,
    digits_in: [DigitSet; House::COUNT],
    /// Where each house has each digit. An entry means nothing unless `digits_in` has the digit.
    cell_of: [[Cell; 16]; House::COUNT],
}

impl Sheet {
    fn new(grid: &Grid) -> Self {
        let mut sheet = Self {
            grid: grid.clone(),
            digits_in: [DigitSet::EMPTY; House::COUNT],
            cell_of: [[Cell::new(0, 0); 16]; House::COUNT],
        };
        for Candidate { cell, digit } in grid.iter() {
            let houses = grid.size().houses_of(cell);
            sheet.write(&Blank { cell, houses, allowed: digit.into() }, digit);
        }
        sheet
    }

    #[inline(always)]
    fn digits_around(&self, blank: &Blank) -> DigitSet {
        let [row, column, r#box] = blank.houses.map(|house| self.digits_in[house.index()]);
        row | column | r#box
    }

    /// Why `digit` does not fit.
    #[inline(always)]
    fn obstacle(&self, blank: &Blank, digit: Digit) -> EliminationCause {
        for house in blank.houses {
            if self.digits_in[house.index()].contains(digit) {
                return EliminationCause::Clash(self.cell_of[house.index()][digit.index()]);
            }
        }
        EliminationCause::Unmarked
    }

    #[inline(always)]
    fn write(&mut self, blank: &Blank, digit: Digit) {
        self.grid.set(blank.cell, Some(digit));
        for house in blank.houses {
            self.digits_in[house.index()].insert(digit);
            self.cell_of[house.index()][digit.index()] = blank.cell;
        }
    }

    #[inline(always)]
    fn erase(&mut self, blank: &Blank, digit: Digit) {
        self.grid.set(blank.cell, None);
        for house in blank.houses {
            self.digits_in[house.index()].remove(digit);
        }
    }
}
