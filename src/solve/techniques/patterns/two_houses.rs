//! Patterns on one digit in two houses, arranged so that some cell's digit would leave them
//! fighting over what remains: skyscraper, two-string kite and empty rectangle.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, House, HouseKind};
use crate::solve::techniques::combinations::{bits, tally};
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
    let rules = position.board.rules();
    joined_strands(position, report, |first, second| {
        let floor = crossing_line(first.line, first.near);
        let is_shaped = first.line.kind() == second.line.kind()
            && floor == crossing_line(second.line, second.near)
            && !rules.peers(first.far).contains(second.far);
        is_shaped.then_some(floor)
    })
}

/// A strand in a row and one in a column, whose near ends share a box.
pub(super) fn kite(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let box_of = |cell| position.board.rules().lines_and_box(cell)[2];
    joined_strands(position, report, |first, second| {
        let home = box_of(first.near);
        let is_shaped = first.line.kind() != second.line.kind()
            && first.near != second.near
            && first.far != second.far
            && box_of(second.near) == home
            && box_of(first.far) != home
            && box_of(second.far) != home;
        is_shaped.then_some(home)
    })
}

/// The near ends share the house that `joint` gives, so one of them is false and a far end is true.
fn joined_strands(
    position: &Position<'_>,
    report: &mut Report<'_>,
    joint: impl Fn(Strand, Strand) -> Option<House>,
) -> ControlFlow<()> {
    let (board, rules) = (position.board, position.board.rules());
    for digit in position.digits_to_search() {
        let (all, spots) = (Strands::of(board, digit), board.spots(digit));
        for (n, &first) in all.list().iter().enumerate() {
            let seen = spots & rules.peers(first.far);
            for &second in &all.list()[(n | 1) + 1..] {
                let Some(joint) = joint(first, second) else { continue };
                eliminate(report, open(board, seen & rules.peers(second.far), digit), |victims| {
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
    let (board, rules) = (position.board, position.board.rules());
    for digit in position.digits_to_search() {
        for &strand in Strands::of(board, digit).list() {
            let near_line = crossing_line(strand.line, strand.near);
            let far_line = crossing_line(strand.line, strand.far);
            for victim in board.spots_in(far_line, digit) - strand.far.into() {
                let victim_line = crossing_line(far_line, victim);
                let cross = [near_line, victim_line].map(|line| rules.cells_in(line));
                let centre = match near_line.kind() {
                    HouseKind::Row => Cell::new(strand.near.row(), victim.column()),
                    _ => Cell::new(victim.row(), strand.near.column()),
                };
                let home = rules.lines_and_box(centre)[2];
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
        // An arm of the cross is drawn from outside the box to the last of its places.
        let arm = |from: Candidate, line| {
            let places = open(board, cells & board.rules().cells_in(line), digit);
            let distance = |to: &Candidate| {
                to.cell.row().abs_diff(from.cell.row())
                    + to.cell.column().abs_diff(from.cell.column())
            };
            [from, places.max_by_key(distance).unwrap_or(from)]
        };
        Argument::new(roles, refute(victims, |_| rules.to_vec()))
            .tint(Tone::Cause, [home])
            .tint(Tone::Partner, [strand.line])
            .colour(Tone::Cause, open(board, cells, digit))
            .colour(Tone::Partner, ends)
            .path(false, &[victims[0], ends[0], ends[1]])
            .path(false, &arm(ends[1], lines[0]))
            .path(false, &arm(victims[0], lines[1]))
    }
}

/// Every strand of one digit, in the order of their lines, each one way round and then the other.
struct Strands {
    all: [Strand; 64],
    count: usize,
}

impl Strands {
    fn of(board: &Board, digit: Digit) -> Self {
        let corner = Cell::new(0, 0);
        let blank = Strand { line: House::new(HouseKind::Row, 0), near: corner, far: corner };
        let (rules, mut strands) = (board.rules(), Self { all: [blank; 64], count: 0 });
        let (spots, mut columns) = (board.spots(digit), [0_u16; 3]);
        for row in rules.houses_of_kind(HouseKind::Row) {
            let here = spots.columns_in_row(row.number());
            // The columns with at least one, two and three places so far.
            columns =
                [here | columns[0], here & columns[0] | columns[1], here & columns[1] | columns[2]];
            if tally(here) == 2 {
                strands.add(row, spots & rules.cells_in(row));
            }
        }
        for column in bits(columns[1] & !columns[2]).map(|it| House::new(HouseKind::Column, it)) {
            strands.add(column, spots & rules.cells_in(column));
        }
        strands
    }

    fn add(&mut self, line: House, places: CellSet) {
        if let Some([a, b]) = exactly_two(places) {
            self.all[self.count] = Strand { line, near: a, far: b };
            self.all[self.count + 1] = Strand { line, near: b, far: a };
            self.count += 2;
        }
    }

    fn list(&self) -> &[Strand] {
        &self.all[..self.count]
    }
}

/// The line that crosses `line` at `cell`.
fn crossing_line(line: House, cell: Cell) -> House {
    match line.kind() {
        HouseKind::Row => House::new(HouseKind::Column, cell.column()),
        _ => House::new(HouseKind::Row, cell.row()),
    }
}
