//! The lessons of a course, in order and in parts, and the page that each becomes.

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
        Ok(Self { site, sources, lessons, pages })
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

    /// The part that a lesson is in: the last that it or an earlier lesson has named.
    pub fn part_of(&self, index: usize) -> Option<&str> {
        self.lessons[..=index].iter().rev().find_map(|lesson| lesson.part.as_deref())
    }

    /// The indexes of each part's lessons.
    fn parts(&self) -> Vec<Vec<usize>> {
        let indexes: Vec<_> = (1..self.lessons.len()).collect();
        indexes.chunk_by(|&a, &b| self.part_of(a) == self.part_of(b)).map(<[_]>::to_vec).collect()
    }

    /// For the front page.
    pub fn contents(&self) -> Value {
        let entry = |&index: &usize| {
            let link = self.pages[index].link_from(&self.site.home.path);
            context! { link, number => index, summary => self.lessons[index].summary.as_deref() }
        };
        let part = |part: &Vec<usize>| {
            let lessons: Value = part.iter().map(entry).collect();
            context! { lessons, title => self.part_of(part[0]) }
        };
        self.parts().iter().map(part).collect()
    }

    /// For another builder's menu.
    pub fn menu(&self) -> Vec<Part> {
        let pages = |part: &[usize]| part.iter().map(|&index| self.pages[index].clone()).collect();
        self.parts().iter().map(|it| (self.part_of(it[0]).map(Value::from), pages(it))).collect()
    }
}
