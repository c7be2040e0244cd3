//! Where puzzles come from: the PUZZLE argument and `--pick`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::mem::discriminant;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::output::STANDARD_INPUT;
use super::{Failure, Status, status};
use crate::grid::Puzzle;
use crate::input::{self, ErrorKind};
use crate::job::ReadOptions;

type Entry = Result<Puzzle, input::Error>;

#[derive(Debug, clap::Args)]
pub(crate) struct PuzzleArgs {
    /// A file, the puzzle itself, or - for standard input
    #[arg(value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,

    /// Take only the Nth puzzle of a collection
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,

    #[command(flatten)]
    reading: ReadOptions,
}

impl PuzzleArgs {
    /// The one puzzle that the value of a flag names. A fault in it is reported, and is the error.
    pub fn only_one(argument: &Path) -> Result<Result<Puzzle, Status>, Failure> {
        let args =
            Self { puzzle: Some(argument.to_owned()), pick: None, reading: ReadOptions::default() };
        let mut entries = args.open()?;
        match (entries.next(), entries.next()) {
            (Some(entry), None) => Ok(entry.map_err(|error| args.report(&error).max(Status::Bad))),
            _ => Err(Failure::bad(format_args!(
                "{} holds several puzzles: give one",
                argument.display()
            ))),
        }
    }

    /// The file that is read, if there is one.
    pub fn path(&self) -> Option<&Path> {
        Some(self.argument().unwrap_or(Path::new(STANDARD_INPUT)))
    }

    fn argument(&self) -> Option<&Path> {
        self.puzzle.as_deref().filter(|&name| name != Path::new("-"))
    }

    /// The chosen puzzles, with an error in place of each that cannot be read.
    pub fn open(&self) -> Result<impl Iterator<Item = Entry> + use<>, Failure> {
        Ok(settled(self.reading, self.first_number(), self.open_as_written()?))
    }

    /// The number of the first chosen puzzle, as `--pick` counts.
    fn first_number(&self) -> usize {
        self.pick.map_or(1, NonZeroUsize::get)
    }

    /// Like [`open`](Self::open), without the reading options and their notes.
    pub fn open_as_written(&self) -> Result<impl Iterator<Item = Entry> + use<>, Failure> {
        let mut entries = input::read(self.reader()?);
        let picked = self.pick.map(|number| pick(&mut entries, number.get())).transpose()?;
        let rest = picked.is_none().then_some(entries);
        Ok(picked.into_iter().chain(rest.into_iter().flatten()))
    }

    fn reader(&self) -> Result<Box<dyn Read>, Failure> {
        let Some(path) = self.argument() else {
            if io::stdin().is_terminal() {
                status::note(
                    "type or paste a puzzle, then press Ctrl-D (on Windows, Ctrl-Z and Enter)",
                );
            }
            return Ok(Box::new(io::stdin()));
        };
        let name = path.display();
        match File::open(path) {
            // To Windows, a puzzle that is all dots is the current folder.
            _ if path.is_dir() && !is_puzzle_text(path) => {
                Err(Failure::bad(format_args!("{name} is a folder: name a file in it")))
            }
            Ok(file) => Ok(Box::new(file)),
            Err(_) if !path.is_file() && is_puzzle_text(path) => {
                Ok(Box::new(Cursor::new(name.to_string())))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(missing(path)),
            Err(error) => Err(Failure::bad(format_args!("cannot read {name}: {error}"))),
        }
    }

    /// Shows `error` on standard error, and returns the status that it calls for.
    pub fn report(&self, error: &input::Error) -> Status {
        let name = match self.argument() {
            Some(path) if path.exists() => path.display().to_string(),
            Some(_) => "(argument)".to_owned(),
            None => "(standard input)".to_owned(),
        };
        report(&name, error)
    }

    /// Does `work` for each chosen puzzle, reports the others, and returns the worst status.
    pub fn for_each(
        &self,
        mut work: impl FnMut(&Puzzle) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        self.for_each_numbered(|_, puzzle| work(puzzle))
    }

    /// Like [`for_each`](Self::for_each), with each puzzle's number as `--pick` counts.
    pub fn for_each_numbered(
        &self,
        mut work: impl FnMut(usize, &Puzzle) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        (self.first_number()..).zip(self.open()?).try_fold(
            Status::Done,
            |worst, (number, entry)| {
                Ok(worst.max(match entry {
                    Ok(puzzle) => work(number, &puzzle)?,
                    Err(error) => self.report(&error),
                }))
            },
        )
    }

    /// Like [`for_each`](Self::for_each), for output that holds one puzzle, such as an HTML page.
    pub fn for_only(
        &self,
        work: impl FnOnce(&Puzzle) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        let mut entries = self.open()?;
        match (entries.next(), entries.next()) {
            (Some(Ok(puzzle)), None) => work(&puzzle),
            (Some(Err(error)), _) | (_, Some(Err(error))) => Ok(self.report(&error)),
            _ => Err(Failure::bad(
                "a page holds one puzzle, and the input has several: choose one with --pick N, \
                 or make a page for each with `whydoku site`",
            )),
        }
    }
}

/// Takes `entries` as `reading` says, with a note of anything doubtful. They are numbered from `first`.
pub(super) fn settled(
    reading: ReadOptions,
    first: usize,
    entries: impl Iterator<Item = Entry>,
) -> impl Iterator<Item = Entry> {
    let mut said = HashSet::new();
    (first..).zip(entries).map(move |(number, entry)| {
        let mut notices = Vec::new();
        let entry = reading.apply(entry, &mut notices);
        // Once is enough for a collection.
        for notice in notices.iter().filter(|&notice| said.insert(discriminant(notice))) {
            let which = if number > 1 { format!("puzzle {number}: ") } else { String::new() };
            status::note(format_args!("{which}{notice}"));
        }
        entry
    })
}

/// Shows an error in the input called `name`, pointing at the place, and returns its status.
pub(crate) fn report(name: &str, error: &input::Error) -> Status {
    let (name, message) = (printable(name), printable(error.message()));
    let mut group = match error.place() {
        Some(place) => {
            let start = printable(&place.text[..place.span.start]).len();
            let end = printable(&place.text[..place.span.end]).len();
            let snippet = Snippet::source(printable(&place.text)).path(name).line_start(place.line);
            let snippet = snippet.annotation(AnnotationKind::Primary.span(start..end));
            Level::ERROR.primary_title(message).element(snippet)
        }
        None => Group::with_title(Level::ERROR.primary_title(format!("{name}: {message}"))),
    };
    if let Some(suggestion) = error.suggestion() {
        group = group.element(Level::HELP.message(suggestion));
    }
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
    match error.kind() {
        ErrorKind::RepeatedGiven | ErrorKind::TallBoxes => Status::No,
        _ => Status::Bad,
    }
}

/// The user's text must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}

/// Faulty entries count too, so that a number means the same before and after they are mended.
fn pick(entries: &mut impl Iterator<Item = Entry>, number: usize) -> Result<Entry, Failure> {
    match entries.take(number).enumerate().last() {
        Some((index, entry)) if index + 1 == number || index == 0 && entry.is_err() => Ok(entry),
        last => Err(Failure::bad(format_args!(
            "there is no puzzle {number} to pick: the input has only {}",
            last.map_or(0, |(index, _)| index + 1)
        ))),
    }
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

fn missing(path: &Path) -> Failure {
    let name = path.display();
    Failure::bad(match lookalike(path) {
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
pub(super) fn shield(argument: OsString) -> OsString {
    let is_symbol =
        |c: char| c == '-' || c.is_ascii_digit() || c.is_ascii_uppercase() || c.is_whitespace();
    match argument.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 16 && text.chars().all(is_symbol) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}
