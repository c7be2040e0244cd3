//! Links that hold a puzzle. They are decoded, never fetched.

use percent_encoding::percent_decode_str;

use super::codes;
use super::puzzle_word::{is_puzzle_word, without_punctuation};
use crate::grid::{Alphabet, Grid, Marks, Puzzle};
use crate::input::context::found::Found;
use crate::input::error::{Entry, fault};
use crate::input::rules::{Stated, clues, names};
use crate::input::shape::cells::Said;
use crate::input::shape::flat;
use crate::input::text::{Span, characters, is_blank, is_gap};

/// Reads every link of the line that holds a puzzle.
pub(super) fn read_all(line: &Span) -> Vec<Found> {
    if !is_link(line) {
        return Vec::new();
    }
    let own =
        line.words(|c| c.is_whitespace() || "\"<>()[]".contains(c)).filter_map(|it| read_own(&it));
    let words = line.words(|c| c.is_whitespace() || "\"'<>()[],;|".contains(c));
    let others = words.filter(|word| is_link(word) && own_settings(word).is_none());
    let read = |link: Span| Some(Found::from(read(&link)?).with_rules(&named_rules(&link)));
    own.chain(others.filter_map(read)).collect()
}

pub(crate) fn is_link(word: &Span) -> bool {
    let signs = ["://", "www.", "?s=", "?bd=", "#p="];
    word.has(|c| ":w?#".contains(c)) && signs.iter().any(|sign| word.find(sign).is_some())
}

fn parts(link: &Span) -> impl Iterator<Item = Span> + use<> {
    link.words(|c| "/?&#".contains(c))
}

fn parameter(mut parts: impl Iterator<Item = Span>, name: &str) -> Option<Span> {
    parts.find_map(|part| Some(part.split_once("=").filter(|it| it.0.is(name))?.1))
}

fn read(link: &Span) -> Option<Entry> {
    // The punctuation of a sentence is not part of a code.
    let code = |value: Span| value.trim_end_by(|c| !c.is_ascii_alphanumeric());
    if let Some(value) =
        parameter(parts(link), "s").filter(|_| link.find("sudokuexchange").is_some())
    {
        return Some(codes::read_exchange(&code(value)));
    }
    let value = match parameter(parts(link), "bd") {
        Some(value) if value.begins("S9B") => return codes::read_word(&code(value)),
        Some(value) if value.has(char::is_alphabetic) && value.len() > 100 => {
            return Some(codes::read_packed(&code(value)));
        }
        Some(value) => value,
        None => {
            link.words(|c| "/?&#=".contains(c)).find(|it| it.len() > 64 && is_puzzle_word(it))?
        }
    };
    Some(flat::read_word(&without_punctuation(value), Said::default()))
}

/// The rules that the page's name or a parameter speaks of.
fn named_rules(link: &Span) -> Stated {
    let mut stated = Stated::default();
    for part in parts(link) {
        match part.split_once("=") {
            Some((name, value)) => stated.add(&names::in_field(&name, &value)),
            None if part.len() <= 64 => stated.add(&names::in_words(&part)),
            None => {}
        }
    }
    stated
}

/// What follows the `#` in an address of the browser app.
fn own_settings(link: &Span) -> Option<Span> {
    Some(link.split_once("#")?.1).filter(|it| it.begins("p=") || it.find("&p=").is_some())
}

/// Reads an address of the browser app, which `docs/app.md` describes.
fn read_own(link: &Span) -> Option<Found> {
    let settings = own_settings(link)?;
    let written = |name| parameter(settings.words(|c| c == '&'), name);
    let setting = |name| {
        let text = written(name)?.written().replace('+', " ");
        Some(percent_decode_str(&text).decode_utf8_lossy().into_owned()).filter(|it| !it.is_empty())
    };
    let line = Span::line(link.line_number(), &setting("p")?);
    let (givens, rules) = line.split_once("rules:").unwrap_or((line.clone(), line.slice(..0)));
    let mut rules = clues::in_line(&rules);
    rules.add(&clues::in_line(&Span::line(
        link.line_number(),
        &setting("rules").unwrap_or_default(),
    )));
    let cells = givens.words(|c| is_gap(c) || c.is_whitespace()).flat_map(|it| characters(&it));
    let damaged = |name| {
        let message = format!("`{name}` in this link is damaged, or is not for its puzzle");
        fault(&written(name).unwrap_or(link.clone()), message, "copy all of it again")
    };
    let add_game = |mut puzzle: Puzzle| {
        let size = puzzle.size();
        if let Some(text) = setting("e") {
            let played =
                text.replace(is_blank, ".").parse().ok().filter(|it: &Grid| it.size() == size);
            puzzle = puzzle.with_entries(&played.ok_or_else(|| damaged("e"))?);
        }
        if let Some(text) = setting("m") {
            let marks = text.parse().ok().filter(|it: &Marks| it.size() == size);
            puzzle = puzzle.with_written_marks(&marks.ok_or_else(|| damaged("m"))?);
        }
        puzzle = match setting("marks").as_deref() {
            Some("partial") => puzzle.with_marks_as_notes(),
            Some("complete") => puzzle.with_notes_as_marks(),
            _ => puzzle,
        };
        if let Some(name) = setting("symbols") {
            puzzle =
                puzzle.with_alphabet(Alphabet::named(&name).ok_or_else(|| damaged("symbols"))?);
        }
        Ok(setting("t").into_iter().fold(puzzle, Puzzle::with_title))
    };
    let entry = match flat::read(cells.collect(), &givens, Said::default()) {
        Ok(puzzle) => add_game(puzzle),
        Err(error) => match error.broken_puzzle().cloned().map(add_game) {
            Some(Ok(puzzle)) => Err(error.about(puzzle)),
            _ => Err(error),
        },
    };
    Some(Found::from(entry).with_rules(&rules))
}
