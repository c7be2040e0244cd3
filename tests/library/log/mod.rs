//! The log, from the solvers that write it to the checker that reads it.

/// The `end` of some events. It is a macro, since that type has no public name.
macro_rules! end_of {
    ($events:expr) => {
        match $events.last() {
            Some(Event::End(end)) => end,
            _ => panic!("the log has no end"),
        }
    };
}

mod counts;
mod folding;
mod forged_proofs;
mod jumps;
mod properties;
mod reading;
mod rules;
mod tampering;

use serde_json::Value;
use whydoku::grid::Puzzle;
use whydoku::solve::{Algorithm, Solver};
use whydoku::trace::{self, Event, Folding, Source, Writer};
use whydoku::verify::{Verdict, verify};

/// A generated puzzle on which every algorithm but `logic` has to backtrack.
const STUBBORN: &str =
    "..8...1...5.297.4..........1.......2.9.4.1.7....568...6.9.5.3.7..........4..3..9.";

const AGAINST_BACKTRACKING: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

fn every_algorithm() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied()
}

fn puzzle(line: &str) -> Puzzle {
    whydoku::input::parse(line).unwrap()
}

fn solver(puzzle: &Puzzle, algorithm: Algorithm) -> Solver<'_> {
    Solver::new(puzzle).unwrap().algorithm(algorithm)
}

fn folded(source: &mut impl Source, folding: &Folding) -> Vec<Event> {
    let mut events = Vec::new();
    trace::fold(source, folding, &mut events).unwrap();
    events
}

fn events_of(line: &str, algorithm: Algorithm) -> Vec<Event> {
    folded(&mut solver(&puzzle(line), algorithm), &Folding::NONE)
}

fn text_of(source: &mut impl Source) -> String {
    let mut writer = Writer::new(Vec::new());
    source.play(&mut writer).unwrap();
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

fn json_of(source: &mut impl Source) -> Vec<Value> {
    text_of(source).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn verdict_on(log: &str) -> Verdict {
    verify(log.as_bytes()).next().unwrap().unwrap()
}

fn verdict_on_json(log: &[Value]) -> Verdict {
    verdict_on(&log.iter().map(|event| format!("{event}\n")).collect::<String>())
}

/// Asserts that `log` is refused at the event with this index, for a reason that holds `words`.
#[track_caller]
fn assert_refused(log: &[Value], index: usize, words: &str) {
    match verdict_on_json(log) {
        Verdict::Invalid { line, reason } => {
            assert!(reason.contains(words), "line {line}: {reason}");
            assert_eq!(line, index as u64 + 1, "{reason}");
        }
        accepted => panic!("{accepted}"),
    }
}
