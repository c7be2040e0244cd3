//! `solve`, `rate` and `generate`, run as a user runs them.
#![cfg(feature = "cli")]

use std::io::{Seek, Write};
use std::process::Command;

use whydoku::grid::Grid;

const PROPER: &str = "12..3..2.1.34..1";
const SOLUTION: &str = "1234341221434321";

struct Ran {
    out: String,
    err: String,
    status: i32,
}

fn run(words: &str, input: &str) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let ran = command.args(words.split(' ')).stdin(file).output().unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { out, err, status: ran.status.code().unwrap() }
}

/// A proper puzzle, one that is cut short, a repeated given, no solution, and many.
fn mixed_collection() -> String {
    [PROPER, "12..3..2.1.34..", "1.1.............", "12....3...4.....", "1..............."]
        .join("\n")
}

#[test]
fn solve_keeps_a_line_for_every_entry() {
    let ran = run("solve", &mixed_collection());
    assert_eq!(ran.out, format!("{SOLUTION}\nunreadable\nnone\nnone\nmany\n"));
    assert!(ran.err.contains("(standard input):2:"), "the bad line is named: {}", ran.err);
    assert_eq!(ran.status, 2);
}

#[test]
fn solve_says_no_unless_there_is_one_solution() {
    assert_eq!(run("solve", PROPER).status, 0);
    assert_eq!(run("solve", "1...............").status, 1);
    let ran = run("solve", "1.1.............");
    assert_eq!((ran.out.as_str(), ran.status), ("none\n", 1));
    assert!(ran.err.contains("r1c1") && ran.err.contains("r1c3"), "{}", ran.err);
}

#[test]
fn input_with_no_puzzle_gives_no_output() {
    for command in ["solve", "rate", "rate --format json"] {
        let ran = run(command, "hello");
        assert_eq!((ran.out.as_str(), ran.status), ("", 2), "{command}");
    }
}

#[test]
fn rate_says_what_is_wrong_whichever_columns_are_shown() {
    let rows =
        |columns| run(&format!("rate --format csv --columns {columns}"), &mixed_collection());
    assert_eq!(
        rows("solutions,level").out,
        "solutions,level\n1,easy\nunreadable,\n0,\n0,\nmany,\n"
    );
    assert_eq!(
        rows("level").out,
        "level\neasy\nunreadable\nno-solution\nno-solution\nmany-solutions\n"
    );
}

#[test]
fn rate_takes_its_format_from_the_file_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rows.json");
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    assert!(
        command.args(["rate", ".234341221434321", "-o"]).arg(&path).status().unwrap().success()
    );
    let rows: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let expected = serde_json::json!([{
        "puzzle": ".234341221434321", "title": null, "solutions": "1", "level": "easy",
        "technique": "full-house", "se": "1.0", "effort": rows[0]["effort"].as_u64().unwrap(),
    }]);
    assert_eq!(rows, expected);
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let puzzles = run("generate --size 6 --count 150 --seed 1 --jobs 1", "").out;
    assert_eq!(puzzles.lines().count(), 150);
    assert_eq!(run("generate --size 6 --count 150 --seed 1 --jobs 3", "").out, puzzles);
    for command in ["solve", "rate"] {
        let [one, three] = [1, 3].map(|jobs| run(&format!("{command} --jobs {jobs}"), &puzzles));
        assert_eq!((one.status, one.err.as_str()), (0, ""));
        assert_eq!(one.out, three.out);
    }
}

#[test]
fn rate_agrees_with_what_generate_was_asked_for() {
    let puzzles = run("generate --technique naked-pair --count 2 --seed 1", "").out;
    let rows = run("rate --columns level,technique --format csv", &puzzles).out;
    assert_eq!(rows, "level,technique\nmedium,naked-pair\nmedium,naked-pair\n");
}

#[test]
fn generate_reports_a_seed_that_makes_the_same_again() {
    let first = run("generate --size 6 --count 3", "");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(run(&format!("generate --size 6 --count 3 --seed {seed}"), "").out, first.out);
}

#[test]
fn generate_gives_up_clearly() {
    let ran = run("generate --size 4 --technique jellyfish --max-tries 200 --count 9 --seed 1", "");
    assert_eq!((ran.out.as_str(), ran.status), ("", 3));
    assert!(ran.err.contains("200 tries") && ran.err.contains("jellyfish"), "{}", ran.err);
}

fn shared(name: &str) -> String {
    let path = format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

#[test]
#[ignore = "needs ../shared/data"]
fn solve_counts_every_known_puzzle_right() {
    for name in ["solution-counts.tsv", "awkward.tsv"] {
        let table = shared(name);
        for row in table.lines().skip(1) {
            let fields: Vec<_> = row.split('\t').collect();
            let count = match run("solve", fields[0]).out.trim_end() {
                "none" => "0",
                "many" => "many",
                solution => solution.parse::<Grid>().map_or("no answer", |_| "1"),
            };
            assert_eq!(count, fields[1], "{row}");
        }
        println!("{name}: all {} rows right", table.lines().count() - 1);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn solve_completes_every_puzzle_of_the_standard_lists() {
    let puzzles = shared("top1465.txt") + &shared("17-clue.txt");
    let solutions = run("solve", &puzzles).out;
    assert_eq!(solutions.lines().count(), puzzles.lines().count());
    for (puzzle, solution) in puzzles.lines().zip(solutions.lines()) {
        let [puzzle, solution] = [puzzle, solution].map(|line| line.parse::<Grid>().unwrap());
        assert!(solution.filled().len() == 81 && solution.find_repeat().is_none());
        assert!(puzzle.iter().all(|given| solution.holds(given)));
    }
}
