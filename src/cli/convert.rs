//! `whydoku convert`: shows what was read.

use std::io::{self, Write};

use super::output::{OutputArgs, PLAIN_LINES};
use super::source::PuzzleArgs;
use super::{Failure, Status, status};
use crate::grid::{Alphabet, Cell, Digit, Grid, Puzzle, Size};
use crate::input::NO_MARKS;

/// Show what was read, in a plain form that can be read again
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  whydoku convert pasted.txt --to grid")]
pub(super) struct Args {
    #[command(flatten)]
    source: PuzzleArgs,

    /// What to write for each puzzle
    #[arg(long, value_name = "FORM", default_value = "line")]
    to: Form,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Form {
    /// The givens and the player's digits, on one line
    Line,
    /// The givens alone, on one line
    Givens,
    /// Each cell's digit or candidates, on one line
    Candidates,
    /// A ruled grid, and one more each for the player's digits and pencil marks
    Grid,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    args.output.check_extension(PLAIN_LINES)?;
    let (mut is_first, mut is_respelled) = (true, false);
    let status = args.output.write_with(args.source.path(), |out| {
        args.source.for_each(|puzzle| {
            is_respelled |= puzzle.alphabet() != Alphabet::Standard;
            match args.to {
                Form::Line => writeln!(out, "{}", puzzle.position()),
                Form::Givens => writeln!(out, "{}", puzzle.givens()),
                Form::Candidates => {
                    let cells = puzzle.size().cells().iter().map(candidates(puzzle));
                    writeln!(out, "{}", Vec::from_iter(cells).join(" "))
                }
                Form::Grid => write_grids(out, puzzle, std::mem::take(&mut is_first)),
            }?;
            Ok(Status::Done)
        })
    })?;
    if is_respelled {
        status::note_respelling();
    }
    Ok(status)
}

/// Each cell's digit or candidates.
fn candidates(puzzle: &Puzzle) -> impl Fn(Cell) -> String {
    let marks = puzzle.board().marks();
    move |cell| match marks.get(cell) {
        digits if digits.is_empty() => NO_MARKS.into(),
        digits => digits.to_string(),
    }
}

fn write_grids(out: &mut impl Write, puzzle: &Puzzle, is_first: bool) -> io::Result<()> {
    let digits = |grid: &Grid| {
        ruled(grid.size(), |cell| grid.get(cell).map(Digit::symbol).into_iter().collect())
    };
    let has_progress = puzzle.marks().is_some() || puzzle.position() != puzzle.givens();
    let is_full = puzzle.givens().filled() == puzzle.size().cells();
    if !is_first {
        writeln!(out)?;
    }
    // Without a heading, a full grid would be read back as the solution of the one before it.
    if has_progress || is_full && !is_first {
        writeln!(out, "[Puzzle]")?;
    }
    write!(out, "{}", digits(puzzle.givens()))?;
    if has_progress {
        write!(out, "[State]\n{}", digits(puzzle.position()))?;
    }
    if puzzle.marks().is_some() {
        write!(out, "[Marks]\n{}", ruled(puzzle.size(), candidates(puzzle)))?;
    }
    Ok(())
}

/// Lays out each cell's text in columns, with lines around the boxes and a dot where there is none.
fn ruled(size: Size, text_of: impl Fn(Cell) -> String) -> String {
    let side = size.side();
    let text = |row, column| {
        Some(text_of(Cell::new(row, column))).filter(|text| !text.is_empty()).unwrap_or(".".into())
    };
    let widths: Vec<usize> = (0..side)
        .map(|column| (0..side).map(|row| text(row, column).chars().count()).max().unwrap_or(1))
        .collect();
    let dashes =
        |widths: &[usize]| "-".repeat(widths.iter().map(|width| width + 1).sum::<usize>() + 1);
    let rule = format!(
        "+{}+\n",
        widths.chunks(size.box_width()).map(dashes).collect::<Vec<_>>().join("+")
    );

    let mut lines = rule.clone();
    for row in 0..side {
        let cells: Vec<String> =
            (0..side).map(|column| format!("{:1$}", text(row, column), widths[column])).collect();
        let boxes: Vec<String> =
            cells.chunks(size.box_width()).map(|cells| cells.join(" ")).collect();
        lines += &format!("| {} |\n", boxes.join(" | "));
        if (row + 1) % size.box_height() == 0 {
            lines += &rule;
        }
    }
    lines
}
