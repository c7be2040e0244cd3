//! Digits that already break a rule, so that no search could mend the grid.

use std::fmt;

use super::{Cage, Candidate, Cell, CellSet, Digit, Grid, House, Tie};

/// A rule that a grid's digits break.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    /// Two peers hold one digit.
    #[error(transparent)]
    Repeat(Repeat),
    /// A full cage misses its sum.
    #[error(transparent)]
    Sum(WrongSum),
}

/// A digit that stands in two peers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub struct Repeat {
    /// The digit.
    pub digit: Digit,
    /// Why the cells must differ.
    pub tie: Tie,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// Whether the rules call a box a region.
    is_jigsaw: bool,
}

/// A full cage whose digits do not add up to its sum.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the cage at {first} adds up to {total}, not {sum}")]
pub struct WrongSum {
    /// The cage's first cell.
    pub first: Cell,
    /// What it should add up to.
    pub sum: u32,
    /// What it does add up to.
    pub total: u32,
}

impl Repeat {
    /// The house that holds both cells, if one does.
    pub fn house(&self) -> Option<House> {
        if let Tie::House(house) = self.tie { Some(house) } else { None }
    }

    /// Where the digit stands twice, as in "in row 3".
    pub(crate) fn place(&self) -> String {
        match self.tie {
            Tie::House(house) => format!("in {}", house.in_words(self.is_jigsaw)),
            Tie::Cage => "in one cage".to_owned(),
            Tie::Knight => "a knight's move apart".to_owned(),
            Tie::King => "in cells that touch".to_owned(),
        }
    }
}

impl fmt::Display for Repeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, cells: [first, second], .. } = self;
        write!(f, "{digit} stands twice {}: at {first} and {second}", self.place())
    }
}

impl Grid {
    /// The first rule that its digits break, if they break any.
    pub fn find_breach(&self) -> Option<Breach> {
        let wrong_sum = || self.rules().cages().iter().find_map(|cage| self.wrong_sum(cage));
        self.find_repeat().map(Breach::Repeat).or_else(|| wrong_sum().map(Breach::Sum))
    }

    /// The first digit that an earlier peer holds too, if there is one.
    pub fn find_repeat(&self) -> Option<Repeat> {
        let (rules, mut holders) = (self.rules(), [CellSet::EMPTY; 16]);
        self.iter().find_map(|Candidate { cell, digit }| {
            holders[digit.index()].insert(cell);
            let rivals = holders[digit.index()] & rules.peers(cell);
            let in_house = |house: House| (rivals & rules.cells_in(house)).first();
            let earlier = rivals
                .first()
                .map(|any| rules.houses_of(cell).find_map(in_house).unwrap_or(any))?;
            let (tie, is_jigsaw) = (rules.tie(earlier, cell)?, rules.box_shape().is_none());
            Some(Repeat { digit, tie, cells: [earlier, cell], is_jigsaw })
        })
    }

    /// How `cage` misses its sum, if it is full and does.
    pub(crate) fn wrong_sum(&self, cage: &Cage) -> Option<WrongSum> {
        let values = cage.cells.iter().map(|cell| Some(u32::from(self.get(cell)?.get())));
        let (sum, total) = (cage.sum?, values.sum::<Option<u32>>()?);
        (total != sum).then_some(WrongSum { first: cage.cells.first()?, sum, total })
    }
}
