//! How a large puzzle writes its digits.

use serde::{Deserialize, Serialize};

use super::{Digit, number_from_one};

/// The symbols that a puzzle came in, which its explanation keeps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Alphabet {
    /// `1` to `9`, then `A` to `G`.
    #[default]
    #[serde(rename = "1-G")]
    Standard,
    /// `0` to `9`, then `A` to `F`: the symbol `0` is the digit 1.
    #[serde(rename = "0-F")]
    Hexadecimal,
    /// `A` to `P`.
    #[serde(rename = "A-P")]
    Letters,
    /// `1` to `16`.
    #[serde(rename = "1-16")]
    Decimal,
}

impl Alphabet {
    /// Its first and last symbol, as in `0-F`.
    pub(crate) fn name(self) -> String {
        [0, 15].map(|index| self.symbol(Digit::from_index(index))).join("-")
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let all = [Self::Standard, Self::Hexadecimal, Self::Letters, Self::Decimal];
        all.into_iter().find(|alphabet| alphabet.name() == name)
    }

    /// How this alphabet writes `digit`.
    pub fn symbol(self, digit: Digit) -> &'static str {
        let symbols = match self {
            Self::Standard => "123456789ABCDEFG",
            Self::Hexadecimal => "0123456789ABCDEF",
            Self::Letters => "ABCDEFGHIJKLMNOP",
            Self::Decimal => return number_from_one(digit.index()),
        };
        &symbols[digit.index()..=digit.index()]
    }
}
