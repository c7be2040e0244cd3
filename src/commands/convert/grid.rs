//! Ruled grids.

use crate::grid::{Alphabet, Cell, DigitSet, Grid, Puzzle, Size};
use crate::input::NO_MARKS;

/// Each cell's digit or candidates.
pub(super) fn candidates(puzzle: &Puzzle) -> impl Fn(Cell) -> String {
    let marks = puzzle.board().marks();
    move |cell| match marks.get(cell) {
        digits if digits.is_empty() => NO_MARKS.into(),
        digits => digits.to_string(),
    }
}

/// The givens under some lines of `head`, and one grid more each for the player's digits and marks.
pub(super) fn sections(puzzle: &Puzzle, alphabet: Alphabet, head: &str, is_first: bool) -> String {
    let size = puzzle.size();
    let digits = |grid: &Grid| {
        ruled(size, |cell| grid.get(cell).map_or("", |it| alphabet.symbol(it)).into())
    };
    let has_progress = *puzzle != puzzle.restarted();
    let is_full = puzzle.givens().filled() == size.cells();
    let mut text = String::from(if is_first { "" } else { "\n" }) + head;
    // Without a heading, a full grid would be read back as the solution of the one before it.
    if has_progress || !head.is_empty() || is_full && !is_first {
        text += "[Puzzle]\n";
    }
    text += &digits(puzzle.givens());
    if has_progress {
        text += &format!("[State]\n{}", digits(puzzle.position()));
    }
    let Some(marks) = puzzle.marks().or(puzzle.notes()) else { return text };
    // Marks have a character for each digit.
    let alphabet = if alphabet == Alphabet::Decimal { Alphabet::Standard } else { alphabet };
    let written = |cell| match puzzle.position().get(cell).map_or(marks.get(cell), DigitSet::from) {
        digits if digits.is_empty() && puzzle.marks().is_some() => NO_MARKS.into(),
        digits => digits.iter().map(|digit| alphabet.symbol(digit)).collect(),
    };
    let look_complete =
        puzzle.notes().is_some() && puzzle.clone().with_written_marks(marks).notes().is_none();
    text + if look_complete { "[Partial marks]\n" } else { "[Marks]\n" } + &ruled(size, written)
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
