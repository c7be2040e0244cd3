//! The one search behind subsets, fish and almost locked sets: a few items that between them have
//! few options.

use std::ops::ControlFlow;

use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, House};

/// Up to 16 items, each with up to 16 options. Both are numbered, and sets of them are bits.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Choices {
    options: [u16; 16],
    items: u16,
}

impl Choices {
    /// Adds an item. One with fewer than two options is a single or a dead end, so it is left out.
    #[inline]
    pub fn offer(&mut self, item: usize, options: u16) {
        if options & options.wrapping_sub(1) != 0 {
            self.options[item % 16] = options;
            self.items |= 1 << item;
        }
    }

    /// The options of `item`.
    #[inline]
    pub fn options(&self, item: usize) -> u16 {
        self.options[item % 16]
    }

    /// Visits every set of `size` items that have at most `limit` options between them, passing
    /// the items and those options.
    #[inline]
    pub fn search(
        &self,
        size: usize,
        limit: usize,
        visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let fits = |&item: &usize| tally(self.options(item)) <= limit;
        let items = bits(self.items).filter(fits).fold(0, |items, item| items | 1 << item);
        self.extend((0, 0), items, size, limit, visit)
    }

    /// Visits every set of up to `most` items that have more options between them than there are
    /// items, but at most `surplus` more. One pass costs less than a search for each size.
    pub fn search_nearly_tight(
        &self,
        most: usize,
        surplus: usize,
        visit: &mut impl FnMut(u16, u16),
    ) {
        self.extend_loosely((0, 0), self.items, most.min(tally(self.items)), surplus, visit);
    }

    fn extend_loosely(
        &self,
        (chosen, union): (u16, u16),
        mut rest: u16,
        most: usize,
        surplus: usize,
        visit: &mut impl FnMut(u16, u16),
    ) {
        let size = tally(chosen) + 1;
        while rest != 0 {
            let item = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let (chosen, union) = (chosen | 1 << item, union | self.options(item));
            if (size + 1..=size + surplus).contains(&tally(union)) {
                visit(chosen, union);
            }
            let reach = most.min(size + tally(rest));
            if reach > size && tally(union) <= reach + surplus {
                self.extend_loosely((chosen, union), rest, most, surplus, visit);
            }
        }
    }

    fn extend(
        &self,
        (chosen, union): (u16, u16),
        mut rest: u16,
        wanted: usize,
        limit: usize,
        visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for _ in wanted..=tally(rest) {
            let item = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let (chosen, union) = (chosen | 1 << item, union | self.options(item));
            if tally(union) > limit {
                continue;
            }
            match wanted {
                1 => visit(chosen, union)?,
                _ => self.extend((chosen, union), rest, wanted - 1, limit, visit)?,
            }
        }
        ControlFlow::Continue(())
    }
}

/// How many bits are set. A table beats `count_ones` where the processor's own instruction cannot
/// be assumed, as in a portable build.
#[inline]
pub(super) fn tally(set: u16) -> usize {
    const SIZES: [u8; 256] = {
        let (mut sizes, mut byte) = ([0; 256], 0_usize);
        while byte < 256 {
            sizes[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        sizes
    };
    let [low, high] = set.to_le_bytes();
    usize::from(SIZES[usize::from(low)] + SIZES[usize::from(high)])
}

/// The numbers of the bits that are set, from low to high.
#[inline]
pub(super) fn bits(set: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(set).iter().map(Digit::index)
}

/// Up to 16 cells, numbered so that they can be items or options.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slots {
    cells: [Cell; 16],
    count: usize,
}

impl Slots {
    /// `cells`, which must lie in one house or cage.
    #[inline]
    pub fn new(cells: CellSet) -> Self {
        let mut slots = Self { cells: [Cell::new(0, 0); 16], count: 0 };
        for cell in cells {
            slots.cells[slots.count % 16] = cell;
            slots.count += 1;
        }
        slots
    }

    /// The empty cells of `house`.
    #[inline]
    pub fn of(board: &Board, house: House) -> Self {
        Self::new(board.empty_cells() & board.rules().cells_in(house))
    }

    /// The numbers of the cells that have any of `digits` as a candidate.
    pub fn places(&self, board: &Board, digits: DigitSet) -> u16 {
        let holds = |&number: &usize| !(board.candidates(self.cells[number]) & digits).is_empty();
        (0..self.count).filter(holds).fold(0, |places, number| places | 1 << number)
    }

    /// The cells with these numbers.
    #[inline]
    pub fn cells(&self, numbers: u16) -> CellSet {
        bits(numbers).map(|number| self.cells[number]).collect()
    }

    /// Each cell, with its candidates as options.
    #[inline]
    pub fn by_cell(&self, board: &Board) -> Choices {
        let mut choices = Choices::default();
        for (number, &cell) in self.cells[..self.count].iter().enumerate() {
            choices.offer(number, board.candidates(cell).bits());
        }
        choices
    }

    /// Each digit, with the cells where it may go as options.
    #[inline]
    pub fn by_digit(&self, board: &Board) -> Choices {
        let mut places = [0; 16];
        for (number, &cell) in self.cells[..self.count].iter().enumerate() {
            for digit in board.candidates(cell) {
                places[digit.index()] |= 1 << number;
            }
        }
        let mut choices = Choices::default();
        for digit in board.size().digits() {
            choices.offer(digit.index(), places[digit.index()]);
        }
        choices
    }
}
