//! `check --run`: whole programs, on several puzzles.

use whydoku::commands::check::{Attempt, Exit, Programs};
use whydoku::commands::{Output, Status};
use whydoku::render::{Format, Renderer};

use super::parts::BUGS;
use super::student::{self, Bug, PLAIN, Style};

/// The marks of a student's solver on the built-in puzzles. A long search counts as too slow.
fn marks(style: Style) -> (Status, String) {
    let puzzles = Programs::built_in_puzzles();
    let run = |_, index: usize| {
        let run = student::run(Programs::input(&puzzles[index], false).trim(), style, 0);
        let exit = if run.is_ok() { Exit::Fine } else { Exit::OutOfTime };
        let output = run.map_or_else(|so_far| so_far, |run| run.output).into();
        Ok(Attempt { output, errors: String::new(), exit })
    };
    let (renderer, mut text) = (Renderer::new(Format::Text), Vec::new());
    let programs = Programs { puzzles: puzzles.clone(), files: Vec::new(), run: &run };
    let status = programs.mark(&mut Output::new(&mut text, &renderer)).unwrap();
    (status, String::from_utf8(text).unwrap().split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn each_known_bug_shows_on_the_built_in_puzzles_and_is_named() {
    let short_boxes: [(Bug, &[&str]); 2] =
        [(Bug::BoxSides(2, 3), &["were 2 by 3"]), (Bug::BoxSides(3, 2), &["were 3 by 2"])];
    for (bug, words) in BUGS.into_iter().chain(short_boxes) {
        let style = Style { bug: Some(bug), ..PLAIN };
        let (status, told) = marks(style);
        assert!(
            status == Status::No && words.iter().any(|it| told.contains(it)),
            "{bug:?}: {told}"
        );
    }
    let (_, told) = marks(PLAIN);
    assert!(
        told.contains("passes 5 of 6") && told.contains("deep backtracking out of time"),
        "{told}"
    );
}

/// These write their programs for `sh`.
#[cfg(unix)]
mod in_a_shell {
    use std::fs;

    use serde_json::{Value, json};

    use super::super::{NINE, SMALL};
    use crate::common::{whydoku, whydoku_in};

    const SOLVER: &str = concat!("'", env!("CARGO_BIN_EXE_whydoku"), "' solve 2>/dev/null");

    fn results(more: &[&str]) -> (i32, Vec<String>) {
        let run = whydoku(&[&["check", "--format", "json", "--run"], more].concat(), "");
        let report: Value =
            serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.errors));
        let result = |it: &Value| it["result"].as_str().unwrap().to_owned();
        (run.status, report["results"].as_array().unwrap().iter().map(result).collect())
    }

    #[test]
    fn an_answer_alone_is_enough_and_no_answer_is_right_only_where_there_is_none() {
        assert_eq!(results(&[SOLVER]), (0, vec!["passed".to_owned(); 6]));
        assert_eq!(results(&[SOLVER, "--rows"]).0, 0);
        assert_eq!(results(&["true"]).1[3..], ["no-answer", "passed", "no-answer"]);
        assert_eq!(results(&["cat"]).1[2..5], ["wrong-answer", "passed", "passed"]);
        assert_eq!(results(&["tr 0 1"]).1[4], "wrong-answer");
        assert_eq!(results(&[&format!("echo {NINE}")]).1[0], "other-puzzle");
    }

    #[test]
    fn the_puzzle_comes_as_a_line_or_as_rows() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("two.txt"), format!("{SMALL}\n{SMALL}\n")).unwrap();
        let check = ["check", "--puzzle", "two.txt", "--run", "cat >> got", "--rows"];
        whydoku_in(folder.path(), &check[..5], "");
        whydoku_in(folder.path(), &check, "");
        let got = fs::read_to_string(folder.path().join("got")).unwrap();
        assert_eq!(got, "0030002001000200\n".repeat(2) + &"0030\n0020\n0100\n0200\n".repeat(2));
    }

    #[test]
    fn a_crash_shows_the_programs_own_error() {
        let run =
            whydoku(&["check", "--run", "printf 'IndexError: \\033too far\\n' >&2; exit 1"], "");
        assert!(run.status == 1 && run.out.contains("    IndexError: too far\n"), "{}", run.out);
        assert_eq!(results(&["kill -SEGV $$"]).1[4], "crashed");
    }

    #[test]
    fn a_limit_ends_the_whole_tree_and_the_marking() {
        let folder = tempfile::tempdir().unwrap();
        // The child holds a pipe open for as long as it lives, so `cat` ends only when it does.
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let reader = std::process::Command::new("cat").arg(&pipe).spawn();
        let command = format!("sleep 1000 > '{}' & wait", pipe.display());
        let (status, found) = results(&[&command, "--time-limit", "2"]);
        assert_eq!((status, json!(found[..2])), (1, json!(["out-of-time", "not-run"])));
        assert!(reader.unwrap().wait().unwrap().success());
        let flood = results(&["cat /dev/zero", "--time-limit", "600"]).1;
        assert_eq!(flood[..2], ["too-much-output", "not-run"]);
    }

    #[test]
    fn a_class_gets_a_row_each_and_a_name_never_becomes_code() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("-a b.sh", SOLVER), ("b;touch x;$(touch x)'\".sh", "cat")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        for command in ["sh {}", "sh \"{}\"", "sh '{}'"] {
            let check = ["check", "--run", command, "*.sh", "--puzzle", SMALL, "--format", "csv"];
            let run = whydoku_in(folder.path(), &check, "");
            let rows = format!(
                "file,verdict,passed,puzzles,failed_on,result,fault\n'-a b.sh,correct,1,1,,,\n\
                 \"b;touch x;$(touch x)'\"\".sh\",faulty,0,1,{SMALL},wrong-answer,skipped\n"
            );
            assert_eq!((run.status, run.out), (1, rows), "{}", run.errors);
        }
        let nested = whydoku_in(folder.path(), &["check", "--run", "sh -c \"sh {}\"", "*.sh"], "");
        assert!(nested.fails(2).contains("outside the quotes"));
        assert!(!folder.path().join("x").exists());
    }
}
