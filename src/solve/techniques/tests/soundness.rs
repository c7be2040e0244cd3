//! Whatever a technique finds, its proof holds and the solution agrees.

use super::Scene;
use crate::grid::{Board, Grid, RuleSet, Rules, Size};
use crate::solve::random::Random;
use crate::solve::random_rules::solved_variant;
use crate::solve::techniques::{Level, Technique};

/// How many findings of one technique are checked in one position.
const FINDINGS: usize = 12;

/// Tries every technique on `puzzles` puzzles. `SCENES=50 cargo test soundness` tries 50 times more.
fn check(size: Size, puzzles: usize) {
    let scale = std::env::var("SCENES").map_or(1, |text| text.parse().expect("a number"));
    let mut random = Random::new(size.side() as u64);
    let mut found = 0;
    for _ in 0..puzzles * scale {
        for scene in variations(Scene::random(size, &mut random), &mut random) {
            for technique in Technique::all() {
                found += scene.findings(technique, false, 1).len();
                if technique.level() < Level::Extreme {
                    found += scene.findings(technique, true, FINDINGS).len();
                }
            }
        }
    }
    assert!(found > 20 * puzzles, "only {found} findings were checked");
}

/// The start, the start with thinner pencil marks, where the basics run dry, and a wrong guess.
fn variations(start: Scene, random: &mut Random) -> Vec<Scene> {
    let mut thinned = start.clone();
    thinned.thin(start.board.empty_cells().len() / 2, random);
    let mut stuck = start.clone();
    stuck.exhaust(Level::Medium);
    let mut astray = if stuck.board.is_full() { start.clone() } else { stuck.clone() };
    if let Some(guess) = astray.wrong_candidate(random) {
        astray.board.place(guess);
    }
    vec![start, thinned, stuck, astray]
}

#[test]
fn on_4x4() {
    check(Size::Four, 10);
}

#[test]
fn on_6x6() {
    check(Size::Six, 10);
}

#[test]
fn on_9x9() {
    check(Size::Nine, 8);
}

#[test]
fn on_12x12() {
    check(Size::Twelve, 1);
}

#[test]
fn on_16x16() {
    check(Size::Sixteen, 1);
}

#[test]
fn on_random_variants() {
    let scale = std::env::var("SCENES").map_or(1, |text| text.parse().expect("a number"));
    let (mut random, mut idle) = (Random::new(1), Technique::all());
    // Those that run only with plain boxes are tried on tall ones, but need not fire. Nor need these.
    let rare = ["jellyfish", "fireworks", "direct-claiming", "dynamic-chain-plus"];
    let diagonal =
        Rules::try_from(RuleSet { diagonal_up: true, ..RuleSet::new(Size::Nine) }).unwrap();
    idle.retain(|it| {
        (it.suits(&diagonal) || !it.suits(&Rules::classic(Size::Nine)))
            && !rare.contains(&it.name())
    });
    for size in [Size::Four, Size::Six, Size::Six, Size::Nine].repeat(8 * scale) {
        let start = Scene::dug_from(solved_variant(size, &mut random), &mut random);
        for scene in variations(start, &mut random) {
            for technique in Technique::all() {
                let wants_all = technique.level() < Level::Extreme;
                let found = scene.findings(technique, wants_all, FINDINGS);
                if !found.is_empty() && !scene.board.rules().is_classic() {
                    idle.retain(|&it| it != technique);
                }
            }
        }
    }
    assert_eq!(Vec::from_iter(idle.iter().map(Technique::name)), [""; 0], "these never fired");
}

#[test]
fn an_empty_grid_offers_nothing() {
    for &size in Size::ALL {
        let empty = Grid::empty(size);
        let scene = Scene { board: Board::new(&empty), givens: empty.clone(), solution: empty };
        for technique in Technique::all() {
            assert!(scene.first(technique).is_none(), "{} on {size}", technique.name());
        }
    }
}
