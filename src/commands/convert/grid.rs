//! Ruled grids.

use crate::grid::{Cell, Digit, Grid, Puzzle, Size};
use crate::input::NO_MARKS;

/// Each cell's digit or candidates.
pub(super) fn candidates(puzzle: &Puzzle) -> impl Fn(Cell) -> String {
    let marks = puzzle.board().marks();
    move |cell| match marks.get(cell) {
        digits if digits.is_empty() => NO_MARKS.into(),
        digits => digits.to_string(),
    }
}

/// The givens, and one grid more each for the player's digits and pencil marks.
pub(super) fn sections(puzzle: &Puzzle, is_first: bool) -> String {
    let digits = |grid: &Grid| {
        ruled(grid.size(), |cell| grid.get(cell).map(Digit::symbol).into_iter().collect())
    };
    let has_progress = puzzle.marks().is_some() || puzzle.position() != puzzle.givens();
    let is_full = puzzle.givens().filled() == puzzle.size().cells();
    let mut text = String::from(if is_first { "" } else { "\n" });
    // Without a heading, a full grid would be read back as the solution of the one before it.
    if has_progress || is_full && !is_first {
        text += "[Puzzle]\n";
    }
    text += &digits(puzzle.givens());
    if has_progress {
        text += &format!("[State]\n{}", digits(puzzle.position()));
    }
    if puzzle.marks().is_some() {
        text += &format!("[Marks]\n{}", ruled(puzzle.size(), candidates(puzzle)));
    }
    text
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
