//! The codes of other programs, for 9×9 puzzles. `input::find::line` reads them.

use crate::grid::{Candidate, Cell, Grid, Puzzle, Size};

/// `:0000:x:grid:removed::`, where the first two fields say that no technique is meant.
pub(in crate::commands) fn hodoku(puzzle: &Puzzle) -> String {
    let cell = |cell| match (puzzle.givens().get(cell), puzzle.position().get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(entry)) => format!("+{entry}"),
        (None, None) => ".".into(),
    };
    let code =
        |Candidate { cell, digit }| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
    let removed = puzzle.removed().into_iter().map(code);
    let grid: String = Size::Nine.cells().iter().map(cell).collect();
    format!(":0000:x:{grid}:{}::", Vec::from_iter(removed).join(" "))
}

/// Fails with a marked cell that has no candidates, for which the code has no number.
pub(super) fn sudokuwiki(puzzle: &Puzzle) -> Result<String, Cell> {
    const PAGE: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    if *puzzle == puzzle.restarted() {
        return Ok(format!("{PAGE}{}", with_zeros(puzzle.givens())));
    }
    let board = puzzle.board();
    let mut link = format!("{PAGE}S9B");
    for cell in Size::Nine.cells() {
        let number = match puzzle.position().get(cell) {
            Some(digit) if puzzle.givens().holds(Candidate::new(cell, digit)) => digit.index() + 1,
            Some(digit) => digit.index() + 10,
            None if puzzle.marks().is_none() => match puzzle.notes().map(|notes| notes.get(cell)) {
                Some(notes) if !notes.is_empty() => usize::from(notes.bits()) + 18,
                _ => 0,
            },
            None if board.candidates(cell).is_empty() => return Err(cell),
            None => usize::from(board.candidates(cell).bits()) + 18,
        };
        link.extend(
            [number / 36, number % 36].into_iter().filter_map(|it| char::from_digit(it as u32, 36)),
        );
    }
    Ok(link)
}

pub(super) fn sudoku_exchange(puzzle: &Puzzle) -> String {
    format!("https://sudokuexchange.com/play/?s={}", with_zeros(puzzle.givens()))
}

fn with_zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}
