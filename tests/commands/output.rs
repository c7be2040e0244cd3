//! `-o` writes what its name promises, and destroys nothing else.

use std::fs;
use std::path::Path;

use crate::common::{CLASSIC, Run, whydoku_in};

const FOUR: &str = "4......3..3.32..";

fn convert(folder: &Path, output: &str) -> Run {
    whydoku_in(folder, &["convert", FOUR, "-o", output], "")
}

#[cfg(unix)]
#[test]
fn standard_output_by_name_is_added_to() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "kept\n").unwrap();
    for name in ["/dev/stdout", "/dev/fd/1"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_whydoku"));
        let appended = fs::File::options().append(true).open(&file).unwrap();
        assert!(
            command
                .args(["convert", FOUR, "-o", name])
                .stdout(appended)
                .status()
                .unwrap()
                .success()
        );
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("kept\n{FOUR}\n{FOUR}\n"));
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_even_if_its_file_is_new() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    std::os::unix::fs::symlink("new.txt", path("link.txt")).unwrap();
    convert(folder.path(), "link.txt").ok();
    assert!(path("link.txt").is_symlink());
    assert_eq!(fs::read_to_string(path("new.txt")).unwrap().trim(), FOUR);
    std::os::unix::fs::symlink("loop.txt", path("loop.txt")).unwrap();
    assert!(convert(folder.path(), "loop.txt").fails(2).contains("circle"));
}

#[test]
fn a_read_only_file_and_another_formats_extension_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept.txt");
    fs::write(&file, "kept").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert!(convert(folder.path(), "kept.txt").fails(2).contains("read-only"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "kept");
    for command in ["convert", "solve", "rate", "trace", "explain", "why", "hint", "compare"] {
        for name in ["f.gif", "f.tex", "f.DOT"] {
            let message = whydoku_in(folder.path(), &[command, FOUR, "-o", name], "").fails(2);
            let is_for_sheets = (command, name) == ("explain", "f.tex");
            let cause = if is_for_sheets { "LaTeX is for --layout" } else { "writes no ." };
            assert!(message.contains(cause), "{message}");
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_json_file_is_one_value_and_a_jsonl_file_has_one_on_each_line() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["compare", "why", "hint", "trace", "rate"] {
        for count in [1, 3] {
            let written = |flags: &[&str]| {
                let arguments = [&[command, "-o"], flags].concat();
                whydoku_in(folder.path(), &arguments, format!("{FOUR} a\n").repeat(count)).ok();
                fs::read_to_string(folder.path().join(flags[0])).unwrap()
            };
            let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
            let lines = Vec::from_iter(written(&["c.jsonl"]).lines().map(parse));
            assert!(lines.len() >= count && lines.iter().all(|line| line.is_object()));
            match parse(&written(&["c.json"])) {
                serde_json::Value::Array(items) => assert_eq!(items, lines, "{command}"),
                only => assert_eq!([only], lines[..], "{command}"),
            }
            if command != "trace" {
                assert_eq!(parse(&written(&["c.json", "--array"])), serde_json::json!(lines));
            }
        }
    }
}

#[test]
fn a_spreadsheet_keeps_digits_and_accents() {
    let folder = tempfile::tempdir().unwrap();
    let written = |command| {
        whydoku_in(folder.path(), &[command, "-o", "s.csv"], format!("{FOUR} Épée")).ok();
        fs::read_to_string(folder.path().join("s.csv")).unwrap()
    };
    assert_eq!(written("solve"), "\u{feff}'4321214314323214\n");
    assert!(written("rate").starts_with("\u{feff}puzzle,") && written("rate").contains(",Épée,"));
}

#[test]
fn a_run_of_figures_replaces_only_an_earlier_run() {
    for extension in ["svg", "png", "tex"] {
        let folder = tempfile::tempdir().unwrap();
        let (name, second) = (format!("fig.{extension}"), format!("fig-2.{extension}"));
        let draw =
            |input| whydoku_in(folder.path(), &["figure", input, "--step", "1-3", "-o", &name], "");
        fs::write(folder.path().join(&second), FOUR).unwrap();
        for input in [FOUR, &second] {
            assert!(draw(input).fails(2).contains("in the way"));
            assert_eq!(fs::read_to_string(folder.path().join(&second)).unwrap(), FOUR);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
        fs::remove_file(folder.path().join(&second)).unwrap();
        draw(FOUR).ok();
        draw(FOUR).ok();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
        if extension == "png" {
            resvg::tiny_skia::Pixmap::load_png(folder.path().join(&second)).unwrap();
        }
    }
}

#[test]
fn asking_for_no_puzzles_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f"), "kept").unwrap();
    whydoku_in(folder.path(), &["generate", "--count", "0", "-o", "f"], "").fails(2);
    assert_eq!(fs::read_to_string(folder.path().join("f")).unwrap(), "kept");
}

#[test]
fn an_endless_pipe_is_refused_at_its_first_line_that_is_no_log() {
    use std::process::{Command, Stdio};
    let mut render = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let mut render =
        render.arg("render").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut pipe, lines) = (render.stdin.take().unwrap(), "y\n".repeat(1 << 15));
    let is_read = |_| std::io::Write::write_all(&mut pipe, lines.as_bytes()).is_ok();
    assert!(!(0..100).all(is_read));
    assert_eq!(render.wait().unwrap().code(), Some(2));
}

#[test]
fn a_shorter_article_leaves_none_of_the_last_ones_diagrams() {
    let folder = tempfile::tempdir().unwrap();
    let write = |puzzle, page| {
        whydoku_in(folder.path(), &["explain", puzzle, "--layout", "article", "-o", page], "").ok();
        fs::read_dir(&folder).unwrap().count()
    };
    fs::write(folder.path().join("a-fig-999.svg"), "the author's own").unwrap();
    let short = write(".234341221434321", "a.md");
    let long = write(CLASSIC, "a.md");
    assert!(long > short);
    assert_eq!(write(FOUR, "a.html"), long + 1);
    assert_eq!(write(".234341221434321", "a.md"), short + 1);
    assert!(folder.path().join("a-fig-999.svg").exists());
}

#[test]
fn each_event_of_a_hint_names_its_puzzle() {
    let input = format!("{FOUR} first\n{CLASSIC}\n");
    let events = crate::common::whydoku(&["hint", "--format", "json"], input).ok();
    let events =
        events.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let mut puzzles = Vec::from_iter(
        events.map(|it| format!("{} {} {}", it["puzzle_number"], it["puzzle"], it["title"])),
    );
    puzzles.dedup();
    assert_eq!(puzzles, [format!("1 \"{FOUR}\" \"first\""), format!("2 \"{CLASSIC}\" null")]);
}
