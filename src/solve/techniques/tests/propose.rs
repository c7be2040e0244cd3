//! Writes fixture files from generated puzzles: an example of each `variant` among a technique's
//! roles, and a near miss for each. `SCENES` sets how many puzzles are tried.

use std::collections::BTreeMap;

use super::Scene;
use super::fixtures::{NOTHING, board_without, describe, file_of};
use crate::grid::{RuleSet, Rules, Size};
use crate::solve::random::Random;
use crate::solve::random_rules::solved_variant;
use crate::solve::techniques::{Ladder, Level, Technique};

/// In this many puzzles, techniques are also tried where something easier would do.
const SCENES_FOR_STAND_INS: usize = 400;

/// The lines for each variant, and whether nothing easier applies there.
type Examples = BTreeMap<String, (String, bool)>;

pub(super) fn write_fixtures(wanted: &Ladder) {
    let puzzles = std::env::var("SCENES").map_or(2000, |text| text.parse().expect("a number"));
    let mut files: Vec<_> = wanted.rungs().iter().map(|&it| (it, Examples::new())).collect();
    let ladders = [Ladder::extended(), Ladder::sudoku_explainer()].map(|ladder| {
        let last = ladder.rungs().iter().rposition(|rung| wanted.rungs().contains(rung));
        Ladder::of(ladder.rungs()[..last.map_or(0, |last| last + 1)].iter().copied())
    });
    let mut random = Random::new(1);
    for number in 0..puzzles {
        let start = start_for(wanted.rungs()[number % wanted.rungs().len()], &mut random);
        for ladder in &ladders {
            let mut scene = start.clone();
            while let Some(easiest) = ladder.easiest(&scene.position(false), |it, _| it) {
                let may_stand_in = number < SCENES_FOR_STAND_INS && easiest.level() > Level::Easy;
                for (technique, examples) in &mut files {
                    if *technique == easiest || may_stand_in {
                        add_example(examples, *technique, &scene, *technique == easiest);
                    }
                }
                scene.advance(ladder);
            }
        }
    }
    for (technique, examples) in files {
        let text: String = examples.into_values().map(|(lines, _)| lines).collect();
        std::fs::write(file_of(technique), text).expect("a writable file");
    }
}

/// A classic puzzle, or else a variant with just the one rule that `technique` needs.
fn start_for(technique: Technique, random: &mut Random) -> Scene {
    if technique.suits(&Rules::classic(Size::Nine)) {
        return Scene::random(Size::Nine, random);
    }
    loop {
        let full = solved_variant(Size::Nine, random);
        let RuleSet { regions, anti_knight, cages, .. } = full.rules().set().clone();
        let plain = || RuleSet::new(Size::Nine);
        let sets = [
            RuleSet { anti_knight, ..plain() },
            RuleSet { cages, ..plain() },
            RuleSet { regions, ..plain() },
        ];
        let each = sets.map(|set| full.clone().with_rules(&set.try_into().unwrap()));
        if let Some(solution) =
            each.into_iter().find(|it| technique.suits(it.rules()) && it.find_breach().is_none())
        {
            return Scene::dug_from(solution, random);
        }
    }
}

fn add_example(examples: &mut Examples, technique: Technique, scene: &Scene, is_easiest: bool) {
    let Some(found) = scene.first(technique) else { return };
    let variant = found.argument.roles["variant"].as_str().unwrap_or(technique.name());
    if examples.get(variant).is_none_or(|&(_, was_easiest)| is_easiest && !was_easiest)
        && let Some((change, miss)) = near_miss(technique, scene)
    {
        let (hit, miss, conclusions) = (scene.line(), miss.line(), describe(Some(&found)));
        let lines = format!(
            "# {variant}\n{hit} => {conclusions}\n# The same, {change}.\n{miss} => {NOTHING}\n"
        );
        examples.insert(variant.to_owned(), (lines, is_easiest));
    }
}

/// The scene with one candidate put back or one cell emptied, so that the technique finds nothing.
fn near_miss(technique: Technique, scene: &Scene) -> Option<(String, Scene)> {
    let (grid, removed) = (scene.board.grid(), scene.removed());
    let restored = removed.iter().map(|back| {
        let rest = removed.iter().filter(|&it| it != back);
        (format!("with {back} put back"), board_without(grid, rest))
    });
    let emptied = (grid.filled() - scene.givens.filled()).iter().map(|cell| {
        let mut grid = grid.clone();
        grid.set(cell, None);
        (format!("with {cell} emptied"), board_without(&grid, &removed))
    });
    let changed = restored.chain(emptied);
    changed
        .map(|(change, board)| (change, Scene { board, ..scene.clone() }))
        .find(|(_, miss)| miss.first(technique).is_none())
}
