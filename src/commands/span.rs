//! One step or line, or a run of them.

use std::str::FromStr;

use super::values::read_as_text;

/// Stands for `end`, wherever a step's number can.
pub(crate) const END: u64 = u64::MAX;

/// Written `7`, `3-9`, `3-end`, `end` or `all`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Span {
    pub first: u64,
    pub last: u64,
    /// Whether it was written as a run, though that may be of one.
    pub is_run: bool,
}

read_as_text!(Span);

impl Span {
    pub fn one(number: u64) -> Self {
        Self { first: number, last: number, is_run: false }
    }
}

impl FromStr for Span {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let number = |part: &str| match part.trim() {
            word if word.eq_ignore_ascii_case("end") => Ok(END),
            digits => (digits.replace(',', "").parse().ok().filter(|&number| number < END))
                .ok_or_else(|| {
                    format!(
                        "{text:?} is not a number, `end`, `all` or a run with a hyphen, as in `1-4`"
                    )
                }),
        };
        let run = if text.eq_ignore_ascii_case("all") {
            Some(("1", "end"))
        } else {
            text.split_once(['-', '–'])
        };
        let (first, last) = run.unwrap_or((text, text));
        let (first, last) = (number(first)?, number(last)?);
        if first > last {
            return Err(format!("{text} runs backwards"));
        }
        Ok(Self { first, last, is_run: run.is_some() })
    }
}
