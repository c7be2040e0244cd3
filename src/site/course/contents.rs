//! The lessons of a course, in tracks and in parts, and the page that each becomes.

use minijinja::{Value, context};

use super::lesson::Lesson;
use super::sources::Sources;
use crate::render::{Format, Renderer};
use crate::site::page::{Page, Part, Site};
use crate::site::{Builder, Error, path};

pub(super) struct Course<'a> {
    pub site: Site<'a>,
    pub sources: Sources,
    /// The front page, and then the lessons in order.
    pub lessons: Vec<Lesson>,
    /// One for each of `lessons`.
    pub pages: Vec<Page>,
    /// For each of `lessons`, the page that lists it: that of its track, or else the front page.
    listed_on: Vec<usize>,
}

impl<'a> Course<'a> {
    pub fn read(
        renderer: &'a Renderer,
        builder: Option<Builder>,
        sources: Sources,
    ) -> Result<Self, Error> {
        let front = match sources.front_page() {
            Some(path) => sources.read_lesson(path)?,
            None => Lesson::new("index.md", String::new()),
        };
        let title = front.title.clone().unwrap_or_else(|| sources.name());
        let mut site = Site::new(renderer, builder, &title)?;
        let rest = sources.lessons().map(|path| sources.read_lesson(path));
        let rest = rest.collect::<Result<Vec<_>, _>>()?;

        // In Markdown every file keeps its name, so that the author's links need no rewriting.
        let is_markdown = renderer.format == Format::Markdown;
        if is_markdown {
            site.home.path.clone_from(&front.source);
        }
        let page = |lesson: &Lesson| {
            let (folder, name) = path::split(path::stem(&lesson.source));
            let path = match builder {
                _ if is_markdown => lesson.source.clone(),
                // mdBook and MkDocs would rename it themselves.
                Some(_) if name.eq_ignore_ascii_case("readme") => {
                    site.path(&format!("{folder}index"))
                }
                _ => site.path(path::stem(&lesson.source)),
            };
            Page { path, title: lesson.title.as_deref().unwrap_or(name).into() }
        };
        let pages: Vec<_> = [site.home.clone()].into_iter().chain(rest.iter().map(page)).collect();
        let lessons: Vec<_> = [front].into_iter().chain(rest).collect();
        let tracks =
            lessons.iter().enumerate().filter_map(|(at, it)| Some((at, it.track_folder()?)));
        let tracks = Vec::from_iter(tracks);
        let listing = |lesson: &Lesson| {
            let around = tracks.iter().filter(|(_, folder)| lesson.source.starts_with(folder));
            let innermost = around.max_by_key(|(_, folder)| folder.len());
            innermost.filter(|_| lesson.track_folder().is_none()).map_or(0, |&(at, _)| at)
        };
        let listed_on = lessons.iter().map(listing).collect();
        Ok(Self { site, sources, lessons, pages, listed_on })
    }

    /// The lesson that `target` names: by its source, by its page, or by the folder that it opens.
    pub fn find(&self, target: &str) -> Option<usize> {
        let by_page = |wanted: &str| {
            let stem = wanted.trim_start_matches('/').strip_suffix(".html")?;
            let found = self.pages.iter().position(|page| path::stem(&page.path) == stem);
            found.or((stem == "index").then_some(0))
        };
        let by_source = self.lessons.iter().position(|lesson| lesson.source == target);
        by_source.or_else(|| by_page(target)).or_else(|| by_page(&format!("{target}/index.html")))
    }

    /// The pages that open tracks.
    fn tracks(&self) -> impl Iterator<Item = usize> {
        (1..self.lessons.len()).filter(|&at| self.lessons[at].track_folder().is_some())
    }

    /// The lessons that the page at `index` lists, in order.
    fn members(&self, index: usize) -> Vec<usize> {
        let listed = (1..self.lessons.len()).filter(|&at| self.listed_on[at] == index);
        listed.filter(|&at| self.lessons[at].track_folder().is_none()).collect()
    }

    /// Its number among the lessons that are listed with it. A page that lists others has 0.
    fn number(&self, index: usize) -> usize {
        self.members(self.listed_on[index]).binary_search(&index).map_or(0, |at| at + 1)
    }

    /// The previous page and the next, which never lead out of a track.
    pub fn neighbours(&self, index: usize) -> [Option<&Page>; 2] {
        let number = self.number(index);
        let first = if number == 0 { index } else { self.listed_on[index] };
        let is_aside = first == 0 && self.tracks().next().is_some();
        let route = [vec![first], self.members(first)].concat();
        let page = |at: Option<usize>| Some(&self.pages[*route.get(at?).filter(|_| !is_aside)?]);
        [number.checked_sub(1), Some(number + 1)].map(page)
    }

    /// The part that a lesson is in: the last that it or an earlier one of its track has named.
    fn part_of(&self, index: usize) -> Option<&str> {
        let mut earlier =
            (0..=index).rev().filter(|&at| self.listed_on[at] == self.listed_on[index]);
        earlier.find_map(|at| self.lessons[at].part.as_deref())
    }

    /// The lessons that the page at `index` lists, part by part.
    fn parts(&self, index: usize) -> Vec<Vec<usize>> {
        let members = self.members(index);
        members.chunk_by(|&a, &b| self.part_of(a) == self.part_of(b)).map(<[_]>::to_vec).collect()
    }

    /// What the page at `index` says of its own place, and of the pages that it lists.
    pub fn facts(&self, index: usize) -> Value {
        let link = |at: usize| self.pages[at].link_from(&self.pages[index].path);
        let summary = |at: usize| self.lessons[at].summary.as_deref();
        let entry = |&at: &usize| context! { link => link(at), number => self.number(at), summary => summary(at) };
        let part = |part: &Vec<usize>| {
            context! { lessons => Value::from_iter(part.iter().map(entry)), title => self.part_of(part[0]) }
        };
        let track = |at: usize| {
            let [needs, time] = ["needs", "time"].map(|key| self.lessons[at].front_matter.get(key));
            let lessons = Value::from_iter(self.members(at).into_iter().map(link));
            context! { link => link(at), summary => summary(at), needs, time, lessons }
        };
        let has_tracks = self.tracks().next().is_some();
        let is_numbered = self.listed_on[index] > 0 || !has_tracks;
        context! {
            has_tracks,
            number => if is_numbered { self.number(index) } else { 0 },
            part => self.part_of(index),
            track => (self.listed_on[index] > 0).then(|| link(self.listed_on[index])),
            tracks => Value::from_iter(self.tracks().filter(|_| index == 0).map(track)),
            contents => Value::from_iter(self.parts(index).iter().map(part)),
        }
    }

    /// For another builder's menu.
    pub fn menu(&self) -> Vec<Part> {
        let pages = |part: &[usize]| part.iter().map(|&index| self.pages[index].clone()).collect();
        let track = |at: usize| {
            (Some(self.pages[at].title.clone()), pages(&[vec![at], self.members(at)].concat()))
        };
        let part = |part: Vec<usize>| (self.part_of(part[0]).map(Value::from), pages(&part));
        self.tracks().map(track).chain(self.parts(0).into_iter().map(part)).collect()
    }
}
