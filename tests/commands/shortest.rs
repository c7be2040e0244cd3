//! `--path shortest`, `hint --best`, and the short way in `why`.

use serde_json::Value;

use crate::common::{rows, shared, whydoku};

/// The easiest path takes 15 steps beyond the basics.
const ROUNDABOUT: &str =
    "..79..3.2..3..6.94...4...6.8.97..6...2.....3...1..24.9.7...5...59.1..2..3.8..49..";

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// How far above the basics the manual puts `technique`, if it does.
fn hard_level(technique: &str) -> Option<usize> {
    let (manual, name) =
        (include_str!("../../docs/reference/techniques.md"), format!("`{technique}`"));
    let rows = manual.lines().map(|line| Vec::from_iter(line.split(" | ")));
    let row =
        rows.into_iter().find(|row| row[0].starts_with("| ") && row[0].contains(&name)).unwrap();
    ["hard", "expert", "extreme"].iter().position(|&level| row[1] == level)
}

/// For each puzzle, the levels of its steps beyond the basics. Every log must verify.
fn hard_steps(puzzles: &str, path: &str) -> Vec<Vec<usize>> {
    let log = whydoku(&["trace", "--path", path], puzzles).ok();
    assert!(whydoku(&["verify"], &log).ok().lines().all(|verdict| verdict == "verified"));
    let mut solves = Vec::<Vec<usize>>::new();
    for event in json_lines(&log) {
        if event["event"] == "start" {
            solves.push(Vec::new());
        }
        solves.last_mut().unwrap().extend(event["technique"].as_str().and_then(hard_level));
    }
    solves
}

#[test]
fn the_shortest_path_is_never_longer_or_harder_than_the_easiest() {
    let generated =
        |level| whydoku(&["generate", "--level", level, "--count", "4", "--seed", "3"], "").ok();
    let puzzles = format!("{ROUNDABOUT}\n{}{}", generated("hard"), generated("expert"));
    let (easiest, shortest) = (hard_steps(&puzzles, "easiest"), hard_steps(&puzzles, "shortest"));
    assert_eq!(easiest[0].len(), 15);
    assert!(shortest[0].len() <= 2);
    for (easiest, shortest) in easiest.iter().zip(&shortest) {
        assert!(shortest.len() <= easiest.len() && shortest.iter().max() <= easiest.iter().max());
    }
}

#[test]
fn only_logic_has_a_shortest_path_and_its_page_claims_no_proof() {
    let refusal = whydoku(&["explain", "-a", "mrv", "--path", "shortest", ROUNDABOUT], "").fails(2);
    assert!(refusal.contains("is for logic"), "{refusal}");
    let page = whydoku(&["explain", "--path", "shortest", "--format", "html", ROUNDABOUT], "").ok();
    assert!(page.contains("the shortest path found") && !page.contains("takes the easiest"));
}

#[test]
fn the_best_hint_heads_the_ranking_and_says_its_payoff() {
    let left = |flags: &[&str]| -> Vec<u64> {
        let events = whydoku(&[&["hint", "--format", "json", ROUNDABOUT], flags].concat(), "").ok();
        json_lines(&events).filter_map(|it| it["payoff"]["candidates_left"].as_u64()).collect()
    };
    let ranked = left(&["--all", "--best"]);
    let hard = left(&["--all", "--best", "--techniques", "basics,aic"]);
    assert!(hard.iter().min() < hard.first(), "a chain gets further than the easiest step");
    assert_eq!(left(&["--best"]), ranked[..1]);
    let words = whydoku(&["hint", "--best", "examples/puzzles/easy.txt"], "").ok();
    assert!(words.contains("After this, singles finish the puzzle."), "{words}");
}

#[test]
fn why_gives_the_short_way_beside_the_easy_one() {
    let report: Value =
        serde_json::from_str(&whydoku(&["why", "--format", "json", ROUNDABOUT], "").ok()).unwrap();
    let steps = report["shortcut"]["steps"].as_array().unwrap().len();
    assert_eq!(
        (&report["shortcut"]["easiest"], steps),
        (&15.into(), hard_steps(ROUNDABOUT, "shortest")[0].len())
    );
    assert!(whydoku(&["why", ROUNDABOUT], "").ok().contains("The short way"));
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_shortest_paths_of_rated_puzzles_are_as_short_as_the_manual_says() {
    let table = shared("rated.tsv");
    for (band, most) in [(6.2..=7.4, 2.125), (8.3..=9.0, 3.885)] {
        let is_in_band = |row: &Vec<&str>| band.contains(&row[1].parse::<f64>().unwrap());
        let puzzles: Vec<_> = rows(&table).filter(is_in_band).map(|row| row[0]).collect();
        let steps: usize = hard_steps(&puzzles.join("\n"), "shortest").iter().map(Vec::len).sum();
        let mean = steps as f64 / puzzles.len() as f64;
        println!("{band:?}: {mean:.2} steps over {} puzzles", puzzles.len());
        assert!(mean <= most);
    }
}
