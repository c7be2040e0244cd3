//! `whydoku check`, on seeded solvers with a bug and without.

mod partial;
mod parts;
mod programs;
mod student;
mod variants;

use serde_json::{Value, json};
use whydoku::verify::{Verdict, verify};

use crate::common::{whydoku, whydoku_in};
use student::{Bug, Cells, PLAIN, Prints, Style};

const UNSOLVABLE: &str = "16......34.......4.41..53........26.";

fn check(output: &str, more: &[&str]) -> (i32, Value) {
    let run = whydoku(&[&["check", "--format", "json"], more].concat(), output);
    (run.status, serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.errors)))
}

/// The status, and the words on one line, without the board.
fn told(output: &str) -> (i32, String) {
    let run = whydoku(&["check"], output);
    let lines = run
        .out
        .lines()
        .chain(run.errors.lines())
        .filter(|line| !line.starts_with("    ") && !line.contains('|'));
    (run.status, lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn assert_log_verifies(output: &str, what: &str) {
    let log = whydoku(&["check", "--format", "log"], output).out;
    assert_eq!(verify(log.as_bytes()).next().expect(what).unwrap(), Verdict::Verified, "{what}");
}

fn printed(puzzle: &str, style: Style) -> String {
    student::run(puzzle, style, 0).expect("the search is short").output
}

const SMALL: &str = "..3...2..1...2..";
const NINE: &str =
    ".9..6....6....948..2..41..6..5.....9.8..9..1.7.....8..4..17..5..576....2....2..7.";

fn boards(lines: &str) -> String {
    lines.split_whitespace().collect::<Vec<_>>().join("\n")
}

#[test]
fn singles_that_outlive_their_guess_are_not_undone() {
    // The last board changes the guess in r1c1, and keeps the singles that the old one forced.
    let run = boards(
        "007900302003006094000400060809700600020000030001002409070005000590100200308004900
         007900302003006094000400060809700600020000030001002409070005000590100200308004900
         107908352283506094905400060809700600020000030001002409070005000590100200308004900
         407908352283506094905400060809700600020000030001002409070005000590100200308004900",
    );
    let fault = json!({"kind": "not-undone", "board": 4, "cell": "r1c6", "digit": 8});
    assert_eq!(check(&run, &[]).1["fault"], fault);
}

#[test]
fn a_plain_solver_has_the_counts_and_the_guesses_of_backtrack() {
    for prints in [Prints::OnEntry, Prints::AfterEachChange, Prints::EvenClashes] {
        let run = printed(SMALL, Style { prints, ..PLAIN });
        let (_, report) = check(&run, &["-a", "backtrack"]);
        assert_eq!((&report["guesses"], &report["backtracks"]), (&json!(14), &json!(2)));
        assert_eq!(
            (&report["reference"]["guesses"], &report["reference"]["parting"]),
            (&json!(14), &Value::Null)
        );
    }
    let run = printed(SMALL, Style { cells: Cells::Last, ..PLAIN });
    let (_, report) = check(&run, &["-a", "backtrack"]);
    assert_eq!(
        report["reference"]["parting"],
        json!({"board": 2, "shared": 0, "yours": "1@r4c4", "ours": "1@r1c1"})
    );
}

#[test]
fn a_run_that_stops_is_unfinished_unless_it_ends_on_a_clash() {
    let stopped = boards("..3...2..1...2.. 1.3...2..1...2..");
    assert_eq!(
        check(&stopped, &[]),
        (
            3,
            json!({"verdict": "unfinished", "boards": 2, "guesses": 1, "backtracks": 0, "fault": null})
        )
    );
    let clash = boards("..3...2..1...2.. ..3...2..1...2.. 3.3...2..1...2..");
    assert_eq!(
        check(&clash, &[]).1["fault"],
        json!({"kind": "clash", "board": 3, "cell": "r1c1", "digit": 3})
    );
    // With the puzzle given, the first board may already hold a guess.
    assert_eq!(check(&stopped[17..], &["--puzzle", SMALL]).1["guesses"], 1);
}

#[test]
fn each_verdict_reads_as_it_did() {
    let told_of = |(bug, _)| {
        student::run(NINE, Style { bug: Some(bug), ..PLAIN }, 0).ok().map(|run| told(&run.output).1)
    };
    let mut verdicts: Vec<_> = parts::BUGS.into_iter().filter_map(told_of).collect();
    let right = printed(NINE, PLAIN);
    let (puzzle, answer) = (&right[..82], &right[right.len() - 82..]);
    let crash = format!(
        "{}Traceback (most recent call last):\nIndexError: list index out of range",
        &right[..820]
    );
    let source =
        format!("board = '{NINE}'\ndef solve():\n    for d in digits:\n        if fits(d):\n");
    for output in [
        puzzle,
        answer,
        &right[..820],
        &right[..860],
        &crash,
        &source,
        &puzzle.repeat(200),
        "Hello",
    ] {
        verdicts.push(told(output).1);
    }
    verdicts
        .push(whydoku(&["check"], printed(NINE, Style { bug: Some(Bug::NoErase), ..PLAIN })).out);
    verdicts.push(whydoku(&["check", "-a", "mrv"], printed(SMALL, PLAIN)).ok());
    insta::assert_snapshot!(verdicts.join("\n\n"));
}

#[test]
fn a_run_may_start_before_its_puzzle_or_after_its_first_guess() {
    let right = printed(NINE, PLAIN);
    let given = |count| NINE[..count].to_owned() + &".".repeat(81 - count) + "\n";
    let from_empty: String = (0..81).map(given).chain([right.clone()]).collect();
    for (output, more) in [(&from_empty[..], &[][..]), (&from_empty, &["--puzzle", NINE])] {
        assert_eq!(check(output, more).0, 0);
    }
    for prints in [Prints::OnEntry, Prints::EvenClashes] {
        for puzzle in [SMALL, ".1..2.......4..3"] {
            let output = printed(puzzle, Style { prints, ..PLAIN });
            assert_eq!(told(&output[17..]).0, 0, "{output}");
            assert_log_verifies(&output[17..], &output);
        }
    }
}

#[test]
fn of_several_puzzles_the_first_that_fails_is_explained() {
    let [small, nine] = [SMALL, NINE].map(|puzzle| printed(puzzle, PLAIN));
    assert!(told(&format!("{small}{nine}")).1.contains("correct on these 2 puzzles"));
    let output = small + &printed(NINE, Style { bug: Some(Bug::BoxSides(4, 4)), ..PLAIN });
    let (status, told) = told(&output);
    assert!(status == 1 && told.contains("It is right on 1 puzzle, and starts another"), "{told}");
    assert_log_verifies(&output, "the second puzzle");
}

#[test]
fn a_damaged_board_is_reported_and_never_the_cause_of_blame() {
    let damaged = |style| printed(NINE, style).replacen("\n1", "\n", 1);
    let (status, words) = told(&damaged(PLAIN));
    assert!(status == 0 && words.contains("at line 2, a board has 80 cells"), "{words}");
    let (status, words) = told(&damaged(Style { bug: Some(Bug::BoxSides(4, 4)), ..PLAIN }));
    assert!(status == 2 && words.contains("at line 2, a board has 80 cells"), "{words}");
}

/// A line of `runs.tsv` has a file, whether its solver is right, and a pattern for fair advice.
#[test]
#[ignore = "needs ../shared/data and python3"]
fn runs_in_the_shapes_of_real_programs_are_judged_as_a_teacher_would() {
    let data = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let table = std::fs::read_to_string(data.join("runs.tsv")).unwrap();
    let is_misjudged = |line: &&str| {
        let [file, solver, advice, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (status, told) = told(&std::fs::read_to_string(data.join("runs").join(file)).unwrap());
        let search = "import re, sys; sys.exit(not re.search(sys.argv[1], sys.argv[2], re.I))";
        let found =
            std::process::Command::new("python3").args(["-c", search, advice, &told]).status();
        !found.unwrap().success()
            || !matches!((solver, status), ("right", 0) | ("wrong", 1) | ("unusable", 2 | 3))
    };
    let (runs, misjudged) =
        (table.lines().count() - 1, table.lines().skip(1).filter(is_misjudged).collect::<Vec<_>>());
    println!("{} of {runs} runs are judged fairly", runs - misjudged.len());
    assert!(runs > 0 && misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn the_page_plays_the_run_and_opens_at_the_fault() {
    let run = printed(NINE, Style { bug: Some(Bug::NoErase), ..PLAIN });
    let page = whydoku(&["check", "--format", "html"], run);
    assert_eq!(page.status, 1, "{}", page.errors);
    for words in ["Your solver guesses", "is still there", "class=\"end\" data-cue="] {
        assert!(page.out.contains(words), "{words}");
    }
    assert!(!page.out.contains("reached its limit") && !page.out.contains("\"opensAt\": 0,"));
}

#[test]
fn a_class_gets_a_row_each_and_a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let good = printed(SMALL, PLAIN);
    for (name, text) in
        [("=a", good.as_str()), ("b", "..3...2..1...2..\n3.3...2..1...2.."), ("c", "hello")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = whydoku_in(folder.path(), &["check", "=a", "b", "c", "--format", "csv"], "");
    let rows = "file,verdict,boards,guesses,backtracks,fault,board,cell,digit\n\
                '=a,correct,16,14,2,,,,\nb,faulty,2,0,0,clash,2,r1c1,3\nc,unreadable,,,,,,,\n";
    assert_eq!(run.out, rows);
    assert!(run.fails(2).contains("no board was found"));
}

#[test]
fn an_endless_run_ends_when_it_prints_nothing_new() {
    use std::io::Write;
    use std::process::{Command, Stdio};
    for (again, status) in [("1.3...2..1...2..\n..3...2..1...2..\n", 1), ("1.3...2..1...2..\n", 3)]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
        let command = command.args(["check", "--puzzle", SMALL]).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        while input.write_all(again.repeat(100).as_bytes()).is_ok() {}
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}
