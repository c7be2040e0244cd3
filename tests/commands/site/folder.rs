//! What a build may and may not do to the folder that it writes.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use super::Workspace;

fn built() -> Workspace {
    let workspace =
        Workspace::with(&[("in/a.md", "# A"), ("in/deep/b.md", "# B"), ("out/CNAME", "mine")]);
    workspace.build("in");
    workspace
}

#[test]
fn a_rebuild_changes_nothing_and_a_failed_one_neither() {
    let workspace = built();
    let site = workspace.read("out");
    assert_eq!(workspace.build("in"), site);
    workspace.write("in/a.md", "# Changed");
    workspace.write("in/deep/b.md", "```sudoku\n```");
    workspace.site("in -o out").fails(2);
    assert_eq!(workspace.read("out"), site);
}

#[test]
fn its_own_stale_files_go_and_all_others_stay() {
    let workspace = built();
    workspace.write("in/c.md", "# C");
    workspace.build("in");
    workspace.write("out/c.html", "edited");
    fs::remove_dir_all(workspace.path("in/deep")).unwrap();
    fs::remove_file(workspace.path("in/c.md")).unwrap();
    let paths: Vec<_> = workspace.build("in").into_keys().collect();
    assert_eq!(paths, [".whydoku-site", "CNAME", "a.html", "c.html", "index.html"]);
    assert!(!workspace.path("out/deep").exists());
}

#[test]
fn a_file_that_it_did_not_write_or_that_was_edited_is_not_overwritten() {
    for path in ["out/c.html", "out/a.html"] {
        let workspace = built();
        workspace.write("in/c.md", "# C");
        workspace.write(path, "mine");
        let before = workspace.read("out");
        assert!(workspace.site("in -o out").fails(2).contains("is in the way"));
        assert_eq!(workspace.read("out"), before);
    }
}

#[test]
fn an_authors_identical_file_is_not_adopted() {
    let workspace =
        Workspace::with(&[("in/a.md", "# A"), ("in/a.png", "same"), ("out/a.png", "same")]);
    workspace.build("in");
    fs::remove_file(workspace.path("in/a.png")).unwrap();
    assert!(workspace.build("in").contains_key("a.png"));
}

/// A line of a manifest that vouches for a file of this name and text.
fn manifest_line(path: &str, text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = format!("{}\0{text}", path.to_lowercase()).bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    format!("{hash:016x} {path}\n")
}

#[test]
fn a_tampered_manifest_reaches_nothing_outside() {
    let workspace = built();
    workspace.write("precious/file", "keep");
    workspace.write("out/listed", "keep");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../precious", workspace.path("out/link")).unwrap();
    let absolute = workspace.path("precious/file");
    let paths = ["../precious/file", absolute.to_str().unwrap(), "link/file", "listed"];
    let lines = paths.map(|path| manifest_line(path, "keep")).concat();
    workspace.write(
        "out/.whydoku-site",
        &format!("{}{lines}junk\n", workspace.read("out")[".whydoku-site"]),
    );
    workspace.build("in");
    assert!(workspace.path("precious/file").exists());
    assert!(!workspace.path("out/listed").exists(), "the forged lines were not even believed");
}

#[cfg(unix)]
#[test]
fn no_symbolic_link_is_followed_out_of_either_folder() {
    use std::os::unix::fs::symlink;
    let workspace =
        Workspace::with(&[("in/deep/b.md", "# B"), ("private/a.png", ""), ("out/CNAME", "")]);
    symlink("../private", workspace.path("out/deep")).unwrap();
    assert!(workspace.site("in -o out").fails(2).contains("is in the way"));
    assert_eq!(workspace.read("private").len(), 1);
    symlink("../private/a.png", workspace.path("in/a.png")).unwrap();
    assert!(workspace.site("in -o other").fails(2).contains("leads out of the lessons"));
}

#[test]
fn the_site_may_lie_inside_the_lessons_but_not_on_them() {
    let workspace = Workspace::with(&[("in/a.md", "# A")]);
    let build = || {
        workspace.site("in -o in/site --format markdown").ok();
        workspace.read("in")
    };
    assert_eq!(build(), build());
    assert!(workspace.site("in -o in").fails(2).contains("is the folder of lessons"));
}

#[cfg(unix)]
#[test]
fn a_block_may_name_a_file_outside_but_no_link_may_lead_there() {
    use std::os::unix::fs::symlink;
    let workspace = Workspace::with(&[("other/p.txt", super::SMALL), ("in/p.txt", super::SMALL)]);
    for (link, target) in [("out.txt", "../other/p.txt"), ("away", "../other"), ("near", "p.txt")] {
        symlink(target, workspace.path("in").join(link)).unwrap();
    }
    let build = |file| {
        workspace.write("in/a.md", &format!("```sudoku\nfile: {file}\n```"));
        workspace.site("in -o out")
    };
    build("../other/p.txt").ok();
    build("near").ok();
    for file in ["out.txt", "away/p.txt", "../in/out.txt"] {
        assert!(build(file).fails(2).contains("is a symbolic link that leads out"), "{file}");
    }
}

/// A build into `out` that waits for its puzzles on standard input.
fn start_build(workspace: &Workspace) -> std::process::Child {
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.args(["site", "-", "-o", "out"]).current_dir(workspace.path(""));
    command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Waits until such a build has drafted a page, which takes more puzzles than it reads ahead.
fn feed_until_drafting(workspace: &Workspace, build: &mut std::process::Child) {
    let has_pages =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().path().join("new").exists();
    while !fs::read_dir(workspace.path("out")).into_iter().flatten().any(has_pages) {
        // Without a title, the line could be a row of a 16×16, and the reader would wait for more.
        writeln!(build.stdin.as_ref().unwrap(), ".234341221434321 Title").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(25));
    }
}

#[test]
fn a_second_build_waits_for_the_first_and_says_so() {
    let workspace = Workspace::with(&[]);
    let mut first = start_build(&workspace);
    feed_until_drafting(&workspace, &mut first);
    let mut second = start_build(&workspace);
    writeln!(second.stdin.take().unwrap(), "{}", super::SMALL).unwrap();
    let mut said = String::new();
    BufReader::new(second.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
    assert!(said.contains("another build is writing to out"), "{said}");
    assert!(first.wait().unwrap().success() && second.wait().unwrap().success());
    let hidden_and_puzzles = |path: &String| path.starts_with('.') || path.starts_with("puzzles");
    let left: Vec<_> = workspace.read("out").into_keys().filter(hidden_and_puzzles).collect();
    assert_eq!(left, [".whydoku-site", "puzzles/1.html"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_nothing() {
    let workspace = Workspace::with(&[]);
    let mut build = start_build(&workspace);
    feed_until_drafting(&workspace, &mut build);
    let _still_open = build.stdin.take();
    let interrupt = format!("kill -INT {}", build.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    assert_eq!(build.wait().unwrap().code(), Some(130));
    assert!(!workspace.path("out").exists());
}
