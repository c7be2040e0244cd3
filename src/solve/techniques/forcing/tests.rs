//! Nets are sound, and hold no step that they could do without.

use crate::solve::techniques::Level;
use crate::solve::techniques::tests::Scene;
use crate::trace::Rule;
use crate::verify::proof::{Premises, apply};

/// A generated puzzle, played until the basics run dry.
fn scene() -> Scene {
    let text = "....7..2...9...74.15...23.6.7.......6...4.....31.59.......6..13...83...5.....52..";
    let mut scene = Scene::of(&crate::input::parse(text).unwrap());
    scene.exhaust(Level::Medium);
    scene
}

#[test]
fn every_conclusion_is_proved_and_reported_once_easiest_first() {
    let scene = scene();
    for technique in [super::RUNGS, super::SE_RUNGS].concat() {
        let all = scene.findings(technique, true, usize::MAX);
        let mut conclusions: Vec<_> = all.iter().map(|found| found.conclusions[0]).collect();
        conclusions.sort();
        conclusions.dedup();
        assert_eq!(conclusions.len(), all.len(), "{}", technique.name());

        let rating = |wants_all| {
            let ladder = crate::solve::Ladder::of([technique]);
            ladder.easiest(&scene.position(wants_all), |it, finding| it.rating_of(&finding))
        };
        assert_eq!(rating(true), rating(false), "{}", technique.name());
    }
}

#[test]
fn a_net_fails_without_any_one_of_its_steps() {
    let scene = scene();
    let premises = Premises { givens: scene.givens.filled(), is_unique: &|| false };
    let nets = scene.findings("forcing-net".parse().unwrap(), true, usize::MAX);
    assert!(nets.len() > 10, "only {} nets to test", nets.len());
    for net in nets {
        let [Rule::Suppose { that, then }] = &net.argument.proof[..] else { panic!("not a net") };
        for cut in 0..then.len() {
            let shorter =
                Rule::Suppose { that: *that, then: [&then[..cut], &then[cut + 1..]].concat() };
            let mut board = scene.board.clone();
            assert!(apply(&[shorter], &mut board, &premises).is_err(), "{that} without step {cut}");
        }
    }
}
