//! Tells the givens from the player's digits.
//!
//! Apps set them apart by colour, weight or background, each in its own way. So each of those is
//! measured, to see whether it splits the digits into two clear groups. The givens are the group
//! that makes a proper puzzle, or failing that, the one that looks more like print.

use super::geometry::{best, median};
use super::patch::{Backdrop, Style};
use super::picture::{Colour, distance};
use super::settle::is_proper;
use crate::grid::{Candidate, Grid, Size};

type Drawn = (Candidate, Style);
type Groups = (Vec<Drawn>, Vec<Drawn>);

/// So few digits that stand out may be mistakes in red, among others of the player's.
const FEW: usize = 8;
/// More digits than this make a proper puzzle whoever wrote them.
const MOST_GIVENS: usize = 42;
/// How many standard deviations apart two groups must be, unless the rules confirm them.
const CLEAR: f32 = 5.0;
const LIKELY: f32 = 3.0;

/// The givens among `digits`. `blanks` has the background of each empty cell.
pub(super) fn givens(digits: &[Drawn], blanks: &[Backdrop]) -> Grid {
    let is_light = |it: &Drawn| it.1.ink[0] > it.1.paper[0];
    let is_theme_dark = 2 * digits.iter().filter(|it| is_light(it)).count() > digits.len();
    let (reversed, plain): Groups = digits.iter().partition(|it| is_light(it) != is_theme_dark);
    if reversed.len() > 9 {
        return grid_of(&likelier((plain, reversed)).unwrap_or(digits.into()));
    }
    let mut group = plain.clone();
    // A third colour, such as red for a mistake, may be what splits off first.
    for cue in [by_hue, by_hue, by_strength, by_weight] {
        let is_first = group.len() == plain.len();
        let smaller = cue(&group, blanks).filter(|it| is_first || makes_a_puzzle(it));
        group = smaller.filter(|it| !is_highlight(&group, it)).unwrap_or(group);
    }
    // Backgrounds also show highlights, so they count only where the digits tell next to nothing.
    if group.len() + FEW > plain.len() {
        group = by_background(&group, blanks).unwrap_or(group);
    }
    let is_reverse_a_cue = reversed.len() > 1 && !is_highlight(digits, &plain);
    if group.len() == plain.len() && !is_reverse_a_cue {
        return grid_of(digits);
    }
    // A selected cell may not show whose digit it has, nor does a clash that is all in red. Such a
    // digit is a given if the puzzle needs it.
    let selected = selected(digits, blanks);
    let is_veiled =
        |a: &&Drawn| Some(a.0) == selected || digits.iter().any(|b| are_clashing(a.0, b.0));
    let veiled = digits.iter().filter(is_veiled);
    let with = |more: &[Drawn]| [&group, more].concat();
    let mut ways = [with(&[]), with(&reversed)].into_iter().chain(veiled.map(|&it| with(&[it])));
    grid_of(&ways.find(|it| makes_a_puzzle(it)).unwrap_or(group.clone()))
}

fn grid_of(digits: &[Drawn]) -> Grid {
    let mut grid = Grid::empty(Size::Nine);
    digits.iter().for_each(|(it, _)| grid.set(it.cell, Some(it.digit)));
    grid
}

fn makes_a_puzzle(digits: &[Drawn]) -> bool {
    is_proper(&grid_of(digits))
}

fn are_clashing(a: Candidate, b: Candidate) -> bool {
    let mut grid = Grid::empty(Size::Nine);
    [a, b].into_iter().for_each(|it| grid.set(it.cell, Some(it.digit)));
    a.digit == b.digit && grid.find_repeat().is_some()
}

/// The digits that measure low and those that measure high, if the two groups are at least `gap`
/// and so many `deviations` apart: Otsu's method.
fn split(
    digits: &[Drawn],
    gap: f32,
    deviations: f32,
    measure: &dyn Fn(&Drawn) -> f32,
) -> Option<Groups> {
    let mut values = Vec::from_iter(digits.iter().map(measure));
    values.sort_by(f32::total_cmp);
    let mean = |part: &[f32]| part.iter().sum::<f32>() / part.len() as f32;
    let scatter = |part: &[f32]| {
        let middle = mean(part);
        part.iter().map(|it| (it - middle) * (it - middle)).sum::<f32>()
    };
    let cuts = (1..values.len()).map(|cut| values.split_at(cut));
    let (low, high) = best(cuts, |(low, high)| -scatter(low) - scatter(high))?;
    let deviation = ((scatter(low) + scatter(high)) / values.len() as f32).sqrt();
    let is_clear = mean(high) - mean(low) > gap.max(deviations * deviation);
    is_clear.then(|| digits.iter().partition(|it| measure(it) < high[0]))
}

/// Which group is the givens, where the first looks more like them.
fn likelier((first, second): Groups) -> Option<Vec<Drawn>> {
    let is_plausible = second.len() <= MOST_GIVENS && makes_a_puzzle(&second);
    if makes_a_puzzle(&first) || first.len() >= 17 && !is_plausible {
        return Some(first);
    }
    Some(second).filter(|it| it.len() >= 17)
}

/// Whether `group` leaves out just one digit, wherever it is, as when an app highlights that digit.
fn is_highlight(digits: &[Drawn], group: &[Drawn]) -> bool {
    let left_out = digits.iter().filter(|it| group.iter().all(|kept| kept.0.digit != it.0.digit));
    let left_out = Vec::from_iter(left_out.map(|it| it.0.digit));
    left_out.len() > 1
        && left_out.len() + group.len() == digits.len()
        && left_out.iter().all(|&it| it == left_out[0])
}

/// Givens are greyer than a player's digits.
fn by_hue(digits: &[Drawn], blanks: &[Backdrop]) -> Option<Vec<Drawn>> {
    let colourfulness = |(_, it): &Drawn| distance(it.ink, [it.ink[0], 0.0, 0.0]);
    let usual = |group: &[Drawn]| median(group.iter().map(colourfulness));
    // Measured from the greyest digits, a player's blue and a mistake's red fall on the same side.
    let mut by_greyness = digits.to_vec();
    by_greyness.sort_by(|a, b| colourfulness(a).total_cmp(&colourfulness(b)));
    let hue = |(_, it): &Drawn| [it.ink[1], it.ink[2]];
    let grey = [0, 1].map(|part| median(by_greyness.iter().take(17).map(|it| hue(it)[part])));
    let from_grey = |it: &Drawn| distance(hue(it), grey).min(40.0);
    let measures: [&dyn Fn(&Drawn) -> f32; 3] = [&from_grey, &|it| hue(it)[0], &|it| hue(it)[1]];
    let splits = measures.into_iter().filter_map(|it| split(digits, 12.0, CLEAR, it));
    // In a JPEG, the hue of a highlight runs into its digits.
    let apart = |(a, b): &Groups, of: fn(&Style) -> Colour| {
        let usual =
            |group: &[Drawn]| [1, 2].map(|part| median(group.iter().map(|it| of(&it.1)[part])));
        distance(usual(a), usual(b))
    };
    let splits = splits.filter(|groups| apart(groups, |it| it.ink) > apart(groups, |it| it.paper));
    let greyer_first = |(a, b): Groups| if usual(&a) > usual(&b) { (b, a) } else { (a, b) };
    // So a given under the cursor may have the player's hue.
    let selected = selected(digits, blanks);
    let with_selected = |(grey, other): Groups| {
        let tinted = other.iter().filter(|it| Some(it.0) == selected);
        let whole = Vec::from_iter(grey.iter().chain(tinted).copied());
        let is_needed = !makes_a_puzzle(&grey) && makes_a_puzzle(&whole);
        (if is_needed { whole } else { grey }, other)
    };
    splits.map(greyer_first).map(with_selected).find_map(likelier)
}

/// Givens are blacker, or in a dark theme whiter.
fn by_strength(digits: &[Drawn], blanks: &[Backdrop]) -> Option<Vec<Drawn>> {
    let faintness = |(_, it): &Drawn| (it.paper[0] - it.ink[0]).signum() * it.ink[0];
    let (strong, faint) = split(digits, 30.0, CLEAR, &faintness)?;
    // The cursor may lie over its digit like a veil.
    let is_cursor = matches!(&faint[..], [only] if Some(only.0) == selected(digits, blanks));
    likelier((strong, faint)).filter(|_| !is_cursor)
}

/// Givens are bolder or larger than the same digit of the player's.
fn by_weight(digits: &[Drawn], _: &[Backdrop]) -> Option<Vec<Drawn>> {
    let lightness = |(it, style): &Drawn| {
        let twins = digits.iter().filter(|twin| twin.0.digit == it.digit);
        1.0 - style.weight / twins.map(|twin| twin.1.weight).fold(1.0, f32::max)
    };
    let (mut heavy, light) = split(digits, 0.13, CLEAR, &lightness)?;
    // If no 4 is given, all 4s are alike, and only the width of their strokes tells.
    let stroke = |group: &[Drawn]| median(group.iter().map(|it| it.1.stroke));
    let (wide, narrow) = (stroke(&heavy), stroke(&light));
    let has_light_twin = |it: &Drawn| light.iter().any(|twin| twin.0.digit == it.0.digit);
    if wide > 1.15 * narrow {
        heavy.retain(|it| has_light_twin(it) || it.1.stroke > (wide + narrow) / 2.0);
    }
    Some(heavy).filter(|it| makes_a_puzzle(it))
}

/// One group is on the backgrounds of the empty cells, highlighted or not, and the other is not.
fn by_background(digits: &[Drawn], blanks: &[Backdrop]) -> Option<Vec<Drawn>> {
    let from_blanks = |(_, it): &Drawn| {
        let nearest = blanks.iter().map(|&blank| distance(it.backdrop, blank)).reduce(f32::min);
        // Beyond a clear difference, more is no clearer. On a full board, the darker is shaded.
        nearest.map_or(-it.paper[0], |it| it.min(45.0))
    };
    let (like, unlike) = split(digits, 6.0, LIKELY, &from_blanks)?;
    let selected = selected(digits, blanks);
    // The selected digit may be highlighted wherever it is. Its givens are then shaded further.
    let is_twin = |it: &&Drawn| selected.is_some_and(|its| it.0.digit == its.digit && it.0 != its);
    let twins = Vec::from_iter(digits.iter().filter(is_twin).copied());
    let shade = |it: &Drawn| (it.1.paper[0] - median(blanks.iter().map(|blank| blank[0]))).abs();
    let lit = split(&twins, 6.0, CLEAR, &shade).map_or(Vec::new(), |(lit, _)| lit);
    let unselected = Vec::from_iter(unlike.iter().filter(|it| Some(it.0) != selected).copied());
    let unlit = unselected.iter().filter(|it| lit.iter().all(|lit| lit.0 != it.0));
    let unlit = unlit.copied().collect();
    let like = if unlike.len() > FEW { like } else { Vec::new() };
    [unlit, unselected, unlike, like].into_iter().find(|it| makes_a_puzzle(it))
}

/// The digit in the cell whose background is least like any other's, if that one stands out.
fn selected(digits: &[Drawn], blanks: &[Backdrop]) -> Option<Candidate> {
    let papers = Vec::from_iter(digits.iter().map(|it| it.1.backdrop).chain(blanks.to_vec()));
    let oddness = |&index: &usize| {
        let others = papers.iter().enumerate().filter(|(other, _)| *other != index);
        others.map(|(_, &other)| distance(other, papers[index])).fold(f32::MAX, f32::min)
    };
    let oddest = best(0..papers.len(), oddness).filter(|it| oddness(it) > 12.0)?;
    Some(digits.get(oddest)?.0)
}
