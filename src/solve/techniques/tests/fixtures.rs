//! Each technique's own examples, in `tests/fixtures/techniques/NAME.txt`.
//!
//! A fixture is one line: a position as a HoDoKu line, which `whydoku hint` reads too, then `=>`,
//! then the conclusions of the first finding, or `nothing` for a near miss. `#` starts a comment.
//!
//! `PROPOSE=x-wing cargo test --lib fixtures` searches generated puzzles and writes that file.

use std::fmt::Write;
use std::path::PathBuf;

use super::{Found, Scene};
use crate::grid::{Board, Candidate, Digit, Grid, Puzzle};
use crate::solve::techniques::Technique;

pub(super) const NOTHING: &str = "nothing";

pub(super) fn file_of(technique: Technique) -> PathBuf {
    let name = format!("tests/fixtures/techniques/{}.txt", technique.name());
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[test]
fn every_technique_finds_its_examples_and_passes_over_its_near_misses() {
    if let Ok(list) = std::env::var("PROPOSE") {
        super::propose::write_fixtures(&list.parse().expect("a list of techniques"));
    }
    let mut lacking = Vec::new();
    for technique in Technique::all() {
        let text = std::fs::read_to_string(file_of(technique)).unwrap_or_default();
        let (mut hits, mut misses) = (0, 0);
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (position, expected) = line.split_once(" => ").expect("POSITION => CONCLUSIONS");
            let found = Scene::of(&crate::input::parse(position).unwrap()).first(technique);
            assert_eq!(describe(found.as_ref()), expected, "{}: {position}", technique.name());
            *if found.is_some() { &mut hits } else { &mut misses } += 1;
        }
        if hits == 0 || misses == 0 {
            lacking.push(technique.name());
        }
    }
    assert!(lacking.is_empty(), "no example or no near miss: try PROPOSE={}", lacking.join(","));
}

pub(super) fn describe(found: Option<&Found>) -> String {
    let Some(found) = found else { return NOTHING.to_owned() };
    found.conclusions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn board_without<'a>(
    grid: &Grid,
    removed: impl IntoIterator<Item = &'a Candidate>,
) -> Board {
    let mut board = Board::new(grid);
    removed.into_iter().for_each(|&candidate| board.eliminate(candidate));
    board
}

impl Scene {
    /// The candidates that are gone although no placed digit clashes with them.
    pub fn removed(&self) -> Vec<Candidate> {
        let fresh = Board::new(self.board.grid());
        let all = Candidate::each(fresh.empty_cells(), fresh.size().digits());
        all.filter(|&it| fresh.is_open(it) && !self.board.is_open(it)).collect()
    }

    /// The position as a HoDoKu line, or as a line of our own if that would lose its rules.
    pub fn line(&self) -> String {
        if !self.board.rules().is_classic() {
            let puzzle = Puzzle::new(self.givens.clone()).with_entries(self.board.grid());
            return puzzle.with_marks(self.board.marks()).to_line();
        }
        let mut line = String::from(":0000:x:");
        for cell in self.board.size().cells() {
            let digit = self.board.grid().get(cell);
            line.push_str(if digit == self.givens.get(cell) { "" } else { "+" });
            line.push(digit.map_or('.', Digit::symbol));
        }
        let mut separator = ":";
        for Candidate { cell, digit } in self.removed() {
            write!(line, "{separator}{digit}{}{}", cell.row() + 1, cell.column() + 1).unwrap();
            separator = " ";
        }
        line + if separator == ":" { ":::" } else { "::" }
    }
}
