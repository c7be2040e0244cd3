//! The reader, through the library.

mod cases;
mod layouts;
mod notes;
mod records;
mod rules;
mod surroundings;

use std::io::Read;

use whydoku::grid::Puzzle;
use whydoku::input;

const P: &str = "...7.1.........2..48.3...1.8..1......26..754.....25..8.6....7...43....81...5.8.6.";
const Q: &str = "....8....21..3..754...2...1............296...1..5.8..4.6.....8.9.83.45.6..4...3..";
/// The solution of `Q`.
const S: &str = "735681942216439875489725631652143798847296153193578264361952487978314526524867319";
const FOUR: &str = "4......3..3.32..";

/// A 9×9 puzzle in rows, with `gap` between the cells and `blank` for each dot.
fn rows(line: &str, gap: &str, blank: &str) -> String {
    let cells: Vec<String> = line.chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(gap) + "\n").collect()
}

fn grid(line: &str) -> String {
    rows(line, "", ".")
}

/// Hands out one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Each entry's position, or a variant's rules, or its error.
fn entries(reader: impl Read) -> Vec<String> {
    let show = |entry: Result<Puzzle, input::Error>| match (
        entry.as_ref().map_or_else(input::Error::broken_puzzle, Some),
        &entry,
    ) {
        (Some(puzzle), _) if !puzzle.rules().is_classic() => format!("rules: {}", puzzle.rules()),
        (_, Ok(puzzle)) => puzzle.position().to_string(),
        (_, Err(error)) => error.to_string(),
    };
    input::read(reader).map(show).collect()
}

/// Checks that each entry is the expected puzzle, or an error with the expected words, however the
/// bytes arrive.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let (entries, trickled) = (entries(text.as_bytes()), entries(Trickle(text.as_bytes())));
    assert_eq!(entries, trickled, "{text}");
    let is_match = entries.iter().zip(expected).all(|(entry, expected)| entry.contains(expected));
    assert!(is_match && entries.len() == expected.len(), "{text}\ngave {entries:#?}");
}

fn title_of(text: impl AsRef<[u8]>) -> Option<String> {
    input::read(text.as_ref()).next().unwrap().unwrap().title().map(str::to_owned)
}
