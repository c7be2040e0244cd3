//! `show: code`, as a site lays it out. The browser tests run it.

use super::{SMALL, Workspace};

const SECTIONS: &str = "--- before\nLOW = 1\n--- starter\ndef f(a):\n    # yours: a < b\n\n    \
                        pass\n--- after\nassert f(1)\n--- answer\ndef f(a): return a & LOW\n";
const PROGRAM: &str = "LOW = 1\n\ndef f(a):\n    # yours: a < b\n\n    pass\n\nassert f(1)";

fn lesson(settings: &str, sections: &str) -> String {
    format!("```sudoku\nshow: code\n{settings}{sections}```\n")
}

#[test]
fn without_the_app_it_shows_the_program_how_to_check_it_and_the_answer() {
    let with_puzzles = lesson(&format!("max-guesses: 40\n{SMALL}\n{SMALL}\n"), SECTIONS);
    let workspace =
        Workspace::with(&[("in/a.md", &with_puzzles), ("in/b.md", &lesson("", SECTIONS))]);
    let site = workspace.build("in --format markdown");
    let digits = SMALL.replace('.', "0");
    let command = "whydoku check --run \"python3 solver.py\" --puzzle puzzles.txt\n";
    for part in [PROGRAM, command, &format!("{digits}\n{digits}\n"), "40 or fewer", "a & LOW"] {
        assert!(site["a.md"].contains(part), "{part}: {}", site["a.md"]);
    }
    assert!(site["b.md"].contains("\npython3 solver.py\n") && !site["b.md"].contains("--run"));

    let page = &workspace.build("in")["a.html"];
    assert!(page.contains(&PROGRAM.replace('<', "&lt;")) && !page.contains("data-app"), "{page}");
}

#[test]
fn a_copy_of_the_app_is_published_and_only_pages_with_code_load_it() {
    let board = format!("```sudoku\n{SMALL}\n```\n");
    let workspace = Workspace::with(&[
        ("in/whydoku.html", "the app"),
        ("in/deep/a.md", &lesson("language: javascript\n", SECTIONS)),
        ("in/b.md", &board),
    ]);
    workspace.site("in -o out").ok();
    let site = workspace.read("out");
    assert_eq!(site["whydoku.html"], "the app");
    let page = site["deep/a.html"].replace("&#x2f;", "/");
    assert!(page.contains("data-app=\"../whydoku.html#") && page.contains("language=javascript"));
    assert!(site["b.html"].contains("href=\"whydoku.html#p="));
    assert!(!site["b.html"].contains("data-app"));
}

#[test]
fn its_puzzles_are_its_own() {
    let text = lesson(&format!("{SMALL}\n"), SECTIONS) + "```sudoku\nshow: board\n```\n";
    let said = Workspace::with(&[("in/a.md", &text)]).site("in -o out").fails(2);
    assert!(said.contains("the block has no puzzle"), "{said}");
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let long = format!("{SECTIONS}{}", "pass\n".repeat(7000));
    let cases = [
        ("", "--- starter\npass\n", "1: `show: code` needs the sections"),
        ("", "--- starter\n--- answer\n", "1: any code would pass"),
        ("", "--- starter\n--- tests\n", "4: there is no section `tests`"),
        ("", "--- answer\n\n--- answer\n", "5: the section `answer` is given twice"),
        ("language: java\n", SECTIONS, "3: "),
        ("max-guesses: 9\n", SECTIONS, "3: `max-guesses` has no effect"),
        ("algorithm: mrv\n", SECTIONS, "3: `algorithm` has no effect"),
        ("", &long, "1: the code and puzzles are over"),
    ];
    let workspace = Workspace::with(&[]);
    for (index, (settings, sections, _)) in cases.iter().enumerate() {
        workspace.write(&format!("in/{index}.md"), &lesson(settings, sections));
    }
    let said = workspace.site("in -o out").fails(2);
    for (index, (.., error)) in cases.iter().enumerate() {
        assert!(said.contains(&format!("{index}.md:{error}")), "{error}: {said}");
    }
}
