//! A collection laid out for print, in HTML or LaTeX: puzzles first, and solutions at the back.

mod sheet;

use std::io::Write;

use minijinja::{Value, context};

use super::diagram::ground_facts;
use super::{Answers, Engine, Error, Format, Renderer, data};
use crate::analyze::SeRating;
use crate::grid::{Alphabet, Grid, Puzzle, Rules, Size};
use sheet::{Sheet, usual_capacity};

const WORDS: &str = "words/booklet.j2";

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    A4,
    Letter,
}

/// How a booklet is laid out.
#[derive(Debug)]
pub(crate) struct BookletStyle {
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
    pub(crate) fn booklet(
        &self,
        entries: &[BookletEntry],
        style: &BookletStyle,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let largest = entries.iter().map(|entry| entry.puzzle.size()).max().unwrap_or(Size::Nine);
        let engine = self.engine(self.format, &Rules::classic(largest), Alphabet::default())?;
        let extension = if self.format == Format::Tex { "tex" } else { "html" };
        let mut headings = engine.words(WORDS, context! { own_title => style.title.as_deref() })?;
        let (title, solutions) = (headings.part("title")?, headings.part("solutions")?);
        let (numbered, mut pages) = (Vec::from_iter((1..).zip(entries)), Vec::new());
        for (heading, is_solved) in [(&title, false), (&solutions, true)] {
            let is_wanted = style.answers != if is_solved { Answers::None } else { Answers::Only };
            let asked = style.per_page.filter(|_| !is_solved);
            let capacity = asked.unwrap_or(usual_capacity(largest, is_solved));
            // Each page is rendered by itself, since the work that one template may do is limited.
            for entries in numbered.chunks(capacity).filter(|_| is_wanted) {
                let grids = entries
                    .iter()
                    .map(|&(number, entry)| grid(self, &engine, number, entry, is_solved));
                let (names, grids): (Vec<_>, Vec<_>) = grids.collect::<Result<_, _>>()?;
                let sheet = data(Sheet::holding(capacity, &heading.to_string(), &names));
                let facts = context! { grids, is_solved, heading => heading.clone(), ..sheet };
                pages.push(engine.say(&format!("booklet/sheet.{extension}"), facts)?);
            }
        }
        let facts = context! { title, pages, paper => data(style.paper) };
        Ok(out.write_all(engine.render(&format!("booklet/page.{extension}"), facts)?.as_bytes())?)
    }
}

/// What stands over it, and all that a sheet is given of it.
fn grid(
    renderer: &Renderer,
    engine: &Engine,
    number: usize,
    BookletEntry { puzzle, solution, level, se }: &BookletEntry,
    is_solved: bool,
) -> Result<(String, Value), Error> {
    let facts = context! { number, level => *level, se => data(se), own_title => puzzle.title() };
    let mut words = engine.words(WORDS, facts)?;
    let name = words.part("name")?;
    let rating = words.part(if is_solved { "solution_rating" } else { "rating" })?;
    let digits = if is_solved { solution } else { puzzle.givens() }.iter().map(|it| {
        let (symbol, is_given) = (puzzle.alphabet().symbol(it.digit), puzzle.givens().holds(it));
        context! { symbol, is_given, row => it.cell.row(), column => it.cell.column() }
    });
    let (digits, rules, side) = (digits.collect::<Value>(), puzzle.rules(), puzzle.size().side());
    let (box_height, box_width) = rules.box_shape().unwrap_or((side, side));
    let facts = context! { name => name.clone(), rating, digits, side, box_height, box_width };
    if rules.is_classic() {
        return Ok((name.to_string(), facts));
    }
    let (ground, engine) = (ground_facts(rules), renderer.engine_for(puzzle)?);
    let mut words = engine.words("words/rules.j2", ground.clone())?;
    let told = if is_solved { Value::from("") } else { words.part("brief")? };
    Ok((
        format!("{name}\n{told}").trim().to_owned(),
        context! { told, ..context! { ..ground, ..facts } },
    ))
}
