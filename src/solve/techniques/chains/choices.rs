//! A board's open candidates and unmet constraints, numbered without gaps.
//!
//! A hard 9×9 has some 200 open candidates, so a set of them fits in four words.

use std::cell::OnceCell;
use std::rc::Rc;

use super::bits::{self, Table};
use crate::grid::{Board, Candidate, Constraint, House, Literal};
use crate::solve::techniques::latest::Latest;

/// A [`Literal`] about a numbered candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Claim(u16);

impl Claim {
    #[inline]
    pub fn new(candidate: usize, holds: bool) -> Self {
        Self(candidate as u16 * 2 + u16::from(holds))
    }

    #[inline]
    pub fn on(candidate: usize) -> Self {
        Self::new(candidate, true)
    }

    #[inline]
    pub fn off(candidate: usize) -> Self {
        Self::new(candidate, false)
    }

    /// Its place in a table with two entries for each candidate.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn candidate(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 % 2 == 1
    }
}

impl std::ops::Not for Claim {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The sorts of constraint. Every candidate is in one of each of the first four.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sort {
    Cell,
    Box,
    Row,
    Column,
    /// A diagonal or an extra region.
    Further,
}

/// A constraint that is still to be met.
pub(crate) struct Choice {
    pub constraint: Constraint,
    pub sort: Sort,
    count: u8,
    options: [u16; 16],
}

impl Choice {
    /// The candidates that can meet it.
    #[inline]
    pub fn options(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.options[..self.count.into()].iter().map(|&option| option.into())
    }
}

/// All that is still open on a board.
pub(crate) struct Choices {
    pub board: Board,
    /// In reading order.
    pub candidates: Vec<Candidate>,
    pub all: Vec<Choice>,
    /// The options of the choices that have just two, in order: the strong links.
    pub pairs: Vec<([u16; 2], Sort)>,
    holders: Vec<[u16; 4]>,
    /// For each candidate, its further choices. It is empty for a classic puzzle.
    further: Vec<Vec<usize>>,
    /// The number of each empty cell's first candidate.
    firsts: [u16; 256],
    /// Without the rivals within cells, and with them.
    rivals: OnceCell<[Rc<Table>; 2]>,
}

impl Choices {
    pub fn of(board: &Board) -> Rc<Self> {
        thread_local!(static LATEST: Latest<Choices> = const { Latest::new() });
        LATEST.with(|latest| latest.get(board, |board, _| Self::new(board)))
    }

    fn new(board: &Board) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let empty = board.empty_cells();
        let mut candidates = Vec::with_capacity(4 * empty.len());
        let mut holders = Vec::with_capacity(4 * empty.len());
        let mut all: Vec<Choice> = Vec::with_capacity(4 * empty.len());
        let mut house_numbers = [[UNSEEN; 16]; House::COUNT];
        let (mut firsts, mut further) = ([0; 256], Vec::new());
        for cell in empty {
            firsts[cell.index()] = candidates.len() as u16;
            let [row, column, r#box] = board.rules().lines_and_box(cell);
            let mut cell_number = UNSEEN;
            for digit in board.candidates(cell) {
                let mut join = |number: &mut u16, constraint, sort| {
                    if *number == UNSEEN {
                        *number = all.len() as u16;
                        all.push(Choice { constraint, sort, count: 0, options: [0; 16] });
                    }
                    let choice = &mut all[usize::from(*number)];
                    choice.options[usize::from(choice.count)] = candidates.len() as u16;
                    choice.count += 1;
                    *number
                };
                let in_cell = join(&mut cell_number, Constraint::Cell(cell), Sort::Cell);
                let mut join_house = |house: House, sort| {
                    let number = &mut house_numbers[house.index()][digit.index()];
                    join(number, Constraint::House(house, digit), sort)
                };
                holders.push([
                    in_cell,
                    join_house(r#box, Sort::Box),
                    join_house(row, Sort::Row),
                    join_house(column, Sort::Column),
                ]);
                if !board.rules().is_classic() {
                    let houses = board.rules().houses_of(cell).skip(3);
                    further.push(houses.map(|it| join_house(it, Sort::Further).into()).collect());
                }
                candidates.push(Candidate::new(cell, digit));
            }
        }
        let pairs = all.iter().filter(|choice| choice.count == 2);
        let pairs = pairs.map(|it| ([it.options[0], it.options[1]], it.sort)).collect();
        Self {
            board: board.clone(),
            candidates,
            all,
            pairs,
            holders,
            further,
            firsts,
            rivals: Default::default(),
        }
    }

    /// The choices that `candidate` is an option of, one of each [`Sort`] in order.
    #[inline]
    pub fn holding(&self, candidate: usize) -> [usize; 4] {
        let [cell, r#box, row, column] = self.holders[candidate];
        [cell.into(), r#box.into(), row.into(), column.into()]
    }

    /// The other choices that it is an option of.
    #[inline]
    pub fn further_holding(&self, candidate: usize) -> &[usize] {
        self.further.get(candidate).map_or(&[], Vec::as_slice)
    }

    /// For each candidate, those that it rules out if it is true.
    pub fn rivals(&self, within_cells: bool) -> &Rc<Table> {
        &self.rivals.get_or_init(|| self.find_rivals().map(Rc::new))[usize::from(within_cells)]
    }

    fn find_rivals(&self) -> [Table; 2] {
        let count = self.candidates.len();
        let mut options = Table::new(self.all.len(), count);
        for candidate in 0..count {
            for choice in self.holding(candidate) {
                bits::insert(&mut options[choice], candidate);
            }
        }
        let [mut in_houses, mut all] = [(); 2].map(|()| Table::new(count, count));
        for candidate in 0..count {
            let [cell, a, b, c] = self.holding(candidate).map(|choice| &options[choice]);
            // Its cell and its houses have only the candidate itself in common.
            let (in_houses, all) = (&mut in_houses[candidate], &mut all[candidate]);
            for word in 0..all.len() {
                in_houses[word] = (a[word] | b[word] | c[word]) & !cell[word];
                all[word] = (a[word] | b[word] | c[word]) ^ cell[word];
            }
        }
        let rules = self.board.rules();
        for (number, it) in self.candidates.iter().enumerate().take_while(|_| !rules.is_classic()) {
            for peer in rules.further_peers(it.cell) & self.board.spots(it.digit) {
                let rival = self.number(Candidate::new(peer, it.digit));
                bits::insert(&mut in_houses[number], rival);
                bits::insert(&mut all[number], rival);
            }
        }
        [in_houses, all]
    }

    /// The number of an open candidate.
    pub fn number(&self, Candidate { cell, digit }: Candidate) -> usize {
        let lower = self.board.candidates(cell).bits() & ((1 << digit.index()) - 1);
        usize::from(self.firsts[cell.index()]) + lower.count_ones() as usize
    }

    pub fn literal(&self, claim: Claim) -> Literal {
        Literal { candidate: self.candidates[claim.candidate()], holds: claim.holds() }
    }

    /// Whether ruling `candidate` out leaves a single.
    pub fn has_one_rival(&self, candidate: usize) -> bool {
        let is_pair = |&choice: &usize| self.all[choice].count == 2;
        self.holding(candidate).iter().any(is_pair)
            || self.further_holding(candidate).iter().any(is_pair)
    }

    /// Ranks arguments by `size`, and of equal ones puts first those that lead to a placement.
    pub fn cost(&self, conclusion: Claim, size: usize) -> usize {
        let is_promising = conclusion.holds() || self.has_one_rival(conclusion.candidate());
        2 * size + usize::from(!is_promising)
    }
}
