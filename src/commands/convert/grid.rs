//! Ruled grids.

use crate::grid::{Alphabet, Cell, DigitSet, Grid, Puzzle, Rules};
use crate::input::NO_MARKS;

/// Each cell's digit or candidates.
pub(super) fn candidates(puzzle: &Puzzle) -> impl Fn(Cell) -> String {
    let marks = puzzle.board().marks();
    move |cell| match marks.get(cell) {
        digits if digits.is_empty() => NO_MARKS.into(),
        digits => digits.to_string(),
    }
}

/// Some lines of `head`, the rules, the givens, and a grid each for the player's digits and marks.
pub(super) fn sections(puzzle: &Puzzle, alphabet: Alphabet, head: &str, is_first: bool) -> String {
    let rules = format!("{:#}", puzzle.rules());
    // An empty line keeps the rules from the next puzzle.
    match (puzzle.rules().is_classic(), puzzle.rules().set().names().is_empty()) {
        (true, _) => grids(puzzle, alphabet, head, is_first),
        (_, true) => grids(puzzle, alphabet, &format!("{head}{rules}\n"), is_first) + "\n",
        _ => grids(puzzle, alphabet, &format!("{head}rules: {rules}\n"), is_first) + "\n",
    }
}

fn grids(puzzle: &Puzzle, alphabet: Alphabet, head: &str, is_first: bool) -> String {
    let (size, rules) = (puzzle.size(), puzzle.rules());
    let digits = |grid: &Grid| {
        ruled(rules, |cell| grid.get(cell).map_or("", |it| alphabet.symbol(it)).into())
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
    text + if look_complete { "[Partial marks]\n" } else { "[Marks]\n" } + &ruled(rules, written)
}

/// Lays out each cell's text in columns, with lines around the boxes and a dot where there is none.
fn ruled(rules: &Rules, text_of: impl Fn(Cell) -> String) -> String {
    let side = rules.side();
    let (height, width) = rules.box_shape().unwrap_or((side, side));
    let text = |row, column| {
        Some(text_of(Cell::new(row, column))).filter(|text| !text.is_empty()).unwrap_or(".".into())
    };
    let widths: Vec<usize> = (0..side)
        .map(|column| (0..side).map(|row| text(row, column).chars().count()).max().unwrap_or(1))
        .collect();
    let dashes =
        |widths: &[usize]| "-".repeat(widths.iter().map(|width| width + 1).sum::<usize>() + 1);
    let rule = format!("+{}+\n", widths.chunks(width).map(dashes).collect::<Vec<_>>().join("+"));

    let mut lines = rule.clone();
    for row in 0..side {
        let cells: Vec<String> =
            (0..side).map(|column| format!("{:1$}", text(row, column), widths[column])).collect();
        let boxes: Vec<String> = cells.chunks(width).map(|cells| cells.join(" ")).collect();
        lines += &format!("| {} |\n", boxes.join(" | "));
        if (row + 1) % height == 0 {
            lines += &rule;
        }
    }
    lines
}
