//! `whydoku site`, from the outside.

mod builders;
mod code;
mod collection;
mod course_figures;
mod folder;
mod lessons;
mod problems;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Run, whydoku_in};

const SMALL: &str = "4......3..3.32..";

/// The contents of files, by path.
type Files = BTreeMap<String, String>;

/// A folder to work in.
struct Workspace(tempfile::TempDir);

impl Workspace {
    fn with(files: &[(&str, &str)]) -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, text)| workspace.write(path, text));
        workspace
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    /// Runs `whydoku site` with these arguments, which spaces separate.
    fn site(&self, arguments: &str) -> Run {
        let arguments: Vec<_> = ["site"].into_iter().chain(arguments.split(' ')).collect();
        whydoku_in(self.0.path(), &arguments, "")
    }

    /// Builds into `out`, checks the links, and returns the site.
    #[track_caller]
    fn build(&self, arguments: &str) -> Files {
        self.site(&format!("{arguments} -o out")).ok();
        let site = self.read("out");
        assert_eq!(broken_links(&site), [""; 0]);
        site
    }

    fn read(&self, folder: &str) -> Files {
        files_in(&self.path(folder))
    }
}

fn files_in(folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let below = files_in(&entry.path()).into_iter();
            files.extend(below.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(name, String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into());
        }
    }
    files
}

/// The links that lead to no file, or in HTML to no anchor.
fn broken_links(site: &Files) -> Vec<String> {
    let mut broken = Vec::new();
    for (path, text) in site {
        for link in links_in(path, text) {
            let (address, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if address.is_empty() { Some(text) } else { site.get(&resolve(path, address)) };
            // What follows `#` in a player's address is for its script.
            let has_anchor = |page: &String| {
                anchor.is_empty()
                    || !path.ends_with(".html")
                    || page.contains("<script")
                    || page.contains(&format!(" id=\"{}\"", decode(anchor)))
            };
            if !target.is_some_and(has_anchor) {
                broken.push(format!("{path}: {link}"));
            }
        }
    }
    broken
}

fn links_in<'a>(path: &str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let (openings, close): (&[&str], _) = match path.rsplit('.').next() {
        Some("html") => (&[" href=\"", " src=\""], '"'),
        Some("md") => (&["]("], ')'),
        _ => (&[], ' '),
    };
    let markup = text.split("<script").next().unwrap();
    let rests = openings.iter().flat_map(move |opening| markup.split(opening).skip(1));
    rests.map(move |rest| rest.split(close).next().unwrap()).filter(|link| !link.contains(':'))
}

fn resolve(page: &str, address: &str) -> String {
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop();
    for part in address.split('/') {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    decode(&parts.join("/"))
}

fn decode(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap().as_bytes().to_vec();
    for piece in pieces {
        bytes.push(u8::from_str_radix(&piece[..2], 16).unwrap());
        bytes.extend(piece[2..].bytes());
    }
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_link_check_finds_missing_files_and_anchors() {
    let page = r##"<a href="../b.html#x"><a href="b.html"><img src="../../b.html"><a href="#y">"##;
    let site = [("a/a.html", page), ("b.html", "<h1 id=\"x\">"), ("c.md", "[d](d.md)")];
    let site = site.map(|(path, text)| (path.to_owned(), text.to_owned()));
    let expected = ["a/a.html: b.html", "a/a.html: #y", "a/a.html: ../../b.html", "c.md: d.md"];
    assert_eq!(broken_links(&site.into()), expected);
}

/// Building verifies every log, so this checks those too.
#[test]
#[ignore = "slow without optimisation"]
fn the_example_course_builds_in_both_formats_with_every_link_sound() {
    let workspace = Workspace::with(&[]);
    workspace.site("--init course").ok();
    let lessons = workspace.read("course").into_keys().filter(|path| path.ends_with(".md"));
    assert_eq!(workspace.site("course -o out").fails(0), "note: the site is in out\n");
    let html = workspace.read("out");
    assert_eq!(broken_links(&html), [""; 0]);
    let markdown = workspace.build("course --format markdown");
    for lesson in lessons {
        assert!(html.contains_key(&lesson.replace(".md", ".html")), "{lesson}");
        assert!(!markdown[&lesson].contains("```sudoku"), "{lesson}");
    }
    println!("{} files in HTML and {} in Markdown", html.len(), markdown.len());
}

#[test]
fn init_writes_the_example_course_and_never_overwrites() {
    let workspace = Workspace::with(&[("mine/index.md", "Mine")]);
    workspace.site("--init course").ok();
    assert!(
        workspace.read("course")
            == files_in(&Path::new(crate::common::ROOT).join("examples/course"))
    );
    assert!(workspace.site("--init mine").fails(2).contains("already exists"));
    assert_eq!(workspace.read("mine"), [("index.md".to_owned(), "Mine".to_owned())].into());
}
