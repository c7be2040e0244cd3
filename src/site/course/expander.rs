//! What the `sudoku` blocks of one lesson share.

use std::path::Path;

use super::block::{Block, Show};
use super::block_input::BlockInput;
use super::block_view::BlockView;
use super::{Fault, Problems, app_link, sources};
use crate::commands;
use crate::grid::Puzzle;
use crate::render::{Gallery, Renderer};
use crate::site::Error;
use crate::site::page::{File, Page};

pub(super) struct BlockExpander<'a> {
    renderer: &'a Renderer,
    page: &'a Page,
    /// The folder of lessons, and this lesson's path in it.
    folder: &'a Path,
    source: &'a str,
    gallery: Gallery,
    /// That of the latest block.
    puzzle: Option<Puzzle>,
    /// Whether a mistake kept that puzzle from being read. The blocks that go on with it are then
    /// passed over, since all that could be said of them would mislead.
    is_puzzle_unreadable: bool,
    /// The pages of its players, if they may have files of their own.
    players: Option<Vec<File>>,
}

impl<'a> BlockExpander<'a> {
    pub fn new(renderer: &'a Renderer, page: &'a Page, folder: &'a Path, source: &'a str) -> Self {
        Self {
            gallery: Gallery::beside(page.stem()),
            puzzle: None,
            is_puzzle_unreadable: false,
            players: Some(Vec::new()),
            renderer,
            page,
            folder,
            source,
        }
    }

    /// Puts each player inside the page.
    pub fn without_files(self) -> Self {
        Self { players: None, ..self }
    }

    /// What the block whose fence is at `line` becomes. A mistake in it goes to `problems`.
    pub fn expand(
        &mut self,
        info: &str,
        text: &str,
        line: usize,
        problems: &mut Problems,
    ) -> Result<String, Error> {
        let was_unreadable = std::mem::replace(&mut self.is_puzzle_unreadable, true);
        let read = match info.split_whitespace().count() {
            2.. => Err((line, "settings go inside the block, as `show: steps`".to_owned())),
            _ => Block::read(text, line),
        };
        let Ok(block) = read.map_err(|fault| problems.faults.push(fault)) else {
            return Ok(String::new());
        };
        let shown = match self.show(&block, was_unreadable) {
            Ok(Ok(shown)) => Ok(shown),
            Ok(Err(commands::Error::Output(error))) => return Err(error.into()),
            Ok(Err(mistake)) => Err(block.locate(&mistake.to_string())),
            Err(fault) => Err(fault),
        };
        problems.warnings.extend(block.into_warnings());
        Ok(shown.map_err(|fault| problems.faults.push(fault)).unwrap_or_default())
    }

    /// The files that its blocks refer to.
    pub fn into_files(self) -> Vec<File> {
        self.page.diagrams(self.gallery).chain(self.players.into_iter().flatten()).collect()
    }

    /// The outer error is in the block's puzzle, and the inner one in what is to be shown of it.
    fn show(
        &mut self,
        block: &Block<'_>,
        was_unreadable: bool,
    ) -> Result<Result<String, commands::Error>, Fault> {
        let input =
            BlockInput::of(block, |name| sources::puzzle_file(self.folder, self.source, name))?;
        let (renderer, page) = (self.renderer, self.page);
        let view = BlockView { renderer, gallery: &mut self.gallery, block };
        if block.show == Show::Check {
            self.is_puzzle_unreadable = was_unreadable;
            return Ok(view.render_run(input));
        }
        let app = app_link::address(renderer, page, self.folder);
        if block.show == Show::Code {
            self.is_puzzle_unreadable = was_unreadable;
            let puzzles = input.map_or(Ok(Vec::new()), |input| input.puzzles(block))?;
            return Ok(app.and_then(|app| view.render_code(&puzzles, app)));
        }
        let puzzles = match input {
            Some(input) => input.puzzles(block)?,
            None if was_unreadable => return Ok(Ok(String::new())),
            None => Vec::from_iter(self.puzzle.clone()),
        };
        (self.puzzle, self.is_puzzle_unreadable) = (puzzles.first().cloned(), false);
        let shown = match &puzzles[..] {
            [] => {
                return Err((block.line, "the block has no puzzle, nor has one before it".into()));
            }
            _ => view.render(&puzzles, page, self.players.as_mut()),
        };
        Ok(shown.and_then(|shown| match (&puzzles[..], app?) {
            ([only], Some(app)) => Ok(shown + &app_link::render(renderer, &app, only, block)?),
            // An address cannot hold a collection.
            _ => Ok(shown),
        }))
    }
}
