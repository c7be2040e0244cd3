//! What one `sudoku` block shows: the output of a command, or some steps of a search.

use std::io::Cursor;

use minijinja::{Value, context};

use super::block::{Block, Example, Exercise, Show, Stretch};
use super::block_input::BlockInput;
use super::code;
use crate::commands::{
    Command, END, Error, Output, Rewindable, SearchOptions, Settings, Span, StepChoice, Steps,
    check, compare, explain, figure,
};
use crate::grid::{Grid, Puzzle, Size};
use crate::render::{Asking, Composer, Diagrams, Format, Gallery, Renderer, Scene, data};
use crate::site::page::{File, Page};
use crate::site::{html, log, path};
use crate::trace::Folding;

/// How much of a search is verified. Beyond this, failed guesses are folded.
const MOST_EVENTS: u64 = 50_000;

pub(super) struct BlockView<'a> {
    pub renderer: &'a Renderer,
    pub gallery: &'a mut Gallery,
    pub block: &'a Block<'a>,
}

impl BlockView<'_> {
    /// Renders it for `page`. A player's own page is added to `players`, or without them put inside.
    pub fn render(
        mut self,
        puzzles: &[Puzzle],
        page: &Page,
        players: Option<&mut Vec<File>>,
    ) -> Result<String, Error> {
        let (block, puzzle) = (self.block, &puzzles[0]);
        let facts = match block.show {
            Show::Steps => self.steps(puzzle)?,
            Show::Technique => self.example(puzzle)?,
            Show::Exercise => self.exercise(puzzle)?,
            Show::Player => self.player(puzzle, page, players)?,
            Show::Article => {
                let command: explain::Options = block.last_options()?;
                verify(puzzle, &command.search)?;
                context! { body => self.run(&command, puzzles.to_vec().into(), true)? }
            }
            Show::Compare => {
                let command: compare::Options = block.last_options()?;
                // One log of each variant is verified. An experiment's other runs are only counted.
                let trials = command.runs.trials()?;
                (0..trials.variant_count())
                    .try_for_each(|run| verify(puzzle, &trials.search(run)))?;
                context! { body => self.run(&command, puzzles.to_vec().into(), true)? }
            }
            _ => {
                let command: figure::Options = block.last_options()?;
                match command.solves() {
                    true => verify(puzzle, &command.choice.suit(&command.search))?,
                    false => block.refuse_any(Settings::keys_of::<SearchOptions>())?,
                }
                context! { figure => self.run(&command, puzzles.to_vec().into(), true)? }
            }
        };
        self.frame(puzzle, facts)
    }

    /// The verdict on the boards that a solver printed.
    pub fn render_run(mut self, run: Option<BlockInput>) -> Result<String, Error> {
        let run = run.ok_or_else(|| Error::bad("`show: check` needs pasted boards or a `file`"))?;
        let open = |_, _| Ok(Box::new(Cursor::new(&run.bytes)) as Box<dyn Rewindable>);
        let runs = check::Runs { puzzle: None, names: vec![run.name().to_owned()], open: &open };
        let body = self.run(&self.block.last_options::<check::Options>()?, runs, true)?;
        let any = Puzzle::new(Grid::empty(Size::Nine));
        self.frame(&any, context! { body })
    }

    /// An exercise in code, with the puzzles that it must pass, if any.
    pub fn render_code(mut self, puzzles: &[Puzzle], app: Option<String>) -> Result<String, Error> {
        let facts = code::facts(self.block, puzzles, app)?;
        self.frame(&Puzzle::new(Grid::empty(Size::Nine)), facts)
    }

    fn frame(&mut self, puzzle: &Puzzle, facts: Value) -> Result<String, Error> {
        // To a template, a tree is a figure as a board is.
        let show = if self.block.show == Show::Tree { Show::Board } else { self.block.show };
        let own =
            context! { show => data(show), caption => data(&self.block.caption), strays => false };
        Ok(self.composer(puzzle)?.fill("site/block", context! { ..facts, ..own })?)
    }

    /// What `command` writes, as a part of the lesson or as a page of its own.
    fn run<C: Command>(
        &mut self,
        command: &C,
        input: C::Input<'_>,
        is_part: bool,
    ) -> Result<Value, Error> {
        let mut text = Vec::new();
        let mut out = Output::new(&mut text, self.renderer);
        out.is_part = is_part;
        std::mem::swap(&mut out.gallery, self.gallery);
        let ended = command.run(input, &mut out, self.block);
        std::mem::swap(&mut out.gallery, self.gallery);
        ended.map(|_| Value::from_safe_string(String::from_utf8_lossy(&text).into_owned()))
    }

    fn composer(&mut self, puzzle: &Puzzle) -> Result<Composer<'_>, Error> {
        Ok(Composer::new(self.renderer, puzzle, self.gallery)?)
    }

    fn find(&self, puzzle: &Puzzle, choice: &StepChoice) -> Result<Steps, Error> {
        let search: SearchOptions = self.block.last_options()?;
        choice.check()?;
        verify(puzzle, &choice.suit(&search))?;
        match choice.find(puzzle, &search)? {
            steps if (1..END).contains(&steps.span.first) => Ok(steps),
            _ => Err(Error::bad("name a step by its number, from 1 up")),
        }
    }

    fn steps(&mut self, puzzle: &Puzzle) -> Result<Value, Error> {
        let Stretch { steps, diagrams } = self.block.options()?;
        let (first, last) = steps.map_or((1, END), |span| (span.first, span.last));
        let choice =
            StepChoice { step: Some(Span { first, last, is_run: true }), ..StepChoice::default() };
        let Steps { span, plan, mut log } = self.find(puzzle, &choice)?;
        let (steps, diagrams) = (span.first..=span.last, diagrams.unwrap_or(Diagrams::Key));
        Ok(self.composer(puzzle)?.excerpt(&plan, &mut log, steps, diagrams)?)
    }

    fn example(&mut self, puzzle: &Puzzle) -> Result<Value, Error> {
        let (Example { idea }, choice) =
            (self.block.options()?, self.block.options::<StepChoice>()?);
        choice.technique.ok_or_else(|| Error::bad("`show: technique` needs a `technique`"))?;
        let Steps { span, plan, mut log } = self.find(puzzle, &choice)?;
        let (mut composer, gives_idea) = (self.composer(puzzle)?, idea.unwrap_or(true));
        Ok(composer.question(&plan, &mut log, span.first, Asking::Example { gives_idea })?)
    }

    fn exercise(&mut self, puzzle: &Puzzle) -> Result<Value, Error> {
        let (Exercise { question }, choice) =
            (self.block.options()?, self.block.options::<StepChoice>()?);
        if !choice.is_made() || choice.step.is_some_and(|span| span.is_run) {
            return Err(Error::bad("`show: exercise` needs a `technique` or one `step`"));
        }
        let Steps { span, plan, mut log } = self.find(puzzle, &choice)?;
        let asking = if choice.technique.is_some() { Asking::Technique } else { Asking::NextStep };
        let asked = self.composer(puzzle)?.question(&plan, &mut log, span.first, asking)?;
        Ok(
            context! { question => asked, own_question => question, names_technique => choice.technique.is_some() },
        )
    }

    /// Paper and Markdown cannot hold a player. They get its board, and Markdown the command too.
    fn player(
        &mut self,
        puzzle: &Puzzle,
        page: &Page,
        players: Option<&mut Vec<File>>,
    ) -> Result<Value, Error> {
        let command: explain::Options = self.block.last_options()?;
        let (search, algorithm) = (&command.search, command.search.algorithm().name());
        verify(puzzle, search)?;
        let figure = self.composer(puzzle)?.figure(&Scene::new(puzzle, &puzzle.board()))?;
        if self.renderer.format != Format::Html {
            return Ok(context! {
                figure,
                algorithm,
                techniques => search.techniques.as_ref().map(ToString::to_string),
                shuffle => search.shuffle,
                cell_order => data(search.cells),
                digit_order => data(search.digits),
                puzzle => match puzzle.rules().is_classic() {
                    true => puzzle.position().to_string().into(),
                    false => Value::from_safe_string(format!("'{}'", puzzle.to_line())),
                },
            });
        }
        let html = self.run(&command, vec![puzzle.clone()].into(), false)?.to_string();
        let Some(players) = players else {
            let head =
                self.composer(puzzle)?.engine.render("site/builder/inline-player.html", ())?;
            let whole = html.replacen("</head>", &format!("{head}</head>"), 1);
            let page = Value::from_safe_string(html::escape_only(&whole, "&\"<\n"));
            return Ok(context! { page, figure, algorithm, file => "" });
        };
        let file = format!("{}-player-{}.html", page.stem(), players.len() + 1);
        players.push((format!("{}{file}", path::split(&page.path).0), html));
        Ok(context! { file, figure, algorithm })
    }
}

/// No search is shown before its log has been verified.
fn verify(puzzle: &Puzzle, search: &SearchOptions) -> Result<(), Error> {
    search.check()?;
    let folding = Folding::to_events(MOST_EVENTS);
    log::verified(puzzle, &mut search.solver(puzzle)?, &folding).map(drop).map_err(Error::bad)
}
