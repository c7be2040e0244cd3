//! A proof shows that a chain is right. These tests show that it is rightly named, and shortest.

use serde_json::Value;

use super::rate_by_size;
use crate::solve::techniques::Level;
use crate::solve::techniques::tests::{Found, Scene};

/// Generated puzzles, played until nothing but a chain helps.
fn scenes() -> [Scene; 2] {
    [
        "...7..9..9576.......685.4...8......41...4.3...6.28............9...3..8..2....1.6.",
        "5.8........6....3.2...79..11.5..2.636....349...4.678.......8......29...8......14.",
    ]
    .map(|text| {
        let mut scene = Scene::of(&crate::input::parse(text).unwrap());
        scene.exhaust(Level::Medium);
        // A few right digits bring the position within reach of every kind of chain.
        let lucky = scene.solution.iter().filter(|&it| scene.board.is_open(it)).step_by(17);
        lucky.collect::<Vec<_>>().into_iter().for_each(|it| _ = scene.board.place(it));
        scene
    })
}

/// The links of every chain that `name` finds, each checked against its proof and the solution.
fn chains(name: &str) -> Vec<Vec<Value>> {
    let all = scenes().map(|scene| scene.findings(name.parse().unwrap(), true, usize::MAX));
    let chains: Vec<_> = all.iter().flatten().map(links).collect();
    assert!(!chains.is_empty(), "no {name} to test");
    chains
}

fn links(found: &Found) -> Vec<Value> {
    found.argument.roles["links"].as_array().unwrap().clone()
}

/// Each node, as its candidates.
fn nodes(links: &[Value]) -> Vec<Vec<&str>> {
    let ends = links.iter().flat_map(|link| [&link["off"], &link["on"]]);
    ends.map(|node| node.as_array().unwrap().iter().flat_map(Value::as_str).collect()).collect()
}

#[test]
fn an_x_chain_keeps_to_one_digit() {
    for chain in chains("x-chain") {
        let candidates = nodes(&chain).concat();
        assert!(candidates.iter().all(|it| it[..1] == candidates[0][..1]), "{candidates:?}");
    }
}

#[test]
fn an_xy_chain_has_its_strong_links_inside_cells() {
    for link in chains("xy-chain").concat() {
        assert!(!link["strong"].as_str().unwrap().contains('@'), "{link}");
    }
}

#[test]
fn only_a_grouped_chain_has_groups() {
    let has_group = |chain: &Vec<Value>| nodes(chain).iter().any(|node| node.len() > 1);
    assert!(chains("grouped-aic").iter().all(has_group));
    assert!(!chains("aic").iter().any(has_group));
}

#[test]
fn no_chain_meets_a_node_twice_but_to_end_where_it_began() {
    for chain in [chains("aic"), chains("grouped-aic")].concat() {
        let nodes = nodes(&chain);
        for part in [&nodes[1..], &nodes[..nodes.len() - 1]] {
            assert!((1..part.len()).all(|n| !part[..n].contains(&part[n])), "{nodes:?}");
        }
    }
}

#[test]
fn the_chain_that_is_taken_is_as_short_as_any() {
    for scene in scenes() {
        let aic = "aic".parse().unwrap();
        let shortest = scene.findings(aic, true, usize::MAX).iter().map(|it| links(it).len()).min();
        assert_eq!(Some(links(&scene.first(aic).unwrap()).len()), shortest);
    }
}

#[test]
fn a_rating_rises_a_tenth_at_each_mark() {
    let sizes = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 34, 35, 66, 67];
    let ratings = [70, 71, 71, 72, 72, 73, 73, 74, 74, 75, 75, 76, 76, 77, 78, 79];
    assert_eq!(sizes.map(|size| rate_by_size(70, size)), ratings);
}
