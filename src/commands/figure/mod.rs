//! `figure`: one picture of a puzzle or of its search, or a numbered run of them for slides.

mod files;
mod marks;
#[cfg(feature = "cli")]
mod png;

use std::io::Write;

use serde::Deserialize;

use super::error::refuse_if;
use super::values::Count;
use super::{
    Command, END, Error, Output, Puzzles, SearchOptions, Shell, Span, Status, StepChoice, Steps,
};
use crate::analyze::Traits;
use crate::grid::{Board, CellSet, Puzzle};
use crate::render::{Composer, Format, Scene, SearchTree};
pub(crate) use files::is_signed;
use marks::MarkOptions;

/// About as wide a search tree as a slide can show, and as the column of a page can.
const MOST_LEAVES: usize = 16;
const MOST_LEAVES_IN_A_PAGE: usize = 9;

/// A run of pictures tends to repeat them.
const MOST_WARNINGS: usize = 5;

/// Draw one picture of a puzzle, a step or a search tree, as SVG, PNG, TikZ or dot
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    #[cfg_attr(feature = "cli", command(flatten))]
    pub(crate) choice: StepChoice,

    /// Draw a chain or a net as far as this line of it. A run, or `all`, gives numbered files
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    line: Option<Span>,

    /// Draw the board just before the step, without the step's own marks
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) plain: bool,

    /// Draw the search tree, up to the step if one is chosen
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) tree: bool,

    #[cfg_attr(feature = "cli", command(flatten))]
    marks: MarkOptions,

    /// The width of a PNG
    #[cfg_attr(feature = "cli", arg(long, value_name = "PIXELS"))]
    width: Option<Count<16_000>>,

    #[cfg_attr(feature = "cli", command(flatten))]
    pub(crate) search: SearchOptions,
}

const EXAMPLES: &str = "Examples:
  whydoku figure puzzle.txt --technique x-wing -o x-wing.svg
  whydoku figure puzzle.txt --mark r1,4@r1c2 --strike 4@r3c1 -o board.png
  whydoku figure -a backtrack puzzle.txt --tree --step 40 -o tree.tex
  whydoku figure -a backtrack puzzle.txt --step 1-12 -o slide.png";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Svg, Format::Png, Format::Tex, Format::Dot];

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        self.check(out)?;
        let puzzle = puzzles.only()?;
        let mut album = Album { options: self, out, pictures: Vec::new(), warnings: Vec::new() };
        match self.solves().then(|| self.choice.find(&puzzle, &self.search)).transpose()? {
            Some(steps) if self.tree => album.add_trees(steps)?,
            Some(steps) => album.add_boards(steps)?,
            None => album.add(bare(&puzzle, &puzzle.board()), 0)?,
        }
        let Album { pictures, warnings, .. } = album;
        warnings.iter().take(MOST_WARNINGS).for_each(|warning| shell.warn(warning));
        let (format, width) = (out.format(), self.width.map(|Count(pixels)| pixels as u16));
        match out.file.filter(|_| self.is_run()) {
            Some(name) => files::save_run(name, pictures, format, width, shell)?,
            None => {
                for (_, text) in pictures {
                    out.write_all(&files::encode(text, format, width)?)?;
                }
            }
        }
        Ok(Status::Done)
    }
}

impl Options {
    /// Whether the picture is of a search, and not just of the puzzle.
    pub(crate) fn solves(&self) -> bool {
        self.choice.is_made() || self.tree
    }

    fn is_run(&self) -> bool {
        self.choice.step.iter().chain(&self.line).any(|span| span.is_run)
    }

    fn check(&self, out: &Output<'_>) -> Result<(), Error> {
        self.search.check()?;
        self.choice.check()?;
        let has_one_step = self.choice.is_made() && !self.choice.step.is_some_and(|it| it.is_run);
        let (has_line, is_marked) = (self.line.is_some(), self.marks != MarkOptions::default());
        refuse_if(
            self.tree && (has_line || self.plain || is_marked),
            "--tree cannot be used with --line, --plain or marks, which are for a board",
        )?;
        refuse_if(has_line && self.plain, "--line cannot be used with --plain")?;
        refuse_if(
            has_line && !has_one_step,
            "--line is a line of one step: choose it with --step=N or --technique=NAME",
        )?;
        refuse_if(
            out.format() == Format::Dot && !self.tree,
            "only a search tree can be written as dot: add --tree",
        )?;
        refuse_if(
            self.width.is_some() && out.format() != Format::Png,
            "--width is for PNG: the other formats can be scaled to any size",
        )?;
        refuse_if(self.is_run() && out.is_part, "--step is one step here, not a run")?;
        refuse_if(
            self.is_run() && out.file.is_none(),
            "a run gives numbered files: name them with -o, as in -o slide.svg",
        )
    }
}

fn bare<'a>(puzzle: &'a Puzzle, board: &'a Board) -> Scene<'a> {
    Scene::new(puzzle, board).with_candidates(puzzle.marks().is_some())
}

/// Collects the pictures, so that none is written unless all can be drawn.
struct Album<'a, 'o> {
    options: &'a Options,
    out: &'a mut Output<'o>,
    /// Each after the number of its step or its line.
    pictures: Vec<(u64, String)>,
    warnings: Vec<String>,
}

impl Album<'_, '_> {
    fn add_trees(&mut self, Steps { span, mut log, plan }: Steps) -> Result<(), Error> {
        let (renderer, is_part) = (self.out.renderer, self.out.is_part);
        let leaves = if is_part { MOST_LEAVES_IN_A_PAGE } else { MOST_LEAVES };
        let tree = SearchTree::new(&plan, &mut log, (span.first, span.last), leaves)?;
        for number in span.first..=span.last {
            let text = match is_part {
                true => Composer::new(renderer, &plan.start().to_puzzle(), &mut self.out.gallery)?
                    .drawing(tree.draw(renderer, number)?)?
                    .to_string(),
                false => tree.export(renderer, number)?,
            };
            self.pictures.push((number, text));
        }
        Ok(())
    }

    fn add_boards(&mut self, Steps { span, mut log, plan }: Steps) -> Result<(), Error> {
        let (puzzle, plain) = (plan.start().to_puzzle(), self.options.plain);
        let is_wanted = |number| (span.first..=span.last).contains(&number);
        // Step 0 is the puzzle, as in the player.
        for number in (0..=u64::from(plain)).filter(|&number| is_wanted(number)) {
            self.add_by_line(bare(&puzzle, &puzzle.board()), number)?;
        }
        let traits = Traits::of(&plan.start().algorithm);
        let end = plan.walk(&mut log, &mut |replay, step| match step.totals.steps + 1 {
            next if plain && is_wanted(next) => {
                self.add(bare(&puzzle, replay.board()).with_guessed(replay.guessed_cells()), next)
            }
            _ if !plain && is_wanted(step.number) => {
                self.add_by_line(Scene::of_step(replay, step, traits), step.number)
            }
            _ => Ok(()),
        })?;
        if span.first == END {
            let guessed = if end.board().is_full() { CellSet::EMPTY } else { end.guessed_cells() };
            self.add_by_line(bare(&puzzle, end.board()).with_guessed(guessed), END)?;
        }
        Ok(())
    }

    /// Adds the picture of step `number`, or those of its lines.
    fn add_by_line(&mut self, scene: Scene<'_>, number: u64) -> Result<(), Error> {
        let Some(span) = self.options.line else { return self.add(scene, number) };
        let count = scene.lines.len() as u64;
        refuse_if(count == 1, "only a chain or a net has lines, and this step is neither")?;
        let [first, last] = [span.first, span.last].map(|it| if it == END { count } else { it });
        if let Some(line) = [first, last].into_iter().find(|line| !(1..=count).contains(line)) {
            let message = format!("there is no line {line}: this step has lines 1 to {count}");
            return Err(Error::bad(message));
        }
        (first..=last).try_for_each(|line| self.add(scene.at_line(line as usize - 1), line))
    }

    fn add(&mut self, scene: Scene<'_>, number: u64) -> Result<(), Error> {
        let (scene, renderer) =
            (self.options.marks.apply(scene, &mut self.warnings)?, self.out.renderer);
        if scene.is_long() {
            self.warnings.push(format!(
                "this step has {} lines, a lot for one picture: --line=N draws one, and --line=all \
                 a file for each",
                scene.lines.len()
            ));
        }
        let text = match self.out.is_part {
            true => Composer::new(renderer, scene.puzzle, &mut self.out.gallery)?
                .figure(&scene)?
                .to_string(),
            false => scene.export(renderer)?,
        };
        self.pictures.push((number, text));
        Ok(())
    }
}
