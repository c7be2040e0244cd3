//! Grids whose blanks are spaces, so that only its column tells where a digit belongs.

use crate::grid::Size;
use crate::input::shape::table::Row;
use crate::input::text::{Span, characters, is_bar, words};

/// Tries every regular spacing of the columns. `None` unless exactly one reading fits.
pub(super) fn cut(rows: &[Row]) -> Option<Vec<Vec<Span>>> {
    let (size, first) = (Size::from_side(rows.len())?, &rows[0].span);
    let bars_of = |line: &Span| {
        Vec::from_iter(line.columns().filter(|at| is_bar(line[at - line.columns().start])))
    };
    let bars = bars_of(first);
    // When copying loses the blanks, it leaves single spaces, which say nothing.
    let has_gaps = !bars.is_empty() || rows.iter().any(|row| row.span.trim().find("  ").is_some());
    if !has_gaps || rows.iter().any(|row| row.span.contains(&'\t') || bars_of(&row.span) != bars) {
        return None;
    }
    // Lines that have kept their last spaces show where the grid ends.
    let is_padded = rows.iter().all(|row| row.span.columns() == first.columns());
    let (per_box, start) = (size.box_width(), first.columns().start);
    let fits = |slots: &Vec<usize>| {
        let cells_before =
            Vec::from_iter(bars.iter().map(|bar| slots.partition_point(|slot| slot < bar)));
        !slots
            .iter()
            .any(|slot| bars.contains(slot) || is_padded && !first.columns().contains(slot))
            && cells_before.iter().all(|count| count % per_box == 0)
            && cells_before.is_sorted_by(|a, b| a < b)
            && bars.windows(3).all(|it| it[1] - it[0] == it[2] - it[1])
    };
    let readings = |stride: usize| {
        let layouts = (0..=3).flat_map(|gap| (start..start + 24).map(move |left| (left, gap)));
        let slots = |(left, gap)| {
            Vec::from_iter((0..size.side()).map(|at| left + at * stride + at / per_box * gap))
        };
        let read =
            |slots: Vec<usize>| rows.iter().map(|row| cut_at(&row.span, &slots, stride)).collect();
        layouts.map(slots).filter(fits).filter_map(read).collect::<Vec<Vec<Vec<Span>>>>()
    };
    let mut readings = (1..=4).rev().map(readings).find(|readings| !readings.is_empty())?;
    readings.dedup_by(|a, b| a.concat().iter().zip(b.concat()).all(|(a, b)| **a == *b));
    readings.pop().filter(|_| readings.is_empty())
}

/// The cells of a line, if each of its digits ends in one of the `slots`.
fn cut_at(line: &Span, slots: &[usize], stride: usize) -> Option<Vec<Span>> {
    let blank = |slot: &usize| {
        let at = slot.saturating_sub(line.columns().start).min(line.len());
        line.slice(at..at)
    };
    let mut cells: Vec<Span> = slots.iter().map(blank).collect();
    for word in words(line) {
        let is_number = stride > 2 && slots.len() > 9 && word.len() == 2;
        for digit in if is_number { vec![word] } else { characters(&word).collect() } {
            cells[slots.binary_search(&(digit.columns().end - 1)).ok()?] = digit.clone();
        }
    }
    Some(cells)
}
