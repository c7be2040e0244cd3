//! An author's own templates: `templates export`, `templates check` and `--templates`.

use std::fs;

use crate::common::{CLASSIC, Run, whydoku, whydoku_in};

/// Runs a command beside a folder `theme` that holds these files.
fn with_theme(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("secret.txt"), "hidden").unwrap();
    for (name, text) in files {
        let path = folder.path().join("theme").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    whydoku_in(folder.path(), arguments, "")
}

fn error_with_heading(template: &str) -> String {
    with_theme(&[("words/heading.j2", template)], &["explain", "--templates", "theme", CLASSIC])
        .fails(2)
}

#[test]
fn exported_templates_change_nothing_and_edits_are_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| whydoku_in(folder.path(), arguments, CLASSIC);
    run(&["templates", "export", "theme"]).ok();
    for format in ["text", "html"] {
        let themed = run(&["explain", "--format", format, "--templates", "theme"]).ok();
        assert!(themed == run(&["explain", "--format", format]).ok());
    }
    let edited = folder.path().join("theme/words/key.j2");
    fs::write(&edited, "Mine").unwrap();
    assert!(run(&["templates", "export", "theme"]).fails(2).contains("key.j2 differs"));
    assert_eq!(fs::read_to_string(edited).unwrap(), "Mine");
}

#[test]
fn the_example_theme_checks_and_changes_look_and_wording() {
    let checked = whydoku(&["templates", "check", "examples/theme"], "");
    assert_eq!(checked.errors, "");
    assert!(checked.ok().starts_with("No faults"));
    let page = whydoku(
        &[
            "explain",
            "-a",
            "backtrack",
            "--format",
            "html",
            "--templates",
            "examples/theme",
            CLASSIC,
        ],
        "",
    )
    .ok();
    assert!(page.contains("Georgia") && page.contains("Oops! Rub out"));
}

#[test]
fn check_finds_a_fault_that_only_a_rare_technique_would_meet() {
    let broken = "{% macro name() %}J{% endmacro %}{% macro idea() %}{% endmacro %}
        {% macro look() %}{% endmacro %}\n{% macro step() %}{{ roles.tentacles|cell }}{% endmacro %}";
    let files = [("words/techniques/jellyfish.j2", broken), ("words/heding.j2", "")];
    let run = with_theme(&files, &["templates", "check", "theme"]);
    assert!(run.out.contains("theme/words/techniques/jellyfish.j2, line 3"), "{}", run.out);
    assert!(
        run.fails(1).contains(
            "nothing uses words/heding.j2; the nearest built-in name is words/heading.j2"
        )
    );
}

#[test]
fn check_lists_every_syntax_error() {
    let files = [("words/key.j2", "\n{% if %}"), ("text/step.txt", "{{ 1 +")];
    let run = with_theme(&files, &["templates", "check", "theme"]);
    assert!(
        run.out.contains("theme/words/key.j2, line 2")
            && run.out.contains("theme/text/step.txt, line 1")
    );
    assert_eq!(run.status, 1);
}

#[test]
fn a_runaway_template_is_stopped() {
    let endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    assert!(error_with_heading(endless).contains("heading.j2, line 1: it does far too much work"));
    assert!(error_with_heading("{% include 'words/heading.j2' %}").contains("recursion limit"));
}

#[test]
fn a_template_cannot_reach_outside_its_folder() {
    for reach in [
        "{% include '../secret.txt' %}",
        "{% include '/secret.txt' %}",
        "{{ asset('a/../../secret.txt') }}",
    ] {
        let message = error_with_heading(reach);
        assert!(
            message.contains("heading.j2, line 1")
                && message.contains("outside the templates folder"),
            "{message}"
        );
    }
}

#[test]
fn a_missing_folder_is_an_error() {
    let message = whydoku(&["explain", "--templates", "no-such-folder", CLASSIC], "").fails(2);
    assert!(message.contains("no-such-folder"));
}

#[test]
fn a_mistyped_name_is_an_error_in_any_filter() {
    let ours =
        "cell digit digit_runs house House claim label list tone('strong') count inline prose
        pad(3) cell_of digit_of house_of kind row_of shared_house grouped traits";
    let jinjas = "safe escape lower upper title capitalize replace('a','b') length trim join first
        last reverse sort unique string int float abs round tojson urlencode indent(2) lines split
        items dictsort min max sum batch(2) slice(2) select map('upper') pprint bool format e
        chain([]) zip([])";
    let filtered = [ours, jinjas].map(str::split_whitespace).into_iter().flatten();
    let as_argument =
        ["'a'|prose(tilte)", "1|count(tilte)", "1|digit(tilte)", "[tilte]|list", "[tilte]|join"];
    for expression in filtered.map(|it| format!("tilte|{it}")).chain(as_argument.map(String::from))
    {
        let files = [("words/heading.j2", &*format!("{{{{ {expression} }}}}"))];
        let run = with_theme(&files, &["explain", "--templates", "theme", "4......3..3.32.."]);
        assert!(run.status == 2 && run.errors.contains("heading.j2, line 1"), "{expression}");
    }
}

#[test]
fn a_misnamed_file_gets_a_warning_from_any_command() {
    let said =
        |name| with_theme(&[(name, "")], &["explain", "--templates", "theme", CLASSIC]).fails(0);
    for name in ["theme.css", "html/Theme.css", "html/theme.css.txt", "css/theme.scss"] {
        assert!(said(name).contains("the nearest built-in name is html/theme.css"), "{name}");
    }
    assert!(said("colours.css").contains("nothing uses colours.css: a file needs the name"));
    for name in ["README.md", "logo.png", "words/algorithms/mine/guess.j2"] {
        assert_eq!(said(name), "", "{name}");
    }
    let arguments = ["explain", "--templates", "theme/theme.css", CLASSIC];
    assert!(with_theme(&[("theme.css", "")], &arguments).fails(2).contains("as html/theme.css"));
}

#[test]
fn a_light_theme_keeps_the_page_light_and_colours_diagrams_in_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("theme/html")).unwrap();
    fs::write(folder.path().join("theme/html/theme.css"), ":root { --surface: ivory }").unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for page in ["a.html", "a.md"] {
        let arguments = ["explain", "--layout", "article", "--templates", "theme", "-o", page];
        whydoku_in(folder.path(), &arguments, "4......3..3.32..").ok();
    }
    assert!(
        read("a.html").contains("@media screen { :root { color-scheme: light; --accent: #1a56c4;")
    );
    assert!(read("a-fig-1.svg").contains("#fffff0"));
}
