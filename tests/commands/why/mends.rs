//! What `why` says of slips in copying, and of one cell in a game that has gone wrong.

use serde_json::json;
use whydoku::grid::Cell;

use super::*;
use crate::common::{CLASSIC, whydoku};

fn told(arguments: &[&str]) -> String {
    let run = whydoku(&[&["why"], arguments].concat(), "");
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_repeated_given_is_named() {
    let text = told(&["11............22"]);
    assert!(
        text.contains("1 twice, in r1c1 and r1c2") && text.contains("2 twice, in r4c3 and r4c4")
    );
    assert_eq!((text.matches("twice").count(), text.matches("2*").count()), (2, 2), "{text}");
}

#[test]
fn a_given_that_was_copied_one_cell_aside_can_be_moved_back() {
    let mut tried = 0;
    for givens in grids(PROPER).take(3) {
        for given in givens.iter().filter(|given| given.cell.column() > 0).step_by(4) {
            let aside = Cell::new(given.cell.row(), given.cell.column() - 1);
            let slip = Candidate::new(aside, given.digit);
            let copy = with(&without(&givens, &[given]), &[slip]);
            if givens.get(aside).is_none() && plain::count(&copy) == 0 {
                let report = report_on(&copy);
                let mend = items(&report["mends"]).iter().find(|mend| candidate(mend) == slip);
                assert!(items(&mend.unwrap()["moves_to"]).contains(&json!(given.cell)), "{copy}");
                tried += 1;
            }
        }
    }
    assert!(tried > 3, "{tried}");
    let copy = "...6.851.2..5.......4.93....78....94.2..5...1....7.9..94......5.............6.3..";
    assert!(told(&[copy]).contains("may have been copied one cell aside"));
}

#[test]
fn the_reasoning_for_a_cell_keeps_the_players_right_digits() {
    let givens: Grid = CLASSIC.parse().unwrap();
    let [right, wrong]: [Candidate; 2] = ["5@r5c5", "1@r1c3"].map(|text| text.parse().unwrap());
    let puzzle = Puzzle::new(givens.clone()).with_entries(&with(&givens, &[right, wrong]));
    let report = report_on_cell(&puzzle, "r5c2");
    assert_eq!(parsed::<Grid>(&report["start"]), with(&givens, &[right]));
    assert_eq!(candidates(&report["set_aside"]), [wrong]);
}
