//! `convert`: shows what was read.

mod codes;
mod form;
mod grid;
mod link;

use serde::Deserialize;

pub(super) use codes::hodoku;

use super::{Command, Error, Output, Puzzles, Shell, Status};
use crate::grid::Alphabet;
use crate::render::Format;
pub(crate) use form::Form;

/// Show what was read, or write it for another program
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    /// What to write for each puzzle [default: whole]
    #[cfg_attr(feature = "cli", arg(long, value_name = "FORM"))]
    to: Option<Form>,
}

const EXAMPLES: &str = "Examples:
  whydoku convert pasted.txt --to grid
  whydoku convert pasted.txt --to sudokuwiki
  whydoku convert killer.txt --to f-puzzles";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Text, Format::Csv, Format::Tsv];

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let form = self.to.unwrap_or_default();
        let (mut is_first, mut is_respelled, mut is_restarted) = (true, false, false);
        let worst = puzzles.each(shell, |_, puzzle| {
            let text = form.write(puzzle, is_first).map_err(Error::bad)?;
            text.lines().try_for_each(|line| out.write_line(line))?;
            is_first = false;
            is_respelled |= form != Form::Whole && puzzle.alphabet() != Alphabet::Standard;
            is_restarted |= form.drops_progress(puzzle);
            Ok(Status::Done)
        })?;
        if is_restarted {
            shell.note(
                "this form leaves out some of your digits or marks: --to=sudokuwiki keeps them",
            );
        }
        if is_respelled {
            shell.note(
                "digits are written as 1 to 9 and A to G: leave out --to to keep the symbols",
            );
        }
        Ok(worst)
    }
}
