//! A site with an article for each puzzle of a collection.

mod index;

use std::collections::BTreeSet;

use minijinja::{Value, context};

use super::page::{File, Site};
use super::{Builder, Draft, Error, log};
use crate::analyze::UniquePuzzle;
use crate::grid::Puzzle;
use crate::parallel::Jobs;
use crate::render::{Composer, Gallery, Renderer};
use crate::solve::Solver;
use crate::trace::{Action, Event, Plan};
use index::Entry;

/// Drafts the site. `on_page` is called as each puzzle is done.
pub(crate) fn build(
    renderer: &Renderer,
    builder: Option<Builder>,
    title: &str,
    puzzles: impl Iterator<Item = Puzzle>,
    jobs: Jobs,
    draft: &mut Draft,
    on_page: impl Fn(),
) -> Result<(), Error> {
    let site = Site::new(renderer, builder, title)?;
    let mut puzzles = (1..).zip(puzzles).peekable();
    let tasks = std::iter::from_fn(|| Some((puzzles.next()?, puzzles.peek().is_some())));
    let mut entries = Vec::new();
    let work = |((number, puzzle), has_next)| article(&site, number, &puzzle, has_next);
    jobs.run(tasks, 1, work, |result| {
        let (entry, files) = result?;
        entries.push(entry);
        on_page();
        draft.add_all(files)
    })?;
    index::write(&site, &entries, draft)
}

fn article(
    site: &Site<'_>,
    number: u64,
    puzzle: &Puzzle,
    has_next: bool,
) -> Result<(Entry, Vec<File>), Error> {
    let mut solver = Solver::new(puzzle).map_err(|repeat| Error::Refused(repeat.to_string()))?;
    let folding = site.renderer.article_folding();
    let mut log = log::verified(puzzle, &mut solver, &folding)?;
    let plan = Plan::new(&mut log, &folding)?;
    let unique = UniquePuzzle::new(puzzle.givens().clone()).ok();
    let entry = Entry {
        number,
        title: title(site, puzzle)?.map(Box::from),
        hardest: unique.map(|unique| unique.hardest_step()),
        givens: puzzle.givens().filled().len(),
        steps: plan.end().totals.steps,
    };
    let page = entry.page(site)?;

    let uses = first_uses(&plan, &mut log)?;
    let first_use = |(technique, step): &(String, u64)| {
        let is_needed = entry.hardest.is_some_and(|hardest| hardest.name() == technique);
        Ok(context! { step, is_needed, name => site.engine.about_technique(technique, "name")? })
    };
    let techniques = uses.iter().map(first_use).collect::<Result<Value, Error>>()?;

    let mut gallery = Gallery::beside(page.stem());
    let mut composer = Composer::new(site.renderer, puzzle, &mut gallery)?;
    composer.linked_steps = uses.iter().map(|&(_, step)| step).collect();
    let body = composer.whole_article(&plan, &mut log, true)?;
    let neighbour = |number| index::puzzle_page(site, number, None);
    let previous = (number > 1).then(|| neighbour(number - 1)).transpose()?;
    let next = has_next.then(|| neighbour(number + 1)).transpose()?;
    let facts = context! { body, techniques, lists => entry.lists(site, &page)? };
    let file = site.render("puzzle", &page, [previous.as_ref(), next.as_ref()], facts)?;
    Ok((entry, page.diagrams(gallery).chain([file]).collect()))
}

/// Its own, or else the name of its variant, which tells it from the others in a list.
fn title(site: &Site<'_>, puzzle: &Puzzle) -> Result<Option<String>, Error> {
    if puzzle.title().is_some() || puzzle.rules().is_classic() {
        return Ok(puzzle.title().map(String::from));
    }
    let engine = site.renderer.engine(site.renderer.format, puzzle.rules(), puzzle.alphabet())?;
    Ok(Some(engine.words("words/rules.j2", ())?.part("name")?.to_string()))
}

/// Each technique of an article, with the step that introduces it, in order.
fn first_uses(plan: &Plan, log: &mut Vec<Event>) -> Result<Vec<(String, u64)>, Error> {
    let (mut uses, mut seen) = (Vec::new(), BTreeSet::new());
    plan.walk(log, &mut |replay, step| {
        // Inside a failed guess, a single is gathered into a run and has no place of its own.
        if let Action::Deduction(deduction) = &step.action
            && seen.insert(deduction.technique.clone())
            && (plan.is_on_track(replay) || step.single().is_none())
        {
            uses.push((deduction.technique.clone(), step.number));
        }
        Ok::<(), crate::render::Error>(())
    })?;
    Ok(uses)
}
