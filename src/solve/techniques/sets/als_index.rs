//! Every almost locked set of a position, indexed by the candidates that would lock it.
//!
//! An *almost locked set* is N cells of one house with N + 1 candidates between them. It can do
//! without any one of those digits, but not without two.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::solve::techniques::combinations::{Slots, tally};
use crate::solve::techniques::latest::Latest;

/// How many sets are kept, the smallest first.
const MOST_SETS: usize = 512;
/// The most cells in a set.
const LARGEST_SET: usize = 7;

#[derive(Debug, Clone, Copy, serde::Serialize)]
pub(super) struct Als {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Some of the sets of an [`Index`], as bits.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Picks([u64; MOST_SETS / 64]);

impl Picks {
    const ALL: Self = Self([u64::MAX; MOST_SETS / 64]);

    #[inline]
    pub fn and(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline(always)]
    fn combine(mut self, other: Self, bits: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..self.0.len() {
            self.0[word] = bits(self.0[word], other.0[word]);
        }
        self
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The lowest number. Most are empty, and finding that out takes no branch for each word.
    #[inline]
    pub fn first(self) -> Option<usize> {
        if self.is_empty() { None } else { self.iter().next() }
    }

    /// The numbers of the sets, from low to high.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        // A bit for each word that has sets left, so that skipping the others takes no branch.
        let mut in_use = self.0.iter().rfold(0_u8, |all, &word| all << 1 | u8::from(word != 0));
        std::iter::from_fn(move || {
            let word = (in_use != 0).then(|| in_use.trailing_zeros() as usize)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word].wrapping_sub(1);
            in_use ^= u8::from(self.0[word] == 0) << word;
            Some(word * 64 + bit)
        })
    }
}

/// The sets that are in at least two of `picks`.
#[inline]
pub(super) fn in_two_of(picks: impl Iterator<Item = Picks>) -> Picks {
    let add = |(once, twice): (Picks, Picks), next| (once.or(next), twice.or(once.and(next)));
    picks.fold(Default::default(), add).1
}

pub(super) struct Index {
    /// The smallest first.
    pub sets: Vec<Als>,
    /// For each candidate, the sets that would lose its digit if it were true.
    pub robbed: Vec<(Candidate, Picks)>,
    /// For each set in turn, each of its digits that other sets compete for, with those sets.
    rivals: Vec<(Digit, Picks)>,
    /// Where each set's rivals start.
    starts: Vec<usize>,
    /// All the sets of each house, which the next board's index may be able to use.
    by_house: Vec<Rc<[Als]>>,
    knock_ons: OnceCell<Vec<KnockOn>>,
}

/// The sets that would lose digits to those that one candidate robs, its own digit aside.
#[derive(Clone, Copy, Default)]
pub(super) struct KnockOn {
    pub lose_one_or_more: Picks,
    pub lose_two_or_more: Picks,
}

impl Index {
    pub fn of(board: &Board) -> Rc<Self> {
        thread_local!(static LATEST: Latest<Index> = const { Latest::new() });
        LATEST.with(|latest| latest.get(board, Self::new))
    }

    fn new(board: &Board, earlier: Option<(&Board, &Self)>) -> Self {
        let rules = board.rules();
        let earlier = earlier.filter(|(before, _)| before.rules() == rules);
        let earlier = earlier.map(|(before, index)| (changed_cells(before, board), index));
        let sets_of = |(number, house): (usize, House)| match earlier {
            Some((changed, index)) if (changed & rules.cells_in(house)).is_empty() => {
                Rc::clone(&index.by_house[number])
            }
            _ => sets_in(board, house).into(),
        };
        let by_house = Vec::from_iter(rules.houses().enumerate().map(sets_of));
        let sets = smallest_first(&by_house);
        let robbed = robbed_sets(board, &sets);
        let mut entry_of = [0_u16; Candidate::COUNT];
        (0..).zip(&robbed).for_each(|(entry, (thief, _))| entry_of[thief.index()] = entry);
        let mut rivals = Vec::with_capacity(sets.iter().map(|set| set.digits.len()).sum());
        let mut starts = Vec::with_capacity(sets.len() + 1);
        starts.push(0);
        for set in &sets {
            for digit in set.digits {
                let entry = |cell| usize::from(entry_of[Candidate::new(cell, digit).index()]);
                let places = (set.cells & board.spots(digit)).iter();
                let sets = places.fold(Picks::ALL, |all, cell| all.and(robbed[entry(cell)].1));
                if !sets.is_empty() {
                    rivals.push((digit, sets));
                }
            }
            starts.push(rivals.len());
        }
        Self { sets, robbed, rivals, starts, by_house, knock_ons: OnceCell::new() }
    }

    /// One for each of [`robbed`](Self::robbed).
    pub fn knock_ons(&self) -> &[KnockOn] {
        let knock_on = |(thief, robbed): &(Candidate, Picks)| {
            let (mut losers, mut links) = ([Picks::default(); 16], DigitSet::EMPTY);
            for set in robbed.iter() {
                for (link, rivals) in self.rivals(set) {
                    losers[link.index()] = losers[link.index()].or(*rivals);
                    links.insert(*link);
                }
            }
            let losers = (links - thief.digit.into()).iter().map(|link| losers[link.index()]);
            let lose_one_or_more = losers.clone().fold(Picks::default(), Picks::or);
            KnockOn { lose_one_or_more, lose_two_or_more: in_two_of(losers) }
        };
        self.knock_ons.get_or_init(|| self.robbed.iter().map(knock_on).collect())
    }

    /// For each digit of set `number`, the sets whose places for it all see all of its own. The two
    /// cannot both hold that digit.
    #[inline]
    pub fn rivals(&self, number: usize) -> &[(Digit, Picks)] {
        &self.rivals[self.starts[number]..self.starts[number + 1]]
    }
}

/// A candidate robs the sets that have its digit, except those with a place for it out of sight.
fn robbed_sets(board: &Board, sets: &[Als]) -> Vec<(Candidate, Picks)> {
    let (mut with_cell, mut with_digit) = (vec![Picks::default(); 256], [Picks::default(); 16]);
    for (number, set) in sets.iter().enumerate() {
        set.cells.iter().for_each(|cell| with_cell[cell.index()].insert(number));
        set.digits.iter().for_each(|digit| with_digit[digit.index()].insert(number));
    }
    let mut robbed = Vec::with_capacity(256);
    for digit in board.size().digits() {
        for cell in board.spots(digit) {
            let unseen = (board.spots(digit) - board.rules().peers(cell)).iter();
            let spare = |left: Picks, place: Cell| left.without(with_cell[place.index()]);
            robbed
                .push((Candidate::new(cell, digit), unseen.fold(with_digit[digit.index()], spare)));
        }
    }
    robbed
}

fn changed_cells(before: &Board, now: &Board) -> CellSet {
    now.size().digits().iter().fold(CellSet::EMPTY, |changed, digit| {
        let (before, now) = (before.spots(digit), now.spots(digit));
        changed | (before - now) | (now - before)
    })
}

fn sets_in(board: &Board, house: House) -> Vec<Als> {
    let (rules, slots, mut sets) = (board.rules(), Slots::of(board, house), Vec::with_capacity(32));
    slots.by_cell(board).search_nearly_tight(LARGEST_SET, 1, &mut |numbers, digits| {
        let (cells, digits) = (slots.cells(numbers), DigitSet::from_bits(digits));
        // A set that lies in several houses is taken from one of them.
        let is_large = rules.is_classic() && tally(numbers) > rules.size().box_width();
        if is_large || rules.house_holding(cells) == Some(house) {
            sets.push(Als { house, cells, digits });
        }
    });
    sets
}

/// A counting sort, which keeps equals in order.
fn smallest_first(by_house: &[Rc<[Als]>]) -> Vec<Als> {
    let all = || by_house.iter().flat_map(|sets| sets.iter());
    let mut places = [0; LARGEST_SET + 3];
    all().for_each(|set| places[tally(set.digits.bits()) + 1] += 1);
    (1..places.len()).for_each(|digits| places[digits] += places[digits - 1]);
    let Some(&filler) = all().next() else { return Vec::new() };
    let mut sets = vec![filler; places[LARGEST_SET + 2]];
    for &set in all() {
        let place = &mut places[tally(set.digits.bits())];
        sets[*place] = set;
        *place += 1;
    }
    sets.truncate(MOST_SETS);
    sets
}
