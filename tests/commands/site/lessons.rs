//! Sites from a folder of lessons.

use std::collections::BTreeSet;

use super::{SMALL, Workspace};
use crate::common::{CLASSIC, whydoku};

/// A lesson of blocks, the first of which is given `puzzle`.
fn lesson(puzzle: &str, blocks: &[&str]) -> String {
    let blocks =
        blocks.iter().map(|block| format!("```sudoku\n{}\n```\n", block.replace("; ", "\n")));
    blocks.collect::<String>().replacen("sudoku\n", &format!("sudoku\npuzzle: {puzzle}\n"), 1)
}

fn markdown_of(puzzle: &str, block: &str) -> String {
    let workspace = Workspace::with(&[("in/a.md", &lesson(puzzle, &[block]))]);
    workspace.build("in --format markdown").remove("a.md").unwrap()
}

#[test]
fn every_kind_of_block_can_share_a_page() {
    let blocks = [
        "mark: r1, r2c2 4@r1c1; strike: 1@r1c2; caption: <Look>",
        "show: steps; algorithm: blocks; steps: 2-4",
        "show: technique; technique: hidden-single; use: 2",
        "show: exercise; algorithm: backtrack; step: 3",
        "show: article",
        "show: player; algorithm: dlx",
        "show: player; algorithm: mrv",
        "show: compare; algorithms: backtrack, mrv",
    ];
    let workspace = Workspace::with(&[("in/deep/a.md", &lesson(SMALL, &blocks))]);
    let site = workspace.build("in");
    let page = &site["deep/a.html"];
    assert_eq!(page.matches("class=\"block show-").count(), blocks.len());
    assert!(page.contains("&lt;Look&gt;") && page.matches("<script").count() == 1);
    assert!(page.contains("src=\"a-player-2.html#embed\""));
    assert!(site["deep/a-player-1.html"] != site["deep/a-player-2.html"]);

    let site = workspace.build("in --format markdown");
    let is_plain = |path: &String| path.ends_with(".md") || path.ends_with(".svg");
    assert!(site.keys().skip(1).all(is_plain), "{:?}", site.keys());
}

#[test]
fn steps_are_numbered_as_explain_numbers_them() {
    let page = markdown_of(CLASSIC, "show: steps; algorithm: backtrack; steps: 5-6");
    let labels: Vec<_> = page.split("**Step ").skip(1).map(|rest| &rest[..2]).collect();
    assert_eq!(labels, ["5.", "6."]);
    assert!(page.contains("**Step 6.** Dead end at r1c9"));
    assert!(
        whydoku(&["explain", "-a", "backtrack", "--format", "md"], CLASSIC)
            .ok()
            .contains("**6.** Dead end at r1c9")
    );
}

#[test]
fn cages_may_stand_beside_a_puzzle_on_one_line() {
    let (grid, cages) = ("1...............", "cage 3: r1c1 r1c2\ncage 7: r4c3 r4c4");
    let build = |block: String| {
        let lesson = format!("```sudoku\nshow: steps\n{block}\n```\n");
        Workspace::with(&[("in/a.md", &lesson)]).build("in --format markdown").remove("a.md")
    };
    let pasted = build(format!("{grid}\n{cages}")).unwrap();
    assert!(pasted.contains("Last Cell of a Cage"), "{pasted}");
    assert_eq!(build(format!("puzzle: {grid}\nalgorithm: logic\n{cages}")).unwrap(), pasted);
    assert_eq!(build(format!("{cages}\npuzzle: {grid}")).unwrap(), pasted);
}

#[test]
fn a_board_is_the_position_before_its_step() {
    for (block, alt) in
        [("step: 1", "5 digits."), ("step: 4", "8 digits."), ("step: end", "16 digits.")]
    {
        assert!(markdown_of(SMALL, block).contains(alt), "{block}");
    }
    assert!(markdown_of(SMALL, "technique: hidden-single").contains("5 digits."));
    assert!(markdown_of(SMALL, "technique: hidden-single; use: 2").contains("9 digits."));
    assert!(markdown_of("11..............", "mark: r1").contains("2 digits. Shaded: row 1."));
}

#[test]
fn a_diagram_strikes_out_the_candidates_that_its_words_take_away() {
    for algorithm in ["forward", "dlx"] {
        let page = markdown_of(CLASSIC, &format!("show: steps; algorithm: {algorithm}; steps: 1"));
        let cells_after = |words| {
            let sentence = page.split(words).nth(1).unwrap().split('.').next().unwrap();
            sentence.split([' ', ',']).filter(|word| word.starts_with('r')).collect::<BTreeSet<_>>()
        };
        assert_eq!(cells_after("That takes "), cells_after("Struck out: "));
    }
}

#[test]
fn an_example_gives_the_idea_unless_told_not_to() {
    let idea = "needs each digit once";
    assert!(markdown_of(CLASSIC, "show: technique; technique: hidden-single").contains(idea));
    assert!(
        !markdown_of(CLASSIC, "show: technique; technique: hidden-single; idea: no").contains(idea)
    );
}

#[test]
fn a_puzzle_can_be_pasted_or_picked_from_a_file_and_a_block_can_be_nested() {
    let text = "> ```sudoku\n> 4 . | . .\n> . . | . 3\n> # a comment\n> . . | 3 .\n> 3 2 | . .\n> ```\n\n\
                - ```sudoku\n  file: set.txt\n  pick: 2\n  caption: Picked\n  ```\n- Next\n";
    let workspace =
        Workspace::with(&[("in/a.md", text), ("in/set.txt", &format!("{SMALL}\n{CLASSIC}\n"))]);
    let page = &workspace.build("in --format markdown")["a.md"];
    assert!(page.contains("\n> ![A 4×4 grid with 5 digits.](a-fig-1.svg)\n"), "{page}");
    assert!(
        page.contains("\n- ![A 9×9 grid with 30 digits.](a-fig-2.svg)\n\n  *Picked*\n"),
        "{page}"
    );
}

#[test]
fn every_mistake_is_reported_with_its_file_and_line() {
    // A block's own lines start at line 3, after the fence and the puzzle.
    let cases = [
        ("banana: brief", "3: there is no key `banana`, the keys are algorithm"),
        ("algoritm: mrv", "3: there is no key `algoritm`, the nearest is `algorithm`"),
        ("show steps", "3: `show` needs a colon"),
        ("show: step", "3: `show`: \"step\" is none of board, steps"),
        ("caption: a; caption: b", "4: `caption` is given twice"),
        ("steps: 1-3", "3: `steps` has no effect in this `show: board` block"),
        ("show: steps; steps: 3-1", "4: `steps`: 3-1 runs backwards"),
        ("show: steps; steps: 9-99", "4: there is no step 99: the last is 11"),
        ("show: exercise; step: 0", "4: name a step by its number"),
        ("show: technique", "1: `show: technique` needs a `technique`"),
        ("show: technique; technique: xwing", "4: `technique`: there is no technique \"xwing\""),
        ("show: exercise; technique: x-wing", "4: `technique`: the solver never uses x-wing here"),
        ("show: player; algorithm: mrv; techniques: singles", "5: `techniques` is for logic"),
        ("mark: r5c5", "3: `mark`: r5c5 is not a cell"),
        ("strike: 2@r1c1", "3: `strike`: 2@r1c1 cannot be shown"),
        ("some words", "3: this is not `key: value`"),
    ];
    let workspace = Workspace::with(&[
        ("in/short.md", &format!("---\ntitle: A\n---\n# B\n{}", lesson(&CLASSIC[1..], &["", ""]))),
        (
            "in/links.md",
            "[a](absent.md)\n[b](0.md#absent)\n![c](../c.png)\n[d](https://example.org)",
        ),
        ("in/long.md", &lesson(CLASSIC, &["show: steps; algorithm: backtrack"])),
    ]);
    for (index, (block, _)) in cases.iter().enumerate() {
        workspace.write(&format!("in/{index}.md"), &lesson(SMALL, &[block]));
    }
    let errors = workspace.site("in -o out").fails(2).replace(';', ",");
    let blocks = cases.iter().enumerate().map(|(index, (_, said))| format!("{index}.md:{said}"));
    let others =
        ["short.md:6: ", "links.md:1: ", "links.md:2: ", "links.md:3: ", "long.md:1: that is"];
    for expected in blocks.chain(others.map(String::from)) {
        assert!(errors.contains(&expected), "no {expected:?} in\n{errors}");
    }
    assert!(errors.contains(&format!("there are {} mistakes", cases.len() + others.len())));
}

#[test]
fn lessons_are_ordered_grouped_and_linked() {
    let workspace = Workspace::with(&[
        ("in/README.md", "# The course\n[Fish](10-fish.md#x-wing)"),
        (
            "in/2-rules.md",
            "---\npart: Basics\nsummary: Short.\n---\n# Rules\n[Home](README.md) [Data](d.txt)",
        ),
        ("in/10-fish.md", "## X-Wing\n![A fish](img/a%20fish.png)"),
        ("in/_draft.md", "```sudoku\n```"),
        ("in/img/a fish.png", "png"),
        ("in/d.txt", "linked"),
        ("in/notes.txt", "not linked"),
    ]);
    let site = workspace.build("in");
    let paths: Vec<_> = site.keys().skip(1).collect();
    assert_eq!(paths, ["10-fish.html", "2-rules.html", "d.txt", "img/a fish.png", "index.html"]);
    assert!(site["index.html"].contains("href=\"10-fish.html#x-wing\""));
    assert!(site["index.html"].contains("<h2>Basics</h2>"));
    assert!(site["2-rules.html"].contains("rel=\"next\" href=\"10-fish.html\""));
    assert!(site["2-rules.html"].contains("<title>Rules · The course</title>"));
    assert!(
        workspace.build("in --format markdown")["2-rules.md"].starts_with("---\npart: Basics\n")
    );
}

#[test]
fn the_front_page_offers_each_track_and_no_turn_of_a_page_leaves_one() {
    let track = |name| format!("---\nneeds: A {name}\ntime: An hour\n---\n# {name}");
    let (a, b) = (track("pencil"), track("laptop"));
    let site = Workspace::with(&[
        ("in/a/index.md", &a),
        ("in/a/1.md", ""),
        ("in/a/2.md", ""),
        ("in/b/index.md", &b),
        ("in/b/1.md", ""),
        ("in/glossary.md", ""),
    ])
    .build("in");
    for words in ["A pencil", "A laptop", "2 lessons. An hour.", "href=\"glossary.html\""] {
        assert!(site["index.html"].contains(words), "{words}");
    }
    let turn = |page: &str, way| {
        Some(
            site[page]
                .split_once(&format!("<a class=\"card\" rel=\"{way}\" href=\""))?
                .1
                .split_once('"')?
                .0,
        )
    };
    assert_eq!(
        [turn("a/index.html", "next"), turn("a/1.html", "next")],
        [Some("1.html"), Some("2.html")]
    );
    assert_eq!([turn("a/2.html", "next"), turn("b/1.html", "prev")], [None, Some("index.html")]);
    assert!(
        site["b/1.html"].contains(">Lesson 1<")
            && site["b/index.html"].contains("class=\"contents\"")
    );
}

#[cfg(unix)]
#[test]
fn titles_and_file_names_are_only_text() {
    let name = "javascript:a() \"><img src=x> #%?";
    let text = format!(
        "---\ntitle: </title><img>\npart: <img>\nsummary: <img>\n---\n# <img>\n{}",
        lesson(SMALL, &["show: player"])
    );
    let workspace =
        Workspace::with(&[(&format!("in/{name}.md"), &text), (&format!("in/{name}2.md"), "")]);
    let site = workspace.build("in");
    for path in ["index.html", &format!("{name}.html"), &format!("{name}2.html")] {
        assert!(!site[path].contains("<img") && !site[path].contains("\"javascript:"), "{path}");
    }
    workspace.site("in -o md --format markdown").ok();
    assert!(!workspace.read("md")["index.md"].contains("<img"));
}

#[test]
fn a_lesson_reads_the_same_with_any_line_ends_and_in_utf_16() {
    let text = format!("---\nsummary: Short.\n---\n# One\n\n{}", lesson(SMALL, &["mark: r1"]));
    let site_of = |text: &str| Workspace::with(&[("in/a.md", text)]).build("in");
    for line_end in ["\r\n", "\r"] {
        assert!(site_of(&format!("\u{feff}{}", text.replace('\n', line_end))) == site_of(&text));
    }
    let workspace = Workspace::with(&[("in/a.md", "")]);
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    std::fs::write(workspace.path("in/a.md"), utf16).unwrap();
    assert!(workspace.build("in") == site_of(&text));
}

#[test]
fn every_way_of_naming_a_file_is_checked_and_copied() {
    let workspace = Workspace::with(&[("in/deep/b.md", "## End")]);
    let names =
        ["top", "my fish (2)", "disk", "raw", "wide"].map(|name| format!("_img/{name}.png"));
    names.iter().for_each(|name| workspace.write(&format!("in/{name}"), ""));
    let lesson = format!(
        "![a](/_img/top.png) ![b](../_img/my fish (2).png \"B\") ![c](<{}>)\n\n\
         <div>\n<img src=\"/_img/raw.png\" srcset='../_img/wide.png 2x'>\n<a href=\"b.md#end\">",
        workspace.path("in/_img/disk.png").display()
    );
    workspace.write("in/deep/a.md", &lesson);
    let site = workspace.build("in");
    assert!(names.iter().all(|name| site.contains_key(name)), "{:?}", site.keys());
    assert_eq!(site["deep/a.html"].matches("<img src=\"../_img/").count(), 4);
    assert!(site["deep/a.html"].contains("<a href=\"b.html#end\">"));
    workspace.site("in -o md --format markdown").ok();
    assert!(workspace.read("md")["deep/a.md"].contains("![a](../_img/top.png)"));
}

#[test]
fn html_in_a_heading_is_markup_and_no_part_of_its_anchor() {
    let lesson = "# The <kbd>Tab</kbd> key\n## A <b>b</b>\n## C\n## C\n## C\n\
                  [1](#a-b) [2](#the-tab-key) [3](#c-2)";
    let site = Workspace::with(&[("in/a.md", lesson)]).build("in");
    assert!(site["a.html"].contains(">The <kbd>Tab</kbd> key</h1>"));
    assert!(site["index.html"].contains(">The Tab key</a>") && !site["a.html"].contains("&lt;"));
}

#[test]
fn maths_is_shown_only_where_it_is_asked_for() {
    let text = "From $5 or $x<9^{81}$.\n\n$$\\frac{a}{b}$$";
    let asking = format!("---\nmath: true\n---\n{text}");
    let site = Workspace::with(&[("in/a.md", text), ("in/b.md", &asking)]).build("in");
    assert!(site["a.html"].contains("$x&lt;9^{81}$") && !site["a.html"].contains("<math"));
    for part in ["From $5 or <math", "&lt;</mo><msup><mn>9</mn>", "display=\"block\"", "<mfrac>"] {
        assert!(site["b.html"].contains(part), "{part}");
    }
}

#[test]
fn what_cannot_be_built_gets_its_cause() {
    let unclosed =
        format!("```sudoku\npuzzle: {SMALL}\n\nSome text.\n\n```sudoku\nshow: steps\n```");
    let ranged = lesson(SMALL, &["show: steps; steps: 1 to 4"]);
    for (text, source, cause) in [
        (unclosed.as_bytes(), "in", "a.md:1: this fence is not closed"),
        (ranged.as_bytes(), "in", "with a hyphen, as in `1-4`"),
        (b"# A\nCaf\xe9", "in", "a.md:2: this is not UTF-8: save"),
        (b"# A\nSome text.", "in/a.md", "looks like one lesson"),
    ] {
        let workspace = Workspace::with(&[("in/a.md", "")]);
        std::fs::write(workspace.path("in/a.md"), text).unwrap();
        let said = workspace.site(&format!("{source} -o out")).fails(2);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_link_to_the_app_does_not_end_in_a_dot() {
    let app = "{% macro address() %}app.html{% endmacro %}";
    let workspace = Workspace::with(&[("in/a.md", &lesson(SMALL, &[""])), ("t/site/app.j2", app)]);
    workspace.site("in -o out --templates t").ok();
    assert!(workspace.read("out")["a.html"].contains("\"app.html#p=4......3..3.32.%2E\""));
}

#[test]
fn in_a_lesson_all_techniques_are_still_the_default_ladder() {
    let puzzle =
        "8........7...6..91..9.215.......73.82.8.9.4...........9..38..6......42.3.7.......";
    let [all, default, every] = ["all", "default", "extended,se"]
        .map(|list| markdown_of(puzzle, &format!("show: article; techniques: {list}")));
    assert_eq!(all, default);
    assert!(every.contains("Remote Pair") && !all.contains("Remote Pair"), "{every}");
}
