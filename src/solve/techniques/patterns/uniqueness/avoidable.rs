//! Avoidable rectangles: unique rectangles that are partly filled in already. Digits that were
//! worked out could still swap places, as long as no corner is a given.

use std::ops::ControlFlow;

use serde_json::json;

use super::Pattern;
use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet};
use crate::solve::techniques::finder::{Position, Report, eliminate, open};
use crate::trace::Tone;

pub(in crate::solve::techniques) fn find(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let board = position.board;
    let mut found =
        if position.is_unique { rectangles(board, position.givens) } else { Vec::new() };
    found.sort_by_key(|&(cells, _)| (cells & board.empty_cells()).len());
    for (cells, pair) in found {
        let pair_of = |_| pair;
        let pattern = Pattern::new(board, cells, &pair_of);
        let (roofs, extras) = (pattern.roofs, pattern.extra_digits());
        // An empty corner with no extra is a single, which should be filled in first.
        if roofs != cells & board.empty_cells() {
            continue;
        }
        let (variant, victims) = match (roofs.len(), extras.len()) {
            (1, _) => ("type-1", open(board, roofs, pair)),
            (2, 1) => ("type-2", open(board, board.rules().common_peers(roofs), extras)),
            _ => continue,
        };
        eliminate(report, victims, |victims| {
            let solved = Vec::from_iter(board.grid().iter().filter(|it| cells.contains(it.cell)));
            let feared = Vec::from_iter(open(board, roofs, pair));
            let roles = json!({ "variant": variant, "solved": solved, "feared": feared });
            let mut argument = pattern.argue(roles, victims, |_| Vec::new());
            for (cell, tone) in &mut argument.figure.cells {
                *tone = if roofs.contains(*cell) { Tone::Partner } else { Tone::Cause };
            }
            argument
        })?;
    }
    ControlFlow::Continue(())
}

/// The rectangles in two boxes, with no given and two or three solved corners, that a pair of
/// digits could complete.
fn rectangles(board: &Board, givens: CellSet) -> Vec<(CellSet, DigitSet)> {
    let (rules, grid, mut found) = (board.rules(), board.grid(), Vec::new());
    let allows = |cell, digit| {
        let candidate = Candidate::new(cell, digit);
        board.is_open(candidate) || (grid.holds(candidate) && !givens.contains(cell))
    };
    for Candidate { cell: corner, digit: own } in grid.iter().filter(|it| !givens.contains(it.cell))
    {
        let [row, column, home] = rules.lines_and_box(corner).map(|house| rules.cells_in(house));
        for other in rules.digits() - own.into() {
            for across in row.iter().filter(|&cell| allows(cell, other)) {
                for down in column.iter().filter(|&cell| allows(cell, other)) {
                    let opposite = Cell::new(down.row(), across.column());
                    let cells = CellSet::from_iter([corner, across, down, opposite]);
                    let rectangle = (cells, DigitSet::from_iter([own, other]));
                    if home.contains(across) != home.contains(down)
                        && allows(opposite, own)
                        && matches!((cells & board.empty_cells()).len(), 1 | 2)
                        && !found.contains(&rectangle)
                    {
                        found.push(rectangle);
                    }
                }
            }
        }
    }
    found
}
