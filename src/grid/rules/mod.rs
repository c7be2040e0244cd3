//! The rules of a puzzle, as data: which cells make a house, which are peers, and which add up.
//!
//! Solvers, the verifier and pages ask a [`Rules`] and never which variant it is. A diagonal is one
//! more house, a knight's move makes one more peer, and so the same search solves them all.

mod cage;
mod set;
mod tables;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use self::cage::Equation;
pub(crate) use self::cage::{Area, Cage};
use self::set::BrokenRule;
pub(crate) use self::set::RuleSet;
use self::tables::Tables;
use super::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Size};

/// What a grid's digits must obey. It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "RuleSet", into = "RuleSet")]
pub struct Rules(Shared);

/// Classic rules are never counted or freed, because a search copies them with every board.
#[derive(Clone)]
enum Shared {
    Classic(&'static Tables),
    Variant(Arc<Tables>),
}

/// Why two cells are peers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    /// They share this house.
    House(House),
    /// They share a cage.
    Cage,
    /// They are a knight's move apart.
    Knight,
    /// They touch at a corner.
    King,
}

impl Rules {
    /// Rows, columns and the usual boxes, and nothing more.
    #[inline]
    pub fn classic(size: Size) -> Self {
        static CLASSIC: [OnceLock<Tables>; Size::ALL.len()] =
            [const { OnceLock::new() }; Size::ALL.len()];
        Self(Shared::Classic(
            CLASSIC[size as usize].get_or_init(|| Tables::new(RuleSet::new(size))),
        ))
    }

    /// Whether they are [`classic`](Self::classic).
    #[inline]
    pub fn is_classic(&self) -> bool {
        matches!(self.0, Shared::Classic(_))
    }

    /// What they were made from, with regions and cages in reading order.
    pub(crate) fn set(&self) -> &RuleSet {
        &self.tables().set
    }

    /// How large their grid is.
    #[inline]
    pub fn size(&self) -> Size {
        self.tables().set.size
    }

    /// How many cells a house has, which is also how many digits there are.
    #[inline]
    pub fn side(&self) -> usize {
        self.size().side()
    }

    /// Every digit.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.size().digits()
    }

    /// Every cell.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.size().cells()
    }

    /// How many rows and columns a box spans, unless the boxes are a jigsaw's regions.
    #[inline]
    pub(crate) fn box_shape(&self) -> Option<(usize, usize)> {
        self.tables().box_shape
    }

    /// Every house. Boxes come first, because people spot things in a box most easily.
    #[inline]
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.tables().houses.into_iter().take(self.tables().house_count)
    }

    /// The houses of one kind, in order.
    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone + use<> {
        self.houses().filter(move |house| house.kind() == kind)
    }

    /// The cells of `house`. There are none if these rules have no such house.
    #[inline]
    pub fn cells_in(&self, house: House) -> CellSet {
        self.tables().cells_in[house.index()]
    }

    /// The houses of `cell`: its row, its column, its box, and then any others.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.tables().houses_of[cell.index()].iter().copied()
    }

    /// The three houses that every cell has.
    #[inline]
    pub(crate) fn lines_and_box(&self, cell: Cell) -> [House; 3] {
        let row = House::new(HouseKind::Row, cell.row());
        [row, House::new(HouseKind::Column, cell.column()), self.tables().box_of[cell.index()]]
    }

    /// The cells that cannot hold the same digit as `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.tables().peers[cell.index()]
    }

    /// The other cells of the box that `cell` is in.
    pub(crate) fn box_peers(&self, cell: Cell) -> CellSet {
        self.cells_in(self.tables().box_of[cell.index()]) - cell.into()
    }

    /// The peers of `cell` outside its row, its column and its box.
    #[inline]
    pub(crate) fn further_peers(&self, cell: Cell) -> CellSet {
        let houses = self.lines_and_box(cell).into_iter();
        houses.fold(self.peers(cell), |peers, house| peers - self.cells_in(house))
    }

    /// The peers of `cell` that are in none of its houses. They give weak links only.
    #[inline]
    pub(crate) fn peers_outside_houses(&self, cell: Cell) -> CellSet {
        self.tables().peers_outside_houses[cell.index()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// A house that holds all of `cells`: a row or a column if there is one, and next a box.
    pub(crate) fn house_holding(&self, cells: CellSet) -> Option<House> {
        self.houses_of(cells.first()?).find(|&house| (cells - self.cells_in(house)).is_empty())
    }

    /// Why `a` and `b` are peers, if they are. A house is named before any other reason.
    pub(crate) fn tie(&self, a: Cell, b: Cell) -> Option<Tie> {
        let steps = a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        self.peers(a).contains(b).then(|| match self.house_holding(CellSet::from_iter([a, b])) {
            Some(house) => Tie::House(house),
            None if self.cage_mates(a).contains(b) => Tie::Cage,
            None if steps == 2 => Tie::King,
            None => Tie::Knight,
        })
    }

    /// Every cage, in reading order of their first cells.
    #[inline]
    pub(crate) fn cages(&self) -> &[Cage] {
        &self.tables().set.cages
    }

    /// The cage that `cell` is in.
    #[inline]
    pub(crate) fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.tables().cage_of[cell.index()].map(|index| &self.cages()[usize::from(index)])
    }

    /// The other cells of the cage that `cell` is in.
    #[inline]
    pub(crate) fn cage_mates(&self, cell: Cell) -> CellSet {
        self.cage_of(cell).map_or(CellSet::EMPTY, |cage| cage.cells - cell.into())
    }

    /// The cells of `area` and what they add up to, if these rules have it and give it a sum.
    fn sum_of(&self, area: Area) -> Option<(CellSet, u32)> {
        match area {
            Area::House(house) => Some((self.cells_in(house), self.digits().sum()))
                .filter(|(cells, _)| !cells.is_empty()),
            Area::Cage(index) => {
                let cage = self.cages().get(usize::from(index))?;
                Some((cage.cells, cage.sum?))
            }
        }
    }

    /// The sums of `plus`, less those of `minus`.
    ///
    /// # Errors
    /// With an area whose sum these rules do not give.
    pub(crate) fn equation(&self, plus: &[Area], minus: &[Area]) -> Result<Equation, Area> {
        let mut equation = Equation::default();
        for (areas, sign) in [(plus, 1), (minus, -1)] {
            for &area in areas {
                let (cells, sum) = self.sum_of(area).ok_or(area)?;
                cells.iter().for_each(|cell| *equation.weights.entry(cell).or_default() += sign);
                equation.total += sign * i64::from(sum);
            }
        }
        equation.weights.retain(|_, weight| *weight != 0);
        Ok(equation)
    }

    /// The cells that do not cancel in that [`equation`](Self::equation).
    pub(crate) fn cells_left(&self, plus: &[Area], minus: &[Area]) -> CellSet {
        self.equation(plus, minus).unwrap_or_default().weights.into_keys().collect()
    }

    /// The constraints that hold `candidate`: its cell, then its digit in each of its houses.
    #[inline]
    pub(crate) fn constraints_of(&self, it: Candidate) -> impl Iterator<Item = Constraint> + Clone {
        let in_houses =
            self.houses_of(it.cell).map(move |house| Constraint::House(house, it.digit));
        std::iter::once(Constraint::Cell(it.cell)).chain(in_houses)
    }

    /// The constraints that hold both candidates. Peers outside a house share none.
    pub(crate) fn constraints_of_both(
        &self,
        a: Candidate,
        b: Candidate,
    ) -> impl Iterator<Item = Constraint> + Clone {
        self.constraints_of(a).filter(move |&it| self.constraints_of(b).any(|other| other == it))
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub(crate) fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
    }

    /// Every candidate that `constraint` is about, whether or not it is still possible.
    pub(crate) fn members(&self, of: Constraint) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match of {
            Constraint::Cell(cell) => (cell.into(), self.digits()),
            Constraint::House(house, digit) => (self.cells_in(house), digit.into()),
        };
        Candidate::each(cells, digits)
    }

    /// Whether their grid has this cell and this digit.
    #[inline]
    pub(crate) fn has(&self, cell: Cell, digit: Digit) -> bool {
        self.size().has(cell, digit)
    }

    /// Whether `constraint` is one of theirs.
    pub(crate) fn has_constraint(&self, constraint: Constraint) -> bool {
        match constraint {
            Constraint::Cell(cell) => self.cells().contains(cell),
            Constraint::House(house, digit) => {
                !self.cells_in(house).is_empty() && self.digits().contains(digit)
            }
        }
    }

    #[inline]
    fn tables(&self) -> &Tables {
        match &self.0 {
            Shared::Classic(tables) => tables,
            Shared::Variant(tables) => tables,
        }
    }
}

impl TryFrom<RuleSet> for Rules {
    type Error = BrokenRule;
    fn try_from(set: RuleSet) -> Result<Self, BrokenRule> {
        let set = set.checked()?;
        Ok(if set == RuleSet::new(set.size) {
            Self::classic(set.size)
        } else {
            Self(Shared::Variant(Arc::new(Tables::new(set))))
        })
    }
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        rules.set().clone()
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tables(), other.tables()) || self.set() == other.set()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.set().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.set().fmt(f)
    }
}
