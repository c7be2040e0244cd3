//! `booklet`: a collection laid out for print.

use serde::Deserialize;

use super::values::Count;
use super::{Command, Error, Output, Puzzles, Shell, Status};
use crate::analyze::{UniquePuzzle, se_rating};
use crate::grid::{Puzzle, Size};
use crate::render::{Answers, BookletEntry, BookletStyle, Format, Paper};
use crate::solve::{Level, Solutions};

/// Lay out a collection for print, with ratings, and the solutions at the back
///
/// A puzzle without exactly one solution is reported and left out.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default, rename_all = "kebab-case")]
pub struct Options {
    /// Puzzles on each page, from 1 to 20 [default: 4 for 9×9, and 1 for 16×16]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    per_page: Option<Count<20>>,

    /// The size of the paper [default: a4 in LaTeX; HTML fits either]
    #[cfg_attr(feature = "cli", arg(long))]
    paper: Option<Paper>,

    /// The heading of each page
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    title: Option<String>,

    /// Whether to print the solutions [default: after]
    #[cfg_attr(feature = "cli", arg(long))]
    answers: Option<Answers>,

    /// Do not say how hard each puzzle is
    #[cfg_attr(feature = "cli", arg(long))]
    no_ratings: bool,
}

const EXAMPLES: &str = "Examples:
  whydoku booklet puzzles.txt -o booklet.html
  whydoku booklet puzzles.txt --per-page 6 --paper letter -o booklet.tex";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Html, Format::Tex];
    const HAS_BATCHES: bool = true;

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let (mut entries, mut number) = (Vec::new(), 0);
        let work = |puzzle: &Puzzle| self.entry(puzzle);
        let worst = puzzles.in_batch(shell, 1, work, |entry| {
            number += 1;
            match entry {
                Some(Ok(entry)) => entries.push(entry),
                Some(Err((status, reason))) => {
                    shell.warn(&format!("puzzle {number} is left out: {reason}"));
                    return Ok(status);
                }
                None => {}
            }
            Ok(Status::Done)
        })?;
        let style = BookletStyle {
            title: self.title.clone(),
            per_page: self.per_page.map(|Count(count)| count as usize),
            paper: self.paper,
            answers: self.answers.unwrap_or_default(),
        };
        if !entries.is_empty() {
            out.renderer.booklet(&entries, &style, out)?;
        }
        Ok(worst)
    }
}

impl Options {
    /// Or why the puzzle is not fit to print. Only the givens count, not a player's digits or marks.
    fn entry(&self, puzzle: &Puzzle) -> Result<BookletEntry, (Status, &'static str)> {
        let puzzle = puzzle.restarted();
        let unique = UniquePuzzle::new(puzzle.givens().clone()).map_err(|found| match found {
            Solutions::None => (Status::No, "it has no solution"),
            Solutions::Many(_) => (Status::No, "it has several solutions"),
            _ => (Status::Undecided, "counting its solutions reached the work limit"),
        })?;
        let level = (!self.no_ratings).then(|| unique.level());
        // The nets behind the highest ratings can take hours on a large grid.
        let is_affordable = |&level: &Level| puzzle.size() <= Size::Nine || level < Level::Extreme;
        let se = level.filter(is_affordable).and_then(|_| se_rating(&puzzle));
        let (solution, level) = (unique.solution().clone(), level.map(Level::name));
        Ok(BookletEntry { puzzle, solution, level, se })
    }
}
