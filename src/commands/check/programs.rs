//! Marks whole programs. The shell runs them, and this chooses the puzzles and judges the results.

use std::io::Write;

use serde_json::json;

use super::report::Report;
use crate::analyze::check::{
    Attempt, Grade, Mark, built_in_puzzles, program_input, smallest_failure,
};
use crate::commands::table::{Row, Table};
use crate::commands::{Error, Output, Status};
use crate::grid::{Puzzle, Rules, Size};
use crate::render::Format;

/// One or more programs, and the puzzles to try them on.
pub struct Programs<'a> {
    /// Usually [`Programs::built_in_puzzles`].
    pub puzzles: Vec<Puzzle>,
    /// The file of each program, which gets a row. With none there is one program, and a report.
    pub files: Vec<String>,
    /// Runs the program at an index of `files` on the puzzle at an index of `puzzles`.
    pub run: &'a dyn Fn(usize, usize) -> Result<Attempt, Error>,
}

impl Programs<'_> {
    /// A small set on which the usual bugs show. Each has a title that says what it is for.
    pub fn built_in_puzzles() -> Vec<Puzzle> {
        built_in_puzzles(&Rules::classic(Size::Nine)).unwrap_or_default()
    }

    /// What a program reads: a digit for each cell and 0 for a blank, on one line or `in_rows`.
    /// A line for each region or cage follows, as `docs/check.md` describes.
    pub fn input(puzzle: &Puzzle, in_rows: bool) -> String {
        program_input(puzzle, in_rows)
    }

    /// Writes how they did. The status is [`Status::Done`] only if each passes every puzzle.
    ///
    /// # Errors
    /// If a program cannot be started, or `out` fails or has a format that cannot hold marks.
    pub fn mark(&self, out: &mut Output<'_>) -> Result<Status, Error> {
        let is_table = match (out.format(), self.files.len()) {
            (Format::Csv | Format::Table, _) | (Format::Text | Format::Json, 2..) => true,
            (Format::Text | Format::Markdown | Format::Json, _) if self.files.len() < 2 => false,

            (_, 2..) => {
                return Err(Error::bad("several programs make a table: use text, csv or json"));
            }
            _ => {
                return Err(Error::bad(
                    "a page or a log is of one run: pipe your program's output in",
                ));
            }
        };
        let (mut table, mut status) = (Table::default(), Status::Done);
        for index in 0..self.files.len().max(1) {
            let marks = self.marks(index)?;
            if marks.iter().any(Mark::is_failure) {
                status = Status::No;
            }
            match out.format() {
                _ if is_table => table.add(out, &row(self.files.get(index), &marks))?,
                Format::Json => out.write_json(&as_json(&marks))?,
                _ => out.renderer.marks(&marks, out)?,
            }
            out.flush()?;
        }
        table.finish(out)?;
        Ok(status)
    }

    /// A program that runs past a limit is not tried on the rest, each of which could take as long.
    pub(crate) fn marks(&self, program: usize) -> Result<Vec<Mark>, Error> {
        let mut marks = Vec::<Mark>::new();
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            marks.push(match marks.last().map(|mark| mark.grade) {
                Some(Grade::OutOfTime | Grade::TooMuchOutput | Grade::NotRun) => {
                    Mark::not_run(puzzle)
                }
                _ => Mark::of(puzzle, &(self.run)(program, index)?),
            });
        }
        Ok(marks)
    }
}

fn verdict(marks: &[Mark]) -> &'static str {
    if marks.iter().any(Mark::is_failure) { "faulty" } else { "correct" }
}

fn passed(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.grade == Grade::Passed).count()
}

fn as_json(marks: &[Mark]) -> serde_json::Value {
    let result = |mark: &Mark| {
        let (puzzle, run) = (&mark.puzzle, mark.checkup.as_ref().map(Report::of));
        let mut result = json!({ "puzzle": puzzle.position(), "title": puzzle.title(), "result": mark.grade, "run": run });
        if !puzzle.rules().is_classic() {
            result["rules"] = json!(puzzle.rules());
        }
        result
    };
    let results: Vec<_> = marks.iter().map(result).collect();
    json!({ "verdict": verdict(marks), "passed": passed(marks), "puzzles": marks.len(), "results": results })
}

/// The last fields are about the smallest failure.
fn row(file: Option<&String>, marks: &[Mark]) -> Row {
    let failure = smallest_failure(marks);
    let diagnosis = failure.and_then(Mark::diagnosis);
    let name = |mark: &Mark| {
        let line = || mark.puzzle.rules().after(mark.puzzle.position());
        mark.puzzle.title().map_or_else(line, str::to_owned)
    };
    vec![
        ("file", json!(file)),
        ("verdict", verdict(marks).into()),
        ("passed", passed(marks).into()),
        ("puzzles", marks.len().into()),
        ("failed_on", json!(failure.map(name))),
        ("result", json!(failure.map(|mark| mark.grade))),
        ("fault", json!(diagnosis.and_then(|it| it.fault()).map(|fault| fault.kind.name()))),
    ]
}
