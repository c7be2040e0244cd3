//! The `se` rating, and effort over shuffled copies. The ignored tests need `../shared/data`.

use std::sync::Mutex;

use whydoku::analyze::{UniquePuzzle, se_rating};
use whydoku::commands::{Progress, Shell, rate};
use whydoku::grid::{Cell, Digit, Grid, Puzzle};
use whydoku::render::{Format, Renderer};

const NEEDS_NETS: &str =
    "...29...8.7..86...9..3..6.2..6..3....3.8..2....4952......7..5...5...8..376......4";
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(text.parse().unwrap())
}

/// The puzzles of a shared table, each with its rating in tenths.
fn rated(file: &str) -> Vec<(Puzzle, u8)> {
    let text = crate::common::shared(file);
    let rows = crate::common::rows(&text);
    rows.map(|row| (puzzle(row[0]), (row[1].parse::<f64>().unwrap() * 10.0).round() as u8))
        .collect()
}

/// A 9×9 puzzle after a quarter turn, with its bands, rows and columns out of order and each digit
/// renamed to the next.
fn shuffled(puzzle: &Puzzle) -> Puzzle {
    const ROWS: [usize; 9] = [4, 3, 5, 1, 2, 0, 6, 8, 7];
    const COLUMNS: [usize; 9] = [0, 2, 1, 8, 6, 7, 5, 4, 3];
    let (side, mut grid) = (puzzle.size().side(), Grid::empty(puzzle.size()));
    for given in puzzle.givens().iter() {
        let cell = Cell::new(ROWS[given.cell.column()], COLUMNS[given.cell.row()]);
        grid.set(cell, Digit::new(given.digit.get() % side as u8 + 1));
    }
    Puzzle::new(grid)
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

/// The rating with nested chains, in tenths.
fn nested(puzzle: &Puzzle, shell: &impl Shell) -> u8 {
    let (options, csv) = ([("columns", "se"), ("nested", "true")], Renderer::new(Format::Csv));
    let table = crate::common::written::<rate::Options>(&options, &csv, puzzle, shell);
    table.lines().last().unwrap().replace('.', "").parse().unwrap()
}

#[test]
fn each_kind_of_puzzle_gets_its_rating() {
    let rating = |text| se_rating(&puzzle(text)).map(|rating| rating.to_string());
    assert_eq!(rating(crate::common::CLASSIC).unwrap(), "1.2");
    assert_eq!(rating(NEEDS_NETS).unwrap(), "8.9");
    assert_eq!(rating("1..............."), None);
    assert_eq!(rating("12....3........."), None);
}

#[test]
fn a_shuffled_copy_is_rated_alike() {
    let puzzle = puzzle(NEEDS_NETS);
    assert_eq!(se_rating(&shuffled(&puzzle)), se_rating(&puzzle));
}

/// Its one quick way through is a hidden pair in a rectangle whose roofs have four extras.
#[test]
fn a_step_that_sudoku_explainer_overlooks_does_not_lower_the_rating() {
    let text = ".62.9.51..........8.......638..7..65..7.8.1..6...3...7....6.....598.267..3.7.9.2.";
    assert_eq!(se_rating(&puzzle(text)).unwrap().to_string(), "7.3");
}

#[test]
fn a_nested_rating_reports_its_progress() {
    struct Watcher(Mutex<Vec<(Option<u8>, usize)>>);
    impl Shell for Watcher {
        fn progress(&self, progress: Progress) {
            if let Progress::Rating(it) = progress {
                self.0.lock().unwrap().push((it.at_least.tenths(), it.candidates_left));
            }
        }
    }
    let watcher = Watcher(Mutex::default());
    assert!((105..=108).contains(&nested(&puzzle(INKALA), &watcher)));
    let reports = watcher.0.into_inner().unwrap();
    assert!(reports.len() > 2 && reports.is_sorted_by_key(|&(at_least, _)| at_least));
    assert!(reports.iter().rev().is_sorted_by_key(|&(_, candidates_left)| candidates_left));
}

#[test]
fn a_puzzle_that_needs_no_nested_chains_keeps_its_rating() {
    assert_eq!(nested(&puzzle(NEEDS_NETS), &()), 89);
}

#[test]
#[ignore = "needs ../shared/data"]
fn nested_ratings_agree_with_the_published_ones() {
    let gap = |(puzzle, published): &(Puzzle, u8)| nested(puzzle, &()).abs_diff(*published);
    let gaps: Vec<u8> = rated("hardest.tsv").iter().map(gap).collect();
    let within = |most| gaps.iter().filter(|&&gap| gap <= most).count();
    println!("of {}: {} within 0.1, {} within 0.3", gaps.len(), within(1), within(3));
    assert!(within(1) >= 151 && within(3) >= 179);
}

#[test]
fn inkalas_puzzle_is_past_the_ladder() {
    let inkala = puzzle(INKALA);
    let rating = se_rating(&inkala).unwrap();
    assert_eq!((rating.to_string(), rating.tenths()), ("9.5+".into(), None));
    assert!(rating > se_rating(&puzzle(NEEDS_NETS)).unwrap());
}

#[test]
#[ignore = "needs ../shared/data"]
fn ratings_agree_with_sudoku_explainer() {
    let (easy, hard): (Vec<_>, Vec<_>) = rated("rated.tsv").into_iter().partition(|row| row.1 < 62);
    let gaps = |rows: &[(Puzzle, u8)]| -> Vec<u8> {
        let gap = |(puzzle, expected): &(Puzzle, u8)| {
            let rating = se_rating(puzzle).unwrap();
            let gap = rating.tenths().unwrap_or(95.max(*expected)).abs_diff(*expected);
            if gap > 0 {
                println!("{} is rated {rating}, not {expected}", puzzle.givens());
            }
            gap
        };
        rows.iter().map(gap).collect()
    };
    let within =
        |gaps: &[u8], most| percent(gaps.iter().filter(|&&g| g <= most).count(), gaps.len());
    let (easy, hard) = (gaps(&easy), gaps(&hard));
    println!("below 6.2: {:.1}% equal", within(&easy, 0));
    println!("from 6.2: {:.1}% equal, {:.1}% within 0.2", within(&hard, 0), within(&hard, 2));
    assert!(within(&easy, 0) >= 100.0 && within(&hard, 0) >= 93.4 && within(&hard, 2) >= 98.45);
}

#[test]
#[ignore = "needs ../shared/data"]
fn copies_of_rated_puzzles_are_rated_alike() {
    let effort = |puzzle: &Puzzle| UniquePuzzle::new(puzzle.givens().clone()).unwrap().effort();
    for (puzzle, _) in rated("rated.tsv") {
        assert_eq!(se_rating(&shuffled(&puzzle)), se_rating(&puzzle));
        assert_eq!(effort(&shuffled(&puzzle)), effort(&puzzle));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_hardest_puzzles_are_rated_above_9_5() {
    for (puzzle, published) in rated("hardest.tsv") {
        let rating = se_rating(&puzzle).unwrap();
        assert!(rating.tenths().is_none_or(|tenths| tenths >= 95), "{rating} for {published}");
    }
}
