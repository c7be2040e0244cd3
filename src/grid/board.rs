//! A grid in the middle of being solved.

use super::{
    Cage, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House, Literal, Marks,
    Rules, Size,
};

/// The digits placed so far, and the candidates of every empty cell.
///
/// Candidates are kept twice, by cell and by digit, because techniques ask both "what can go
/// here?" and "where can this go?". A filled cell has no candidates.
///
/// Writing in a candidate never breaks a rule, so a board that is filled that way is a solution.
/// To keep that so, the last empty cell of a cage has no candidate but the one that makes its sum.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    empty: CellSet,
    candidates: [DigitSet; 256],
    spots: [CellSet; 16],
    missing: [DigitSet; House::COUNT],
}

impl Board {
    /// The board on which each empty cell may take any digit that breaks no rule.
    pub fn new(grid: &Grid) -> Self {
        let (size, rules) = (grid.size(), grid.rules());
        let mut board = Self {
            grid: grid.clone(),
            empty: size.cells() - grid.filled(),
            candidates: [DigitSet::EMPTY; 256],
            spots: [CellSet::EMPTY; 16],
            missing: [size.digits(); House::COUNT],
        };
        for digit in size.digits() {
            board.spots[digit.index()] = board.empty;
        }
        for Candidate { cell, digit } in grid.iter() {
            board.spots[digit.index()] -= rules.peers(cell);
            for house in rules.houses_of(cell) {
                board.missing[house.index()].remove(digit);
            }
        }
        for cell in board.empty {
            let [row, column, r#box] = rules.lines_and_box(cell).map(|house| board.missing(house));
            board.candidates[cell.index()] = row & column & r#box;
        }
        // Those three houses are all that a classic cell has to ask.
        if !rules.is_classic() {
            for Candidate { cell, digit } in grid.iter() {
                rules
                    .peers(cell)
                    .iter()
                    .for_each(|peer| board.eliminate(Candidate::new(peer, digit)));
            }
            rules.cages().iter().for_each(|&cage| board.narrow_last_cell(cage));
        }
        board
    }

    /// What its digits must obey.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.grid.rules()
    }

    /// How large it is.
    #[inline]
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The digits placed so far.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that have no digit yet.
    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// Whether every cell has a digit.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// The digits that may still go in `cell`.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The empty cells where `digit` may still go.
    #[inline]
    pub fn spots(&self, digit: Digit) -> CellSet {
        self.spots[digit.index()]
    }

    /// The empty cells of `house` where `digit` may still go.
    #[inline]
    pub fn spots_in(&self, house: House, digit: Digit) -> CellSet {
        self.spots(digit) & self.rules().cells_in(house)
    }

    /// The digits that `house` still lacks.
    #[inline]
    pub fn missing(&self, house: House) -> DigitSet {
        self.missing[house.index()]
    }

    /// Whether `candidate` is neither placed nor ruled out.
    #[inline]
    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Whether the board already shows `literal` to be so.
    #[inline]
    pub(crate) fn knows(&self, literal: Literal) -> bool {
        !self.is_open(literal.candidate) && self.grid.holds(literal.candidate) == literal.holds
    }

    /// The constraints that are still to be met: each empty cell, then each digit that one of
    /// `houses` lacks.
    pub(crate) fn unmet(
        &self,
        houses: impl Iterator<Item = House>,
    ) -> impl Iterator<Item = Constraint> {
        let needs = |house| self.missing(house).iter().map(move |it| Constraint::House(house, it));
        self.empty.iter().map(Constraint::Cell).chain(houses.flat_map(needs))
    }

    /// The open candidates of `constraint`: the ways that are left to meet it.
    #[inline]
    pub(crate) fn options(
        &self,
        constraint: Constraint,
    ) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let (cells, digits) = match constraint {
            Constraint::Cell(cell) => (cell.into(), self.candidates(cell)),
            Constraint::House(house, digit) => (self.spots_in(house, digit), digit.into()),
        };
        Candidate::each(cells, digits)
    }

    /// How many [`options`](Self::options) it has.
    #[inline]
    pub(crate) fn option_count(&self, constraint: Constraint) -> usize {
        match constraint {
            Constraint::Cell(cell) => self.candidates(cell).len(),
            Constraint::House(house, digit) => self.spots_in(house, digit).len(),
        }
    }

    /// Whether `constraint` has neither a placed digit nor any way left to get one.
    #[inline]
    pub(crate) fn is_broken(&self, constraint: Constraint) -> bool {
        match constraint {
            Constraint::Cell(cell) => self.empty.contains(cell) && self.candidates(cell).is_empty(),
            Constraint::House(house, digit) => {
                self.missing(house).contains(digit) && self.spots_in(house, digit).is_empty()
            }
        }
    }

    /// A cell without candidates, or else a digit without a place in some house.
    pub(crate) fn find_broken(&self) -> Option<Constraint> {
        if let Some(cell) = self.empty.iter().find(|&cell| self.candidates(cell).is_empty()) {
            return Some(Constraint::Cell(cell));
        }
        self.rules().houses().find_map(|house| {
            let mut missing = self.missing(house).iter();
            let homeless = missing.find(|&digit| self.spots_in(house, digit).is_empty())?;
            Some(Constraint::House(house, homeless))
        })
    }

    /// Writes an open candidate into its cell, and takes its digit from the cell's peers.
    /// Returns the peers that lost it.
    #[inline]
    pub fn place(&mut self, candidate: Candidate) -> CellSet {
        debug_assert!(self.is_open(candidate), "{candidate} is not open");
        let Candidate { cell, digit } = candidate;
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        for other in std::mem::take(&mut self.candidates[cell.index()]) {
            self.spots[other.index()].remove(cell);
        }
        let rules = self.grid.rules();
        for house in rules.houses_of(cell) {
            self.missing[house.index()].remove(digit);
        }
        let losers = self.spots(digit) & rules.peers(cell);
        self.spots[digit.index()] -= losers;
        for peer in losers {
            self.candidates[peer.index()].remove(digit);
        }
        if let Some(&cage) = rules.cage_of(cell) {
            self.narrow_last_cell(cage);
        }
        losers
    }

    fn narrow_last_cell(&mut self, cage: Cage) {
        if let Some(last) = (cage.cells & self.empty).only() {
            let misses = self.candidates(last) - cage.digits_in_reach(&self.grid);
            misses.iter().for_each(|digit| self.eliminate(Candidate::new(last, digit)));
        }
    }

    /// Rules `candidate` out.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.spots[digit.index()].remove(cell);
    }

    /// Places or eliminates the literal's candidate, unless that is no longer open.
    #[inline]
    pub(crate) fn apply(&mut self, literal: Literal) {
        if literal.holds && self.is_open(literal.candidate) {
            self.place(literal.candidate);
        } else {
            self.eliminate(literal.candidate);
        }
    }

    /// Each cell's candidates, with a filled cell's digit as its only one.
    pub fn marks(&self) -> Marks {
        let digits_of = |cell| self.grid.get(cell).map_or(self.candidates(cell), DigitSet::from);
        Marks::from_fn(self.size(), digits_of)
    }
}
