//! `why`: what makes a puzzle hard, or what is wrong with it.

use std::io::Write;
use std::str::FromStr;

use serde::Deserialize;

use super::error::refuse_if;
use super::values::read_as_text;
use super::{Command, Error, Output, Progress, Puzzles, Shell, Status};
use crate::analyze::Diagnosis;
use crate::grid::{Cell, Puzzle};
use crate::render::{Detail, Format, Renderer};

/// Say why a puzzle is hard, or what is wrong with it
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    /// Explain only the digit of this cell, such as r4c5 or D5
    #[cfg_attr(feature = "cli", arg(long))]
    cell: Option<NamedCell>,

    /// Carry the rating past 9.5 with nested chains, which takes a second or two more
    #[cfg_attr(feature = "cli", arg(long))]
    nested: bool,

    /// How much to say of a hard puzzle: brief is the answer alone, and full adds every bottleneck,
    /// the backdoors, advice for setters and a computer's work [default: normal]
    #[cfg_attr(feature = "cli", arg(long, hide_possible_values = true))]
    detail: Option<Detail>,
}

const EXAMPLES: &str = "Examples:
  whydoku why puzzle.txt
  whydoku why puzzle.txt -o report.html
  whydoku why puzzle.txt --cell r4c5";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Text, Format::Markdown, Format::Html, Format::Json];
    const HAS_BATCHES: bool = true;

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        refuse_if(self.nested && self.cell.is_some(), "--nested cannot be used with --cell")?;
        // Other commands refuse a repeated given. Here it is one more thing to explain.
        let puzzles = puzzles.admitting_repeats().fitting(out)?;
        let diagnose = |puzzle: &Puzzle| self.diagnose(puzzle, shell);
        puzzles.in_batch(shell, 1, diagnose, |diagnosis| match diagnosis {
            Some(diagnosis) => self.write(&diagnosis?, out),
            None => Ok(Status::Bad),
        })
    }
}

impl Options {
    pub(crate) fn diagnose(&self, puzzle: &Puzzle, shell: &impl Shell) -> Result<Diagnosis, Error> {
        match self.cell {
            Some(NamedCell(cell)) => Diagnosis::of_cell(puzzle, cell)
                .ok_or_else(|| Error::bad(format!("a {} grid has no cell {cell}", puzzle.size()))),
            None if self.nested => Ok(Diagnosis::with_nested_rating(puzzle, |so_far| {
                shell.progress(Progress::Rating(so_far));
            })),
            None => Ok(Diagnosis::of(puzzle)),
        }
    }

    pub(crate) fn write(
        &self,
        diagnosis: &Diagnosis,
        out: &mut Output<'_>,
    ) -> Result<Status, Error> {
        if out.format() == Format::Json {
            out.write_json(diagnosis)?;
        } else {
            out.separate()?;
            let renderer = out.renderer.clone();
            self.detail.into_iter().fold(renderer, Renderer::detail).why(diagnosis, out)?;
        }
        // A report takes long enough that each is worth showing as it comes.
        out.flush()?;
        Ok(diagnosis.outcome().into())
    }
}

/// A cell in either notation.
#[derive(Debug, Clone, Copy)]
struct NamedCell(Cell);

read_as_text!(NamedCell);

impl FromStr for NamedCell {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = Cell::from_either_notation(text);
        cell.map(Self).ok_or("name a cell by its row and column, such as r4c5 or D5")
    }
}
