//! `whydoku figure`. `.ci/figures` compiles its TikZ and runs `dot`.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{CLASSIC, ROOT, Run, whydoku, whydoku_in};

const X_WING: &str = "examples/puzzles/x-wing.txt";
const CHAINS: &str = "examples/puzzles/chains.txt";

fn figure(arguments: &str) -> Run {
    whydoku(&Vec::from_iter(["figure"].into_iter().chain(arguments.split(' '))), "")
}

/// What the picture says of itself, for a reader who cannot see it.
fn label(arguments: &str) -> String {
    let svg = figure(arguments).ok();
    let document = roxmltree::Document::parse(&svg).unwrap();
    document.root_element().attribute("aria-label").unwrap().to_owned()
}

#[test]
fn a_step_is_drawn_as_an_article_draws_it() {
    let x_wing = label(&format!("{X_WING} --technique x-wing"));
    assert!(x_wing.contains("Struck out: 3 in r3c9 and r9c9."), "{x_wing}");
    assert_eq!(label(&format!("{X_WING} --step 30")), x_wing);
    let article = whydoku(&["explain", X_WING, "--layout", "article", "--format", "html"], "").ok();
    assert!(article.contains(&x_wing));
}

#[test]
fn an_authors_marks_go_on_any_board() {
    let marked = label(&format!("{CLASSIC} --mark r1,r2c2 --partner 4@r1c3 --strike 1@r1c3"));
    for part in
        ["candidates", "Shaded: row 1.", "Outlined: r2c2.", "Marked: 4 in r1c3.", "out: 1 in r1c3."]
    {
        assert!(marked.contains(part), "{marked}");
    }
    assert_eq!(label(&format!("{CLASSIC} --step 3 --plain")), "A 9×9 grid with 32 digits.");
    assert_eq!(label(&format!("{CLASSIC} --step end")), "A 9×9 grid with 81 digits.");
    assert_eq!(label(&format!("{CLASSIC} --step 0")), label(CLASSIC));
    assert!(figure(&format!("{CLASSIC} --strike 5@r1c3")).errors.contains("not a candidate"));
}

#[test]
fn a_figure_needs_no_style_sheet_and_takes_the_theme() {
    let theme = tempfile::tempdir().unwrap();
    fs::create_dir(theme.path().join("html")).unwrap();
    fs::write(theme.path().join("html/theme.css"), ":root { --removed: #ab12cd; }").unwrap();
    let theme = theme.path().to_str().unwrap();
    for subject in ["--step 20", "--step 20 --tree", "--step 20 --notation a1"] {
        let run = |format| {
            let mut arguments = vec!["figure", CLASSIC, "-a", "forward", "--templates", theme];
            arguments.extend(subject.split(' ').chain(["--format", format]));
            whydoku(&arguments, "").ok()
        };
        let svg = run("svg");
        assert!(!["<style", "var("].iter().any(|it| svg.contains(it)));
        assert!(svg.contains("#ab12cd"), "{subject}");
        assert!(run("tex").contains("{removed}{HTML}{AB12CD}"));
    }
}

#[test]
fn a_png_keeps_accents_and_other_alphabets() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("diagram")).unwrap();
    // The font has no Chinese, so the last is the box for a missing letter.
    let pictures = ["e", "é", "ő", "λ", "ж", "й", " ", "中"].map(|letter| {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="15">{letter}</text></svg>"#);
        fs::write(folder.path().join("diagram/board.svg"), svg).unwrap();
        whydoku_in(folder.path(), &["figure", CLASSIC, "--templates", ".", "-o", "a.png"], "").ok();
        let png = fs::read(folder.path().join("a.png")).unwrap();
        fs::remove_file(folder.path().join("a.png")).unwrap();
        png
    });
    assert_eq!(BTreeSet::from_iter(&pictures).len(), pictures.len());
}

/// Cell by cell, the small digits that a diagram draws plainly.
fn pencil_marks(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let plain =
        document.descendants().filter(|it| it.attribute("data-pen") == Some("candidate plain"));
    plain
        .flat_map(|it| it.descendants())
        .filter(|it| it.is_text())
        .filter_map(|it| it.text())
        .collect()
}

#[test]
fn a_players_notes_are_drawn_as_written() {
    // The other empty cells have candidates too, which are not drawn.
    let svg = whydoku(&["figure"], "1 . 24 .\n. . . 3\n. 34 . .\n2 . . .\n").ok();
    assert_eq!(pencil_marks(&svg), "2434");
}

#[test]
fn a_tree_has_every_guess_and_dead_end_up_to_its_step() {
    let log = whydoku(&["trace", "-a", "forward", CLASSIC], "").ok();
    let is_step = |line: &&str| {
        ["guess", "contradiction", "backtrack"]
            .iter()
            .any(|it| line.starts_with(&format!("{{\"event\":\"{it}\"")))
    };
    let steps: Vec<_> = log.lines().filter(is_step).take(40).collect();
    let count = |event| steps.iter().filter(|line| line[10..].starts_with(event)).count();
    let dot = figure(&format!("-a forward {CLASSIC} --tree --step 40 --format dot")).ok();
    assert!(count("contradiction") > 1);
    assert_eq!(dot.matches("label=\"r").count(), count("guess"));
    assert_eq!(dot.matches("label=\"dead end").count(), count("contradiction"));
    assert_eq!(dot.matches("dashed").count(), count("backtrack"));
}

#[test]
fn a_large_tree_is_cut_short_and_still_counts_every_guess() {
    let dot = figure(&format!("-a backtrack {CLASSIC} --tree --format dot")).ok();
    let labels = || dot.split("label=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let folded =
        labels().filter_map(|it| it.split_once(" more")?.0.replace(',', "").parse::<usize>().ok());
    assert_eq!(labels().filter(|it| it.contains('=')).count() + folded.sum::<usize>(), 4_208);
    let svg = figure(&format!("-a backtrack {CLASSIC} --tree")).ok();
    let height = roxmltree::Document::parse(&svg)
        .unwrap()
        .root_element()
        .attribute("height")
        .unwrap()
        .parse();
    assert!(height.is_ok_and(|height: u32| height < 900), "it fits a slide");
    assert!(labels().count() < 200 && labels().any(|it| it == "solved"));
}

#[test]
fn a_step_deep_inside_a_long_search_is_found() {
    let puzzle =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    assert!(label(&format!("-a backtrack {puzzle} --step 90000")).contains("digits are guesses"));
}

#[test]
fn a_run_gives_numbered_files() {
    let folder = tempfile::tempdir().unwrap();
    let chains = format!("{ROOT}/{CHAINS}");
    for (flags, names) in [
        ("--step 8-10 -o s.svg", &["s-08.svg", "s-09.svg", "s-10.svg"][..]),
        ("--step 1-2 --tree -o t.tex", &["t-1.tex", "t-2.tex"]),
        ("--step 21 --line 4-end --width 90 -o l.png", &["l-4.png", "l-5.png"]),
    ] {
        let arguments = Vec::from_iter(["figure", &chains].into_iter().chain(flags.split(' ')));
        whydoku_in(folder.path(), &arguments, "").ok();
        assert!(names.iter().all(|name| folder.path().join(name).is_file()), "{flags}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 7);
    let file = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(file("s-09.svg").starts_with(figure(&format!("{CHAINS} --step 9")).ok().as_bytes()));
    assert_eq!(
        (&file("l-4.png")[1..4], &file("l-4.png")[16..20]),
        (&b"PNG"[..], &[0, 0, 0, 90][..])
    );
    assert_ne!(file("l-4.png"), file("l-5.png"));
}

#[test]
fn a_picture_that_does_not_exist_is_refused_with_the_cause() {
    for (flags, cause) in [
        ("--step 99", "there is no step 99: the last is 51"),
        ("--step 5-2", "runs backwards"),
        ("--step 1-3", "name them with -o"),
        ("--technique x-wing", "never uses x-wing"),
        ("--technique hidden-single --use 99", "there is no use 99"),
        ("--step 1 --line 1", "only a chain or a net has lines"),
        ("--line 1", "choose it with --step"),
        ("--format dot", "add --tree"),
        ("--mark r1c10", "r1c10 is not a cell"),
        ("--mark 4@r1c1", "that cell has another digit"),
        ("--width 99", "--width is for PNG"),
        ("-o picture.jpg", "writes no .jpg"),
    ] {
        let errors = figure(&format!("{CLASSIC} {flags}")).fails(2);
        assert!(errors.contains(cause), "{flags}: {errors}");
    }
}

#[test]
fn a_lesson_shows_a_tree() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("lessons")).unwrap();
    let block = format!("puzzle: {CLASSIC}\nshow: tree\nalgorithm: forward\nstep: 20");
    fs::write(folder.path().join("lessons/a.md"), format!("# A\n\n```sudoku\n{block}\n```\n"))
        .unwrap();
    let expected = label(&format!("{CLASSIC} -a forward --tree --step 20"));
    for (format, file) in [("html", "html/a.html"), ("markdown", "markdown/a-fig-1.svg")] {
        whydoku_in(folder.path(), &["site", "lessons", "--format", format, "-o", format], "").ok();
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(text.contains(&expected) && text.contains("dead end"), "{format}");
    }
}
