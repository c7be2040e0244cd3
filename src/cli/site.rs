//! `whydoku site`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::batch::Progress;
use super::style::StyleArgs;
use super::{Failure, Status, interrupt, source, status};
use crate::input;
use crate::job::ReadOptions;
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
    #[arg(long, value_enum, default_value_t)]
    format: PageFormat,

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

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum)]
enum PageFormat {
    /// Pages that work from disk or any host
    #[default]
    Html,
    /// Markdown and SVG, for your own site generator
    #[value(alias = "md")]
    Markdown,
    /// A project for `mdbook build`
    Mdbook,
    /// A project for `mkdocs build`
    Mkdocs,
    /// A project for `hugo`
    Hugo,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let (Some(source), Some(output)) = (&args.source, &args.output) else {
        return args.init.as_deref().map_or(Ok(Status::Bad), init);
    };
    let (format, builder) = match args.format {
        PageFormat::Html => (Format::Html, None),
        PageFormat::Markdown => (Format::Markdown, None),
        PageFormat::Mdbook => (Format::Html, Some(Builder::Mdbook)),
        PageFormat::Mkdocs => (Format::Html, Some(Builder::Mkdocs)),
        PageFormat::Hugo => (Format::Html, Some(Builder::Hugo)),
    };
    let renderer = args.style.renderer(format)?;
    check_for_a_lone_lesson(source)?;
    if source.is_dir() && (args.reading.marks.is_some() || args.reading.boxes.is_some()) {
        return Err(Failure::bad(
            "--marks and --boxes are for a file of puzzles: in a lesson, write `marks:` or \
             `boxes:` in the block",
        ));
    }
    let mut draft = Draft::new(output, || {
        status::note(format_args!(
            "another build is writing to {}: waiting for it",
            output.display()
        ));
    })?;
    interrupt::on_interrupt(draft.discarder());
    if source.is_dir() {
        site::build_course(&renderer, builder, source, args.jobs, &mut draft, |it| {
            status::warning(it)
        })?;
    } else {
        draft_collection(&renderer, builder, source, args, &mut draft)?;
    }
    draft.publish()?;
    let folder = output.display();
    status::note(match builder {
        None => format!("the site is in {folder}"),
        Some(Builder::Mdbook) => format!("the project is in {folder}: run `mdbook build` there"),
        Some(Builder::Mkdocs) => format!("the project is in {folder}: run `mkdocs build` there"),
        Some(Builder::Hugo) => format!("the project is in {folder}: run `hugo` there"),
    });
    Ok(Status::Done)
}

/// A file is a collection, and one in Markdown may well be. But it is more likely to be a lesson.
fn check_for_a_lone_lesson(source: &Path) -> Result<(), Failure> {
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
        return Err(Failure::bad(message));
    }
    status::warning(message);
    Ok(())
}

fn init(folder: &Path) -> Result<Status, Failure> {
    let (count, folder) = (site::write_example_course(folder)?, crate::shell::path(folder));
    status::note(format_args!("wrote {count} files; now try `whydoku site {folder} -o public`"));
    Ok(Status::Done)
}

fn draft_collection(
    renderer: &Renderer,
    builder: Option<Builder>,
    source: &Path,
    args: &Args,
    draft: &mut Draft,
) -> Result<(), Failure> {
    let (name, reader): (_, Box<dyn Read>) = if source == Path::new("-") {
        ("(standard input)".to_owned(), Box::new(io::stdin()))
    } else {
        let name = source.display().to_string();
        let unreadable = |error| Failure::bad(format_args!("cannot read {name}: {error}"));
        (name.clone(), Box::new(File::open(source).map_err(unreadable)?))
    };
    let title = source.file_stem().filter(|&stem| stem != "-").unwrap_or_default();
    let (progress, mut worst) = (Progress::new(|| None), Status::Done);
    // After one bad entry there will be no site, so the rest is only read, for its errors.
    let puzzles = source::settled(args.reading, 1, input::read(reader)).filter_map(|entry| {
        if let Err(error) = &entry {
            worst = worst.max(progress.interrupt(|| source::report(&name, error)));
        }
        entry.ok().filter(|_| worst == Status::Done)
    });
    let on_page = || progress.advance();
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
        _ => Err(Failure::Message(worst, format!("mend {name} first; the site is as it was"))),
    }
}

impl From<site::Error> for Failure {
    fn from(error: site::Error) -> Self {
        if let site::Error::Lessons(mistakes) = &error {
            mistakes.iter().for_each(status::error);
        }
        Self::bad(error)
    }
}
