//! The lists of a collection's puzzles, and its front page.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use crate::analyze::HardestStep;
use crate::render::data;
use crate::site::page::{Page, Site};
use crate::site::{Draft, Error};
use crate::solve::{Ladder, Level};

const ROWS_PER_PAGE: usize = 100;

/// What the lists say of a puzzle. One is kept for each, so it is small.
pub(super) struct Entry {
    pub number: u64,
    pub title: Option<Box<str>>,
    /// None unless it has exactly one solution.
    pub hardest: Option<HardestStep>,
    pub givens: usize,
    pub steps: u64,
}

impl Entry {
    pub fn page(&self, site: &Site<'_>) -> Result<Page, Error> {
        puzzle_page(site, self.number, self.title.as_deref())
    }

    /// The lists that it is in, for its own page.
    pub fn lists(&self, site: &Site<'_>, page: &Page) -> Result<Value, Error> {
        self.subjects().map(|subject| subject.facts(site, &page.path)).collect()
    }

    fn subjects(&self) -> impl Iterator<Item = Subject> {
        let level = self.hardest.map_or(Subject::Unrated, |step| Subject::Level(step.level()));
        let needed = self.technique().map(|name| {
            let rung = Ladder::default().rungs().iter().position(|rung| rung.name() == name);
            Subject::Technique(rung, name)
        });
        [Subject::All, level].into_iter().chain(needed)
    }

    fn technique(&self) -> Option<&'static str> {
        self.hardest.filter(|step| matches!(step, HardestStep::Technique(_))).map(HardestStep::name)
    }

    fn row(&self, site: &Site<'_>) -> Result<Value, Error> {
        let hardest = self.technique().map(|name| site.engine.about_technique(name, "name"));
        Ok(context! {
            hardest => hardest.transpose()?,
            link => self.page(site)?.link_from("lists/"),
            level => data(self.hardest.map(HardestStep::level)),
            needs_guess => self.hardest == Some(HardestStep::Guess),
            givens => self.givens,
            steps => self.steps,
        })
    }
}

/// A page is named by its number alone, so no title can choose where it goes.
pub(super) fn puzzle_page(
    site: &Site<'_>,
    number: u64,
    title: Option<&str>,
) -> Result<Page, Error> {
    let title = site.words("puzzle_title", context! { number, title })?;
    Ok(Page { path: site.path(&format!("puzzles/{number}")), title })
}

/// What the puzzles of a list have in common. The front page has them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    All,
    Level(Level),
    /// They do not have exactly one solution.
    Unrated,
    /// Their hardest step: its rung on the default ladder, and its name.
    Technique(Option<usize>, &'static str),
}

impl Subject {
    /// The `number`th page of its list, counted from 1.
    fn page(self, site: &Site<'_>, number: usize) -> Result<Page, Error> {
        let (stem, title) = match self {
            Self::All => ("all", site.words("all_title", context! {})?),
            Self::Unrated => ("unrated", site.words("level_title", context! { level => () })?),
            Self::Level(level) => {
                (level.name(), site.words("level_title", context! { level => level.name() })?)
            }
            Self::Technique(_, name) => (name, site.engine.about_technique(name, "name")?),
        };
        let suffix = if number == 1 { String::new() } else { format!("-page-{number}") };
        Ok(Page { path: site.path(&format!("lists/{stem}{suffix}")), title })
    }

    /// A link to its list, and what the templates need to know of it.
    fn facts(self, site: &Site<'_>, from: &str) -> Result<Value, Error> {
        let about = match self {
            Self::All => context! { kind => "all" },
            Self::Level(level) => context! { kind => "level", level => level.name() },
            Self::Unrated => context! { kind => "level", level => () },
            Self::Technique(_, name) => {
                context! { kind => "technique", idea => site.engine.about_technique(name, "idea")? }
            }
        };
        Ok(context! { link => self.page(site, 1)?.link_from(from), ..about })
    }
}

/// Drafts the pages of every list, and the front page.
pub(super) fn write(site: &Site<'_>, entries: &[Entry], draft: &mut Draft) -> Result<(), Error> {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for entry in entries {
        entry.subjects().for_each(|subject| members.entry(subject).or_default().push(entry));
    }
    let (mut lists, mut menu) = (Vec::new(), Vec::new());
    for (subject, members) in members {
        lists.push(context! { count => members.len(), ..subject.facts(site, &site.home.path)? });
        let titled = |number, part| {
            let Page { path, title } = subject.page(site, number)?;
            Ok::<_, Error>(Page { path, title: site.words(part, context! { number, title })? })
        };
        for (number, rows) in (1..).zip(members.chunks(ROWS_PER_PAGE)) {
            let has_next = number * ROWS_PER_PAGE < members.len();
            let previous = (number > 1).then(|| titled(number - 1, "page_title")).transpose()?;
            let next = has_next.then(|| titled(number + 1, "page_title")).transpose()?;
            let rows = rows.iter().map(|entry| entry.row(site)).collect::<Result<Value, _>>()?;
            let page = subject.page(site, number)?;
            let facts = context! { rows, number, ..subject.facts(site, &page.path)? };
            let file = site.render("list", &page, [previous.as_ref(), next.as_ref()], facts)?;
            draft.add_all([file])?;
            menu.push(titled(number, "list_title")?);
        }
    }
    if site.builder.is_some() {
        let puzzles = entries.iter().map(|entry| entry.page(site)).collect::<Result<_, _>>()?;
        let title = |part| site.words(part, context! {}).map(Some);
        let parts = [(title("lists_title")?, menu), (title("puzzles_title")?, puzzles)];
        draft.add_all(site.project(&parts)?)?;
    }
    let first = puzzle_page(site, 1, None)?;
    draft.add_all([site.render(
        "collection",
        &site.home,
        [None, Some(&first)],
        context! { lists },
    )?])
}
