//! `whydoku mdbook`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::Value;

use super::style::StyleArgs;
use super::terminal;
use crate::commands::{Error, Status};
use crate::render::{Format, Renderer};
use crate::site::{self, Mistake};

/// Expand the sudoku blocks of an mdBook, as its preprocessor
#[derive(Debug, clap::Args)]
#[command(after_help = "Example, in book.toml:
  [preprocessor.whydoku]
  command = \"whydoku mdbook\"")]
pub(super) struct Args {
    #[command(subcommand)]
    question: Option<Question>,

    #[command(flatten)]
    style: StyleArgs,
}

#[derive(Debug, clap::Subcommand)]
enum Question {
    /// Tell mdBook, by the exit status, that any renderer will do
    Supports {
        /// The renderer's name
        renderer: String,
    },
}

pub(super) fn run(args: &Args) -> Result<Status, Error> {
    if args.question.is_some() {
        return Ok(Status::Done);
    }
    let misused = || {
        Error::bad(
            "this command reads a book from mdBook: add `[preprocessor.whydoku]` and \
             `command = \"whydoku mdbook\"` to book.toml, and run `mdbook build`",
        )
    };
    if io::IsTerminal::is_terminal(&io::stdin()) {
        return Err(misused());
    }
    let (context, mut book): (Value, Value) =
        serde_json::from_reader(io::stdin().lock()).map_err(|_| misused())?;
    let setting = |pointer| context.pointer(pointer).and_then(Value::as_str);
    let folder = Path::new(setting("/root").unwrap_or_default())
        .join(setting("/config/book/src").unwrap_or("src"));

    // mdBook 0.5 renamed the list.
    let list = if book.get("sections").is_some() { "sections" } else { "items" };
    let items = book.get_mut(list).ok_or_else(misused)?;
    let mut mistakes = Vec::new();
    expand(items, &args.style.renderer(Format::Html)?, &folder, &mut mistakes)?;
    if !mistakes.is_empty() {
        return Err(site::Error::Lessons(mistakes).into());
    }
    writeln!(io::stdout(), "{book}")?;
    Ok(Status::Done)
}

fn expand(
    items: &mut Value,
    renderer: &Renderer,
    folder: &Path,
    mistakes: &mut Vec<Mistake>,
) -> Result<(), site::Error> {
    let items = items.as_array_mut().into_iter().flatten();
    for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
        let text = |key| chapter.get(key).and_then(Value::as_str);
        let source = text("source_path").or(text("path")).unwrap_or_default().replace('\\', "/");
        let content = text("content").unwrap_or_default();
        match site::expand_chapter(renderer, folder, &source, content, |it| terminal::warning(it)) {
            Ok(Some(expanded)) => chapter["content"] = expanded.into(),
            Ok(None) => {}
            Err(site::Error::Lessons(found)) => mistakes.extend(found),
            Err(other) => return Err(other),
        }
        if let Some(below) = chapter.get_mut("sub_items") {
            expand(below, renderer, folder, mistakes)?;
        }
    }
    Ok(())
}
