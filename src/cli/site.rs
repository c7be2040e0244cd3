//! `whydoku site`.

use std::fs;
use std::path::{Path, PathBuf};

use super::shell::CommandLine;
use super::sources::PuzzleArgs;
use super::style::{StyleArgs, format_parser};
use super::{interrupt, terminal};
use crate::commands::{Error, Progress, ReadOptions, Selection, Status};
use crate::input;
use crate::parallel::Jobs;
use crate::render::{Format, Renderer};
use crate::site::{self, Builder, Draft};

/// Build a static site from a folder of lessons or a collection of puzzles
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  whydoku site --init course
  whydoku site course -o public
  whydoku site puzzles.txt -o docs --format markdown
  whydoku site course -o book --format mdbook")]
pub(super) struct Args {
    /// A folder of Markdown lessons, a file of puzzles, or - for standard input
    #[arg(value_name = "SOURCE", required_unless_present = "init")]
    source: Option<PathBuf>,

    /// The site's folder. Files there that an earlier build did not write are left alone
    #[arg(short, long, value_name = "DIR", required_unless_present = "init")]
    output: Option<PathBuf>,

    /// The kind of pages
    #[arg(long, default_value = "html", value_parser = format_parser(FORMATS))]
    format: Format,

    /// Write the lessons of the example course into DIR, to build or to edit
    #[arg(long, value_name = "DIR", exclusive = true)]
    init: Option<PathBuf>,

    #[command(flatten)]
    reading: ReadOptions,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    jobs: Jobs,
}

const FORMATS: &[Format] =
    &[Format::Html, Format::Markdown, Format::Mdbook, Format::Mkdocs, Format::Hugo];

pub(super) fn run(args: &Args) -> Result<Status, Error> {
    let (Some(source), Some(output)) = (&args.source, &args.output) else {
        return args.init.as_deref().map_or(Ok(Status::Bad), init);
    };
    let (format, builder) = match args.format {
        Format::Mdbook => (Format::Html, Some(Builder::Mdbook)),
        Format::Mkdocs => (Format::Html, Some(Builder::Mkdocs)),
        Format::Hugo => (Format::Html, Some(Builder::Hugo)),
        pages => (pages, None),
    };
    let renderer = args.style.renderer(format)?;
    check_for_a_lone_lesson(source)?;
    let ReadOptions { marks, boxes, rules } = &args.reading;
    if source.is_dir() && (marks.is_some() || boxes.is_some() || rules.is_some()) {
        return Err(Error::bad(
            "--marks, --boxes and --rules are for a file of puzzles: in a lesson, write `marks:`, \
             `boxes:` or `rules:` in the block",
        ));
    }
    let mut draft = Draft::new(output, || {
        terminal::note(format_args!(
            "another build is writing to {}: waiting for it",
            output.display()
        ));
    })?;
    interrupt::on_interrupt(draft.discarder());
    if source.is_dir() {
        site::build_course(&renderer, builder, source, args.jobs, &mut draft, |it| {
            terminal::warning(it)
        })?;
    } else {
        draft_collection(&renderer, builder, source, args, &mut draft)?;
    }
    draft.publish()?;
    let folder = output.display();
    terminal::note(match builder {
        None => format!("the site is in {folder}"),
        Some(Builder::Mdbook) => format!("the project is in {folder}: run `mdbook build` there"),
        Some(Builder::Mkdocs) => format!("the project is in {folder}: run `mkdocs build` there"),
        Some(Builder::Hugo) => format!("the project is in {folder}: run `hugo` there"),
    });
    Ok(Status::Done)
}

/// A file is a collection, and one in Markdown may well be. But it is more likely to be a lesson.
fn check_for_a_lone_lesson(source: &Path) -> Result<(), Error> {
    let is_markdown = source.is_file() && site::is_markdown(&source.to_string_lossy());
    let Some(bytes) = is_markdown.then(|| fs::read(source).ok()).flatten() else { return Ok(()) };
    let is_readable: Vec<_> = input::read(&*bytes).map(|entry| entry.is_ok()).collect();
    if is_readable.contains(&true) && !site::has_sudoku_block(&String::from_utf8_lossy(&bytes)) {
        return Ok(());
    }
    let message = format!(
        "{} looks like one lesson, but a file is read as a list of puzzles: put the lesson in a \
         folder, and give `site` the folder",
        source.display()
    );
    if is_readable.contains(&false) || is_readable.is_empty() {
        return Err(Error::bad(message));
    }
    terminal::warning(message);
    Ok(())
}

fn init(folder: &Path) -> Result<Status, Error> {
    let (count, name) = (site::write_example_course(folder)?, folder.to_string_lossy());
    let folder = shlex::try_quote(&name).map_err(Error::bad)?;
    terminal::note(format_args!("wrote {count} files; now try `whydoku site {folder} -o public`"));
    Ok(Status::Done)
}

fn draft_collection(
    renderer: &Renderer,
    builder: Option<Builder>,
    source: &Path,
    args: &Args,
    draft: &mut Draft,
) -> Result<(), Error> {
    let selection = Selection { pick: None, reading: args.reading.clone() };
    let (shell, mut worst) = (CommandLine::default(), Status::Done);
    let entries = PuzzleArgs { puzzle: Some(source.to_owned()), selection }.open(&shell)?;
    let (total, done) = (entries.count, std::cell::Cell::new(0));
    // After one bad entry there will be no site, so the rest is only read, for its errors.
    let puzzles = entries.filter_map(|(_, entry)| {
        let puzzle = entry.inspect_err(|fault| worst = worst.max(terminal::report(fault)));
        puzzle.ok().filter(|_| worst == Status::Done)
    });
    let on_page = || {
        done.set(done.get() + 1);
        terminal::show_progress(Progress::Puzzles(done.get(), total));
    };
    let title =
        source.file_stem().filter(|&stem| stem != "-" && source.exists()).unwrap_or_default();
    site::build_collection(
        renderer,
        builder,
        &title.to_string_lossy(),
        puzzles,
        args.jobs,
        draft,
        on_page,
    )?;
    match worst {
        Status::Done => Ok(()),
        _ => Err(Error::Refused(
            worst,
            format!("mend {} first; the site is as it was", source.display()),
        )),
    }
}

impl From<site::Error> for Error {
    fn from(error: site::Error) -> Self {
        if let site::Error::Lessons(mistakes) = &error {
            mistakes.iter().for_each(terminal::error);
        }
        Self::bad(error)
    }
}
