//! Names for lines of pseudocode.

use std::fmt;
use std::str::FromStr;

use crate::grid::{ParseError, serde_as_text};

/// Names a line of an algorithm's pseudocode, in up to 15 lower-case letters and hyphens.
///
/// It is stored inline, so that the events which solvers emit by the million own no memory.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Label {
    bytes: [u8; Self::LONGEST],
    length: u8,
}

impl Label {
    const LONGEST: usize = 15;

    /// The line of a technique's step.
    pub(crate) const DEDUCE: Self = Self::new("deduce");

    /// For constants: a label that is too long fails to compile.
    pub(crate) const fn new(text: &str) -> Self {
        let mut bytes = [0; Self::LONGEST];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u8 }
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..usize::from(self.length)]).unwrap_or_default()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Label {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        if is_plain && text.len() <= Self::LONGEST {
            Ok(Self::new(text))
        } else {
            Err(ParseError::new(text, "a label of up to 15 lower-case letters and hyphens"))
        }
    }
}

impl serde::Serialize for Label {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
serde_as_text!(@read Label, "^[a-z-]{0,15}$");
