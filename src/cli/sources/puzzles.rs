//! The PUZZLE argument.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::{Argument, Source};
use crate::cli::shell::CommandLine;
use crate::cli::terminal;
use crate::commands::{Command, Error, Output, Puzzles, Selection, Status, generate};
use crate::input::{self, ErrorKind};

/// A file up to this size is read twice, to give the progress bar its length.
const COUNTABLE_BYTES: u64 = 8 << 20;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct PuzzleArgs {
    /// A file, the puzzle itself, or - for standard input
    #[arg(value_name = "PUZZLE")]
    pub puzzle: Option<PathBuf>,

    #[command(flatten)]
    pub selection: Selection,
}

impl<C: for<'a> Command<Input<'a> = Puzzles<'a>>> Source<C> for PuzzleArgs {
    fn files(&self) -> Vec<PathBuf> {
        vec![Argument::of(self.puzzle.as_deref()).path()]
    }

    fn run(&self, command: &C, out: &mut Output<'_>, shell: &CommandLine) -> Result<Status, Error> {
        command.run(self.open(shell)?, out, shell)
    }
}

/// Puzzles that a command can do without.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct FromArgs {
    /// Tune this puzzle: add or remove the fewest givens, and keep its solution and its symmetry
    #[arg(long, value_name = "PUZZLE")]
    from: Option<PathBuf>,

    #[command(flatten)]
    selection: Selection,
}

impl Source<generate::Options> for FromArgs {
    fn files(&self) -> Vec<PathBuf> {
        self.from.iter().map(|from| Argument::of(Some(from)).path()).collect()
    }

    fn run(
        &self,
        command: &generate::Options,
        out: &mut Output<'_>,
        shell: &CommandLine,
    ) -> Result<Status, Error> {
        let command = command.under(&self.selection.reading);
        if self.from.is_none() && self.selection.pick.is_some() {
            return Err(Error::bad("--pick chooses among the puzzles of --from"));
        }
        let from = PuzzleArgs { puzzle: self.from.clone(), selection: self.selection.clone() };
        command.run(self.from.is_some().then(|| from.open(shell)).transpose()?, out, shell)
    }
}

impl PuzzleArgs {
    pub fn open<'a>(&self, shell: &'a CommandLine) -> Result<Puzzles<'a>, Error> {
        let argument = Argument::of(self.puzzle.as_deref());
        let (name, text): (_, Box<dyn Read>) = match argument.file {
            Some(path) => read_argument(path)?,
            None => (argument.name(), Box::new(io::stdin())),
        };
        if argument.file.is_none() && io::stdin().is_terminal() {
            terminal::note(
                "type or paste a puzzle, then press Ctrl-D (on Windows, Ctrl-Z and Enter)",
            );
        }
        let mut puzzles = Puzzles::read(&name, text, &self.selection, shell);
        if let Some(draft) = &puzzles.draft {
            io::stdout().write_all(draft.as_bytes())?;
        }
        puzzles.count = puzzles.count.or_else(|| count(argument.file?));
        Ok(puzzles)
    }
}

/// What messages call it, and its text.
fn read_argument(path: &Path) -> Result<(String, Box<dyn Read>), Error> {
    let name = path.display().to_string();
    match File::open(path) {
        // To Windows, a puzzle that is all dots is the current folder.
        _ if path.is_dir() && !is_puzzle_text(path) => {
            Err(Error::bad(format_args!("{name} is a folder: name a file in it")))
        }
        Ok(file) => Ok((name, Box::new(file))),
        Err(_) if !path.is_file() && is_puzzle_text(path) => {
            Ok(("(argument)".into(), Box::new(Cursor::new(name))))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(missing(path)),
        Err(error) => Err(Error::bad(format_args!("cannot read {name}: {error}"))),
    }
}

/// How many entries there are, if a progress bar wants to know and that is cheap to find out.
fn count(path: &Path) -> Option<u64> {
    let is_cheap = path.metadata().is_ok_and(|it| it.is_file() && it.len() <= COUNTABLE_BYTES);
    let file = (is_cheap && terminal::is_watched()).then(|| File::open(path).ok())??;
    Some(input::read(file).count() as u64)
}

/// Whether an argument that names no file was meant as a puzzle, even a faulty one.
fn is_puzzle_text(argument: &Path) -> bool {
    let Some(text) = argument.to_str() else { return false };
    let is_extension =
        |end: &str| (2..=10).contains(&end.len()) && end.bytes().all(|b| b.is_ascii_lowercase());
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    let is_link = text.contains("://");
    text.contains('\n')
        || is_link
        || match input::read(text.as_bytes()).next() {
            Some(Ok(puzzle)) => !has_extension || puzzle.title().is_none(),
            Some(Err(error)) => error.kind() != ErrorKind::NoPuzzle && !has_extension,
            None => false,
        }
}

fn missing(path: &Path) -> Error {
    let name = path.display();
    Error::bad(match lookalike(path) {
        Some(other) => format!("no such file: {name}. Did you mean {}?", other.display()),
        None if name.to_string().contains(char::is_alphabetic) => format!("no such file: {name}"),
        None => format!("no such file: `{name}`. Nor is it a puzzle: 9×9 needs 81 cells"),
    })
}

/// The file beside `path` whose name is closest to it, if one is close.
fn lookalike(path: &Path) -> Option<PathBuf> {
    const MOST_SLIPS: usize = 2;
    let (folder, wanted) = (path.parent()?, path.file_name()?.to_str()?.to_lowercase());
    let slips = |name: &str| match name.rsplit_once('.') {
        Some((stem, _)) if stem == wanted => 1,
        _ => strsim::osa_distance(name, &wanted),
    };
    let files = fs::read_dir(Path::new(".").join(folder)).ok()?;
    let names = files.filter_map(|file| file.ok()?.file_name().into_string().ok());
    let (slips, name) = names.map(|name| (slips(&name.to_lowercase()), name)).min()?;
    (slips <= MOST_SLIPS && slips * 2 < wanted.len()).then(|| folder.join(name))
}

/// Keeps a puzzle whose first blank is a hyphen from being taken for a flag, by a space before it.
pub(in crate::cli) fn shield(argument: OsString) -> OsString {
    let is_symbol =
        |c: char| c == '-' || c.is_ascii_digit() || c.is_ascii_uppercase() || c.is_whitespace();
    match argument.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 16 && text.chars().all(is_symbol) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}
