//! Generated puzzles are counted and rated afresh, by code that the climb does not use.

use std::collections::BTreeSet;

use super::*;
use crate::grid::Rules;
use crate::solve::{Ladder, Level};

/// A puzzle of this level, or of any.
pub(crate) fn sample(size: Size, level: Option<Level>, seed: u64) -> UniquePuzzle {
    make(size, Condition::level(level, &Rules::classic(size)), seed)
}

fn make(size: Size, condition: Condition, seed: u64) -> UniquePuzzle {
    let (symmetry, conditions) = (Symmetry::None, vec![condition]);
    let recipe = Recipe::new(&Rules::classic(size), false, false).unwrap();
    let generator = Generator { size, recipe, symmetry, conditions, max_tries: None };
    let made = generator.make(seed, &|| true).unwrap();
    assert_eq!(UniquePuzzle::new(made.givens().clone()).as_ref(), Ok(&made));
    made
}

#[test]
fn every_size_gets_a_sparse_puzzle_with_one_solution() {
    for &size in Size::ALL {
        let puzzle = sample(size, Some(Level::Easy), 1);
        assert_eq!((puzzle.givens().size(), puzzle.level()), (size, Level::Easy));
        assert!(puzzle.givens().filled().len() < size.cell_count() / 2);
    }
}

#[test]
fn every_level_is_met() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme] {
        let puzzle = sample(Size::Nine, Some(level), 2);
        assert_eq!((puzzle.level(), puzzle.hardest_step().level()), (level, level));
    }
}

#[test]
fn a_named_technique_is_the_hardest_step() {
    for name in ["full-house", "naked-single", "hidden-pair", "x-wing"] {
        let puzzle = make(
            Size::Nine,
            Condition::technique(name.parse().unwrap(), &Rules::classic(Size::Nine)),
            3,
        );
        assert_eq!(puzzle.hardest_step().name(), name);
    }
}

#[test]
fn a_seed_repeats_and_seeds_differ() {
    let puzzle = |seed| sample(Size::Six, None, seed).givens().to_string();
    assert_eq!(puzzle(5), puzzle(5));
    assert_eq!((0..20).map(puzzle).collect::<BTreeSet<_>>().len(), 20);
}

#[test]
#[ignore = "takes a minute in release mode"]
fn every_technique_is_reached_within_the_default_limit() {
    for &technique in Ladder::default().under(&Rules::classic(Size::Nine)).rungs() {
        let puzzle =
            make(Size::Nine, Condition::technique(technique, &Rules::classic(Size::Nine)), 1);
        assert_eq!(puzzle.hardest_step().name(), technique.name());
    }
}
