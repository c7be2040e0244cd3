//! Our own text form of a variant's rules, and the codes of other programs.

use super::*;

const CAGES: &str = "cages:\naabb\nccdd\neeff\ngghh\nsums: a=3 b=7 c=7 d=3 e=3 f=7 g=7 h=3\n";
const KILLER: &str = "cages: aabb/ccdd/eeff/gghh; sums: a=3 b=7 c=7 d=3 e=3 f=7 g=7 h=3";
const REGIONS: &str = "regions:\naaab\nacbb\nccdb\ncddd\n";
const JIGSAW: &str = "regions: aaab/acbb/ccdb/cddd";
/// Its two 1s share a usual box, but no region.
const ROWS: &str = "1...\n.1..\n....\n...2\n";
const CELLS: &str = "1....1.........2";
const BLANK: &str = "................";

/// Each entry on one line, or its error with the place.
fn lines(text: &str) -> Vec<String> {
    let show = |entry: Result<Puzzle, input::Error>| {
        entry.map_or_else(|it| it.to_string(), |it| it.to_line())
    };
    input::read(text.as_bytes()).map(show).collect()
}

#[track_caller]
fn reads(text: &str, cells: &str, rules: &str) {
    assert_eq!(lines(text), [format!("{cells} rules: {rules}")], "{text}");
}

#[test]
fn names_are_forgiving() {
    for (names, rules) in [
        ("diagonal, anti-knight", "diagonal, anti-knight"),
        ("Anti Knight + X", "diagonal, anti-knight"),
        ("antiknight;diagonals", "diagonal, anti-knight"),
        ("knight's move and Sudoku X", "diagonal, anti-knight"),
        ("anti_king", "anti-king"),
        ("HYPER", "windoku"),
        ("main diagonal", "diagonal-down"),
        ("diagonal+", "diagonal-up"),
        ("diagonal-up, diagonal-down", "diagonal"),
    ] {
        let cells = "1...............";
        for form in
            ["rules: N\nC", "C\nRules : N", "C rules: N", "C rules:N # Monday", "variant: N\n\nC"]
        {
            reads(
                &form
                    .replace('C', cells)
                    .replace(": N", &format!(": {names}"))
                    .replace(":N", &format!(":{names}")),
                cells,
                rules,
            );
        }
    }
    reads(
        "rules:\n  - diagonal\n  - anti-king\n1...............",
        "1...............",
        "diagonal, anti-king",
    );
}

#[test]
fn regions_stand_above_or_below_and_allow_what_boxes_would_not() {
    let solution = "1234\n4123\n3421\n2314\n";
    for text in [
        format!("{REGIONS}{ROWS}"),
        format!("{ROWS}{REGIONS}"),
        format!("Jigsaw Sudoku\n\n{ROWS}\n{REGIONS}"),
        format!("rules: jigsaw\n\n{REGIONS}\n{ROWS}"),
        format!("{ROWS}[Regions]\n1 1 1 2\n1 3 2 2\n\n3 3 4 2\n3 4 4 4\n"),
        format!("{ROWS}regions,,,\nA,A,A,B\nA,C,B,B\nC,C,D,B\nC,D,D,D\n"),
        format!("{CELLS} rules: {JIGSAW}"),
        format!("puzzle,regions\n{CELLS},aaabacbbccdbcddd"),
        format!(r#"{{"puzzle": "{CELLS}", "regions": "0001021122312333"}}"#),
        format!(r#"{{"regions": [[0,0,0,1],[0,2,1,1],[2,2,3,1],[2,3,3,3]], "puzzle": "{CELLS}"}}"#),
        format!(
            "{ROWS}region: r1c1 r1c2 r1c3 r2c1\nregion: r1c4 r2c3 r2c4 r3c4\nregion: r2c2 r3c1 r3c2 r4c1\nregion: r3c3 r4c2 r4c3 r4c4"
        ),
    ] {
        reads(&text, CELLS, JIGSAW);
    }
    assert!(
        lines(&format!("{REGIONS}{ROWS}\nSolution\n{solution}")).len() == 2,
        "it is no solution"
    );
    reads(&format!("{REGIONS}{ROWS}[State]\n12..\n.1..\n....\n...2"), "1+2...1.........2", JIGSAW);
}

#[test]
fn a_killer_needs_no_grid() {
    let lists = "cage 3: r1c1 r1c2\nCage R1C3,R1C4 = 7\ncage 7 r2c1 r2c2\ncages:\n3: r2c3 r2c4\n\
        r3c1+r3c2=3\ncage: 7 r3c3 r3c4\ncage 7: r4c1 r4c2\ncage 3: r4c3 r4c4";
    for text in [
        CAGES,
        lists,
        &format!("Killer Sudoku\n{CAGES}"),
        &format!("rules: {KILLER}"),
        "Cages\nA A B B\nC C D D\nE E F F\nG G H H\n\nSums\n3 7 7 3\n3 7 7 3",
        "cages:\naabb\nccdd\neeff\ngghh\nA: 3\nB = 7\nc=7, d=3, e=3, f=7, g=7, h=3",
    ] {
        reads(text, BLANK, KILLER);
    }
    let one = "cages: aa../..../..../....; sums: a=";
    reads(&format!("cage: r1c1 r1c2\n{FOUR}"), FOUR, &format!("{one}?"));
    let json = format!(
        r#"{{"cages": [{{"id": 1, "cells": ["r1c1", "r1c2"], "sum": 5}}], "puzzle": "{FOUR}"}}"#
    );
    reads(&json, FOUR, &format!("{one}5"));
}

#[test]
fn a_collection_keeps_each_puzzles_rules_apart() {
    let (killer, jigsaw) = (format!("{BLANK} rules: {KILLER}"), format!("{CELLS} rules: {JIGSAW}"));
    for (text, expected) in [
        (format!("{CAGES}\n{CAGES}"), [&*killer, &killer]),
        (format!("One\n{CAGES}\nTwo\n{FOUR} x"), [&killer, FOUR]),
        (format!("{FOUR} x\n\nKiller 2\n{CAGES}"), [FOUR, &killer]),
        (format!("{ROWS}\n{REGIONS}\n{ROWS}\n{REGIONS}"), [&jigsaw, &jigsaw]),
        (format!("{REGIONS}\n{ROWS}\n{REGIONS}\n{ROWS}"), [&jigsaw, &jigsaw]),
        (format!("{REGIONS}{ROWS}\n{FOUR} x"), [&jigsaw, FOUR]),
        (format!("{jigsaw}\n{killer}"), [&jigsaw, &killer]),
        (format!("{killer}\n{FOUR}"), [&killer, FOUR]),
    ] {
        assert_eq!(lines(&text), expected, "{text}");
    }
}

#[test]
fn a_fault_is_named_and_pointed_at() {
    for (text, expected) in [
        (
            format!("Jigsaw Sudoku\n{ROWS}"),
            "line 1, character 1: this puzzle is of the jigsaw variant, but its regions",
        ),
        (format!("rules: diagonl\n{ROWS}"), "line 1, character 8: `diagonl` is not a rule"),
        (format!("rules: diagonal digits are even\n{ROWS}"), "`digits` is not a rule"),
        (format!("Anti-Diagonal Sudoku\n{ROWS}"), "anti-diagonal variant, which is not supported"),
        (
            format!("{FOUR} rules: diagonal, thermo"),
            "character 35: this puzzle is of the thermo variant",
        ),
        (
            format!("regions:\naaab\naabb\nccdb\ncddd\n{ROWS}"),
            "line 2, character 1: the region at r1c1 has 5 cells",
        ),
        (
            format!("regions:\naaab\nacb\nccdb\ncddd\n{ROWS}"),
            "line 3, character 1: this row of the map has 3 cells",
        ),
        (format!("{ROWS}regions:\naaab\nacbb\nccdb"), "this map has 3 rows of 4"),
        (format!("{REGIONS}{Q}"), "this map does not fit a 9×9 puzzle"),
        (format!("{REGIONS}1...\n1...\n....\n...2"), "digit 1 is given twice in column 1"),
        (CAGES.replace(" h=3", ""), "line 5, character 3: cage `h` has no sum"),
        (CAGES.replace("h=3", "h=3 z=4"), "the map has no cage `z`"),
        (CAGES.replace("h=3", "h=3 a=4"), "cage `a` has a sum already"),
        (CAGES.replace("h=3", "h=x"), "a cage's sum must be a number"),
        (CAGES.replace("b=7", "b=9"), "line 2, character 3: the cage at r1c3 cannot add up to 9"),
        (
            format!("cage 3: r1c1 r1c2\ncage 7: r1c2 r1c3\n{FOUR}"),
            "line 2, character 6: r1c2 is in two cages",
        ),
        (format!("cage 3: r1c1 r1x2\n{FOUR}"), "`r1x2` is not a cell"),
        (format!("extra region: r1c1 r2c2\n{FOUR}"), "the extra region at r1c1 has 2 cells"),
        (format!("rules: windoku\n{}", ".".repeat(36)), "windoku does not fit a 6×6 puzzle"),
        ("3x3k#123456789012345".into(), "a random seed"),
        ("https://sudokupad.app/abc123".into(), "shortened"),
        ("https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5g".into(), "cut short"),
    ] {
        let entries = lines(&text);
        assert!(entries.len() == 1 && entries[0].contains(expected), "{text}\ngave {entries:?}");
    }
}

#[test]
fn a_lone_mark_is_placed_by_the_variants_peers() {
    // The 1 in r1c1 is listed by r2c2 alone, which shares its box but not its region.
    let marks = "1   234 234 234\n234 1234 1234 1234\n234 1234 1234 1234\n234 1234 1234 1234\n";
    let first = |text: &str| input::parse(text).unwrap().givens().iter().count();
    assert_eq!(first(marks), 0);
    assert_eq!(first(&format!("{marks}{REGIONS}")), 1);
    assert_eq!(first(&format!("rules: diagonal\n{REGIONS}{marks}")), 0);
}

#[test]
fn a_game_reads_back_from_one_line() {
    for line in [
        format!("1+2...1.........2 removed: 3@r3c1 4@r1c3 rules: {JIGSAW}"),
        format!("{FOUR} removed: 1@r1c2"),
    ] {
        assert_eq!(lines(&line), [line]);
    }
}

#[test]
fn solos_ids_give_their_boxes() {
    reads("3x2:1zh2", &format!("1{}2", ".".repeat(34)), "tall");
    assert_eq!(lines("2x3:1zh2"), [format!("1{}2", ".".repeat(34))]);
    reads("https://example.org/js/solo.html#2x2x:1a3l2", "1.3............2", "diagonal");
}

#[test]
fn arrows_lead_to_a_sum() {
    let code = |rows: [&str; 3]| rows.concat() + &"j<<<<<<<<".repeat(6);
    let line = lines(&code(["A<>,0<.3v", "^`F0000B3", "0'0000000"]));
    let map = "cages: aabbccdef/aab....df/.b......./ggggggggg/";
    assert!(
        line[0].contains(map) && line[0].contains("a=10 b=15 c=? d=11 e=3 f=3 g=45"),
        "{line:?}"
    );
    // The cages may all lie one way: along the rows, or on a slant.
    let slants = "AAAAAAAA00````````".repeat(4) + "A<0000000";
    for (code, map) in [("j<<<<<<<<".repeat(9), "aaaaaaaaa/bbbbbbbbb/"), (slants, "h./.abcdefgh/")]
    {
        assert!(lines(&code)[0].contains(map), "{:?}", lines(&code));
    }
    assert!(lines(&code(["<00000000"; 3]).replace("0<", "0^"))[0].contains("no arrow to a cell"));
    assert!(lines(&code(["><0000000", "^00000000", "^00000000"]))[0].contains("lead to no sum"));
}
