//! Draws a forcing chain or net from its roles: a line for each that `words/families/nets.j2` says.
//!
//! A net has no strong links. A single may need several candidates gone, so each link is only one
//! cause of what it points at.

use super::roles::{Gone, Roles, Step, Told};
use crate::grid::{Candidate, Literal, Rules};
use crate::trace::{Figure, FigureLine, Link, Tone};

pub(super) fn of(rules: &Rules, roles: &Roles<'_>) -> Figure {
    if let [thread @ Told { broken: Some(_), .. }] = roles.threads.as_slice() {
        return Figure::of_lines(thread_lines(rules, thread));
    }
    let mut cases = FigureLine::at_depth(0);
    roles.split.into_iter().for_each(|split| cases.point_at(split, Tone::Extra));
    cases.colour(Tone::Extra, roles.threads.iter().map(|thread| thread.assumption.candidate));
    let mut lines = vec![cases];
    lines.extend(roles.threads.iter().flat_map(|thread| thread_lines(rules, thread)));
    lines.push(FigureLine::at_depth(0));
    Figure::of_lines(lines)
}

fn thread_lines(rules: &Rules, thread: &Told<'_>) -> Vec<FigureLine> {
    let mut opening = FigureLine::at_depth(1);
    opening.supposes.push(thread.assumption);
    opening.colour(Tone::Extra, [thread.assumption.candidate]);
    let mut lines = vec![opening];
    lines.extend(thread.steps.iter().map(|step| step_line(rules, step)));

    // A case that needs no step is told in one breath.
    let has_arrival = !thread.steps.is_empty() && thread.gone.iter().any(|gone| gone.by.is_some());
    if thread.broken.is_some() || has_arrival {
        lines.push(FigureLine::at_depth(1));
    }
    if let Some(ending) = lines.last_mut() {
        draw_gone(&thread.gone, ending);
        thread.broken.into_iter().for_each(|broken| ending.point_at(broken, Tone::Partner));
    }
    lines
}

fn step_line(rules: &Rules, step: &Step<'_>) -> FigureLine {
    let mut line = FigureLine::at_depth(1);
    match step {
        Step::Single { single, gone, .. } => {
            draw_gone(gone, &mut line);
            let causes = gone.iter().flat_map(|gone| &gone.candidates);
            line.links.extend(causes.map(|&cause| Link::implication(cause, Literal::on(*single))));
            line.colour(Tone::Cause, [*single]);
        }
        Step::Pattern { left, victims, gone, .. } => {
            draw_gone(gone, &mut line);
            line.colour(Tone::Extra, left.iter().copied());
            line.colour(Tone::Partner, victims.iter().copied());
            for &victim in *victims {
                let cause = nearest_rival(rules, left, victim);
                line.links
                    .extend(cause.map(|cause| Link::implication(cause, Literal::off(victim))));
            }
        }
    }
    line
}

/// What a pattern or the supposition ruled out has no placement to point at it.
fn draw_gone(gone: &[Gone], line: &mut FigureLine) {
    for Gone { candidates, by } in gone {
        line.colour(Tone::Partner, candidates.iter().copied());
        let Some(by) = *by else { continue };
        line.links.extend(candidates.iter().map(|&it| Link::implication(by, Literal::off(it))));
    }
}

/// The nearest of a pattern's options that shares a constraint with `victim`.
fn nearest_rival(rules: &Rules, left: &[Candidate], victim: Candidate) -> Option<Candidate> {
    let distance = |it: &Candidate| {
        it.cell.row().abs_diff(victim.cell.row()) + it.cell.column().abs_diff(victim.cell.column())
    };
    left.iter().copied().filter(|&it| rules.are_rivals(it, victim)).min_by_key(distance)
}
