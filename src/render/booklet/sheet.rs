//! How grids are arranged on a sheet of paper. Lengths are in millimetres.

use serde::Serialize;

use crate::grid::Size;

/// The room for grids, under the heading. It fits both A4 and Letter.
const WIDTH: usize = 180;
const HEIGHT: usize = 228;

/// Between two grids side by side.
const GAP: usize = 8;

/// What each row needs besides its grids and their names: their ratings, and a gap.
const UNDER_GRID: usize = 8;

/// The height of a line of a grid's name, and of the heading.
const NAME_LINE: usize = 4;
const HEADING_LINE: usize = 6;

/// No title makes a grid smaller than this.
const NARROWEST: usize = 20;

#[derive(Debug, Clone, Copy, Serialize)]
pub(super) struct Sheet {
    columns: usize,
    rows: usize,
    /// Of all the rows.
    height: usize,
    /// Of one grid, and of the name over it.
    width: usize,
    name_height: usize,
}

impl Sheet {
    /// The arrangement of `capacity` grids that draws them largest, and still leaves room for the
    /// whole of the `heading` and of each of their `names`.
    pub fn holding(capacity: usize, heading: &str, names: &[String]) -> Self {
        // A letter of the heading takes about 3 mm, and one of a name 2 mm.
        let height = HEIGHT.saturating_sub(HEADING_LINE * (lines(heading, WIDTH / 3) - 1));
        let name_height =
            |width| NAME_LINE * names.iter().map(|it| lines(it, width / 2)).max().unwrap_or(1);
        let with = |columns: usize| {
            let rows = capacity.div_ceil(columns);
            let room = (height / rows).saturating_sub(UNDER_GRID);
            let widest = ((WIDTH + GAP) / columns).saturating_sub(GAP).min(room);
            let fitting = (NARROWEST..=widest).rfind(|&width| width + name_height(width) <= room);
            let width = fitting.unwrap_or(NARROWEST.min(widest));
            Self { columns, rows, height, width, name_height: name_height(width) }
        };
        (2..=capacity)
            .map(with)
            .fold(with(1), |best, it| if it.width > best.width { it } else { best })
    }
}

fn lines(text: &str, letters_in_a_line: usize) -> usize {
    textwrap::wrap(text, letters_in_a_line).len()
}

/// How many grids go on a sheet. A cell to read needs about 4 mm, and one to write in 8 mm.
pub(super) fn usual_capacity(size: Size, is_solved: bool) -> usize {
    match (size.side(), is_solved) {
        (..=9, true) => 12,
        (_, true) | (..=6, _) => 6,
        (..=9, _) => 4,
        (..=12, _) => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_are_as_large_as_the_sheet_and_their_names_allow() {
        let shape = |count, name: &str| {
            let sheet = Sheet::holding(count, "Sudoku", &[name.to_owned()]);
            (sheet.columns, sheet.rows, sheet.width)
        };
        let shapes = [1, 2, 4, 6, 12].map(|count| shape(count, "1"));
        assert_eq!(shapes, [(1, 1, 180), (1, 2, 102), (2, 2, 86), (2, 3, 64), (3, 4, 45)]);
        assert_eq!(shape(6, &"long ".repeat(16)), (3, 2, 54));
    }
}
