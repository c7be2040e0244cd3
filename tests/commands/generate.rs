//! Puzzles to order, each checked by the commands that a user would check it with.

use crate::common::whydoku;

fn run(command: &str, input: &str) -> String {
    whydoku(&Vec::from_iter(command.split(' ')), input).ok()
}

fn generate(flags: &str) -> String {
    let puzzles = run(&format!("generate --seed 1 {flags}"), "");
    assert!(!puzzles.is_empty());
    run("solve", &puzzles);
    puzzles
}

fn totals(flags: &str, puzzle: &str) -> serde_json::Value {
    let log = run(&format!("trace {flags}"), puzzle);
    serde_json::from_str::<serde_json::Value>(log.lines().last().unwrap()).unwrap()["totals"].take()
}

#[test]
fn givens_have_the_symmetry_and_the_number_that_were_asked_for() {
    for (side, clues) in [(6, 12..=14), (9, 30..=32)] {
        for name in ["rotational", "mirror", "diagonal"] {
            let partner = |row, column| match name {
                "rotational" => (side - 1 - row) * side + side - 1 - column,
                "mirror" => row * side + side - 1 - column,
                _ => column * side + row,
            };
            let flags = format!(
                "--size {side} --symmetry {name} --clues {}-{} --count 2",
                clues.start(),
                clues.end()
            );
            for line in generate(&flags).lines() {
                let is_given = |at: usize| line.as_bytes()[at] != b'.';
                let givens = Vec::from_iter((0..side * side).filter(|&at| is_given(at)));
                assert!(
                    givens.iter().all(|at| is_given(partner(at / side, at % side))),
                    "{name}: {line}"
                );
                assert!(clues.contains(&givens.len()), "{line}");
            }
        }
    }
}

#[test]
fn ratings_are_in_their_range_with_any_number_of_threads() {
    let flags = "--symmetry rotational --clues 26-30 --se 3.0-4.4 --count 3";
    let puzzles = generate(flags);
    assert_eq!(puzzles, generate(&format!("{flags} --jobs 1")));
    for rating in run("rate --columns se --format csv", &puzzles).lines().skip(1) {
        assert!((3.0..=4.4).contains(&rating.parse::<f64>().unwrap()), "{rating}");
    }
}

#[test]
fn only_one_technique_is_needed_beyond_singles() {
    for puzzle in generate("--technique hidden-pair --only --count 2").lines() {
        assert_eq!(totals("--techniques singles,hidden-pair", puzzle)["guesses"], 0);
        assert_ne!(totals("--techniques singles", puzzle)["guesses"], 0);
        assert!(run("rate --columns technique", puzzle).contains("hidden-pair"));
    }
}

#[test]
fn a_technique_off_the_default_ladder_comes_with_the_flag_that_shows_it() {
    for (technique, ladder) in [("remote-pair", "extended"), ("direct-hidden-pair", "se")] {
        let made = whydoku(&["generate", "--technique", technique, "--seed", "3"], "");
        let flag = format!("--techniques {ladder}");
        assert!(made.errors.contains(&flag), "{}", made.errors);
        let rated = run(&format!("rate --columns technique {flag}"), &made.out);
        assert_eq!(rated.lines().last(), Some(technique));
        assert!(run(&format!("trace {flag}"), &made.out).contains(technique));
    }
    assert_eq!(whydoku(&["generate", "--technique", "pointing", "--seed", "3"], "").errors, "");
}

/// The course says which seed made each of its puzzles. The first is dug, and the second climbed to.
#[test]
fn seeds_give_the_puzzles_of_the_course() {
    let lessons = include_str!("../../examples/course/3-techniques/03-subsets.md").to_owned()
        + include_str!("../../examples/course/2-search/01-backtracking.md");
    for flags in ["--level easy", "--technique naked-quad"] {
        assert!(lessons.contains(generate(flags).trim()), "{flags}");
    }
}

#[test]
fn backtracks_are_those_of_the_chosen_search() {
    for (flags, algorithm) in [("--size 6", "backtrack"), ("-a mrv", "mrv")] {
        for puzzle in generate(&format!("--backtracks 4-6 --count 2 {flags}")).lines() {
            let count = totals(&format!("-a {algorithm}"), puzzle)["backtracks"].as_u64().unwrap();
            assert!((4..=6).contains(&count), "{puzzle}: {count}");
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_names_the_condition() {
    for (flags, status, cause) in [
        (
            "--clues 10-16",
            2,
            "--clues 10-16 cannot be met: a 9×9 puzzle with one solution has at least 17",
        ),
        ("--size 6 --symmetry mirror --clues 13", 2, "come in pairs"),
        ("--level easy --se 5-", 2, "--se 5.0- cannot be met"),
        ("--clues 30-26", 2, "smaller number first"),
        ("--se hard", 2, "such as 3.0-4.4"),
        ("--only", 2, "needs --technique"),
        ("-a mrv", 2, "needs --backtracks"),
        (
            "--size 4 --clues 6-8 --se 7-8",
            3,
            "--se 7.0-8.0 was in the way, once it had --clues 6-8",
        ),
        ("--clues 78-80 --backtracks 50- --max-tries 300", 3, "--backtracks 50- was in the way"),
    ] {
        let arguments =
            Vec::from_iter(["generate", "--seed", "1"].into_iter().chain(flags.split(' ')));
        let message = whydoku(&arguments, "").fails(status);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

/// The cells in which one of two puzzles has a given and the other has none.
fn changed_cells(one: &str, other: &str) -> Vec<usize> {
    Vec::from_iter((0..81).filter(|&at| one.as_bytes()[at] != other.as_bytes()[at]))
}

#[test]
fn a_tuned_puzzle_has_its_level_with_the_same_solution_and_symmetry() {
    let experts = generate("--level expert --symmetry rotational --count 3");
    let easy = generate("--level easy --symmetry rotational --count 3");
    for (puzzles, level) in [(&experts, "easy"), (&experts, "medium"), (&easy, "medium")] {
        let tuned = whydoku(&["generate", "--from", "-", "--level", level], puzzles);
        let (notes, tuned) = (tuned.errors.clone(), tuned.ok());
        assert_eq!(run("solve", &tuned), run("solve", puzzles));
        let levels = run("rate --columns level --format csv", &tuned);
        assert_eq!(Vec::from_iter(levels.lines().skip(1)), [level; 3]);
        for (before, after) in puzzles.lines().zip(tuned.lines()) {
            let changed = changed_cells(before, after);
            assert!(changed.iter().all(|at| changed.contains(&(80 - at))), "{after}");
            let is_named =
                |at: &usize| notes.contains(&format!("in r{}c{}", at / 9 + 1, at % 9 + 1));
            assert!(!changed.is_empty() && changed.iter().all(is_named), "{notes}");
        }
    }
}

#[test]
fn tuning_changes_no_more_than_it_must() {
    let from = "generate --from examples/puzzles/x-wing.txt";
    let same = run(&format!("{from} --level hard"), "");
    assert_eq!(same, run("convert examples/puzzles/x-wing.txt --to givens", ""));
    assert_eq!(changed_cells(&same, &run(&format!("{from} --level easy"), "")).len(), 1);
    let by_rating = run(&format!("{from} --se 1.0-2.3"), "");
    let rating = run("rate --columns se --format csv", &by_rating);
    assert!(rating.lines().last().unwrap().parse::<f64>().unwrap() <= 2.3, "{rating}");
    let by_technique = run(&format!("{from} --technique pointing"), "");
    assert!(run("rate --columns technique", &by_technique).contains("pointing"));
}

#[test]
fn a_puzzle_that_cannot_be_tuned_gets_the_reason_or_the_nearest() {
    for (flags, status, cause) in [
        ("4......3..3.32.. --level expert", 3, "the nearest puzzle is"),
        ("1............... --level easy", 1, "exactly one solution"),
        ("4......3..3.32..", 2, "something to aim at"),
        ("4......3..3.32.. --level easy --count 2", 2, "takes no --count"),
        ("4......3..3.32.. --level easy --symmetry mirror", 2, "keeps the puzzle's size"),
    ] {
        let arguments = Vec::from_iter(["generate", "--from"].into_iter().chain(flags.split(' ')));
        let message = whydoku(&arguments, "").fails(status);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}
