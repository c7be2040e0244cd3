//! `show: code`: an exercise in programming. The app runs it, so here it is only read and laid out.

use minijinja::{Value, context};

use super::block::{Block, Coding, Language};
use super::sections::Sections;
use crate::commands::Error;
use crate::commands::check::Programs;
use crate::grid::Puzzle;
use crate::render::data;

/// The exercise reaches the app in an address, where a byte may take three of 100,000 characters.
const MOST_BYTES: usize = 30_000;

/// What `site/code` is given. `app` is the app's address, if the site has one.
pub(super) fn facts(
    block: &Block<'_>,
    puzzles: &[Puzzle],
    app: Option<String>,
) -> Result<Value, Error> {
    let Coding { language, max_guesses } = block.last_options()?;
    let Sections(code) = &block.sections;
    if !code.contains_key("starter") || !code.contains_key("answer") {
        return Err(Error::bad("`show: code` needs the sections `starter` and `answer`"));
    }
    if puzzles.is_empty() {
        block.refuse_any(["max-guesses"])?;
        if !code.contains_key("after") {
            return Err(Error::bad("any code would pass: give puzzles, or tests in `after`"));
        }
    }
    let line = |puzzle: &Puzzle| match puzzle.rules().is_classic() {
        true => Programs::input(puzzle, false),
        false => puzzle.to_line() + "\n",
    };
    let puzzles: String = puzzles.iter().map(line).collect();
    if puzzles.len() + code.values().map(String::len).sum::<usize>() > MOST_BYTES {
        return Err(Error::bad(format_args!("the code and puzzles are over {MOST_BYTES} bytes")));
    }
    let language = language.unwrap_or_default();
    let (interpreter, file) = match language {
        Language::Python => ("python3", "solver.py"),
        Language::Javascript => ("node", "solver.cjs"),
    };
    let command = match puzzles.is_empty() {
        true => format!("{interpreter} {file}"),
        false => format!("whydoku check --run \"{interpreter} {file}\" --puzzle puzzles.txt"),
    };
    let parts = ["before", "starter", "after"].into_iter().filter_map(|name| code.get(name));
    Ok(context! {
        app,
        file,
        command,
        program => Vec::from_iter(parts.map(String::as_str)).join("\n\n"),
        puzzles => puzzles.trim_end(),
        language => data(language),
        max_guesses => data(max_guesses),
        code => data(code),
    })
}
