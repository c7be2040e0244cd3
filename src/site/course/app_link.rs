//! The link that opens a block's puzzle in the browser app, for a site that has one.

use std::path::Path;

use minijinja::context;

use super::block::{Block, Show, Stretch};
use crate::commands::{END, Error, SearchOptions, Settings, StepChoice, compare};
use crate::grid::{Alphabet, Puzzle, Rules, Size};
use crate::render::{Format, Renderer, data};
use crate::site::page::Page;
use crate::site::path;

/// Some settings of the app's address.
type Address = Vec<(&'static str, Option<String>)>;

/// A copy of the app that an author has put at the top of the lessons.
pub(super) const OWN_COPY: &str = "whydoku.html";

/// The way from `page` to the app: where `site/app.j2` says, or else to the copy in `folder`.
pub(super) fn address(
    renderer: &Renderer,
    page: &Page,
    folder: &Path,
) -> Result<Option<String>, Error> {
    let engine =
        renderer.engine(renderer.format, &Rules::classic(Size::Nine), Alphabet::Standard)?;
    let named = engine.words("site/app.j2", ())?.part("address")?.to_string();
    let copy = || folder.join(OWN_COPY).is_file().then(|| OWN_COPY.to_owned());
    let address = Some(named).filter(|it| !it.is_empty()).or_else(copy);
    Ok(address.filter(|_| renderer.format == Format::Html).map(|address| {
        let is_absolute = address.starts_with('/') || address.contains("://");
        if is_absolute { address } else { path::relative(&page.path, "") + &address }
    }))
}

pub(super) fn render(
    renderer: &Renderer,
    app: &str,
    puzzle: &Puzzle,
    block: &Block<'_>,
) -> Result<String, Error> {
    let engine = renderer.engine(renderer.format, puzzle.rules(), puzzle.alphabet())?;
    let settings = of_puzzle(puzzle).into_iter().chain(of_view(puzzle, block)?);
    let settings = Vec::from_iter(settings.filter_map(|(key, value)| Some((key, value?))));
    let technique = block.options::<StepChoice>()?.technique.map(|it| it.name());
    let name = technique.map(|it| engine.about_technique(it, "name")).transpose()?;
    let facts = context! { app, settings => data(settings), technique, name };
    Ok(engine.render("site/app-link.html", facts)?)
}

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

fn of_puzzle(puzzle: &Puzzle) -> Address {
    let alphabet = Some(puzzle.alphabet()).filter(|&it| it != Alphabet::Standard);
    let mut entries = puzzle.position().clone();
    puzzle.givens().filled().iter().for_each(|cell| entries.set(cell, None));
    vec![
        ("p", text(Some(puzzle.rules().after(puzzle.givens())))),
        ("e", text(Some(entries).filter(|it| !it.filled().is_empty()))),
        ("m", text(puzzle.marks().or(puzzle.notes()))),
        ("marks", text(puzzle.marks().map(|_| "complete").or(puzzle.notes().map(|_| "partial")))),
        ("t", text(puzzle.title())),
        ("symbols", text(alphabet.map(data))),
    ]
}

/// The view that is most like the block, at the same step.
fn of_view(puzzle: &Puzzle, block: &Block<'_>) -> Result<Address, Error> {
    let as_written = |key| (key, text(block.written.get(key).map(|&(_, value)| value)));
    if block.show == Show::Compare {
        let options = Settings::keys_of::<compare::Options>().into_iter().map(as_written);
        return Ok(options.chain([("view", text(Some("compare")))]).collect());
    }
    let (choice, search) = (block.options::<StepChoice>()?, block.options::<SearchOptions>()?);
    let chosen = || {
        choice.is_made().then(|| choice.find(puzzle, &search).map(|it| it.span.first)).transpose()
    };
    let step = match block.show {
        Show::Board if !choice.is_made() => {
            return Ok(vec![("view", (*puzzle != puzzle.restarted()).then(|| "play".into()))]);
        }
        // These show the board just before their step.
        Show::Board | Show::Exercise => {
            chosen()?.map(|it| if it == END { END } else { it.saturating_sub(1) })
        }
        Show::Steps => Some(block.options::<Stretch>()?.steps.map_or(1, |span| span.first)),
        _ => chosen()?,
    };
    let options = Settings::keys_of::<SearchOptions>().into_iter().map(|key| match key {
        "algorithm" => ("a", text(Some(search.algorithm()))),
        "techniques" => (key, text(choice.suit(&search).techniques)),
        _ => as_written(key),
    });
    let step = step.map(|step| if step == END { "end".into() } else { step.to_string() });
    Ok(options.chain([("step", step)]).collect())
}
