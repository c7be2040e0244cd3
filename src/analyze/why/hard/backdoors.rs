//! Backdoors: cells whose digits, once known, let singles finish the puzzle.

use serde::Serialize;

use crate::grid::{Board, Candidate, Grid};

/// Larger sets are too many to try, and say little about the puzzle.
const LARGEST: usize = 3;

/// How much may be tried, in boards times their cells: enough for every triple on a 9×9 grid.
const WORK: usize = 4_000_000;

#[derive(Debug, Serialize)]
pub(crate) struct Backdoors {
    /// Every backdoor of one cell.
    pub cells: Vec<Candidate>,
    /// If there is none of those, one of the smallest sets that work together.
    pub together: Vec<Candidate>,
    /// No backdoor has fewer cells than this.
    least_size: usize,
    /// How many cells singles leave empty.
    stuck_cells: usize,
}

impl Backdoors {
    /// There are none to speak of where singles need no help.
    pub fn of(mut board: Board, solution: &Grid) -> Option<Self> {
        board.fill_singles();
        let unknown: Vec<_> = solution.iter().filter(|&digit| board.is_open(digit)).collect();
        let finishes =
            |&digit: &Candidate| board.after_singles(digit).is_some_and(|it| it.is_full());
        let cells: Vec<_> = unknown.iter().copied().filter(finishes).collect();
        let (mut least_size, mut together) = (1, Vec::new());
        let mut boards = WORK / board.size().cell_count();
        while cells.is_empty() && together.is_empty() && boards > 0 && !board.is_full() {
            least_size += 1;
            if least_size > LARGEST {
                break;
            }
            together = find(&board, &unknown, least_size, &mut boards).unwrap_or_default();
        }
        together.sort();
        (!board.is_full()).then_some(Self {
            cells,
            together,
            least_size,
            stuck_cells: unknown.len(),
        })
    }
}

/// Up to `size` of `unknown` that finish the board.
fn find(
    board: &Board,
    unknown: &[Candidate],
    size: usize,
    boards: &mut usize,
) -> Option<Vec<Candidate>> {
    if size == 0 || board.is_full() {
        return board.is_full().then(Vec::new);
    }
    for (index, &digit) in unknown.iter().enumerate().filter(|&(_, &digit)| board.is_open(digit)) {
        *boards = boards.checked_sub(1)?;
        let told = board.after_singles(digit)?;
        if let Some(mut rest) = find(&told, &unknown[index + 1..], size - 1, boards) {
            rest.push(digit);
            return Some(rest);
        }
    }
    None
}
