//! Finds the cells that were written by hand.
//!
//! The network knows most handwriting by its look, but a neat digit can pass for print. On paper
//! the rest of the board gives it away: print has one size and one colour, and all its 7s are alike.

use super::geometry::{best, median};
use super::patch::{Patch, SIDE, Style};
use super::picture::distance;
use super::sight::Sight;

/// On a screen, only a font that imitates a hand or a stylus comes into question.
pub(super) fn on_screen(sights: &[Sight]) -> Vec<bool> {
    let is_written = |it: &Sight| it.likeliest().0.is_some() && it.handwritten > 0.9;
    sights.iter().map(is_written).collect()
}

pub(super) fn on_paper(patches: &[Patch], sights: &[Sight]) -> Vec<bool> {
    let digit = |cell: usize| sights[cell].likeliest().0;
    let styles = Vec::from_iter(patches.iter().map(Patch::style));
    let print = || (0..81).filter(|&cell| digit(cell).is_some() && sights[cell].handwritten < 0.5);
    let tint = |it: &Style| {
        let depth = distance(it.ink, it.paper).max(1.0);
        [0, 1, 2].map(|part| (it.ink[part] - it.paper[part]) / depth)
    };
    let usual_tint = [0, 1, 2].map(|part| median(print().map(|cell| tint(&styles[cell])[part])));
    let usual_height = median(print().map(|cell| styles[cell].height));
    let usual_contrast = median(print().map(|cell| patches[cell].contrast));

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
            return sight.pencilled() > 0.5 && patches[cell].contrast > 0.22 * usual_contrast;
        }
        let suspicion = sight.handwritten + sight.other();
        let shape = unlikeness(cell).map(|it| it - usual_unlikeness);
        distance(tint(style), usual_tint) > 0.4
            || match shape {
                Some(..0.03) => false,
                Some(0.15..) if suspicion > 0.02 => true,
                _ => suspicion > 0.5 || (style.height / usual_height - 1.0).abs() > 0.35,
            }
    };
    (0..81).map(is_written).collect()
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
