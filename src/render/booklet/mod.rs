//! A collection laid out for print, in HTML or LaTeX: puzzles first, and solutions at the back.

mod sheet;

use std::io::Write;

use minijinja::{Value, context};

use super::{Answers, Engine, Error, Format, Renderer, data};
use crate::analyze::SeRating;
use crate::grid::{Alphabet, Grid, Puzzle, Size};
use sheet::{Sheet, usual_capacity};

const WORDS: &str = "words/booklet.j2";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum BookletFormat {
    /// One page to print from a browser
    #[default]
    Html,
    /// A whole document, for pdflatex, xelatex or lualatex
    #[cfg_attr(feature = "cli", value(alias = "tex"))]
    Latex,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    A4,
    Letter,
}

/// How a booklet is laid out.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[serde(default)]
pub(crate) struct BookletStyle {
    pub format: BookletFormat,
    pub title: Option<String>,
    /// Without it, as many as leave room to write in the largest grid.
    pub per_page: Option<usize>,
    pub paper: Option<Paper>,
    pub answers: Answers,
}

/// A puzzle with one solution.
#[derive(Debug)]
pub(crate) struct BookletEntry {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub level: Option<&'static str>,
    pub se: Option<SeRating>,
}

impl Renderer {
    /// The renderer gives the templates. `style` sets the format.
    pub(crate) fn booklet(
        &self,
        entries: &[BookletEntry],
        style: &BookletStyle,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let (format, template) = match style.format {
            BookletFormat::Html => (Format::Html, "booklet/page.html"),
            BookletFormat::Latex => (Format::Text, "booklet/page.tex"),
        };
        let largest = entries.iter().map(|entry| entry.puzzle.size()).max().unwrap_or(Size::Nine);
        let engine = self.engine(format, largest, Alphabet::default())?;
        let booklet = Booklet { engine: &engine, style };
        let numbered = Vec::from_iter((1..).zip(entries));
        let mut pages = Vec::new();
        for (is_solved, left_out_by) in [(false, Answers::Only), (true, Answers::None)] {
            let asked = style.per_page.filter(|_| !is_solved);
            let capacity = asked.unwrap_or(usual_capacity(largest, is_solved)).max(1);
            for entries in numbered.chunks(capacity).filter(|_| style.answers != left_out_by) {
                pages.push(booklet.page(entries, capacity, is_solved)?);
            }
        }
        let title = booklet.escaped(booklet.heading(false)?);
        let facts = context! { title, pages, paper => data(style.paper) };
        Ok(out.write_all(engine.render(template, facts)?.as_bytes())?)
    }
}

struct Booklet<'a> {
    engine: &'a Engine,
    style: &'a BookletStyle,
}

impl Booklet<'_> {
    /// Each is rendered by itself, since the work that one template may do is limited.
    fn page(
        &self,
        entries: &[(usize, &BookletEntry)],
        capacity: usize,
        is_solved: bool,
    ) -> Result<Value, Error> {
        let (heading, mut names, mut grids) = (self.heading(is_solved)?, Vec::new(), Vec::new());
        for &(number, entry @ BookletEntry { puzzle, level, se, .. }) in entries {
            let facts =
                context! { number, level => *level, se => data(se), own_title => puzzle.title() };
            let mut words = self.engine.words(WORDS, facts)?;
            let name = words.part("name")?;
            let rating = words.part(if is_solved { "solution_rating" } else { "rating" })?;
            names.push(name.to_string());
            let (name, rating) = (self.escaped(name), self.escaped(rating));
            grids.push(context! { name, rating, ..grid(entry, is_solved) });
        }
        let sheet = data(Sheet::holding(capacity, &heading.to_string(), &names));
        let template = match self.style.format {
            BookletFormat::Html => "booklet/sheet.html",
            BookletFormat::Latex => "booklet/sheet.tex",
        };
        self.engine
            .say(template, context! { grids, is_solved, heading => self.escaped(heading), ..sheet })
    }

    fn heading(&self, is_solved: bool) -> Result<Value, Error> {
        let mut words =
            self.engine.words(WORDS, context! { own_title => self.style.title.as_deref() })?;
        words.part(if is_solved { "solutions" } else { "title" })
    }

    /// The engine escapes for HTML, but knows no LaTeX.
    fn escaped(&self, words: Value) -> Value {
        match self.style.format {
            BookletFormat::Html => words,
            BookletFormat::Latex => Value::from_safe_string(escape_latex(&words.to_string())),
        }
    }
}

fn grid(BookletEntry { puzzle, solution, .. }: &BookletEntry, is_solved: bool) -> Value {
    let digits = if is_solved { solution } else { puzzle.givens() }.iter().map(|it| {
        let (symbol, is_given) = (puzzle.alphabet().symbol(it.digit), puzzle.givens().holds(it));
        context! { symbol, is_given, row => it.cell.row(), column => it.cell.column() }
    });
    let size = puzzle.size();
    let (side, box_height, box_width) = (size.side(), size.box_height(), size.box_width());
    context! { side, box_height, box_width, digits => digits.collect::<Value>() }
}

fn escape_latex(text: &str) -> String {
    let escape = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '<' => r"\textless{}".to_owned(),
        '>' => r"\textgreater{}".to_owned(),
        '|' => r"\textbar{}".to_owned(),
        // Two of these in a row would run together into one sign.
        '-' | '`' | '\'' => format!("{character}{{}}"),
        other => other.to_string(),
    };
    text.chars().map(escape).collect()
}
