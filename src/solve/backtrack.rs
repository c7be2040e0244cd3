//! Plain backtracking: try each digit in the first empty cell, and recurse.
//!
//! It keeps no candidates and looks no further than the cell in hand, so it notices a mistake
//! only on reaching a cell where nothing fits.

use std::ops::ControlFlow::Continue;

use super::recorder::{Recorder, Search};
use crate::grid::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House, Puzzle};
use crate::trace::{EliminationCause, Failure, Label, Sink};

const CLASH: Label = Label::new("clash");

pub(super) fn solve<S: Sink + ?Sized>(puzzle: &Puzzle, log: &mut Recorder<'_, S>) -> Search {
    let blanks: Vec<_> =
        puzzle.board().empty_cells().iter().map(|c| Blank::new(puzzle, c)).collect();
    search(&mut Sheet::new(puzzle), &blanks, log)
}

/// Fills `blanks`, which are in reading order.
fn search<S: Sink + ?Sized>(
    sheet: &mut Sheet,
    blanks: &[Blank],
    log: &mut Recorder<'_, S>,
) -> Search {
    let Some((blank, rest)) = blanks.split_first() else { return log.solved(&sheet.to_grid()) };
    let here = Constraint::Cell(blank.cell);
    let fitting = sheet.digits_that_fit(blank);
    let mut digits = Lineup::new(sheet.side, fitting, log);
    loop {
        let (clashing, next) = digits.up_to_next_fit();
        log.eliminate_all(blank.cell, clashing, |digit| sheet.obstacle(blank, digit), CLASH)?;
        let Some(digit) = next else { break };

        let guess = Candidate::new(blank.cell, digit);
        log.guess(guess, here)?;
        sheet.write(blank, digit);
        let failure = search(sheet, rest, log)?;
        sheet.erase(blank, digit);
        log.backtrack(guess, failure)?;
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
    fn new(puzzle: &Puzzle, cell: Cell) -> Self {
        let allowed = puzzle.marks().map_or(puzzle.size().digits(), |marks| marks.get(cell));
        Self { cell, houses: puzzle.size().houses_of(cell), allowed }
    }
}

/// The digits written so far, indexed by house so that finding a clash takes no searching.
struct Sheet {
    start: Grid,
    side: usize,
    digits_in: [DigitSet; House::COUNT],
    /// Where each house has each digit. An entry means nothing unless `digits_in` has the digit.
    cell_of: [[Cell; 16]; House::COUNT],
}

impl Sheet {
    fn new(puzzle: &Puzzle) -> Self {
        let mut sheet = Self {
            start: puzzle.position().clone(),
            side: puzzle.size().side(),
            digits_in: [DigitSet::EMPTY; House::COUNT],
            cell_of: [[Cell::new(0, 0); 16]; House::COUNT],
        };
        for Candidate { cell, digit } in puzzle.position().iter() {
            sheet.write(&Blank::new(puzzle, cell), digit);
        }
        sheet
    }

    #[inline(always)]
    fn digits_that_fit(&self, blank: &Blank) -> DigitSet {
        let taken = |house: usize| self.digits_in[blank.houses[house].index()];
        blank.allowed - taken(0) - taken(1) - taken(2)
    }

    /// Why `digit` does not fit.
    fn obstacle(&self, blank: &Blank, digit: Digit) -> EliminationCause {
        match blank.houses.iter().find(|house| self.digits_in[house.index()].contains(digit)) {
            Some(house) => EliminationCause::Clash(self.cell_of[house.index()][digit.index()]),
            None => EliminationCause::Unmarked,
        }
    }

    #[inline(always)]
    fn write(&mut self, blank: &Blank, digit: Digit) {
        for house in &blank.houses {
            self.digits_in[house.index()].insert(digit);
            self.cell_of[house.index()][digit.index()] = blank.cell;
        }
    }

    #[inline(always)]
    fn erase(&mut self, blank: &Blank, digit: Digit) {
        for house in &blank.houses {
            self.digits_in[house.index()].remove(digit);
        }
    }

    #[cold]
    fn to_grid(&self) -> Grid {
        let mut grid = self.start.clone();
        for house in grid.size().houses() {
            for digit in self.digits_in[house.index()] {
                grid.set(self.cell_of[house.index()][digit.index()], Some(digit));
            }
        }
        grid
    }
}

/// The digits in the order in which one cell tries them.
///
/// Eight tries in nine are clashes, so it hands those over in runs rather than one by one.
struct Lineup {
    digits: [Digit; 16],
    /// A bit for each place in the line whose digit fits and is yet to be tried, and one for the end.
    stops: u32,
    tried: usize,
}

impl Lineup {
    #[inline(always)]
    fn new<S: Sink + ?Sized>(side: usize, fitting: DigitSet, log: &mut Recorder<'_, S>) -> Self {
        let mut digits = Digit::ALL;
        let mut stops = u32::from(fitting.bits());
        if log.is_shuffling() {
            log.shuffle(&mut digits[..side]);
            stops =
                (0..side).map(|place| u32::from(fitting.contains(digits[place])) << place).sum();
        }
        Self { digits, stops: stops | 1 << side, tried: 0 }
    }

    /// The digits that clash before the next one that fits, and that one.
    #[inline(always)]
    fn up_to_next_fit(&mut self) -> (&[Digit], Option<Digit>) {
        let stop = self.stops.trailing_zeros() as usize;
        self.stops &= self.stops - 1;
        let from = std::mem::replace(&mut self.tried, stop + 1);
        (&self.digits[from..stop], (self.stops != 0).then(|| self.digits[stop % 16]))
    }
}
