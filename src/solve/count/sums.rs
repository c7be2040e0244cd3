//! What a sum leaves of its cells' candidates. A set of digits is bits here, with bit 0 for 1.

use arrayvec::ArrayVec;

use crate::grid::{Cell, CellSet, DigitSet, Rules};

/// A set of digits for each cell of a group, in the group's order.
pub(super) type Options = ArrayVec<u16, 16>;

/// Cells whose digits are tied by more than that they differ.
pub(super) struct Group {
    pub cells: ArrayVec<Cell, 16>,
    kind: Kind,
}

enum Kind {
    /// Peers, which between them hold one of these sets of digits.
    Combinations(Vec<u16>),
    /// Any cells. Those after the first `added` are subtracted.
    Equation { added: usize, total: i32 },
}

impl Group {
    /// The cells of `plus`, less those of `minus`, add up to `total`.
    pub fn new(rules: &Rules, plus: CellSet, minus: CellSet, total: i32) -> Self {
        if plus.is_empty() && !minus.is_empty() {
            return Self::new(rules, minus, plus, -total);
        }
        let are_peers = plus.iter().all(|cell| (plus - rules.peers(cell)).len() == 1);
        let kind = if minus.is_empty() && are_peers && total >= 0 {
            let mut sets = Vec::new();
            rules
                .digits()
                .each_combination(plus.len(), total as u32, &mut |it| sets.push(it.bits()));
            Kind::Combinations(sets)
        } else {
            Kind::Equation { added: plus.len(), total }
        };
        Self { cells: plus.iter().chain(minus).collect(), kind }
    }

    /// Whether its cells are all peers.
    pub fn is_cage(&self) -> bool {
        matches!(self.kind, Kind::Combinations(_))
    }

    /// Narrows `options`, and returns the digits that must be among them. Nothing at a dead end.
    #[inline]
    pub fn narrow(&self, options: &mut Options) -> Option<DigitSet> {
        match self.kind {
            Kind::Combinations(ref sets) => narrow_to_sets(sets, options).map(DigitSet::from_bits),
            Kind::Equation { added, total } => {
                narrow_to_total(added, total, options).then_some(DigitSet::EMPTY)
            }
        }
    }
}

fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// Tries each set as if the cells were a house of just those digits, as far as singles go.
fn narrow_to_sets(sets: &[u16], options: &mut Options) -> Option<u16> {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &digits in options.iter() {
        (once, twice) = (once | digits, twice | once & digits);
        placed |= if is_single(digits) { digits } else { 0 };
    }
    let (mut kept, mut needed, mut any_fits) = ([0; 16], u16::MAX, false);
    'sets: for &set in sets.iter().filter(|&&set| set & !once == 0 && placed & !set == 0) {
        let (hidden, mut naked, mut left) = (set & !twice, 0, [0; 16]);
        for (left, &digits) in left.iter_mut().zip(options.iter()) {
            *left = if digits & hidden == 0 { digits & set } else { digits & hidden };
            let single = if is_single(*left) { *left } else { 0 };
            if *left == 0 || single & naked != 0 || !is_single(digits & hidden) {
                continue 'sets;
            }
            naked |= single;
        }
        for (kept, left) in kept.iter_mut().zip(left) {
            *kept |= if is_single(left) { left } else { left & !naked };
        }
        (needed, any_fits) = (needed & set, true);
    }
    options.iter_mut().zip(kept).for_each(|(digits, kept)| *digits = kept);
    any_fits.then_some(needed & !placed)
}

/// Each cell may rise above its least only as far as the total is above the least of them all,
/// and the same from the top. When two cells are left open, each digit needs its partner.
fn narrow_to_total(added: usize, total: i32, options: &mut Options) -> bool {
    // To subtract a digit is to add 17 minus it, which mirrors its bit.
    let mirror =
        |options: &mut Options| options[added..].iter_mut().for_each(|it| *it = it.reverse_bits());
    mirror(options);
    let total = total + 17 * (options.len() - added) as i32;
    let (least, most) = (|it: u16| it.trailing_zeros() + 1, |it: u16| 16 - it.leading_zeros());
    let rise = total - options.iter().map(|&it| least(it) as i32).sum::<i32>();
    let fall = options.iter().map(|&it| most(it) as i32).sum::<i32>() - total;
    if rise < 0 || fall < 0 {
        return false;
    }
    let mut open = options.iter_mut().filter(|it| !is_single(**it));
    if let (Some(a), Some(b), None) = (open.next(), open.next(), open.next()) {
        let sum = rise as u32 + least(*a) + least(*b);
        let partners = |it: u16| (u64::from(it.reverse_bits()) << sum >> 17) as u16;
        (*a, *b) = (*a & partners(*b), *b & partners(*a));
    } else {
        for digits in options.iter_mut() {
            let highest = (least(*digits) + rise as u32).min(16);
            let lowest = most(*digits).saturating_sub(fall as u32).max(1);
            *digits &= u16::MAX >> (16 - highest) & u16::MAX << (lowest - 1);
        }
    }
    mirror(options);
    true
}
