//! The claims about a puzzle with one solution.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::json;
use whydoku::analyze::UniquePuzzle;
use whydoku::grid::Cell;
use whydoku::solve::{Algorithm, Solver};
use whydoku::trace::{Event, Tally};

use super::*;
use crate::common::{rows, shared, whydoku};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

static REPORTS: LazyLock<Vec<(Grid, Value)>> =
    LazyLock::new(|| grids(PROPER).map(|givens| (givens.clone(), report_on(&givens))).collect());

fn blanks(givens: &Grid, report: &Value) -> Vec<Candidate> {
    let solution: Grid = parsed(&report["solution"]);
    solution.iter().filter(|&digit| !givens.holds(digit)).collect()
}

#[test]
fn the_ratings_are_those_of_rate() {
    let rated = whydoku(&["rate", "--format", "json"], PROPER).ok();
    let rated: Vec<Value> = serde_json::from_str(&rated).unwrap();
    assert_eq!(rated.len(), REPORTS.len());
    for ((_, report), row) in REPORTS.iter().zip(rated) {
        for column in ["level", "technique", "se", "effort"] {
            assert_eq!(report["rating"][column], row[column], "{column}");
        }
    }
}

fn check_backdoors(givens: &Grid, report: &Value) {
    let doors = &report["backdoors"];
    assert_eq!(doors.is_null(), plain::singles_finish(givens));
    if !doors.is_null() {
        let stuck = plain::after_singles(givens);
        let mut expected = blanks(&stuck, report);
        assert_eq!(doors["stuck_cells"], expected.len());
        expected.retain(|&digit| plain::singles_finish(&with(&stuck, &[digit])));
        assert_eq!(candidates(&doors["cells"]), expected);
        let together = candidates(&doors["together"]);
        assert!(together.is_empty() || plain::singles_finish(&with(givens, &together)));
    }
}

#[test]
fn the_backdoors_are_exactly_the_cells_that_let_singles_finish() {
    REPORTS.iter().for_each(|(givens, report)| check_backdoors(givens, report));
}

/// Returns the puzzle with the suggested clue.
fn check_clue(givens: &Grid, report: &Value) -> UniquePuzzle {
    let clue = &report["setter"]["clue"];
    let softened = UniquePuzzle::new(with(givens, &[candidate(clue)])).unwrap();
    assert_eq!(clue["level"], softened.level().name(), "{givens}");
    assert_eq!(clue["technique"], softened.hardest_step().name(), "{givens}");
    softened
}

#[test]
fn the_clue_gives_the_stated_level_and_no_other_gives_a_lower_one() {
    for (givens, report) in &*REPORTS {
        let (clue, softened) = (&report["setter"]["clue"], check_clue(givens, report));
        let level = |&digit: &Candidate| UniquePuzzle::new(with(givens, &[digit])).unwrap().level();
        let levels: Vec<_> = blanks(givens, report).iter().map(level).collect();
        assert_eq!(levels.iter().min(), Some(&softened.level()));
        assert_eq!(clue["equals"], levels.iter().filter(|&&l| l == softened.level()).count());
        assert!(clue["effort"].is_null() || clue["effort"] == softened.effort().unwrap());
    }
}

#[test]
fn the_redundant_givens_are_exactly_those_that_can_go() {
    for (givens, report) in &*REPORTS {
        let can_go = |digits: &[Candidate]| plain::count(&without(givens, digits)) == 1;
        let expected: Vec<_> = givens.iter().filter(|&given| can_go(&[given])).collect();
        assert_eq!(candidates(&report["setter"]["redundant"]), expected);
        assert!(can_go(&candidates(&report["setter"]["removable_together"])));
    }
}

fn trace(puzzle: &Grid, algorithm: Algorithm) -> Vec<Event> {
    let mut log = Vec::new();
    Solver::new(&Puzzle::new(puzzle.clone())).unwrap().algorithm(algorithm).run(&mut log);
    log
}

#[test]
fn the_steps_and_bottlenecks_are_those_of_a_real_trace() {
    for (givens, report) in &*REPORTS {
        let technique = |event| match event {
            Event::Deduction(deduction) => Some(json!(deduction.technique)),
            _ => None,
        };
        let traced: Vec<_> =
            trace(givens, Algorithm::Logic).into_iter().filter_map(technique).collect();
        let steps = items(&report["solve"]["steps"]);
        assert!(steps.iter().map(|step| &step["technique"]).eq(&traced));
        let open: BTreeSet<_> = plain::singles(givens).iter().map(|single| single.cell).collect();
        assert_eq!(steps[0]["open_moves"], open.len());

        let bottlenecks = items(&report["solve"]["bottlenecks"]);
        let within: usize = bottlenecks.iter().map(|each| items(&each["techniques"]).len()).sum();
        assert_eq!(within, steps.iter().filter(|step| step["open_moves"] == 0).count());
        if let Some(first) = bottlenecks.first() {
            assert_eq!(parsed::<Grid>(&first["position"]), plain::after_singles(givens));
        }
    }
}

#[test]
fn the_counts_of_guesses_are_those_of_real_searches() {
    let guesses = |puzzle: &Value, algorithm| {
        let (puzzle, mut tally) = (Puzzle::new(parsed(puzzle)), Tally::default());
        Solver::new(&puzzle).unwrap().algorithm(algorithm).run(&mut tally);
        tally.totals().guesses
    };
    for (givens, report) in REPORTS.iter().take(5) {
        let search = &report["search"];
        assert_eq!(search["guesses"], guesses(&report["puzzle"], Algorithm::Backtrack));
        assert_eq!(
            search["with_singles"]["guesses"],
            guesses(&report["puzzle"], Algorithm::Propagate)
        );
        for copy in items(&search["copies"]) {
            assert_eq!(copy["guesses"], guesses(&copy["puzzle"], Algorithm::Backtrack));
            let copy: Grid = parsed(&copy["puzzle"]);
            assert_eq!((copy.filled().len(), plain::count(&copy)), (givens.filled().len(), 1));
        }
        // Every guess is either right, or inside exactly one of the wrong ones.
        let costs = items(&search["wrong_guesses"]).iter().map(|w| w["guesses"].as_u64().unwrap());
        assert_eq!(search["guesses"], costs.sum::<u64>() + blanks(givens, report).len() as u64);
    }
}

#[test]
fn the_costliest_wrong_guess_lasts_as_long_in_a_real_trace() {
    let givens: Grid = crate::common::CLASSIC.parse().unwrap();
    let worst = &report_on(&givens)["search"]["wrong_guesses"][0];
    let log = trace(&givens, Algorithm::Backtrack);
    let is_about = |event: &&Event| event.candidate() == Some(candidate(worst));
    let guesses = log
        .iter()
        .skip_while(|event| !(matches!(event, Event::Guess(_)) && is_about(event)))
        .take_while(|event| !(matches!(event, Event::Backtrack(_)) && is_about(event)))
        .filter(|event| matches!(event, Event::Guess(_)));
    assert_eq!(worst["guesses"], guesses.count());
}

#[test]
fn a_copy_turned_to_the_right_has_the_first_column_on_top() {
    let (givens, report) = &REPORTS[2];
    let copy = &report["search"]["copies"][0];
    assert_eq!(copy["change"], "turned-right");
    let turned: Grid = parsed(&copy["puzzle"]);
    assert!((0..9).all(|n| turned.get(Cell::new(0, 8 - n)) == givens.get(Cell::new(n, 0))));
}

#[test]
#[ignore = "needs ../shared/data"]
fn each_of_the_hardest_puzzles_gets_a_full_diagnosis() {
    let table = shared("hardest.tsv");
    let puzzles: Vec<_> = rows(&table).map(|row| row[0]).chain([INKALA]).collect();
    let mut softened = 0;
    for puzzle in &puzzles {
        let givens = puzzle.parse().unwrap();
        let report = report_on(&givens);
        let (rating, depth) = (&report["rating"], report["rating"]["nesting_depth"].as_u64());
        assert!(rating["se"] != "9.5+" || matches!(depth, Some(1 | 2)), "{puzzle}");
        assert!(!items(&report["solve"]["bottlenecks"]).is_empty(), "{puzzle}");
        assert_eq!(report["solve"]["is_complete"], true, "{puzzle}");
        assert_eq!(report["setter"]["has_tried_all_clues"], true, "{puzzle}");
        check_backdoors(&givens, &report);
        softened += usize::from(check_clue(&givens, &report).level().name() != "extreme");
    }
    println!("{} puzzles diagnosed; one clue takes {softened} below extreme", puzzles.len());
}
