//! Worksheets, traces and booklets. `.ci/paper` prints them.

use crate::common::{CLASSIC, whydoku};
use whydoku::grid::Cell;

const X_WING: &str = "examples/puzzles/x-wing.txt";
const COLLECTION: &str = "examples/puzzles/collection.txt";

/// Plain backtracking meets one dead end here.
const SMALL: &str = "..3...2..1...2..";

fn explain(layout: &str, flags: &[&str]) -> String {
    whydoku(&[&["explain", "--layout", layout], flags].concat(), "").ok()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a question tells, each as `r1c2=3`: the digits on its board, and those in its words.
fn told_by(question: &str) -> Vec<String> {
    let claims = question.split([' ', '\n', '.', ',']).filter(|word| word.contains('='));
    let mut told = Vec::from_iter(claims.map(String::from));
    let lists_candidates = question.contains("candidates");
    for (row, cells) in question.lines().filter_map(|line| line.trim().split_once(" | ")) {
        let cells = (1..).zip(cells.split([' ', '|']).filter(|cell| !cell.is_empty()));
        let written = cells.filter(|(_, cell)| !lists_candidates || cell.ends_with('?'));
        told.extend(written.map(|(n, cell)| format!("r{row}c{n}={}", cell.trim_end_matches('?'))));
    }
    told
}

/// The digit that an answer writes or takes back, as `r1c2=3`, and whether it writes it.
fn concluded_by(answer: &str) -> Option<(String, bool)> {
    let words =
        Vec::from_iter(answer.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()));
    let is_cell = |word: &str| word.parse::<Cell>().is_ok();
    let claim = |cell: &str, digit: &str| format!("{cell}={digit}");
    (0..words.len()).find_map(|at| match words[at..] {
        ["So", cell, "is", digit, ..] | ["Guess" | "guess", digit, "in", cell, ..] => {
            Some((claim(cell, digit), true)).filter(|_| is_cell(cell))
        }
        ["Guess", digit, ..] => Some((claim(words.iter().find(|it| is_cell(it))?, digit), true)),
        ["guess" | "back", "the", digit, "in", cell, ..] => Some((claim(cell, digit), false)),
        _ => None,
    })
}

#[test]
fn no_question_of_a_worksheet_answers_another() {
    let generate = |flags: &str| whydoku(&Vec::from_iter(flags.split(' ')), "").ok();
    let puzzles = generate("generate --size 4 --backtracks 2-4 --seed 2 --count 20")
        + &generate("generate --size 6 --seed 1 --count 12")
        + &generate("generate --seed 1 --count 3");
    for algorithm in ["backtrack", "backjump", "forward", "mrv", "blocks", "logic"] {
        let (mut checked, flags) = (0, ["explain", "--layout", "worksheet", "-a", algorithm]);
        let pack = whydoku(&flags, &puzzles).ok();
        let (sheets, keys) = pack.split_once("Answer key, sheet").unwrap();
        for (sheet, answers) in
            sheets.split("Worksheet, sheet").skip(1).zip(keys.split("Answer key, sheet"))
        {
            let questions = Vec::from_iter(sheet.split("Question ").skip(1));
            for (own, answer) in answers.split("Answer ").skip(1).enumerate() {
                let Some((claim, is_written)) = concluded_by(answer) else { continue };
                let tells = |question: &str| match is_written {
                    true => told_by(question).contains(&claim),
                    false => one_line(question).contains(&format!("{claim} has failed")),
                };
                let mut others = questions.iter().enumerate().filter(|&(index, _)| index != own);
                assert!(!others.any(|(_, question)| tells(question)), "{claim} in {sheet}");
                checked += 1;
            }
        }
        assert!(checked > 35, "only {checked} answers of {algorithm} were read");
    }
}

#[test]
fn a_guess_in_the_first_empty_cell_is_never_shuffled_away_from_it() {
    for (algorithm, puzzle) in [("ac3", X_WING), ("blocks", X_WING)] {
        let sheet = explain("worksheet", &["-a", algorithm, "--answers", "none", puzzle]);
        let boards = Vec::from_iter(sheet.split("Question ").filter(|it| it.contains("? marks")));
        assert!(!boards.is_empty() && sheet.contains("Question 3"), "{sheet}");
        let first_row =
            |board: &str| board.lines().find(|it| it.starts_with("  1 |")).map(one_line);
        assert!(boards.iter().all(|board| first_row(board).unwrap().contains('?')), "{sheet}");
    }
}

#[test]
fn a_sheet_and_its_key_say_when_a_puzzle_has_several_solutions() {
    for (layout, answers) in
        [("worksheet", "none"), ("worksheet", "only"), ("trace", "none"), ("trace", "only")]
    {
        let says = |puzzle| {
            one_line(&explain(layout, &["--answers", answers, puzzle]))
                .contains("more than one solution")
        };
        assert!(says("4..........3.2..") && !says(SMALL), "{layout} {answers}");
    }
}

#[test]
fn a_trace_does_not_call_a_stopped_search_whole() {
    for limit in ["5", "100"] {
        let flags =
            ["explain", "--layout", "trace", "-a", "backtrack", "--max-guesses", limit, CLASSIC];
        let sheet = one_line(&whydoku(&flags, "").out);
        assert!(
            sheet.contains("stopped at its limit") && sheet.contains("as far as step"),
            "{sheet}"
        );
        assert!(!sheet.contains("whole search"), "{sheet}");
    }
}

#[test]
fn a_worksheets_answers_cite_no_step() {
    for algorithm in ["backtrack", "blocks", "propagate", "logic"] {
        let sheet = explain("worksheet", &["-a", algorithm, "--detail", "full", X_WING]);
        let sheet = one_line(&sheet).to_lowercase();
        let cited = sheet.split("step ").skip(1).find(|rest| rest.starts_with(char::is_numeric));
        assert_eq!(cited, None, "{algorithm}");
    }
}

#[test]
fn a_sheet_and_its_key_are_the_two_halves_of_the_whole() {
    for (layout, heading) in [("worksheet", "Answers"), ("trace", "The trace")] {
        let write = |answers| explain(layout, &["-a", "backtrack", "--answers", answers, CLASSIC]);
        let whole = write("after");
        let (questions, answers) = whole.split_once('\u{c}').unwrap();
        assert_eq!(write("none").trim(), questions.trim());
        let key = write("only");
        assert_eq!(key[key.find(heading).unwrap()..].trim(), answers.trim());
        assert!(key.find(heading) < Some(80), "{key}");
    }
    let misplaced = whydoku(&["explain", "--answers", "none", CLASSIC], "");
    assert!(misplaced.fails(2).contains("--layout worksheet"));
}

#[test]
fn a_trace_has_a_row_for_each_step_and_fills_in_only_the_first() {
    let sheet = explain("trace", &["-a", "backtrack", SMALL]);
    let (blank, filled) = sheet.split_once('\u{c}').unwrap();
    let (blank, filled) = (one_line(blank), one_line(filled));
    assert!(blank.contains("| 1 | guess | r1c1 | 1 | 1 | | 2 | | | | | | 3 |"), "{blank}");
    assert!(blank.contains("until the search ends") && blank.contains("from the smallest up"));
    let rows = "| 2 | guess | r1c2 | 4 | 2 | | 3 | dead end | r1c4 | – | 2 | \
                | 4 | take back | r1c2 | 4 | 1 | | 5 | take back | r1c1 | 1 | 0 |";
    assert!(filled.contains(rows), "{filled}");

    let long = one_line(&explain("trace", &["-a", "backtrack", "--shuffle", "1", CLASSIC]));
    assert!(long.contains("as far as step 30") && long.contains("its own order"), "{long}");
    assert!(explain("trace", &["1234341221434321"]).contains("no step"));
}

#[test]
fn an_article_on_a_long_search_shows_a_dead_end() {
    let article = explain("article", &["-a", "backtrack", "examples/puzzles/easy.txt"]);
    assert!(article.contains("Dead end at"), "{article}");
}

/// The symbols of each grid of a booklet in HTML.
fn grids(page: &str) -> Vec<String> {
    let symbol = |text: &str| text[text.rfind('>').unwrap() + 1..].to_owned();
    let grid =
        |svg: &str| svg.split("</text>").filter(|it| !it.contains("</svg>")).map(symbol).collect();
    page.split("<svg viewBox").skip(1).map(grid).collect()
}

#[test]
fn a_booklet_has_each_puzzle_with_its_rating_and_the_solutions_at_the_back() {
    let page = whydoku(&["booklet", COLLECTION, "--per-page", "2"], "").ok();
    let givens = whydoku(&["convert", "--to", "givens", COLLECTION], "").ok().replace('.', "");
    let solutions = whydoku(&["solve", COLLECTION], "").ok();
    let first_word = |line: &str| line.split_whitespace().next().unwrap().to_owned();
    let expected: Vec<_> = givens.lines().chain(solutions.lines()).map(first_word).collect();
    assert_eq!(grids(&page), expected);
    assert_eq!(page.matches("class=\"sheet\"").count(), givens.lines().count().div_ceil(2));
    let ratings = whydoku(&["rate", "--columns", "level,se", "--format", "csv", COLLECTION], "");
    for rating in ratings.ok().lines().skip(1) {
        assert!(page.to_lowercase().contains(&rating.replace(',', ", se ")), "{rating}");
    }

    let bare = whydoku(&["booklet", COLLECTION, "--answers", "none", "--no-ratings"], "").ok();
    assert_eq!((grids(&bare).len(), bare.contains(", SE ")), (expected.len() / 2, false));
}

#[test]
fn a_booklet_leaves_out_a_broken_puzzle_and_says_which() {
    let run = whydoku(&["booklet"], format!("{CLASSIC}\n{}\n", ".".repeat(81)));
    assert_eq!((run.status, grids(&run.out).len()), (1, 2));
    assert!(run.errors.contains("puzzle 2 is left out: it has several solutions"));
    assert!(whydoku(&["booklet", CLASSIC, "--per-page", "0"], "").fails(2).contains("1 to 20"));
    assert!(whydoku(&["booklet", CLASSIC, "-o", "a.pdf"], "").fails(2).contains(".tex"));
}

#[test]
fn a_title_stays_text_in_a_booklet() {
    let input = format!("{CLASSIC} <b>\\input{{x}} 5% & $\n");
    let page = whydoku(&["booklet", "--title", "<i>"], &input).ok();
    assert!(page.contains("&lt;b&gt;") && !page.contains("<b>") && !page.contains("<i>"));
    let latex = whydoku(&["booklet", "--format", "latex"], &input).ok();
    assert!(latex.contains(r"\textbackslash{}input\{x\} 5\% \& \$"), "{latex}");
}

#[test]
fn a_booklet_prints_a_long_title_whole() {
    let title = "The puzzle that Grandmother left unfinished on the kitchen table last Sunday";
    for format in ["html", "latex"] {
        let flags = ["booklet", "--per-page", "6", "--format", format];
        let booklet = whydoku(&flags, format!("{CLASSIC} {title}\n")).ok();
        assert!(booklet.contains(title) && !booklet.contains('…'), "{booklet}");
    }
}

#[test]
fn a_collection_gives_numbered_sheets_and_then_their_keys() {
    let class = "4......3..3.32.. Ann\n.....3.4..4.4.2. Bo & Co\n";
    for layout in ["worksheet", "trace"] {
        for format in ["html", "tex", "markdown", "text"] {
            let pack = |answers| {
                let flags =
                    ["-a", "forward", "--layout", layout, "--format", format, "--answers", answers];
                whydoku(&[&["explain"], &flags[..]].concat(), class).ok()
            };
            let sheets =
                |pack: String| {
                    let labels = pack
                        .match_indices(", sheet ")
                        .map(|(at, _)| (pack[..at].ends_with("key"), &pack[at + 8..at + 9]));
                    String::from_iter(labels.map(|(is_key, number)| {
                        format!("{}{number}", if is_key { "k" } else { "s" })
                    }))
                };
            assert_eq!(
                ["after", "none", "only"].map(pack).map(sheets),
                ["s1s2k1k2", "s1s2", "k1k2"]
            );
        }
    }
    assert!(
        whydoku(&["explain", "--format", "tex"], class).fails(2).contains("--layout worksheet")
    );
}

#[test]
fn the_trace_of_a_search_with_candidates_asks_what_each_guess_removes() {
    let key = |algorithm| {
        whydoku(
            &[
                "explain",
                "-a",
                algorithm,
                "--layout",
                "trace",
                "--answers",
                "only",
                "3...2.4.......1.",
            ],
            "",
        )
        .ok()
    };
    let first = key("forward").lines().find(|line| line.starts_with("| 1 ")).unwrap().to_owned();
    let fields = Vec::from_iter(first.split('|').map(str::trim));
    assert_eq!(fields[2..6], ["guess", "r1c2", "1", "r1c4, r2c2, r3c2"]);
    assert!(key("forward").contains("Removed from") && !key("backtrack").contains("Removed from"));
}
