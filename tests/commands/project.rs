//! The project keeps to what its manual says.

use std::fs;
use std::path::Path;

use crate::common::{ROOT, files_under, whydoku, whydoku_in};

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// Runs a line of the manual, which may be a pipeline, and gives its output.
fn run_line(folder: &Path, typed: &str) -> String {
    typed.split(" | ").fold(String::new(), |input, stage| {
        // `cargo test` needs only Rust, so this solver's output is on file.
        if stage == "python3 examples/solvers/wrong.py" {
            return read("tests/fixtures/wrong-solver.txt");
        }
        let words = shlex::split(stage).unwrap();
        let words: Vec<_> = words[1..].iter().map(String::as_str).collect();
        let run = whydoku_in(folder, &words, input);
        assert_eq!(run.status, i32::from(words[0] == "check"), "{typed}: {}", run.errors);
        run.out
    })
}

/// Runs every `whydoku` command on a page, and finds in its output each line shown under it.
/// A template that starts with its path in a comment is saved there first.
fn try_examples(page: &str, least_commands: usize) {
    let folder = tempfile::tempdir().unwrap();
    let save = |path: &Path, bytes: &[u8]| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    for file in files_under(&Path::new(ROOT).join("examples")) {
        save(file.strip_prefix(ROOT).unwrap(), &fs::read(&file).unwrap());
    }
    let (text, mut commands) = (read(page), 0);
    // `.ci/solvers` runs the example of `--run`, which needs Python.
    for block in text.split("```").skip(1).step_by(2).filter(|it| !it.contains("--run")) {
        if let Some(template) = block.strip_prefix("jinja\n{# ") {
            let (path, template) = template.split_once(" #}\n").unwrap();
            save(Path::new(path), template.as_bytes());
        }
        let mut output = None;
        for line in block.lines().skip(1) {
            let typed = &line.trim_start_matches("$ ").replace("cargo run --", "whydoku");
            if typed.starts_with("whydoku ") || typed.contains(" | whydoku ") {
                commands += 1;
                output = Some(run_line(folder.path(), typed));
            } else if block.starts_with("console") && line.trim() != "…" {
                assert!(output.as_ref().unwrap().contains(line), "{page}: not printed: {line}");
            }
        }
    }
    assert!(commands >= least_commands, "{page}");
}

#[test]
fn the_readmes_examples_work() {
    try_examples("README.md", 10);
}

#[test]
fn the_guides_examples_work() {
    for guide in ["learn", "check", "unstuck", "publish", "reference/templates"] {
        try_examples(&format!("docs/{guide}.md"), 3);
    }
    try_examples("docs/pictures.md", 1);
}

/// The commands in the groups of the help, which lie between its usage and its options.
fn commands() -> Vec<String> {
    let help = whydoku(&["--help"], "").ok();
    let groups = help.lines().take_while(|&line| line != "Options:");
    let rows = groups.filter_map(|line| line.strip_prefix("  "));
    rows.filter_map(|row| row.split(' ').next()).map(String::from).collect()
}

#[test]
fn every_command_has_an_example_and_is_in_the_manual_with_its_flags() {
    let (manual, man_page) = (read("docs/reference/commands.md"), whydoku(&["man"], "").ok());
    let completions = whydoku(&["completions", "bash"], "").ok();
    assert!(commands().len() >= 15);
    for command in commands() {
        let help = whydoku(&[&command, "--help"], "").ok();
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("whydoku {command}")), "{command} has no example");
        assert!(manual.contains(&format!("## `{command}`")), "{command} is not in the manual");
        assert!(man_page.contains(&command.to_uppercase()) && completions.contains(&command));
        for flag in
            help.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help")
        {
            let flag =
                flag.split('[').next().unwrap().trim_end_matches(|c: char| !c.is_alphanumeric());
            assert!(manual.contains(flag), "{command} {flag} is not in the manual");
        }
    }
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let mut pages = files_under(&Path::new(ROOT).join("docs"));
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    for page in pages.iter().chain([&Path::new(ROOT).join("README.md")]) {
        let text = fs::read_to_string(page).unwrap();
        let prose: String = text.split('`').step_by(2).collect();
        for link in prose
            .split("](")
            .skip(1)
            .filter(|link| !link.starts_with(['#']) && !link.starts_with("http"))
        {
            let target = link.split([')', '#']).next().unwrap();
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
