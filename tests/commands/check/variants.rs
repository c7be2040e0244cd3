//! Solvers for variants, right and wrong.

use whydoku::commands::check::{self, Attempt, Exit, Programs};
use whydoku::commands::{Output, Settings, Status};
use whydoku::grid::Puzzle;
use whydoku::render::{Format, Renderer};
use whydoku::verify::{Verdict, verify};

use crate::common::{KILLER, whydoku};

/// Says whether a digit may go in a cell, beyond the test of its row, its column and its box.
type Test<'a> = &'a dyn Fn(&[usize], usize, usize) -> bool;

/// What plain backtracking prints, given the digits on the first line of `input`.
fn printed(input: &str, test: Test<'_>) -> String {
    fn search(board: &mut [usize], test: Test<'_>, out: &mut String) -> bool {
        out.extend(board.iter().map(usize::to_string).chain(["\n".into()]));
        let Some(cell) = board.iter().position(|&digit| digit == 0) else { return true };
        let side = board.len().isqrt();
        let houses = |at: usize| [at / side, at % side, at / side / (side / 3) * 3 + at % side / 3];
        let is_peer = |at: &usize| (0..3).any(|kind| houses(*at)[kind] == houses(cell)[kind]);
        for digit in 1..=side {
            let is_held = (0..board.len()).filter(|&at| board[at] == digit).any(|at| is_peer(&at));
            if !is_held && test(board, cell, digit) {
                board[cell] = digit;
                if search(board, test, out) {
                    return true;
                }
                board[cell] = 0;
            }
        }
        false
    }
    let digits = input.lines().next().unwrap().bytes().map(|it| usize::from(it - b'0'));
    let mut out = String::new();
    if !search(&mut Vec::from_iter(digits), test, &mut out) {
        out += "no solution\n";
    }
    out
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn marks(puzzles: &[Puzzle], test: Test<'_>) -> (Status, String) {
    let run = |_, index: usize| {
        let output = printed(&Programs::input(&puzzles[index], false), test).into();
        Ok(Attempt { output, errors: String::new(), exit: Exit::Fine })
    };
    let (renderer, mut text) = (Renderer::new(Format::Text), Vec::new());
    let programs = Programs { puzzles: puzzles.to_vec(), files: Vec::new(), run: &run };
    let status = programs.mark(&mut Output::new(&mut text, &renderer)).unwrap();
    (status, one_line(&String::from_utf8(text).unwrap()))
}

/// A test of the diagonals: which cells it takes to be on each, and what `row + column` is in the
/// cells that it reads for the second.
fn diagonals(
    is_on: fn(usize, usize) -> [bool; 2],
    sum: usize,
) -> impl Fn(&[usize], usize, usize) -> bool {
    move |board, cell, digit| {
        let [down, up] = is_on(cell / 9, cell % 9);
        let is_read = |at: usize| down && at / 9 == at % 9 || up && at / 9 + at % 9 == sum;
        (0..81).all(|at| board[at] != digit || !is_read(at))
    }
}

const RIGHT: fn(usize, usize) -> [bool; 2] = |row, column| [row == column, row + column == 8];

fn diagonal_puzzles() -> Vec<Puzzle> {
    let options: check::Options = Settings::from_iter([("rules", "diagonal")]).read().unwrap();
    options.built_in_puzzles().unwrap()
}

#[test]
fn each_usual_fault_of_a_diagonal_solver_shows_on_the_built_in_puzzles_and_is_named() {
    let puzzles = diagonal_puzzles();
    assert_eq!(marks(&puzzles, &diagonals(RIGHT, 8)).0, Status::Done);
    let faults = [
        (diagonals(|_, _| [false; 2], 8), "as if it had no diagonal test"),
        (diagonals(|r, c| [r == c, false], 8), "for the diagonal from the bottom left"),
        (diagonals(|r, c| [false, r + c == 8], 8), "for the diagonal from the top left"),
        (diagonals(|r, c| [r == c, r + c == 9], 8), "off by one"),
        (diagonals(RIGHT, 9), "off by one"),
        (diagonals(|_, _| [true; 2], 8), "cells that are not on it"),
        (diagonals(|r, c| [r == c || r + c == 8; 2], 8), "cells that are not on it"),
    ];
    for (test, words) in faults {
        let (status, told) = marks(&puzzles, &test);
        assert!(status == Status::No && told.contains(words), "{words}: {told}");
    }
}

#[test]
fn printed_boards_get_the_rules_that_are_named() {
    let input = Programs::input(&diagonal_puzzles()[0], false);
    let (right, wrong) = (printed(&input, &diagonals(RIGHT, 8)), printed(&input, &|_, _, _| true));
    let told = whydoku(&["check", "--rules", "diagonal", "-a", "backtrack"], &right).ok();
    assert!(one_line(&told).contains("makes the same guesses, in the same order."), "{told}");
    assert_eq!(whydoku(&["check"], &wrong).status, 0);
    assert_eq!(whydoku(&["check", "--rules", "diagonal"], &wrong).status, 1);
    // A rule that this size cannot have is refused, and not left out.
    whydoku(&["check", "--rules", "windoku"], printed(&"0".repeat(36), &|_, _, _| true)).fails(2);
}

#[test]
fn a_diagonal_solver_on_classic_puzzles_is_asked_whether_that_is_what_it_is() {
    let (status, told) = marks(&Programs::built_in_puzzles(), &diagonals(RIGHT, 8));
    assert!(status == Status::No && told.contains("add --rules diagonal"), "{told}");
    let (_, told) = marks(&Programs::built_in_puzzles(), &|_, _, digit| digit < 9);
    assert!(told.contains("never try 9") && !told.contains("--rules"), "{told}");
}

/// Judges a cage by its digits so far, its empty cells and its sum.
type Allows = fn(&[usize], usize, usize) -> bool;

/// The run of a solver that reads the cages from its input.
fn killer_run(killer: &str, allows: Allows) -> String {
    let input = Programs::input(&whydoku::input::parse(killer).unwrap(), false);
    let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|it| it.parse().unwrap()));
    let cages: Vec<Vec<usize>> = input.lines().skip(1).map(numbers).collect();
    printed(&input, &|board, cell, digit| {
        let Some(cage) = cages.iter().find(|cage| cage[1..].contains(&cell)) else { return true };
        let held = cage[1..].iter().map(|&at| board[at]).filter(|&digit| digit > 0);
        let digits = Vec::from_iter(held.chain([digit]));
        allows(&digits, cage.len() - 1 - digits.len(), cage[0])
    })
}

fn differ(digits: &[usize]) -> bool {
    (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

fn total(digits: &[usize]) -> usize {
    digits.iter().sum()
}

#[test]
fn a_killer_solver_is_right_however_eagerly_it_tests_its_sums() {
    let runs = [
        killer_run(KILLER, |digits, empty, sum| {
            empty > 0 || differ(digits) && total(digits) == sum
        }),
        killer_run(KILLER, |digits, empty, sum| {
            differ(digits) && (total(digits) + empty..=total(digits) + 6 * empty).contains(&sum)
        }),
    ];
    for run in runs {
        whydoku(&["check", "--puzzle", KILLER], &run).ok();
        let log = whydoku(&["check", "--puzzle", KILLER, "--format", "log"], &run).ok();
        assert_eq!(verify(log.as_bytes()).next().unwrap().unwrap(), Verdict::Verified);
    }
}

#[test]
fn a_killer_solver_is_told_which_rule_of_a_cage_it_ignores() {
    // The first classic solution of an empty grid has a 3 in both r1c3 and r2c6, and makes this sum.
    let bent = format!("{} rules: cage 15: r1c3 r1c4 r1c5 r2c6", ".".repeat(36));
    let faults: [(&str, Allows, &str); 3] = [
        (KILLER, |digits, _, _| differ(digits), "did not test the sums"),
        (&bent, |digits, empty, sum| empty > 0 || total(digits) == sum, "a repeat in a cage"),
        (KILLER, |digits, _, sum| differ(digits) && total(digits) < sum, "refuses the last digit"),
    ];
    for (killer, allows, words) in faults {
        let run = whydoku(&["check", "--puzzle", killer], killer_run(killer, allows));
        assert!(run.status == 1 && one_line(&run.out).contains(words), "{words}: {}", run.out);
    }
}
