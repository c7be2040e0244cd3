//! Patterns on one digit in two houses, arranged so that some cell's digit would leave them
//! fighting over what remains: skyscraper, two-string kite and empty rectangle.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, House, HouseKind};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, exactly_two, open};
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::Tone;

/// A line with two places for a digit. If it is not at the `near` one, it is at the `far` one.
#[derive(Clone, Copy, serde::Serialize)]
struct Strand {
    line: House,
    near: Cell,
    far: Cell,
}

/// Two parallel strands whose near ends share a line.
pub(super) fn skyscraper(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let size = position.board.size();
    joined_strands(position.board, report, |first, second| {
        let floor = crossing_line(first.line, first.near);
        let is_shaped = first.line.kind() == second.line.kind()
            && floor == crossing_line(second.line, second.near)
            && !size.peers(first.far).contains(second.far);
        is_shaped.then_some(floor)
    })
}

/// A strand in a row and one in a column, whose near ends share a box.
pub(super) fn kite(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let box_of = |cell| position.board.size().houses_of(cell)[2];
    joined_strands(position.board, report, |first, second| {
        let home = box_of(first.near);
        let is_shaped = first.line.kind() != second.line.kind()
            && first.near != second.near
            && box_of(second.near) == home
            && box_of(first.far) != home
            && box_of(second.far) != home;
        is_shaped.then_some(home)
    })
}

/// The near ends share the house that `joint` gives, so one of them is false and a far end is true.
fn joined_strands(
    board: &Board,
    report: &mut Report<'_>,
    joint: impl Fn(Strand, Strand) -> Option<House>,
) -> ControlFlow<()> {
    let size = board.size();
    for digit in size.digits() {
        let mut buffer = [None; 64];
        buffer.iter_mut().zip(strands(board, digit)).for_each(|(slot, it)| *slot = Some(it));
        let all = buffer.iter().map_while(|&strand| strand);
        for first in all.clone() {
            for second in all.clone().take_while(|second| second.line < first.line) {
                let (first, second) = (second, first);
                let Some(joint) = joint(first, second) else { continue };
                let victims = open(board, size.peers(first.far) & size.peers(second.far), digit);
                eliminate(report, victims, |victims| {
                    argue_strands(digit, [first, second], joint, victims)
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn argue_strands(digit: Digit, two: [Strand; 2], joint: House, victims: &[Candidate]) -> Argument {
    let lines = two.map(|strand| strand.line);
    let proof =
        refute(victims, |_| lines.map(|line| single(Constraint::House(line, digit))).into());
    let path = [two[0].far, two[0].near, two[1].near, two[1].far];
    let path = path.map(|cell| Candidate::new(cell, digit));
    Argument::new(json!({ "digit": digit, "strands": two, "joint": joint }), proof)
        .tint(Tone::Cause, lines)
        .tint(Tone::Partner, [joint])
        .colour(Tone::Cause, [path[0], path[3]])
        .colour(Tone::Partner, [path[1], path[2]])
        .path(true, &path)
}

/// A box whose places for a digit lie on one row and one column, and a strand that ends on one.
pub(super) fn empty_rectangle(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, size) = (position.board, position.board.size());
    for digit in size.digits() {
        for strand in strands(board, digit) {
            let near_line = crossing_line(strand.line, strand.near);
            let far_line = crossing_line(strand.line, strand.far);
            for victim in board.spots_in(far_line, digit) - strand.far.into() {
                let victim_line = crossing_line(far_line, victim);
                let cross = [near_line, victim_line].map(|line| size.cells_in(line));
                let Some(centre) = (cross[0] & cross[1]).first() else { continue };
                let home = size.houses_of(centre)[2];
                let cells = board.spots_in(home, digit);
                let is_shaped = (cells - cross[0] - cross[1]).is_empty()
                    && cross.iter().all(|&line| !(cells - line).is_empty())
                    && !cells.contains(victim)
                    && !cells.contains(strand.near);
                if is_shaped {
                    let lines = [near_line, victim_line, far_line];
                    let pattern = EmptyRectangle { digit, strand, home, cells, lines };
                    let victims = [Candidate::new(victim, digit)];
                    eliminate(report, victims, |victims| pattern.argue(board, victims))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

struct EmptyRectangle {
    digit: Digit,
    strand: Strand,
    home: House,
    cells: CellSet,
    /// From the near end to the box, from the box to the victim, and from there to the far end.
    lines: [House; 3],
}

impl EmptyRectangle {
    fn argue(&self, board: &Board, victims: &[Candidate]) -> Argument {
        let &Self { digit, strand, home, cells, lines } = self;
        let roles = json!({
            "digit": digit, "box": home, "cells": cells, "strand": strand,
            "near_line": lines[0], "target_line": lines[1], "far_line": lines[2],
        });
        let rules = [strand.line, home].map(|house| single(Constraint::House(house, digit)));
        let ends = [strand.far, strand.near].map(|cell| Candidate::new(cell, digit));
        Argument::new(roles, refute(victims, |_| rules.to_vec()))
            .tint(Tone::Cause, [home])
            .tint(Tone::Partner, [strand.line])
            .colour(Tone::Cause, open(board, cells, digit))
            .colour(Tone::Partner, ends)
            .path(true, &ends)
    }
}

/// Every strand of `digit`, in the order of their lines, each way round.
fn strands(board: &Board, digit: Digit) -> impl Iterator<Item = Strand> {
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| board.size().houses_of_kind(kind));
    let pairs = (lines.into_iter().flatten())
        .filter_map(move |line| Some((line, exactly_two(board.spots_in(line, digit))?)));
    pairs.flat_map(|(line, [a, b])| [(a, b), (b, a)].map(|(near, far)| Strand { line, near, far }))
}

/// The line that crosses `line` at `cell`.
fn crossing_line(line: House, cell: Cell) -> House {
    match line.kind() {
        HouseKind::Row => House::new(HouseKind::Column, cell.column()),
        _ => House::new(HouseKind::Row, cell.row()),
    }
}
