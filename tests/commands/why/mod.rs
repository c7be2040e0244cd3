//! `why`: the command as a user runs it, and each claim of a report checked by another route.

mod broken;
mod command;
mod hard;
mod mends;
mod plain;
mod variants;

use std::str::FromStr;

use serde_json::Value;
use whydoku::commands::why;
use whydoku::grid::{Candidate, Grid, Puzzle};

use crate::common::json_of;

/// Generated puzzles of up to 9×9, from easy to extreme.
const PROPER: &str = include_str!("../../fixtures/why/proper.txt");
const LARGE: &str = include_str!("../../fixtures/why/large.txt");

/// Routine but for one X-Wing.
const X_WING: &str =
    ".......96.3....2....24..5......35..29..7...8..48.9......6...7..7..2.94...1...6...";

fn grids(lines: &str) -> impl Iterator<Item = Grid> {
    lines.lines().map(|line| line.parse().unwrap())
}

fn report(puzzle: &Puzzle) -> Value {
    json_of::<why::Options>(&[], puzzle)
}

fn report_on_cell(puzzle: &Puzzle, cell: &str) -> Value {
    json_of::<why::Options>(&[("cell", cell)], puzzle)
}

fn report_on(givens: &Grid) -> Value {
    report(&Puzzle::new(givens.clone()))
}

#[track_caller]
fn parsed<T: FromStr>(value: &Value) -> T {
    value.as_str().and_then(|text| text.parse().ok()).unwrap_or_else(|| panic!("{value}"))
}

#[track_caller]
fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
fn candidates(value: &Value) -> Vec<Candidate> {
    items(value).iter().map(parsed).collect()
}

/// The `digit` in the `cell` of an object.
fn candidate(value: &Value) -> Candidate {
    format!("{}@{}", value["digit"], value["cell"].as_str().unwrap()).parse().unwrap()
}

fn with(grid: &Grid, digits: &[Candidate]) -> Grid {
    let mut grid = grid.clone();
    digits.iter().for_each(|each| grid.set(each.cell, Some(each.digit)));
    grid
}

fn without(grid: &Grid, digits: &[Candidate]) -> Grid {
    let mut grid = grid.clone();
    digits.iter().for_each(|each| grid.set(each.cell, None));
    grid
}
