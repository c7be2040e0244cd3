//! Values that several commands' options take.

use std::str::FromStr;

use crate::input::Stated;
use crate::solve::{Algorithm, CellOrder, DigitOrder, Ladder, Path, Technique};
use crate::trace::{Focus, Folding};

/// Has serde read each of these types as a flag does, so that a value means the same everywhere.
macro_rules! read_as_text {
    ($($value:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $value {
            fn deserialize<D: serde::Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(text)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    )*};
}
pub(super) use read_as_text;

read_as_text!(Algorithm, CellOrder, DigitOrder, Focus, Ladder, Limit, Path, Stated, Technique);

/// A number, or `all` for no limit, which is held as `u64::MAX`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit(pub u64);

impl Limit {
    /// As a limit on the events of a log.
    pub fn to_folding(self) -> Folding {
        if self.0 == u64::MAX { Folding::NONE } else { Folding::to_events(self.0) }
    }
}

impl FromStr for Limit {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("all") {
            return Ok(Self(u64::MAX));
        }
        text.replace(['_', ','], "").parse().map(Self).map_err(|_| "give a whole number, or all")
    }
}

/// A number from 1 to `MOST`.
#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Count<const MOST: u64 = { u64::MAX }>(pub u64);

impl<const MOST: u64> FromStr for Count<MOST> {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().parse().ok().filter(|number| (1..=MOST).contains(number));
        number.map(Self).ok_or_else(|| match MOST {
            u64::MAX => format!("{text:?} is not a number from 1 up"),
            _ => format!("{text:?} is not a number from 1 to {MOST}"),
        })
    }
}

impl<const MOST: u64> TryFrom<String> for Count<MOST> {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
