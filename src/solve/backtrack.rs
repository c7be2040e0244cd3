//! Plain backtracking: try each digit in the first empty cell, and recurse.
//!
//! It keeps no candidates and looks no further than the cell in hand, so it notices a mistake
//! only on reaching a cell where nothing fits.

use std::num::NonZero;
use std::ops::ControlFlow::Continue;
use std::ops::Range;

use super::recorder::{Recorder, Search};
use crate::grid::{Candidate, Cell, Constraint, Digit, DigitSet, Grid, House, Puzzle};
use crate::trace::{EliminationCause, Failure, Label, Sink};

const CLASH: Label = Label::new("clash");

pub(super) fn solve<S: Sink + ?Sized>(puzzle: &Puzzle, log: &mut Recorder<'_, S>) -> Search {
    let blanks: Vec<_> =
        puzzle.board().empty_cells().iter().map(|c| Blank::new(puzzle, c)).collect();
    let sheet = &mut Sheet::new(puzzle);
    if log.is_shuffling() {
        search::<S, true>(sheet, &blanks, log)
    } else {
        search::<S, false>(sheet, &blanks, log)
    }
}

/// Fills `blanks`, which are in reading order.
fn search<S: Sink + ?Sized, const SHUFFLED: bool>(
    sheet: &mut Sheet,
    blanks: &[Blank],
    log: &mut Recorder<'_, S>,
) -> Search {
    let Some((blank, rest)) = blanks.split_first() else { return log.solved(&sheet.to_grid()) };
    let here = Constraint::Cell(blank.cell);
    let fitting = sheet.digits_that_fit(blank);
    let mut digits = Lineup::<SHUFFLED>::new(sheet.side, fitting, log);
    while let Some((clashing, digit)) = digits.up_to_next_fit() {
        log.eliminate_all(blank.cell, clashing, |digit| sheet.obstacle(blank, digit), CLASH)?;

        let guess = Candidate::new(blank.cell, digit);
        log.guess(guess, here)?;
        sheet.write(blank, digit);
        let failure = search::<S, SHUFFLED>(sheet, rest, log)?;
        sheet.erase(blank, digit);
        log.backtrack(guess, failure)?;
    }
    log.eliminate_all(blank.cell, digits.untried(), |digit| sheet.obstacle(blank, digit), CLASH)?;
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
/// `SHUFFLED` is a constant so that the usual order needs no table, which saves a fifth of the time.
struct Lineup<const SHUFFLED: bool> {
    digits: [Digit; 16],
    /// A bit for each place in the line whose digit fits and is yet to be tried.
    fits: u16,
    untried: Range<usize>,
}

impl<const SHUFFLED: bool> Lineup<SHUFFLED> {
    #[inline(always)]
    fn new<S: Sink + ?Sized>(side: usize, fitting: DigitSet, log: &mut Recorder<'_, S>) -> Self {
        let mut digits = Digit::ALL;
        let mut fits = fitting.bits();
        if SHUFFLED {
            log.shuffle(&mut digits[..side]);
            fits = (0..side).map(|place| u16::from(fitting.contains(digits[place])) << place).sum();
        }
        Self { digits, fits, untried: 0..side }
    }

    /// The digits that clash before the next one that fits, and that one.
    #[inline(always)]
    fn up_to_next_fit(&mut self) -> Option<(&[Digit], Digit)> {
        let place = NonZero::new(self.fits)?.trailing_zeros() as usize;
        self.fits &= self.fits - 1;
        let from = std::mem::replace(&mut self.untried.start, place + 1);
        let digit = if SHUFFLED { self.digits[place] } else { Digit::from_index(place) };
        Some((&self.digits()[from..place], digit))
    }

    #[inline(always)]
    fn untried(&self) -> &[Digit] {
        &self.digits()[self.untried.clone()]
    }

    #[inline(always)]
    fn digits(&self) -> &[Digit; 16] {
        if SHUFFLED { &self.digits } else { &Digit::ALL }
    }
}
