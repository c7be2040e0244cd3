//! What all pages of a site share: the frame around them, and links to one another.

use minijinja::{Value, context};

use super::builder::{Builder, plain_text};
pub(super) use super::path::File;
use super::{Error, path};
use crate::grid::{Alphabet, Rules, Size};
use crate::render::{Engine, Format, Gallery, Renderer};

const WORDS: &str = "words/site.j2";

/// A page, as others know it.
#[derive(Debug, Clone)]
pub(super) struct Page {
    pub path: String,
    /// A user's text, or words that a template has made safe.
    pub title: Value,
}

impl Page {
    /// A link to it, for a template. `href` still needs `urlencode`.
    pub fn link_from(&self, from: &str) -> Value {
        context! { href => path::relative(from, &self.path), title => self.title.clone() }
    }

    /// The diagrams that were gathered for it, as files beside it.
    pub fn diagrams(&self, mut gallery: Gallery) -> impl Iterator<Item = File> {
        let folder = path::split(&self.path).0;
        gallery.take_files().into_iter().map(move |(name, svg)| (format!("{folder}{name}"), svg))
    }

    /// Its file's name, without the folder or the extension.
    pub fn stem(&self) -> &str {
        path::stem(path::split(&self.path).1)
    }
}

/// Pages that stand together in another builder's menu, perhaps under a title.
pub(super) type Part = (Option<Value>, Vec<Page>);

pub(super) struct Site<'a> {
    pub renderer: &'a Renderer,
    /// For words that are about no particular puzzle.
    pub engine: std::sync::Arc<Engine>,
    pub home: Page,
    /// The program that will build the site, if it is not ready to read. Its format is then HTML.
    pub builder: Option<Builder>,
}

impl<'a> Site<'a> {
    pub fn new(
        renderer: &'a Renderer,
        builder: Option<Builder>,
        title: &str,
    ) -> Result<Self, Error> {
        let engine =
            renderer.engine(renderer.format, &Rules::classic(Size::Nine), Alphabet::default())?;
        let title = engine.words(WORDS, context! { title })?.part("site_title")?;
        let home = Page { path: format!("index.{}", extension(renderer)), title };
        Ok(Self { renderer, engine, home, builder })
    }

    /// The path of a page, given without its extension.
    pub fn path(&self, stem: &str) -> String {
        format!("{stem}.{}", extension(self.renderer))
    }

    /// Where to write a file that pages refer to at `path`.
    pub fn asset_path(&self, path: &str) -> String {
        self.builder.map_or_else(|| path.to_owned(), |builder| builder.asset_path(path))
    }

    /// A macro of `words/site.j2`.
    pub fn words(&self, part: &str, facts: Value) -> Result<Value, Error> {
        Ok(self.engine.words(WORDS, facts)?.part(part)?)
    }

    /// Renders `page` with `site/TEMPLATE.html` or `.md`, between the previous and the next.
    pub fn render(
        &self,
        template: &str,
        page: &Page,
        [previous, next]: [Option<&Page>; 2],
        facts: Value,
    ) -> Result<File, Error> {
        let link = |other: &Page| other.link_from(&page.path);
        let facts = context! {
            title => page.title.clone(),
            home => link(&self.home),
            is_home => page.path == self.home.path,
            previous => previous.map(link),
            next => next.map(link),
            ..facts
        };
        if let Some(builder) = self.builder {
            return builder.page(&self.engine, template, &page.path, facts);
        }
        let text = self.engine.render(&self.path(&format!("site/{template}")), facts)?;
        Ok((page.path.clone(), text))
    }

    /// The settings and the menu of its builder, if it has one. `parts` has all but the front page.
    pub fn project(&self, parts: &[Part]) -> Result<Vec<File>, Error> {
        let Some(builder) = self.builder else { return Ok(Vec::new()) };
        let entry = |Page { path, title }: &Page| {
            context! { file => format!("{}.md", path::stem(path)), title => plain_text(title) }
        };
        let part = |(title, pages): &Part| {
            let pages: Value = pages.iter().map(entry).collect();
            context! { pages, title => title.as_ref().map(plain_text) }
        };
        let parts: Value = parts.iter().map(part).collect();
        builder.project(self.renderer, &context! { parts, home => entry(&self.home) })
    }
}

fn extension(renderer: &Renderer) -> &'static str {
    if renderer.format == Format::Html { "html" } else { "md" }
}
