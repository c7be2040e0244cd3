//! `--marks` and `--boxes`, and what is said when one of them may be wanted.

use whydoku::grid::{Cell, Size};

use crate::common::{CLASSIC, whydoku};

fn grid_of(cell: impl Fn(Cell) -> String) -> String {
    let cells = Vec::from_iter(Size::Nine.cells().iter().map(cell));
    cells.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn notes_of_two_places_in_a_box_change_no_answer() {
    let board = whydoku::input::parse(CLASSIC).unwrap().board();
    let marks = grid_of(|cell| {
        let its_box = board.rules().houses_of(cell).last().unwrap();
        let noted =
            board.candidates(cell).iter().filter(|&it| board.spots_in(its_box, it).len() == 2);
        let text: String = noted.chain(board.grid().get(cell)).map(|it| it.to_string()).collect();
        if text.is_empty() { ".".into() } else { text }
    });
    let givens = whydoku(&["convert", CLASSIC, "--to", "grid"], "").ok();
    // A board may show the notes, with a key under it.
    let words = |text: String| {
        Vec::from_iter(text.lines().filter(|it| !it.starts_with("  ")).map(String::from))
    };
    for command in ["hint", "solve", "why", "explain", "rate"] {
        let plain = words(whydoku(&[command], &givens).ok());
        for above in [String::new(), givens.clone(), format!("[Puzzle]\n{givens}[Marks]\n")] {
            let noted = whydoku(&[command], format!("{above}{marks}"));
            assert_eq!(noted.errors, "");
            assert_eq!(words(noted.ok()), plain, "{command}");
        }
    }
    assert_eq!(whydoku(&["solve", "--marks", "complete"], &marks).out, "none\n");
    let one_slip = "tests/formats/bad/pm-true-candidate-erased.txt";
    whydoku(&["hint", one_slip], "").fails(1);
    whydoku(&["hint", one_slip, "--marks", "partial"], "").ok();
}

#[test]
fn a_stale_mark_that_unplaces_a_digit_is_named() {
    let marks = whydoku::input::parse(CLASSIC).unwrap().board().marks();
    let stale = |cell| if cell == Cell::new(1, 1) { "5" } else { "" };
    let input = grid_of(|cell| format!("{}{}", marks.get(cell), stale(cell)));
    let note = whydoku(&["convert"], input).errors;
    assert!(
        note.contains("the 5 in r1c1 is read as a pencil mark")
            && note.contains("r2c2 still lists"),
        "{note}"
    );
}

#[test]
fn tall_boxes_are_named_and_read_as_regions() {
    let file = "tests/formats/found/tall-boxes.txt";
    for command in ["solve", "why", "explain"] {
        assert!(whydoku(&[command, file], "").fails(1).contains("add --boxes tall"));
    }
    let solution = whydoku(&["solve", file, "--boxes", "tall"], "").ok();
    let givens = "...4......2.....16.42....1...2.3..5.";
    assert!(givens.chars().zip(solution.chars()).all(|(given, it)| given == '.' || given == it));
    assert_eq!(solution.len(), 37);
    // A grid that is ruled so needs no option.
    let ruled = whydoku(&["convert", file, "--boxes", "tall", "--to", "grid"], "").ok();
    let ruled = ruled.replace("rules: tall", "");
    assert_eq!(whydoku(&["solve"], &ruled).ok(), solution);
    assert!(whydoku(&["solve", "--boxes", "wide"], &ruled).fails(2).contains("other boxes"));
    assert!(!whydoku(&["why", file, "--boxes", "wide"], "").fails(1).contains("tall"));
}

#[test]
fn an_answer_is_in_the_puzzles_own_symbols() {
    for name in ["0-F", "A-P", "decimal"] {
        let file = format!("tests/formats/ok/size16-{name}.txt");
        let puzzle = whydoku::input::parse(&std::fs::read_to_string(&file).unwrap()).unwrap();
        let answer = whydoku::input::parse(&whydoku(&["solve", &file], "").ok()).unwrap();
        assert_eq!(answer.alphabet(), puzzle.alphabet());
        assert!(puzzle.givens().iter().all(|given| answer.givens().holds(given)), "{name}");
    }
}

#[test]
fn a_sukaku_is_rated_by_its_candidates() {
    let rating =
        |puzzle: &str| whydoku(&["rate", "--columns", "solutions,level,technique,se"], puzzle).ok();
    let puzzle = whydoku::input::parse(include_str!("../../examples/puzzles/x-wing.txt")).unwrap();
    // Each given is a lone candidate that its peers still list, so that it is no placed digit.
    let sukaku: String = Size::Nine
        .cells()
        .iter()
        .flat_map(|cell| {
            let given = puzzle.givens().get(cell);
            Size::Nine.digits().iter().map(move |it| {
                let is_struck = cell == Cell::new(0, 0) && it.symbol() == '9';
                if given.is_none_or(|given| given == it) && !is_struck { it.symbol() } else { '.' }
            })
        })
        .collect();
    assert_eq!(whydoku(&["convert", "--to", "line"], &sukaku).ok().trim(), ".".repeat(81));
    assert_eq!(rating(&sukaku), rating(&puzzle.givens().to_string()));
}

#[test]
fn a_lesson_takes_the_reading_options() {
    let folder = tempfile::tempdir().unwrap();
    let tall = include_str!("../formats/found/tall-boxes.txt");
    let build = |setting: &str, puzzle: &str| {
        let lesson = format!("# Tall\n\n```sudoku\n{setting}\nshow: board\n{puzzle}```\n");
        std::fs::write(folder.path().join("a.md"), lesson).unwrap();
        crate::common::whydoku_in(folder.path(), &["site", ".", "-o", "out"], "").ok();
        std::fs::read_to_string(folder.path().join("out/a.html")).unwrap()
    };
    assert_eq!(build("marks: partial", tall), build("boxes: wide", tall));
    assert_ne!(build("rules: tall", tall), build("boxes: wide", tall));
    // Stored lessons name the cells and the steps of a tall puzzle with its columns as rows.
    let cells = whydoku::input::parse(tall).unwrap().givens().to_string().into_bytes();
    let turned = String::from_iter((0..36).map(|at| cells[at % 6 * 6 + at / 6] as char)) + "\n";
    assert_eq!(build("boxes: tall\nstep: 5", tall), build("step: 5", &turned));
    let cages = "cages:\naa..\n....\n....\n....\nsums: a=3\n";
    let line = "puzzle: ................ rules: diagonal; cage 3: r1c1 r1c2";
    assert_eq!(build("rules: killer, diagonal", cages), build(line, ""));
}
