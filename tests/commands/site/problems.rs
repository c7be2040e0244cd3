//! What would make a page wrong is an error, what may be meant is a warning, and the rest builds.

use super::{SMALL, Workspace};

/// The page of a lone lesson, and what the build said.
fn built(lesson: &str) -> (String, String) {
    let workspace = Workspace::with(&[("in/a.md", lesson)]);
    let said = workspace.site("in -o out").fails(0);
    (workspace.read("out").remove("a.html").unwrap(), said)
}

#[test]
fn whatever_would_spoil_a_page_is_an_error_with_its_line() {
    let cases = [
        ("---\ntitle: A\n\nText", "1: the front matter is not closed"),
        ("---\ntitle: A\n\nSome text.\n\n---\n", "1: the front matter takes in \"Some text.\""),
        ("+++\ntitle = 'A'\n+++\n", "1: front matter is `key: value`"),
        ("```js\nf()\n\n```js\ng()\n```", "1: this fence is not closed"),
        ("# A\n```js\nf()\n\nSome text.", "2: this fence is not closed"),
        ("\n![a](my fish.png)", "2: the link to my fish.png is broken"),
        ("\n![a](<my fish.png>)", "2: the link to my fish.png is broken"),
        ("![a](C:/pictures/a.png)", "1: the link to C:/pictures/a.png is broken"),
        ("<p>\n<img alt=a\n src='b.png'>", "3: the link to b.png is broken"),
        ("<img srcset='b.png 2x'>", "1: the link to b.png is broken"),
        ("See <a href=0.html#b>it</a>", "1: the link to 0.html#b is broken"),
        ("<a href='../up.html'>", "1: the link to ../up.html leads out"),
        ("`id=\"b\"` [a](#b)", "1: the link to #b is broken"),
        ("# [A](b.md)", "1: the link to b.md is broken"),
        ("---\nmath: true\n---\n$\\nonsense$", "4: this formula cannot be read"),
        ("---\nmath: true\n---\n\n$$\\frac{1}{2$$", "5: this formula's braces do not match"),
    ];
    let workspace = Workspace::with(&[]);
    for (index, (lesson, _)) in cases.iter().enumerate() {
        workspace.write(&format!("in/{index}.md"), lesson);
    }
    for format in ["html", "markdown", "hugo"] {
        let said = workspace.site(&format!("in -o out --format {format}")).fails(2);
        for (index, (lesson, error)) in cases.iter().enumerate() {
            assert!(said.contains(&format!("{index}.md:{error}")), "{lesson:?}: {said}");
        }
        assert!(!said.contains("warning") && !workspace.path("out").exists(), "{said}");
    }
}

#[test]
fn what_may_be_meant_is_a_warning() {
    for (lesson, warning) in [
        ("Text\n\n# A", "a.md:3: this heading is not the title"),
        ("\n![a](/img/a.png)", "a.md:2: the link to /img/a.png is broken"),
    ] {
        let (_, said) = built(lesson);
        assert!(said.starts_with("warning: ") && said.contains(warning), "{lesson:?}: {said}");
    }
}

#[test]
fn what_is_right_builds_without_a_word() {
    let lesson = format!(
        "# A\n[Up](/) `[a](b c.png)` x[i](a + b)[^note]\n\n[^note]: A note.\n\n> ```\n> ```\n\n\
         <p id=bare><a href='index.html'></a><a href=./></a><a href='a.html#bare'></a>\n\
         <a href='#note'></a><a href='{{{{ site.url }}}}/x'></a></p>\n\n\
         ```sudoku\npuzzle: {SMALL}\n\nshow: player\n"
    );
    let workspace = Workspace::with(&[("in/a.md", &lesson), ("in/README.md", "")]);
    assert_eq!(workspace.site("in -o md --format md").fails(0), "note: the site is in md\n");
    assert!(workspace.read("md")["a.md"].contains("<a href='a.md#bare'>"));
    let to_its_player = format!("<iframe src='a-player-1.html'></iframe>\n\n{}", &lesson[4..]);
    assert_eq!(built(&to_its_player).1, "note: the site is in out\n");
}

#[test]
fn the_title_is_found_however_the_top_is_typed() {
    for (lesson, title) in [
        ("<!-- Draft -->\n# Fish", "Fish"),
        ("<!-- Two\n\nlines -->\n\n---\ntitle: Fish\n---\nText", "Fish"),
        ("\n---\ntitle: Fish\n---\n", "Fish"),
        ("---\n---\n# Fish", "Fish"),
        ("--- \n\ntitle: Fish\ntags:\n- a\n\n...", "Fish"),
        ("---\ntitle: [Draft] Part #1: fish\n---\n", "[Draft] Part #1: fish"),
        ("---\ntitle: \"Caf\\xe9\" # A comment\n---\n", "Café"),
        ("---\ntitle: 'Big' fish\n---\n", "&#39;Big&#39; fish"),
        ("---\ntitle: |+\n  Big\n\n  fish\nother: a\n---\n", "Big fish"),
    ] {
        let (page, _) = built(lesson);
        let found = page.split("<title>").nth(1).unwrap().split(" · ").next().unwrap();
        assert_eq!(found.replace('\'', "&#39;"), title, "{lesson}");
        assert!(page.matches("<h1").count() == 1 && !page.contains("<hr"), "{lesson}");
    }
}

#[test]
fn a_mark_on_what_is_no_candidate_is_left_out() {
    let board =
        |marks| built(&format!("```sudoku\npuzzle: {SMALL}\ncandidates: yes\n{marks}\n```"));
    for key in ["mark", "strike"] {
        let (page, said) = board(format!("{key}: 4@r1c2 1@r1c2"));
        assert!(said.contains(&format!("a.md:4: `{key}`: 4@r1c2 is not a candidate")), "{said}");
        assert!(page == board(format!("{key}: 1@r1c2")).0);
    }
}
