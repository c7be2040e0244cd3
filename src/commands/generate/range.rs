//! `MIN-MAX`, in whole numbers or in tenths.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Both ends count. They are kept in units of 1 / `PARTS`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Range<const PARTS: u64> {
    pub min: u64,
    pub max: u64,
}

impl<const PARTS: u64> Range<PARTS> {
    pub fn values(self) -> RangeInclusive<u64> {
        self.min..=self.max
    }
}

impl<const PARTS: u64> FromStr for Range<PARTS> {
    type Err = String;

    /// Also takes one value alone, and a range that is open at one end: `28`, `30-`, `-25`, `9.5+`.
    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.replace(['–', '+'], "-").replace("..", "-").replace(' ', "");
        let (min, max) = plain.split_once('-').unwrap_or((&plain, &plain));
        let number = |text: &str, open: u64| {
            let (whole, tenth) =
                text.split_once('.').filter(|_| PARTS == 10).unwrap_or((text, "0"));
            let tenth = tenth.parse::<u64>().ok().filter(|_| tenth.len() == 1)?;
            if text.is_empty() {
                Some(open)
            } else {
                whole.parse::<u64>().ok()?.checked_mul(PARTS)?.checked_add(tenth)
            }
        };
        match (number(min, 0), number(max.trim_end_matches('-'), u64::MAX)) {
            (Some(min), Some(max)) if min > max => Err("put the smaller number first".into()),
            (Some(min), Some(max)) if plain.contains(|c: char| c.is_ascii_digit()) => {
                Ok(Self { min, max })
            }
            _ => Err(format!(
                "write MIN-MAX, such as {}",
                if PARTS == 10 { "3.0-4.4" } else { "26-30" }
            )),
        }
    }
}

impl<const PARTS: u64> fmt::Display for Range<PARTS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |value: u64| match value {
            u64::MAX => String::new(),
            _ if PARTS == 10 => format!("{}.{}", value / 10, value % 10),
            _ => value.to_string(),
        };
        if self.min == self.max {
            f.write_str(&show(self.min))
        } else {
            write!(f, "{}-{}", show(self.min), show(self.max))
        }
    }
}
