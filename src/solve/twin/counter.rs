//! The search of `backtrack.rs` on bit masks, which counts its guesses and logs nothing.

use crate::grid::{Cell, Digit, DigitSet, Grid, Puzzle};
use crate::solve::order::{DigitOrder, Order};
use crate::solve::random::Random;

/// Each time that this many more guesses are listed, it takes twice the size to be opened up.
/// So the list grows with the logarithm of the search, and stays within a few megabytes.
const LISTED_PER_DOUBLING: usize = 8_192;

/// A guess that is this many times too small to be opened up is not listed at all, since measuring it
/// again is cheaper. Nearly every guess is one of those.
const UNLISTED_RATIO: u64 = 64;

/// One guess and all that follows from it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Measure {
    /// How many guesses the whole search makes before it.
    pub order: u64,
    /// Itself included. 0 for a guess that is never taken back.
    pub guesses: u64,
    pub dead_ends: u64,
    /// The most guesses that are open at once, itself included.
    pub depth: u32,
}

/// A cell that the search has to fill. A set of digits has a bit for each, in the order of trying.
#[derive(Clone, Copy)]
struct Blank {
    cell: Cell,
    houses: [u8; 3],
    /// Every digit, unless the player's pencil marks say otherwise.
    allowed: u16,
    /// Every digit if it is a peer of the blank before it, and none if not.
    lost_to_previous: u16,
}

pub(super) struct Counter {
    blanks: Vec<Blank>,
    /// By house. It has room for any byte, so that no index needs checking.
    digits_in: [u16; 256],
    /// The digits so far, if there are rules that a blank's three houses do not cover.
    variant: Option<Grid>,
    side: usize,
    is_high_first: bool,
    random: Option<Random>,
    guesses: u64,
    max_guesses: u64,
    dead_ends: u64,
    /// The guesses made in each blank.
    pub guesses_by_level: [u64; 256],
    /// The guesses directly inside a large one, each after those inside it.
    listed: Vec<Measure>,
    /// A failed guess with no more guesses than this is listed without what is inside it.
    small: u64,
    unlisted: u64,
}

impl Counter {
    /// Takes up a search that has reached `grid` with `guesses` made.
    pub fn new(
        puzzle: &Puzzle,
        grid: &Grid,
        order: &Order,
        guesses: u64,
        max_guesses: u64,
    ) -> Self {
        let rules = grid.rules();
        let mut counter = Self {
            blanks: Vec::new(),
            digits_in: [0; 256],
            variant: (!rules.is_classic()).then(|| grid.clone()),
            side: rules.side(),
            is_high_first: order.asked.digits == Some(DigitOrder::High),
            random: order.random.clone(),
            guesses,
            max_guesses,
            dead_ends: 0,
            guesses_by_level: [0; 256],
            listed: Vec::new(),
            small: 0,
            unlisted: 0,
        };
        let houses = |cell| rules.lines_and_box(cell).map(|house| house.index() as u8);
        for placed in grid.iter() {
            counter.flip(houses(placed.cell), counter.mask(placed.digit.into()));
        }
        let mut previous: Option<Cell> = None;
        for cell in order.of_empty_cells().into_iter().filter(|&cell| grid.get(cell).is_none()) {
            let sees_previous =
                previous.replace(cell).is_some_and(|c| rules.peers(cell).contains(c));
            counter.blanks.push(Blank {
                cell,
                houses: houses(cell),
                allowed: counter
                    .mask(puzzle.marks().map_or(rules.digits(), |marks| marks.get(cell))),
                lost_to_previous: if sees_previous { u16::MAX } else { 0 },
            });
        }
        counter
    }

    /// Runs the whole search, and lists its guesses in order.
    pub fn measure_all(&mut self) -> Vec<Measure> {
        let Some(&first) = self.blanks.first() else { return Vec::new() };
        if self.is_general() {
            self.fill::<true>(0, self.fitting(first) & self.fitting_further(first.cell));
        } else {
            self.fill::<false>(0, self.fitting(first));
        }
        self.take_list()
    }

    /// The same for just one guess: `digit` in the first blank.
    pub fn measure_guess(&mut self, digit: Digit) -> Vec<Measure> {
        let digit = self.mask(digit.into());
        if self.is_general() {
            self.try_each::<true>(0, [digit].into_iter());
        } else {
            self.try_each::<false>(0, [digit].into_iter());
        }
        self.take_list()
    }

    /// Whether it needs the slower loop, which can shuffle and can follow any rules.
    fn is_general(&self) -> bool {
        self.random.is_some() || self.variant.is_some()
    }

    /// Tries the `fitting` digits in the blank at `level`. If all fail, returns how deep they went.
    fn fill<const GENERAL: bool>(&mut self, level: usize, mut fitting: u16) -> Option<u32> {
        if GENERAL {
            let digits = self.shuffled().into_iter().filter(|digit| digit & fitting != 0);
            return self.try_each::<GENERAL>(level, digits);
        }
        let lowest = || {
            let digit = fitting & fitting.wrapping_neg();
            fitting ^= digit;
            (digit != 0).then_some(digit)
        };
        self.try_each::<GENERAL>(level, std::iter::from_fn(lowest))
    }

    #[inline(always)]
    fn try_each<const GENERAL: bool>(
        &mut self,
        level: usize,
        digits: impl Iterator<Item = u16>,
    ) -> Option<u32> {
        let Blank { cell, houses, .. } = self.blanks[level];
        // What fits next is worked out once, so that a dead end needs no digit written.
        let next = self.blanks.get(level + 1).map(|&b| (self.fitting(b), b.lost_to_previous));
        let mut deepest = 0;
        for digit in digits {
            let (order, dead_ends) = (self.guesses, self.dead_ends);
            if order >= self.max_guesses {
                return None;
            }
            self.guesses += 1;
            self.guesses_by_level[level % 256] += 1;
            let mut fitting = next.map(|(fitting, lost)| fitting & !(digit & lost));
            if GENERAL && let Some(fitting) = &mut fitting {
                self.write(cell, digit);
                *fitting &= self.fitting_further(self.blanks[level + 1].cell);
            }
            let below = match fitting {
                None => None,
                Some(0) => {
                    if GENERAL {
                        self.shuffled();
                    }
                    self.dead_ends += 1;
                    Some(0)
                }
                Some(fitting) => {
                    self.flip(houses, digit);
                    let below = self.fill::<GENERAL>(level + 1, fitting);
                    self.flip(houses, digit);
                    below
                }
            };
            let Some(below) = below else {
                self.list_lasting(order);
                return None;
            };
            let (guesses, depth) = (self.guesses - order, below + 1);
            if guesses > self.unlisted {
                self.list(Measure { order, guesses, dead_ends: self.dead_ends - dead_ends, depth });
            }
            deepest = deepest.max(depth);
        }
        if GENERAL {
            self.write(cell, 0);
        }
        Some(deepest)
    }

    /// Writes a digit, or none, where the further rules will look for it.
    fn write(&mut self, cell: Cell, digit: u16) {
        let digit = DigitSet::from_bits(self.mask(DigitSet::from_bits(digit))).first();
        self.variant.iter_mut().for_each(|grid| grid.set(cell, digit));
    }

    /// The digits that the further rules allow in `cell`.
    fn fitting_further(&self, cell: Cell) -> u16 {
        let Some(grid) = &self.variant else { return u16::MAX };
        let held = grid.rules().further_peers(cell).iter().filter_map(|peer| grid.get(peer));
        self.mask(grid.digits_in_reach(cell) - held.collect())
    }

    #[cold]
    fn list_lasting(&mut self, order: u64) {
        self.listed.push(Measure { order, guesses: 0, dead_ends: 0, depth: 0 });
    }

    #[cold]
    fn list(&mut self, failed: Measure) {
        if failed.guesses <= self.small {
            while self.listed.pop_if(|inner| inner.order > failed.order).is_some() {}
        } else {
            self.small = (1 << (self.listed.len() / LISTED_PER_DOUBLING).min(62)) - 1;
            self.unlisted = self.small / UNLISTED_RATIO;
        }
        self.listed.push(failed);
    }

    #[inline(always)]
    fn fitting(&self, blank: Blank) -> u16 {
        blank
            .houses
            .iter()
            .fold(blank.allowed, |free, &house| free & !self.digits_in[usize::from(house)])
    }

    #[inline(always)]
    fn flip(&mut self, houses: [u8; 3], digit: u16) {
        houses.into_iter().for_each(|house| self.digits_in[usize::from(house)] ^= digit);
    }

    /// Every digit, in the order that a cell draws, whether or not any fits.
    fn shuffled(&mut self) -> [u16; 16] {
        let mut digits = std::array::from_fn(|index| 1 << index);
        if let Some(random) = &mut self.random {
            random.shuffle(&mut digits[..self.side]);
        }
        digits
    }

    fn mask(&self, digits: DigitSet) -> u16 {
        if self.is_high_first { digits.bits().reverse_bits() } else { digits.bits() }
    }

    fn take_list(&mut self) -> Vec<Measure> {
        self.listed.sort_unstable_by_key(|measure| measure.order);
        std::mem::take(&mut self.listed)
    }
}
