//! The order in which a search takes cells and tries digits.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::random::Random;
use crate::grid::{Board, Cell, Digit, DigitSet, Puzzle};

/// Which cell to guess in: the textbook's variable ordering.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CellOrder {
    First,
    Fewest,
    /// The fewest candidates, and among those the most empty peers.
    Degree,
    /// The first empty cell in an order that is drawn once, before the search.
    Random,
}

/// Which digit to try first: the textbook's value ordering.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DigitOrder {
    Low,
    High,
    /// The one that the fewest empty peers have as a candidate.
    LeastConstraining,
}

impl CellOrder {
    pub const NAMES: [(Self, &str); 4] = [
        (Self::First, "first"),
        (Self::Fewest, "fewest"),
        (Self::Degree, "degree"),
        (Self::Random, "random"),
    ];

    pub fn needs_candidates(self) -> bool {
        matches!(self, Self::Fewest | Self::Degree)
    }
}

impl DigitOrder {
    pub const NAMES: [(Self, &str); 3] =
        [(Self::Low, "low"), (Self::High, "high"), (Self::LeastConstraining, "least-constraining")];

    pub fn needs_candidates(self) -> bool {
        self == Self::LeastConstraining
    }

    /// Whether it leaves no tie for a shuffle to break.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Low | Self::High)
    }
}

macro_rules! named {
    ($order:ty, $things:literal) => {
        impl $order {
            pub fn names() -> String {
                Self::NAMES.map(|row| row.1).join(", ")
            }
        }

        impl serde::Serialize for $order {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl fmt::Display for $order {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(Self::NAMES[*self as usize].1)
            }
        }

        impl FromStr for $order {
            type Err = String;
            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::NAMES.iter().find(|row| row.1.eq_ignore_ascii_case(text.trim()));
                found.map(|row| row.0).ok_or_else(|| {
                    let names = Self::names();
                    format!("there is no order of {} {text:?}; the orders are {names}", $things)
                })
            }
        }
    };
}
named!(CellOrder, "cells");
named!(DigitOrder, "digits");

/// What was asked for. Whatever is not set is left to the algorithm.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Orderings {
    pub cells: Option<CellOrder>,
    pub digits: Option<DigitOrder>,
    pub shuffle: Option<u64>,
}

/// Makes one search's choices.
#[derive(Debug, Clone)]
pub(super) struct Order {
    pub asked: Orderings,
    /// The puzzle's empty cells, in reading order or the random one.
    cells: Vec<Cell>,
    /// Draws a fresh order of options at each choice.
    pub random: Option<Random>,
}

impl Order {
    pub fn new(puzzle: &Puzzle, asked: Orderings) -> Self {
        let mut cells = Vec::from_iter(puzzle.size().cells() - puzzle.position().filled());
        if asked.cells == Some(CellOrder::Random) {
            // Not the seed of the digits, so that the two orders have nothing to do with each other.
            Random::new(!asked.shuffle.unwrap_or(0)).shuffle(&mut cells);
        }
        let is_fixed = asked.digits.is_some_and(DigitOrder::is_fixed);
        Self { asked, cells, random: asked.shuffle.filter(|_| !is_fixed).map(Random::new) }
    }

    /// For a search that keeps no candidates, and so can fix its order before it starts.
    pub fn of_empty_cells(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    /// The cell to guess in, if an order of cells was asked for. A tie goes to reading order.
    pub fn next_cell(&self, board: &Board) -> Option<Cell> {
        let mut empty = self.cells.iter().copied().filter(|&c| board.empty_cells().contains(c));
        let candidates = |cell| board.candidates(cell).len();
        match self.asked.cells? {
            CellOrder::First | CellOrder::Random => empty.next(),
            CellOrder::Fewest => empty.min_by_key(|&cell| candidates(cell)),
            CellOrder::Degree => {
                empty.min_by_key(|&cell| (candidates(cell), Reverse(board.empty_peers(cell).len())))
            }
        }
    }

    /// The order in which to try `digits`, for a search that keeps no candidates.
    pub fn of_digits(&mut self, digits: DigitSet) -> Vec<Digit> {
        let mut digits = Vec::from_iter(digits);
        self.shuffle(&mut digits);
        if self.asked.digits == Some(DigitOrder::High) {
            digits.reverse();
        }
        digits
    }

    /// The order in which to try the candidates of `cell`.
    pub fn of_candidates(&mut self, board: &Board, cell: Cell) -> Vec<Digit> {
        let mut digits = self.of_digits(board.candidates(cell));
        if self.asked.digits == Some(DigitOrder::LeastConstraining) {
            digits.sort_by_key(|&digit| (board.spots(digit) & board.rules().peers(cell)).len());
        }
        digits
    }

    /// Leaves `options` as they are, unless there is a seed.
    pub fn shuffle<T>(&mut self, options: &mut [T]) {
        if let Some(random) = &mut self.random {
            random.shuffle(options);
        }
    }
}
