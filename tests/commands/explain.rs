//! `explain`, `trace`, `render` and `verify`, as a user runs them.

mod constraints;

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use crate::common::{CLASSIC, whydoku, whydoku_in};
use whydoku::solve::Algorithm;

const STUBBORN: &str =
    "..8...1...5.297.4..........1.......2.9.4.1.7....568...6.9.5.3.7..........4..3..9.";
const SMALL: &str = ".51...63....4..12......5..6.4.5.....";

/// `STUBBORN` with a wrong digit in r1c1 that clashes with nothing.
fn unsolvable() -> String {
    STUBBORN.replacen('.', "2", 1)
}

#[test]
fn the_wording_of_each_search_is_as_reviewed() {
    for algorithm in ["backtrack", "blocks", "forward", "mrv", "propagate", "dlx"] {
        let text = whydoku(&["explain", "-a", algorithm, STUBBORN], "").ok();
        let lines: Vec<_> = text.lines().collect();
        let excerpt = [&lines[16..110.min(lines.len() - 14)], &["[…]"], &lines[lines.len() - 14..]];
        insta::assert_snapshot!(algorithm, excerpt.concat().join("\n"));
    }
    let arguments = ["explain", "-a", "blocks", "--notation", "a1", "--format", "markdown", SMALL];
    insta::assert_snapshot!("markdown", whydoku(&arguments, "").ok());
}

#[test]
fn explain_gives_the_same_bytes_as_trace_and_render() {
    for (algorithm, format) in
        Algorithm::ALL.iter().zip(["text", "markdown", "html"].iter().cycle())
    {
        for limit in [&["--max-events", "900"][..], &[]] {
            let (search, style) = (["-a", algorithm.name(), STUBBORN], ["--format", format]);
            let log = whydoku(&[&["trace"], &search[..], limit].concat(), "").ok();
            let rendered = whydoku(&[&["render"], &style[..], limit].concat(), log).ok();
            let explained = whydoku(&[&["explain"], &search[..], &style, limit].concat(), "").ok();
            assert!(explained == rendered, "{algorithm} as {format} with {limit:?}");
        }
    }
}

#[test]
fn a_long_search_reads_in_a_few_hundred_lines_and_its_advice_works() {
    let text = whydoku(&["explain", "-a", "backtrack", CLASSIC], "").ok();
    assert!(text.lines().count() < 600);
    assert!(text.contains("4,208 guesses and 4,157 backtracks") && text.contains("of 9,611 steps"));

    let command: Vec<_> = text.lines().last().unwrap().split_whitespace().skip(1).collect();
    let step = command[command.iter().position(|&word| word == "--focus").unwrap() + 1];
    let line_of = |text: &str| {
        text.lines().find(|line| line.split_whitespace().next() == Some(step)).unwrap().to_owned()
    };
    assert!(line_of(&text).contains("fails"));
    assert!(!line_of(&whydoku(&command, "").ok()).contains("fails"));
}

#[test]
fn following_the_advice_leads_ever_deeper_and_keeps_the_readers_flags() {
    let advice = |text: &str| -> Vec<String> {
        text.lines().last().unwrap().split_whitespace().map(String::from).collect()
    };
    let flags = ["--notation", "a1", "--detail", "full"];
    let mut text =
        whydoku(&[&["explain", "-a", "backtrack", STUBBORN], &flags[..]].concat(), "").ok();
    let mut steps: Vec<u64> = Vec::new();
    while let [program, command @ ..] = &advice(&text)[..]
        && program == "whydoku"
    {
        let command: Vec<&str> = command.iter().map(String::as_str).collect();
        assert!(command.windows(4).any(|words| words == flags), "{command:?}");
        steps.push(command[command.len() - 2].parse().unwrap());
        assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
        text = whydoku(&command, "").ok();
    }
    assert!(!steps.is_empty() && text.trim_end().ends_with("full."), "{text}");
}

#[test]
fn a_focus_is_named_in_either_notation_and_a_step_that_is_no_guess_is_refused() {
    let focused = |focus| whydoku(&["trace", "-a", "backtrack", "--focus", focus, CLASSIC], "");
    assert!(focused("A3=1,A4=2").ok() == focused("r1c3=1,r1c4=2").ok());
    assert!(focused("2").ok().lines().next().unwrap().contains(r#""focus":2"#));
    assert!(focused("6").fails(2).contains("not the number of a guess"));
}

#[test]
fn plain_backtracking_blames_the_guesses_that_its_reason_speaks_of() {
    let text = whydoku(&["explain", "-a", "backtrack", "--format", "markdown", CLASSIC], "").ok();
    let words = text.replace(['*', '`'], "").split_whitespace().collect::<Vec<_>>().join(" ");
    let reason = "The only digit missing from row 1 is 6, but box 3 already has 6 (at r3c8).";
    let blame = "The guesses r1c3=1, r1c4=2, r1c6=4, r1c7=8 and r1c8=9 are enough";
    assert!(words.contains(&format!("{reason} {blame}")), "{}", &words[..2000]);
}

#[test]
fn an_extension_never_promises_what_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command, file| whydoku_in(folder.path(), &[command, "-o", file], CLASSIC);
    for (command, file) in [
        ("solve", "a.json"),
        ("convert", "a.html"),
        ("rate", "a.html"),
        ("why", "a.csv"),
        ("explain", "a.pdf"),
        ("trace", "a.html"),
    ] {
        assert!(run(command, file).fails(2).contains("this command writes no ."));
        assert!(!folder.path().join(file).exists());
        run(command, "a.out").ok();
    }
}

#[test]
fn more_detail_says_more() {
    let length = |detail| {
        whydoku(&["explain", "-a", "propagate", "--detail", detail, STUBBORN], "").ok().len()
    };
    assert!(length("brief") < length("normal") && length("normal") < length("full"));
}

#[test]
fn each_outcome_has_its_words_and_its_exit_status() {
    for algorithm in Algorithm::ALL.iter().map(|algorithm| algorithm.name()) {
        let none = whydoku(&["explain", "-a", algorithm, &unsolvable()], "");
        assert!(none.status == 1 && none.out.contains("There is no solution"), "{}", none.errors);
        let many = whydoku(&["explain", "-a", algorithm, "................"], "").ok();
        assert!(many.contains("has other solutions too"));
        let open =
            whydoku(&["explain", "-a", algorithm, "--max-guesses", "1", &".".repeat(36)], "");
        assert!(open.status == 3 && open.out.contains("Raise the limit with --max-guesses"));
    }
    let repeated = whydoku(&["explain", &STUBBORN.replacen('.', "8", 1)], "").fails(1);
    assert!(repeated.contains("r1c1") && repeated.contains("r1c3"), "{repeated}");
}

#[test]
fn a_large_puzzle_is_explained_in_its_own_alphabet() {
    let text = whydoku(&["explain", "-a", "propagate", "tests/formats/ok/size16-A-P.txt"], "").ok();
    assert!(text.contains("the only place for P in") && !text.contains("the only place for 1"));
}

#[test]
fn colour_is_only_for_a_terminal() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
        command.args(["explain", SMALL]).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.envs(variables.iter().copied()).output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in ["explain", "trace"] {
        let mut child = Command::new(env!("CARGO_BIN_EXE_whydoku"))
            .args([command, "-a", "backtrack", "--max-events", "all", CLASSIC])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn a_good_file_survives_a_failed_run_and_no_command_overwrites_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| whydoku_in(folder.path(), arguments, "");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("puzzle.txt"), STUBBORN).unwrap();
    run(&["explain", "puzzle.txt", "-o", "good.md"]).ok();
    run(&["trace", "puzzle.txt", "-o", "log.txt"]).ok();
    let good = read("good.md");
    assert!(good.starts_with("# A 9×9 Sudoku"), "the extension sets the format");

    fs::create_dir_all(folder.path().join("theme/markdown")).unwrap();
    fs::write(folder.path().join("theme/markdown/ending.md"), "Fine.\n{{ nonsense }}").unwrap();
    let message = run(&["explain", "puzzle.txt", "--templates", "theme", "-o", "good.md"]).fails(2);
    assert!(message.contains("theme/markdown/ending.md, line 2"), "{message}");
    run(&["explain", &STUBBORN[1..], "-o", "good.md"]).fails(2);
    assert_eq!(read("good.md"), good);

    for command in ["explain", "trace", "solve", "rate", "convert", "hint", "why", "compare"] {
        assert!(
            run(&[command, "puzzle.txt", "-o", "./puzzle.txt"]).fails(2).contains("is the input")
        );
    }
    for command in ["render", "verify"] {
        assert!(run(&[command, "log.txt", "-o", "log.txt"]).fails(2).contains("is the input"));
    }
    assert_eq!(read("puzzle.txt"), STUBBORN);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4, "no draft is left behind");
}

#[test]
fn every_log_of_a_collection_is_verified_and_rendered() {
    let collection = format!("{STUBBORN} first\n{CLASSIC} second\n");
    let logs = whydoku(&["trace", "-a", "dlx"], &collection).ok();
    assert_eq!(whydoku(&["verify"], &logs).ok(), "verified\nverified\n");
    assert_eq!(
        whydoku(&["render"], &logs).ok(),
        whydoku(&["explain", "-a", "dlx"], &collection).ok()
    );
    assert!(whydoku(&["render", "--pick", "2"], &logs).ok().starts_with("second\n"));
    assert!(whydoku(&["render", "--format", "html"], &logs).fails(2).contains("--pick"));
    assert!(whydoku(&["explain", "--format", "html"], &collection).fails(2).contains("--pick"));
}

#[test]
fn a_damaged_log_is_never_explained() {
    let log = whydoku(&["trace", "-a", "blocks", SMALL], "").ok();
    let cut: String = log.split_inclusive('\n').take(9).collect();
    let verdict = whydoku(&["verify"], &cut);
    assert_eq!((verdict.status, &verdict.out[..16]), (1, "invalid: line 9:"));
    let rendered = whydoku(&["render"], &cut);
    assert!(rendered.out.is_empty() && rendered.fails(1).contains("line 9: the log was cut short"));
    for command in ["verify", "render"] {
        assert!(whydoku(&[command], "").fails(2).contains("there is no log here"));
        assert!(whydoku(&[command], SMALL).fails(2).contains("line 1: this is not a JSON object"));
        assert!(whydoku(&[command, "missing.jsonl"], "").fails(2).contains("missing.jsonl"));
    }
}

#[test]
fn a_mistyped_name_gets_the_nearest_one() {
    assert!(
        whydoku(&["explain", "-a", "backtracking", SMALL], "").fails(2).contains("is backtrack")
    );
    assert!(
        whydoku(&["trace", "--techniques", "singles,xwing", SMALL], "")
            .fails(2)
            .contains("is x-wing")
    );
    let unused = whydoku(&["trace", "-a", "dlx", "--techniques", "singles", SMALL], "").fails(2);
    assert!(unused.contains("--techniques is for logic"));
}
