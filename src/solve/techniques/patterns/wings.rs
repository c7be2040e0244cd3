//! Wings: two cells with two candidates each, which cannot both avoid the digit that they share.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, House};
use crate::solve::techniques::finder::{
    Argument, Position, Report, eliminate, exactly_two, open, two_candidate_cells,
};
use crate::solve::techniques::proofs::{filled, refute, single};
use crate::trace::Tone;

/// A cell that holds either the shared digit or this `other` one.
#[derive(Clone, Copy, serde::Serialize)]
struct Wing {
    cell: Cell,
    other: Digit,
}

/// A pivot with `N` candidates that sees two wings: XY-Wing for 2, and XYZ-Wing for 3.
pub(super) fn around_pivot<const N: usize>(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let (board, rules) = (position.board, position.board.rules());
    let pairs = two_candidate_cells(board);
    for pivot in board.empty_cells().iter().filter(|&cell| board.candidates(cell).len() == N) {
        let fits = |&cell: &Cell| (board.candidates(cell) - board.candidates(pivot)).len() == 3 - N;
        for [first, second] in each_two((pairs & rules.peers(pivot)).iter().filter(fits).collect())
        {
            let [a, b, own] = [first, second, pivot].map(|cell| board.candidates(cell));
            let Some(digit) = (a & b).only() else { continue };
            let cells = CellSet::from_iter([pivot, first, second]);
            // Three such cells in one house are a naked triple.
            if own | digit.into() != a | b || rules.house_holding(cells).is_some() {
                continue;
            }
            let wings = [first, second].map(|cell| wing(board, cell, digit));
            let victims = open(board, rules.common_peers(cells & board.spots(digit)), digit);
            eliminate(report, victims, |victims| argue_pivot(board, pivot, wings, victims))?;
        }
    }
    ControlFlow::Continue(())
}

fn argue_pivot(board: &Board, pivot: Cell, wings: [Wing; 2], victims: &[Candidate]) -> Argument {
    let digit = victims[0].digit;
    let cells = [wings[0].cell, wings[1].cell, pivot];
    let proof = refute(victims, |_| filled(cells).map(single).collect());
    let roles = json!({ "digit": digit, "pivot": pivot, "wings": wings });
    let mut argument = Argument::new(roles, proof)
        .outline(Tone::Cause, [pivot])
        .outline(Tone::Partner, [cells[0], cells[1]])
        .colour(Tone::Extra, open(board, CellSet::from_iter(cells), digit));
    for Wing { cell, other } in wings {
        let ends = [pivot, cell].map(|cell| Candidate::new(cell, other));
        argument = argument
            .colour(Tone::Cause, [ends[0]])
            .colour(Tone::Partner, [ends[1]])
            .path(false, &ends);
    }
    argument
}

/// Two wings with the same candidates, and a house whose two places for one of those each see one.
pub(super) fn w_wing(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, rules) = (position.board, position.board.rules());
    let pairs = two_candidate_cells(board);
    let twins_after = |first: Cell| {
        let alike = board.candidates(first).iter().fold(pairs, |all, it| all & board.spots(it));
        (alike - rules.peers(first)).iter().filter(move |&it| it > first).map(move |it| [first, it])
    };
    for cells @ [first, _] in pairs.iter().flat_map(twins_after) {
        let sights = cells.map(|cell| rules.peers(cell));
        for digit in board.candidates(first) {
            let victims = sights[0] & sights[1] & board.spots(digit);
            let other = wing(board, first, digit).other;
            let ends = sights.map(|sight| sight & board.spots(other));
            let is_between =
                |&house: &House| ends.iter().all(|&it| !(it & rules.cells_in(house)).is_empty());
            for house in rules.houses().take_while(|_| !victims.is_empty()).filter(is_between) {
                let Some([a, b]) = exactly_two(board.spots_in(house, other)) else { continue };
                let joins = |ends: &[Cell; 2]| (0..2).all(|n| sights[n].contains(ends[n]));
                if let Some(ends) = [[a, b], [b, a]].into_iter().find(joins) {
                    eliminate(report, open(board, victims, digit), |victims| {
                        argue_w(cells, other, (house, ends), victims)
                    })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn argue_w(
    cells: [Cell; 2],
    other: Digit,
    (house, ends): (House, [Cell; 2]),
    victims: &[Candidate],
) -> Argument {
    let digit = victims[0].digit;
    let roles =
        json!({ "digit": digit, "other": other, "wings": cells, "house": house, "ends": ends });
    let steps = || filled(cells).chain([Constraint::House(house, other)]);
    let path = [cells[0], ends[0], ends[1], cells[1]].map(|cell| Candidate::new(cell, other));
    Argument::new(roles, refute(victims, |_| steps().map(single).collect()))
        .tint(Tone::Cause, [house])
        .outline(Tone::Partner, cells)
        .colour(Tone::Cause, [path[1], path[2]])
        .colour(Tone::Partner, [path[0], path[3]])
        .colour(Tone::Extra, cells.map(|cell| Candidate::new(cell, digit)))
        .path(false, &path)
}

fn wing(board: &Board, cell: Cell, shared: Digit) -> Wing {
    let other = (board.candidates(cell) - shared.into()).first();
    Wing { cell, other: other.expect("a wing has two candidates") }
}

/// Every two of `cells`, in reading order.
fn each_two(cells: CellSet) -> impl Iterator<Item = [Cell; 2]> {
    let mut rest = cells;
    cells.iter().flat_map(move |first| {
        rest.remove(first);
        rest.iter().map(move |second| [first, second])
    })
}
