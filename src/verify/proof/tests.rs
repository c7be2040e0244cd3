//! Whatever random rules the checker accepts, they never rule out the solution.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::*;
use crate::grid::{Area, Grid, Rules, Size};
use crate::solve::random::Random;
use crate::solve::random_rules::solved_variant;
use crate::verify::uniqueness::{WORK_LIMIT, has_one_solution};

/// 4×4 puzzles with one solution. In a grid so small, random rules often hit on something.
const PUZZLES: [(&str, &str); 2] =
    [("4......3..3.32..", "4321214314323214"), ("1......2..4..3..", "1234341221434321")];

fn cells() -> impl Strategy<Value = Cell> + Clone {
    (0..4usize, 0..4usize).prop_map(|(row, column)| Cell::new(row, column))
}

fn digits() -> impl Strategy<Value = Digit> + Clone {
    (0..4usize).prop_map(Digit::from_index)
}

fn counts() -> impl Strategy<Value = Rule> {
    let houses = select(Rules::classic(Size::Four).houses().collect::<Vec<_>>());
    let in_house = (houses, digits()).prop_map(|(house, digit)| Constraint::House(house, digit));
    let list =
        prop::collection::vec(prop_oneof![cells().prop_map(Constraint::Cell), in_house], 0..4);
    (list.clone(), list).prop_map(|(truths, links)| Rule::Count { truths, links })
}

/// The corners of a rectangle, mostly with one pair of digits, and now and then with a stray one.
fn rectangles() -> impl Strategy<Value = Rule> {
    let stray = prop::option::weighted(0.2, digits());
    (cells(), cells(), digits(), digits(), stray).prop_map(|(a, b, first, second, stray)| {
        let corners = [Cell::new(a.row(), b.column()), b, Cell::new(b.row(), a.column())];
        let others = corners.map(|cell| (cell, first, second));
        Rule::Deadly([&[(a, first, stray.unwrap_or(second))], &others[..]].concat())
    })
}

fn rules() -> impl Strategy<Value = Rule> {
    let leaf = || prop_oneof![counts(), rectangles()];
    let nested = leaf().prop_recursive(2, 8, 4, |inner| {
        let claim = (cells(), digits(), any::<bool>());
        (claim, prop::collection::vec(inner, 0..5)).prop_map(|((cell, digit, holds), then)| {
            Rule::Suppose { that: Literal { candidate: Candidate::new(cell, digit), holds }, then }
        })
    });
    prop_oneof![leaf(), nested]
}

/// Chance would seldom confine a pattern's cells to its pairs, so this does, rightly or wrongly.
fn set_the_scene(rule: &Rule, board: &mut Board) {
    let Rule::Deadly(pairs) = rule else { return };
    for &(cell, first, second) in pairs {
        for other in board.candidates(cell) - first.into() - second.into() {
            board.eliminate(Candidate::new(cell, other));
        }
    }
}

#[test]
fn random_rules_that_are_accepted_never_contradict_the_solution() {
    let (useful, deadly) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let config = Config { cases: 4_000, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let cases = (select(&PUZZLES[..]), prop::collection::vec(rules(), 8));
    let result = runner.run(&cases, |((givens, solution), rules)| {
        let (givens, solution): (Grid, Grid) = (givens.parse().unwrap(), solution.parse().unwrap());
        let allows_solution =
            |board: &Board| solution.iter().all(|it| !board.knows(Literal::off(it)));
        let premises = Premises { givens: givens.filled(), is_unique: &|| true };
        let mut board = Board::new(&givens);
        for rule in &rules {
            let mut next = board.clone();
            set_the_scene(rule, &mut next);
            let before = next.clone();
            let Ok(reached) = apply(std::slice::from_ref(rule), &mut next, &premises) else {
                continue;
            };
            deadly.set(deadly.get() + usize::from(matches!(rule, Rule::Deadly(_))));
            if allows_solution(&before) {
                prop_assert!(reached == Reached::Conclusions && allows_solution(&next));
                useful.set(useful.get() + usize::from(next != before));
                board = next;
            }
        }
        Ok(())
    });
    result.unwrap();
    for (givens, _) in PUZZLES {
        assert_eq!(has_one_solution(&givens.parse().unwrap(), WORK_LIMIT), Some(true));
    }
    assert!(
        useful.get() > 200 && deadly.get() > 50,
        "only {useful:?} and {deadly:?} were accepted"
    );
}

/// Any houses and cages, added and subtracted at random, on boards that still allow a solution.
#[test]
fn a_sum_never_rules_out_the_solution() {
    let mut useful = 0;
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let solution = solved_variant(Size::Four, &mut random);
        let (rules, mut board) = (solution.rules(), Board::new(&Grid::blank(solution.rules())));
        let summed = (0..).zip(rules.cages()).filter(|(_, cage)| cage.sum.is_some());
        let cages = summed.map(|(index, _)| Area::Cage(index));
        let mut areas = Vec::from_iter(cages.chain(rules.houses().map(Area::House)));
        let premises = Premises { givens: CellSet::EMPTY, is_unique: &|| false };
        for digit in solution.iter() {
            random.shuffle(&mut areas);
            let (plus, minus) = areas[..1 + random.below(3)].split_at(1);
            let (rule, before) =
                (Rule::Sum { plus: plus.into(), minus: minus.into() }, board.clone());
            assert_eq!(apply(&[rule], &mut board, &premises), Ok(Reached::Conclusions));
            assert!(solution.iter().all(|it| !board.knows(Literal::off(it))), "{rules:?}");
            useful += usize::from(board != before);
            board.place(digit);
        }
    }
    assert!(useful > 30, "only {useful} ruled anything out");
}
