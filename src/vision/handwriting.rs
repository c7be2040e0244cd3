//! Finds the cells that were written by hand.
//!
//! The network knows most handwriting by its look, but a neat digit can pass for print. On paper
//! the rest of the board gives it away: print has one size, weight and colour, and its 7s are alike.

use super::geometry::{best, median};
use super::patch::{Patch, SIDE, Style};
use super::picture::distance;
use super::settle::is_proper;
use super::sight::Sight;
use crate::grid::{Cell, Grid};

pub(super) fn cells(patches: &[Patch], sights: &[Sight], is_on_screen: bool) -> Vec<bool> {
    let digit = |cell: usize| sights[cell].likeliest().0;
    // A scanned page lies as square as a screenshot, and it takes handwriting to tell them apart.
    let written = (0..81).filter(|&cell| digit(cell).is_some() && sights[cell].handwritten > 0.9);
    let is_on_screen = is_on_screen && written.count() < 2;
    let styles = Vec::from_iter(patches.iter().map(Patch::style));
    let print = || (0..81).filter(|&cell| digit(cell).is_some() && sights[cell].handwritten < 0.5);
    let tint = |it: &Style| {
        let depth = distance(it.ink, it.paper).max(1.0);
        [0, 1, 2].map(|part| (it.ink[part] - it.paper[part]) / depth)
    };
    // Blur makes a thin stroke wider and paler alike, and dim light darkens the paper too.
    let boldness =
        |cell: usize| styles[cell].stroke * patches[cell].contrast / styles[cell].paper[0].max(1.0);
    let usual_tint = [0, 1, 2].map(|part| median(print().map(|cell| tint(&styles[cell])[part])));
    let usual_height = median(print().map(|cell| styles[cell].height));
    let usual_contrast = median(print().map(|cell| patches[cell].contrast));
    let usual_boldness = median(print().map(boldness));

    let halves = Vec::from_iter(patches.iter().map(|patch| patch.halved(0)));
    let unlikeness = |cell: usize| {
        let twins = print().filter(|&other| other != cell && digit(other) == digit(cell));
        best(twins.map(|twin| 1.0 - likeness(&halves[cell], &halves[twin])), |it| -it)
    };
    let usual_unlikeness = median(print().filter_map(unlikeness));

    let is_written = |cell: usize| {
        let (sight, style) = (&sights[cell], &styles[cell]);
        if digit(cell).is_none() {
            // Print from the back of the page can look like small notes, but is far fainter.
            let is_strong = patches[cell].contrast > 0.22 * usual_contrast;
            return !is_on_screen && sight.pencilled() > 0.5 && is_strong;
        }
        let suspicion = sight.handwritten + sight.other();
        let shape = unlikeness(cell).map(|it| it - usual_unlikeness);
        if is_on_screen {
            // An app's digits vary in colour and weight, so only their shape tells.
            return sight.handwritten > if matches!(shape, Some(..0.03)) { 0.9 } else { 0.4 };
        }
        // At a shadow's edge, the lit paper passes for ink, and the style is not the digit's.
        if tint(style)[0] * usual_tint[0] < 0.0 {
            return suspicion > 0.1;
        }
        let is_thin = boldness(cell) < 0.72 * usual_boldness;
        distance(tint(style), usual_tint) > 0.4
            || match shape {
                Some(..0.03) => false,
                Some(0.15..) if suspicion > 0.02 => true,
                Some(0.08..) | None if is_thin => true,
                _ => suspicion > 0.5 || (style.height / usual_height - 1.0).abs() > 0.35,
            }
    };
    (0..81).map(is_written).collect()
}

/// Whether the puzzle needs every one of these digits to have one solution. If so, they are print:
/// a puzzle has one solution before anything is written in it.
pub(super) fn are_all_needed(position: &Grid, suspects: &[Cell]) -> bool {
    let is_needed = |&cell: &Cell| {
        let mut without = position.clone();
        without.set(cell, None);
        !is_proper(&without)
    };
    is_proper(position) && suspects.iter().all(is_needed)
}

/// The correlation of the middles of two patches at half size, where they fit best.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    const WIDTH: usize = SIDE / 2;
    const SLACK: usize = 3;
    let middle = |patch: &[f32], left: usize, top: usize| {
        let rows = patch.chunks(WIDTH).skip(3 + top).take(20);
        let values = Vec::from_iter(rows.flat_map(|row| &row[5 + left..][..16]).copied());
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        Vec::from_iter(values.iter().map(|it| it - mean))
    };
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let fixed = middle(a, SLACK, SLACK);
    let shifts = (0..=2 * SLACK).flat_map(|left| (0..=2 * SLACK).map(move |top| (left, top)));
    let fit = |moved: Vec<f32>| dot(&fixed, &moved) / dot(&moved, &moved).sqrt();
    shifts.map(|(left, top)| fit(middle(b, left, top))).fold(0.0, f32::max)
        / dot(&fixed, &fixed).sqrt()
}
