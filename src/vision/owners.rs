//! Tells the givens from the player's digits.
//!
//! Apps set them apart by colour, weight or background, each in its own way. So each of those is
//! measured, to see whether it splits the digits into two clear groups. The givens are the group
//! that makes a proper puzzle, or failing that, the one that looks more like print.

use super::geometry::{best, median};
use super::patch::Style;
use super::picture::Colour;
use super::settle::{is_proper, solve};
use crate::grid::{Candidate, Grid, Size};
use crate::solve::count::Solutions;

pub(super) type Drawn = (Candidate, Style);

/// The givens among `digits`. `blanks` has the background of each empty cell.
pub(super) fn givens(digits: &[Drawn], blanks: &[Colour]) -> Grid {
    let is_light = |style: &Style| style.ink[0] > style.paper[0];
    let is_theme_dark = 2 * digits.iter().filter(|it| is_light(&it.1)).count() > digits.len();
    // A selected cell may be drawn in reverse, which hides whose digit it has.
    let (mut hidden, plain): (Vec<Drawn>, Vec<Drawn>) =
        digits.iter().partition(|it| is_light(&it.1) != is_theme_dark);
    if hidden.len() > 9 {
        return grid_of(&likelier((hidden, plain)).unwrap_or(digits.into()));
    }
    let group = by_ink(&plain).or_else(|| by_weight(&plain));
    let group = group.or_else(|| by_background(&plain, blanks, &mut hidden));
    let mut givens = grid_of(group.as_deref().unwrap_or(&plain));
    // Where nothing tells, a digit is a given unless it is a mistake.
    for (Candidate { cell, digit }, _) in hidden {
        givens.set(cell, Some(digit));
        if group.is_some() && solve(&givens) == Solutions::None {
            givens.set(cell, None);
        }
    }
    givens
}

fn grid_of(digits: &[Drawn]) -> Grid {
    let mut grid = Grid::empty(Size::Nine);
    digits.iter().for_each(|(it, _)| grid.set(it.cell, Some(it.digit)));
    grid
}

pub(super) fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|it| (a[it] - b[it]) * (a[it] - b[it])).sum::<f32>().sqrt()
}

/// The digits that measure low and those that measure high, if the two groups are at least `gap`
/// apart and each is tight beside that: Otsu's method.
fn split(digits: &[Drawn], gap: f32, measure: impl Fn(&Style) -> f32) -> Option<Groups> {
    const TIGHTNESS: f32 = 5.0;
    let mut values = Vec::from_iter(digits.iter().map(|it| measure(&it.1)));
    values.sort_by(f32::total_cmp);
    let mean = |part: &[f32]| part.iter().sum::<f32>() / part.len() as f32;
    let scatter = |part: &[f32]| {
        let middle = mean(part);
        part.iter().map(|it| (it - middle) * (it - middle)).sum::<f32>()
    };
    let cuts = (1..values.len()).map(|cut| values.split_at(cut));
    let (low, high) = best(cuts, |(low, high)| -scatter(low) - scatter(high))?;
    let spread = ((scatter(low) + scatter(high)) / values.len() as f32).sqrt();
    let is_clear = mean(high) - mean(low) > gap.max(TIGHTNESS * spread);
    is_clear.then(|| digits.iter().partition(|it| measure(&it.1) < high[0]))
}

type Groups = (Vec<Drawn>, Vec<Drawn>);

/// Which group is the givens, where the first looks more like them.
fn likelier((first, second): Groups) -> Option<Vec<Drawn>> {
    let rank = |group: &Vec<Drawn>| f32::from(is_proper(&grid_of(group)));
    best([first, second].into_iter().filter(|group| group.len() >= 17), rank)
}

/// Givens are greyer than a player's digits, or else stronger.
fn by_ink(digits: &[Drawn]) -> Option<Vec<Drawn>> {
    let colourfulness = |it: &Style| distance(it.ink, [it.ink[0], 0.0, 0.0]);
    let faintness = |it: &Style| (it.paper[0] - it.ink[0]).signum() * it.ink[0];
    let greyer_first = |(a, b): Groups| {
        let usual = |group: &[Drawn]| median(group.iter().map(|it| colourfulness(&it.1)));
        if usual(&a) > usual(&b) + 10.0 { (b, a) } else { (a, b) }
    };
    let splits = [
        split(digits, 14.0, |it| it.ink[1]),
        split(digits, 14.0, |it| it.ink[2]),
        split(digits, 30.0, faintness),
    ];
    let group = splits
        .into_iter()
        .flatten()
        .map(greyer_first)
        .find_map(|groups| likelier(groups).filter(|group| !is_highlight(digits, group)))?;
    // A third colour, such as red for a mistake, may have been what split off first.
    Some(by_ink(&group).filter(|it| is_proper(&grid_of(it))).unwrap_or(group))
}

/// Whether `group` leaves out just one digit, wherever it is, as when an app highlights that digit.
fn is_highlight(digits: &[Drawn], group: &[Drawn]) -> bool {
    let left_out = digits.iter().filter(|it| group.iter().all(|kept| kept.0.digit != it.0.digit));
    let left_out = Vec::from_iter(left_out.map(|it| it.0.digit));
    left_out.len() > 1
        && left_out.len() + group.len() == digits.len()
        && left_out.iter().all(|&it| it == left_out[0])
}

/// Givens are bolder, or larger.
fn by_weight(digits: &[Drawn]) -> Option<Vec<Drawn>> {
    let usual_weight = median(digits.iter().map(|it| it.1.weight));
    let usual_height = median(digits.iter().map(|it| it.1.height));
    let groups = split(digits, 0.2, |it| -it.weight / usual_weight)
        .or_else(|| split(digits, 0.12, |it| -it.height / usual_height));
    likelier(groups?).filter(|group| !is_highlight(digits, group) && is_proper(&grid_of(group)))
}

/// A player's digit is on the background of an empty cell, highlighted or not, and a given is not.
fn by_background(
    digits: &[Drawn],
    blanks: &[Colour],
    _hidden: &mut Vec<Drawn>,
) -> Option<Vec<Drawn>> {
    let from_blanks =
        |it: &Style| blanks.iter().map(|&blank| distance(it.paper, blank)).fold(60.0, f32::min);
    let (_, unlike) = split(digits, 6.0, from_blanks)?;
    Some(unlike).filter(|group| is_proper(&grid_of(group)))
}
