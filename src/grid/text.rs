//! What the short text forms (`r4c5`, `b2`, `r4c5=7`) have in common.

/// Room for the longest short form, `r16c16≠16` or `r16c16!=16`, with no allocation.
pub(crate) type ShortText = arrayvec::ArrayString<12>;

/// Joins the parts of a short form.
#[inline]
pub(crate) fn short_text<const N: usize>(parts: [&str; N]) -> ShortText {
    let mut text = ShortText::new();
    parts.iter().for_each(|part| text.push_str(part));
    text
}

/// Writes a number from 1 to 16 that is given counted from 0.
pub(crate) fn number_from_one(index: usize) -> &'static str {
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"][index]
}

/// Some text is not the thing that it was read as.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        const LONGEST_QUOTE: usize = 40;
        let mut quote: String = text.chars().take(LONGEST_QUOTE).collect();
        if quote.len() < text.len() {
            quote.push('…');
        }
        Self { text: quote, expected }
    }
}

/// Reads a number from 1 to 16, and returns it counted from 0.
pub(super) fn index_from_one(text: &str) -> Option<u8> {
    match *text.as_bytes() {
        [units @ b'1'..=b'9'] => Some(units - b'1'),
        [b'1', units @ b'0'..=b'6'] => Some(9 + (units - b'0')),
        _ => None,
    }
}

/// Gives a type that has `Display` and `FromStr` that same form in JSON and in `Debug`.
///
/// The pattern describes the form in the log's JSON Schema.
macro_rules! serde_as_text {
    ($name:ident, $pattern:expr) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
        $crate::grid::serde_as_text!(@read $name, $pattern);
    };
    // Logs write millions of these, so they bypass the formatter: `text` gives a `ShortText`.
    (@short $name:ident, $pattern:expr) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.text())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.text())
            }
        }
        $crate::grid::serde_as_text!(@read $name, $pattern);
    };
    (@read $name:ident, $pattern:expr) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Text;
                impl serde::de::Visitor<'_> for Text {
                    type Value = $name;
                    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        f.write_str("a string")
                    }
                    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<$name, E> {
                        text.parse().map_err(E::custom)
                    }
                }
                deserializer.deserialize_str(Text)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        #[cfg(test)]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }
            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "pattern": $pattern })
            }
        }
    };
}
pub(crate) use serde_as_text;
