//! `whydoku templates`.

#[cfg(test)]
mod manual_tests;
mod samples;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{terminal, theme};
use crate::commands::{Error, Status};
use crate::render::Templates;

/// Start and test your own templates
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  whydoku templates export theme
  whydoku templates check theme
  whydoku explain puzzle.txt --templates theme")]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Write the built-in templates to a folder, to edit
    #[command(after_help = "Example:\n  whydoku templates export theme")]
    Export {
        /// The folder. No file in it is overwritten
        dir: PathBuf,
    },
    /// Render your templates against every kind of event, technique and page
    #[command(after_help = "Example:\n  whydoku templates check theme")]
    Check {
        /// The folder
        dir: PathBuf,
    },
}

pub(super) fn run(args: &Args, runner: samples::Runner<'_>) -> Result<Status, Error> {
    match &args.action {
        Action::Export { dir } => export(dir),
        Action::Check { dir } => check(dir, runner),
    }
}

fn export(folder: &Path) -> Result<Status, Error> {
    let files: Vec<_> =
        Templates::built_in().into_iter().map(|(name, text)| (folder.join(name), text)).collect();
    let is_edited =
        |(path, text): &&(PathBuf, &str)| fs::read(path).is_ok_and(|old| old != text.as_bytes());
    if let Some((path, _)) = files.iter().find(is_edited) {
        return Err(Error::bad(format_args!(
            "{} differs from the built-in template, so nothing was written: export to a new folder",
            path.display()
        )));
    }
    for (path, text) in &files {
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(path, text));
        written.map_err(|error| {
            Error::bad(format_args!("cannot write {}: {error}", path.display()))
        })?;
    }
    terminal::note(format_args!(
        "wrote {} templates to {}; keep only those that you change, and the rest stay up to date",
        files.len(),
        folder.display()
    ));
    Ok(Status::Done)
}

fn check(folder: &Path, runner: samples::Runner<'_>) -> Result<Status, Error> {
    let files = theme::read(folder)?;
    if files.is_empty() {
        let advice = "`whydoku templates export` makes a start";
        return Err(Error::bad(format_args!("{} has no templates: {advice}", folder.display())));
    }
    // Loading stops at the first syntax error, so each file is tried alone to find them all.
    let alone = |file: &(String, String)| {
        Templates::with_overrides(&folder.to_string_lossy(), [file.clone()])
    };
    let mut faults: Vec<_> =
        files.iter().filter_map(|file| Some(alone(file).err()?.to_string())).collect();
    let mut out = io::stdout();
    if faults.is_empty() {
        let documents;
        (documents, faults) = samples::render_samples(folder, runner)?;
        if faults.is_empty() {
            writeln!(out, "No faults in {documents} sample documents.")?;
            return Ok(Status::Done);
        }
    }
    faults.iter().try_for_each(|fault| writeln!(out, "{fault}"))?;
    Ok(Status::No)
}
