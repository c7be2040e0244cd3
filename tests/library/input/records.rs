//! Records in JSON and CSV, and the variants that they or a link may name.

use super::*;

/// The row and column, from `first`, and the digit of each given of `Q`.
fn givens(first: usize) -> impl Iterator<Item = (usize, usize, char)> {
    let digits = Q.chars().enumerate().filter(|&(_, digit)| digit != '.');
    digits.map(move |(at, digit)| (at / 9 + first, at % 9 + first, digit))
}

#[test]
fn a_variant_is_read_or_else_refused_by_name() {
    for (fields, name) in [
        (r#""cages": [{"sum": 3, "cells": [[0, 0], [0, 1]]}]"#, "killer"),
        (r#""diagonal": true"#, "diagonal"),
        (r#""isDiagonal": 1"#, "diagonal"),
        (r#""antiKnight": true"#, "anti-knight"),
        (r#""anti_king": "yes""#, "anti-king"),
        (r#""thermos": [["r1c1", "r1c2"]]"#, "thermo"),
        (r#""variant": "Windoku""#, "windoku"),
        (r#""variant": "wordoku""#, "`wordoku`"),
        (r#""variants": ["classic", "x"]"#, "diagonal"),
        (r#""type": "jigsaw""#, "jigsaw"),
        (r#""rules": {"nonConsecutive": true}"#, "non-consecutive"),
        (r#""meta": {"constraints": [{"type": "arrow"}]}"#, "arrow"),
    ] {
        let refusal = name.to_owned();
        check(&format!(r#"{{{fields}, "puzzle": "{Q}", "solution": "{S}"}}"#), &[&refusal]);
        let list =
            format!(r#"[{{"puzzle": "{P}"}}, {{"puzzle": "{Q}", {fields}}}, {{"puzzle": "{P}"}}]"#);
        check(&list, &[P, &refusal, P]);
    }
    let many = vec![format!("\"{Q}\""); 20].join(",");
    check(&format!(r#"{{"puzzles": [{many}], "variant": "killer"}}"#), &["killer"; 20]);
    check(&format!("puzzle,type\n{P},classic\n{Q},Sudoku X\n{P},x-wing"), &[P, "diagonal", P]);
    check(&format!("input,variant\n{P},\n{Q},killer"), &[P, "killer"]);
    check(&format!("anti-knight;puzzle\nno;{P}\nyes;{Q}"), &[P, "anti-knight"]);
    check(&format!("Variant: diagonal\nLevel: 3\n{}", grid(Q)), &["diagonal"]);
    check("3x3x:f1_2_8c5_2f7_8_3a9_6e7_4d9c6_3_4a3i8a4e5a2d9_6a1b6a2b", &["diagonal"]);
    for (page, name) in [
        ("SudokuX.htm?bd=", "diagonal"),
        ("jigsaw.aspx?shape=1&bd=", "jigsaw"),
        ("windoku.aspx?bd=", "windoku"),
        ("play?variant=hyper&p=", "windoku"),
        ("killer-sudoku/", "killer"),
    ] {
        check(&format!("https://example.org/{page}{}", Q.replace('.', "0")), &[name]);
    }
}

#[test]
fn a_line_of_rules_covers_its_record_or_else_all_that_follows() {
    const X: &str = "rules: diagonal";
    let (rule, classic, rows) = ("variant: diagonal", "variant: classic", grid(Q));
    let list = format!("[{}]", super::rows(Q, ",", "0").trim().replace('\n', ","));
    for (text, expected) in [
        (format!("{Q}\n{rule}"), &[X][..]),
        (format!("{P}\n\n{Q}\n\n# {rule}\n"), &[P, X]),
        (format!("{rows}{rule}\n\n{P}"), &[X, P]),
        (format!("puzzle: {Q}\nlevel: 3\n{rule}\n\npuzzle: {P}\n{classic}"), &[X, P]),
        (format!("- puzzle: {P}\n- puzzle: {Q}\n  {rule}\n- puzzle: {P}"), &[P, X, P]),
        (format!("- puzzle: {P}\n- {rule}\n  puzzle: {Q}\n- puzzle: {P}"), &[P, X, P]),
        (format!("{rule}\ntype: easy\n{Q}\n{Q}\n\n{P}"), &[X, X, P]),
        (format!("{classic}\n{P}\n{rule}\n{Q}\n{classic}\n{P}"), &[P, X, P]),
        (format!("# {rule}\n\n{rows}\n{rows}\n{classic}\n{P}"), &[X, X, P]),
        (format!("variant: thermo\npuzzle: {Q}\nsolution: {S}"), &["thermo"]),
        (format!("{rule}\ngrid: {list}"), &[X]),
        // Nothing shows which of the two is meant.
        (format!("{P}\n{rule}\n{Q}"), &["above or of the one below"; 2]),
        (format!("regions: list\n\ndiagonal: bool = False\nboard = {list}"), &[Q]),
    ] {
        check(&text, expected);
    }
}

#[test]
fn a_heading_that_names_a_variant_covers_the_puzzles_under_it() {
    const X: &str = "rules: diagonal";
    let (p, q) = (grid(P), grid(Q));
    let list = format!("[{}]", rows(Q, ",", "0").trim().replace('\n', ","));
    for (heading, expected) in [
        ("Killer sudoku", "its cages are not given"),
        ("Sudoku X", X),
        ("# X-Sudoku 12", X),
        ("**Jigsaw Sudoku:**", "its regions are not given"),
        ("Windoku", "rules: windoku"),
        ("Title: Hyper Sudoku", "rules: windoku"),
        ("Killer 7", "its cages are not given"),
        ("Anti-Knight", "rules: anti-knight"),
        ("Anti-Knight Anti-King Diagonal Sudoku", "rules: diagonal, anti-knight, anti-king"),
        ("Thermo Sudoku X", "thermo variant, which is not supported"),
    ] {
        for puzzle in [Q, &q, &list] {
            for gap in ["\n", "\n\n", "\nLevel: 3\n", "\n\nNumber 4\n"] {
                check(&format!("{heading}{gap}{puzzle}"), &[expected]);
            }
        }
    }
    check(&format!("{P} Monday\n{Q} Sudoku X\n{P} Tuesday"), &[P, X, P]);
    check(&format!("name,puzzle\nKiller sudoku,{Q}\nEasy,{P}"), &["cages", P]);
    check(&format!(r#"{{"title": "Diagonal Sudoku", "puzzle": "{Q}"}}"#), &[X]);
    check(&format!("Easy\n{p}\nSudoku X\n{q}\n{q}\nHard\n{p}"), &[P, X, X, P]);
    check(&format!("Sudoku X\n\nOne\n{q}\nTwo\n{q}\nClassic\n{p}"), &[X, X, P]);
    for heading in [
        "Sudoku X-Wing",
        "A killer",
        "Sudoku 9 x 9",
        "Sudoku by Max Knight",
        "Sudoku with diagonal symmetry",
    ] {
        check(&format!("{heading}\n{q}See also: Killer Sudoku"), &[Q]);
    }
}

#[test]
fn what_only_sounds_like_a_variant_is_read() {
    let fields = r#""variant": "classic", "diagonal": false, "cages": [], "thermos": null,
        "symmetry": "diagonal", "diagonalSymmetry": true, "title": "A killer", "type": "easy",
        "rules": {"antiKnight": false}"#;
    check(&format!(r#"{{"puzzle": "{Q}", {fields}}}"#), &[Q]);
    check(&format!("puzzle,variant,diagonal\n{P},,0\n{Q},Standard 9x9,FALSE"), &[P, Q]);
    check(&format!("https://example.org/sudoku?diagonal=0&bd={}", Q.replace('.', "0")), &[Q]);
}

#[test]
fn a_records_full_grid_is_its_solution_under_any_key() {
    check(&format!(r#"{{"b": "{S}", "a": "{Q}"}}"#), &[Q]);
    check(&format!(r#"{{"in": {{"grid": "{Q}"}}, "out": {{"grid": "{S}"}}}}"#), &[Q]);
    check(&format!(r#"[["{Q}", "{S}"], ["{Q}", "{S}"]]"#), &[Q, Q]);
    check(&format!(r#"{{"a": "{FOUR}", "b": "4321214314323214"}}"#), &[FOUR]);
    check(&format!(r#"{{"a": "{P}", "b": "{S}"}}"#), &[P, S]);
    check(&format!("state,puzzle\n4321214314323214,{FOUR}"), &["4321214314323214"]);
    check(&format!("state,puzzle\n4321214314323214.0,{FOUR}"), &[FOUR, "not a grid"]);
}

#[test]
fn a_record_without_a_puzzle_keeps_its_place() {
    let good = format!(r#"{{"id": 1, "input": "{P}"}}"#);
    let solution = format!(r#"{{"id": 2, "solution": "{S}"}}"#);
    for bad in [r#"{"id": 2}"#, r#"{"id": 2, "input": ""}"#, "{}"] {
        check(
            &format!("{bad}\n{good}\n{bad}\n{good}\n{bad}"),
            &["line 1", P, "line 3", P, "line 5"],
        );
        check(&format!(r#"{{"all": [{good}, {bad}, {good}]}}"#), &[P, "has no puzzle", P]);
    }
    check(&format!("{good}\n{solution}\n{good}"), &[P, "line 2", P]);
    let chat = r#"{"role": "system", "content": "Solve it"}, {"role": "user", "content": "#;
    check(&format!(r#"{{"tags": [{{"a": 1}}], "input": [{chat}"{P}"}}]}}"#), &[P]);
}

#[test]
fn a_quoted_field_may_go_on_over_lines() {
    for text in [
        format!("title,puzzle\n\"Monday,\nback page\",{P}\nTuesday,{Q}"),
        format!("\"Monday,\r\nback page\",{P}\r\nTuesday,{Q}"),
        format!("{P};\"Monday,\nback page\"\n{Q};Tuesday"),
    ] {
        check(&text, &[P, Q]);
        assert_eq!(title_of(&text).unwrap(), "Monday, back page");
    }
    check(&format!("{P},\"Monday\n{Q},\"Tuesday\n{P}"), &[P, Q, P]);
}

#[test]
fn givens_may_be_listed_with_their_places() {
    let list = |first, form: &str, gap: &str| {
        let fill = |(row, column, digit): (usize, usize, char)| {
            let form = form.replace('R', &row.to_string()).replace('C', &column.to_string());
            form.replace('D', &digit.to_string())
        };
        Vec::from_iter(givens(first).map(fill)).join(gap)
    };
    for first in [0, 1] {
        for form in
            ["R C D", "R,C,D", "R\tC\tD", "(R, C, D)", "RCD", r#"{"row": R, "col": C, "value": D}"#]
        {
            check(&list(first, form, "\n"), &[Q]);
        }
        check(&format!("27\n{}\n0 0 0", list(first, "R C D", "\n")), &[Q]);
        check(&format!("x,y,value\n{}", list(first, "C,R,D", "\n")), &[Q]);
        for form in [
            "[R, C, D]",
            r#"{"x": C, "y": R, "digit": D}"#,
            r#"{"pos": {"r": R, "c": C}, "v": "D"}"#,
        ] {
            check(&format!("[{}]", list(first, form, ", ")), &[Q]);
            check(&format!(r#"{{"moves": [{}], "board": "{P}"}}"#, list(first, form, ", ")), &[P]);
        }
    }
    for gap in ["\n", " ", ", "] {
        for form in ["rRcC=D", "initial(R,C,D).", "grid[R][C] = D;"] {
            check(&list(1, form, gap), &[Q]);
        }
        for form in ["(R, C): D,", r#""R,C": "D","#, "'rRcC': D,"] {
            check(&format!("start = {{{}}}", list(0, form, gap.trim_matches(','))), &[Q]);
        }
    }
    check(&list(1, "g(R,C,D).", "\n").replace("g(3,9,1)", "g(3,9,)"), &["line 9, character 1"]);
    check(&format!("{{{}}}", list(1, "(R,C): D", ", ").replace("(3,9):", "")), &["has no place"]);
    let every_cell =
        Q.char_indices().map(|(at, cell)| format!("({}, {}): '{cell}'", at / 9, at % 9));
    check(&format!("{{{}}}", Vec::from_iter(every_cell.skip(1)).join(", ")), &["r1c1 is missing"]);
    for first in [0, 1] {
        check(&list(first, "D R C", "\n"), &["the digit comes first"]);
        check(&format!("digit row column\n{}", list(first, "D R C", "\n")), &[Q]);
    }
    check(
        &format!("row(1..9).\nsize(9,3,3).\n{}\n#show s/3.", list(1, "given(R,C,D).", "\n")),
        &[Q],
    );
    check(&format!("[{}]", list(1, r#"{"cell": "rRcC", "value": D}"#, ",")), &[Q]);
    check(&format!("{}\n1 5 7", list(1, "R C D", "\n")), &["r1c5 is listed twice"]);
}

#[test]
fn a_record_for_each_cell_keeps_givens_digits_and_notes_apart() {
    let cell = |(at, digit)| match (at, digit) {
        (0, _) => r#"{"value": 7, "editable": true, "notes": []}"#.to_owned(),
        (1, _) => r#"{"value": 0, "editable": true, "notes": [3]}"#.to_owned(),
        (2, _) => r#"{"value": 0, "editable": true, "notes": [9, 5]}"#.to_owned(),
        (_, '.') => r#"{"value": 0, "editable": true, "notes": []}"#.to_owned(),
        _ => format!(r#"{{"value": {digit}, "editable": false, "notes": []}}"#),
    };
    let text = format!("[{}]", Vec::from_iter(Q.chars().enumerate().map(cell)).join(",\n"));
    let puzzle = input::parse(&text).unwrap();
    assert_eq!(puzzle.givens().to_string(), Q);
    assert_eq!(puzzle.position().to_string(), format!("7{}", &Q[1..]));
    assert!(puzzle.notes().unwrap().to_string().starts_with(". 3 59 . "));
}

#[test]
fn minified_json_streams_and_its_faults_keep_their_columns() {
    let record = format!(r#"{{"title":"a\"],é","puzzle":"{P}"}},"#);
    let start = format!("[{}{{\"puzzle\":\"", record.repeat(1500));
    let all = entries(format!("{start}{}\"}}]", &Q[1..]).as_bytes());
    assert!(all.len() == 1501 && all[..1500].iter().all(|entry| entry == P));
    assert!(all[1500].starts_with(&format!("line 1, character {}:", start.chars().count() + 1)));
}
