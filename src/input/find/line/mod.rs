//! Puzzles on one line, with whatever stands beside them.

mod arrows;
pub(crate) mod codes;
pub(crate) mod fpuzzles;
pub(crate) mod link;
pub(crate) mod lz;
pub(crate) mod moves;
pub(crate) mod puzzle_word;
mod solo;
mod spread;

use crate::input::context::found::Found;
use crate::input::context::heading::{Heading, Role};
use crate::input::error::{Error, ErrorKind, fault};
use crate::input::rules::clues;
use crate::input::shape::cells::Said;
use crate::input::shape::flat;
use crate::input::text::{Span, characters, is_blank, is_cells, is_gap, words};
use puzzle_word::{is_puzzle_word, is_rounded, size_of, without_punctuation};

/// Far longer than the longest puzzle, which is the 4,351 characters of 16×16 pencil marks.
pub(crate) const LONGEST: usize = 65_536;

/// The puzzles and faults of a line. None means that it is something else, such as a row or prose.
pub(crate) fn read(line: &Span, said: Said) -> Vec<Found> {
    if line.len() > LONGEST {
        let message = format!("this is longer than the limit of {LONGEST} characters for a puzzle");
        let error = Error::new(ErrorKind::TooLarge, message).at(line);
        return vec![error.suggest("put each puzzle on a line of its own").into()];
    }
    let mut coded = Vec::from_iter(fpuzzles::read_all(line).into_iter().map(Found::from));
    if coded.is_empty() {
        coded = read_with_rules(line, said).unwrap_or_default();
    }
    if coded.is_empty() {
        coded = moves::read_hodoku(line).map_or_else(|| link::read_all(line), |it| vec![it.into()]);
    }
    if !coded.is_empty() {
        return coded;
    } else if let Some((id, entry)) = solo::read(line).or_else(|| arrows::read(line)) {
        return vec![titled(entry.into(), &line.before(&id), &line.after(&id))];
    }
    let words = line.words(|c| is_gap(c) || "=#<>".contains(c));
    let long: Vec<Span> = words.map(without_punctuation).filter(is_puzzle_word).collect();
    let has_whole_puzzle = long.iter().any(|word| word.len() >= 36 && size_of(word).is_some());
    if !has_whole_puzzle && let Some((cells, entry)) = spread::read(line, said) {
        return vec![titled(entry.into(), &line.before(&cells), &line.after(&cells))];
    }
    read_words(line, &long, said)
}

/// Reads what [`Puzzle::to_line`](crate::grid::Puzzle::to_line) writes, with a title after `#`.
fn read_with_rules(line: &Span, said: Said) -> Option<Vec<Found>> {
    let split = |text: &Span, key| text.split_once(key).unwrap_or((text.clone(), text.slice(..0)));
    let (text, title) = split(line, " # ");
    let (rest, rules) = split(&text, " rules:");
    let (cells, removed) = split(&rest, " removed:");
    if cells.len() == text.len() || link::is_link(&cells) {
        return None;
    }
    let stated = clues::in_line(&rules);
    let complete = |found: Found| {
        let mut found = found.with_rules(&stated);
        if !removed.is_empty() {
            found.entry = found.entry.and_then(|puzzle| moves::read_removed(puzzle, &removed));
        }
        found.under(&Heading::beside(&title))
    };
    Some(read_value(&cells.trim(), said).into_iter().map(complete).collect())
}

/// Reads a value of a record, where 16 cells cannot be a row of a larger grid.
pub(crate) fn read_value(value: &Span, said: Said) -> Vec<Found> {
    let mut found = read(value, said);
    if found.is_empty() && characters(value).count() == 16 && is_cells(value) {
        found.push(flat::read_word(value, said).into());
    }
    found
}

/// Reads the puzzles that are each one word. Shorter words are ids, and full grids are solutions.
fn read_words(line: &Span, long: &[Span], said: Said) -> Vec<Found> {
    let longest = long.iter().map(|word| word.len()).max().unwrap_or(0);
    let is_wanted = |word: &&Span| word.len() * 2 > longest.min(128) || is_rounded(word);
    let wanted: Vec<&Span> = long.iter().filter(is_wanted).collect();
    let (Some(first), Some(last)) = (wanted.first(), wanted.last()) else { return Vec::new() };
    if is_rounded(first) {
        let message = "a spreadsheet has turned this puzzle into a number, and its digits are lost";
        let help = "go back to the original file, and import this column as text";
        return vec![fault(first, message, help).into()];
    } else if first.len() == 16 && words(line).count() == 1 {
        // It may as well be a row of a 16×16 grid. The lines around it will tell.
        return Vec::new();
    } else if let [a, b] = long
        && a.len() + b.len() == 81
    {
        let message = "the 81 cells are split in two here";
        return vec![fault(&a.between(b), message, "if they are one puzzle, close the gap").into()];
    }
    // A solution has no blanks, which tells it even when it is wrong or damaged.
    let has_blanks = wanted.iter().any(|word| word.has(is_blank));
    let is_solution = |word: &Span| has_blanks && !word.has(is_blank) || is_rounded(word);
    let words = wanted[..1].iter().chain(wanted[1..].iter().filter(|word| !is_solution(word)));
    let read = |word: &&Span| codes::read_word(word).unwrap_or_else(|| flat::read_word(word, said));
    let mut found: Vec<Found> = words.map(|word| read(word).into()).collect();
    if found.iter().all(Found::is_solved) {
        found.dedup_by(|a, b| a.entry == b.entry);
    } else {
        found.retain(|found| !found.is_solved());
    }
    let mut after = line.after(last);
    if let [Found { entry: Ok(puzzle), .. }] = &found[..]
        && let Some((entry, rest)) = moves::read_after(puzzle, &after)
    {
        (found, after) = (vec![entry.into()], rest);
    }
    found.into_iter().map(|found| titled(found, &line.before(first), &after)).collect()
}

/// Only the words before a puzzle can say what it is, but either side can give it a title.
fn titled(found: Found, before: &Span, after: &Span) -> Found {
    let after = Heading { role: Role::Unstated, ..Heading::beside(after) };
    found.under(&Heading::beside(before)).under(&after)
}
