//! Reports on variants, and the note that a plain grid may be one.

use serde_json::{Value, json};
use whydoku::grid::{Grid, Puzzle};

use super::{candidate, candidates, items, parsed, plain, report, report_on, report_on_cell, with};
use crate::common::{DIAGONAL, KILLER, whydoku};

fn puzzle(text: &str) -> Puzzle {
    whydoku::input::parse(text).unwrap()
}

fn told(text: &str, more: &[&str]) -> String {
    let run = whydoku(&[&["why", text], more].concat(), "");
    assert!(run.status < 2, "{}", run.errors);
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_repeat_outside_a_house_is_named_with_its_rule() {
    for (grid, rule, words) in [
        (
            "..1.......1.........................",
            "anti-knight",
            "r1c3 and r2c5 are a knight’s move",
        ),
        ("..1......1..........................", "anti-king", "r1c3 and r2c4 touch"),
        ("1..................................1", "diagonal", "from the top left has the digit 1"),
    ] {
        let told = told(grid, &["--rules", rule]);
        assert!(told.contains(words) && !told.contains("No digit is repeated"), "{told}");
    }
}

#[test]
fn whichever_sum_is_miscopied_it_is_among_the_mends_and_each_mend_works() {
    let (rest, sums) = KILLER.split_once("sums: ").unwrap();
    let sums = Vec::from_iter(sums.split(' ').map(|it| it[2..].parse::<u64>().unwrap()));
    let killer = |sums: &[u64]| {
        let labelled = ('a'..).zip(sums).map(|(label, sum)| format!("{label}={sum}"));
        whydoku::input::parse(&format!("{rest}sums: {}", Vec::from_iter(labelled).join(" ")))
    };
    let mut tried = 0;
    for index in 0..sums.len() {
        let mut wrong = sums.clone();
        wrong[index] += 1;
        let Ok(broken) = killer(&wrong) else { continue };
        let (report, cages) = (report(&broken), json!(broken.rules())["cages"].clone());
        let misfit = &report["misfit"];
        assert_eq!(misfit["stated"].as_u64(), misfit["actual"].as_u64().map(|it| it + 1));
        let mended = |mend: &Value| {
            let mut sums = wrong.clone();
            let cage = items(&cages).iter().position(|it| it["cells"] == mend["cells"]).unwrap();
            sums[cage] = mend["replacement"].as_u64().unwrap();
            sums
        };
        let mends = Vec::from_iter(items(&report["sum_mends"]).iter().map(mended));
        assert!(mends.contains(&sums), "{report}");
        assert!(mends.iter().all(|it| plain::count(killer(it).unwrap().givens()) == 1));
        tried += 1;
    }
    assert!(tried > 8);
}

#[test]
fn a_full_cage_that_misses_its_sum_is_named_for_givens_and_for_a_player() {
    let givens = told(&KILLER.replacen("...", ".25", 1), &[]);
    assert!(givens.contains("givens in the 11 cage at r1c2 add up to 7, not 11"), "{givens}");
    let entries = told(&KILLER.replacen("...", ".+6+4", 1), &[]);
    assert!(entries.contains("the digits in the 11 cage at r1c2 add up to 10"), "{entries}");
}

#[test]
fn a_wrong_given_is_found_under_the_rules() {
    let proper = puzzle(&format!("{DIAGONAL} rules: diagonal"));
    let solution = plain::solutions(proper.givens(), 1).remove(0);
    let wrong = plain::open(proper.givens()).into_iter().find(|&it| !solution.holds(it)).unwrap();
    let report = report_on(&with(proper.givens(), &[wrong]));
    let alone = with(&Grid::blank(proper.rules()), &candidates(&report["conflict"]));
    assert_eq!(plain::count(&alone), 0);
    assert_eq!(candidate(&report["mends"][0]), wrong);
    assert_eq!(report["rules"], json!({"size": 9, "diagonal_down": true, "diagonal_up": true}));
}

#[test]
fn a_grid_that_has_lost_its_rule_is_told_which_to_add() {
    assert!(told(DIAGONAL, &[]).contains("add --rules diagonal"));
    for command in [&["solve"][..], &["trace", "-a", "mrv"], &["compare", "-a", "mrv"]] {
        let said = whydoku(&[command, &[DIAGONAL]].concat(), "").errors;
        assert!(said.contains("just one with --rules diagonal"), "{said}");
    }
    let (sparse, _) = DIAGONAL.split_at(27);
    assert!(!told(&format!("{sparse:.<81}"), &[]).contains("--rules"));
}

#[test]
fn a_copy_is_made_only_where_it_keeps_the_rules() {
    let solution = plain::solutions(puzzle(&format!("{DIAGONAL} rules: diagonal")).givens(), 1);
    let nearly_full = format!("{:.<81}", &solution[0].to_string()[..70]);
    for (text, copies) in [
        (format!("{DIAGONAL} rules: diagonal"), 6),
        (format!("{nearly_full} rules: diagonal-down"), 3),
        (KILLER.to_owned(), 0),
    ] {
        let (puzzle, rules) = (puzzle(&text), puzzle(&text).rules().clone());
        let report = report(&puzzle);
        assert_eq!(items(&report["search"]["copies"]).len(), copies, "{text}");
        for copy in items(&report["search"]["copies"]) {
            assert_eq!(plain::count(&parsed::<Grid>(&copy["puzzle"]).with_rules(&rules)), 1);
        }
        assert!(report["rating"]["se"].is_null() && report["rating"]["effort"].is_null());
        assert!(told(&text, &["--detail", "full"]).contains("for classic puzzles only"));
    }
}

#[test]
fn each_cell_of_a_killer_gets_its_digit_from_true_steps() {
    let killer = puzzle(KILLER);
    let solution = plain::solutions(killer.givens(), 1).remove(0);
    for wanted in solution.iter().step_by(5) {
        let report = report_on_cell(&killer, &wanted.cell.to_string());
        assert_eq!(candidate(&report), wanted);
        for step in items(&report["steps"]) {
            assert!(candidates(&step["placed"]).iter().all(|&it| solution.holds(it)));
            assert!(!candidates(&step["removed"]).iter().any(|&it| solution.holds(it)));
        }
    }
}
