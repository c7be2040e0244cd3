//! The claims about broken puzzles and positions, and about one cell.

use serde_json::json;
use whydoku::grid::{Board, Cell, Size};

use super::*;

fn solution(givens: &Grid) -> Grid {
    plain::solutions(givens, 1).remove(0)
}

/// Puzzles with a digit added that repeats nothing but is wrong, and that digit.
fn slips() -> impl Iterator<Item = (Grid, Candidate)> {
    grids(PROPER).take(5).flat_map(|givens| {
        let solution = solution(&givens);
        let wrong = plain::open(&givens).into_iter().filter(move |&c| !solution.holds(c));
        wrong.step_by(70).map(move |slip| (with(&givens, &[slip]), slip))
    })
}

#[test]
fn a_hopeless_replacement_costs_no_mend_its_place() {
    // 1 to 5 are each barred from the first box but for four of its cells.
    let mut cells = vec!['.'; 256];
    for (step, digit) in ('1'..='5').enumerate() {
        for at in [4 + step, 25 + step, 16 * (4 + step), 16 * (9 + step) + 1] {
            cells[at] = digit;
        }
    }
    let puzzle = whydoku::input::parse(&String::from_iter(cells)).unwrap();
    let report = report(&puzzle);
    assert_eq!(items(&report["mends"]).len(), 20);
}

#[test]
fn a_conflict_has_no_solution_and_no_given_to_spare() {
    for (givens, _) in slips() {
        let report = report_on(&givens);
        let conflict = candidates(&report["conflict"]);
        assert!(conflict.iter().all(|&given| givens.holds(given)));
        let alone = with(&Grid::empty(givens.size()), &conflict);
        assert_eq!((plain::count(&alone), &report["is_minimal"]), (0, &json!(true)), "{givens}");
        for given in conflict {
            assert_ne!(plain::count(&without(&alone, &[given])), 0, "{givens} {given}");
        }
    }
}

#[test]
fn the_mends_are_exactly_the_givens_without_which_there_is_a_solution() {
    for (givens, slip) in slips() {
        let report = report_on(&givens);
        let mut mends: Vec<_> = items(&report["mends"]).iter().map(candidate).collect();
        mends.sort();
        let mending = givens.iter().filter(|&given| plain::count(&without(&givens, &[given])) > 0);
        assert_eq!(mends, mending.collect::<Vec<_>>());
        assert!(mends.contains(&slip));
        for mend in items(&report["mends"]) {
            let (cell, rest) = (candidate(mend).cell, without(&givens, &[candidate(mend)]));
            assert_eq!(mend["leaves_one_solution"], plain::count(&rest) == 1);
            let is_unique = |&d: &_| plain::count(&with(&rest, &[Candidate::new(cell, d)])) == 1;
            let digits: Vec<_> = givens.size().digits().iter().filter(is_unique).collect();
            assert_eq!(mend["replacements"], json!(digits));
        }
    }
}

/// Follows an argument of singles from `start`, skipping one step. `None` if a step is not forced.
fn follow(argument: &Value, skipped: Option<usize>) -> Option<Grid> {
    let mut grid: Grid = parsed(&argument["start"]);
    let steps = items(&argument["steps"]).iter().enumerate();
    for (_, step) in steps.filter(|&(index, _)| Some(index) != skipped) {
        let placed = candidates(&step["placed"]);
        plain::singles(&grid).contains(placed.first()?).then_some(())?;
        grid = with(&grid, &placed);
    }
    Some(grid)
}

#[test]
fn a_contradiction_is_forced_and_needs_every_step() {
    let mut walked = 0;
    for (givens, _) in slips() {
        let argument = &report_on(&givens)["contradiction"];
        let steps = items(&argument["steps"]);
        if steps.iter().all(|step| items(&step["removed"]).is_empty()) {
            let ends_badly =
                |skip| follow(argument, skip).is_some_and(|g| plain::is_contradiction(&g));
            assert!(ends_badly(None), "{givens}");
            assert!(!(0..steps.len()).any(|skipped| ends_badly(Some(skipped))), "{givens}");
            walked += steps.len();
        }
    }
    assert!(walked > 10, "{walked}");
}

#[test]
fn the_steps_to_a_cell_are_forced_and_all_needed() {
    let givens: Grid = crate::common::CLASSIC.parse().unwrap();
    let (solution, at_once) = (solution(&givens), plain::singles(&givens));
    for cell in Board::new(&givens).empty_cells() {
        let report = report_on_cell(&Puzzle::new(givens.clone()), &cell.to_string());
        assert!(solution.holds(candidate(&report)));
        let reaches = |skip| follow(&report, skip).is_some_and(|g| g.holds(candidate(&report)));
        let steps = items(&report["steps"]).len();
        assert!(reaches(None) && !(0..steps).any(|skipped| reaches(Some(skipped))), "{cell}");
        assert_eq!(steps == 1, at_once.contains(&candidate(&report)), "{cell}");
    }
}

#[test]
fn two_slips_far_apart_have_no_single_mend() {
    let report = report_on(&"11............22".parse().unwrap());
    assert_eq!((&report["mends"], &report["has_all_mends"]), (&json!([]), &json!(true)));
}

#[test]
fn several_solutions_are_counted_and_the_clues_leave_one() {
    let (mut exact, mut capped, mut sets) = (0, 0, 0);
    let proper = grids(PROPER).take(5).map(|givens| {
        let needed = givens.iter().find(|&given| plain::count(&without(&givens, &[given])) > 1);
        without(&givens, &[needed.unwrap()])
    });
    for givens in proper.chain([Size::Four, Size::Six].map(Grid::empty)) {
        let (report, all) = (report_on(&givens), plain::solutions(&givens, 1001));
        assert_eq!(report["count"], all.len().min(1000));
        assert_eq!(report["is_exact"], all.len() <= 1000);
        *if all.len() <= 1000 { &mut exact } else { &mut capped } += 1;

        let [one, other]: [Grid; 2] = [0, 1].map(|index| parsed(&report["solutions"][index]));
        for solution in [&one, &other] {
            assert!(givens.iter().all(|given| solution.holds(given)));
            assert_eq!(plain::solutions(solution, 2), std::slice::from_ref(solution));
        }
        let differing = one.iter().filter(|&digit| !other.holds(digit)).map(|digit| digit.cell);
        assert_eq!(report["differing"], json!(differing.collect::<Vec<_>>()));

        let mut singles = candidates(&report["single_clues"]);
        singles.sort();
        let mut expected = plain::open(&givens);
        expected.retain(|&clue| plain::count(&with(&givens, &[clue])) == 1);
        assert_eq!(singles, expected);
        if singles.is_empty() {
            assert_eq!(plain::count(&with(&givens, &candidates(&report["clue_set"]))), 1);
            sets += 1;
        }
    }
    assert!(exact > 0 && capped > 0 && sets > 0);
}

#[test]
fn a_players_wrong_digit_and_erased_candidate_are_both_named() {
    let givens: Grid = X_WING.parse().unwrap();
    let solution = solution(&givens);
    let open = plain::open(&givens);
    let wrong = *open.iter().find(|&&digit| !solution.holds(digit)).unwrap();
    let erased = *open.iter().rfind(|&&digit| solution.holds(digit)).unwrap();
    let mut board = Board::new(&with(&givens, &[wrong]));
    board.eliminate(erased);
    let marks = board.marks();
    let report = report(&Puzzle::new(givens).with_entries(board.grid()).with_marks(marks));

    let correct = solution.get(wrong.cell);
    let named =
        json!([{ "cell": wrong.cell, "digit": wrong.digit, "correct": correct, "clash": null }]);
    assert_eq!(report["wrong_digits"], named);
    assert_eq!(report["erased"], json!([{ "cell": erased.cell, "digit": erased.digit }]));
    assert_eq!(report["is_certain"], true);
}

#[test]
fn with_loose_givens_only_the_digit_that_cannot_stand_is_blamed() {
    let givens: Grid = "1...............".parse().unwrap();
    let entries = ".43.........1...".parse().unwrap();
    let report = report(&Puzzle::new(givens).with_entries(&entries));
    let blamed: Vec<Cell> =
        items(&report["wrong_digits"]).iter().map(|w| parsed(&w["cell"])).collect();
    assert_eq!(blamed, [Cell::new(3, 0)]);
    assert_eq!(report["wrong_digits"][0]["clash"], "r1c1");
    assert_eq!(report["is_certain"], false);
}
