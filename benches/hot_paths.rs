//! The library's hot paths, each on one generated puzzle: `cargo bench --bench hot_paths [FILTER]`.

use divan::Bencher;
use whydoku::analyze::{Generator, Proper, Target, se_rating};
use whydoku::grid::{Board, Puzzle, Size};
use whydoku::solve::{Algorithm, Level, Solver, solutions};
use whydoku::trace::{Tally, Writer};

const LEVELS: [Level; 4] = [Level::Easy, Level::Hard, Level::Expert, Level::Extreme];

fn main() {
    divan::main();
}

fn generated(size: Size, level: Level) -> Proper {
    Generator::new(size, Target::Level(level)).unwrap().generate(1).unwrap()
}

fn puzzle(level: Level) -> Puzzle {
    Puzzle::new(generated(Size::Nine, level).givens().clone())
}

fn log_of(puzzle: &Puzzle) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new());
    Solver::new(puzzle).unwrap().run(&mut writer);
    writer.finish().unwrap()
}

#[divan::bench]
fn read_a_line(bencher: Bencher) {
    let line = puzzle(Level::Easy).givens().to_string();
    bencher.bench(|| whydoku::input::parse(&line).unwrap());
}

#[divan::bench(args = Size::ALL)]
fn count_solutions(bencher: Bencher, size: Size) {
    let level = if size < Size::Nine { Level::Easy } else { Level::Medium };
    let puzzle = generated(size, level);
    bencher.bench(|| solutions(&Board::new(puzzle.givens())));
}

/// A tally asks for no proofs, so this is the cost of the search alone.
#[divan::bench(args = Algorithm::ALL)]
fn search(bencher: Bencher, algorithm: Algorithm) {
    let puzzle = puzzle(Level::Expert);
    let solver = Solver::new(&puzzle).unwrap().algorithm(algorithm);
    bencher.bench(|| solver.run(&mut Tally::default()));
}

#[divan::bench(args = LEVELS)]
fn write_a_log(bencher: Bencher, level: Level) {
    let puzzle = puzzle(level);
    bencher.bench(|| log_of(&puzzle));
}

#[divan::bench(args = LEVELS)]
fn verify_a_log(bencher: Bencher, level: Level) {
    let log = log_of(&puzzle(level));
    bencher.bench(|| whydoku::verify::verify(&log[..]).next().unwrap().unwrap());
}

#[divan::bench(args = LEVELS)]
fn hardest_step(bencher: Bencher, level: Level) {
    let puzzle = generated(Size::Nine, level);
    bencher.bench(|| puzzle.hardest_step());
}

#[divan::bench(args = LEVELS)]
fn effort(bencher: Bencher, level: Level) {
    let puzzle = generated(Size::Nine, level);
    bencher.bench(|| puzzle.effort());
}

#[divan::bench(args = LEVELS)]
fn se(bencher: Bencher, level: Level) {
    let puzzle = puzzle(level);
    bencher.bench(|| se_rating(&puzzle));
}

#[divan::bench(args = LEVELS, sample_count = 10)]
fn generate(level: Level) -> Proper {
    generated(Size::Nine, level)
}
