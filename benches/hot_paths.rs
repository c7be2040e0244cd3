//! The library's hot paths, each on one generated puzzle: `cargo bench --bench hot_paths [FILTER]`.

use std::process::Command;

use divan::Bencher;
use whydoku::analyze::{UniquePuzzle, se_rating};
use whydoku::grid::{Board, Puzzle, Size};
use whydoku::solve::{Algorithm, Solver, solutions};
use whydoku::trace::{Tally, Writer};

const LEVELS: [&str; 4] = ["easy", "hard", "expert", "extreme"];

fn main() {
    divan::main();
}

fn generated(size: Size, level: &str) -> UniquePuzzle {
    let flags = ["generate", "--seed", "1", "--level", level, "--size", &size.side().to_string()];
    let line = Command::new(env!("CARGO_BIN_EXE_whydoku")).args(flags).output().unwrap().stdout;
    UniquePuzzle::new(String::from_utf8(line).unwrap().trim().parse().unwrap()).unwrap()
}

fn puzzle(level: &str) -> Puzzle {
    Puzzle::new(generated(Size::Nine, level).givens().clone())
}

fn log_of(puzzle: &Puzzle) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new());
    Solver::new(puzzle).unwrap().run(&mut writer);
    writer.finish().unwrap()
}

#[divan::bench]
fn read_a_line(bencher: Bencher) {
    let line = puzzle("easy").givens().to_string();
    bencher.bench(|| whydoku::input::parse(&line).unwrap());
}

#[divan::bench(args = Size::ALL)]
fn count_solutions(bencher: Bencher, size: Size) {
    let level = if size < Size::Nine { "easy" } else { "medium" };
    let puzzle = generated(size, level);
    bencher.bench(|| solutions(&Board::new(puzzle.givens())));
}

/// A tally asks for no proofs, so this is the cost of the search alone.
#[divan::bench(args = Algorithm::ALL)]
fn search(bencher: Bencher, algorithm: Algorithm) {
    let puzzle = puzzle("expert");
    let solver = Solver::new(&puzzle).unwrap().algorithm(algorithm);
    bencher.bench(|| solver.run(&mut Tally::default()));
}

#[divan::bench(args = LEVELS)]
fn write_a_log(bencher: Bencher, level: &str) {
    let puzzle = puzzle(level);
    bencher.bench(|| log_of(&puzzle));
}

#[divan::bench(args = LEVELS)]
fn verify_a_log(bencher: Bencher, level: &str) {
    let log = log_of(&puzzle(level));
    bencher.bench(|| whydoku::verify::verify(&log[..]).next().unwrap().unwrap());
}

#[divan::bench(args = LEVELS)]
fn hardest_step(bencher: Bencher, level: &str) {
    let puzzle = generated(Size::Nine, level);
    bencher.bench(|| puzzle.hardest_step());
}

#[divan::bench(args = LEVELS)]
fn effort(bencher: Bencher, level: &str) {
    let puzzle = generated(Size::Nine, level);
    bencher.bench(|| puzzle.effort());
}

#[divan::bench(args = LEVELS)]
fn se(bencher: Bencher, level: &str) {
    let puzzle = puzzle(level);
    bencher.bench(|| se_rating(&puzzle));
}
