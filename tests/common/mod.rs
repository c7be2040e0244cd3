//! What the tests share: running the binary, and finding the measuring data.
// Each test binary uses its own part of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};

use whydoku::commands::{Command, Output, Puzzles, Settings, Shell};
use whydoku::grid::Puzzle;
use whydoku::render::{Format, Renderer};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Singles solve it, and plain backtracking takes 4,208 guesses.
pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// It has one solution as a diagonal puzzle, and 214 as a classic one.
pub const DIAGONAL: &str =
    ".....9648..2..4...7..6............349.7...8.663............7..5...9..2..4851.....";

/// A 6×6 killer with no givens.
pub const KILLER: &str = ".................................... rules: \
    cages: abbcdd/aeecfg/hiijfg/hkljgg/mklnop/mnnnop; \
    sums: a=7 b=11 c=7 d=5 e=3 f=11 g=13 h=7 i=7 j=6 k=5 l=6 m=7 n=18 o=6 p=7";

/// How a run of the binary ended.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.out
    }

    /// The messages of a run that must have ended with `status`.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.errors, self.out);
        self.errors
    }
}

/// Runs the binary in the project's root, with `input` as its standard input.
#[cfg(feature = "cli")]
pub fn whydoku(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    whydoku_in(Path::new(ROOT), arguments, input)
}

#[cfg(feature = "cli")]
pub fn whydoku_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = process::Command::new(env!("CARGO_BIN_EXE_whydoku"))
        .args(arguments)
        .current_dir(folder)
        .env("NO_COLOR", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A command may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

/// A file of the measuring data that lies beside the checkout. Only ignored tests may need it.
pub fn shared(name: &str) -> String {
    let path = Path::new(ROOT).join("../shared/data").join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The fields of each row of a tab-separated table, without its header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Every file in `folder` and below.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// What a command writes of `puzzle` when a program runs it, with these options and this shell.
pub fn written<C: for<'a> Command<Input<'a> = Puzzles<'a>>>(
    options: &[(&str, &str)],
    renderer: &Renderer,
    puzzle: &Puzzle,
    shell: &impl Shell,
) -> String {
    let (command, mut bytes) = (Settings::from_iter(options.to_vec()).read::<C>().unwrap(), vec![]);
    let mut out = Output::new(&mut bytes, renderer);
    command.run(Puzzles::from(vec![puzzle.clone()]), &mut out, shell).unwrap();
    out.finish().unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The same, as JSON.
pub fn json_of<C: for<'a> Command<Input<'a> = Puzzles<'a>>>(
    options: &[(&str, &str)],
    puzzle: &Puzzle,
) -> serde_json::Value {
    written::<C>(options, &Renderer::new(Format::Json), puzzle, &()).parse().unwrap()
}
