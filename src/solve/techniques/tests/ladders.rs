//! The order of the rungs, and the text form of a ladder.

use crate::solve::techniques::{Ladder, Technique};

#[test]
fn levels_never_fall_along_the_default_ladder() {
    assert!(Ladder::default().rungs().iter().map(Technique::level).is_sorted());
}

#[test]
fn a_ladder_keeps_the_users_order_and_reads_back() {
    let cases = [
        ("X-Wing, singles, hidden-single", "x-wing,full-house,hidden-single,naked-single"),
        ("full-house,hidden-single,naked-single", "singles"),
        ("basics,patterns", "patterns"),
        ("all", "default"),
        ("se", "se"),
    ];
    for (typed, written) in cases {
        let ladder: Ladder = typed.parse().unwrap();
        assert_eq!(ladder.to_string(), written);
        assert_eq!(written.parse(), Ok(ladder));
    }
}

#[test]
fn the_manual_lists_every_technique_at_its_level() {
    let manual = include_str!("../../../../docs/techniques.md");
    for technique in Technique::all() {
        let level = serde_json::json!(technique.level());
        let cell = format!("`{}`", technique.name());
        let row = manual.lines().find(|line| line.starts_with("| `") && line.contains(&cell));
        let is_listed =
            row.is_some_and(|row| row.contains(&format!("| {} |", level.as_str().unwrap())));
        assert!(is_listed, "docs/techniques.md needs a row for {cell}, at level {level}");
    }
}
