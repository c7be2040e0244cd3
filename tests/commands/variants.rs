//! Variants in and out: `--rules`, links, `convert` and `generate`.

use whydoku::grid::Puzzle;
use whydoku::input;
use whydoku::solve::{Algorithm, Solutions, Solver, solutions};
use whydoku::trace::Tally;

use crate::common::{rows, shared, whydoku};

const X: &str = ".1.....426......5..6......356.....3.";

fn solution_of(puzzle: &Puzzle) -> String {
    let Solutions::One(solution) = solutions(&puzzle.board()) else {
        panic!("{}", puzzle.to_line())
    };
    solution.to_string()
}

/// The puzzle of `link`, which all the `others` must give too, as must our own forms of it.
fn same_in_every_form(link: &str, others: &[String]) -> Puzzle {
    let puzzle = input::parse(link).unwrap();
    let own = ["whole", "f-puzzles"].map(|form| whydoku(&["convert", "--to", form], link).ok());
    for text in others.iter().chain(&own).chain([&puzzle.to_line()]) {
        assert_eq!(input::parse(text).as_ref(), Ok(&puzzle), "{text}");
    }
    puzzle
}

/// Returns how many counts of guesses it checked.
fn check_table(table: &str) -> usize {
    let mut counts = 0;
    for row in rows(table) {
        let [rules, _, givens, solution, guesses, solo, link] = row[..] else { panic!("{row:?}") };
        let has_clues = rules.contains("jigsaw") || rules.contains("killer");
        let named = (!has_clues).then(|| format!("rules: {rules}\n{givens}"));
        let others =
            Vec::from_iter(named.into_iter().chain((!solo.is_empty()).then(|| solo.into())));
        let puzzle = same_in_every_form(link, &others);
        assert_eq!([puzzle.givens().to_string(), solution_of(&puzzle)], [givens, solution]);
        if let Ok(guesses) = guesses.parse::<u64>() {
            let mut tally = Tally::default();
            Solver::new(&puzzle).unwrap().algorithm(Algorithm::Backtrack).run(&mut tally);
            assert_eq!(tally.totals().guesses, guesses, "{link}");
            counts += 1;
        }
    }
    counts
}

#[test]
fn every_form_of_a_variant_is_one_puzzle() {
    assert!(check_table(include_str!("../fixtures/variants.tsv")) > 3);
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_form_of_the_shared_variants_is_one_puzzle() {
    let (variants, killers) = (shared("variants.tsv"), shared("hard-killers.tsv"));
    let counts = check_table(&variants);
    rows(&killers).for_each(|row| drop(solution_of(&same_in_every_form(row[1], &[row[0].into()]))));
    let sizes = [&variants, &killers].map(|table| rows(table).count());
    println!("{sizes:?} variants and killers, {counts} counts of guesses");
}

/// The codes were packed by lz-string itself.
#[test]
fn a_link_is_read_whole_or_refused_by_name() {
    for row in rows(include_str!("../fixtures/links.tsv")) {
        let run = whydoku(&["convert"], format!("https://f-puzzles.com/?load={}", row[2]));
        assert!(format!("{}{}", run.out, run.errors).contains(row[1]), "{}: {run:?}", row[0]);
        assert_eq!(run.out.is_empty(), run.status == 2, "{}", row[0]);
        assert_eq!(run.errors.starts_with("note"), row[0] == "rules in words", "{run:?}");
    }
}

#[test]
fn a_link_survives_other_hosts_and_chat_programs() {
    let link = rows(include_str!("../fixtures/variants.tsv"))
        .map(|row| row[6])
        .find(|it| it.contains('+'))
        .unwrap();
    let (puzzle, code) = (input::parse(link).unwrap(), link.split_once("load=").unwrap().1);
    let escaped = code.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for text in [
        link.replace('+', " "),
        format!("https://sudokupad.app/?puzzleid=fpuzzles{escaped}&setting-nogrid=1"),
        format!(
            "https://app.crackingthecryptic.com/sudoku/fpuzzles{}",
            escaped.replace('%', "%25")
        ),
        format!("sudokupad.app/fpuz{code}"),
        format!("Try [{link}]({link}), it is good."),
        format!("<{link}>"),
    ] {
        assert_eq!(input::parse(&text).as_ref(), Ok(&puzzle), "{text}");
    }
}

#[test]
fn the_option_adds_rules_but_contradicts_none() {
    let line = |text: &str, rules| whydoku(&["convert", "--to", "line", "--rules", rules], text);
    let diagonal = format!("{X} rules: diagonal\n");
    for text in [X, &diagonal, &format!("Sudoku X\n{X}")] {
        assert_eq!(line(text, "diagonal").ok(), diagonal);
    }
    assert!(line(&diagonal, "x,anti-king").ok().ends_with("rules: diagonal, anti-king\n"));
    for rules in ["anti-king", "classic"] {
        assert!(line(&diagonal, rules).fails(2).contains("leaves out rules that the input gives"));
    }
    assert!(line(X, "killer").fails(2).contains("its cages are not given"));
    assert!(line(X, "thermo").fails(2).contains("thermo variant, which is not supported"));
    assert!(line(&format!("Killer Sudoku\n{X}"), "cage 6: r1c1 r1c2").ok().ends_with("a=6\n"));
}

#[test]
fn no_form_drops_the_rules() {
    let puzzle = format!("1{} rules: anti-king", ".".repeat(80));
    for form in ["whole", "line", "givens", "candidates", "grid", "f-puzzles"] {
        let text = whydoku(&["convert", "--to", form], &puzzle).ok();
        assert_eq!(input::parse(&text).unwrap().rules().to_string(), "anti-king", "{form}");
    }
    for form in ["hodoku", "sudokuwiki", "sudoku-exchange"] {
        assert!(whydoku(&["convert", "--to", form], &puzzle).fails(2).contains("only classic"));
    }
}

#[test]
fn generated_variants_have_one_solution_and_convert_whole() {
    let mut lines = String::new();
    for (size, rules, has) in [
        ("4", "windoku", "rules: windoku"),
        ("4", "killer,disjoint-groups", "extra region:"),
        ("6", "jigsaw,diagonal-up", "rules: diagonal-up; regions:"),
        ("6", "killer,jigsaw", "; cages:"),
        ("6", "tall,anti-knight", "rules: tall, anti-knight"),
        ("6", "anti-king", "rules: anti-king"),
        ("6", "classic", ""),
        ("9", "diagonal", "rules: diagonal"),
    ] {
        let arguments =
            ["generate", "--seed", "1", "--count", "2", "--size", size, "--rules", rules];
        let made = whydoku(&arguments, "").ok();
        assert!(made.lines().all(|line| line.contains(has)), "{made}");
        lines += &made;
    }
    let read = |text: &str| Vec::from_iter(input::read(text.as_bytes()).map(Result::unwrap));
    let mut games = String::new();
    for (number, puzzle) in read(&lines).iter().enumerate() {
        // Each gets a title, and a game with a digit placed and a candidate removed.
        let (line, solution) = (puzzle.to_line(), solution_of(puzzle));
        let (at, cells) = (line.find('.').unwrap(), solution.len());
        let played = format!("{}+{}{}", &line[..at], &solution[at..=at], &line[at + 1..cells]);
        let board = input::parse(&format!("{played}{}", &line[cells..])).unwrap().board();
        let cell = puzzle.size().cells().iter().find(|&it| board.candidates(it).len() > 1).unwrap();
        let removed = format!("{}@{cell}", board.candidates(cell).first().unwrap());
        games += &format!("{played} removed: {removed}{} # Game {number}\n", &line[cells..]);
    }
    for (text, form) in
        [(&lines, "whole"), (&lines, "grid"), (&lines, "link"), (&games, "whole"), (&games, "link")]
    {
        let converted = whydoku(&["convert", "--to", form], text).ok();
        assert_eq!(read(&converted), read(text), "{converted}");
    }
}

#[test]
fn generate_meets_a_level_or_says_what_is_impossible() {
    let generate =
        |more: &str| whydoku(&Vec::from_iter(format!("generate --seed 2 {more}").split(' ')), "");
    let killer = generate("--size 6 --rules killer --level medium").ok();
    assert!(input::parse(&killer).unwrap().givens().iter().count() <= 2, "{killer}");
    assert!(whydoku(&["rate", "--columns", "level"], &killer).ok().contains("medium"));
    let tuned = whydoku(&["generate", "--from", "-", "--level", "easy"], &killer).ok();
    assert_eq!(input::parse(&tuned).unwrap().rules(), input::parse(&killer).unwrap().rules());
    for (more, cause) in [
        ("--size 4 --rules anti-king", "there is no full 4×4 grid"),
        ("--size 6 --rules windoku", "does not fit a 6×6"),
        ("--rules diagonal --se 3-4", "only classic"),
        ("--rules killer --technique bug", "no use under these rules"),
    ] {
        assert!(generate(more).fails(2).contains(cause), "{more}");
    }
}
