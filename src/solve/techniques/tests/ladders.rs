//! The order of the rungs, and the text form of a ladder.

use crate::solve::techniques::{Ladder, Technique};

#[test]
fn levels_never_fall_along_the_players_ladders() {
    for ladder in [Ladder::default(), Ladder::extended(), Ladder::of(Technique::all())] {
        assert!(ladder.rungs().iter().map(Technique::level).is_sorted());
    }
}

#[test]
fn all_is_every_technique_of_every_ladder() {
    let all: Ladder = "all".parse().unwrap();
    for ladder in [Ladder::default(), Ladder::extended(), Ladder::sudoku_explainer()] {
        assert_eq!(ladder.only(|it| all.rungs().contains(it)), ladder);
    }
    assert_eq!(all.only(|it| Ladder::default().rungs().contains(it)), Ladder::default());
    assert_eq!(Ladder::list_of_lesson("x-wing, All,-all,fall"), "x-wing, default,-default,fall");
}

#[test]
fn exclusions_count_wherever_they_stand() {
    let without = |list: &str| list.parse::<Ladder>().unwrap();
    let mut rungs = Ladder::default().rungs().to_vec();
    rungs.retain(|technique| technique.name() != "unique-rectangle");
    for list in ["default,-unique-rectangle", "-unique-rectangle", "-UR, default"] {
        assert_eq!(without(list).rungs(), rungs, "{list}");
    }
}

#[test]
fn a_list_that_cannot_be_used_says_why() {
    let fault = |list: &str| list.parse::<Ladder>().unwrap_err().to_string();
    assert!(fault("singles,-basics").contains("excludes every technique"));
    assert!(fault("default,-swordfsh").ends_with("the nearest name is swordfish"));
    assert!(fault("extnded").ends_with("the nearest name is extended"));
    let several = "locked-candidates".parse::<Technique>().unwrap_err().to_string();
    assert!(several.ends_with("choose one of pointing, claiming"));
}

#[test]
fn a_ladder_keeps_the_users_order_and_reads_back() {
    let cases = [
        (
            "X-Wing, singles, hidden-single",
            "x-wing,full-house,last-in-cage,hidden-single,naked-single",
        ),
        ("full-house,cage-single,only_choice,eliminate", "singles"),
        ("basics,patterns", "patterns"),
        ("all", "all"),
        ("se", "se"),
        ("Extended", "extended"),
        ("locked-candidates,y-wing,simple-colouring", "pointing,claiming,xy-wing,simple-colors"),
        ("Naked Pairs,multi_coloring,firework", "naked-pair,multi-colors,fireworks"),
        (
            "rule-of-45,naked-twins,-innie-outie-group",
            "innie-outie,innie-outie-difference,naked-pair",
        ),
    ];
    for (typed, written) in cases {
        let ladder: Ladder = typed.parse().unwrap();
        assert_eq!(ladder.to_string(), written);
        assert_eq!(written.parse(), Ok(ladder));
    }
}

#[test]
fn the_manual_lists_every_technique_at_its_level() {
    let manual = include_str!("../../../../docs/reference/techniques.md");
    for technique in Technique::all() {
        let level = serde_json::json!(technique.level());
        let cell = format!("`{}`", technique.name());
        let row = manual.lines().find(|line| line.starts_with("| `") && line.contains(&cell));
        let is_listed =
            row.is_some_and(|row| row.contains(&format!("| {} |", level.as_str().unwrap())));
        assert!(is_listed, "docs/reference/techniques.md needs a row for {cell}, at level {level}");
    }
}
