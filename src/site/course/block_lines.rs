//! Tells the settings of a `sudoku` block from the rows of a pasted puzzle.

use std::collections::BTreeSet;

use crate::{input, spelling};

/// The key and the value, if the line is a setting. A row of a grid may have a colon too, but
/// never after a word.
pub(super) fn setting<'a>(
    line: &'a str,
    keys: &BTreeSet<&'static str>,
) -> Result<Option<(&'static str, &'a str)>, String> {
    let (word, rest) = line.split_at(word_length(line, keys));
    let known = keys.iter().copied().find(|key| key.eq_ignore_ascii_case(word));
    match (known, rest.trim_start().strip_prefix(':')) {
        (Some(key), Some(value)) => Ok(Some((key, value.trim()))),
        // With a capital, it is more likely the puzzle's title.
        (Some(key), None) if key == word => Err(format!("`{key}` needs a colon after it")),
        (None, _) if input::starts_clues(line) => Ok(None),
        (None, Some(value)) if word.len() > 1 && !value.starts_with("//") => {
            Err(match spelling::nearest(word, keys.iter().copied()) {
                Some(key) => format!("there is no key `{word}`; the nearest is `{key}`"),
                None => {
                    let keys = Vec::from_iter(keys.iter().copied()).join(", ");
                    format!("there is no key `{word}`; the keys are {keys}")
                }
            })
        }
        _ => Ok(None),
    }
}

/// A hyphen is part of a word only in a key, since a row of a grid may have letters and hyphens too.
fn word_length(line: &str, keys: &BTreeSet<&str>) -> usize {
    let starts_line =
        |key: &&&str| line.get(..key.len()).is_some_and(|it| it.eq_ignore_ascii_case(key));
    let hyphenated = keys.iter().filter(|key| key.contains('-')).find(starts_line);
    let letters = || line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len());
    hyphenated.map_or_else(letters, |key| key.len())
}
