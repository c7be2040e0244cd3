//! Articles and worksheets.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{CLASSIC, whydoku, whydoku_in};
use whydoku::solve::Algorithm;

/// It needs chains, and the ladder finds much on the way that leads nowhere.
const EXPERT: &str =
    ".75826...4...3....6..4....8.......4..4...36.....9....7....7135.5........9.6.5..2.";

fn explain(layout: &str, flags: &[&str], puzzle: &str) -> String {
    whydoku(&[&["explain", "--layout", layout], flags].concat(), puzzle).ok()
}

#[test]
fn an_article_has_a_described_diagram_for_each_pattern_that_a_later_step_needs() {
    let page = explain("article", &["--format", "html"], EXPERT);
    assert!(!page.contains("<script"));
    let log = whydoku(&["trace"], EXPERT).ok();
    let patterns =
        log.matches(r#""event":"deduction""#).count() - log.matches(r#""event":"place""#).count();
    let idle = page.matches("No later step needs this").count();
    assert!(idle > 0);
    assert_eq!(page.matches("Struck out: ").count(), patterns - idle);
    assert_eq!(page.matches("<figure>").count(), page.matches(r#"aria-label="A 9×9 grid"#).count());
}

/// The number of each step that opens with a name in bold, and that name.
fn named_steps(markdown: &str) -> BTreeSet<(u64, &str)> {
    let lines = markdown.lines().filter_map(|line| line.strip_prefix("**")?.split_once(".** **"));
    let steps = lines
        .map(|(label, rest)| (label.trim_start_matches("Step "), rest.split(['*', '(']).next()));
    steps.map(|(number, name)| (number.parse().unwrap(), name.unwrap().trim())).collect()
}

#[test]
fn an_article_numbers_its_steps_as_the_transcript_does() {
    let transcript = explain("player", &["--format", "markdown", "--detail", "full"], EXPERT);
    let length = transcript.lines().find(|line| line.starts_with("**Solved** in")).unwrap();
    for detail in ["brief", "normal", "full"] {
        let article = explain("article", &["--format", "markdown", "--detail", detail], EXPERT);
        let steps = named_steps(&article);
        assert!(steps.len() >= 10 && steps.is_subset(&named_steps(&transcript)), "{article}");
        assert!(article.contains(length), "{article}");
    }
}

#[test]
fn a_key_explains_a_sign_once_and_only_if_the_page_draws_it() {
    let signs = ["Circles", "Small digits", "solid line", "dashed line", "dotted arrow"];
    let explained = |layout, puzzle| {
        let page = explain(layout, &["--format", "html"], puzzle);
        signs.map(|sign| page.split("<main").nth(1).unwrap().matches(sign).count())
    };
    assert_eq!(explained("article", "4......3..3.32.."), [1, 0, 0, 0, 0]);
    assert_eq!(explained("worksheet", "4......3..3.32.."), [1, 0, 0, 0, 0]);
    assert_eq!(explained("article", EXPERT), [1, 1, 1, 1, 0]);
}

#[test]
fn a_title_stays_text_in_every_kind_of_markdown() {
    let commands = ["why", "hint", "compare -a dlx", "explain", "explain --layout worksheet"];
    for title in ["- *a* [b](c) <i>", "1. `a`", "==="] {
        let record =
            serde_json::json!({ "title": title, "puzzle": "4......3..3.32.." }).to_string();
        for command in commands.map(|it| format!("{it} --format markdown")) {
            let page = whydoku(&Vec::from_iter(command.split(' ')), &record).ok();
            let text = pulldown_cmark::Parser::new(&page).map(|event| match event {
                pulldown_cmark::Event::Text(text) => text.to_string(),
                _ => "\n".to_owned(),
            });
            assert!(text.collect::<String>().contains(title), "{page}");
        }
    }
}

#[test]
fn a_saved_log_gives_the_same_pages() {
    for (layout, algorithm) in [("article", "logic"), ("article", "mrv"), ("worksheet", "dlx")] {
        let log = whydoku(&["trace", "-a", algorithm], EXPERT).ok();
        let rendered = whydoku(&["render", "--layout", layout, "--format", "html"], log).ok();
        assert!(rendered == explain(layout, &["-a", algorithm, "--format", "html"], EXPERT));
    }
}

#[test]
fn markdown_has_its_diagrams_beside_it_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let write =
        || whydoku_in(folder.path(), &["explain", "--layout=article", "-o", "a (b).md"], EXPERT);
    write().ok();
    write().ok();
    let page = fs::read_to_string(folder.path().join("a (b).md")).unwrap();
    let count = page.matches("![A 9×9 grid").count();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), count + 1);
    for number in 1..=count {
        assert!(page.contains(&format!("](a%20%28b%29-fig-{number}.svg)")));
        let svg =
            fs::read_to_string(folder.path().join(format!("a (b)-fig-{number}.svg"))).unwrap();
        assert!(roxmltree::Document::parse(&svg).unwrap().root_element().has_tag_name("svg"));
    }

    let own = folder.path().join("a (b)-fig-2.svg");
    fs::write(&own, "<svg/>").unwrap();
    assert!(write().fails(2).contains("in the way"));
    assert_eq!(fs::read_to_string(own).unwrap(), "<svg/>");
    assert!(!explain("article", &["--format", "markdown"], EXPERT).contains("!["));
}

/// The characters of a diagram's digits in this pen, and the cell that each is drawn in.
fn drawn(svg: &str, pen: &str) -> Vec<(usize, usize, char)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let layers = document.descendants().filter(|node| node.attribute("data-pen") == Some(pen));
    let lines = layers.flat_map(|layer| layer.descendants()).filter(|it| it.has_tag_name("text"));
    let symbols = lines.flat_map(|line| {
        let cell = |position: &str| position.parse::<usize>().unwrap() / 60;
        let [rows, columns] =
            ["y", "x"].map(|name| line.attribute(name).unwrap().split(' ').map(cell));
        // A symbol of two characters has an element to itself, with one position.
        let symbols = rows.zip(columns).cycle().zip(line.text().unwrap().chars());
        symbols.map(|((row, column), symbol)| (row, column, symbol))
    });
    symbols.collect()
}

#[test]
fn a_diagram_of_any_size_draws_each_given_in_its_cell() {
    for name in ["size4.txt", "size6.txt", "line-dots.txt", "size16-A-P.txt", "size16-decimal.txt"]
    {
        let text =
            fs::read_to_string(format!("{}/tests/formats/ok/{name}", crate::common::ROOT)).unwrap();
        let page =
            explain("article", &["--format", "html", "-a", "dlx", "--detail", "brief"], &text);
        let svg = page.split("<figure>").nth(1).unwrap().split("</figure>").next().unwrap();
        let puzzle = whydoku::input::parse(&text).unwrap();
        let givens = puzzle.givens().iter().flat_map(|given| {
            let symbols = puzzle.alphabet().symbol(given.digit).chars();
            symbols.map(move |symbol| (given.cell.row(), given.cell.column(), symbol))
        });
        assert_eq!(drawn(svg, "digit given"), givens.collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn every_algorithm_has_an_article_and_a_worksheet_that_keeps_its_answers_apart() {
    for (algorithm, format) in
        Algorithm::ALL.iter().zip(["text", "markdown", "html"].iter().cycle())
    {
        let flags = ["-a", algorithm.name(), "--format", format];
        assert!(explain("article", &flags, EXPERT).contains("The solution"));
        let sheet = explain("worksheet", &flags, EXPERT);
        let (questions, answers) = sheet.split_once("Answers").unwrap();
        assert_eq!(questions.matches("Question ").count(), 5, "{algorithm}");
        assert_eq!(answers.matches("Answer ").count(), 5, "{algorithm}");
        assert!(!questions.contains("Written in") && !questions.contains("Struck out"));
    }
}

#[test]
fn a_worksheet_asks_about_guesses_dead_ends_and_backtracks() {
    let sheet = explain("worksheet", &["-a", "backtrack", "--format", "markdown"], CLASSIC);
    for words in ["The solver has just guessed r1c8=9.", "Dead end at r1c9", "Backtrack:", "Guess "]
    {
        assert!(sheet.contains(words), "{words}");
    }
}

#[test]
fn puzzles_with_no_steps_or_no_solution_have_pages_too() {
    assert!(explain("worksheet", &[], "1234341221434321").contains("nothing to ask"));
    assert!(explain("article", &[], "1234341221434321").contains("already full"));
    let run = whydoku(&["explain", "--layout", "article"], "12.....3...4....");
    assert!(run.status == 1 && run.out.contains("There is no solution"), "{run:?}");
}
