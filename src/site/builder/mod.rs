//! A site as a project for another program to build.
//!
//! Every page keeps the address that it has in a site of our own, so links, images and players
//! need nothing of the builder. What a `sudoku` block shows goes in as HTML.

pub(super) mod markdown;

use minijinja::{Value, context};
use serde::Serialize;

use super::path::{self, File};
use super::{Error, html};
use crate::grid::{Alphabet, Rules, Size};
use crate::render::{Engine, Format, Renderer, data};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Builder {
    Mdbook,
    Mkdocs,
    Hugo,
}

impl Builder {
    /// Where a file goes that the builder should copy to `address`.
    pub(super) fn asset_path(self, address: &str) -> String {
        match self {
            Self::Mdbook => format!("src/{address}"),
            Self::Mkdocs => format!("docs/{address}"),
            Self::Hugo => format!("static/{address}"),
        }
    }

    /// Where the Markdown of the page at `address` goes.
    fn page_path(self, address: &str) -> String {
        let stem = path::stem(address);
        match (self, path::split(stem)) {
            (Self::Hugo, ("", "index")) => "content/_index.md".to_owned(),
            // To Hugo, the other pages beside an `index.md` would be only its attachments.
            (Self::Hugo, (_, "index")) => format!("content/{stem}-page.md"),
            (Self::Hugo, _) => format!("content/{stem}.md"),
            _ => self.asset_path(&format!("{stem}.md")),
        }
    }

    /// The files that make a project of the pages. `menu` has the `home` page and all the `parts`.
    pub(super) fn project(self, renderer: &Renderer, menu: &Value) -> Result<Vec<File>, Error> {
        let (style_path, settings): (_, &[_]) = match self {
            Self::Mdbook => {
                ("whydoku.css", &[("book.toml", "book.toml.j2"), ("src/SUMMARY.md", "SUMMARY.md")])
            }
            Self::Mkdocs => ("docs/whydoku.css", &[("mkdocs.yml", "mkdocs.yml.j2")]),
            Self::Hugo => (
                "static/whydoku.css",
                &[
                    ("hugo.toml", "hugo.toml.j2"),
                    ("layouts/_default/list.html", "hugo.html"),
                    ("layouts/_default/single.html", "hugo.html"),
                ],
            ),
        };
        let mut files = vec![(style_path.to_owned(), style_sheet(renderer)?)];
        for &(file, template) in settings {
            let format = if template.ends_with(".md") { Format::Markdown } else { Format::Html };
            let engine =
                renderer.engine(format, &Rules::classic(Size::Nine), Alphabet::default())?;
            let text = engine.render(&format!("site/builder/{template}"), menu.clone())?;
            files.push((file.to_owned(), text));
        }
        Ok(files)
    }

    /// The Markdown of a page, from the `facts` that its template in a site of our own is given.
    pub(super) fn page(
        self,
        engine: &Engine,
        template: &str,
        address: &str,
        mut facts: Value,
    ) -> Result<File, Error> {
        // A lesson comes with its text as Markdown. Any other page is all HTML, under its heading.
        if template != "lesson" {
            let name = format!("site/{template}.html");
            let main = engine.render_block(&name, "main", facts.clone())?;
            let (top, rest) = main.split_once("</h1>").unwrap_or(("", &main));
            let heading = context! { text => html::text(top).trim(), markup => (), anchor => () };
            let body = Value::from_safe_string(markdown::html_block(&markdown::styled(rest)));
            facts = context! { heading, body, summary => (), number => (), ..facts };
        }
        let facts = context! {
            builder => data(self),
            address => format!("/{address}"),
            plain_text => Value::from_function(plain_text),
            escaped => Value::from_function(|text: &str| Value::from_safe_string(html::escape(text))),
            ..facts
        };
        Ok((self.page_path(address), engine.render("site/builder/page.md", facts)?))
    }
}

/// A title is a user's text, or words that a template has already made into HTML.
pub(super) fn plain_text(title: &Value) -> String {
    if title.is_safe() { html::text(&title.to_string()) } else { title.to_string() }
}

/// The styles of our own pages, confined to what [`markdown::styled`] has wrapped.
pub(super) fn style_sheet(renderer: &Renderer) -> Result<String, Error> {
    let engine = renderer.engine(Format::Html, &Rules::classic(Size::Nine), Alphabet::default())?;
    let [light, dark] =
        renderer.templates.palette().light_and_dark_css().map(Value::from_safe_string);
    Ok(rems_to_pixels(&engine.render("site/builder/styles.j2", context! { light, dark })?))
}

/// Our sizes take a `rem` to be 16 pixels, and mdBook makes it 10.
fn rems_to_pixels(css: &str) -> String {
    let convert = |word: &str| {
        let (number, rest) = word.split_once("rem")?;
        let rems: f32 = number.parse().ok().filter(|_| !rest.starts_with(char::is_alphabetic))?;
        Some(format!("{}px{rest}", rems * 16.0))
    };
    let words = css.split_inclusive([' ', '(', ',', ':', '\n']);
    words.map(|word| convert(word).unwrap_or_else(|| word.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_lengths_in_rems_become_pixels() {
        let css = ".removed { margin:-.5rem max(2rem,1em); color: var(--removed) }";
        let expected = ".removed { margin:-8px max(32px,1em); color: var(--removed) }";
        assert_eq!(super::rems_to_pixels(css), expected);
    }
}
