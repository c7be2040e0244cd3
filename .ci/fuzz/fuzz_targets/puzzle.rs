//! Any bytes give puzzles that read back, or errors that point inside their line.
#![no_main]

use whydoku::input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries: Vec<_> = input::read(bytes).collect();
    assert!(!entries.is_empty(), "input without a puzzle is an error");
    for entry in entries {
        match entry {
            Ok(puzzle) => {
                let again = input::parse(&puzzle.givens().to_string()).expect("a line reads back");
                assert_eq!(again.givens(), puzzle.givens());
                assert_eq!(puzzle.board().size(), puzzle.size());
            }
            Err(error) => {
                assert!(error.place().is_none_or(|at| at.text.get(at.span.clone()).is_some()));
            }
        }
    }
});
