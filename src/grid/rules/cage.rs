//! Cages, and the arithmetic of their sums.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, CellSet, DigitSet, House, ParseError, serde_as_text};

/// Cells whose digits differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// Which cells.
    #[cfg_attr(test, schemars(with = "Vec<Cell>"))]
    pub cells: CellSet,
    /// What they add up to, if that is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<u32>,
}

impl DigitSet {
    /// What its digits add up to.
    pub(crate) fn sum(self) -> u32 {
        self.iter().map(|digit| u32::from(digit.get())).sum()
    }

    /// From the least to the most that `count` of its digits add up to.
    pub(crate) fn sums_of(self, count: usize) -> RangeInclusive<u32> {
        let lowest = |count| Self::from_iter(self.iter().take(count)).sum();
        lowest(count)..=self.sum() - lowest(self.len().saturating_sub(count))
    }

    /// Visits each way to choose `count` of its digits that add up to `sum`, lowest digits first.
    pub(crate) fn each_combination(self, count: usize, sum: u32, visit: &mut dyn FnMut(Self)) {
        fn extend(
            chosen: DigitSet,
            mut left: DigitSet,
            count: u32,
            sum: u32,
            visit: &mut dyn FnMut(DigitSet),
        ) {
            if count == 0 && sum == 0 {
                visit(chosen);
            }
            while let Some(digit) = left.first().filter(|_| count > 0) {
                let value = u32::from(digit.get());
                // Those that follow are higher still.
                if value * count + count * (count - 1) / 2 > sum {
                    return;
                }
                left.remove(digit);
                extend(chosen | digit.into(), left, count - 1, sum - value, visit);
            }
        }
        extend(Self::EMPTY, self, count as u32, sum, visit);
    }
}

/// The digits of some cells, each times its weight, add up to a total.
#[derive(Debug, Default)]
pub(crate) struct Equation {
    pub weights: BTreeMap<Cell, i64>,
    pub total: i64,
}

/// Cells whose sum the rules may give: a house, or a cage, written `k3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Area {
    /// It holds every digit once.
    House(House),
    /// The cage at this place in reading order, counted from 0.
    Cage(u8),
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => house.fmt(f),
            Self::Cage(index) => write!(f, "k{}", u16::from(*index) + 1),
        }
    }
}

impl FromStr for Area {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cage = || {
            let number: u16 = text.strip_prefix('k')?.parse().ok()?;
            u8::try_from(number.checked_sub(1)?).ok().map(Self::Cage)
        };
        let area = cage().or_else(|| text.parse().ok().map(Self::House));
        area.ok_or_else(|| ParseError::new(text, "a house or a cage, such as r4 or k3"))
    }
}
serde_as_text!(Area, r"^[rcbdxk]\d+$");
