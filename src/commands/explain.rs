//! `explain`: a solve, step by step.

use serde::Deserialize;

use super::document::{self, DocumentOptions};
use super::progress::Reported;
use super::search::note_ending;
use super::{Command, Error, Output, Puzzles, SearchOptions, Shell, Status};
use crate::render::Format;

/// Solve a puzzle and explain every step, as text, Markdown or a page that plays it
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    /// Give the puzzle this title
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    title: Option<String>,

    #[cfg_attr(feature = "cli", command(flatten))]
    pub(crate) search: SearchOptions,

    #[cfg_attr(feature = "cli", command(flatten))]
    document: DocumentOptions,
}

const EXAMPLES: &str = "Examples:
  whydoku explain puzzle.txt
  whydoku explain -a backtrack puzzle.txt -o page.html";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = document::FORMATS;

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        self.search.check()?;
        let mut document = self.document.document(out)?;
        document.folding = self.search.focus(document.folding);
        let puzzles = if document.holds_several(out) { puzzles } else { puzzles.fitting(out)? };
        let worst = puzzles.each(shell, |_, puzzle| {
            let titled = self.title.as_ref().map(|title| puzzle.clone().with_title(title));
            let solver = self.search.solver(titled.as_ref().unwrap_or(puzzle))?;
            let listener = |progress| shell.progress(progress);
            let end = document.write(&mut Reported::new(solver, &listener), out, shell)?;
            if out.file.is_some() {
                note_ending(&end, shell);
            }
            Ok(end.outcome.into())
        })?;
        document.finish(out).map(|()| worst)
    }
}
