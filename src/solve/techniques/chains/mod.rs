//! Chains of strong and weak links: one search, over link graphs with more or fewer links.

pub(super) mod bits;
mod chain;
pub(super) mod choices;
pub(super) mod closure;
pub(super) mod graph;
mod names;
mod search;
pub(super) mod shortlist;
#[cfg(test)]
mod tests;
pub(super) mod walk;

use std::ops::ControlFlow;

use self::graph::Links;
use self::names::Shape;
use self::search::Kind;
use super::{Level, Position, Rating, Report, Technique};

pub(super) const RUNGS: &[Technique] = &[
    Technique::new("x-chain", Level::Expert, 65, |p, r| chain(Links::OneDigit, p, r)),
    Technique::new("xy-chain", Level::Expert, 65, |p, r| chain(Links::TwoDigitCells, p, r)),
    Technique::new("aic", Level::Expert, 70, |p, r| chain(Links::Plain, p, r)),
    Technique::new("grouped-aic", Level::Expert, 70, |p, r| chain(Links::Grouped, p, r)),
];

pub(super) const SE_RUNGS: &[Technique] =
    &[Technique::new("se-chain", Level::Expert, 65, lowest_rated_chain)];

/// Players look for the shortest chain of one kind, whatever its shape.
fn chain(links: Links, position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let kind = Kind { links, rate: |_, _| Some(0), loops_clear_cells: true };
    search::find(&[kind], position, &mut |finding| {
        report(super::Finding { rating: None, ..finding })
    })
}

/// Sudoku Explainer weighs all of its kinds of chain against each other, so they share a rung.
fn lowest_rated_chain(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let kind = |links, rate| Kind { links, rate, loops_clear_cells: false };
    let kinds = [
        kind(Links::OneDigit, |shape, links| {
            Some(rate_chain(if shape == Shape::Loop { 65 } else { 66 }, shape, links))
        }),
        kind(Links::TwoDigitCells, |shape, links| {
            (shape == Shape::Loop).then(|| rate_chain(65, shape, links))
        }),
        kind(Links::Plain, |shape, links| Some(rate_chain(70, shape, links))),
    ];
    search::find(&kinds, position, report)
}

/// An open chain's size includes its victim twice: supposed true, and found false.
fn rate_chain(base: Rating, shape: Shape, links: usize) -> Rating {
    rate_by_size(base, 2 * links + if shape == Shape::Open { 2 } else { 0 })
}

/// Sudoku Explainer's rating for an argument made of `size` claims: a tenth more than `base` for
/// each of 4, 6, 8, 12, 16, 24, … that the size minus 2 exceeds.
pub(super) fn rate_by_size(base: Rating, size: usize) -> Rating {
    let marks = (1..).flat_map(|doublings| [2 << doublings, 3 << doublings]);
    base + marks.take_while(|mark: &usize| mark + 2 < size).count() as Rating
}
